"""What every table does, whichever game is on it."""

import copy
import random
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Any, Generic, Literal, Self

from kit.players import Strategy
from kit.rules.base import Game, GameId, State
from kit.table import inputs
from kit.table.activity import Activity, Saying, saying
from kit.table.computer import ChoosingLevel, Computer
from kit.table.inputs import Inputs, Kind
from kit.table.introduction import PAGES, Introduction
from kit.table.options import HELP_LEVELS, OPTIONS, Options
from kit.table.prompts import TOPICS, shortened
from kit.table.screen import Screen
from kit.table.sitting import MOST_ENTRIES, Attempt, Position, Sitting
from kit.table.targets import AGAIN, DONE, MENU, NEXT, NOTHING, SHOW_ME, Target
from kit.words import say


def check_seed(seed: object) -> None:
    if seed is not None and type(seed) is not int:
        raise ValueError(f"seed must be a whole number, such as 7, not {seed!r:.40}.")


class Table(Screen, ABC, Generic[Position]):
    """One game in play. It takes a child's taps, and needs no board."""

    game: Game[Any, Any]
    game_as_given: Any  # before the options for the youngest, or a swap of who starts
    position_as_given: str | None = None
    game_id: GameId
    sitting: Sitting[Position]
    computer: Computer
    #: How the computer finds its move at levels 2 and 3.
    strategy: Strategy
    #: The adult's buttons that this game has a use for.
    buttons: tuple[str, ...]
    #: Whether the game leaves a player anything to choose.
    has_levels = True
    #: The help that "auto" gives to a child who is not known.
    usual_help = "count"
    #: The kind of evidence that the records keep of it, if they keep any.
    recorded_as: Literal["play", "check"] | None = "play"
    #: The caller has changed its rules. It then offers no menu, which has only the unchanged game.
    is_changed = False
    #: The sitting of the quiz, if this table holds one of its tasks.
    quiz_sitting: Sitting[Any] | None = None
    task_index = 0
    #: By colour, the names of what that side's car wears. Only the scene reads them.
    ornaments: Mapping[str, tuple[str, ...]] = MappingProxyType({})
    #: By colour, the number of the portrait that drives that side's car.
    pictures: Mapping[str, int] = MappingProxyType({})
    #: It is shown to the whole class, who must not be able to tell whose it is.
    hides_drivers = False

    def __init__(
        self,
        game: Game[Any, Any],
        options: Options | None = None,
        *,
        seed: int | None = None,
        position: str | None = None,
    ) -> None:
        check_seed(seed)
        self.game_as_given, self.game_id, self.position_as_given = game, game.id, position
        self.options = options or Options()
        self.was_shown = False  # "show me" has given away the present move
        self.childrens_help: dict[str, str] = {}  # by colour, for the option help="auto"
        #: By colour, the topics whose prompts are now short: see `prompts.TOPICS`.
        self.managed: defaultdict[str, set[str]] = defaultdict(set)
        self.is_first_game = True  # at this table, which is all that is known of a guest
        self._may_introduce = position is None
        self.computer = Computer(self)
        self._inputs = Inputs()
        self._begin(random.getrandbits(32) if seed is None else seed)

    @property
    @abstractmethod
    def state(self) -> State: ...

    @abstractmethod
    def _begin(self, seed: int) -> None:
        """Set out a new game."""

    @abstractmethod
    def _activity_due(self) -> Activity:
        """Return the activity that the position calls for."""

    def settings(self) -> tuple[str, ...]:
        """Return the names of the options that make a difference to this game."""
        if not self.computer.is_playing or self.computer.player:
            return ("against",)
        return "against", "level" if self.has_levels else "miscounts"

    @property
    def children_needed(self) -> int:
        return 1 if self.computer.is_playing else 2

    @property
    def is_over(self) -> bool:
        return self.state.over

    def colours(self) -> tuple[str, ...]:
        """Return the colour of the child who picked a side, then the other; none until then."""
        # The computer's colour is the other one, whether or not it plays.
        (picked,) = set(self.computer.colours) - {self.computer.colour}
        return picked, self.computer.colour

    def child_at_lottery(self) -> int | None:
        """Return whose go it is in the lottery: 0 for the first child, -1 for the last."""
        return None

    def help_for(self, colour: str) -> str:
        """Return the help for `colour`: the adult's choice, or else the child's own."""
        chosen = self.options.help
        return self.childrens_help.get(colour, self.usual_help) if chosen == "auto" else chosen

    def set_help(self, levels: Mapping[str, str]) -> None:
        """Give each colour in `levels` its child's own help, until the game starts again."""
        for level in levels.values():
            if level not in HELP_LEVELS:
                raise ValueError(f"A child's help is one of {HELP_LEVELS}, not {level!r:.40}.")
        self.childrens_help = {c: levels[c] for c in self.computer.colours if c in levels}

    def go_on(self) -> None:
        """Start the activity that is due."""
        self._forget_inputs()
        undecided = self.computer.is_playing and self.has_levels and not self.computer.level
        must_pick = undecided and not self.state.over and self._is_time_to_pick_level()
        self.activity = ChoosingLevel(self, self.computer) if must_pick else self._activity_due()

    def introduce(self, *, is_new: bool, is_counting_on_new: bool = False) -> None:
        """Open with the goal and the new rule, if the game `is_new`. Only the first call counts."""
        pages = PAGES.get(self.game_id, ()) * is_new + ("count_on",) * is_counting_on_new
        if pages and self._may_introduce and not self.sitting.entries:
            self.activity = Introduction(
                pages, self.activity, self._end_introduction, has_winner=self._has_winner()
            )
        self._may_introduce = False

    @property
    def behind_introduction(self) -> Activity:
        """The activity, or the one that waits for the introduction to end."""
        return self.activity.behind if isinstance(self.activity, Introduction) else self.activity

    def words_for_prompt(self, prompt: str) -> str:
        return shortened(self.prompt().key, prompt, self.managed[self.activity.player])

    def prompt(self) -> Saying:
        key, values = self.activity.prompt()
        if self.computer.has_the_turn:
            key = self.activity.commentary()
        return Saying(key, {"player": self.activity.player} | values)

    def targets(self) -> tuple[Target, ...]:
        return self._offered(self.activity.targets())

    def choices(self) -> tuple[Target, ...]:
        return self._offered(self.activity.choices())

    def cues(self) -> tuple[Target, ...]:
        return () if self.computer.has_the_turn else self.activity.cues()

    def tap(self, target: Target) -> None:
        """Act on a child's tap. It never plays the computer's turn."""
        if self.computer.has_the_turn:
            self.pointing = True
        else:
            self.computer.touched = None
            if target != NOTHING or self.activity.heeds_any_tap:
                self._inputs.add("tap", target)
            super().tap(target)

    def gesture(self, kind: Kind, target: Target) -> bool:
        if self.computer.has_the_turn:
            return False
        self._inputs.add(kind, target)
        return super().gesture(kind, target)

    def name_of(self, target: Target) -> str:
        if target.kind == "level":
            return say(f"option.level.{target.number}")
        return super().name_of(target)

    def rules_to_read(self) -> list[str] | None:
        """Return the rules in paragraphs, if those of the unchanged game would mislead."""
        return None

    @property
    def can_undo(self) -> bool:
        return self._can_put_back() or bool(self.sitting.moves_to_undo(self._computers_colour))

    def undo(self) -> None:
        """Take back a half-made move, or else a child's last whole one, with any reply to it."""
        self.pointing = False
        if self._can_put_back():
            self._inputs.add("undo", NOTHING)
            self.activity.put_back()
        elif self.sitting.undo(passing_over=self._computers_colour):
            self.computer.touched = None
            self.go_on()

    def apply(self, action: Any) -> None:
        """Play an action that the rules offer now, from code. No try is kept of it."""
        self.pointing, self.computer.touched = False, None
        self._apply(action)
        self.sitting.entries[-1] = replace(self.sitting.entries[-1], from_code=True)
        self.go_on()  # with no question, since no child has counted

    def turn_number(self, step: int) -> int:
        """Return the `turn` of an attempt that was made after `step` entries."""
        return step

    def rewound(self, step: int) -> Self:
        """Return a copy, for a picture, with only the first `step` entries."""
        earlier = copy.deepcopy(self)
        del earlier.sitting.entries[step:]
        earlier.go_on()
        return earlier

    def start_again(self) -> None:
        self.pointing = self.was_shown = False
        self.computer.touched = None
        self.childrens_help = {}
        self.is_first_game, self._may_introduce = False, self.position_as_given is None
        self._begin(self.sitting.generator("next game").getrandbits(32))

    def set_options(self, **changes: Any) -> None:
        before, self.options = self.options, self.options.changed(**changes)
        changed = (name for name in changes if getattr(before, name) != getattr(self.options, name))
        if isinstance(self.activity, Introduction) and any(
            OPTIONS[name].changes_rules or name in ("against", "level") for name in changed
        ):
            self._end_introduction()
        in_play = self.activity.is_a_turn or isinstance(self.activity, ChoosingLevel)
        if before.against != self.options.against:
            # The child who is about to play keeps their colour.
            self.computer.play_against(self.activity.player or self.state.turn)
        if in_play and (before.against, before.level) != (self.options.against, self.options.level):
            self.go_on()

    def add_attempt(
        self, colour: str, skill: str, help: str, slip: str | None, **numbers: Any
    ) -> None:
        """Keep a child's try at the present position. `numbers` are its last fields."""
        if not self.computer.plays(colour):
            position = self.game.notation(self.state)
            attempt = Attempt(colour, position, help, slip, skill, self._turn(), **numbers)
            self.sitting.attempts.append(attempt)
            if self.quiz_sitting:  # where two tasks may have one position
                self.quiz_sitting.attempts.append(replace(attempt, turn=self.task_index))

    def save(self) -> dict[str, Any]:
        """Return the game as plain data: its seed, its moves, and the taps since the last."""
        return {
            "game": self.game_id,
            "seed": self.sitting.seed,
            "tries": self.sitting.saved_tries(self.game.notation(self.state)),
            "position": self.position_as_given,
            "computer": [self.computer.colour, self.computer.level_picked],
            "inputs": self._inputs.save(),
            "shown": self.was_shown,
            "managed": {c: sorted(own) for c, own in sorted(self.managed.items()) if own},
            "introducing": isinstance(self.activity, Introduction),
        } | ({"help": dict(self.childrens_help)} if self.childrens_help else {})

    @classmethod
    def restore(cls, game: Game[Any, Any], saved: Any, options: Options) -> Self:
        """Return the table that `save` described.

        The moves are played again, so whatever a page sends, the position is a legal one.
        """
        first_options = options.changed(**saved["rules"])
        table = cls(game, first_options, seed=saved["seed"], position=saved["position"])
        moves = saved["moves"].split(";") if saved["moves"] else []
        if len(moves) > MOST_ENTRIES:
            raise ValueError("This sitting is longer than any game.")
        colour, level = saved["computer"]
        table.computer.colour = table.computer.colours[table.computer.colours.index(colour)]
        table.computer.level_picked = options.changed(level=level).level
        table._replay(moves, saved)
        table.options = options
        table.set_help(saved.get("help", {}))
        table._resume(saved)
        table.was_shown = bool(saved.get("shown"))
        table.sitting.restore_tries(saved["tries"])
        if not table._repeat(saved.get("inputs")):  # as when the help has changed in mid-move
            return cls.restore(game, saved | {"inputs": ""}, options)
        for colour in table.computer.colours:
            table.managed[colour] = {*saved.get("managed", {}).get(colour, ())} & {*TOPICS.values()}
        table.introduce(is_new=bool(saved.get("introducing")))
        return table

    @classmethod
    def game_for(cls, game: Any, state: Any) -> Any:
        """Return `game`, changed if need be so that it reads `state`'s notation rightly."""
        return game

    def demo(self) -> Self:
        """Return a copy for "show me" to play on. Its cards are its own, so it gives none away."""
        self.was_shown = self.was_shown or self._move_is_showing()
        copied = copy.deepcopy(self)
        copied.sitting.dealer = "demo"
        copied.options = self.options.changed(questions=False)
        copied.pointing = False
        return copied

    def as_shown_in_cell(self) -> Self:
        """Return the table whose picture stands in for this one's board where no kernel runs."""
        return self

    def posed(self) -> Self:
        """Return a copy for a still picture, with any move counted out but not made."""
        posed = copy.deepcopy(self)
        posed.activity = posed._activity_due()
        while posed._move_is_showing():
            ahead = copy.deepcopy(posed)
            ahead.tap(ahead.activity.right_tap())
            if ahead.sitting.entries or posed.activity.right_tap() == DONE:
                break
            posed = ahead
        return posed

    def _apply(self, action: Any) -> None:
        """Add one entry, for `action`."""
        raise NotImplementedError

    def _replay(self, moves: list[str], saved: Any) -> None:
        """Play `moves`, as `save` wrote them."""
        raise NotImplementedError

    def _resume(self, saved: Any) -> None:
        """Start the activity on which the saved inputs began."""
        self.go_on()

    def _repeat(self, saved: Any) -> bool:
        """Make the saved inputs again. Return False if they now end the move."""
        log, is_held = self._inputs, False
        for kind, target in inputs.read(saved):
            if kind == "lift":
                is_held = self.activity.draggable(target)
            if kind == "tap":
                self.tap(target)
            elif kind == "undo":
                self.undo()
            elif is_held or kind == "flick":
                self.gesture(kind, target)
            is_held &= kind in ("lift", "carry")
        self.pointing = False
        return self._inputs is log

    def _end_introduction(self) -> None:
        self.activity = self.behind_introduction
        self._forget_inputs()

    def _has_winner(self) -> bool:
        return True

    def _is_time_to_pick_level(self) -> bool:
        return True

    def _forget_inputs(self) -> None:
        self._inputs = Inputs()

    @property
    def _computers_colour(self) -> str | None:
        return self.computer.colour if self.computer.is_playing else None

    def _can_put_back(self) -> bool:
        return self.activity.is_half_made and self.activity.player != self._computers_colour

    def _offered(self, targets: tuple[Target, ...]) -> tuple[Target, ...]:
        offered = self._for_the_child(targets)
        return tuple(t for t in offered if t != MENU) if self.is_changed else offered

    def _action_named(self, state: Any, text: str) -> Any:
        return {str(action): action for action in self.game.actions(state)}[text]

    def _turn(self) -> int:
        """Return a number that tells this turn from an earlier one at the same position."""
        return len(self.sitting.entries)

    def _move_is_showing(self) -> bool:
        """Return whether a card or a throw waits to be counted."""
        return False

    def _for_the_child(self, targets: tuple[Target, ...]) -> tuple[Target, ...]:
        if self.computer.has_the_turn:
            return ()
        return targets + ((SHOW_ME,) if self.activity.is_a_turn else ())


class Finished(Activity):
    """The game is over, and the child plays again, goes on, or goes to the menu."""

    is_a_turn = False
    #: Whether there is anything to go on to. The board says, once the win has been seen.
    has_next: bool | None = None

    def __init__(self, table: Table[Any], *, shared_win: bool = False) -> None:
        self.table = table
        self.shared_win = shared_win
        self.player = table.state.winner or ""
        table.sound = "cheer"

    def prompt(self) -> Saying:
        if self.shared_win or not self.player:
            return saying("finished.both" if self.shared_win else "finished.tie")
        return saying(
            "finished.computer" if self.table.computer.plays(self.player) else "finished.winner"
        )

    def targets(self) -> tuple[Target, ...]:
        return AGAIN, *[NEXT] * bool(self.has_next), MENU

    def cues(self) -> tuple[Target, ...]:
        return (NEXT if self.has_next else AGAIN,)

    def tap(self, target: Target) -> bool:
        if target == AGAIN:
            self.table.start_again()
        return target == AGAIN
