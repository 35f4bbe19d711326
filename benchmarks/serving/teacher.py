"""The teacher's page with a class of 30: its opening, its presses, and a board while it prints."""

import asyncio
from collections.abc import AsyncIterator
from itertools import cycle, islice
from random import Random
from statistics import median
from typing import Any

from playwright.async_api import Browser

from benchmarks.records import history
from benchmarks.serving.page import Page, in_turns
from benchmarks.serving.report import Figure, Ratio, Sizes, percentile
from benchmarks.serving.script import Script, Tap
from benchmarks.serving.servers import BARE_CANVAS, kit_server, voila
from kit.progress import ChildRecord

GAMES = 20  # that each child has played
USABLE = """new MutationObserver(() => {
    if (document.querySelector(".kit-class")) window.usable ??= performance.now();
}).observe(document, { subtree: true, childList: true })"""
#: From the click until the answer is laid out. As for a canvas, the next frame is not waited for.
PRESS = """(button) => new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver((_, observer) => {
        observer.disconnect();
        document.body.offsetHeight;
        resolve(performance.now() - start);
    }).observe(button.closest(".kit-page"), { subtree: true, childList: true, attributes: true });
    button.click();
})"""
#: A round of an ordinary morning: a child, a decision, the plan, and an absence.
ROUND = (
    ".kit-class th button",
    "[data-key=decisions] [aria-pressed=false]",
    "[data-press*=today]",
    ".kit-away button",
    "nav [data-press*=class]",
)


def _fill(server: Any) -> None:
    chance = Random(1)
    children = server.records.children()
    server.records.update(
        [(c.id, ChildRecord(tuple(history(c.id, GAMES, chance)))) for c in children]
    )


async def _open(browser: Browser, server: Any) -> tuple[Any, float]:
    page = await browser.new_page(viewport={"width": 1366, "height": 768})
    await page.add_init_script(USABLE)
    await page.goto(server.teacher.to("teacher"), wait_until="commit")
    await page.wait_for_function("window.usable")
    return page, await page.evaluate("window.usable")


async def teachers_page(browser: Browser, sizes: Sizes) -> AsyncIterator[Figure]:
    with kit_server() as server, voila(BARE_CANVAS) as (link, _):
        _fill(server)
        openings = []
        for visit in range(1 + sizes.visits):
            (page, ours), bare = await _open(browser, server), await Page(browser).open(link)
            openings.append((ours, bare.opening_ms))
            if visit < sizes.visits:
                await page.context.close()
                await bare.close()
        yield Ratio("Link to a usable teacher's page", *_medians(openings[1:]), "ms", 0.25)
        presses = []
        for selector in islice(cycle(ROUND), 2 * sizes.taps):
            ours = await page.locator(selector).first.evaluate(PRESS)
            await asyncio.sleep(0.1)
            presses.append((ours, await bare.tap(Tap(0.3, 0.3)) or 0))
        yield Ratio("A press on it, beside a tap on the canvas", *_medians(presses), "ms", 2.0)
        slowest = max(_medians(presses[n :: len(ROUND)]) for n in range(len(ROUND)))
        yield Ratio("The slowest kind of press", *slowest, "ms", None)
        await page.context.close()
        await bare.close()


async def tapping_while_printing(browser: Browser, sizes: Sizes) -> AsyncIterator[Figure]:
    async def print_for_ever() -> None:
        while True:
            await teacher.locator("[data-press*=make]").click()
            await teacher.locator("[data-press*=zip]").wait_for()
            await teacher.locator("[data-press*=a4]").click()

    async def slow_tap() -> float:
        script = Script(sizes.game, seed=1)
        board = await Page(browser).open(server.pupils.to() + script.query)
        (answers,) = await in_turns((board, script.taps(board.size, sizes.taps)))
        await board.close()
        return percentile(answers, 0.95)

    with kit_server(children=0) as server:
        teacher = await browser.new_page()
        await teacher.goto(server.teacher.to("teacher"))
        await teacher.locator("[data-press*=print]").click()
        alone, printing = await slow_tap(), asyncio.create_task(print_for_ever())
        yield Ratio(
            "A tap while PDFs are made, 95th percentile", await slow_tap(), alone, "ms", 3.0
        )
        printing.cancel()
        await teacher.context.close()


def _medians(pairs: list[tuple[float, float]]) -> tuple[float, float]:
    return median(ours for ours, _ in pairs), median(theirs for _, theirs in pairs)
