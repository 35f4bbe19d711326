"""A classroom's server with no network: its real boards, records and teacher's page."""

import asyncio
from contextlib import AbstractContextManager, ExitStack
from functools import cached_property, wraps
from itertools import count

import pytest

from kit.classroom import shared_records
from kit.classroom.records import Records
from kit.classroom.roster import Pupil
from kit.flow.stores import Stores
from kit.room import open_boards
from kit.room.open_board import OpenBoard
from kit.table.picker import Picker
from kit.table.table import Table
from tests.pages import Page, TurnedClock
from tests.teachers import Teacher

DAY = 24 * 60 * 60
NAMES = ["Ana", "Ben", "Cai", "Dee", "Eve", "Fay"]


class School(AbstractContextManager):
    def __init__(self, home):
        self.home, self.records, self.tabs = home, Records(home), count()
        self.add(*NAMES)
        self._stack = ExitStack()
        patch = self._stack.enter_context(pytest.MonkeyPatch.context())
        for name in ("FRESH_SECONDS", "FIRST_SECONDS", "LOOK_SECONDS", "RETRY_SECONDS"):
            patch.setattr(shared_records, name, 600)  # so that only `settle` reads the file
        for name in ("REST_FOR_WORK", "HELD_SECONDS"):
            patch.setattr(open_boards, name, 0)
        self._loop = self._stack.enter_context(asyncio.Runner()).get_loop()
        self.shared = shared_records.SharedRecords(Records(home))
        self.room = open_boards.OpenBoards(self.shared)
        self.settle()

    def __exit__(self, *_):
        self.shared.follow(None)
        self._stack.close()

    @cached_property
    def teacher(self):
        return Teacher(self.home)

    @property
    def ids(self):
        return {child.name: child.id for child in self.records.children()}

    def add(self, *names):
        self.records.add(Pupil(name, name) for name in names)

    def press(self, *labels):
        """Press buttons on the teacher's Today."""
        self.teacher.press("Today", *labels)
        self.settle()

    def run(self, act, *values):
        """Call `act` on the server's loop."""

        async def call():
            return act(*values)

        return act(*values) if self._loop.is_running() else self._loop.run_until_complete(call())

    def order(self, name, *values):
        """Use a control of the live view."""
        self.run(getattr(self.room, name), *values)
        self.settle()

    def settle(self):
        """Let the server write, read and tell its boards, until nothing more is written."""

        async def rounds():
            for _ in range(12):
                before = self.records.file.version(), self.shared.today()
                await self.shared.refresh()
                for _ in range(4 * len(self.room.boards) + 4):
                    await asyncio.sleep(0)
                await self.shared.refresh()
                if before == (self.records.file.version(), self.shared.today()):
                    return
            raise AssertionError("The server never comes to rest.")

        self._loop.run_until_complete(rounds())

    def tablet(self, number, kept=None, link=""):
        self.settle()
        made = Tablet(self, number, {"kept": kept, "link": link, "still": True})
        self.settle()
        return made


def on_the_server(method):
    @wraps(method)
    def call(self, *values, **named):
        return self.school.run(lambda: method(self, *values, **named))

    return call


class Tablet(Page):
    def __init__(self, school, number, hello):
        self.school, self.number, self.is_covered = school, number, False
        super().__init__(hello=hello)

    @on_the_server
    def _open(self, table, given):
        self.opened = OpenBoard(self._receive, Stores(self.school.shared), clock=TurnedClock)
        self.opened.tablet = self.number
        self.school.room.add(self.opened, next(self.school.tabs), f"tablet {self.number}")
        return self.opened.board

    def _receive(self, message):
        super()._receive(message)
        if message["type"] == "pause":
            self.is_covered = bool(message["cover"])

    send, wait = on_the_server(Page.send), on_the_server(Page.wait)

    @on_the_server
    def close(self):
        self.wait(0.1)
        super().close()
        self.school.room.remove(self.opened)

    def reloaded(self):
        def at_once():
            self.close()
            return Tablet(self.school, self.number, {"kept": self.kept, "still": True})

        again = self.school.run(at_once)
        self.school.settle()
        return again

    def pick(self, *names):
        super().pick(*names)
        self.school.settle()
        return self

    @property
    def called(self):
        picking = self.table.activity
        is_picker = isinstance(self.table, Picker)
        return [picking.tags[n].name for n in picking.places(picking.called)] if is_picker else []

    @property
    def playing(self):
        return [child.name for child in self.opened.playing()] * isinstance(self.table, Table)
