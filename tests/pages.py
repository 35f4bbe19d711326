"""A page for tests: it talks to a real board by messages, with a clock that the test turns."""

import asyncio
import json
import math
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context

from kit.board.board import Board
from kit.board.clock import Clock
from kit.board.input.pointer import SECOND_TAP_SECONDS
from kit.board.presenter import LAST_LOOK_SECONDS
from kit.classroom.file_store import FileStore
from kit.families import scene_of, table_for
from kit.flow.stores import Stores
from kit.table.leaving import Leaving
from kit.table.options import Options
from kit.table.picker import Picker, child
from kit.table.table import Finished, Table
from kit.table.targets import NOTHING


class TurnedClock(Clock):
    def __init__(self, guard):
        super().__init__(guard)
        self.time = 0.0
        self.due = {}

    def now(self):
        return self.time

    def set(self, name, seconds, callback):
        self.due[name] = self.time + seconds, self._guard()(callback)

    def run(self, name, work, then):
        def think():
            with ThreadPoolExecutor(1) as thread:  # a server's loop may be running in this one
                thread.submit(copy_context().run, asyncio.run, work()).result()
            then()

        self.set(name, 0.05, think)

    def cancel(self, *names):
        for name in names or tuple(self.due):
            self.due.pop(name, None)


class Page:
    """`game` is a game, its name or a table. With none, the board opens as `kit.menu` does."""

    def __init__(self, game=None, *, room=(1024, 720), hello=(), seed=None, position=None, **given):
        self.shown = {}  # the bar and the panel
        self.stored = []  # what the device is to remember
        self.kept = None  # what the tab saves across a reload
        self.said = []
        self.sounds = []
        self._last_tap = None, (-1, -1)  # its screen, and where
        self.drawn = []  # each "draw" message
        if game is not None and not isinstance(game, Table):
            game = table_for(game, Options(**given), seed=seed, position=position)
        self.board = self._open(game, given)
        self.presenter, self.clock = self.board._presenter, self.board._clock
        width, height = room
        self.send("size", width=width, height=height, ratio=2, **dict(hello))

    def _open(self, table, given):
        return Board(self._receive, table, given, stores=Stores(FileStore()), clock=TurnedClock)

    def _receive(self, message):
        if message["type"] == "draw":
            self.drawn.append(message)
            return
        message = json.loads(json.dumps(message))
        if message["type"] == "show":
            self.shown |= message["changes"]
            self.said += message.get("speech", ())[:1]
            self.sounds += filter(None, [message.get("sound")])
        elif message["type"] == "save":
            self.kept = message["game"]
        elif message["type"] == "remember":
            self.stored.append(message["settings"])

    def close(self):
        self.board.close()

    @property
    def table(self):
        """The screen, which may also be the menu or the picker."""
        return self.presenter.screen

    @property
    def state(self):
        return self.board.table.state

    @property
    def flow(self):
        return self.board._flow

    @property
    def problem(self):
        return problem["sentence"] if (problem := self.shown["problem"]) else ""

    def stamps(self):
        """What is on the canvas, by key."""
        return {stamp.key: stamp for stamp in self.board._drawing._motion.frame(self.clock.time)}

    def send(self, kind, **content):
        self.board.receive({"type": kind, **content})

    def command(self, *names):
        for name in names:
            self.send("command", name=name)

    def click(self, name):
        """Press a button of the bar, as only a live one can be."""
        assert {button["name"]: button["live"] for button in self.shown["buttons"]}[name], name
        self.command(name)

    def panel(self):
        """Open the panel, and return its settings by name."""
        if not self.shown["panel"]:
            self.command("grown_ups")
        return {block["name"]: block for block in self.shown["panel"] if "name" in block}

    def choose(self, name, value):
        assert name in self.panel()
        self.send("option", name=name, value=value)

    def wait(self, seconds):
        until = self.clock.time + seconds
        while due := [(at, name) for name, (at, _) in self.clock.due.items() if at <= until]:
            self.clock.time, name = min(due)
            self._fire(self.clock.due.pop(name)[1])
        self.clock.time = until

    def _fire(self, callback):
        callback()

    def at(self, target, dx=0, dy=0):
        size = self.presenter.size
        is_asked = isinstance(self.table, Leaving)
        areas = (self.presenter.scene if is_asked else scene_of(self.table, size)).areas
        x, y = (2, 2) if target == NOTHING else areas[target].centre
        return [(x + dx) / size.width, (y + dy) / size.height]

    def tap(self, *targets, then=0.3):
        for target in targets:
            self._look_before(target)
            self.press_at(self.at(target), then)

    def press_at(self, point, then=0.3):
        self._last_tap = self.table, point
        self.send("tap", at=point, seconds=self.clock.time)
        self.wait(then)

    def _look_before(self, target):
        """Wait as a child does who means `target`: for the win, or to look at a new picker."""
        ending, (screen, point) = self.table.activity, self._last_tap
        if isinstance(ending, Finished) and ending.has_next is None and target != NOTHING:
            self.presenter.refresh()
            self.wait(LAST_LOOK_SECONDS)
        is_new = isinstance(self.table, Picker) and self.table is not screen
        if is_new and math.dist(point, self.at(target)) < 0.1:
            self.wait(SECOND_TAP_SECONDS)

    def pick(self, *names):
        """Tap these children on a picker."""
        for name in names:
            self.tap(child([tag.name for tag in self.table.activity.tags].index(name)))
        return self

    def drag(self, start, *through, lasted=1):
        origin, stops = self.at(start), [self.at(target) for target in through]
        for stop in stops:
            self.send("drag", start=origin, at=stop)
        self.send("drop", start=origin, at=stops[-1], seconds=self.clock.time, lasted=lasted)
        self.wait(0.3)

    def press(self, *keys):
        for key in keys:
            self.send("key", key=key)
