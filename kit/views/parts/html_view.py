"""A widget that shows HTML, and reports presses on the buttons in it."""

from collections.abc import Callable

import anywidget
import traitlets

from kit.views.parts.sources import source


class HtmlView(anywidget.AnyWidget):
    """Shows HTML, whose buttons report their `data-press`, and forms their action and text.

    A `select` reports its `data-press` and its value.
    Names are always shown in one of these: the stock HTML widget would typeset `$x$` as maths.
    """

    _esm = source("parts/html_view.js")
    html = traitlets.Unicode().tag(sync=True)
    live = traitlets.Bool().tag(sync=True)  # whether a screen reader reads out each change

    def __init__(self, html: str = "", on_press: Callable[..., None] | None = None) -> None:
        super().__init__(html=html)
        if on_press:
            self.on_msg(lambda _, message, __: on_press(*message["press"]))
