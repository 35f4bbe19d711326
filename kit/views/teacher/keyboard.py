"""The widget that handles the keyboard on the teacher's page."""

import json

import anywidget

from kit.views.parts.sources import source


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
