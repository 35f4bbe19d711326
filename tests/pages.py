"""A stand-in for the page: it talks to a real board, with a clock that the test turns."""

import asyncio
import json

import kit
from kit.board import board as host
from kit.board.clock import Clock
from kit.families import scene_of
from kit.table.targets import NOTHING

#: What Jupyter wraps round each message, from the browser test that measures real frames.
ENVELOPE_BYTES = 650


class TurnedClock(Clock):
    def __init__(self, guard):
        super().__init__(guard)
        self.time = 0.0
        self.due = {}

    def now(self):
        return self.time

    def set(self, name, seconds, callback):
        self.due[name] = self.time + seconds, callback

    def run(self, name, work, then):
        self.set(name, 0.05, lambda: (asyncio.run(work()), then()))

    def cancel(self, *names):
        for name in names or tuple(self.due):
            self.due.pop(name, None)


class Page:
    def __init__(self, monkeypatch, game=None, *, room=(1024, 720), hello=(), **options):
        monkeypatch.setattr(host, "Clock", TurnedClock)
        self.board = kit.menu(**options) if game is None else kit.play(game, **options)
        self.host = self.board._host
        self.stage = self.host.stage
        self.clock = self.stage._clock
        self.frames = []  # the bytes sent for each message or timer
        self.stored = []  # what the device is to remember
        self.kept = None  # what the tab keeps across a reload
        self.said = []
        self.host.surface.observe(lambda change: self.said.append(change["new"][1]), "speech")
        monkeypatch.setattr(type(self.board.comm), "publish_msg", self._published)
        monkeypatch.setattr(self.host.surface, "send", self._sent)
        width, height = room
        self.send("room", width=width, height=height, ratio=2, **dict(hello))
        self.frames.clear()

    def _sent(self, message):
        self._published("comm_msg", message)
        if "keep" in message:
            self.kept = json.loads(json.dumps(message["keep"]))
        else:
            self.stored.append(message)

    def panel(self):
        self.host.controls.set_open(True)
        return self.host.controls.panel

    def _published(self, kind, data=None, metadata=None, buffers=None, **keys):
        size = len(json.dumps(data, default=str)) + sum(len(buffer) for buffer in buffers or ())
        self.frames = self.frames or [0]
        self.frames[-1] += ENVELOPE_BYTES + size

    @property
    def table(self):
        return self.stage.screen

    @property
    def problem(self):
        return self.host.problems.message.value

    def stamps(self):
        """What is on the canvas, by key."""
        return {key: stamp for key, (stamp, _) in self.host.painter._painted.items()}

    def send(self, kind, **content):
        self.frames.append(0)
        self.host.surface._handle_custom_msg({"type": kind, **content}, [])

    def wait(self, seconds):
        until = self.clock.time + seconds
        while due := [(at, name) for name, (at, _) in self.clock.due.items() if at <= until]:
            self.clock.time, name = min(due)
            self.frames.append(0)
            self.clock.due.pop(name)[1]()
        self.clock.time = until

    def at(self, target, dx=0, dy=0):
        size = self.stage.size
        areas = scene_of(self.table, size).areas
        x, y = (2, 2) if target == NOTHING else areas[target].centre
        return [(x + dx) / size.width, (y + dy) / size.height]

    def tap(self, *targets, then=0.3):
        for target in targets:
            self.send("tap", at=self.at(target), seconds=self.clock.time)
            self.wait(then)

    def drag(self, start, *through, lasted=1):
        origin, stops = self.at(start), [self.at(target) for target in through]
        for stop in stops:
            self.send("drag", start=origin, at=stop)
        self.send("drop", start=origin, at=stops[-1], seconds=self.clock.time, lasted=lasted)
        self.wait(0.3)

    def press(self, *keys):
        for key in keys:
            self.send("key", key=key)
