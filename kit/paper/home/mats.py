"""What each home game is played on: plates, places to park, or a track with a spinner."""

from dataclasses import replace
from functools import cache

from kit.paper.home.level import Level, Strand
from kit.paper.one_sheet import tracks
from kit.paper.one_sheet.garage import bays, heap
from kit.rules.race.fields import NINE_GAMES, Rules
from kit.scene import palette
from kit.scene.art import pieces, signs
from kit.scene.art.things import thing
from kit.scene.shapes import Art, Box, Circle, Shape, art

ROOM = Box(3, 28, 253, 66)
#: For each week: the game whose track it is, or who has a plate. With nobody, it is a car park.
_MATS: dict[Strand, tuple[int | tuple[str, ...], ...]] = {
    "sets": (("rabbit",), (), ("cat", "duck"), ("cup",), 1, ("frog",)),
    "moves": (3, 4, 3, 4, 3, 4),
    "parts": (6, (), 4, 2, ("snail", "frog"), ()),
}


def race_for(level: Level, week: int) -> Rules | None:
    """Return the track and the cards of a week's game, if it has a spinner."""
    game = _MATS[level.strand][week - 1]
    return replace(NINE_GAMES[game], deck=level.cards) if isinstance(game, int) else None


@cache
def mat(level: Level, week: int) -> Art:
    """Return the picture that fills `ROOM`."""
    eaters = _MATS[level.strand][week - 1]
    if isinstance(eaters, int):
        return tracks.straight(NINE_GAMES[eaters], ROOM)
    if not eaters:
        # A whole fills its car park. A set must not, or the last bay would say when to stop.
        columns = level.number // 2 if level.strand == "parts" else 5 + (level.number == 10)
        park = Box.around(*ROOM.at(0.56, 0.5), 33 * columns, ROOM.height)
        car = pieces.car("blue").at(park.x - 24, park.centre[1], 0.34)
        return art(bays(park.grid(columns, 2), palette.WHITE), car)
    left, right = (half.centre for half in ROOM.columns(1, 1))
    if eaters[1:]:
        return art(_plate(eaters[0]).at(*left), _plate(eaters[1]).at(*right))
    pile = art(heap(Circle(-10, 0, 30)), signs.arrow().at(42, 0, 0.4))
    return art(pile.at(*left), _plate(eaters[0]).at(*right))


def _plate(eater: str) -> Art:
    return art(
        thing(eater).at(-35, 0, 0.46),
        Shape(Circle(25, 0, 32.5), palette.WHITE, palette.INK, 0.9),
        Shape(Circle(25, 0, 28), None, palette.STEEL, 0.6),
    )
