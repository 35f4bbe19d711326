"""The button that erases a child, or a class."""

from collections.abc import Callable
from html import escape

from kit.views.parts.markup import button, words
from kit.views.teacher.context import Context
from kit.words import say


class EraseButton:
    """Asks twice before it erases. "Keep" takes its place, so a double click does nothing."""

    def __init__(self, context: Context, erase: Callable[[], None]) -> None:
        self._erase = erase
        self._label = self._question = ""
        self.view = context.view(self._show)

    def reset(self, label: str, question: str) -> None:
        """Show the button with this label, and drop any question that is open."""
        self._label, self._question = label, question
        self._show(0)

    def _show(self, step: int) -> None:
        keep = button(words("teacher.erase.keep"), 0)
        if step == 1:
            yes = button(words("teacher.erase.yes"), 2, kind="kit-danger")
            self.view.html = _question_html(self._question, f"{keep}{yes}{escape(self._question)}")
        elif step == 2:
            yes = button(words("teacher.erase.really"), 3, kind="kit-danger")
            warning = f"<b>{words('teacher.erase.sure')}</b>"
            self.view.html = _question_html(say("teacher.erase.sure"), keep + warning + yes)
        else:
            self.view.html = button(escape(self._label), 1, kind="kit-danger")
            if step == 3:
                self._erase()


def _question_html(question: str, html: str) -> str:
    return f'<div class="kit-ask" role="group" aria-label="{escape(question)}">{html}</div>'
