"""What every one-sheet game has: its place, its title, numbered steps and the warning."""

from functools import cache

from kit.paper.pdf.ink import paler
from kit.paper.pdf.lettering import BOLD
from kit.paper.pdf.sheets import SIDEWAYS, Sheets
from kit.rules.base import GameId
from kit.scene import palette
from kit.scene.art.numerals import badge
from kit.scene.art.places import place_for
from kit.scene.art.things import thing
from kit.scene.scene import Size
from kit.scene.scenery import scenery
from kit.scene.shapes import Art, Box, Matrix, Shape, art
from kit.words import say

TITLE, NOTE = Box(4, 1.5, 160, 10), Box(4, 11.5, 160, 5.5)
_UNITS = 4  # of the scenery, to a millimetre
_HORIZON = 21


def start_page(sheets: Sheets, place: GameId, depth: int) -> None:
    """Start a page with the warning at its foot, and a game's place on its top `depth` mm."""
    sheets.page(SIDEWAYS)
    sheets.repeat(_scenery(place, depth), Matrix())
    sheets.warn_of_small_parts(Box(0, 183, 136, 6.5), 2.8)


@cache
def _scenery(game: GameId, depth: int) -> Art:
    place = place_for(game)
    # A class needs a dozen of these, so the broad tints are paler than on screen.
    sky, distance, ground = (paler(c, 0.38) for c in (place.sky, place.distance, place.ground))
    place = place._replace(sky=sky, distance=distance, ground=ground)
    size = Size(int(SIDEWAYS.width) * _UNITS, depth * _UNITS)
    landmark, title = Box(size.width - 92, 3, 76, 76), Box(0, 0, TITLE.right * _UNITS, size.height)
    picture = scenery(place, size, _HORIZON * _UNITS, landmark, [title])
    return picture.at(0, 0, 1 / _UNITS)


def add_title(sheets: Sheets, title: str, note: str) -> None:
    sheets.write(title, TITLE, 7.5, font=BOLD)
    sheets.write(note, NOTE, 3.5)


def add_step(sheets: Sheets, number: int, words: str, box: Box, size: float) -> None:
    """Add a numbered step of the rules, at the top of `box`."""
    sheets.draw(badge(number, "").at(box.x + size, box.y + size * 0.6, size / 21))
    indent = 2.5 * size
    sheets.paragraph(words, Box(box.x + indent, box.y, box.width - indent, box.height), size)


def add_how_to_spin(sheets: Sheets, box: Box) -> None:
    picture, words = box.columns(1.5 * box.height, box.width - 1.5 * box.height, gap=2)
    clip = (Box(-8, -9, 92, 22, 11), Box(14, -3, 62, 10, 5))
    pencil = thing("pencil").at(30, -32, 0.75)
    sheets.draw(art(*(Shape(loop, None, palette.GREY, 4) for loop in clip), pencil).fitted(picture))
    sheets.write(say("sheet.spin"), words, min(3.2, box.height / 3))
