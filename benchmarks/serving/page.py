"""A first visit in Chromium, with an empty cache, to the kit or to the bare canvas."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from time import monotonic
from typing import Self

from playwright.async_api import Browser, async_playwright

from benchmarks.serving.script import Script, Tap
from benchmarks.serving.servers import PATIENCE_SECONDS
from kit.scene.scene import WIDE, Size
from tests.browser.harness import find_chromium

SCREEN = Size(1024, 768)
PRESS_SECONDS = 0.08
LOST_SECONDS = 10
FLAGS = [
    *("--disable-background-networking", "--disable-component-update", "--disable-gpu"),
    # Stock Voilà waits for style sheets from another host. Here they fail at once.
    *("--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
]


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    if not (path := find_chromium()):
        raise SystemExit("Install Chromium, or set KIT123_CHROMIUM to its path.")
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(executable_path=path, args=FLAGS)


class Page:
    def __init__(self, browser: Browser, *, touch: bool = True) -> None:
        self.errors: list[str] = []
        self._browser, self._touch = browser, touch

    async def open(self, link: str) -> Self:
        page = self._page = await self._browser.new_page(
            viewport={"width": SCREEN.width, "height": SCREEN.height}, has_touch=self._touch
        )
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        await page.add_init_script(path=Path(__file__).with_name("probe.js"))
        await page.goto(link, wait_until="commit", timeout=1000 * PATIENCE_SECONDS)
        painted = "async ms => (await probe.until(() => probe.painted, ms), probe.painted)"
        self.opening_ms: float = await page.evaluate(painted, 1000 * PATIENCE_SECONDS)
        box = await page.locator("canvas").bounding_box()
        if not (box and self.opening_ms):
            raise TimeoutError(f"Nothing was painted at {link}.")
        self._box = box
        self.size = Size(round(WIDE.height * box["width"] / box["height"]), WIDE.height)
        self._tools = await page.context.new_cdp_session(page)
        return self

    async def close(self) -> None:
        await self._page.goto("about:blank")
        await self._page.context.close()

    async def tap(self, tap: Tap) -> float | None:
        """Return the milliseconds until its answer is pixels, or None if it is lost."""
        await asyncio.sleep(tap.wait)
        x = self._box["x"] + tap.x * self._box["width"]
        y = self._box["y"] + tap.y * self._box["height"]
        for down in (True, False):
            if self._touch:
                points = [{"x": x, "y": y}] if down else []
                touch = {"type": "touchStart" if down else "touchEnd", "touchPoints": points}
                await self._tools.send("Input.dispatchTouchEvent", touch)
            else:  # with no move before it, which is the baseline's best case
                kind = "mousePressed" if down else "mouseReleased"
                click = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
                await self._tools.send("Input.dispatchMouseEvent", click)
            await asyncio.sleep(PRESS_SECONDS)
        details = [tap.timed, 1000 * LOST_SECONDS]
        answer: float | None = await self._page.evaluate("it => probe.answer(...it)", details)
        return answer

    async def rest(self) -> None:
        """Until any animation is over."""
        await asyncio.sleep(0.1)
        while await self._page.evaluate("performance.now() - probe.drawn < 100"):
            await asyncio.sleep(0.05)

    async def hurry(self, taps: Sequence[Tap]) -> None:
        await self._page.evaluate("taps => probe.hurry(taps)", [[tap.x, tap.y] for tap in taps])

    async def position(self) -> str | None:
        return await self._page.locator(".kit-caption").get_attribute("data-position")

    async def problems(self) -> list[str]:
        shown = self._page.locator(".kit-has-problem .kit-problem, .kit-lost")
        return self.errors + await shown.all_inner_texts()

    async def megabytes(self) -> float:
        """What the page's scripts, elements and buffers hold, once garbage is collected."""
        for _ in range(2):
            await self._tools.send("HeapProfiler.collectGarbage")
        heap = await self._tools.send("Runtime.getHeapUsage")
        parts = ("usedSize", "embedderHeapUsedSize", "backingStorageSize")
        return sum(float(heap.get(part, 0)) for part in parts) / 1e6


async def in_turns(*players: tuple[Page, Sequence[Tap]]) -> list[list[float]]:
    """Each page's timed answers. They take turns, so that a busy spell slows them all."""
    answers: list[list[float]] = [[] for _ in players]
    for taps in zip(*(script for _, script in players), strict=True):
        for (page, _), tap, its_answers in zip(players, taps, answers, strict=True):
            if (answer := await page.tap(tap)) is None:
                raise RuntimeError(f"A tap was lost: {tap}. {await page.problems()}")
            its_answers += [answer] if tap.timed else []
            await page.rest()
    for page, script in players:
        await _check(page, script[-1])
    return answers


async def play_through(page: Page, script: Script) -> None:
    *game, again = script.game(page.size)
    for taps in (game, [again]):  # apart, since every new game has the same position
        await asyncio.sleep(taps[0].wait)
        await page.hurry(taps)
        await _check(page, taps[-1])


async def _check(page: Page, last: Tap) -> None:
    """A figure counts only if the board played the game that it was meant to."""
    if problems := await page.problems():
        raise RuntimeError(f"The page went wrong: {problems}")
    deadline = monotonic() + LOST_SECONDS  # the page may still be reading its last messages
    while last.position and (position := await page.position()) != last.position:
        if monotonic() > deadline:
            raise RuntimeError(f"The board is at {position}, not {last.position}.")
        await asyncio.sleep(0.02)
