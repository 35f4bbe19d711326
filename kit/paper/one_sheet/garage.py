"""The mat for first steps: a corner of the garage for each of its four activities."""

from kit.paper.one_sheet import frame
from kit.paper.pdf.lettering import BOLD
from kit.paper.pdf.sheets import Sheets
from kit.rules.race.position import COLOURS
from kit.scene import palette
from kit.scene.art import pieces, signs
from kit.scene.art.numerals import numeral
from kit.scene.palette import INK, WHITE
from kit.scene.shapes import Art, Box, Circle, Polygon, Shape, art
from kit.words import say


def add_garage(sheets: Sheets) -> None:
    frame.start_page(sheets, "first-steps", 28)
    frame.add_title(sheets, say("sheet.title.first-steps"), say("sheet.need.garage"))
    mats = {"touch": _touch, "bring": _bring, "more": _more, "number": _number}
    panels = Box(0.4, 22, 258.2, 159).grid(2, 2, gap=3)
    for (name, mat), panel in zip(mats.items(), panels, strict=True):
        heading, how, room = panel.grown(-3).rows(7, 13, 51, gap=0.5)
        sheets.draw(Shape(panel.rounded(4), WHITE, palette.STEEL, 0.7), mat(room))
        sheets.write(say(f"sheet.garage.{name}"), heading, 5, font=BOLD)
        sheets.paragraph(say(f"sheet.garage.{name}.how"), how, 3.5)


def bays(places: list[Box], fill: str = "#F4F6F8") -> Art:
    """Return places to park. They are bare, so that only the counters are there to count."""
    return art(*(Shape(place.grown(-0.7).rounded(2.5), fill, INK, 0.7) for place in places))


def heap(ring: Circle) -> Shape:
    """Return the place for the heap from which a set is counted out."""
    return Shape(ring, palette.PALE_YELLOW, INK, 0.7, dashed=True)


def _touch(room: Box) -> Art:
    hand, places = room.columns(1, 9)
    return art(bays(places.grid(5, 2)), signs.hand().at(0, 0, 1, 20).fitted(hand.grown(-0.5)))


def _bring(room: Box) -> Art:
    ring, way, house = room.columns(47, 12, 60, gap=1)
    roof, walls = house.rows(1, 4)
    return art(
        heap(Circle(*ring.centre, ring.width / 2)),
        signs.arrow().fitted(way.grown(-1)),
        Shape(Box(walls.x + 2, walls.y, walls.width - 4, walls.height), palette.WOOD, INK, 0.7),
        Shape(Box(walls.x + 5, walls.y + 3, walls.width - 10, walls.height - 3), WHITE, INK, 0.7),
        Shape(Polygon((roof.at(0, 1), roof.at(0.5, 0), roof.at(1, 1))), "#E2624F", INK, 0.7),
    )


def _more(room: Box) -> Art:
    parts = []
    for colour, row in zip(COLOURS, room.rows(1, 1, gap=2), strict=True):
        stars, places = row.columns(1, 9)
        parts.append(pieces.stars(colour).at(*stars.centre, 0.24))
        parts.append(bays(places.grid(5, 1), palette.PALE_PLAYER[colour]))
    return art(*parts)


def _number(room: Box) -> Art:
    places = room.grid(5, 2)
    numerals = (numeral(n).at(*place.centre, 0.13) for n, place in enumerate(places, 1))
    return art(bays(places, palette.PALE_GREEN), *numerals)
