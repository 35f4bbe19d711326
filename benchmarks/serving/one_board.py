"""Opening and tapping in Chromium, each beside the bare canvas."""

import asyncio
from collections.abc import AsyncIterator
from statistics import median

from playwright.async_api import Browser

from benchmarks.serving.page import Page, in_turns
from benchmarks.serving.report import Figure, Ratio, Sizes
from benchmarks.serving.script import Script, Tap
from benchmarks.serving.servers import BARE_CANVAS, NO_DELAY, kit_server, voila


async def opening(browser: Browser, sizes: Sizes) -> AsyncIterator[Figure]:
    with kit_server() as server, voila(BARE_CANVAS) as (bare, _):
        times: dict[str, list[float]] = {server.pupils.to(): [], bare: []}
        for _ in range(1 + sizes.visits):
            for link, its_times in times.items():
                page = await Page(browser).open(link)
                its_times.append(page.opening_ms)
                await page.close()
                await asyncio.sleep(0.3)
    # The first visit also pays for whatever a server loads only once.
    kit, baseline = (median(each[1:]) for each in times.values())
    yield Ratio("Link to playable board", kit, baseline, "ms", 0.12)


async def tapping(browser: Browser, sizes: Sizes) -> AsyncIterator[Figure]:
    with kit_server(children=0) as server:
        link = server.pupils.to() + Script(sizes.game, seed=1).query
        async for name, kit, baseline in _taps(browser, sizes, link):
            yield Ratio(f"Tap to pixels, light page, {name}", kit, baseline, "ms", 1.0)


async def tapping_in_a_notebook(browser: Browser, sizes: Sizes) -> AsyncIterator[Figure]:
    with voila(f"import kit\nkit.play({sizes.game}, seed=1)", NO_DELAY) as (link, _):
        async for name, kit, baseline in _taps(browser, sizes, link):
            yield Ratio(f"Tap to pixels, notebook, {name}", kit, baseline, "ms", 1.5)


async def _taps(
    browser: Browser, sizes: Sizes, link: str
) -> AsyncIterator[tuple[str, float, float]]:
    with voila(BARE_CANVAS) as (bare_link, _):
        for name, touch in (("touch", True), ("mouse", False)):
            board = await Page(browser, touch=touch).open(link)
            bare = await Page(browser, touch=touch).open(bare_link)
            taps = Script(sizes.game, seed=1).taps(board.size, sizes.taps)
            kit, baseline = await in_turns((board, taps), (bare, [Tap(0.3, 0.3)] * sizes.taps))
            yield name, median(kit), median(baseline)
            await board.close()
            await bare.close()
