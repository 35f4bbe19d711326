"""The page's frame: its tabs, its language, and the warning on a public host."""

import os
from typing import Any, Protocol

import ipywidgets as widgets

from kit.classroom.records import Records
from kit.views.teacher.browser import Keyboard, LanguageChoice
from kit.views.teacher.child_part import ChildPart
from kit.views.teacher.class_part import ClassPart
from kit.views.teacher.desk import Desk, box
from kit.views.teacher.markup import heading, paragraph, pressable, words
from kit.views.teacher.print_part import PrintPart
from kit.views.teacher.records_part import RecordsPart
from kit.views.teacher.roster_part import RosterPart
from kit.views.teacher.turns_part import TurnsPart
from kit.words import closest_language, current_language, known_language, say, use_language

TABS = ("class", "roster", "turns", "print", "records")
PUBLIC_HOST_VARIABLES = (
    "KIT123_PUBLIC",
    "BINDER_LAUNCH_HOST",
    "BINDER_REPO_URL",
    "BINDER_REQUEST",
    "BINDER_SERVICE_HOST",
)


class Part(Protocol):
    box: Any

    def open(self, *values: Any) -> None:
        """Reads the records afresh, since boards write to them while the page is open."""


class TeacherPage(widgets.VBox):
    """Everything that a teacher does outside a game, with no code.

    With no `language` it follows the browser: the choice that is stored there, or its settings.
    """

    def __init__(self, records: Records | None = None, language: str | None = None) -> None:
        self._follows_browser = language is None
        language = current_language() if language is None else known_language(language)
        self.desk = desk = Desk(records or Records(), language, self._lead)
        self.parts: dict[str, Part] = {
            "class": ClassPart(desk),
            "child": ChildPart(desk),
            "roster": RosterPart(desk),
            "turns": TurnsPart(desk),
            "print": PrintPart(desk),
            "records": RecordsPart(desk),
        }
        self.keyboard = Keyboard()
        self.choice = desk.worded(
            LanguageChoice(), language=current_language, label=lambda: say("board.language")
        )
        self.choice.on_msg(self._hear_language)
        self._showing: tuple[Any, ...] = ("class",)
        self._tabs = desk.sheet(self._go)
        header = box("kit-header", self._tabs, self.choice)
        self._body = box("kit-body")
        warning = [self._warning()] if any(map(os.environ.get, PUBLIC_HOST_VARIABLES)) else []
        super().__init__(
            [desk.saver, self.keyboard, header, *warning, self._body, desk.notice],
            _dom_classes=["kit-teacher"],
        )
        desk.guarded(self._start)()

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        return {**super()._repr_mimebundle_(**kwargs), "text/plain": repr(self)}

    def __repr__(self) -> str:
        """Fixed, because a notebook is saved with it and must hold no child's name."""
        with use_language(self.desk.language):
            return say("teacher.plain")

    def _start(self) -> None:
        self._go("class")
        if not self.desk.records.children():
            self._go("roster")

    def _hear_language(self, _: object, message: dict[str, Any], __: object) -> None:
        if "chosen" in message:
            self._follows_browser = False
            language = closest_language([message["chosen"]])
        else:
            language = closest_language(message.get("preferred")) if self._follows_browser else None
        if language and language != self.desk.language:
            self.desk.speak(language)
            self.desk.guarded(self._go)(*self._showing)

    def _lead(self, name: str, *child_and_game: Any) -> None:
        """Go to a part, and take the focus along, since the button that had it is gone."""
        self._go(name, *child_and_game)
        if self._showing[0] == "child":
            self.keyboard.land_on("game", child_and_game[1])
        elif name == "class":
            self.keyboard.land_on(*child_and_game or [name])

    def _go(self, name: str, *values: Any) -> None:
        self._showing = (name, *values)
        current = "class" if name == "child" else name
        tabs = "".join(
            pressable(words(f"teacher.tab.{tab}"), tab, on=tab == current) for tab in TABS
        )
        title = words("teacher.title")
        self._tabs.html = f'<h1>{title}</h1><nav aria-label="{title}">{tabs}</nav>'
        self._body.children = [self.parts[name].box]
        self.parts[name].open(*values)

    def _warning(self) -> Any:
        def note() -> str:
            text = heading("teacher.public.title") + paragraph("teacher.public")
            return f'<div role="note">{text}</div>'

        return box(
            "kit-card kit-warning",
            self.desk.text(note),
            self.desk.button("teacher.public.download", self.desk.download_backup),
        )
