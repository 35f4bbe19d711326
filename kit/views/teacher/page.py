"""The teacher's page: its tabs, its language, and the warning on a public host."""

from typing import Any, Protocol

import ipywidgets as widgets

from kit.classroom.home import is_public_host
from kit.classroom.records import Records
from kit.views.parts.connection import Connection
from kit.views.parts.markup import button, words
from kit.views.teacher.boxes import box
from kit.views.teacher.context import Context
from kit.views.teacher.keyboard import Keyboard
from kit.views.teacher.language import LanguageChoice
from kit.views.teacher.markup import heading, paragraph
from kit.views.teacher.sections.child import ChildSection
from kit.views.teacher.sections.overview import OverviewSection
from kit.views.teacher.sections.printing import PrintSection
from kit.views.teacher.sections.records import RecordsSection
from kit.views.teacher.sections.roster import RosterSection
from kit.views.teacher.sections.turns import TurnsSection
from kit.words import closest_language, current_language, known_language, say, use_language

TABS = ("class", "roster", "turns", "print", "records")


class Section(Protocol):
    """What the page shows under its tabs."""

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
            "turns": TurnsSection(context),
            "print": PrintSection(context),
            "records": RecordsSection(context),
        }
        connection = context.translated(Connection(), warning=Connection.words)
        self.keyboard = Keyboard()
        self.choice = context.translated(
            LanguageChoice(), language=current_language, label=lambda: say("board.language")
        )
        self.choice.on_msg(self._on_language)
        self._showing: tuple[Any, ...] = ("class",)
        self._tabs = context.view(self._go)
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
        else:
            self.keyboard.focus_button(*child_and_game or [name])

    def _go(self, name: str, *values: Any) -> None:
        self._showing = (name, *values)
        current = "class" if name == "child" else name
        tabs = "".join(button(words(f"teacher.tab.{tab}"), tab, on=tab == current) for tab in TABS)
        title = words("teacher.title")
        self._tabs.html = f'<h1>{title}</h1><nav aria-label="{title}">{tabs}</nav>'
        self._body.children = [self.sections[name].box]
        self.sections[name].open(*values)

    def _warning(self) -> Any:
        def note() -> str:
            text = heading("teacher.public.title") + paragraph("teacher.public")
            return f'<div role="note">{text}</div>'

        return box(
            "kit-card kit-warning",
            self.context.text(note),
            self.context.button("teacher.public.download", self.context.download_backup),
        )
