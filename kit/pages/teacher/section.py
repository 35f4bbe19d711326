"""What the sections of the teacher's page share: the class that is shown, and the way between."""

import re
import time
from collections.abc import Callable
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

from kit.board.board import Board
from kit.classroom.overview import Row, read_overview
from kit.classroom.records import Records
from kit.classroom.records.classes import SchoolClass
from kit.classroom.records.edits import Edit, Outcome
from kit.classroom.today import Today
from kit.pages.page import Page
from kit.paper import PAPERS, Paper
from kit.words import say


class Reading:
    """One class as the records now have it. Each part is read once, when it is first wanted."""

    def __init__(self, records: Records, version: object) -> None:
        self._records, self.version = records, version

    @cached_property
    def classes(self) -> tuple[SchoolClass, ...]:
        return tuple(self._records.classes.all())

    @cached_property
    def today(self) -> Today:
        return self._records.today()

    @cached_property
    def at_boards(self) -> Today:
        """The class that is in use, which may be another."""
        return self._records.of(0).today()

    @cached_property
    def settings(self) -> dict[str, Any]:
        return self._records.settings()

    @property
    def paper(self) -> Paper:
        return next((size for size in PAPERS if size == self.settings.get("paper")), "a4")

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        return read_overview(self._records).rows


class Proposal(NamedTuple):
    edit: Edit
    back: tuple[Any, ...]  # the section that it came from
    #: Whether the teacher has already seen all that an outcome does.
    is_plain: Callable[[Outcome], bool] = lambda outcome: False
    then: Callable[[], None] = lambda: None
    instead: tuple[str, Edit] | None = None  # another class's title, and the edit for it


class Context:
    propose: Callable[[Proposal], None]
    search = ""
    has_ended = False  # a lesson or a day of the unit, on this page

    def __init__(self, page: Page, records: Records, go: Callable[..., None]) -> None:
        self.page, self.go = page, go
        self.records, self.class_id = records, 0  # whatever another tab chooses
        self._reading = Reading(records, None)

    @property
    def now(self) -> Reading:
        version = self.records.file.version(), self.class_id, date.today()
        if version != self._reading.version:
            self._reading = Reading(self.records, version)
        return self._reading

    def read_again(self) -> None:
        """Two writes in one instant may leave a file with the same date, so a press asks anew."""
        self._reading = Reading(self.records, None)

    def show_class(self, class_id: int) -> None:
        self.class_id, self.records, self.search = class_id, self.records.of(class_id), ""

    def file_name(self, key: str, **values: object) -> str:
        """Return the words for `key` with today's date, and with the class if it needs naming."""
        name, classes = say(key, date=date.today(), **values), self.now.classes
        own = (c.title for c in classes if c.id == self.class_id and (c.name or classes[1:]))
        return "-".join([name, *re.findall(r"[^\s<>:\"/\\|?*.]+", "".join(own))])

    def choose_class(self, class_id: int) -> None:
        """Show a class. Boards follow, unless another class is at them or this one is put away."""
        self.show_class(class_id)
        at_boards, now = self.records.of(0).today(), time.time()
        seats = at_boards.queue.seats.values()
        is_busy = at_boards.has_lesson or any(seat.is_playing and seat.holds(now) for seat in seats)
        if not is_busy and any(each.id == class_id for each in self.records.classes.active()):
            self.records.classes.use(class_id)

    def download_backup(self) -> None:
        name = say("teacher.file.backup", date=date.today())
        self.page.download(f"{name}.sqlite", self.records.backup())
        self.page.send({"type": "saved"})


class Section:
    """What the page shows under its tabs, by the template of its name."""

    #: The tab that it is under, if it has none of its own.
    under = ""
    #: Its live board, if it has opened one. The page carries its messages, and closes it.
    board: Board | None = None

    def __init__(self, context: Context) -> None:
        self.context, self.page, self.go = context, context.page, context.go

    @property
    def records(self) -> Records:
        return self.context.records

    def open(self, *values: Any) -> None:
        """Start afresh, with what the link to this section gave."""

    def press(self, *press: Any) -> None:
        """Act on one of this section's controls."""

    def values(self) -> dict[str, Any]:
        """Return what its template needs, beside `section` and `now`."""
        return {}
