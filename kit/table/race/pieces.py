"""A race's pieces on the table, and the whole acts that move them: all that an activity needs."""

from kit.rules.race.fields import FLAT, Rules
from kit.rules.race.game import RaceGame
from kit.rules.race.position import Action, ChooseDie, RaceState
from kit.table.race.arrangement import Arrangement
from kit.table.sitting import Entry
from kit.table.table import Table
from kit.table.targets import Target

FORFEIT = "forfeit"
# Odd, so that the questions fall to each child by turns.
TURNS_BETWEEN_QUESTIONS = 3


class RacePieces(Table[Arrangement]):
    """`RaceTable` adds the choice of activity, and saving."""

    game: RaceGame
    shuffled_at: list[int]  # how many cards had been drawn, at each shuffle
    reminded: set[str]  # who has been told that a last car throws one die
    counted_cards: set[int]  # the draws whose cars or dots were counted with the board's help
    last_placed: tuple[str, tuple[Target, ...], str] | None  # colour, spaces and help

    @property
    def rules(self) -> Rules:
        return self.game.rules

    @property
    def arrangement(self) -> Arrangement:
        return self.sitting.now

    @property
    def state(self) -> RaceState:
        return self.arrangement.state

    @property
    def is_card_counted(self) -> bool:
        return self.arrangement.draws in self.counted_cards

    @property
    def brings_a_question(self) -> bool:
        """Whether the latest card or throw brings a question, if it is a child's."""
        draws = self.arrangement.draws
        return bool(self.options.questions and draws and draws % TURNS_BETWEEN_QUESTIONS == 0)

    def go_on(self) -> None:
        self.last_placed = None
        super().go_on()

    def shuffle(self) -> None:
        self.shuffled_at.append(self.arrangement.draws)
        self.sound = "shuffle"
        self.go_on()

    def draw(self, die: int | None = None) -> None:
        """Draw a card or throw the dice; with `die`, that die alone."""
        state = self.state if die is None else self.game.apply(self.state, ChooseDie(die))
        actions, odds = zip(*self.game.chances(state), strict=True)
        chance = self.sitting.generator(self.sitting.dealer, self.arrangement.draws)
        (action,) = chance.choices(actions, odds)
        after = self.arrangement.after_chance(self.game.apply(state, action), state.die)
        texts = (str(action),) if die is None else (str(ChooseDie(die)), str(action))
        self.sound = "tire" if FLAT in after.state.faces else "dice" if self.rules.dice else "card"
        self._enter(Entry(texts, after, by=None))

    def play(self, *actions: Action) -> None:
        """Make a whole move: one action, or the two that make a sum."""
        mover, state = self.state.turn, self.state
        for action in actions:
            state = self.game.apply(state, action)
        self._enter(Entry(tuple(map(str, actions)), self.arrangement.after_move(state), by=mover))

    def forfeit(self) -> None:
        after = self.arrangement.after_move(self.game.forfeit(self.state))
        self._enter(Entry((FORFEIT,), after, by=self.state.turn))

    def _enter(self, entry: Entry[Arrangement]) -> None:
        self.sitting.entries.append(entry)
        self.was_shown = False
        self.go_on()
