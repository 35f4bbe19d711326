"""Simulated children's courses: a game a day at the real table, and whatever follows each."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from itertools import count, islice
from random import Random
from typing import Any, NamedTuple

from benchmarks.children import Child, at_random, play_out, right
from kit.families import placement_drive, table_for, tasks_for
from kit.flow.seating import as_try
from kit.progress import ChildRecord, Evidence, PitStop, Practice, Step, help_level, what_follows
from kit.rules.base import GameId
from kit.table.activity import Activity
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


def learning(number: int) -> Child:
    """Right 50% of the time in game 1, 90% in game 9, and 95% from game 10."""
    return right(min(0.95, 0.45 + 0.05 * number))


def pair(game: GameId, growth: Growth, chance: Random) -> Iterator[tuple[Day, ...]]:
    """Yield the days of two new children of one kind, who play each other, each with their help."""
    children = [ChildRecord(), ChildRecord()]
    for number in count(1):
        child, when = growth(number), FIRST_DAY + timedelta(days=number)
        table = table_for(game, Options(), seed=chance.getrandbits(32))
        colours = chance.sample(table.computer.colours, 2)
        seats = list(zip(colours, children, strict=True))
        table.set_help({colour: help_level(progress, game) for colour, progress in seats})
        play_out(table, child, chance)
        days = tuple(
            _after(_evidence(table, colour, when), progress, child, chance)
            for colour, progress in seats
        )
        children = [day.progress for day in days]
        yield days


def games_to_ready(
    game: GameId, growth: Growth, most: int, children: int, seed: int
) -> list[int | None]:
    """Return, for each child, the game after which they were ready, or None if none of `most`."""
    found: list[int | None] = []
    while len(found) < children:
        both: list[int | None] = [None, None]
        days = pair(game, growth, Random(f"{seed}:{game}:{len(found)}"))
        for number, today in enumerate(islice(days, most), start=1):
            for index, day in enumerate(today):
                if both[index] is None and day.progress.has_passed(game):
                    both[index] = number
            if all(both):
                break
        found += both
    return found[:children]


def placement(secure_to: int, age: int | None, chance: Random) -> tuple[int, int]:
    """Return where a drive places a child, and its number of tasks.

    The child is right 95% of the time up to game `secure_to`, and taps at random after it.
    """
    drive = placement_drive(age=age, seed=chance.getrandbits(32))

    def child(activity: Activity, chance: Random) -> Iterator[Target]:
        return (right(0.95) if drive.game.id <= secure_to else at_random)(activity, chance)

    play_out(drive, child, chance)
    return drive.placed, len(drive.tasks)


def _after(played: Evidence, progress: ChildRecord, child: Child, chance: Random) -> Day:
    step = what_follows(progress, played)
    progress = progress.with_sitting(played)
    if not isinstance(step, PitStop | Practice):
        return Day(progress, (step,) if step else (), 0)
    table = tasks_for(step, seed=chance.getrandbits(32))
    play_out(table, child, chance)
    done = _evidence(table, table.colours()[0], played.when + timedelta(minutes=10))
    then = what_follows(progress, done)
    return Day(progress.with_sitting(done), (step, then) if then else (step,), len(table.tasks))


def _evidence(table: Table[Any], colour: str, when: datetime) -> Evidence:
    assert table.recorded_as
    seen = tuple(as_try(made) for made in table.sitting.first_tries() if made.colour == colour)
    return Evidence(when.isoformat(), "child", table.game_id, table.recorded_as, when, seen)
