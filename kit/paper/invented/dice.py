"""An invented die: a net to fold if it has six sides, and otherwise a spinner."""

from kit.paper.pdf.sheets import ROOM_FOR_PIECES, Sheets, fitted, rule
from kit.paper.race.dice import NET, add_net
from kit.rules.race.fields import Face
from kit.scene.art import chance
from kit.scene.palette import INK, WHITE
from kit.scene.shapes import Box, Circle, Matrix, Shape
from kit.words import say

RADIUS = 56


def add_dice(sheets: Sheets, dice: tuple[tuple[Face, ...], ...]) -> None:
    sheets.page_of_pieces(say("workshop.paper.dice"), say("workshop.paper.dice_note"))
    for index, (faces, room) in enumerate(zip(dice, ROOM_FOR_PIECES.rows(1, 1), strict=False)):
        (add_net if len(faces) == len(NET) else _add_spinner)(sheets, index, faces, room)


def _add_spinner(sheets: Sheets, index: int, faces: tuple[Face, ...], room: Box) -> None:
    sheets.draw(Shape(Circle(*room.centre, RADIUS), WHITE, INK, 1))
    side = min(28, 190 / len(faces))
    for n, face in enumerate(faces):
        edge, middle = (
            Matrix.placing(*room.centre, 1, 360 * part / len(faces)) for part in (n, n + 0.5)
        )
        if len(faces) > 1:
            sheets.draw(rule(room.centre, edge.move(0, -RADIUS))._replace(width=0.7))
        place = Box.around(*middle.move(0, 3 + 0.7 * side - RADIUS), side, side)
        sheets.draw(fitted(chance.die(index, face), place))
    sheets.draw(Shape(Circle(*room.centre, 1.5), INK))
