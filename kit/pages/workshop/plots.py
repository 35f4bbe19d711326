"""The axes and the figures of the plots of who wins, and of how many turns it takes."""

import math
from collections import defaultdict

from kit.inventing.outcomes import Outcomes
from kit.words import say

WIDTH, MARGIN = 420, 16
MOST_BARS = 32


def decimal(value: float, places: int = 0) -> str:
    return f"{value:.{places}f}".replace(".", say("workshop.decimal_mark"))


def percent(low: float, high: float, places: int = 0) -> str:
    """One figure, or a range that is rounded outwards. Only a sure thing is 0% or 100%."""
    if low != high:
        number = f"{max(0, math.floor(100 * low))}\N{EN DASH}{min(100, math.ceil(100 * high))}"
    else:
        least = 10.0**-places if 0 < low < 1 else 0
        number = decimal(min(max(100 * low, least), 100 - least), places)
    return say("workshop.percent", number=number)


def both_percents(low: float, high: float) -> tuple[str, str]:
    """Blue's share and Red's, which add up to 100: a half is rounded only once."""
    if low == high and 0.01 < low < 0.99:
        low = high = round(100 * low) / 100
    return percent(low, high), percent(1 - high, 1 - low)


class TurnsScale:
    """Axes that several plots share, so that the eye can compare them."""

    def __init__(self, *outcomes_of_each: Outcomes) -> None:
        longest = max(outcomes.turns_within(0.995) for outcomes in outcomes_of_each)
        # An even number of turns to a bar, because one colour wins on the odd ones.
        self.turns_a_bar = 2 * math.ceil(longest / 2 / MOST_BARS)
        self.bars = math.ceil(longest / self.turns_a_bar) + 1
        self.most = self.bars * self.turns_a_bar
        self.tallest = max(max(self.shares(outcomes).values()) for outcomes in outcomes_of_each)

    def shares(self, outcomes: Outcomes) -> dict[int, float]:
        """The share of games in each bar. The last also holds the few that ran off the end."""
        shares, total = defaultdict[int, float](float), outcomes.total
        for turns, weight in outcomes.lengths.items():
            shares[min((turns - 1) // self.turns_a_bar, self.bars - 1)] += weight / total
        return shares

    def x(self, turns: float) -> float:
        return round(MARGIN + (WIDTH - 2 * MARGIN) * turns / self.most, 1)

    def ticks(self) -> range:
        steps = (digit * 10**power for power in range(6) for digit in (1, 2, 5))
        return range(0, self.most + 1, next(step for step in steps if self.most / step <= 8))
