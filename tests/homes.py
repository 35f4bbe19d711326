"""A device at home, for tests: its storage outlives its pages, and its children play right."""

import copy

from benchmarks.habits import chances_to_slip
from kit.board.board import Board
from kit.classroom.device import Device
from kit.classroom.file_store import FileStore
from kit.flow import events
from kit.flow.stores import Stores
from kit.table.menu import WHO
from kit.table.picker import NEW_CHILD
from kit.table.quiz.table import QuizTable
from kit.table.table import Table
from kit.table.targets import NEXT, Target
from tests.pages import Page, TurnedClock


class Browser:
    def __init__(self):
        self.storage = None

    def open(self, *, takes_names=True, room=(1024, 720), **hello):
        """Open a new tab."""
        return HomePage(self, takes_names, room, {"children": copy.deepcopy(self.storage)} | hello)

    def store(self, changes):
        """As `storeChildren` does in kit/web/storage.js."""
        stored = self.storage if isinstance(self.storage, dict) else {}
        for part in ("children", "games"):
            rows = stored.get(part, {}) | changes.pop(part, {})
            stored[part] = {id: row for id, row in rows.items() if row}
        self.storage = stored | changes | {"format": 2}


class HomePage(Page):
    def __init__(self, device, takes_names, room, hello):
        self.device, self.home = device, Device(takes_names=takes_names)
        super().__init__(room=room, hello=hello)

    def _open(self, table, given):
        return Board(
            self._receive,
            stores=Stores(FileStore(), self.home),
            links={"workshop": "/workshop"},
            clock=TurnedClock,
        )

    def _receive(self, message):
        super()._receive(message)
        if message["type"] == "children":
            self.device.store(copy.deepcopy(message["changes"]))

    def control(self, name, value=None, child=None):
        """Use a control of the parent's page."""
        self.panel()
        self.send("child", name=name, value=value, id=child or self.home.driver)
        self.wait(0.1)

    def reloaded(self):
        self.wait(0.1)
        self.close()
        return self.device.open(kept=self.kept)

    def hear_other_tabs(self):
        self.send("children", stored=copy.deepcopy(self.device.storage))
        self.wait(0.1)

    def add_child(self, picture, age):
        self.tap(WHO, *[NEW_CHILD] * bool(self.home.records))
        self.tap(Target("picture", picture), Target("age", age))
        return self.home.driver

    def tries(self, child):
        return [made for seen in self.home.record(child).evidence for made in seen.tries]

    def texts(self):
        self.panel()
        return [block["text"] for block in self.shown["panel"] if "text" in block]


def has_moved(moves):
    return lambda table: table.sitting.moves >= moves


def is_over(table):
    return table.is_over


def play_on(page, until=is_over, slip=None):
    """Play both sides rightly, or with `slip` at each first chance. It taps by name, for speed."""
    table, slipped_at = page.table, None
    while not until(table):
        here = len(table.sitting.entries)
        taps = chances_to_slip(table.activity).get(slip) if slip and here != slipped_at else None
        slipped_at = here if taps else slipped_at
        for target in taps or [table.activity.right_tap()]:
            page.flow.handle(events.Tap(target))
    page.send("cancel")  # which draws the result
    page.wait(2.4)


def go_on(page, slip=None):
    """Tap whatever is lit, and do any tasks, until the map or a new game shows."""
    while True:
        screen = page.table
        if isinstance(screen, QuizTable) and not screen.is_over:
            play_on(page, slip=slip)
        elif isinstance(screen, Table) and is_over(screen):
            page.tap(*screen.cues()[:1] or [NEXT])
        elif screen.targets()[:1] and screen.targets()[0].kind == "picture":
            page.tap(screen.targets()[0])
        elif Target("age", 5) in screen.targets():
            page.flow.handle(events.Ask("map"))
            page.send("cancel")
        else:
            return screen
