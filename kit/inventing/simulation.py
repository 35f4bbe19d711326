"""Plays a game many times, with every choice made at random."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import Final

from kit.inventing.outcomes import Outcomes
from kit.players.thinking import Work
from kit.rules.race.fields import Face
from kit.rules.race.game import RaceGame
from kit.rules.race.position import RaceState

GAMES: Final = 2000
#: A slow game is played fewer times, so that the wait has a limit.
MOST_TURNS_IN_ALL: Final = 200_000
GIVE_UP_AFTER: Final = 20_000


class Simulation:
    def __init__(self, game: RaceGame, seed: int | None = None, games: int = GAMES) -> None:
        self.outcomes = Outcomes()
        self._game, self._games, self._turns = game, games, 0
        self._random = Random(seed)
        # The cards are dealt from a list, so positions hold no pile, and come round far more often.
        self._start = replace(game.start(), pile=())
        self._actions = lru_cache(20_000)(game.actions)
        self._after = lru_cache(20_000)(game.after)

    @property
    def progress(self) -> float:
        return min(1, max(self.outcomes.total / self._games, self._turns / MOST_TURNS_IN_ALL))

    def run(self) -> Work[Outcomes]:
        """Play the games, with a chance to pause after each turn."""
        while self.progress < 1:
            state, turns, cards = self._start, 0, self._cards()
            while not state.over and turns < GIVE_UP_AFTER:
                state, turns = self._turn(state, cards), turns + 1
                yield
            self.outcomes.add(state.winner if state.over else None, turns)
            self._turns += turns
        return self.outcomes

    def _cards(self) -> Iterator[Face]:
        deck = list(self._game.rules.deck)
        while True:
            self._random.shuffle(deck)
            yield from deck

    def _turn(self, state: RaceState, cards: Iterator[Face]) -> RaceState:
        choose, dice = self._random.choice, self._game.rules.dice
        if choices := self._actions(state):  # of which die to throw
            state = self._after(state, choose(choices))
        if dice:
            faces = tuple(map(choose, dice if state.die is None else [dice[state.die - 1]]))
        else:
            faces = (next(cards),)
        state = RaceState(state.turn, state.blue, state.red, faces, winner=state.winner)
        while state.faces:
            state = self._after(state, choose(self._actions(state)))
        return state
