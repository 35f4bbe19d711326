"""The teacher's page: its tabs, its class, and the section that is showing."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

from kit.board.board import Message
from kit.classroom import roster
from kit.classroom.records import Records, RecordsError
from kit.classroom.records.file import MAX_BACKUP_BYTES
from kit.pages.host import Host
from kit.pages.page import Page
from kit.pages.teacher.afterwards import GraphSection, GroupsSection
from kit.pages.teacher.check import CheckSection
from kit.pages.teacher.child import ChildSection
from kit.pages.teacher.edit import EditSection
from kit.pages.teacher.grid import GridSection
from kit.pages.teacher.guide import GuideSection
from kit.pages.teacher.moving import JoinSection, MoveSection
from kit.pages.teacher.note import NoteSection
from kit.pages.teacher.overview import OverviewSection
from kit.pages.teacher.pins import PinsSection
from kit.pages.teacher.printing import PrintSection
from kit.pages.teacher.records import RecordsSection
from kit.pages.teacher.roster import RosterSection
from kit.pages.teacher.section import Context, Section
from kit.pages.teacher.show import ShowSection
from kit.pages.teacher.study import StudySection
from kit.pages.teacher.today import TodaySection
from kit.pages.teacher.unit import age_in
from kit.pages.teacher.week import WeekSection
from kit.pages.templates import TEMPLATES, render
from kit.paper import PaperError
from kit.paper.addresses import LinkError
from kit.progress import names
from kit.progress.skills import GAMES, STOPS

TABS = ("week", "class", "today", "live", "roster", "print", "records", "guide")
SECTIONS: dict[str, type[Section]] = {
    "week": WeekSection,
    "show": ShowSection,
    "class": OverviewSection,
    "child": ChildSection,
    "note": NoteSection,
    "grid": GridSection,
    "check": CheckSection,
    "groups": GroupsSection,
    "graph": GraphSection,
    "study": StudySection,
    "today": TodaySection,
    "pins": PinsSection,
    "live": Section,
    "roster": RosterSection,
    "print": PrintSection,
    "records": RecordsSection,
    "guide": GuideSection,
    "move": MoveSection,
    "join": JoinSection,
    "edit": EditSection,
}
TEMPLATES.globals |= {"GAMES": GAMES, "STOPS": STOPS, "names": names}


class TeacherPage(Page):
    """Everything that a teacher does outside a game, with no code."""

    name = "teacher"
    expected = (RecordsError, roster.RosterError, LinkError, PaperError)

    def __init__(
        self,
        send: Callable[[Message], None],
        host: Host,
        language: str | None = None,
        records: Records | None = None,
    ) -> None:
        super().__init__(send, host, language)
        self.context = Context(self, records or Records(), self._go)
        self.sections = {name: kind(self.context) for name, kind in SECTIONS.items()}
        self.context.propose = cast(EditSection, self.sections["edit"]).propose
        self._showing, self._version = "", object()  # of the records, as they are shown

    def open(self, browser: Message) -> None:
        if self._showing:
            return
        self._showing = "class"
        match browser.get("kept"):
            case [int(class_id), str(name), *values] if name in SECTIONS:
                self.context.show_class(class_id)
                self._settle_class()
                self._open_section(name, *values)
            case _ if age_in(self.context.now.settings):
                self._settle_class()
                self._open_section("week")
        if not self.context.now.today.children:
            self._open_section("roster")

    def receive(self, message: Message) -> None:
        if message.get("type") != "board":
            super().receive(message)
        elif self._showing and (board := self.sections[self._showing].board):
            board.receive(message["message"])

    def close(self) -> None:
        super().close()
        self._close_board()

    def has_news(self) -> bool:
        return self._version != self._read_version()

    def most_bytes(self, action: str) -> int:
        limits = {"list": roster.MAX_BYTES, "pasted": roster.MAX_BYTES, "merge": MAX_BACKUP_BYTES}
        return 0 if self.host.is_public else limits.get(action, 0)

    def press(self, *press: Any) -> None:
        context, section = self.context, self.sections[self._showing]
        if press[0] != "go":
            context.read_again()
        match press:
            case "go", str(name), *values if name in SECTIONS:
                self._go(name, *values)
            case "switch", class_id:
                context.choose_class(int(class_id))
                self._open_section(section.under or self._showing)
            case ("use",):
                context.records.classes.use(context.class_id)
            case ("backup",):
                context.download_backup()
            case "merge", bytes(), _:  # which an empty page offers too
                self.sections["records"].press(*press)
            case _:
                section.press(*press)

    def html(self) -> str:
        header: dict[str, Any] = {"classes": (), "at_boards": None}
        body = ""
        with suppress(RecordsError):  # the section says what is wrong
            self._settle_class()
            header = {"classes": self.context.now.classes, "at_boards": self.context.now.at_boards}
        with self.guard():
            body = self._body()
        self._version = self._read_version()
        if self._showing == "show" and body:
            return body
        tab = self.sections[self._showing].under or self._showing
        return render("teacher/page", page=self, tabs=TABS, tab=tab, body=body, **header)

    def _read_version(self) -> object:
        return self.context.now.version, repr(self.host.browser)

    def _body(self) -> str:
        name = self._showing
        values = self.sections[name].values()
        if self._showing != name:  # what it showed has gone
            return self._body()
        common = {"section": self.sections[name], "now": self.context.now, "host": self.host}
        return render(f"teacher/{name}", **common, **values)

    def _go(self, name: str, *values: Any) -> None:
        """Go to a section and move the focus, since the button that had it is gone."""
        self._open_section(name, *values)
        if name in ("edit", "show"):  # a safe answer or the deck takes the focus
            return
        if name == "class" and values:  # to the child that the teacher has come back from
            self.focus("go", "child", *values)
        elif name == "child" or (name == "week" and values not in ((), ("units",))):
            self.focus("go", name, *values)
        else:
            self.focus("go", self.sections[name].under or name)

    def _open_section(self, name: str, *values: Any) -> None:
        self._close_board()
        self.sections[name].open(*values)
        self._showing = name
        self.send({"type": "keep", "kept": [self.context.class_id, name, *values]})

    def _close_board(self) -> None:
        if (section := self.sections.get(self._showing)) and section.board:
            section.board.close()
            section.board = None

    def _settle_class(self) -> None:
        context = self.context
        if context.class_id not in (each.id for each in context.now.classes):
            context.show_class(context.now.at_boards.class_id)
