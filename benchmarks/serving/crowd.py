"""A class opens its boards together and taps once a second, beside one board alone."""

import asyncio
import gc
import random
import sys
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass, field
from functools import partial
from time import monotonic

from playwright.async_api import Browser

from benchmarks.serving.report import Count, Figure, Ratio, Sizes, percentile
from benchmarks.serving.script import CheckersScript, Script, Tap
from benchmarks.serving.servers import CHILDREN, kit_server
from benchmarks.serving.tablet import Tablet

#: One board in this many plays the computer, in the row that has any.
ONE_IN = 10


@dataclass
class Lesson:
    openings: list[float] = field(default_factory=list)
    answers: list[float] = field(default_factory=list)
    taps: int = 0
    lost: int = 0
    computers_moves: int = 0
    errors: list[str] = field(default_factory=list)


_alone: dict[Sizes, Lesson] = {}  # which both rows of one run share


async def _crowd(_: Browser, sizes: Sizes, *, thinks: bool, most: float) -> AsyncIterator[Figure]:
    alone = _alone[sizes] = _alone.get(sizes) or await _lesson(sizes, 1, 0)
    thinking = -(-sizes.boards // ONE_IN) if thinks else 0
    full = await _lesson(sizes, sizes.boards, thinking)
    for error in (errors := alone.errors + full.errors):
        print(error, file=sys.stderr)
    name = f"{sizes.boards} boards" + (f", {thinking} at level 3" if thinks else "")
    yield Count(f"{name}: taps lost, of {full.taps:,}", alone.lost + full.lost, 0)
    yield Count(f"{name}: errors", len(errors), 0)
    if thinks:
        yield Count(f"{name}: computers' moves", full.computers_moves, None)
    for label, share, target in (("95th percentile", 0.95, most), ("median", 0.5, None)):
        many, one = (percentile(each.answers, share) for each in (full, alone))
        yield Ratio(f"{name}: {label}", many, one, "ms", target)
    if not thinks:
        yield Ratio(f"{name}: the last to open", max(full.openings), alone.openings[0], "ms", None)


crowd = partial(_crowd, thinks=False, most=3.0)
crowd_with_computers = partial(_crowd, thinks=True, most=5.0)


async def _lesson(sizes: Sizes, count: int, thinking: int) -> Lesson:
    lesson, chance = Lesson(), random.Random(0)
    races = [Script(sizes.game, seed, CHILDREN) for seed in range(thinking, count)]
    checkers = [CheckersScript(seed, CHILDREN) for seed in range(thinking)]
    with kit_server() as server:
        await _warm_up(server.pupils.to(), sizes.game)
        links = [server.pupils.to() + script.query for script in (*races, *checkers)]
        boards = await asyncio.gather(*(Tablet().open(link) for link in links))
        lesson.openings = [board.opening_ms for board in boards]
        size, theirs = boards[0].size, boards[len(races) :]
        plays: list[Iterator[Tap | None]] = [iter(it.taps(size, sizes.seconds)) for it in races]
        plays += [it.against(board.shown, size) for it, board in zip(checkers, theirs, strict=True)]
        gc.collect()
        gc.freeze()  # or this process's own pauses would be timed
        start = monotonic() + 0.5
        await asyncio.gather(
            *(
                _play(board, taps, start + chance.random(), sizes.seconds, lesson)
                for board, taps in zip(boards, plays, strict=True)
            )
        )
        lesson.computers_moves = sum(script.replies for script in checkers)
        lesson.errors += filter(None, [server.complaints])
        if not server.records.evidence():
            lesson.errors.append("Nothing was recorded.")
        for board in boards:
            lesson.errors += board.errors
            board.close()
    return lesson


async def _warm_up(link: str, game: int) -> None:
    """Play a game, so that the one board alone does not pay for all that a server does once."""
    script = Script(game, CHILDREN - 1, CHILDREN)
    board = await Tablet().open(link + script.query)
    for tap in script.game(board.size):
        await board.tap(tap)
    board.close()


async def _play(
    board: Tablet, taps: Iterator[Tap | None], start: float, seconds: int, lesson: Lesson
) -> None:
    for second in range(seconds):
        await asyncio.sleep(start + second - monotonic())
        if not (tap := next(taps, None)):  # the computer has the turn
            continue
        lesson.taps += 1
        if (answer := await board.tap(tap)) is None:
            lesson.lost += seconds - second  # the rest would be taps on another position
            return
        lesson.answers += [answer] if tap.timed else []
