"""The exact odds of a small game, with every choice made at random.

A position can come round again, after a shuffle, a blank or a flat tire, so recursion would not
end. Instead the whole chance starts on the first position, and is shared out among the positions
of each later turn until next to none of it is still racing.
"""

from collections import defaultdict
from functools import cache
from math import comb, prod
from typing import Final

from kit.inventing.outcomes import Outcomes
from kit.players.thinking import Work
from kit.rules.race.fields import Face, Rules
from kit.rules.race.game import Pile, RaceGame
from kit.rules.race.position import RaceState

LEFT_OVER: Final = 1e-10
MOST_PLACINGS: Final = 2_500  # of the cars
MOST_POSITIONS: Final = 500_000  # placings, with each pile
MOST_STEPS: Final = 400_000

Chances = dict[int, float]  # the chance of each placing, by its number


def exact_odds(game: RaceGame) -> Work[Outcomes | None]:
    """Work out the chance of each outcome, or return None if the game is too large."""
    if not _may_be_small(game.rules):
        return None
    turns, outcomes, steps, turn = _Turns(game), Outcomes(), 0, 0
    start = game.start()
    racing: dict[Pile, Chances] = {start.pile: {turns.number(start._replace(pile=())): 1.0}}
    while racing and outcomes.total < 1 - LEFT_OVER:
        turn += 1
        later: dict[Pile, Chances] = defaultdict(lambda: defaultdict(float))
        for pile, spread in racing.items():
            for placing, chance in spread.items():
                for card, odds, left in turns.draws(pile):
                    for end, share in turns.endings(placing, card):
                        if turns.placings[end].over:
                            outcomes.add(turns.placings[end].winner, turn, chance * odds * share)
                        else:
                            later[left][end] += chance * odds * share
                steps += 1
                if steps > MOST_STEPS:
                    return None
                yield
        racing = later
    return outcomes


def _may_be_small(rules: Rules) -> bool:
    places = rules.goal + 1 + rules.has_flats * len(rules.pits) * rules.laps
    cars = 1 if rules.fill else rules.cars
    placings = comb(places + cars - 1, cars) ** 2
    piles = prod(rules.deck.count(card) + 1 for card in set(rules.deck))
    return placings <= MOST_PLACINGS and placings * piles <= MOST_POSITIONS


class _Turns:
    """What one turn can do. The pile is kept apart, because it has no say in where a car goes."""

    def __init__(self, game: RaceGame) -> None:
        self.placings: list[RaceState] = []
        self.number = cache(self._number)
        self.draws = cache(self._draws)
        self.endings = cache(self._endings)
        self._game = game

    def _number(self, placing: RaceState) -> int:
        self.placings.append(placing)
        return len(self.placings) - 1

    def _draws(self, pile: Pile) -> list[tuple[Face | None, float, Pile]]:
        draws = self._game.draws(pile)
        cards = sum(count for _, count, _ in draws)
        return [(card, count / cards, left) for card, count, left in draws] or [(None, 1, pile)]

    def _endings(self, placing: int, card: Face | None) -> list[tuple[int, float]]:
        state, found = self.placings[placing], defaultdict[int, float](float)
        self._play_on(state if card is None else state._replace(faces=(card,)), 1, found)
        return list(found.items())

    def _play_on(self, state: RaceState, chance: float, found: Chances) -> None:
        actions = self._game.actions(state)
        for action, odds in self._game.chances(state) or [(a, 1 / len(actions)) for a in actions]:
            after = self._game.after(state, action)
            if after.faces or after.die:
                self._play_on(after, chance * odds, found)
            else:
                found[self.number(after)] += chance * odds
