"""Each game's place: its landmark, and the colours of the land about it."""

import math
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from kit.rules.base import GameId
from kit.scene import palette
from kit.scene.palette import CRUST, GLASS, INK, PAPER, STEEL, WHITE, WOOD, YELLOW
from kit.scene.shapes import Art, Box, Circle, Point, Polygon, Shape, art, line

#: A landmark is this wide and this high, about its centre. It stands on the bottom edge.
LANDMARK_SIZE = 120

_BRICK, _ROOF, _STONE, _SLATE = "#E2624F", "#9A5B3C", "#E3D5BC", "#8FA0BC"
_LEAF, _PINE, _WATER, _TEAL, _LILAC = "#7CC265", "#3F9B6B", "#7CC6E8", "#4FB3A5", "#A98BE8"


class Place(NamedTuple):
    """What surrounds a game's table."""

    landmark: Callable[[], Art]
    sky: str
    distance: str  # the hills, or the water
    ground: str
    horizon: str  # "hills", "water", "peaks", "roofs" or "woods"
    sights: tuple[str, ...]  # the names of up to two small things to see there


def landmark(game_id: GameId) -> Art:
    """Return the landmark of a game or of "workshop". An invented game has the workshop's."""
    return place_for(game_id).landmark()


def place_for(game_id: GameId) -> Place:
    """Return the place of a game. An invented game is played at the workshop."""
    return _PLACES.get(str(game_id), _PLACES["workshop"])


def _solid(fill: str, *points: Point) -> Shape:
    return Shape(Polygon(points), fill, INK)


def _patch(fill: str, *points: Point) -> Shape:
    return Shape(Polygon(points), fill)


def _block(fill: str, x: float, y: float, width: float, height: float, radius: float = 0) -> Shape:
    return Shape(Box(x, y, width, height, radius), fill, INK)


def _stroke(*points: Point, colour: str = INK, width: float = 3) -> Shape:
    return Shape(line(*points), stroke=colour, width=width)


def _arc(x: float, y: float, across: float, down: float) -> list[Point]:
    """Return the upper half of an ellipse, from left to right."""
    angles = (math.pi * n / 12 for n in range(13))
    return [(x - across * math.cos(angle), y - down * math.sin(angle)) for angle in angles]


def _arch(fill: str, x: float, radius: float, top: float, bottom: float = 58) -> Shape:
    crown = _arc(x, top + radius, radius, radius)
    return _solid(fill, (x - radius, bottom), *crown, (x + radius, bottom))


def _foliage(*circles: Circle) -> Art:
    """Return circles that have one outline between them."""
    return art(*(Shape(c, None, INK, 6) for c in circles), *(Shape(c, _LEAF) for c in circles))


@cache
def _house() -> Art:
    return art(
        _block(_ROOF, 20, -46, 15, 34),
        _block("#FFE7A3", -44, -4, 88, 62),
        _solid(_BRICK, (-57, 0), (0, -52), (57, 0)),
        Shape(Circle(0, -19, 9), GLASS, INK),
        _arch(_TEAL, -19, 13, 16),
        _block(GLASS, 7, 16, 26, 24, 3),
        _stroke((20, 16), (20, 40)),
        _stroke((7, 28), (33, 28)),
    )


@cache
def _barn() -> Art:
    roof = ((-57, 4), (-45, -28), (-16, -46), (13, -28), (25, 4))
    return art(
        _block(STEEL, 24, -28, 32, 86),
        _solid(_SLATE, *_arc(40, -28, 16, 20)),
        _solid(_BRICK, (-54, 58), (-54, -2), *roof[1:4], (24, -2), (24, 58)),
        _stroke(*roof, width=11),
        _stroke(*roof, colour=WHITE, width=5),
        _block(YELLOW, -24, -22, 16, 16, 2),
        _block(PAPER, -36, 14, 40, 44),
        _stroke((-36, 14), (4, 58)),
        _stroke((4, 14), (-36, 58)),
    )


@cache
def _lighthouse() -> Art:
    return art(
        _patch("#FFE58A", (0, -32), (-58, -48), (-58, -18)),
        _patch("#FFE58A", (0, -32), (58, -48), (58, -18)),
        _solid(WHITE, (-13, -20), (13, -20), (22, 48), (-22, 48)),
        _solid(_BRICK, (-15, -5), (15, -5), (17, 10), (-17, 10)),
        _solid(_BRICK, (-19, 25), (19, 25), (21, 40), (-21, 40)),
        _block(YELLOW, -10, -42, 20, 20),
        _solid(_BRICK, (-16, -42), (0, -58), (16, -42)),
        _block(_SLATE, -19, -24, 38, 7, 3),
        _solid(STEEL, (-44, 58), (-34, 45), (-14, 42), (4, 47), (28, 42), (44, 58)),
    )


@cache
def _camp() -> Art:
    side = ((22, -26), (12, -26), (31, 3), (19, 3), (38, 36))
    return art(
        _block(_ROOF, -26, 34, 14, 24),
        art(_solid(_PINE, (0, -58), *side, *((-x, y) for x, y in reversed(side)))).at(-19, 0),
        _solid("#F7A24B", (-6, 58), (26, 4), (58, 58)),
        _solid(_ROOF, (15, 58), (26, 28), (37, 58)),
    )


@cache
def _windmill() -> Art:
    sail = art(_block(PAPER, 14, 0, 38, 15), _stroke((0, 0), (52, 0)), _stroke((33, 0), (33, 15)))
    return art(
        _solid(WOOD, (-16, -14), (16, -14), (29, 58), (-29, 58)),
        _solid(_BRICK, *_arc(0, -12, 20, 24)),
        _arch(_ROOF, 0, 9, 34),
        *(sail.at(0, -13, 1, 35 + 90 * n) for n in range(4)),
        Shape(Circle(0, -13, 5), YELLOW, INK),
    )


@cache
def _bridge() -> Art:
    deck = [(x, -22 + x * x / 150) for x in range(-56, 57, 14)]
    return art(
        _block(_WATER, -58, 32, 116, 26, 12),
        *(_stroke((x, y), (x, y - 17), width=4) for x, y in deck[::2]),
        _stroke(*((x, y - 17) for x, y in deck), width=9),
        _stroke(*((x, y - 17) for x, y in deck), colour=_BRICK, width=4),
        _solid(_STONE, *deck, (56, 42), *reversed(_arc(0, 42, 33, 42)), (-56, 42)),
        _stroke((-18, 48), (-9, 44), (0, 48), (9, 44), (18, 48), colour=WHITE),
    )


@cache
def _town() -> Art:
    return art(
        _block(_TEAL, -57, 0, 38, 58),
        _solid(_SLATE, (-59, 0), (-50, -16), (-19, -16), (-19, 0)),
        _block("#F5A9A0", 19, 10, 38, 48),
        _solid(_ROOF, (19, 10), (38, -10), (58, 10)),
        _block("#FFE7A3", -19, -28, 38, 86),
        _solid(_LILAC, (-24, -28), (0, -58), (24, -28)),
        Shape(Circle(0, -6, 13), WHITE, INK),
        _stroke((0, -14), (0, -6), (6, -3)),
        _arch(_ROOF, 0, 9, 30),
        _block(GLASS, -47, 14, 18, 22, 2),
        _block(GLASS, 29, 22, 18, 16, 2),
    )


@cache
def _mountain() -> Art:
    peak = Polygon(((-58, 58), (-28, -6), (-6, -54), (22, -4), (31, -16), (58, 58)))
    return art(
        Shape(peak, _SLATE),
        _patch("#7486A6", (-6, -54), (22, -4), (31, -16), (58, 58), (14, 58), (2, 20)),
        _patch(WHITE, (-6, -54), (19, -9), (6, -15), (-3, 0), (-13, -14), (-28, -6)),
        Shape(peak, None, INK),
    )


@cache
def _circus() -> Art:
    return art(
        _solid(YELLOW, (0, -58), (22, -51), (0, -44)),
        _stroke((0, -58), (0, -36)),
        _solid(WHITE, (-46, 8), (46, 8), (52, 58), (-52, 58)),
        *(_solid(_BRICK, (20 * s, 8), (34 * s, 8), (39 * s, 58), (23 * s, 58)) for s in (-1, 1)),
        _solid(palette.PURPLE, (0, 16), (16, 58), (-16, 58)),
        _solid(_BRICK, (0, -40), (24, -12), (57, 8), (-57, 8), (-24, -12)),
        _solid(WHITE, (0, -40), (34, 8), (12, 8)),
        _solid(WHITE, (0, -40), (-34, 8), (-12, 8)),
        _block(YELLOW, -57, 5, 114, 9, 4),
    )


@cache
def _castle() -> Art:
    wall = Box(-32, -6, 64, 64)
    tower = art(_block(_STONE, -12, -18, 24, 76), _solid(_LILAC, (-15, -18), (0, -54), (15, -18)))
    crown = ((-17, -10), (-21, -34), (-9, -23), (0, -39), (9, -23), (21, -34), (17, -10))
    squares = (box for n, box in enumerate(wall.grid(4, 4)) if sum(divmod(n, 4)) % 2)
    return art(
        Shape(wall, PAPER),
        *(Shape(box, palette.DARK_SQUARE) for box in squares),
        Shape(wall, None, INK),
        tower.at(-43, 0),
        tower.at(43, 0),
        _solid(YELLOW, *crown),
        _arch(CRUST, 0, 12, 30),
    )


@cache
def _garden() -> Art:
    return art(
        _solid(_ROOF, (-36, -10), (-22, -10), (-19, 58), (-40, 58)),
        _foliage(Circle(-37, -16, 19), Circle(-20, -35, 21), Circle(6, -30, 18)),
        _stroke((2, 40), (-2, 57), width=5),
        _stroke((44, 40), (48, 57), width=5),
        _block(PAPER, -10, -20, 66, 66, 6),
        *(_stroke((x, -14), (x, 40)) for x in (13, 33)),
        *(_stroke((-4, y), (50, y)) for y in (3, 23)),
        Shape(Circle(23, 13, 5.5), None, _BRICK, 4),
        _stroke((-3, -13), (7, -3), colour=CRUST, width=4),
        _stroke((7, -13), (-3, -3), colour=CRUST, width=4),
    )


@cache
def _workshop() -> Art:
    teeth = ((r, math.radians(45 * n + turn)) for n in range(8)
             for r, turn in ((17, -14), (24, -9), (24, 9), (17, 14)))  # fmt: skip
    return art(
        _solid(_TEAL, (-50, 58), (-50, -12), (0, -34), (50, -12), (50, 58)),
        _stroke((-54, -10), (0, -34), (54, -10), width=11),
        _stroke((-54, -10), (0, -34), (54, -10), colour=CRUST, width=5),
        _block(PAPER, -32, 12, 64, 46, 3),
        *(_stroke((-32, y), (32, y), width=2) for y in (24, 35, 46)),
        _solid(YELLOW, *((r * math.cos(a), r * math.sin(a) - 30) for r, a in teeth)),
        Shape(Circle(0, -30, 7), PAPER, INK),
    )


@cache
def _garage() -> Art:
    return art(
        _block("#FFE7A3", -52, -18, 104, 76),
        _solid(_BRICK, (-59, -14), (-44, -40), (44, -40), (59, -14)),
        _block(_SLATE, -38, -2, 76, 60, 3),
        _block(PAPER, -38, -2, 76, 22, 3),
        _stroke((-38, 9), (38, 9), width=2),
    )


_SKY, _GRASS = palette.SKY, palette.GRASS
_PLACES = {
    "first-steps": Place(_garage, _SKY, "#A9D493", _GRASS, "hills", ()),
    "1": Place(_house, _SKY, "#A9D493", _GRASS, "hills", ("rabbit", "tree")),
    "2": Place(_barn, "#FFF3D6", "#EFD98C", "#DDE9A8", "hills", ("duck", "flower")),
    "3": Place(_lighthouse, _SKY, "#A5D8EA", palette.SAND, "water", ("boat", "fish")),
    "4": Place(_camp, "#E2F3EA", "#9FCFA8", "#BFE0B0", "woods", ("mushroom", "snail")),
    "5": Place(_windmill, _SKY, "#B2DA9A", "#D3E9A9", "hills", ("flower", "butterfly")),
    "6": Place(_bridge, "#E4F1FB", "#A9D9EE", "#C5E6BE", "water", ("duck", "butterfly")),
    "7": Place(_town, "#FDE9DF", "#E3CFDD", "#DDE6CF", "roofs", ("train", "tree")),
    "8": Place(_mountain, "#CFE6F7", "#B4C5DE", "#EEF5FB", "peaks", ("snowman", "tree")),
    "9": Place(_circus, "#EBE0F7", "#EBD3AC", "#F8E6C8", "hills", ("balloon", "ice cream")),
    "checkers": Place(_castle, "#E6E6FA", "#A9CFA8", "#CFE6BD", "woods", ("rabbit", "tree")),
    "tic-tac-toe": Place(_garden, _SKY, "#A9D493", _GRASS, "hills", ("snail", "flower")),
    "workshop": Place(_workshop, "#DFF3F1", "#C6DDD6", "#E4EBCB", "roofs", ("rocket", "tree")),
}
