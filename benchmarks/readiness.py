"""Measure what the kit says of simulated children, and its scoring of real ones.

They play at the real tables, with pit stops, practices and any visits to the garage, but no quiz.
A seed fixes every figure. It ends with status 1 if a target is missed.
Each cell is the worst of the games tried.

A pictured card may be easier or harder than a spoken word and a heap of toys, and a simulated child
never tires or copies a friend. The real children's levels were scored from the same answers that
are replayed here, so they are sharper than life.
"""

import argparse
import csv
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean
from typing import Any, NamedTuple

import kit
from benchmarks import knowers
from benchmarks.children import Child, always, at_random, right
from benchmarks.courses import ever_credited, learning, outcomes, placement
from benchmarks.learner import learning_at
from kit.progress.skills import ALL_SKILLS, COUNTS, GAMES, ROAD, SKILLS, SLIPS
from kit.rules.base import GameId
from kit.rules.garage import FIRST_STEPS

LONG = 15  # games, in which a child who lacks a skill may be credited with it by mistake
_THREE, _ALL = {*COUNTS, "3"}, {*ALL_SKILLS, "1", "2", "3"}


class Lacking(NamedTuple):
    child: Child
    lacks: set[str]  # skills and numbers
    games: Sequence[GameId]  # none of which they should pass
    start: int = 1  # the game at which they should be placed


LACKING = {
    "Level 0": Lacking(knowers.knower(0), _THREE | {"1", "2"}, (FIRST_STEPS, 1, 3, 4)),
    "Level 1": Lacking(knowers.knower(1), _THREE | {"2"}, (FIRST_STEPS, 1, 3, 4)),
    "Level 2": Lacking(knowers.knower(2), _THREE, (FIRST_STEPS, 1, 3, 4)),
    "Counts two for every 3": Lacking(knowers.two_for_three, _THREE, (FIRST_STEPS, 1, 3, 4)),
    "Goes 3, 4 or 5 for a 3": Lacking(knowers.three_to_five, _THREE, (FIRST_STEPS, 1, 3, 4)),
    "Never right on a six": Lacking(knowers.never_six, {"six"}, (5, 6, 7), 5),
    "Always taps twice": Lacking(knowers.always_twice, _ALL, (1, 2, 3, 4)),
    "Always taps three times": Lacking(knowers.always_thrice, _ALL, (1, 3)),
    "Taps until there is no more": Lacking(knowers.to_the_end, _ALL, (1, 3)),
    "Waits for the hand": Lacking(knowers.waits_for_the_hand, _ALL, (1, 3, 4)),
    "Always claims the lead": Lacking(knowers.says_me, {"who_has_more", "who_is_ahead"}, (2, 4), 9),
    "Taps at random": Lacking(at_random, _ALL, GAMES),
}

#: These come near their target, so it takes many to measure them. The rest are seldom lucky.
_BY_CHANCE = ("Level 0", "Level 1", "Level 2", "Goes 3, 4 or 5 for a 3", "Taps at random")


class Figure(NamedTuple):
    row: str
    column: str
    share: float
    under: float = 2  # its target, if that is an upper bound
    at_least: float = 0
    note: str = ""


def credited(name: str, game: GameId, children: int, seed: int) -> Iterator[Figure]:
    """Yield the shares who pass, and who are credited with the likeliest skill that they lack."""
    child, lacks, *_ = LACKING[name]
    children //= 1 if name in _BY_CHANCE and game not in ROAD[4:] else 8
    for small_cards in (False, True)[: 1 + (_THREE <= lacks != _ALL)]:
        found = outcomes(game, lambda _: child, LONG, children, seed, small_cards=small_cards)
        yield Figure(name, "Moved on", mean(each.ready_after <= LONG for each in found), 0.02)
        times = Counter(skill for each in found for skill in ever_credited(each.record) & lacks)
        skill, most = max(times.items(), key=lambda item: item[::-1], default=("", 0))
        note = skill and f"{skill}, in {game}"
        yield Figure(name, "Credited with what they lack", most / children, 0.02, note=note)


def ready(game: GameId, children: int, seed: int) -> Iterator[Figure]:
    def by(games: int, growth: Callable[[int], Child], children: int = children // 2) -> float:
        found = outcomes(game, growth, games, children, seed)
        return mean(each.ready_after <= games for each in found)

    def steady(child: Child) -> Callable[[int], Child]:
        return lambda _: child

    row = str(game)
    yield Figure(row, "95% right, 6 games", by(6, steady(right(0.95))), at_least=0.9)
    if game in ROAD:
        yield Figure(row, "CP, 6 games", by(6, steady(knowers.knower("CP"))), at_least=0.9)
    yield Figure(row, "70% right, 10 games", by(10, steady(right(0.7))), 0.08)
    yield Figure(row, "Learner, 13 games", by(13, learning), at_least=0.8)
    # A child who always makes one slip varies only by the cards, so few of them are enough.
    worst = max(by(10, steady(always(slip)), max(2, children // 100)) for slip in SLIPS[game])
    yield Figure(row, "Worst single slip, 10 games", worst, 0.02)


def too_high(name: str, children: int, seed: int) -> Iterator[Figure]:
    others = {"Right 70% of the time": right(0.7), "The learner": learning(1)}
    child, *_, start = LACKING[name] if name in LACKING else (others[name], 1)
    chance, children = Random(f"{seed}:{name}"), children * (5 if name in others else 1)
    games = [placement(child, ROAD[-1], None, chance)[0] for _ in range(children)]
    yield Figure(name, "Placed too high", mean(game > start + 1 for game in games), 0.05)


def well_placed(secure_to: int | str, children: int, seed: int) -> Iterator[Figure]:
    """Yield the share within one game of the first that is new, and their mean number of tasks."""
    child = knowers.knower("CP") if secure_to == "CP" else right(0.95)
    last, chance = secure_to if isinstance(secure_to, int) else ROAD[-1], Random(f"{seed}:secure")
    games, tasks = zip(
        *(placement(child, last, None, chance) for _ in range(children)), strict=True
    )
    share = mean(abs(game - min(last + 1, ROAD[-1])) <= 1 for game in games)
    note = f"{mean(tasks):.0f} tasks"
    yield Figure(f"Secure to {secure_to}", "Placed within one game", share, 2, 0.9, note)


#: The age that each gives, whether they use the garage, and the least share at their level.
LEARNERS = {
    "Learner, aged 3 or 4": (3, True, 0.8),
    "Learner, aged 5, who starts at Game 3": (5, True, 0.0),
    "Learner, at Game 1 alone": (4, False, 0.0),
}


def learner(name: str, children: int, seed: int) -> Iterator[Figure]:
    age, uses_garage, at_least = LEARNERS[name]
    random.seed(seed)  # from which a board deals
    chance = Random(f"{seed}:{name}")
    plays = [learning_at(age, chance, uses_garage=uses_garage) for _ in range(children // 4)]
    yield Figure(name, "At their level or one above", mean(p.share for p in plays), 2, at_least)
    note = f"{max(play.most_misses for play in plays)} at most"
    yield Figure(
        name, "Five misses running", mean(p.most_misses >= 5 for p in plays), 1e-9, 0, note
    )
    if at_least:
        found = outcomes(FIRST_STEPS, lambda _: knowers.knower("CP"), 2, children // 2, seed)
        yield Figure("CP", "Passes in 6 visits", mean(e.ready_after <= 2 for e in found), 2, 0.9)


def real_children(path: Path) -> Iterator[Figure]:
    """Yield how often `kit.knower_level` agrees with the researchers."""
    sessions = defaultdict(list)
    for row in csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()):
        sessions[row["session"], row["level"]].append((int(row["asked"]), int(row["given"])))
    levels = [(theirs, str(kit.knower_level(pairs))) for (_, theirs), pairs in sessions.items()]
    name = f"{len(levels)} real sessions"
    yield Figure(name, "Their level", mean(a == b for a, b in levels), at_least=0.9)
    yield Figure(name, "CP or not", mean((a == "CP") == (b == "CP") for a, b in levels), 2, 0.95)


_DRIVERS = (
    *(name for name in LACKING if LACKING[name].start < ROAD[-1]),
    "Right 70% of the time",
    "The learner",
)
#: Each table's jobs. A job takes the number of children and the seed.
TABLES: dict[str, list[Callable[..., Iterator[Figure]]]] = {
    "lacking": [partial(credited, name, game) for name in LACKING for game in LACKING[name].games],
    "ready": [partial(ready, game) for game in SKILLS if game != FIRST_STEPS],
    "first_steps": [partial(learner, name) for name in LEARNERS],
    "placement": [
        *(partial(too_high, name) for name in _DRIVERS),
        *(partial(well_placed, game) for game in (0, *ROAD)),
        partial(well_placed, "CP"),
    ],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="*", choices=TABLES, default=TABLES)
    parser.add_argument("--children", type=int, default=400, help="of a kind; 16 or more")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--sessions", type=Path, help="a CSV of session, asked, given and level")
    asked = parser.parse_args()
    missed = _print([*real_children(asked.sessions)]) if asked.sessions else 0
    with ProcessPoolExecutor() as pool:
        for name in asked.only:
            run = partial(_run, max(16, asked.children), asked.seed)
            missed += _print([figure for each in pool.map(run, TABLES[name]) for figure in each])
    raise SystemExit(bool(missed))


def _run(children: int, seed: int, job: Callable[..., Iterator[Any]]) -> list[Figure]:
    return list(job(children, seed))


def _print(figures: list[Figure]) -> int:
    """Print a table with the worst figure for each cell, and return how many miss their target."""
    worst = {(each.row, each.column): each for each in sorted(figures, key=lambda f: f.share)}
    missed = [each for each in figures if not each.at_least <= each.share < each.under]
    columns = dict.fromkeys(each.column for each in figures)
    print(f"\n| | {' | '.join(columns)} |\n|---{'|--:' * len(columns)}|")
    for row in dict.fromkeys(each.row for each in figures):
        cells = (worst.get((row, column)) for column in columns)
        texts = (f"{c.share:.1%} {c.note and f'({c.note})'}".strip() if c else "" for c in cells)
        print(f"| {row} | {' | '.join(texts)} |")
    for each in missed:
        print(f"MISSED: {each.row}, {each.column}: {each.share:.1%} {each.note}")
    return len(missed)


if __name__ == "__main__":
    main()
