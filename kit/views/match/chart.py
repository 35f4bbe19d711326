"""A match's chart, as SVG: a bar for each share of the games, with its margin of error."""

import textwrap
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from kit.scene import palette
from kit.scene.palette import INK

WIDTH, MARGIN, BAR_HEIGHT = 640, 20, 26
_SPAN = WIDTH - 2 * MARGIN
# Not the cars' blue and red, since the players swap colours from game to game.
_FILLS = (palette.YELLOW, palette.GRASS, palette.STEEL)


class Bar(NamedTuple):
    name: str
    figures: str
    share: float
    low: float
    high: float


def chart(heading: str, bars: Sequence[Bar], notes: tuple[str, str], description: str) -> str:
    """`notes` are the small print under the bars, and the verdict."""
    parts, y = [_text(heading, MARGIN, 32, 17, bold=True)], 64
    for bar, fill in zip(bars, _FILLS, strict=False):
        name = bar.name if len(bar.name) <= 36 else f"{bar.name[:35]}…"
        parts += [_text(name, MARGIN, y, 15, bold=True), _text(bar.figures, WIDTH - MARGIN, y, 15)]
        parts.append(_bar(bar, y + 8, fill))
        y += BAR_HEIGHT + 34
    for note, size, letters in zip(notes, (13, 16), (84, 64), strict=True):
        for line in textwrap.wrap(note, letters):
            parts.append(_text(line, MARGIN, y, size, bold=size > 13))
            y += size + 6
        y += 10
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{y - 12}" '
        f'viewBox="0 0 {WIDTH} {y - 12}" role="img" font-family="system-ui, sans-serif">\n'
        f"<title>{escape(description)}</title>\n"
        f'<rect width="100%" height="100%" rx="10" fill="{palette.PAPER}"/>\n'
        + "\n".join(parts)
        + "</svg>"
    )


def _bar(bar: Bar, top: int, fill: str) -> str:
    low, high, half = (f"{MARGIN + _SPAN * share:.0f}" for share in (bar.low, bar.high, 0.5))
    box = f'x="{MARGIN}" y="{top}" height="{BAR_HEIGHT}"'
    middle = top + BAR_HEIGHT // 2
    whisker = f"M{low} {middle - 7}v14M{low} {middle}H{high}M{high} {middle - 7}v14"
    return (
        f'<rect {box} width="{_SPAN}" fill="{palette.WHITE}" stroke="{palette.FAINT}"/>'
        f'<rect {box} width="{_SPAN * bar.share:.0f}" fill="{fill}" stroke="{INK}"/>'
        f'<path d="M{half} {top}v{BAR_HEIGHT}" stroke="{palette.GREY}" stroke-dasharray="3"/>'
        f'<path d="{whisker}" stroke="{INK}" stroke-width="2.5"/>'
    )


def _text(words: str, x: int, y: int, size: int, *, bold: bool = False) -> str:
    style = ' font-weight="600"' * bold + ' text-anchor="end"' * (x > WIDTH / 2)
    return f'<text x="{x}" y="{y}" font-size="{size}" fill="{INK}"{style}>{escape(words)}</text>'
