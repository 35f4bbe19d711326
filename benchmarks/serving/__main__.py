"""`python -m benchmarks.serving [ROW ...]`. It ends with status 1 if a target is missed."""

import argparse
import asyncio
import compileall
import platform
from collections.abc import AsyncIterator, Callable
from pathlib import Path
from time import monotonic

import psutil
from playwright.async_api import Browser

import kit
from benchmarks import serving
from benchmarks.serving.crowd import crowd, crowd_with_computers
from benchmarks.serving.memory import memory, wear
from benchmarks.serving.one_board import opening, tapping, tapping_in_a_notebook
from benchmarks.serving.page import chromium
from benchmarks.serving.report import HEADING, RULE, Figure, Sizes
from benchmarks.serving.teacher import tapping_while_printing, teachers_page

ROWS: dict[str, Callable[[Browser, Sizes], AsyncIterator[Figure]]] = {
    "open": opening,
    "memory": memory,
    "tap": tapping,
    "notebook": tapping_in_a_notebook,
    "teacher": teachers_page,
    "printing": tapping_while_printing,
    "crowd": crowd,
    "computers": crowd_with_computers,
    "wear": wear,
}
SIZES = {
    "visits": "timed visits to each server",
    "taps": "taps for each median",
    "boards": "boards in the crowd",
    "seconds": "for which the crowd taps",
    "games": "games that wear a board",
}


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


async def run(rows: list[str], sizes: Sizes) -> bool:
    began, all_met = monotonic(), True
    async with chromium() as browser:
        print(
            f"{platform.system()} on {psutil.cpu_count()} cores, load {psutil.getloadavg()[0]:.1f},"
            f" Python {platform.python_version()}, Chromium {browser.version}\n{sizes}\n"
        )
        print(HEADING, RULE, sep="\n", flush=True)
        for row in rows:
            async for figure in ROWS[row](browser, sizes):
                print(figure, flush=True)
                all_met &= figure.met
    print(f"\nThis took {monotonic() - began:.0f} s.")
    return all_met


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.serving",
        epilog=serving.__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"{', '.join(ROWS)} (default: all)")
    for name, meaning in SIZES.items():
        usual = getattr(Sizes, name)
        parser.add_argument(f"--{name}", type=positive, default=usual, help=f"{meaning} ({usual})")
    parser.add_argument("--game", type=int, choices=range(1, 10), default=Sizes.game)
    options = vars(parser.parse_args())
    rows = options.pop("rows") or list(ROWS)
    if unknown := set(rows) - set(ROWS):
        parser.error(f"the rows are {', '.join(ROWS)}, not {', '.join(sorted(unknown))}")
    compileall.compile_dir(Path(kit.__file__).parent, quiet=1)  # as an installer does
    raise SystemExit(not asyncio.run(run(rows, Sizes(**options))))


if __name__ == "__main__":
    main()
