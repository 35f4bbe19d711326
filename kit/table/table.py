"""What every table does, whichever game is on it."""

import copy
import random
from abc import ABC, abstractmethod
from typing import Any, Generic, Self

from kit.rules.base import Game, State
from kit.table.activity import Activity, Saying, saying
from kit.table.computer import ChoosingLevel, Computer
from kit.table.options import Options
from kit.table.sitting import Attempt, Position, Sitting
from kit.table.targets import AGAIN, DONE, MENU, SHOW_ME, Target


class Table(ABC, Generic[Position]):
    """Taps go in; `activity` says what there is to do and to show. No screen is needed."""

    game: Game[Any, Any]
    game_as_given: Any  # before the options for the youngest, or a swap of who starts
    game_id: int | str
    sitting: Sitting[Position]
    activity: Activity
    computer: Computer
    #: The adult's buttons that this game has a use for.
    buttons: tuple[str, ...]
    #: Whether the game leaves a player anything to choose.
    has_levels = True
    #: A check has one child at it, and a game has two sides.
    is_a_quiz = False
    #: The sitting of the check, if this table holds one of its tasks.
    also_noted_in: Sitting[Any] | None = None

    def __init__(self, options: Options, seed: int | None) -> None:
        if seed is not None and type(seed) is not int:
            raise ValueError(f"seed must be a whole number, such as 7, not {seed!r:.40}.")
        self.options = options
        self.pointing = False  # the hand shows what to touch
        self.was_shown = False  # "show me" has given away the present move
        self.computer = Computer(self)
        self._begin(random.getrandbits(32) if seed is None else seed)

    @property
    @abstractmethod
    def state(self) -> State: ...

    @abstractmethod
    def _begin(self, seed: int) -> None:
        """Set out a new game."""

    @abstractmethod
    def _activity_due(self) -> Activity:
        """What the position calls for."""

    def settings(self) -> tuple[str, ...]:
        """The options that make a difference to this game."""
        if not self.computer.is_playing:
            return ("against",)
        return "against", "level" if self.has_levels else "miscounts"

    def go_on(self) -> None:
        undecided = self.computer.is_playing and self.has_levels and not self.computer.level
        must_pick = undecided and not self.state.over
        self.activity = ChoosingLevel(self) if must_pick else self._activity_due()

    def prompt(self) -> Saying:
        """What an adult would say now, with every blank filled."""
        key, values = self.activity.prompt()
        if self.computer.has_the_turn:
            key = self.activity.commentary()
        return Saying(key, {"player": self.activity.player} | values)

    def targets(self) -> tuple[Target, ...]:
        return self._for_the_child(self.activity.targets())

    def choices(self) -> tuple[Target, ...]:
        return self._for_the_child(self.activity.choices())

    def cues(self) -> tuple[Target, ...]:
        return () if self.computer.has_the_turn else self.activity.cues()

    def tap(self, target: Target) -> None:
        """A child's tap. It never plays the computer's turn."""
        if self.computer.has_the_turn:
            self.pointing = True
        else:
            self.computer.touched = None
            self.pointing = not self.activity.tap(target)

    def undo(self) -> None:
        """Take back a half-made move, or else a child's last whole one, with any reply to it."""
        self.pointing = False
        computer = self.computer.colour if self.computer.is_playing else None
        if self.activity.player != computer and self.activity.put_back():
            return
        if self.sitting.undo(passing_over=computer):
            self.computer.touched = None
            self.go_on()

    def start_again(self) -> None:
        self.pointing = self.was_shown = False
        self.computer.touched = None
        self._begin(self.sitting.generator("next game").getrandbits(32))

    def set_options(self, **changes: Any) -> None:
        before, self.options = self.options, self.options.changed(**changes)
        in_play = self.activity.is_a_turn or isinstance(self.activity, ChoosingLevel)
        if before.against != self.options.against:
            # The child who is about to play keeps their colour.
            self.computer.sit_opposite(self.activity.player or self.state.turn)
        if in_play and (before.against, before.level) != (self.options.against, self.options.level):
            self.go_on()

    def note(self, colour: str, skill: str, help: str, slip: str | None) -> None:
        """Keep a child's try at the present position."""
        if not self.computer.plays(colour):
            position = self.game.notation(self.state)
            attempt = Attempt(colour, position, help, slip, skill, self._turn())
            for sitting in filter(None, (self.sitting, self.also_noted_in)):
                sitting.attempts.append(attempt)

    def rehearsal(self) -> Self:
        """A copy for "show me" to play on. Its cards are its own, so it gives none away."""
        self.was_shown = self.was_shown or self._move_is_showing()
        copied = copy.deepcopy(self)
        copied.sitting.dealer = "rehearsal"
        copied.options = self.options.changed(questions=False)
        copied.pointing = False
        return copied

    def posed(self) -> Self:
        """A copy for a still picture: set out for play, with any move counted out but not made."""
        posed = copy.deepcopy(self)
        posed.activity = posed._activity_due()
        while posed._move_is_showing():
            ahead = copy.deepcopy(posed)
            ahead.tap(ahead.activity.right_tap())
            if ahead.sitting.entries or posed.activity.right_tap() == DONE:
                break
            posed = ahead
        return posed

    def _turn(self) -> int:
        return len(self.sitting.entries)

    def _move_is_showing(self) -> bool:
        """Whether a card or a throw waits to be counted."""
        return False

    def _for_the_child(self, targets: tuple[Target, ...]) -> tuple[Target, ...]:
        if self.computer.has_the_turn:
            return ()
        return targets + ((SHOW_ME,) if self.activity.is_a_turn else ())


class Finished(Activity):
    is_a_turn = False

    def __init__(self, table: Table[Any], *, shared_win: bool = False) -> None:
        self.table = table
        self.shared_win = shared_win
        self.player = table.state.winner or ""

    def prompt(self) -> Saying:
        if self.shared_win or not self.player:
            return saying("finished.both" if self.shared_win else "finished.tie")
        return saying(
            "finished.computer" if self.table.computer.plays(self.player) else "finished.winner"
        )

    def targets(self) -> tuple[Target, ...]:
        return AGAIN, MENU

    def cues(self) -> tuple[Target, ...]:
        return (AGAIN,)

    def tap(self, target: Target) -> bool:
        if target == AGAIN:
            self.table.start_again()
        return target == AGAIN
