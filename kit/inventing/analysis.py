"""Finds out how one game plays: by simulation, and then exactly if it is small enough."""

from collections.abc import Iterator
from itertools import product
from math import sqrt
from random import Random
from time import monotonic
from typing import Final, NamedTuple

from kit.inventing.odds import exact_odds
from kit.inventing.outcomes import Outcomes
from kit.players.thinking import Work
from kit.rules.race.fields import Face
from kit.rules.race.game import RaceGame
from kit.rules.race.position import BLUE, RED, RaceState

GAMES: Final = 2000
#: A slow game is played fewer times, so that the wait has a limit.
MOST_TURNS_IN_ALL: Final = 200_000
GIVE_UP_AFTER: Final = 20_000


class Simulation:
    def __init__(self, game: RaceGame, seed: int | None = None, games: int = GAMES) -> None:
        self.outcomes = Outcomes()
        self._game, self._games, self._turns = game, games, 0
        self._random = Random(seed)
        self._throws = list(product(*game.rules.dice))

    @property
    def progress(self) -> float:
        return min(1, max(self.outcomes.total / self._games, self._turns / MOST_TURNS_IN_ALL))

    def run(self) -> Work[Outcomes]:
        """Play the games, with a chance to pause after each turn."""
        while self.progress < 1:
            state, turns, dealt = self._game.start(), 0, self._deal()
            while not state.over and turns < GIVE_UP_AFTER:
                state, turns = self._turn(state, dealt), turns + 1
                yield
            self.outcomes.add(state.winner if state.over else None, turns)
            self._turns += turns
        return self.outcomes

    def _deal(self) -> Iterator[tuple[Face, ...]]:
        """The faces of each turn: the next card, or a throw of all the dice."""
        deck = [(card,) for card in self._game.rules.deck]
        while deck:
            self._random.shuffle(deck)
            yield from deck
        while True:
            yield from self._random.choices(self._throws, k=32)

    def _turn(self, state: RaceState, dealt: Iterator[tuple[Face, ...]]) -> RaceState:
        game, chance, faces = self._game, self._random.random, next(dealt)
        if game.actions(state):  # of which die to throw
            faces = (faces[chance() < 0.5],)
        state = RaceState(state.turn, state.blue, state.red, faces, None, (), state.winner)
        while state.faces:
            actions = game.actions(state)
            state = game.after(state, actions[int(chance() * len(actions))])
        return state


FAIR_WITHIN: Final = 0.03
LEANS_WITHIN: Final = 0.10
NEARLY_ALWAYS: Final = 0.95
#: In standard errors. Luck goes further about once in 370 tests.
LUCK: Final = 3


class Span(NamedTuple):
    """Where a true figure lies. The two ends of an exact one are the same."""

    low: float
    high: float

    def meets(self, other: "Span") -> bool:
        return self.low <= other.high and other.low <= self.high


class Analysis:
    """What is known of one game so far. Work that was stopped can be taken up again."""

    def __init__(self, game: RaceGame, seed: int | None = None) -> None:
        self.simulation = Simulation(game, seed)
        self.exact: Outcomes | None = None
        self.is_done = False
        self._work = self._all_the_work(game)

    @property
    def best(self) -> Outcomes:
        """The exact outcomes if they are known, or else the simulated ones."""
        return self.exact or self.simulation.outcomes

    @property
    def blue_wins(self) -> Span:
        """Blue's share of the wins: exactly, or as Wilson's interval round the games played."""
        blue, red = (self.best.wins.get(colour, 0) for colour in (BLUE, RED))
        if self.exact:
            return Span(blue / (blue + red), blue / (blue + red))
        prior, games = LUCK**2, blue + red
        middle, luck = blue + prior / 2, LUCK * sqrt(blue * red / max(games, 1) + prior / 4)
        return Span((middle - luck) / (games + prior), (middle + luck) / (games + prior))

    @property
    def turns(self) -> Span:
        """The mean length of a game."""
        mean, games = self.best.mean_turns, self.best.total
        squares = sum(weight * (turns - mean) ** 2 for turns, weight in self.best.lengths.items())
        luck = 0 if self.exact else LUCK * sqrt(squares) / games
        return Span(mean - luck, mean + luck)

    @property
    def fairness(self) -> tuple[str, str]:
        """How fair the game is, and the colour that wins more."""
        leader, other = sorted((BLUE, RED), key=self.best.share, reverse=True)
        lead = (self.best.share(leader) - self.best.share(other)) / 2
        if lead <= FAIR_WITHIN or self.blue_wins.meets(Span(0.5, 0.5)):
            verdict = "fair"
        elif not self.best.share(other):
            verdict = "always" if self.exact else "every_game"
        elif self.best.share(leader) >= NEARLY_ALWAYS:
            verdict = "nearly_always"
        else:
            verdict = "leans" if lead <= LEANS_WITHIN else "unfair"
        return verdict, leader

    def work_for(self, seconds: float) -> None:
        """Go on with the work for about this long, or until it is done."""
        until = monotonic() + seconds
        for _ in self._work:
            if monotonic() >= until:
                return

    def _all_the_work(self, game: RaceGame) -> Work[None]:
        yield from self.simulation.run()
        self.exact = yield from exact_odds(game)
        self.is_done = True
