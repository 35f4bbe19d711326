"""An estimate of the turns that a player's cars need to get home, with the track to themselves.

It leaves out the other player and the pile, and takes a flat tire for a blank. It only ranks
positions: what may be played always comes from the game.
"""

from collections import Counter
from functools import lru_cache
from itertools import combinations_with_replacement, product
from typing import Final

from kit.players.thinking import Work
from kit.rules.race.fields import FLAT, Face, Rules
from kit.rules.race.position import Car

NEVER: Final = 1000.0  # finite, so that it can be averaged and subtracted

Gaps = tuple[int, int]  # the steps that two cars have left, the nearer car's first
Odds = dict[tuple[int, ...], float]  # the steps that a card or a throw gives, without blanks


class Pace:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        sources = rules.sources
        self._together = _odds(*sources)
        self._singly = [_odds(source) for source in sources]
        self._steps_a_turn = sum(sum(steps) * odds for steps, odds in self._together.items())
        self._turns: dict[Gaps, float] = {(0, 0): 0.0}
        self._is_ready = False
        self.turns = lru_cache(4096)(self._estimate)

    def prepare(self) -> Work[None]:
        """Fill the table from the finish backwards. Work that was cut short is not done again."""
        if self._is_ready:
            return
        for near, far in combinations_with_replacement(range(self._rules.goal + 1), 2):
            if (near, far) not in self._turns:
                choices = [self._together] if near else self._singly
                self._turns[near, far] = min(self._mean((near, far), odds) for odds in choices)
                yield
            if near and self._rules.cars == 1:
                break
        self._is_ready = True

    def _estimate(self, cars: tuple[Car, ...]) -> float:
        """Estimate the turns to get `cars` home: two by the table, any others by distance."""
        *others, near, far = sorted([0, *(self._rules.goal - car.counts_from for car in cars)])
        return self._turns[near, far] + sum(others) / self._steps_a_turn

    def _mean(self, gaps: Gaps, throws: Odds) -> float:
        moving = turns_after = 0.0
        for steps, odds in throws.items():
            if ends := self._ends(gaps, steps):
                moving += odds
                turns_after += odds * min(self._turns[end] for end in ends)
        # A throw that moves nothing leaves the same problem, a turn later.
        return (1 + turns_after) / moving if moving else NEVER

    def _ends(self, gaps: Gaps, steps: tuple[int, ...]) -> list[Gaps]:
        one_used = [self._moved(gaps, step) for step in steps]
        both_used = [
            end
            for halfway, step in zip(one_used, reversed(steps), strict=True)
            for middle in (halfway if len(steps) == 2 else ())
            for end in self._moved(middle, step)
        ]
        return both_used or [end for ends in one_used for end in ends]

    def _moved(self, gaps: Gaps, step: int) -> list[Gaps]:
        near, far = gaps
        ends = []
        for gap, other in ((near, far), (far, near)):
            left = gap - step
            overshoots = left < 0 and self._rules.exact
            passes = self._rules.room == 1 and 0 < other < gap and left <= other
            if gap and not overshoots and not passes:
                ends.append((max(0, min(left, other)), max(left, other)))
        return ends


@lru_cache(maxsize=16)
def pace_of(rules: Rules) -> Pace:
    return Pace(rules)


def _odds(*sources: tuple[Face, ...]) -> Odds:
    ways = Counter(
        tuple(sorted(face for face in faces if face != FLAT and face > 0))
        for faces in product(*sources)
    )
    return {steps: count / ways.total() for steps, count in ways.items()}
