"""Courses of several days, dealt from the sittings that a simulated child has really played.

Such a child never learns, so one sitting says nothing of the next, and they can go in any order.
"""

from collections.abc import Container, Iterator
from copy import deepcopy
from datetime import UTC, datetime, timedelta
from functools import cache
from random import Random
from typing import Any, Literal, NamedTuple

from benchmarks.children import Child, play_out
from kit.board.recorder import observations
from kit.families import quiz_for, table_for
from kit.progress.evidence import Advice, Evidence, GameId, Observation
from kit.progress.readiness import advise
from kit.table.options import Options
from kit.table.table import Table

Kind = Literal["play", "check"]
FIRST_DAY = datetime(2030, 1, 7, 9, tzinfo=UTC)


class Pool(NamedTuple):
    game: GameId
    sittings: dict[Kind, list[tuple[Observation, ...]]]


class Schedule(NamedTuple):
    """A game a day, with the quiz after it on some of the days, which count from 0."""

    days: int
    quiz_days: Container[int]


def pool(game: GameId, child: Child, size: int, seed: int) -> Pool:
    """`size` quizzes, and as many sides of whole games, at the default level of help."""
    chance = Random(f"{seed}:{game}")
    sittings: dict[Kind, list[tuple[Observation, ...]]] = {"play": [], "check": []}
    while len(sittings["play"]) < size:
        table = table_for(game, Options(), seed=chance.getrandbits(32))
        play_out(table, child, chance)
        sittings["play"] += [
            observations(table.sitting.first_tries(), colour) for colour in table.computer.colours
        ]
    for number in range(size):
        quiz = deepcopy(_fresh_quiz(game, seed, number))
        play_out(quiz, child, chance)
        sittings["check"].append(observations(quiz.sitting.first_tries(), *quiz.colours()))
    return Pool(game, sittings)


def course(played: Pool, schedule: Schedule, chance: Random) -> Iterator[Advice]:
    """The advice after each sitting of one child."""
    kept: list[Evidence] = []
    for day in range(schedule.days):
        kinds: tuple[Kind, ...] = ("play", "check") if day in schedule.quiz_days else ("play",)
        for kind in kinds:
            when = FIRST_DAY + timedelta(days=day, minutes=len(kept))
            seen = chance.choice(played.sittings[kind])
            kept.append(Evidence(str(len(kept)), "child", played.game, kind, when, seen))
            yield advise(played.game, kept)


def called_ready(played: Pool, schedule: Schedule, children: int, seed: int) -> float:
    """The share of `children` who are called ready at any point of their course."""
    chance = Random(f"{seed}:{played.game}:courses")
    courses = (course(played, schedule, chance) for _ in range(children))
    return sum(any(advice.status == "ready" for advice in each) for each in courses) / children


@cache
def _fresh_quiz(game: GameId, seed: int, number: int) -> Table[Any]:
    """A quiz for all kinds of child to share: making one takes far longer than playing it."""
    return quiz_for(game, seed=Random(f"{seed}:{number}").getrandbits(32))
