"""A net for each die, to cut, fold and glue."""

from kit.paper.pdf.sheets import CENTRE, ROOM_FOR_PIECES, Sheets, rule
from kit.paper.sizes import DIE_SIDE
from kit.rules.race.fields import DICE, Face
from kit.scene.art import chance
from kit.scene.palette import INK
from kit.scene.shapes import Box, Matrix, Point, Polygon, Shape
from kit.words import say

Place = tuple[int, int]  # a column and a row of the net
UP, RIGHT, DOWN, LEFT = SIDES = (0, -1), (1, 0), (0, 1), (-1, 0)
#: A cross. The faces are dealt in this order, in which no two in a row are opposite.
NET: tuple[Place, ...] = ((0, 1), (1, 1), (2, 1), (1, 0), (3, 1), (1, 2))
#: One for each of the seven edges that folding leaves open.
TABS = {((column, 1), side) for column in (0, 2, 3) for side in (UP, DOWN)} | {((3, 1), RIGHT)}
TAB_DEPTH = 9


def add_dice(sheets: Sheets) -> None:
    sheets.page_of_pieces(say("paper.title.dice"), say("paper.dice.note"))
    for index, room in enumerate(ROOM_FOR_PIECES.rows(*[1] * len(DICE))):
        add_net(sheets, index, DICE[index], room)


def add_net(sheets: Sheets, index: int, faces: tuple[Face, ...], room: Box) -> None:
    """Draw six faces as a cross with tabs. `index` chooses the die's colour."""
    cells = Box.around(*room.centre, 4 * DIE_SIDE, 3 * DIE_SIDE).grid(4, 3)
    for (column, row), face in zip(NET, faces, strict=True):
        cell = cells[4 * row + column]
        sheets.draw(chance.die(index, face).fitted(cell.grown(-2)))
        for side in SIDES:
            _edge(sheets, (column, row), side, cell.centre)


def _edge(sheets: Sheets, place: Place, side: Place, centre: Point) -> None:
    outward = Matrix(side[0], side[1], -side[1], side[0], *centre)
    half = DIE_SIDE / 2
    ends = outward.move(half, -half), outward.move(half, half)
    if (place, side) in TABS:
        far, narrow = half + TAB_DEPTH, half - TAB_DEPTH
        tab = (ends[0], outward.move(far, -narrow), outward.move(far, narrow), ends[1])
        sheets.draw(
            Shape(Polygon(tab, closed=False), "#F0F2F4", INK, 0.5), rule(*ends, dashed=True)
        )
        label = Box.around(*outward.move(half + TAB_DEPTH / 2, 0), TAB_DEPTH - 1, TAB_DEPTH - 1)
        sheets.write(say("paper.dice.glue"), label, 2.6, CENTRE)
    elif (place[0] + side[0], place[1] + side[1]) not in NET:
        sheets.draw(rule(*ends)._replace(width=0.5))
    elif side in (RIGHT, DOWN):  # the neighbour would draw it again, and fill in the dashes
        sheets.draw(rule(*ends, dashed=True))
