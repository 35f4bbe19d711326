"""A visit to a built site, beside a bare Pyodide page: `python -m benchmarks.site DIR`.

The host compresses with gzip. The targets on loopback are 1.1 times the bare page's bytes, and 1.15
times its time, until the board is playable.
"""

import argparse
import os
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import psutil
from playwright.sync_api import sync_playwright

from kit.launch.site import downloads, library
from tests.browser.harness import LAPTOP, find_chromium
from tests.browser.static_host import body_of, hosting


class Setting(NamedTuple):
    bits_per_second: float | None = None
    delay: float = 0
    slowing: int = 1


SETTINGS = {"loopback": Setting(), "slow": Setting(20e6, 0.1, 4)}
SLICE_SECONDS = 0.01
BARE_PAGE = """<!doctype html><link rel="icon" href="data:,"><body><script type="module">
import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide({ stdout: (line) => document.body.append(line) });
pyodide.runPython("print('Hello')");
document.body.dataset.state = "playing";
</script>"""
#: The page's own clock, which starts when the link is opened.
TIMING = """
window.seen = {};
window.playable = new Promise((resolve) => new MutationObserver(() => {
    if (document.body.dataset.state === "playing") resolve((seen.playing ??= performance.now()));
}).observe(document, { subtree: true, attributeFilter: ["data-state"] }));
new PerformanceObserver((files) => {
    seen.menu ??= files.getEntries().find(({ name }) => name.endsWith("menu.svg"))?.responseEnd;
}).observe({ type: "resource", buffered: true });
"""
#: The site has stored its files and its snapshot. The bare page has nothing to store.
STORED = "!window.offline || 'prepared' in document.body.dataset"


@contextmanager
def slowed(profile: str, times: int) -> Iterator[None]:
    """Let the browser run for one slice of time in `times`. DevTools would slow no worker."""
    if times == 1:
        yield
        return
    ours = psutil.Process().children(recursive=True)
    group = os.getpgid(next(each.pid for each in ours if profile in " ".join(each.cmdline())))
    assert group != os.getpgid(0)
    done = threading.Event()

    def pulse() -> None:
        while not done.wait(SLICE_SECONDS):
            os.killpg(group, signal.SIGSTOP)
            time.sleep(SLICE_SECONDS * (times - 1))
            os.killpg(group, signal.SIGCONT)

    thread = threading.Thread(target=pulse)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def visit(page: Any, host: Any, profile: str, slowing: int, path: str) -> dict[str, float]:
    page.goto("about:blank")
    host.sent.clear()
    with slowed(profile, slowing):
        page.goto(host.link + path, wait_until="commit")
        seconds = page.evaluate("playable") / 1000
        sent = sum(size for _, size in host.sent)
    page.wait_for_function(STORED, timeout=0)
    return {
        "MB until usable": sent / 1e6,
        "MB in all": sum(size for _, size in host.sent) / 1e6,
        "s to the menu": page.evaluate("seen.menu ?? 0") / 1000,
        "s until usable": seconds,
    }


def load_a_class(page: Any) -> None:
    page.locator("textarea").fill("\n".join(f"Child{n}" for n in range(30)))
    for name in ("Check these names", "Add 30 children"):
        page.get_by_role("button", name=name).click()
    page.locator(".kit-class").wait_for()


def four_visits(playwright: Any, folder: Path, setting: Setting) -> list[dict[str, float]]:
    # With a profile on disk, since a private window's cache is too small for Python.
    with (
        hosting(folder, setting.bits_per_second, setting.delay) as host,
        TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(
            profile, executable_path=find_chromium(), args=["--disable-gpu"], **LAPTOP
        ) as context,
    ):
        context.add_init_script(TIMING)
        time.sleep(1)  # for the browser's own start
        to = partial(visit, context.pages[0], host, profile, setting.slowing)
        visits = [to("?game=3"), to("?game=3")]
        if not (folder / "teacher").exists():
            return visits + visits
        visits.append(to("teacher/"))
        load_a_class(context.pages[0])
        return [*visits, to("teacher/")]


def report(site: list[list[dict[str, float]]], bare: list[list[dict[str, float]]]) -> None:
    for number, name in enumerate(("first", "second", "teacher's first", "teacher's second")):
        for unit in site[0][number]:
            ours, theirs = (median(run[number][unit] for run in runs) for runs in (site, bare))
            beside = f", bare {theirs:.2f}: {ours / theirs:.2f}x" if theirs else ""
            print(f"  {name} visit, {unit}: {ours:.2f}{beside}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--only", choices=SETTINGS)
    options = parser.parse_args()
    with sync_playwright() as playwright, TemporaryDirectory() as temporary:
        site, bare = options.folder.resolve(), Path(temporary, "bare").resolve()
        library.unpack(downloads.pyodide(downloads.cache_folder()), bare)
        (bare / "index.html").write_text(BARE_PAGE, encoding="utf-8")
        for path in (*site.glob("board/*"), *bare.iterdir()):
            body_of(path)  # so that no visit waits for the host's gzip
        for name in [options.only] if options.only else SETTINGS:
            runs = [
                [four_visits(playwright, folder, SETTINGS[name]) for folder in (site, bare)]
                for _ in range(options.runs)
            ]
            print(f"{name}, median of {options.runs}, load average {psutil.getloadavg()[0]:.1f}")
            report([ours for ours, _ in runs], [theirs for _, theirs in runs])


if __name__ == "__main__":
    main()
