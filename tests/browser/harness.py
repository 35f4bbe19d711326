"""Real servers and a real Chromium, and a visitor who plays on them."""

import json
import math
import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.parse import urlencode

import nbformat

from kit.board.input.pointer import BOUNCE_DISTANCE, BOUNCE_SECONDS, SECOND_TAP_SECONDS
from kit.board.presenter import LAST_LOOK_SECONDS
from kit.families import scene_of, table_for
from kit.flow.children import Children
from kit.flow.screens import Due, picker_for
from kit.flow.stores import Stores
from kit.scene.scene import TALL, WIDE, Size
from kit.table.introduction import PAGES
from kit.table.menu import Menu
from kit.table.options import Options
from kit.table.table import Finished
from kit.table.targets import NEXT, NOTHING, Target
from kit.words import say
from tests.programs import wait_until
from tests.sittings import STOPS, computers_taps, tile

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True, "device_scale_factor": 2}
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "has_touch": True,
    "is_mobile": True,
    "device_scale_factor": 3,
}
#: Pages are still unless a test asks, because frames are slow to draw with no graphics card.
STILL, MOVING = {"reduced_motion": "reduce"}, {"reduced_motion": "no-preference"}
PATIENCE_MS = 60_000
EVERY_PAGE = {page for pages in PAGES.values() for page in pages}
#: Playwright's own assertions look ever less often, which would double the length of a game.
WAIT_FOR_CAPTION = """async (caption, [wanted, ms]) => {
    const shown = () => [wanted[0] && caption.textContent, caption.dataset.position];
    const end = performance.now() + ms;
    while (String(shown()) !== String(wanted) && performance.now() < end) {
        await new Promise((resolve) => setTimeout(resolve, 8));
    }
    return shown();
}"""


def find_chromium(*preferred):
    usual = ("chromium", "chromium-browser", "google-chrome")
    names = (os.environ.get("KIT123_CHROMIUM"), *preferred, *usual)
    return next(filter(None, (shutil.which(name) for name in names if name)), None)


def launch(playwright):
    flags = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]
    # No test runs Python for long enough to repay the optimising of its WebAssembly.
    flags.append("--js-flags=--no-wasm-dynamic-tiering --no-wasm-tier-up")
    # The whole browser spends a second on the toolbar of each new window, even with no screen.
    program = find_chromium("chromium-headless-shell")
    return playwright.chromium.launch(executable_path=program, args=flags)


@contextmanager
def serving(home, *arguments):
    """Run `kit123` with `arguments`, and yield the link that it prints."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    folders = (
        "JUPYTER_CONFIG_DIR",
        "JUPYTER_DATA_DIR",
        "JUPYTER_RUNTIME_DIR",
        "IPYTHONDIR",
        "KIT123_HOME",
    )
    command = [sys.executable, "-m", "kit", *arguments, "--no-browser", "--port", str(port)]
    log = home / "server.log"
    with log.open("w") as output:
        environment = os.environ | {name: str(home / name) for name in folders}
        server = subprocess.Popen(command, stdout=output, stderr=output, env=environment, cwd=home)
    try:
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not (link := re.search(r"http://127\S+token=\w+\s", log.read_text())):
            assert server.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield link[0].strip()
    finally:
        server.terminate()
        server.wait(30)


@contextmanager
def lab_with(home, *cells):
    """Run `kit123 lab`, and yield the link to a notebook of these `cells`, which have `kit`."""
    (home / "mine").mkdir()
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    code = [nbformat.v4.new_code_cell(f"import kit\n{cell}") for cell in cells]
    notebook = nbformat.v4.new_notebook(cells=code, metadata={"kernelspec": kernel})
    nbformat.write(notebook, home / "mine" / "own.ipynb")
    with serving(home, "lab", "mine") as link:
        yield re.sub(r"/tree/[^?]+", "/tree/own.ipynb", link)


class Visitor:
    """Plays on a page. A table of its own, with the same seed, says where to tap."""

    def __init__(self, page, *, touch=False):
        self.page = page
        self.touch = touch
        self.table = None
        self.errors = []
        self._last_tap = (None, (0, 0), 0)
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.errors.append(error))
        self.canvas = page.locator(".kit-board canvas").first
        self.caption = page.locator(".kit-caption").first

    def open(self, link, game=None, *, seed=1, position=None, **options):
        asked = {"game": game, "seed": seed, "position": position} | options
        query = urlencode({k: str(v).lower() for k, v in asked.items() if v is not None})
        self.page.goto(f"{link}&{query}")
        self.wait_for_paint()
        if game is not None:
            self.follow(game, seed=seed, position=position, **options)
        return self

    def follow(self, game, *, seed, position=None, **options):
        self.table = table_for(game, Options().changed(**options), seed=seed, position=position)
        self.skip_introduction()
        self.agree()

    def words(self):
        return self.caption.text_content()

    def skip_introduction(self):
        """Tap past the opening of a game that is new to its children, if the page shows one."""
        opening = tuple(say(f"introduction.{page}") for page in EVERY_PAGE)
        key, values = self.table.prompt()
        if self.table.position_as_given is None and not self.table.computer.has_the_turn:
            wait_until(lambda: self.words().startswith((*opening, say(key, **values))), self.words)
        if self.words().startswith(opening):
            self.press_with_no_bounce(self.where(NOTHING), NOTHING)

    def tell_age(self, age):
        """Tap Game 1 on a device's first map, and answer the question that follows."""
        self.press_with_no_bounce(self.where(tile(1), Menu(STOPS)))
        wait_until(lambda: self.words() == say("home.age"), self.words)
        time.sleep(SECOND_TAP_SECONDS)
        cakes = picker_for(Due("age"), Children(Stores(), print), 0)
        self.press_with_no_bounce(self.where(Target("age", age), cakes))

    def wait_for_paint(self):
        self.page.wait_for_function(
            """() => {
                const canvas = document.querySelector(".kit-board canvas");
                if (!(canvas?.width > 2)) return false;
                return canvas.getContext("2d").getImageData(2, 2, 1, 1).data[3]
            }"""
        )

    def agree(self):
        """Wait until the page says what the visitor's own table says."""
        key, values = self.table.prompt()
        words = say(key, **values) if self.table.activity.pause is None else None
        wanted = [words, str(self.table.state)]
        shown = self.caption.evaluate(WAIT_FOR_CAPTION, [wanted, PATIENCE_MS])
        assert shown == wanted, f"{shown} is not {wanted}, after {self.table.save()}"

    def wait_until_kept(self):
        """The tab keeps a tap a moment after it shows it."""
        self.page.wait_for_function(self._is_kept())

    def _is_kept(self):
        kept = 'JSON.parse(sessionStorage["kit123.game"] ?? "{}").game?.sitting'
        saved = json.dumps(self.table.save(), separators=(",", ":"))
        return f"JSON.stringify({kept}) === JSON.stringify({saved})"

    def where(self, target, screen=None):
        ending = (screen or self.table).activity
        if isinstance(ending, Finished) and ending.has_next is None:
            time.sleep(LAST_LOOK_SECONDS + 0.5)  # until the win shows, with its buttons
            ending.has_next = target == NEXT
        box = self.canvas.bounding_box()
        high = (TALL if box["height"] > box["width"] else WIDE).height
        size = Size(round(high * box["width"] / box["height"]), high)
        areas = scene_of(screen or self.table, size).areas
        x, y = (2, 2) if target == NOTHING else areas[target].centre
        return box["x"] + x * box["width"] / size.width, box["y"] + y * box["height"] / size.height

    def press_at(self, x, y):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(x, y)

    def press_with_no_bounce(self, point, target=None):
        """Wait, if the board might take this press and the last for one."""
        last_target, last_point, last_time = self._last_tap
        may_be_same = target == last_target or None in (target, last_target)
        if may_be_same or math.dist(point, last_point) < 2 * BOUNCE_DISTANCE:
            time.sleep(max(0, last_time + BOUNCE_SECONDS + 0.03 - time.monotonic()))
        self.press_at(*point)
        self._last_tap = target, point, time.monotonic()

    def tap(self, *targets):
        for target in targets:
            self.press_with_no_bounce(self.where(target), target)
            self.table.tap(target)
            computers_taps(self.table)
            self.agree()

    def play_into_a_count(self):
        """Play a race until a later move is half counted."""
        while self.table.sitting.moves < 2 or not getattr(self.table.activity, "steps", None):
            self.tap(self.table.activity.right_tap())
        self.wait_until_kept()

    def play_to_the_end(self):
        while not self.table.state.over:
            self.tap(self.table.activity.right_tap())

    def pixels(self):
        return self.canvas.evaluate("canvas => canvas.toDataURL()")

    def settled_pixels(self):
        """The picture, once it has stopped changing."""
        before = None
        while (now := self.pixels()) != before:
            before = now
            self.page.wait_for_timeout(500)
        return now
