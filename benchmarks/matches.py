"""Playing seeded matches between two players, and saying how sure the score is."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from statistics import NormalDist, fmean
from typing import Any

from kit.families import strategy_of
from kit.players import decide
from kit.rules.base import Game

Player = Callable[[Game[Any, Any], Any, Random], Any]


def at_random(game: Game[Any, Any], state: Any, generator: Random) -> Any:
    return generator.choice(game.actions(state))


def level(number: int) -> Player:
    return lambda game, state, generator: decide(strategy_of(game), game, state, number, generator)


@dataclass
class Result:
    """A match, as the first-named player saw it."""

    points: list[float] = field(default_factory=list)  # 1, a half or 0 for each game
    seconds: list[float] = field(default_factory=list)  # CPU time, wherever there was a choice

    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval. Draws only lessen the variance, so with them it errs wide."""
        z, games, mean = NormalDist().inv_cdf(0.975), len(self.points), fmean(self.points)
        centre = mean + z * z / (2 * games)
        spread = z * sqrt(mean * (1 - mean) / games + (z / (2 * games)) ** 2)
        scale = 1 + z * z / games
        return (centre - spread) / scale, (centre + spread) / scale

    def __str__(self) -> str:
        won, drawn, lost = (self.points.count(points) for points in (1, 0.5, 0))
        low, high = self.interval()
        return (
            f"{won} won, {drawn} drawn, {lost} lost; "
            f"score {fmean(self.points):.1%} ({low:.1%} to {high:.1%}); "
            f"answers {fmean(self.seconds) * 1000:.1f} ms mean, "
            f"{max(self.seconds) * 1000:.0f} ms longest"
        )


def match(
    game: Game[Any, Any], player: Player, rival: Player, starts: list[Any], seed: int
) -> Result:
    """Two games from each start: `player` moves first in one, and second in the other."""
    result = Result()
    for number, start in enumerate(starts):
        for goes_first in (True, False):
            name = f"{seed} {number} {goes_first}"
            dealer, ours, theirs = (Random(f"{name} {role}") for role in ("deal", "us", "them"))
            state = start
            while not state.over:
                if chances := game.chances(state):
                    outcomes, odds = zip(*chances, strict=True)
                    action = dealer.choices(outcomes, list(map(float, odds)))[0]
                elif len(actions := game.actions(state)) == 1:
                    action = actions[0]
                elif (state.turn == start.turn) == goes_first:
                    began = time.process_time()
                    action = player(game, state, ours)
                    result.seconds.append(time.process_time() - began)
                else:
                    action = rival(game, state, theirs)
                state = game.apply(state, action)
            won = (state.winner == start.turn) == goes_first
            result.points.append(0.5 if state.winner is None else float(won))
    return result
