"""Errors in callbacks, which a widget would otherwise swallow."""

import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from html import escape

import ipywidgets as widgets

from kit.board.errors import log
from kit.words import say


class Problems:
    """A banner that tells the adult what went wrong."""

    def __init__(self, set_visible: Callable[[bool], None]) -> None:
        self._set_visible = set_visible
        self.message = widgets.HTML()
        self.dismiss = widgets.Button(description=say("button.close"))
        self.dismiss.on_click(lambda _: set_visible(False))
        self.banner = widgets.HBox([self.message, self.dismiss], _dom_classes=["kit-problem"])

    def reword(self) -> None:
        self.dismiss.description = say("button.close")

    def parts(self) -> list[widgets.Widget]:
        return [self.banner, self.message, self.dismiss]

    def tell(self, sentence: str, details: str = "") -> None:
        html = f'<div role="alert">{escape(sentence)}</div>'
        if details:
            summary = f"<summary>{say('problem.details')}</summary>"
            html += f"<details>{summary}<pre>{escape(details)}</pre></details>"
        self.message.value = html
        self._set_visible(True)

    @contextmanager
    def guard(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            log.exception("The board could not answer.")
            self.tell(say("problem.callback", error=repr(error)), traceback.format_exc())
