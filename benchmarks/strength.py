"""Measure how well each level plays. A seed fixes every figure but the times.

The sides take turns to go first, and a draw scores a half. The yardstick is a four-ply search that
counts a King as one and a half pieces, over 50 three-ply openings from both sides.
"""

import argparse
from collections.abc import Iterator
from random import Random

from benchmarks.matches import Result, at_random, level, match
from benchmarks.material import material_search
from kit import rules
from kit.rules.checkers.game import CheckersGame, CheckersState

OPENING_MOVES = 3
Lines = Iterator[tuple[str, Result]]


def openings(game: CheckersGame, count: int, seed: int) -> list[CheckersState]:
    """Different positions, drawn from all that the first three moves can reach."""
    states = [game.start()]
    for _ in range(OPENING_MOVES):
        states = [game.apply(state, move) for state in states for move in game.actions(state)]
    return Random(seed).sample(list(dict.fromkeys(states)), count)


def yardstick(seed: int) -> Lines:
    game = rules.game("checkers")
    result = match(game, level(3), material_search, openings(game, 50, seed), seed)
    yield "Checkers, level 3 against 4-ply material", result


def checkers(seed: int) -> Lines:
    for rows in (3, 2, 1):
        game = rules.game("checkers", rows=rows)
        result = match(game, at_random, level(1), [game.start()] * 1000, seed)
        yield f"Checkers, rows={rows}, random against level 1", result
    game = rules.game("checkers")
    for higher, count in ((2, 100), (3, 10)):
        result = match(game, level(higher), level(higher - 1), openings(game, count, seed), seed)
        yield f"Checkers, level {higher} against level {higher - 1}", result


def tic_tac_toe(seed: int) -> Lines:
    game = rules.game("tic-tac-toe")
    for higher in (2, 3):
        result = match(game, level(higher), level(higher - 1), [game.start()] * 100, seed)
        yield f"Tic-tac-toe, level {higher} against level {higher - 1}", result


def race(seed: int) -> Lines:
    # Level 1 is random choice, so these also show whether the levels rise.
    for number in (6, 7, 8, 9):
        game = rules.game(number)
        for which in (2, 3):
            result = match(game, level(which), at_random, [game.start()] * 1000, seed)
            yield f"Game {number}, level {which} against random", result


SUITES = {"yardstick": yardstick, "checkers": checkers, "tic-tac-toe": tic_tac_toe, "race": race}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", nargs="?", choices=SUITES, help="all of them, if none is named")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for name in [options.suite] if options.suite else SUITES:
        for label, result in SUITES[name](options.seed):
            print(f"{label}: {result}", flush=True)


if __name__ == "__main__":
    main()
