"""What the laptop holds for a class, beside bare kernels, and what a board holds after long use."""

from collections.abc import AsyncIterator
from statistics import median

import psutil
from playwright.async_api import Browser

from benchmarks.serving.page import Page, in_turns, play_through
from benchmarks.serving.report import Figure, Ratio, Sizes
from benchmarks.serving.script import Script, Tap
from benchmarks.serving.servers import BARE_CANVAS, CHILDREN, kit_server, megabytes, voila
from benchmarks.serving.tablet import Tablet

BOARDS, BARE_BOARDS = 30, 3
TAPS_EACH = 40


async def memory(browser: Browser, _: Sizes) -> AsyncIterator[Figure]:
    """One server at a time, or each would pay for part of the other's libraries."""
    further, whole = await _kit()
    bare_further, bare_kernel = await _bare(browser)
    yield Ratio("Memory that each further board adds", further, bare_further, "MB", None, 1.0)
    yield Ratio(
        f"All memory with {BOARDS} boards, beside one kernel", whole, bare_kernel, "MB", 2.0
    )


async def wear(browser: Browser, sizes: Sizes) -> AsyncIterator[Figure]:
    script, weights = Script(sizes.game, seed=1), []
    with kit_server(children=0) as server:
        page = await Page(browser).open(server.pupils.to() + script.query)
        for games in (sizes.games // 5, sizes.games - sizes.games // 5):
            for _ in range(games):
                await play_through(page, script)
            await page.rest()
            weights.append((_resident(psutil.Process(server.process.pid)), await page.megabytes()))
        await page.close()
    for part, first, last in zip(("server", "page"), *weights, strict=True):
        name = f"Memory after {sizes.games} games, beside {sizes.games // 5}: {part}"
        yield Ratio(name, last, first, "MB", 1.1)


async def _kit() -> tuple[float, float]:
    """Return what each board after the first adds, and the resident size with them all."""
    with kit_server() as server:
        process, boards, totals = psutil.Process(server.process.pid), [], []
        for seed in range(BOARDS):
            script = Script(1 + seed % 9, seed, CHILDREN)
            boards.append(board := await Tablet().open(server.pupils.to() + script.query))
            for tap in script.taps(board.size, TAPS_EACH):
                if await board.tap(tap) is None:
                    raise RuntimeError(f"A tap was lost: {tap}. {board.errors}")
            totals.append(megabytes(process, *server.children()))
        whole = sum(map(_resident, (process, *server.children())))
        for board in boards:
            board.close()
    return _step(totals), whole


async def _bare(browser: Browser) -> tuple[float, float]:
    """Return what each canvas after the first adds, and a kernel's resident size."""
    with voila(BARE_CANVAS) as (link, process):
        pages, totals = [], []
        for _ in range(BARE_BOARDS):
            pages.append(page := await Page(browser).open(link))
            await in_turns((page, [Tap(0.3, 0.3)] * 3))
            totals.append(megabytes(process, *process.children()))
        kernel = median(map(_resident, process.children()))
        for page in pages:
            await page.close()
    return _step(totals), kernel


def _step(totals: list[float]) -> float:
    return (totals[-1] - totals[0]) / (len(totals) - 1)


def _resident(process: psutil.Process) -> float:
    return process.memory_info().rss / 1e6
