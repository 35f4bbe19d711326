"""The picture that stands in for a widget where there is no kernel."""

import re
from html import escape

from kit.scene import palette
from kit.words import say

_NOTE_WIDTH, _NOTE_HEIGHT = 330, 48


def size_of(svg: str) -> tuple[int, int]:
    width, height = re.findall(r'width="(\d+)" height="(\d+)"', svg)[0]
    return int(width), int(height)


def only_a_picture(svg: str) -> str:
    """Return `svg` under a note, so that nobody takes it for a board that is stuck."""
    width, height = size_of(svg)
    width, height = max(width, _NOTE_WIDTH), height + _NOTE_HEIGHT
    note, entry = escape(say("still.note")), escape(say("still.menu"))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}">\n'
        f'<rect width="{width}" height="{_NOTE_HEIGHT}" fill="{palette.PALE_PLAYER["yellow"]}"/>\n'
        f'<text font-size="14" font-family="system-ui, sans-serif" fill="{palette.INK}">'
        f'<tspan x="10" y="20">{note} </tspan>'
        f'<tspan x="10" y="38" font-weight="600">{entry}</tspan></text>\n'
        f'<g transform="translate(0 {_NOTE_HEIGHT})">{svg}</g></svg>'
    )
