"""A tally sheet for each game. Its columns are what the teacher's page asks about play on paper."""

from collections.abc import Sequence

from kit.paper.classroom.names import NameWriter, add_portrait
from kit.paper.pdf.lettering import BOLD
from kit.paper.pdf.sheets import CENTRE, RIGHT, UPRIGHT, Sheets
from kit.progress.evidence import Child
from kit.progress.names import case_name, slip_name
from kit.progress.skills import SLIPS, cases_in
from kit.rules.base import GameId
from kit.scene.palette import GREY, INK
from kit.scene.shapes import Art, Box, Matrix, Shape, art, line
from kit.words import say

ROWS = 30
_HEADINGS = Box(0, 27, UPRIGHT.width, 21)
_BODY = Box(0, _HEADINGS.bottom, UPRIGHT.width, UPRIGHT.height - _HEADINGS.bottom)
_LINES = _BODY.rows(*[1] * ROWS)
_NAME_WIDTH = 56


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
    key = (f"{chr(ord('a') + n)}: {slip_name(slip)}" for n, slip in enumerate(SLIPS[game]))
    sheets.paragraph(say("parent.and").join(key), Box(0, 17, UPRIGHT.width, 9), 2.9)
    cases = cases_in(game)
    each = (UPRIGHT.width - _NAME_WIDTH) / len(cases)
    name, *columns = _HEADINGS.columns(_NAME_WIDTH, *[each] * len(cases))
    sheets.repeat(_grid(columns), Matrix())
    sheets.write(say("paper.observation.name"), name.grown(-2), 3.3, font=BOLD)
    for words, box in zip(map(case_name, cases), columns, strict=True):
        sheets.write(words[0].upper() + words[1:], box.grown(-1), 2.8, CENTRE)


def _grid(columns: list[Box]) -> Art:
    across = (
        Shape(line(row.at(0, 0), row.at(1, 0)), stroke=GREY, width=0.15 if n % 5 else 0.4)
        for n, row in enumerate(_LINES)
    )
    down = (
        Shape(line(box.at(0, 0), (box.x, _BODY.bottom)), stroke=GREY, width=0.3) for box in columns
    )
    frame = Box.holding(_HEADINGS.corners + _BODY.corners)
    return art(*across, *down, Shape(frame, stroke=INK, width=0.4))
