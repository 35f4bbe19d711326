"""Courses of several days, dealt from the sittings that a simulated child has really played.

Such a child never learns, so one sitting says nothing of the next, and they can go in any order.
"""

from collections.abc import Container, Iterator
from copy import deepcopy
from datetime import UTC, datetime, timedelta
from functools import cache
from random import Random
from typing import Literal, NamedTuple

from benchmarks.children import Child, play_out
from kit.classroom.observing import observations
from kit.families import table_for
from kit.progress.evidence import Advice, Evidence, GameId, Observation
from kit.progress.readiness import advise
from kit.table.options import Options
from kit.table.quiz.table import QuizTable

Kind = Literal["play", "check"]
FIRST_DAY = datetime(2030, 1, 7, 9, tzinfo=UTC)


class Pool(NamedTuple):
    game: GameId
    sittings: dict[Kind, list[tuple[Observation, ...]]]


class Plan(NamedTuple):
    """A game a day, with the check after it on some of the days, which count from 0."""

    days: int
    checks: Container[int]


def pool(game: GameId, child: Child, size: int, seed: int) -> Pool:
    """`size` checks, and as many sides of whole games, at the default level of help."""
    chance = Random(f"{seed}:{game}")
    sittings: dict[Kind, list[tuple[Observation, ...]]] = {"play": [], "check": []}
    while len(sittings["play"]) < size:
        table = table_for(game, Options(), seed=chance.getrandbits(32))
        play_out(table, child, chance)
        sittings["play"] += [observations(table, colour) for colour in table.computer.colours]
    for number in range(size):
        check = deepcopy(_fresh_check(game, seed, number))
        play_out(check, child, chance)
        sittings["check"].append(observations(check, ""))
    return Pool(game, sittings)


def course(played: Pool, plan: Plan, chance: Random) -> Iterator[Advice]:
    """The advice after each sitting of one child."""
    kept: list[Evidence] = []
    for day in range(plan.days):
        kinds: tuple[Kind, ...] = ("play", "check") if day in plan.checks else ("play",)
        for kind in kinds:
            when = FIRST_DAY + timedelta(days=day, minutes=len(kept))
            seen = chance.choice(played.sittings[kind])
            kept.append(Evidence(str(len(kept)), "child", played.game, kind, when, seen))
            yield advise(played.game, kept)


def called_ready(played: Pool, plan: Plan, children: int, seed: int) -> float:
    """The share of `children` who are called ready at any point of their course."""
    chance = Random(f"{seed}:{played.game}:courses")
    courses = (course(played, plan, chance) for _ in range(children))
    return sum(any(advice.status == "ready" for advice in each) for each in courses) / children


@cache
def _fresh_check(game: GameId, seed: int, number: int) -> QuizTable:
    """Making a check takes far longer than playing it, so all kinds of child share them."""
    return QuizTable(game, Options(), Random(f"{seed}:{number}").getrandbits(32))
