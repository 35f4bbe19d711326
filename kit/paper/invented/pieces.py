"""The cards, dice and other pieces of an invented game."""

import math
from collections import Counter

from kit.paper.pdf.sheets import ROOM_FOR_PIECES, Sheets, cut_line, fitted, rule
from kit.paper.race.dice import NET, add_net
from kit.paper.race.pieces import BLUE_TILE, CARDS_TO_A_SHEET
from kit.paper.sizes import CAR, CARD, CARD_SCALE, FLAG, SQUARE
from kit.rules.race.fields import Face, Rules
from kit.rules.race.position import BLUE, COLOURS
from kit.scene.art import chance, pieces
from kit.scene.palette import INK, WHITE
from kit.scene.shapes import Box, Circle, Matrix, Shape
from kit.words import say


def add_cards(sheets: Sheets, deck: tuple[Face, ...]) -> None:
    seen: Counter[Face] = Counter()
    places = Box.around(*ROOM_FOR_PIECES.centre, 3 * CARD.width + 4.5, 3 * CARD.height + 4.2)
    for index, face in enumerate(deck):
        if index % CARDS_TO_A_SHEET == 0:
            sheets.page_of_pieces(say("paper.title.cards"), say("paper.cards.note"))
        place = places.grid(3, 3)[index % CARDS_TO_A_SHEET]
        sheets.draw(chance.card(face, seen[face] % chance.LAYOUTS).at(*place.centre, CARD_SCALE))
        seen[face] += 1


def add_pieces(sheets: Sheets, rules: Rules) -> None:
    """In rows of tiles that share their edges, to save cutting."""
    kinds = (
        (CAR, [pieces.empty_car(colour) for colour in COLOURS for _ in range(rules.cars)]),
        (FLAG, [pieces.flag()] * (len(COLOURS) * rules.cars * (rules.laps - 1))),
        (SQUARE, [*map(pieces.square, COLOURS), pieces.trophy()]),
    )
    top = math.inf
    for size, things in kinds:
        in_a_row = int((ROOM_FOR_PIECES.width - 5) // size.width)
        for first in range(0, len(things), in_a_row):
            if top + size.height > ROOM_FOR_PIECES.bottom:
                sheets.page_of_pieces(say("paper.title.cars-and-prizes"), say("paper.cars.note"))
                top = ROOM_FOR_PIECES.y + 1
            for column, thing in enumerate(things[first : first + in_a_row]):
                tile = Box(2.5 + column * size.width, top, size.width, size.height)
                ground = BLUE_TILE if thing == pieces.empty_car(BLUE) else None
                sheets.draw(cut_line(tile)._replace(fill=ground), fitted(thing, tile.grown(-1.2)))
            top += size.height
        top += 5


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
