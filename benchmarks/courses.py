"""Simulated children's courses: a game a day at the real table, and whatever follows each."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count, islice
from math import inf
from random import Random
from typing import Any, NamedTuple

from benchmarks.children import Child, at_random, play_out, right
from kit.families import placement_drive, table_for, tasks_for
from kit.flow.seating import as_try
from kit.progress import ChildRecord, Evidence, PitStop, Practice, Step, help_level, what_follows
from kit.progress.first_steps import ladder_of
from kit.progress.knowledge import SHOWN, Knowledge, case_of
from kit.progress.skills import ALL_SKILLS, COUNTS
from kit.progress.steps import EasierGame, counts_on
from kit.rules.base import GameId
from kit.rules.garage import FIRST_STEPS, FirstSteps
from kit.table.activity import Activity
from kit.table.garage.table import Garage
from kit.table.options import Options
from kit.table.table import Table
from kit.table.targets import Target

FIRST_DAY = datetime(2030, 1, 7, 9, tzinfo=UTC)

#: How a child plays in each game of their course. The first is number 1.
Growth = Callable[[int], Child]


class Day(NamedTuple):
    progress: ChildRecord  # at its end
    steps: tuple[Step, ...]  # what followed the game
    tasks: int


class Outcome(NamedTuple):
    ready_after: float  # so many games, or infinity
    record: ChildRecord


def learning(number: int) -> Child:
    """Right 50% of the time in game 1, 90% in game 9, and 95% from game 10."""
    return right(min(0.95, 0.45 + 0.05 * number))


def pair(game: GameId, growth: Growth, chance: Random, **options: Any) -> Iterator[tuple[Day, ...]]:
    """Yield the days of two new children of one kind, who play each other, each with their help."""
    children = [ChildRecord(), ChildRecord()]
    for number in count(1):
        child, when = growth(number), FIRST_DAY + timedelta(days=number)
        if game == FIRST_STEPS:  # which is for one child, so each visits three times
            children = [_three_visits(each, child, chance, when) for each in children]
            yield tuple(Day(each, (), 0) for each in children)
            continue
        led_on = {"counting": "spaces"} if all(counts_on(each, game) for each in children) else {}
        table = table_for(game, Options(**led_on | options), seed=chance.getrandbits(32))
        colours = chance.sample(table.computer.colours, 2)
        seats = list(zip(colours, children, strict=True))
        table.set_help({colour: help_level(progress, game) for colour, progress in seats})
        play_out(table, child, chance)
        days = tuple(
            _after(evidence_of(table, colour, when), progress, child, chance)
            for colour, progress in seats
        )
        children = [day.progress for day in days]
        yield days


def outcomes(
    game: GameId, growth: Growth, games: int, children: int, seed: int, **options: Any
) -> list[Outcome]:
    """Return how each child fares in that many games. A pair stops when both are ready."""
    found: list[Outcome] = []
    while len(found) < children:
        ready = [inf, inf]
        days = pair(game, growth, Random(f"{seed}:{game}:{len(found)}"), **options)
        for number, today in enumerate(islice(days, games), start=1):
            for index, day in enumerate(today):
                ready[index] = min(ready[index], number if day.progress.has_passed(game) else inf)
            if max(ready) < inf:
                break
        found += map(Outcome, ready, (day.progress for day in today))
    return found[:children]


def ever_credited(record: ChildRecord) -> set[str]:
    """Return each skill, and each number as "1", that a page could have claimed after any try."""
    known, found = Knowledge(), set[str]()
    for sitting in record.evidence:
        for made in sitting.tries:
            known.add(replace(sitting, tries=(made,)))
            if not made.slip and known.points[case_of(made)] >= SHOWN:
                highest = max(known.numbers(skill).has for skill in COUNTS)
                found |= {*filter(known.has, ALL_SKILLS), *map(str, range(1, highest + 1))}
    return found | {*filter(known.has, ALL_SKILLS)}


def placement(child: Child, secure_to: int, age: int | None, chance: Random) -> tuple[int, int]:
    """Return where a drive places a child who guesses after game `secure_to`, and its tasks."""
    drive = placement_drive(age=age, seed=chance.getrandbits(32))

    def taps(activity: Activity, chance: Random) -> Iterator[Target]:
        return (child if drive.game.id <= secure_to else at_random)(activity, chance)

    play_out(drive, taps, chance)
    return drive.placed, len(drive.tasks)


def visit(record: ChildRecord, child: Child, chance: Random, when: datetime) -> Evidence:
    """Return a sitting at whichever of the garage's activities is lit."""
    garage = Garage(FirstSteps(), seed=chance.getrandbits(32))
    garage.welcome(ladder_of(record), len(record.sittings(FIRST_STEPS)))
    garage.choose(garage.suggested)
    play_out(garage, child, chance)
    return evidence_of(garage, garage.colours()[0], when)


def _three_visits(record: ChildRecord, child: Child, chance: Random, when: datetime) -> ChildRecord:
    for minute in range(3):
        record = record.with_sitting(visit(record, child, chance, when + timedelta(minutes=minute)))
    return record


def _after(played: Evidence, progress: ChildRecord, child: Child, chance: Random) -> Day:
    step = what_follows(progress, played)
    progress = progress.with_sitting(played)
    if step == EasierGame(FIRST_STEPS):  # where the board leads them. They come back tomorrow.
        progress = _three_visits(progress, child, chance, played.when + timedelta(minutes=10))
    if not isinstance(step, PitStop | Practice):
        return Day(progress, (step,) if step else (), 0)
    table = tasks_for(step, seed=chance.getrandbits(32))
    play_out(table, child, chance)
    done = evidence_of(table, table.colours()[0], played.when + timedelta(minutes=10))
    then = what_follows(progress, done)
    return Day(progress.with_sitting(done), (step, then) if then else (step,), len(table.tasks))


def evidence_of(table: Table[Any], colour: str, when: datetime) -> Evidence:
    assert table.recorded_as
    seen = tuple(as_try(made) for made in table.sitting.first_tries() if made.colour == colour)
    return Evidence(when.isoformat(), "child", table.game_id, table.recorded_as, when, seen)
