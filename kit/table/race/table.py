"""A race game on the table."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, Self

from kit.inventing.invention import Invention
from kit.inventing.summary import rules_in_words
from kit.players.race import search
from kit.rules.race.fields import DOUBLE_THREE, NINE_GAMES
from kit.rules.race.game import RaceGame
from kit.rules.race.position import BLUE, COLOURS, Action, Move
from kit.rules.race.variants import changed
from kit.table.activity import Activity
from kit.table.options import Options
from kit.table.race import narration, voice
from kit.table.race.arrangement import Arrangement
from kit.table.race.card import CountingCard, pips_showing
from kit.table.race.counting import AskingIfRight, Counting, Verdict
from kit.table.race.driving import Driving
from kit.table.race.filling import Filling
from kit.table.race.opening import ChoosingDie, Drawing, Lottery, Penalty, Picked, Shuffling
from kit.table.race.pieces import FORFEIT, RacePieces
from kit.table.race.questions import Answered, Asking, question_for
from kit.table.sitting import MOST_ENTRIES, Entry, Sitting
from kit.table.table import Finished
from kit.table.targets import FACE_UP, Target

#: How a saved game writes a draw or a throw.
_DRAW = "*"


class RaceTable(RacePieces):
    strategy = staticmethod(search.think)

    game_as_given: RaceGame

    def __init__(
        self,
        game: RaceGame,
        options: Options | None = None,
        *,
        seed: int | None = None,
        position: str | None = None,
    ) -> None:
        chance = ("throw",) if game.rules.dice else ("shuffle", "draw")
        self.buttons = (*chance, "move", "done", "undo")
        self.has_levels = len(game.rules.dice) == 2 or (game.rules.cars > 1 and not game.rules.fill)
        if position is not None:
            _for_the_youngest(game, options or Options()).parse(position)
        super().__init__(game, options, seed=seed, position=position)
        self.computer.colours = COLOURS
        self.computer.play_against(self.state.turn)

    def settings(self) -> tuple[str, ...]:
        rules = self.game_as_given.rules
        matters = {
            "help": True,
            "counting": True,
            "double_three": DOUBLE_THREE in rules.deck,
            "numerals": bool(rules.deck),
            "questions": True,
            "flick": bool(rules.dice),
            "small_cards": 1 in rules.deck,
            "both_finish": not rules.both_finish,
        }
        return *(name for name in matters if matters[name]), *super().settings()

    def set_options(self, **changes: Any) -> None:
        with self._changing_help():
            super().set_options(**changes)
        # New rules wait for the next game, unless this one has not begun.
        if not self.sitting.entries and self._game_to_play() != self.game:
            past_lottery, shuffled_at = not isinstance(self.activity, Lottery), self.shuffled_at
            self._begin(self.sitting.seed)
            if past_lottery:
                self.shuffled_at = shuffled_at
                self.go_on()
        elif isinstance(self.activity, Lottery) and self.computer.is_playing:
            self._begin(self.sitting.seed)
        elif self._is_called_off():
            self.go_on()

    def set_help(self, levels: Mapping[str, str]) -> None:
        with self._changing_help():
            super().set_help(levels)

    def colours(self) -> tuple[str, ...]:
        return () if isinstance(self.behind_introduction, Lottery) else super().colours()

    def child_at_lottery(self) -> int | None:
        return -self.activity.mixed if isinstance(self.activity, Lottery) else None

    def go_on(self) -> None:
        super().go_on()
        move = self.activity
        is_guided = isinstance(move, Counting) and move.help == "guided"
        if is_guided and not self.is_card_counted and FACE_UP in self.targets():
            # As a tap, so that the saved inputs say whether the move began with it.
            self.tap(FACE_UP)

    def draw(self, die: int | None = None) -> None:
        super().draw(die)
        # The sum is asked before the move, whose count would give it away.
        if isinstance(self.activity, Counting) and not self.computer.has_the_turn:
            self._perhaps_ask(self.state.turn, is_before_move=True)

    def demo(self) -> Self:
        copied = super().demo()
        if self.help_for(self.activity.player) == "alone":  # it is there to count aloud
            copied.options = copied.options.changed(help="count")
        return copied

    def play(self, *actions: Action) -> None:
        mover = self.state.turn
        super().play(*actions)
        is_turn_over = not (self.state.faces or self.state.over)
        if isinstance(actions[0], Move) and is_turn_over and not self.computer.plays(mover):
            self._perhaps_ask(mover, is_before_move=False)

    def turn_number(self, step: int) -> int:
        return self.sitting.after(step).draws

    def facts(self) -> list[str]:
        return narration.facts(self)

    def name_of(self, target: Target) -> str:
        return narration.name_of(self, target) or super().name_of(target)

    def describe(self) -> list[str]:
        return narration.describe(self.game, self.state)

    def rules_to_read(self) -> list[str] | None:
        if self.game_as_given.rules == NINE_GAMES[self.game.id] and not self.rules.both_finish:
            return None
        invention = Invention(self.game.id, self.rules, counting=self.options.counting)
        return list(rules_in_words(invention).values())

    def numbers_counted(self) -> list[int]:
        return voice.numbers_counted(self)

    def words_for_step(self, prompt: str) -> str:
        return voice.words_for_step(self, prompt)

    def words_for_prompt(self, prompt: str) -> str:
        return voice.with_praise(self, super().words_for_prompt(prompt))

    def save(self) -> dict[str, Any]:
        played, given, activity = self.rules, self.game_as_given.rules, self.activity
        # The saved inputs bring the reminder again, which they would not if it had been given.
        is_reminder = isinstance(activity, Penalty) and activity.kind == "reminder"
        return super().save() | {
            # The options may have changed since the game began.
            "rules": {"small_cards": played.deck != given.deck, "both_finish": played.both_finish},
            "moves": ";".join(
                "&".join(entry.actions if entry.by else (_DRAW, *entry.actions[:-1]))
                for entry in self.sitting.entries
            ),
            "lottery": isinstance(self.behind_introduction, Lottery | Picked),
            "asking": isinstance(self.activity, Asking | Answered),
            "counted": self.is_card_counted,
            "shuffled": list(self.shuffled_at),
            "reminded": sorted(self.reminded - {activity.player} if is_reminder else self.reminded),
        }

    def _apply(self, action: Action) -> None:
        if self.game.actions(self.state):
            self.play(action)
        else:
            drawn = self.game.apply(self.state, action)
            after = self.arrangement.after_chance(drawn, self.state.die)
            self._enter(Entry((str(action),), after, by=None))

    def _resume(self, saved: Any) -> None:
        is_asked = saved.get("asking") and isinstance(self.activity, Asking)
        if not (is_asked or (saved.get("lottery") and isinstance(self.activity, Lottery))):
            self.go_on()
        if isinstance(self.activity, CountingCard):
            self.activity = self.activity.move
            self._forget_inputs()
        if saved.get("counted"):
            self.counted_cards.add(self.arrangement.draws)

    def _replay(self, moves: list[str], saved: Any) -> None:
        self.shuffled_at = [int(draws) for draws in saved["shuffled"][:MOST_ENTRIES]]
        self.reminded = set(saved["reminded"]) & set(COLOURS)
        for move in moves:
            first, *rest = texts = move.split("&")
            if first == _DRAW:
                self.draw(self._action_named(self.state, rest[0]).die if rest else None)
            elif first == FORFEIT:
                self.forfeit()
            else:
                state, actions = self.state, []
                for text in texts[:2]:
                    actions.append(self._action_named(state, text))
                    state = self.game.apply(state, actions[-1])
                self.play(*actions)

    def _begin(self, seed: int) -> None:
        self.game = self._game_to_play()
        start = self.game.start()
        if self.position_as_given is not None:
            with suppress(ValueError):  # its card may have left the deck since it was checked
                start = self.game.parse(self.position_as_given)
        self.sitting = Sitting(seed, Arrangement.of(self.rules, start))
        self.shuffled_at, self.reminded, self.counted_cards = [], set(), set()
        is_from_start = self.position_as_given is None
        if is_from_start and self.computer.is_playing:
            # A child who plays alone goes first, and finds the cards shuffled.
            self.computer.play_against(BLUE)
            self.shuffled_at = [0]
        self.go_on()
        if is_from_start and not self.computer.is_playing:
            self.activity = Lottery(self)

    def _has_winner(self) -> bool:
        return not self.rules.both_finish

    def _is_time_to_pick_level(self) -> bool:
        return self.computer.plays(self.state.turn)  # so that the child's first card comes first

    def _for_the_child(self, targets: tuple[Target, ...]) -> tuple[Target, ...]:
        may_count = isinstance(self.activity, Counting) and pips_showing(self)
        return super()._for_the_child((*targets, FACE_UP) if may_count else targets)

    @contextmanager
    def _changing_help(self) -> Iterator[None]:
        """Turning the help down does not take back what the child has seen of this move."""
        counting, help = self.activity, self.help_for(self.activity.player)
        given_away = isinstance(counting, Counting) and (counting.led or counting.stuck)
        yield
        self.was_shown |= given_away and help != self.help_for(counting.player)

    def _is_called_off(self) -> bool:
        """Whether the options no longer allow the question that is being asked."""
        if isinstance(self.activity, AskingIfRight | Verdict):
            return not self.computer.plays(self.activity.player)
        return isinstance(self.activity, Asking) and not self.options.questions

    def _game_to_play(self) -> RaceGame:
        return _for_the_youngest(self.game_as_given, self.options)

    def _turn(self) -> int:
        return self.arrangement.draws

    def _move_is_showing(self) -> bool:
        return bool(self.state.faces)

    def _activity_due(self) -> Activity:
        if self.state.over:
            return Finished(self, shared_win=self.rules.both_finish)
        if self.state.faces:
            return Filling(self) if self.rules.fill else Driving(self)
        if self.game.actions(self.state):
            return ChoosingDie(self)
        unmixed = self.position_as_given is None and not self.arrangement.draws
        needs_shuffle = self.rules.deck and (unmixed or not any(self.state.pile))
        if needs_shuffle and self.arrangement.draws not in self.shuffled_at:
            return Shuffling(self)
        return Drawing(self)

    def _perhaps_ask(self, mover: str, *, is_before_move: bool) -> None:
        if self.brings_a_question:
            chance = self.sitting.generator("question", self.arrangement.draws)
            question = question_for(self.rules, self.arrangement, mover, chance)
            if question and is_before_move == (question.kind == "dice_sum"):
                self.activity = Asking(self, mover, question)


def _for_the_youngest(game: RaceGame, options: Options) -> RaceGame:
    changes: dict[str, Any] = {"both_finish": True} if options.both_finish else {}
    if options.small_cards and 1 in game.rules.deck:
        changes["deck"] = [card for card in game.rules.deck if card in (1, 2)]
    return RaceGame(changed(game.rules, changes), game.id) if changes else game
