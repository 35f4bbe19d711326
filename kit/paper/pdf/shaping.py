"""A line in any script as outlines: joined, ordered and placed as its readers expect.

Outlines, because ReportLab cannot embed the PostScript-flavoured fonts that hold most Chinese,
Japanese and Korean.
"""

import unicodedata
from collections.abc import Iterator
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb
from bidi import algorithm as bidi

from kit.paper.pdf import fonts
from kit.paper.pdf.letters import NoFontError, clusters
from kit.scene.shapes import Box, Curve, Matrix, Shape

_COMMON_SCRIPTS = (None, "Zyyy", "Zinh")


class Shaped(NamedTuple):
    """In ems, from the left end of the baseline, with y pointing down. The glyphs have no ink."""

    glyphs: tuple[Shape, ...]
    width: float


class Shaper:
    """Turns text into outlines. Each printing makes its own, and so finds a new font."""

    def __init__(self) -> None:
        self._outlines: dict[tuple[hb.Font, int], Curve | None] = {}
        self._with_letter: dict[str, list[hb.Font]] = {}

    @cached_property
    def _fonts(self) -> list[hb.Font]:
        # Files are mapped, not read, so hundreds open in a moment.
        return [font for path in fonts.installed() if (font := _open(path))]

    def line(self, text: str, whole: str) -> Shaped:
        """`text` is one line of `whole`, from which it takes its direction."""
        glyphs: list[Shape] = []
        x = 0.0
        for run, backward in _runs(text, self.is_leftward(whole)):
            for part in self._parts(run, backward):
                glyphs += [g._replace(matrix=Matrix(e=x) @ g.matrix) for g in part.glyphs]
                x += part.width
        return Shaped(tuple(glyphs), x)

    def is_leftward(self, text: str) -> bool:
        return bool(bidi.get_base_level(text))

    def _parts(self, run: str, backward: bool) -> list[Shaped]:
        """One font for the run if there is one; else for each word, or at worst each letter."""
        for font in self._candidates(run):
            if shaped := self._shape(font, run, backward):
                return [shaped]
        pieces = ["".join(group) for _, group in groupby(clusters(run), key=_is_letter)]
        if len(pieces) == 1 and not backward:  # letters that run leftward may have to join
            pieces = clusters(run)
        if len(pieces) == 1:
            raise NoFontError(run)
        ordered = reversed(pieces) if backward else pieces
        return [part for piece in ordered for part in self._parts(piece, backward)]

    def _candidates(self, run: str) -> list[hb.Font]:
        letter = next(filter(_is_letter, run), run[0])
        if letter not in self._with_letter:
            code = ord(letter)
            self._with_letter[letter] = [f for f in self._fonts if f.get_nominal_glyph(code)]
        return self._with_letter[letter]

    def _shape(self, font: hb.Font, run: str, backward: bool) -> Shaped | None:
        buffer = hb.Buffer()
        buffer.add_codepoints([ord(letter) for letter in run])
        buffer.direction = "rtl" if backward else "ltr"
        buffer.guess_segment_properties()
        hb.shape(font, buffer)
        if not all(glyph.codepoint for glyph in buffer.glyph_infos):
            return None
        em, x = 1 / font.face.upem, 0
        glyphs, inked = [], set()
        for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            if outline := self._outline(font, glyph.codepoint):
                matrix = Matrix(em, 0, 0, -em, (x + place.x_offset) * em, -place.y_offset * em)
                glyphs.append(Shape(outline, matrix=matrix))
                inked.add(glyph.cluster)
            x += place.x_advance
        # A font of coloured bitmaps has the glyph, but no outline for it.
        blank = {glyph.cluster for glyph in buffer.glyph_infos} - inked
        if any(unicodedata.category(run[index])[0] in "LNPS" for index in blank):
            return None
        return Shaped(tuple(glyphs), x * em)

    def _outline(self, font: hb.Font, glyph: int) -> Curve | None:
        if (font, glyph) not in self._outlines:
            pen = _Pen()
            font.draw_glyph_with_pen(glyph, pen)
            curve = Curve(pen.data, Box.holding(pen.points)) if pen.points else None
            self._outlines[font, glyph] = curve
        return self._outlines[font, glyph]


def _open(path: Path) -> hb.Font | None:
    """The first face of a file. A damaged file gives a face with no letters."""
    try:
        return hb.Font(hb.Face(hb.Blob.from_file_path(path)))
    except hb.HarfBuzzError:
        return None


def _is_letter(cluster: str) -> bool:
    return unicodedata.category(cluster[0])[0] == "L"


def _runs(text: str, leftward: bool) -> list[tuple[str, bool]]:
    """Stretches of one script and one direction, from left to right (Unicode's rule L2)."""
    pieces = clusters(text)
    marked = zip(pieces, _levels(pieces, leftward), _scripts(pieces), strict=True)
    runs = [
        ("".join(piece for piece, _, _ in group), level)
        for (level, _), group in groupby(marked, key=lambda item: item[1:])
    ]
    for depth in range(max((level for _, level in runs), default=0), 0, -1):
        stretches = [(deep, list(g)) for deep, g in groupby(runs, key=lambda r: r[1] >= depth)]
        runs = [run for deep, stretch in stretches for run in (stretch[::-1] if deep else stretch)]
    return [(run, level % 2 == 1) for run, level in runs]


def _levels(pieces: list[str], leftward: bool) -> list[int]:
    # The library drops joiners and knows no newer letters than Python does, so those stand as "!".
    firsts = (p[0] if unicodedata.bidirectional(p[0]) not in ("", "BN") else "!" for p in pieces)
    state = bidi.get_empty_storage() | {"base_level": int(leftward), "base_dir": "LR"[leftward]}
    bidi.get_embedding_levels("".join(firsts), state)
    bidi.explicit_embed_and_overrides(state)
    bidi.resolve_weak_types(state)
    bidi.resolve_neutral_types(state, False)
    bidi.resolve_implicit_levels(state, False)
    return [letter["level"] for letter in state["chars"]]


def _scripts(pieces: list[str]) -> Iterator[str]:
    """Spaces and punctuation go with the script before them, and kana with Chinese characters."""
    script = ""
    for piece in pieces:
        buffer = hb.Buffer()
        buffer.add_codepoints([ord(piece[0])])
        buffer.guess_segment_properties()
        if buffer.script not in _COMMON_SCRIPTS:
            script = "Hani" if buffer.script in ("Hira", "Kana") else buffer.script
        yield script


class _Pen:
    """Collects path data. HarfBuzz calls these methods by fontTools' names."""

    def __init__(self) -> None:
        self.data = ""
        self.points: list[tuple[float, float]] = []

    def _add(self, command: str, *points: tuple[float, float]) -> None:
        self.data += command + " ".join(f"{x:.1f} {y:.1f}" for x, y in points)
        self.points += points

    def moveTo(self, point: tuple[float, float]) -> None:
        self._add("M", point)

    def lineTo(self, point: tuple[float, float]) -> None:
        self._add("L", point)

    def qCurveTo(self, *points: tuple[float, float]) -> None:
        self._add("Q", *points)

    def curveTo(self, *points: tuple[float, float]) -> None:
        self._add("C", *points)

    def closePath(self) -> None:
        self._add("Z")
