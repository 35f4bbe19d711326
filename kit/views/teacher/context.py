"""What the page's sections share: the class, the language, the notice and downloads."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any

import ipywidgets as widgets

from kit.board.errors import guard
from kit.classroom.records import Records, RecordsError
from kit.classroom.roster import RosterError
from kit.paper.addresses import LinkError
from kit.views.page_links import LIVE_PAGE
from kit.views.parts.files import Downloader, Upload, megabytes
from kit.views.parts.html_view import HtmlView
from kit.views.parts.notice import Notice
from kit.words import say, use_language

EXPECTED = (RecordsError, RosterError, LinkError)  # their messages are for the teacher


class Context:
    """Holds what the sections share, and makes widgets that use its language and its notice."""

    def __init__(self, records: Records, language: str, go: Callable[..., None]) -> None:
        self.records = records  # of the class that this page shows, whatever another tab chooses
        self.class_id = 0
        self.has_live = bool(os.getenv(LIVE_PAGE))  # a notebook's boards have no server to watch
        self.language = language
        self.go = go  # to a section of the page, by its name
        self.downloader = Downloader()
        self.notice = Notice()
        self.notice.live = True
        self.notice.add_class("kit-notices")
        self._translations: list[tuple[Any, str, Callable[[], str]]] = []

    def show_class(self, class_id: int) -> None:
        self.class_id, self.records = class_id, self.records.of(class_id)

    def choose_class(self, class_id: int) -> None:
        """Show a class. Boards follow, unless another class is at them or this one is put away."""
        self.show_class(class_id)
        at_boards, now = self.records.of(0).today(), time.time()
        seats = at_boards.queue.seats.values()
        is_busy = at_boards.has_lesson or any(seat.is_playing and seat.holds(now) for seat in seats)
        if not is_busy and any(each.id == class_id for each in self.records.classes.active()):
            self.records.classes.use(class_id)

    def translated(self, widget: Any, **traits: Callable[[], str]) -> Any:
        """Set each trait of `widget` to its words, now and whenever the language changes."""
        for trait, wording in traits.items():
            self._translations.append((widget, trait, wording))
            with use_language(self.language):
                setattr(widget, trait, wording())
        return widget

    def set_language(self, language: str) -> None:
        """Change the language, and the words of every `translated` widget."""
        self.language = language
        with use_language(language):
            for widget, trait, wording in self._translations:
                setattr(widget, trait, wording())

    def guarded(self, action: Callable[..., None]) -> Callable[..., None]:
        """`action` as a callback that runs in the page's language, and shows any error."""

        def run(*values: Any) -> None:
            self.notice.clear()
            with self.guard():
                action(*values)

        return run

    @contextmanager
    def guard(self) -> Iterator[None]:
        with use_language(self.language), guard(self.notice.alert, "teacher.problem", EXPECTED):
            yield

    def button(self, key: str, action: Callable[[], None], *kinds: str) -> Any:
        """A button that is labelled with the words for `key`."""
        button = self.translated(widgets.Button(_dom_classes=kinds), description=lambda: say(key))
        button.on_click(self.guarded(lambda _: action()))
        return button

    def view(self, on_press: Callable[..., None]) -> HtmlView:
        """An empty view, whose buttons call `on_press`."""
        return HtmlView(on_press=self.guarded(on_press))

    def text(self, html: Callable[[], str]) -> Any:
        """A view with no buttons, which follows the language."""
        return self.translated(HtmlView(), html=html)

    def upload(
        self, key: str, receive: Callable[[bytes, str], None], limit: int, **traits: Any
    ) -> Any:
        """An upload button, which says why if it refuses a file."""

        def refuse(reason: str) -> None:
            with use_language(self.language):
                self.notice.alert(say(f"teacher.upload.{reason}", megabytes=megabytes(limit)))

        upload = Upload(self.guarded(receive), refuse, limit=limit, **traits)
        return self.translated(upload, label=lambda: say(key))

    def download_backup(self) -> None:
        name = say("teacher.file.backup", date=date.today())
        self.downloader.save(f"{name}.sqlite", self.records.backup())
