"""Sets a run of Markdown text, with its emphasis and links, as a ReportLab paragraph."""

import re
from collections.abc import Iterable
from html import escape

from markdown_it.token import Token
from reportlab import platypus
from reportlab.lib.styles import ParagraphStyle

from kit.paper.plans import fonts

_TAGS = {"strong": "b", "em": "i", "s": "strike"}
# A link to another file leads nowhere on paper.
_LIVE_LINKS = ("http:", "https:", "mailto:")
# Control characters and marks with no shape, for which a font would print a black square.
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u00ad\u200b-\u200f\u2060\ufe0f\ufeff]")


class Paragraph(platypus.Paragraph):
    """Breaks its lines once for a width: that is slow, and every table round it asks again."""

    _wrapped_to: float | None = None

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        # ReportLab keeps the lines in `blPara`, and drops them when it cannot split them.
        if width != self._wrapped_to or not hasattr(self, "blPara"):
            self._wrapped_to, self._size = width, super().wrap(width, height)
        return self._size


def paragraph(tokens: Iterable[Token], style: ParagraphStyle, bullet: str = "") -> Paragraph:
    """Raises `PaperError` if a letter cannot be printed."""
    markup, closers = [], []
    for token in tokens:
        if token.nesting == 1:
            opener, closer = _tags(token)
            markup.append(opener)
            closers.append(closer)
        elif token.nesting == -1:
            markup.append(closers.pop())
        elif token.type in ("hardbreak", "softbreak"):
            markup.append("<br/>")  # or lines such as "a) ..." and "b) ..." would run together
        elif token.type == "code_inline":
            font = fonts.font_for(token.content, fonts.CODE)
            markup.append(f'<font name="{font}">{escape(token.content)}</font>')
        elif token.type != "image":
            markup.append(escape(token.content))
    return _set("".join(markup), style, bullet)


def verbatim(line: str, style: ParagraphStyle) -> Paragraph:
    """A line of code, which keeps its indent and wraps if it is too long."""
    return _set(escape(line.expandtabs(4)).replace("  ", "\u00a0" * 2) or "\u00a0", style)


def plain(tokens: Iterable[Token]) -> str:
    words = (each.content for each in tokens if each.type in ("text", "code_inline"))
    return _UNSEEN.sub("", "".join(words))


def _tags(token: Token) -> tuple[str, str]:
    if tag := _TAGS.get(token.tag):
        return f"<{tag}>", f"</{tag}>"
    address = str(token.attrs["href"])
    if address.lower().startswith(_LIVE_LINKS):
        return f'<a href="{escape(address)}"><u>', "</u></a>"
    return "", ""


def _set(markup: str, style: ParagraphStyle, bullet: str = "") -> Paragraph:
    markup = _UNSEEN.sub("", markup)
    if (font := fonts.font_for(markup, style.fontName)) != style.fontName:
        style = ParagraphStyle(style.name, style, fontName=font)
    return Paragraph(markup, style, bullet or None)
