"""Times `kit.match` between random players, beside a bare loop over `rules`.

Run it as `python -m benchmarks.match_overhead`. It fails if a match costs over 1.3 times the loop.
"""

import random
import sys
from collections.abc import Callable
from functools import partial
from statistics import median
from time import process_time
from typing import Any

import kit
from kit import rules

MOST_RATIO = 1.3
ROUNDS = 7
GAMES: dict[int | str, int] = {3: 600, 7: 200, 9: 50, "checkers": 150, "tic-tac-toe": 3000}


def bare_loop(game: Any, games: int, seed: int) -> None:
    chance = random.Random(seed)
    for _ in range(games):
        state = game.start()
        while not state.over:
            if actions := game.actions(state):
                action = chance.choice(actions)
            else:
                outcomes, odds = zip(*game.chances(state), strict=True)
                (action,) = chance.choices(outcomes, list(map(float, odds)))
            state = game.apply(state, action)


def seconds(work: Callable[[], object]) -> float:
    began = process_time()
    work()
    return process_time() - began


def main() -> int:
    players, ratios = (kit.player(0), kit.player(0)), []
    kit.match(3, *players, 1)  # so that no round pays for the imports
    print("| Game | Bare loop, games a second | `kit.match` | Cost |\n|---|---|---|---|")
    for name, games in GAMES.items():
        game = rules.game(name)
        rounds = [
            (
                seconds(partial(bare_loop, game, games, seed)),
                seconds(partial(kit.match, game, *players, games, seed=seed)),
            )
            for seed in range(ROUNDS)
        ]
        bare, match = (median(times) for times in zip(*rounds, strict=True))
        ratios.append(match / bare)
        print(f"| {name} | {games / bare:,.0f} | {games / match:,.0f} | {ratios[-1]:.2f} |")
    return int(max(ratios) > MOST_RATIO)


if __name__ == "__main__":
    sys.exit(main())
