"""Measure how often simulated children are called ready. A seed fixes every figure."""

import argparse

from benchmarks.children import Child, always, at_random, right
from benchmarks.courses import Schedule, called_ready, pool
from kit.progress.evidence import GameId
from kit.progress.readiness import SLIPS

DAILY, FROM_DAY_THREE, NEVER = Schedule(5, range(5)), Schedule(5, range(2, 5)), Schedule(5, ())
#: A child who is not ready gets twice as long to be called so by mistake.
LONG_SCHEDULES = (Schedule(10, range(10)), Schedule(10, (2,)), Schedule(10, ()))
#: A child who is nearly always right is judged on rare slips, so this many times as much is drawn.
FOR_RARE_SLIPS = 5
HEADINGS = (
    *("Game", "Random taps", "Worst single slip", "95% right"),
    *("95%, checks from day 3", "95%, no check", "70% right"),
)


def shares(game: GameId, sittings: int, children: int, seed: int) -> tuple[float, ...]:
    def at_worst(child: Child) -> float:
        played = pool(game, child, sittings, seed)
        return max(called_ready(played, schedule, children, seed) for schedule in LONG_SCHEDULES)

    firm = pool(game, right(0.95), FOR_RARE_SLIPS * sittings, seed)
    return (
        at_worst(at_random),
        max(at_worst(always(slip)) for slip in SLIPS[game]),
        *(
            called_ready(firm, schedule, FOR_RARE_SLIPS * children, seed)
            for schedule in (DAILY, FROM_DAY_THREE, NEVER)
        ),
        called_ready(pool(game, right(0.7), sittings, seed), DAILY, children, seed),
    )


def main() -> None:
    games = {str(game): game for game in SLIPS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=games, default=list(games))
    parser.add_argument("--sittings", type=_positive, default=40, help="for each kind of child")
    parser.add_argument("--children", type=_positive, default=200, help="of each kind")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    print(f"| {' | '.join(HEADINGS)} |\n{'|---' * len(HEADINGS)}|")
    for name in asked.games:
        row = shares(games[name], asked.sittings, asked.children, asked.seed)
        print(f"| {name} | {' | '.join(f'{share:.1%}' for share in row)} |", flush=True)


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError("give a whole number, 1 or more")
    return int(text)


if __name__ == "__main__":
    main()
