"""A widget that carries a page's messages over a comm."""

import sys

import anywidget
import traitlets

from kit import web
from kit.board.board import Message
from kit.classroom.folder import is_public_host
from kit.pages.host import Host, run_here
from kit.pages.page import Page
from kit.views.page_links import page_links
from kit.views.sources import source
from kit.web import clips
from kit.words import LANGUAGES, say, use_language


class PageWidget(anywidget.AnyWidget):
    # As text, because anywidget would watch a file from a thread.
    _esm = web.page_script() + source("page.js")
    _css = web.page_style("teacher", "workshop")
    #: Sent ahead, since it is needed when there is no kernel.
    warning = traitlets.Unicode().tag(sync=True)

    def __init__(self, kind: type[Page], language: str | None) -> None:
        page = kind(self._send_to_page, _host(), language)  # before any widget, since it may refuse
        super().__init__()
        self._page: Page = page
        self.on_msg(lambda _, message, buffers: self._receive(message))
        self._set_warning()

    def close(self) -> None:
        if page := self.__dict__.get("_page"):
            page.close()
        super().close()

    def _receive(self, message: Message) -> None:
        if message.get("type") != "clips":
            self._page.receive(message)
            self._set_warning()
        elif message.get("language") in LANGUAGES:
            self.layout.send({"type": "clips"}, [clips.pack(message["language"])])

    def _send_to_page(self, message: Message) -> None:
        self.layout.send(message)  # board/canvas.js says why not the widget itself

    def _set_warning(self) -> None:
        with use_language(self._page.language):
            self.warning = say("connection.lost")


def _host() -> Host:
    if sys.platform == "emscripten":  # which has no processes
        return Host(run_here)
    from kit.pages.process import run_in_a_process

    return Host(run_in_a_process, page_links("live", "play"), is_public_host())
