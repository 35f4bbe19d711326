"""What the parts of the page share: the records, the language, the notice, and saving a file."""

import traceback
from collections.abc import Callable
from datetime import date
from html import escape
from typing import Any

import ipywidgets as widgets

from kit.board.errors import log
from kit.classroom.records import Records, RecordsError
from kit.classroom.roster import RosterError
from kit.views.teacher.browser import Saver, Sheet, Upload
from kit.views.teacher.markup import pressable, words
from kit.words import say, use_language


class Desk:
    def __init__(self, records: Records, language: str, go: Callable[..., None]) -> None:
        self.records = records
        self.language = language
        self.go = go  # to a part of the page, by its name
        self.saver = Saver()
        self.notice = Sheet(on_press=self.hush)
        self.notice.live = True
        self.notice.add_class("kit-notices")
        self._wordings: list[tuple[Any, str, Callable[[], str]]] = []

    def worded(self, widget: Any, **traits: Callable[[], str]) -> Any:
        """Set each trait of `widget` to its words, now and whenever the language changes."""
        for trait, wording in traits.items():
            self._wordings.append((widget, trait, wording))
            with use_language(self.language):
                setattr(widget, trait, wording())
        return widget

    def speak(self, language: str) -> None:
        self.language = language
        with use_language(language):
            for widget, trait, wording in self._wordings:
                setattr(widget, trait, wording())

    def tell(self, sentence: str) -> None:
        self._show("status", escape(sentence))

    def refuse(self, sentence: str) -> None:
        self._show("alert", escape(sentence))

    def hush(self) -> None:
        self.notice.html = ""

    def guarded(self, action: Callable[..., None]) -> Callable[..., None]:
        """A widget would swallow the callback's error, and call it in no particular language."""

        def run(*values: Any) -> None:
            self.hush()
            with use_language(self.language):
                try:
                    action(*values)
                except (RecordsError, RosterError) as error:
                    self.refuse(str(error))
                except Exception as error:
                    self._own_up(error)

        return run

    def button(self, key: str, action: Callable[[], None], *kinds: str) -> Any:
        button = self.worded(widgets.Button(_dom_classes=kinds), description=lambda: say(key))
        button.on_click(self.guarded(lambda _: action()))
        return button

    def sheet(self, on_press: Callable[..., None]) -> Sheet:
        return Sheet(on_press=self.guarded(on_press))

    def text(self, html: Callable[[], str]) -> Any:
        return self.worded(Sheet(), html=html)

    def upload(self, key: str, receive: Callable[[bytes, str], None], **traits: Any) -> Any:
        def refuse(key: str, **values: Any) -> None:
            with use_language(self.language):
                self.refuse(say(key, **values))

        return self.worded(Upload(self.guarded(receive), refuse, **traits), label=lambda: say(key))

    def download_backup(self) -> None:
        name = say("teacher.file.backup", date=date.today())
        self.saver.save(f"{name}.sqlite", self.records.backup())

    def _own_up(self, error: Exception) -> None:
        log.exception("The teacher's page could not answer.")
        self._show(
            "alert",
            f"{words('teacher.problem', error=repr(error))}<details><summary>"
            f"{words('problem.details')}</summary>"
            f"<pre>{escape(traceback.format_exc())}</pre></details>",
        )

    def _show(self, role: str, html: str) -> None:
        close = pressable(words("button.close"))
        self.notice.html = f'<div class="kit-notice"><div role="{role}">{html}</div>{close}</div>'


class Eraser:
    """A button that asks twice. "Keep" takes its place, so a double click erases nothing."""

    def __init__(self, desk: Desk, erase: Callable[[], None]) -> None:
        self._erase = erase
        self._label = self._question = ""
        self.sheet = desk.sheet(self._show)

    def offer(self, label: str, question: str) -> None:
        self._label, self._question = label, question
        self._show(0)

    def _show(self, step: int) -> None:
        keep = pressable(words("teacher.erase.keep"), 0)
        if step == 1:
            yes = pressable(words("teacher.erase.yes"), 2, kind="kit-danger")
            self.sheet.html = _asking(self._question, f"{keep}{yes}{escape(self._question)}")
        elif step == 2:
            yes = pressable(words("teacher.erase.really"), 3, kind="kit-danger")
            warning = f"<b>{words('teacher.erase.sure')}</b>"
            self.sheet.html = _asking(say("teacher.erase.sure"), keep + warning + yes)
        else:
            self.sheet.html = pressable(escape(self._label), 1, kind="kit-danger")
            if step == 3:
                self._erase()


def _asking(question: str, html: str) -> str:
    return f'<div class="kit-ask" role="group" aria-label="{escape(question)}">{html}</div>'


def box(kind: str, *children: Any) -> Any:
    return widgets.Box(children, _dom_classes=kind.split())


def reveal(widget: Any, shown: object) -> None:
    widget.layout.display = None if shown else "none"
