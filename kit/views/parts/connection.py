"""The widget that says so when a page's kernel has stopped answering."""

from collections.abc import Callable
from typing import Any

import anywidget
import traitlets

from kit.views.parts.sources import source
from kit.words import say


class Connection(anywidget.AnyWidget):
    """While its pings go unanswered, it shows a warning and disables the widgets beside it."""

    _esm = source("parts/connection.js")
    _css = source("parts/connection.css")
    warning = traitlets.Unicode().tag(sync=True)  # sent ahead, since it is needed with no kernel

    def __init__(self, on_ping: Callable[[], None] = lambda: None) -> None:
        super().__init__()
        self._on_ping = on_ping
        self.on_msg(self._answer)

    @staticmethod
    def words() -> str:
        """The `warning`, in the current language."""
        return say("connection.lost")

    def _answer(self, *_: Any) -> None:
        self.send({})
        self._on_ping()
