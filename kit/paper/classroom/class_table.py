"""A ruled table with a row for each child, to fill in by hand."""

from collections.abc import Sequence

from kit.paper.classroom.names import NameWriter, add_portrait
from kit.paper.pdf.lettering import BOLD
from kit.paper.pdf.sheets import RIGHT, UPRIGHT, Sheets
from kit.progress.evidence import Child
from kit.scene.palette import GREY, INK
from kit.scene.shapes import Box, Matrix, Shape, art, line
from kit.words import say

ROWS = 30


def by_page(children: Sequence[Child]) -> list[Sequence[Child]]:
    """Return the children of each page. With none there is one page, to write names on."""
    return [children[first : first + ROWS] for first in range(0, len(children) or 1, ROWS)]


def add_class_table(
    sheets: Sheets,
    title: str,
    headings: Sequence[Box],
    children: Sequence[Child],
    names: NameWriter,
) -> None:
    """Start a page, and rule it from `headings` down. The first of them is over the names."""
    sheets.page()
    sheets.write(title, Box(0, 0, 130, 8), 5.4, font=BOLD)
    sheets.write(f"{say('paper.date')} {'_' * 22}", Box(134, 0, 56, 8), 3.4, RIGHT)
    first, *columns = headings
    body = Box(0, first.bottom, UPRIGHT.width, UPRIGHT.height - first.bottom)
    rows = body.rows(*[1] * ROWS)
    across = (
        Shape(line(row.at(0, 0), row.at(1, 0)), stroke=GREY, width=0.15 if n % 5 else 0.4)
        for n, row in enumerate(rows)
    )
    down = (Shape(line(b.at(0, 0), (b.x, body.bottom)), stroke=GREY, width=0.3) for b in columns)
    frame = Shape(Box.holding(first.corners + body.corners), stroke=INK, width=0.4)
    sheets.repeat(art(*across, *down, frame), Matrix())
    sheets.write(say("paper.observation.name"), first.grown(-2), 3.3, font=BOLD)
    for child, row in zip(children, rows, strict=False):
        room = row._replace(width=first.width - 1).grown(-0.4)
        picture, name = room.columns(7, first.width - 8, gap=1)
        add_portrait(sheets, child.picture, picture)
        names.write(sheets, child, child.name, name, 3.3)
