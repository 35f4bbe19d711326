"""A board that is larger than a sheet, in parts that are cut and glued together."""

import math

from kit.paper.pdf.sheets import CENTRE, HEADING, SIDEWAYS, Sheets, rule
from kit.paper.sizes import PART
from kit.scene.palette import FAINT
from kit.scene.shapes import Art, Box, Shape, art
from kit.words import say

STRIP = 6  # beyond a join: the glue on one sheet, and the words "cut here" on the other


def parts(board: Box) -> dict[tuple[int, int], Box]:
    """Equal parts, by row and column."""
    columns, rows = math.ceil(board.width / PART.width), math.ceil(board.height / PART.height)
    return {divmod(n, columns): box for n, box in enumerate(board.grid(columns, rows))}


def add_board(sheets: Sheets, title: str, note: str, picture: Art, board: Box) -> None:
    """Draw a board on as many sheets as it needs, with where to cut and glue."""
    boxes = parts(board)
    numbers = {place: n for n, place in enumerate(boxes, 1)}
    for (row, column), part in boxes.items():
        heading = say("paper.board.sheet", title=title, sheet=numbers[row, column], of=len(boxes))
        sheets.headed_page(heading, note, SIDEWAYS)
        spare = SIDEWAYS.width - part.width
        top = HEADING + (STRIP if row else 0)
        here = part._replace(x=spare if column else min(spare - STRIP, spare / 2), y=top)
        sheets.draw(picture.at(here.x - part.x, here.y - part.y), within=here)
        if neighbour := numbers.get((row, column + 1)):
            _glue(sheets, Box(here.right, here.y, STRIP, here.height), neighbour)
        if neighbour := numbers.get((row + 1, column)):
            _glue(sheets, Box(here.x, here.bottom, here.width, STRIP), neighbour)
        if neighbour := numbers.get((row, column - 1)):
            sheets.draw(rule((here.x, here.y), (here.x, here.bottom), dashed=True))
            _label(
                sheets, "paper.join.cut", Box(here.x - STRIP, top, STRIP, here.height), neighbour
            )
        if neighbour := numbers.get((row - 1, column)):
            sheets.draw(rule((here.x, here.y), (here.right, here.y), dashed=True))
            _label(sheets, "paper.join.cut", Box(here.x, top - STRIP, here.width, STRIP), neighbour)


def _glue(sheets: Sheets, strip: Box, neighbour: int) -> None:
    sheets.draw(art(Shape(strip, "#F0F2F4", FAINT, 0.2)))
    _label(sheets, "paper.join.glue", strip, neighbour)


def _label(sheets: Sheets, key: str, strip: Box, neighbour: int) -> None:
    words = say(key, sheet=neighbour)
    if strip.height > strip.width:
        sheets.write_upward(words, strip, 3)
    else:
        sheets.write(words, strip, 3, CENTRE)
