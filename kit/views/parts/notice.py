"""The message at the foot of a page."""

from html import escape

from kit.views.parts.html_view import HtmlView
from kit.views.parts.markup import button, words
from kit.views.parts.sources import source


class Notice(HtmlView):
    """Shows one message at a time, with a button that closes it."""

    _css = source("parts/notice.css")

    def __init__(self) -> None:
        super().__init__(on_press=self.clear)

    def inform(self, sentence: str) -> None:
        """Show that something was done."""
        self._show("status", escape(sentence))

    def alert(self, sentence: str, details: str = "") -> None:
        """Show that something went wrong, with any `details` folded away."""
        html = escape(sentence)
        if details:
            summary = f"<summary>{words('problem.details')}</summary>"
            html += f"<details>{summary}<pre>{escape(details)}</pre></details>"
        self._show("alert", html)

    def clear(self) -> None:
        self.html = ""

    def _show(self, role: str, html: str) -> None:
        close = button(words("button.close"))
        self.html = f'<div class="kit-notice"><div role="{role}">{html}</div>{close}</div>'
