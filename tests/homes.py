"""A device at home, for tests: its storage outlives its pages, and its children play right."""

import copy
from datetime import datetime, timedelta

from benchmarks.habits import chances_to_slip
from kit.board import recording
from kit.board.board import Board
from kit.board.home.children import Home
from kit.classroom.at_board import ClassAtBoard
from kit.table.quiz.table import QuizTable
from kit.table.table import Table
from kit.table.targets import NEXT
from tests.pages import Page, TurnedClock


class Device:
    def __init__(self, monkeypatch):
        self.storage = None
        self.day = 0
        device = self

        class Calendar(datetime):
            @classmethod
            def now(cls, tz=None):
                return datetime.now(tz) + timedelta(days=device.day)

        monkeypatch.setattr(recording, "datetime", Calendar)

    def open(self, *, takes_names=True, room=(1024, 720), **hello):
        """Open a new tab."""
        return HomePage(self, takes_names, room, {"children": copy.deepcopy(self.storage)} | hello)

    def store(self, changes):
        """As `storeChildren` does in kit/web/storage.js."""
        stored = self.storage if isinstance(self.storage, dict) else {"format": 1}
        for part in ("children", "games"):
            rows = stored.get(part, {}) | changes.pop(part, {})
            stored[part] = {id: row for id, row in rows.items() if row}
        self.storage = stored | changes


class HomePage(Page):
    def __init__(self, device, takes_names, room, hello):
        self.device, self.home = device, Home(takes_names=takes_names)
        super().__init__(room=room, hello=hello)

    def _open(self, table, given):
        return Board(
            self._receive,
            classroom=ClassAtBoard(),
            home=self.home,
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

    def texts(self):
        self.panel()
        return [block["text"] for block in self.shown["panel"] if "text" in block]


def is_over(table):
    return table.is_over if isinstance(table, QuizTable) else table.state.over


def play_on(page, until=is_over, slip=None):
    """Play both sides rightly, or with `slip` at each first chance. It taps by name, for speed."""
    table, slipped_at = page.table, None
    while not until(table):
        here = len(table.sitting.entries)
        taps = chances_to_slip(table.activity).get(slip) if slip and here != slipped_at else None
        slipped_at = here if taps else slipped_at
        for target in taps or [table.activity.right_tap()]:
            table.tap(target)
        page.board.navigator.journey.prepare(table)
    page.presenter.change()
    page.wait(2)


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
        else:
            return screen
