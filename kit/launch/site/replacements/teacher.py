"""The site's replacement for `kit.views.teacher`. A browser's kernel forgets its files."""

from html import escape

from kit.words import say, use_language

_STYLE = "padding: 1em; border-left: 8px solid #f5b800; background: #fffdf7; color: #22303c"


class Teacher:
    """Says that no records can be kept here, and links to the page that can."""

    def __init__(self, language: str | None = None) -> None:
        with use_language(language):
            self._words, self._link = say("site.no_records"), say("link.teacher")

    def __repr__(self) -> str:
        return self._words

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        link = f'<a href="../../teacher/">{escape(self._link)}</a>'
        note = f'<p role="note" style="{_STYLE}">{escape(self._words)} {link}</p>'
        return {"text/plain": self._words, "text/html": note}
