"""A tally sheet for each game. Its columns are what the teacher's page asks about play on paper."""

from collections.abc import Sequence

from kit.paper.classroom.names import NameWriter, add_portrait
from kit.paper.pdf.lettering import BOLD
from kit.paper.pdf.sheets import CENTRE, RIGHT, UPRIGHT, Sheets
from kit.progress.evidence import Child
from kit.progress.readiness import SLIPS, slip_name
from kit.rules.base import GameId
from kit.scene.palette import GREY, INK
from kit.scene.shapes import Art, Box, Matrix, Shape, art, line
from kit.words import say

ROWS = 30
_HEADINGS = Box(0, 18, UPRIGHT.width, 30)
_BODY = Box(0, _HEADINGS.bottom, UPRIGHT.width, UPRIGHT.height - _HEADINGS.bottom)
_LINES = _BODY.rows(*[1] * ROWS)
_NAME_WIDTH, _TALLY_WIDTH = 56, 26


def add_observation_sheets(sheets: Sheets, children: Sequence[Child], names: NameWriter) -> None:
    for game in SLIPS:
        for first in range(0, len(children) or 1, ROWS):
            _add_table(sheets, game)
            for child, row in zip(children[first : first + ROWS], _LINES, strict=False):
                picture, name = (
                    row._replace(width=_NAME_WIDTH - 1).grown(-0.4).columns(7, 48, gap=1)
                )
                add_portrait(sheets, child.picture, picture)
                names.write(sheets, child, child.name, name, 3.3)


def _add_table(sheets: Sheets, game: GameId) -> None:
    sheets.page()
    sheets.write(say(f"game.{game}.title"), Box(0, 0, 130, 8), 5.4, font=BOLD)
    sheets.write(f"{say('paper.date')} {'_' * 22}", Box(134, 0, 56, 8), 3.4, RIGHT)
    sheets.write(say("paper.observation.note"), Box(0, 8.5, UPRIGHT.width, 8), 2.9)
    slips = SLIPS[game]
    each = (UPRIGHT.width - _NAME_WIDTH - _TALLY_WIDTH) / len(slips)
    name, right, *others = _HEADINGS.columns(_NAME_WIDTH, _TALLY_WIDTH, *[each] * len(slips))
    sheets.repeat(_grid([right, *others]), Matrix())
    sheets.write(say("paper.observation.name"), name.grown(-2), 3.3, font=BOLD)
    sheets.write(say("paper.observation.right"), right.grown(-2), 3.1, CENTRE, BOLD)
    for slip, box in zip(slips, others, strict=True):
        words = slip_name(slip)
        words = words[0].upper() + words[1:]
        if box.width < 18:
            sheets.write_upward(words, box.grown(-1), 2.8)
        else:
            sheets.write(words, box.grown(-1.2), 2.8, CENTRE)


def _grid(columns: list[Box]) -> Art:
    across = (
        Shape(line(row.at(0, 0), row.at(1, 0)), stroke=GREY, width=0.15 if n % 5 else 0.4)
        for n, row in enumerate(_LINES)
    )
    down = (
        Shape(line(box.at(0, 0), (box.x, _BODY.bottom)), stroke=GREY, width=0.4 if n < 2 else 0.15)
        for n, box in enumerate(columns)
    )
    frame = Box.holding(_HEADINGS.corners + _BODY.corners)
    return art(*across, *down, Shape(frame, stroke=INK, width=0.4))
