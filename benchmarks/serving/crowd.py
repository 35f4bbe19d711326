"""A class opens its boards together and taps once a second, beside one board alone."""

import asyncio
import random
import sys
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from time import monotonic
from typing import Any

from playwright.async_api import Browser

from benchmarks.serving.page import Page
from benchmarks.serving.report import Count, Figure, Ratio, Sizes, percentile
from benchmarks.serving.script import Script, Tap
from benchmarks.serving.servers import kit_server, until
from benchmarks.serving.tablet import Tablet
from kit.board.input.pointer import BOUNCE_SECONDS
from kit.classroom.roster import Pupil

CHILDREN = 30


@dataclass
class Lesson:
    openings: list[float] = field(default_factory=list)
    answers: list[float] = field(default_factory=list)
    lost: int = 0
    errors: list[str] = field(default_factory=list)


async def crowd(browser: Browser, sizes: Sizes) -> AsyncIterator[Figure]:
    alone = await _lesson(browser, sizes, 1, max(1, sizes.seconds // 2))
    full = await _lesson(browser, sizes, sizes.boards, sizes.seconds)
    for error in (errors := alone.errors + full.errors):
        print(error, file=sys.stderr)
    name = f"{sizes.boards} {'pages' if sizes.pages else 'boards'}"
    yield Count(f"{name}: opened", len(full.openings), sizes.boards)
    yield Count(f"{name}: taps lost, of {sizes.boards * sizes.seconds:,}", full.lost, 0)
    yield Count(f"{name}: errors", len(errors), 0)
    if full.answers and alone.answers:
        for label, share, most in (("95th-percentile", 0.95, 3.0), ("median", 0.5, None)):
            many, one = (percentile(each.answers, share) for each in (full, alone))
            yield Ratio(f"{name}: {label} answer, beside one alone", many, one, "ms", most)
        yield Ratio(f"{name}: the last to open", max(full.openings), alone.openings[0], "ms", None)


async def _lesson(browser: Browser, sizes: Sizes, count: int, seconds: int) -> Lesson:
    lesson, chance = Lesson(), random.Random(0)
    scripts = [Script(sizes.game, seed, CHILDREN) for seed in range(count)]
    with kit_server(warm=count, boards=count) as server:
        server.records.add(Pupil(f"Child {n}", f"Child {n}") for n in range(CHILDREN))
        await until(lambda: server.status()["warm"] == count)
        links = [server.pupils.to() + script.query for script in scripts]
        openings = ((Page(browser) if sizes.pages else Tablet()).open(link) for link in links)
        boards: list[Any] = await asyncio.gather(*openings, return_exceptions=True)
        players = []
        for board, script in zip(boards, scripts, strict=True):
            if isinstance(board, Exception):
                lesson.errors.append(f"A board did not open: {board!r}")
            else:
                lesson.openings.append(board.opening_ms)
                players.append((board, script.taps(board.size, seconds)))
        start = monotonic() + 1
        await asyncio.gather(*(_play(*each, start + chance.random(), lesson) for each in players))
        lesson.errors += filter(None, [server.complaints])
        for board, _ in players:
            await board.close()
    return lesson


async def _play(board: Page | Tablet, taps: list[Tap], start: float, lesson: Lesson) -> None:
    for second, tap in enumerate(taps):
        # After a late answer, the next tap must still not pass for a bounce.
        await asyncio.sleep(max(BOUNCE_SECONDS, start + second - monotonic()))
        answer = await board.tap(tap)
        if answer is None or await board.position() != tap.position:
            lesson.lost += len(taps) - second  # the rest would be taps on another position
            break
        lesson.answers += [sum(answer)] if tap.timed else []
    lesson.errors += await board.problems()
