"""The teacher's page: its tabs, its class, its language, and the warning on a public host."""

import json
from contextlib import suppress
from datetime import date
from typing import Any, Protocol

import anywidget
import ipywidgets as widgets
import traitlets

from kit import web
from kit.classroom.folder import is_public_host
from kit.classroom.records import Records, RecordsError
from kit.views.parts.connection import Connection
from kit.views.parts.markup import button, select, words
from kit.views.parts.sources import source
from kit.views.teacher.boxes import box
from kit.views.teacher.context import Context
from kit.views.teacher.markup import heading, paragraph
from kit.views.teacher.sections.afterwards import AfterwardsSection
from kit.views.teacher.sections.child import ChildSection
from kit.views.teacher.sections.live import LiveSection
from kit.views.teacher.sections.moving import MoveSection
from kit.views.teacher.sections.overview import OverviewSection
from kit.views.teacher.sections.pins import PinsSection
from kit.views.teacher.sections.printing import PrintSection
from kit.views.teacher.sections.records import RecordsSection
from kit.views.teacher.sections.roster import RosterSection
from kit.views.teacher.sections.today import TodaySection
from kit.words import (
    LANGUAGES,
    closest_language,
    current_language,
    known_language,
    say,
    use_language,
)


class LanguageChoice(anywidget.AnyWidget):
    """Lists the languages. It sends `preferred` when shown, and `chosen` on a choice."""

    _esm = web.read("storage.js") + web.read("languages.js") + source("teacher/language.js")
    language = traitlets.Unicode().tag(sync=True)
    label = traitlets.Unicode().tag(sync=True)
    languages = traitlets.Tuple(default_value=LANGUAGES).tag(sync=True)


class Keyboard(anywidget.AnyWidget):
    """Moves the focus, and keeps the page's keys from JupyterLab.

    A page has one, so it also carries the page's styles.
    """

    _esm = source("teacher/keyboard.js")
    _css = source(
        "teacher/page.css", "teacher/class.css", "teacher/preview.css", "teacher/planning.css"
    )

    def focus_button(self, *press: object) -> None:
        """Focus the first button that reports `press`."""
        self.send({"press": json.dumps(press)})


TABS = ("class", "today", "roster", "print", "records")
#: The tab under which each other section is shown.
_UNDER = {"child": "class", "afterwards": "class", "pins": "today", "move": "records"}


class Section(Protocol):
    """What the page shows under its tabs. With a method `update`, it follows the records."""

    box: Any

    def open(self, *values: Any) -> None:
        """Read the records afresh, since boards write to them while the page is open."""


class TeacherPage(widgets.VBox):
    """Everything that a teacher does outside a game, with no code.

    With no `language` it follows the browser: the choice that is stored there, or its settings.
    """

    def __init__(self, records: Records | None = None, language: str | None = None) -> None:
        self._follows_browser = language is None
        language = current_language() if language is None else known_language(language)
        self.context = context = Context(records or Records(), language, self._go_and_focus)
        self.sections: dict[str, Section] = {
            "class": OverviewSection(context),
            "child": ChildSection(context),
            "roster": RosterSection(context),
            "today": TodaySection(context),
            "pins": PinsSection(context),
            "live": LiveSection(),
            "afterwards": AfterwardsSection(context),
            "move": MoveSection(context),
            "print": PrintSection(context),
            "records": RecordsSection(context),
        }
        connection = context.translated(Connection(self._follow_records), warning=Connection.words)
        self.keyboard = Keyboard()
        self.choice = context.translated(
            LanguageChoice(), language=current_language, label=lambda: say("board.language")
        )
        self.choice.on_msg(self._on_language)
        self._showing: tuple[Any, ...] = ("class",)
        self._version: object = None  # of the records, as they are shown
        self._tabs = context.view(self._press)
        header = box("kit-header", self._tabs, self.choice)
        self._body = box("kit-body")
        warning = [self._warning()] if is_public_host() else []
        super().__init__(
            [
                connection,
                context.downloader,
                self.keyboard,
                header,
                *warning,
                self._body,
                context.notice,
            ],
            _dom_classes=["kit-teacher"],
        )
        context.guarded(self._start)()

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        return {**super()._repr_mimebundle_(**kwargs), "text/plain": repr(self)}

    def __repr__(self) -> str:
        """A fixed text, because a notebook is saved with it and must hold no child's name."""
        with use_language(self.context.language):
            return say("teacher.plain")

    def _start(self) -> None:
        self._go("class")
        if not self.context.records.children():
            self._go("roster")

    def _on_language(self, _: object, message: dict[str, Any], __: object) -> None:
        if "chosen" in message:
            self._follows_browser = False
            language = closest_language([message["chosen"]])
        else:
            language = closest_language(message.get("preferred")) if self._follows_browser else None
        if language and language != self.context.language:
            self.context.set_language(language)
            self.context.guarded(self._go)(*self._showing)

    def _go_and_focus(self, name: str, *child_and_game: Any) -> None:
        """Go to a section and move the focus, since the button that had it is gone."""
        self._go(name, *child_and_game)
        if self._showing[0] == "child":
            self.keyboard.focus_button("game", child_and_game[1])
        elif name in _UNDER:
            self.keyboard.focus_button(_UNDER[name])
        else:
            self.keyboard.focus_button(*child_and_game or [name])

    def _press(self, name: str, *class_id: Any) -> None:
        if name == "switch":
            self.context.choose_class(int(*class_id))
        elif name == "use":
            self.context.records.classes.use(self.context.class_id)
        stays = _UNDER.get(self._showing[0], self._showing[0])
        self._go(stays if name in ("switch", "use") else name)

    def _go(self, name: str, *values: Any) -> None:
        self._showing, self._version = (name, *values), self._read_version()
        self._show_header()
        self._body.children = [self.sections[name].box]
        self.sections[name].open(*values)

    def _follow_records(self) -> None:
        """Show what boards and other tabs have stored. The page asks every few seconds."""
        if (version := self._read_version()) != self._version:
            self._version = version
            with self.context.guard():
                self._show_header()
                if update := getattr(self.sections[self._showing[0]], "update", None):
                    update()

    def _read_version(self) -> object:
        return self.context.records.file.version(), date.today()  # a lesson ends at midnight

    def _show_header(self) -> None:
        current, classes, has_lesson = _UNDER.get(self._showing[0], self._showing[0]), "", False
        with suppress(RecordsError):  # the section says what is wrong
            classes = self._classes()
            has_lesson = self.context.records.of(0).today().has_lesson  # of the class at the boards
        names = list(TABS)
        if self.context.has_live and (has_lesson or current == "live"):
            names.insert(names.index("today") + 1, "live")
        tabs = "".join(button(words(f"teacher.tab.{tab}"), tab, on=tab == current) for tab in names)
        title = words("teacher.title")
        self._tabs.html = f'<h1>{title}</h1><nav aria-label="{title}">{tabs}</nav>{classes}'

    def _classes(self) -> str:
        """Settle which class is shown, and return the list to choose from, if there are several."""
        context, classes = self.context, self.context.records.classes
        everyone, in_use = {each.id: each for each in classes.all()}, classes.in_use()
        if context.class_id not in everyone:
            context.show_class(in_use)
        shown = context.class_id
        titles = {
            id: each.title for id, each in everyone.items() if id == shown or not each.is_archived
        }
        if len(titles) < 2 and shown == in_use:
            return ""
        html = select(titles, shown, "switch", label=say("classes.choose"))
        if everyone[shown].is_archived:
            note = words("classes.is_archived", name=titles[shown])
            return f'{html}<p class="kit-elsewhere">{note}</p>'
        if shown != in_use:
            use = button(words("classes.use", name=titles[shown]), "use")
            html += (
                f'<p class="kit-elsewhere">{words("classes.in_use", name=titles[in_use])}{use}</p>'
            )
        return html

    def _warning(self) -> Any:
        def note() -> str:
            text = heading("teacher.public.title") + paragraph("teacher.public")
            return f'<div role="note">{text}</div>'

        return box(
            "kit-card kit-warning",
            self.context.text(note),
            self.context.button("teacher.public.download", self.context.download_backup),
        )
