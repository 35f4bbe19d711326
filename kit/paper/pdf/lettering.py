"""Fits words into a box, by wrapping and shrinking and never by cutting."""

import math
import re
import unicodedata
from functools import cache, cached_property
from typing import TYPE_CHECKING, NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from kit.paper.pdf.letters import NoFontError, NoShaperError, clusters, is_a_sign, unbreakable
from kit.scene.shapes import Art, Shape

if TYPE_CHECKING:
    from kit.paper.pdf.shaping import Shaper

# Bitstream Vera comes with ReportLab, and is embedded, so a sheet looks the same everywhere.
REGULAR, BOLD = "kit-regular", "kit-bold"
_FILES = {REGULAR: "Vera.ttf", BOLD: "VeraBd.ttf"}
MOST_PARAGRAPHS = 9
ASCENT, DESCENT = 0.92, 0.28
# Invisible marks that steer the direction of text; a name needs none to be ordered.
_STEERING = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
# After a space or a hyphen, but not at the spaces that French puts inside its punctuation.
_BREAK = re.compile("(?<=[ -])(?<!« )(?=[^ ?!;:»%])")


class Line(NamedTuple):
    """One line of text, measured in ems. With no `glyphs`, the kit's font has every letter."""

    text: str
    width: float
    ascent: float = ASCENT
    descent: float = DESCENT
    glyphs: tuple[Shape, ...] = ()
    is_leftward: bool = False  # its paragraph is read from right to left


class Block(NamedTuple):
    lines: tuple[Line, ...]
    size: float
    font: str

    @property
    def height(self) -> float:
        return self.size * sum(line.ascent + line.descent for line in self.lines)


@cache
def _letters(font: str) -> frozenset[str]:
    face = TTFont(font, _FILES[font])
    pdfmetrics.registerFont(face)
    return frozenset(chr(code) for code, glyph in face.face.charToGlyph.items() if glyph)


def tidy(text: str) -> str:
    """`text` with single spaces, composed accents and no invisible marks."""
    text = _STEERING.sub("", unicodedata.normalize("NFC", text))
    return " ".join("".join(" " if unicodedata.category(c) == "Cc" else c for c in text).split())


class TextFitter:
    """Fits text into boxes, and remembers what it has measured."""

    def __init__(self) -> None:
        self._line = cache(self._measure)
        self.fit = cache(self._fit)  # a name is on eleven observation sheets

    @cached_property
    def _shaper(self) -> "Shaper":
        try:
            from kit.paper.pdf.shaping import Shaper
        except ImportError as error:  # as on Windows on ARM
            raise NoShaperError from error
        return Shaper()

    def _fit(self, text: str, width: float, height: float, size: float, font: str) -> Block:
        """`text` at `size`, or as near as fits. Raises `NoFontError` if a letter has no font."""
        text = self._printable(text) or tidy(text)  # a name of signs alone has no font
        # One choice for the whole text, so that its lines match.
        style = font, _letters(font).issuperset(text), text

        def block(lines: list[str]) -> Block:
            measured = Block(tuple(self._line(line.strip(), *style) for line in lines), 1, font)
            widest = max(0.01, *(line.width for line in measured.lines))
            return measured._replace(size=min(size, width / widest, height / measured.height))

        best = block([text])
        if best.size == size:
            return best
        # A word is broken only where that is what keeps it from becoming tiny.
        for pieces, gain in ((_BREAK.split(text), 1.15), (unbreakable(text), 1.8)):
            if best.size * gain > size and pieces == unbreakable(text):
                break
            widths = [self._line(piece, *style).width for piece in pieces]
            most = min(len(pieces), math.ceil(height / best.size))
            wrapped = (block(_wrap(pieces, widths, count)) for count in range(2, most + 1))
            option = max(wrapped, key=lambda block: block.size, default=best)
            if option.size >= min(size, best.size * gain):
                best = option
        return best

    def flow(self, text: str, width: float, height: float, size: float) -> Block:
        """`text` in full lines, at `size` or as near as fits. It may raise `NoFontError`."""
        paragraphs = [self._printable(each) for each in text.strip().splitlines()]
        # So that a great many short lines do not make the text tiny.
        paragraphs[MOST_PARAGRAPHS:] = [tidy(" ".join(paragraphs[MOST_PARAGRAPHS:]))]
        while True:
            rows = (self._lines(each, width / size) for each in paragraphs)
            lines = [line for row in rows for line in row]
            block = Block(tuple(lines[: len(lines) - (not paragraphs[-1])]), size, REGULAR)
            if block.height <= height:
                return block
            size *= 0.93

    def _lines(self, text: str, width: float) -> list[Line]:
        def line(part: str) -> Line:
            return self._line(part.strip(), REGULAR, _letters(REGULAR).issuperset(text), text)

        lines = [""]
        for word in _BREAK.split(text):
            for piece in [word] if line(word).width <= width else unbreakable(word):
                if lines[-1] and line(lines[-1] + piece).width > width:
                    lines.append("")
                lines[-1] += piece
        return list(map(line, lines))

    def _printable(self, text: str) -> str:
        """Return `text`, tidied, less any emoji or other sign that no font can draw."""
        return tidy("".join(c for c in clusters(tidy(text)) if not is_a_sign(c) or self._draws(c)))

    def _draws(self, cluster: str) -> bool:
        try:
            return bool(
                self._line(cluster, REGULAR, _letters(REGULAR).issuperset(cluster), cluster)
            )
        except NoFontError:
            return False

    def _measure(self, text: str, font: str, built_in: bool, whole: str) -> Line:
        if built_in:
            return Line(text, pdfmetrics.stringWidth(text, font, 1))
        (glyphs, width), is_leftward = (
            self._shaper.line(text, whole),
            self._shaper.is_leftward(whole),
        )
        if not glyphs:
            return Line(text, width)
        ink = Art(glyphs).bounds
        left = min(0, ink.x)
        glyphs = Art(glyphs).at(-left, 0).shapes
        ascent, descent = max(ASCENT, -ink.y), max(DESCENT, ink.bottom)
        return Line(text, max(width, ink.right) - left, ascent, descent, glyphs, is_leftward)


def _wrap(pieces: list[str], widths: list[float], count: int) -> list[str]:
    """At most `count` lines of nearly equal width."""
    lines, total, done = [""] * count, sum(widths) or 1, 0.0
    for piece, width in zip(pieces, widths, strict=True):
        lines[min(count - 1, int((done + width / 2) / total * count))] += piece
        done += width
    return [line for line in lines if line.strip()]
