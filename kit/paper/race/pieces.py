"""The cards, the tray, the cars, the squares and the prizes."""

from collections import Counter

from kit.paper.pdf.sheets import CENTRE, ROOM_FOR_PIECES, Sheets, cut_line, with_less_ink
from kit.paper.sizes import CAR, CARD, CARD_SCALE, FLAG, SQUARE
from kit.rules.race.fields import NINE_GAMES, Face
from kit.rules.race.position import BLUE, COLOURS
from kit.scene import palette
from kit.scene.art import chance, pieces
from kit.scene.shapes import Art, Box, Shape
from kit.words import say

CARS_EACH = max(rules.cars for rules in NINE_GAMES.values())
FLAGS = max(len(COLOURS) * rules.cars * (rules.laps - 1) for rules in NINE_GAMES.values())
CARDS_TO_A_SHEET = 9
# Blue and red come out as the same grey, so one side's cars stand on a tint.
BLUE_TILE = "#A3C0F0"


def deck() -> list[Art]:
    """The largest deck, of which the others are part. Cards of one face take turns at layouts."""
    seen: Counter[Face] = Counter()
    cards = []
    for face in max((rules.deck for rules in NINE_GAMES.values()), key=len):
        cards.append(chance.card(face, seen[face] % chance.LAYOUTS))
        seen[face] += 1
    return cards


def add_cards(sheets: Sheets) -> None:
    cards = deck()
    places = Box.around(*ROOM_FOR_PIECES.centre, 3 * CARD.width + 4.5, 3 * CARD.height + 4.2)
    for first in range(0, len(cards), CARDS_TO_A_SHEET):
        sheets.page_of_pieces(say("paper.title.cards"), say("paper.cards.note"))
        for card, place in zip(cards[first:], places.grid(3, 3), strict=False):
            sheets.draw(card.at(*place.centre, CARD_SCALE))


def tray_sides() -> list[Box]:
    """The green side, then the other."""
    x, _ = ROOM_FOR_PIECES.centre
    return Box.around(x, 66, 2 * CARD.width + 40, CARD.height + 20, 6).columns(1, 1)


def add_tray(sheets: Sheets) -> None:
    sheets.page_of_pieces(say("paper.title.tray"), say("paper.tray.note"))
    pile, face_up = tray_sides()
    sheets.draw(
        Shape(pile, palette.GREEN, palette.INK, 1),
        Shape(pile.grown(-4), palette.WHITE),
        with_less_ink(chance.card_back()).at(*pile.centre, CARD_SCALE),
        Shape(face_up, None, palette.INK, 1),
        Shape(_centred(CARD, face_up).rounded(5), None, palette.FAINT, 0.6, dashed=True),
    )
    sheets.write(say("paper.tray.face_up"), Box.around(*face_up.centre, 44, 16), 4, CENTRE)
    sides = Box(6, 124, 178, 124, 6).columns(1, 1)
    for colour, side in zip(COLOURS, sides, strict=True):
        sheets.draw(Shape(side, None, palette.INK, 1))
        for place in side.grown(-4).grid(2, CARS_EACH // 2):
            sheets.draw(pieces.missing_car().fitted(_centred(CAR, place).grown(-2)))
            sheets.draw(pieces.stars(colour).at(*place.centre, 0.26))


def cut_outs() -> list[tuple[Art, Box]]:
    """Each piece, and the tile that is cut out. Tiles share their edges, to save cutting."""
    top = ROOM_FOR_PIECES.y + 1
    cars = [pieces.empty_car(colour) for colour in COLOURS for _ in range(CARS_EACH)]
    rows = len(cars) // 5
    car_tiles = Box(2.5, top, 5 * CAR.width, rows * CAR.height).grid(5, rows)
    top += rows * CAR.height + 5
    squares = Box(2.5, top, 2 * SQUARE.width + 8, SQUARE.height).columns(1, 1, gap=8)
    flags = Box(187.5 - 2 * FLAG.width, top, 2 * FLAG.width, FLAGS // 2 * FLAG.height)
    top += SQUARE.height + 5
    return [
        *zip(cars, car_tiles, strict=True),
        *zip(map(pieces.square, COLOURS), squares, strict=True),
        *((pieces.flag(), tile) for tile in flags.grid(2, FLAGS // 2)),
        (pieces.trophy(), Box(2.5, top, 100, 78)),
        (pieces.pretzel(), Box(110.5, top, 60, 44)),
    ]


def add_cars_and_prizes(sheets: Sheets) -> None:
    sheets.page_of_pieces(say("paper.title.cars-and-prizes"), say("paper.cars.note"))
    for piece, tile in cut_outs():
        ground = BLUE_TILE if piece == pieces.empty_car(BLUE) else None
        sheets.draw(cut_line(tile)._replace(fill=ground), piece.fitted(tile.grown(-1.2)))


def _centred(size: Box, place: Box) -> Box:
    return Box.around(*place.centre, size.width, size.height)
