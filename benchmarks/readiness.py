"""Measure how often simulated children are called ready, and where they are placed.

They play at the real tables, with pit stops and practices but no quiz. A seed fixes every figure.
"""

import argparse
from collections.abc import Iterable
from random import Random

from benchmarks.children import Child, always, at_random, right
from benchmarks.courses import games_to_ready, learning, placement
from kit.progress.skills import ROAD, SLIPS
from kit.rules.base import GameId

#: A child who is not ready gets this many games to be called so by mistake.
LONG = 10
#: The learner is right 90% of the time in this game, and has four more.
PASSES_90 = 9
#: A child who always makes one slip varies only by the cards, so fewer of them are enough.
FEWER = 10
HEADINGS = (
    *("Game", "Random taps, 10 games", "Worst single slip, 10 games", "95% right, 5 games"),
    *("70% right, 5 games", "70% right, 10 games", "Learner, by game 13", "Learner, before game 7"),
)
AGES = (None, 5, 7)  # a child of 3 or 4 starts where one of no known age does


def shares(game: GameId, children: int, seed: int) -> tuple[float, ...]:
    def steady(child: Child, most: int, children: int) -> list[int | None]:
        return games_to_ready(game, lambda _: child, most, children, seed)

    few = max(2, children // FEWER)
    shaky = steady(right(0.7), LONG, children)
    learners = games_to_ready(game, learning, PASSES_90 + 4, children, seed)
    return (
        by(LONG, steady(at_random, LONG, few)),
        max(by(LONG, steady(always(slip), LONG, few)) for slip in SLIPS[game]),
        by(5, steady(right(0.95), 5, children)),
        by(5, shaky),
        by(LONG, shaky),
        by(PASSES_90 + 4, learners),
        by(6, learners),
    )


def by(number: int, ready_after: list[int | None]) -> float:
    """Return the share of children who were ready after `number` games or fewer."""
    return sum(games is not None and games <= number for games in ready_after) / len(ready_after)


def well_placed(secure_to: int, age: int | None, children: int, seed: int) -> float:
    """Return the share of children who are placed within one game of the first that is new."""
    chance = Random(f"{seed}:{secure_to}:{age}")
    places = (placement(secure_to, age, chance)[0] for _ in range(children))
    return sum(abs(game - (secure_to + 1)) <= 1 for game in places) / children


def main() -> None:
    games = {str(game): game for game in SLIPS}
    parser = argparse.ArgumentParser(description=__doc__)
    parts = [*games, "placement"]
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--children", type=_positive, default=200, help="of each kind")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    if chosen := [games[name] for name in asked.only if name in games]:
        _print_headings(HEADINGS)
        for game in chosen:
            _print_row(game, shares(game, asked.children, asked.seed))
    if "placement" in asked.only:
        levels = (0, *ROAD)
        _print_headings(("Age", *(f"n = {n}" for n in levels)))
        for age in AGES:
            row = (well_placed(n, age, asked.children, asked.seed) for n in levels)
            _print_row(age or "Not given", row)


def _print_headings(headings: tuple[str, ...]) -> None:
    print(f"\n| {' | '.join(headings)} |\n{'|---' * len(headings)}|")


def _print_row(name: object, row: Iterable[float]) -> None:
    print(f"| {name} | {' | '.join(f'{share:.1%}' for share in row)} |", flush=True)


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError("give a whole number, 1 or more")
    return int(text)


if __name__ == "__main__":
    main()
