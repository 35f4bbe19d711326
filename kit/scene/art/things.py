"""Things that a small child can name, one for each child of a class."""

import math
from functools import cache

from kit.scene import palette
from kit.scene.art.opponents import level_picture
from kit.scene.art.pieces import crown
from kit.scene.art.signs import heart
from kit.scene.palette import CRUST, GREEN, INK, ORANGE, PURPLE, STEEL, WHITE, YELLOW
from kit.scene.shapes import Art, Box, Circle, Polygon, Shape, art, line

RED, BLUE = palette.PLAYER["red"], palette.PLAYER["blue"]


def _solid(fill: str, *points: tuple[float, float]) -> Shape:
    return Shape(Polygon(points), fill, INK, 4)


def _dot(x: float, y: float, radius: float, fill: str) -> Shape:
    return Shape(Circle(x, y, radius), fill, INK, 4)


def _stroke(*points: tuple[float, float]) -> Shape:
    return Shape(line(*points), stroke=INK, width=4)


def _block(x: float, y: float, width: float, height: float, fill: str, radius: float = 0) -> Shape:
    return Shape(Box.around(x, y, width, height, radius), fill, INK, 4)


def _spots(fill: str, radius: float, *places: tuple[float, float]) -> Art:
    return art(*(Shape(Circle(x, y, radius), fill) for x, y in places))


def _arc(x: float, y: float, radius: float, start: int, end: int) -> list[tuple[float, float]]:
    """Return points along an arc, clockwise, with its ends in degrees from the right."""
    angles = (math.radians(start + (end - start) * n / 10) for n in range(11))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def _around(count: int, part: Shape) -> Art:
    return art(*(art(part).at(0, 0, 1, 360 * n / count) for n in range(count)))


_NAMES = (
    "sun", "fish", "tree", "cat", "boat", "flower", "heart", "balloon", "ice cream", "butterfly",
    "snail", "rabbit", "rocket", "apple", "moon", "umbrella", "mushroom", "snowman", "duck", "bear",
    "frog", "carrot", "key", "crown", "train", "cherries", "spider", "pencil", "cup", "glasses",
    "sock", "cake",
)  # fmt: skip


def picture_of(number: int) -> Art:
    """Return the thing in the portrait with this number."""
    return things()[number % len(things())]


def thing(name: str) -> Art:
    """Return one of `things` by its name."""
    return things()[_NAMES.index(name)]


@cache
def things() -> list[Art]:
    """Return them all. Each is about 100 across, and differs in outline as well as in colour."""
    eyes = art(Shape(Circle(-13, 2, 5), INK), Shape(Circle(13, 2, 5), INK))
    return [
        art(_around(8, _stroke((34, 0), (48, 0))), _dot(0, 0, 25, YELLOW)),  # sun
        art(  # fish
            _solid(ORANGE, (-16, 0), (-46, -24), (-46, 24)),
            _dot(12, 0, 31, ORANGE),
            Shape(Circle(26, -7, 5), INK),
        ),
        art(  # tree
            Shape(Box(-8, 26, 16, 22), CRUST, INK, 4),
            _solid(
                GREEN, (0, -48), (26, -10), (14, -10), (38, 28), (-38, 28), (-14, -10), (-26, -10)
            ),
        ),
        art(  # cat
            _solid(STEEL, (-34, -4), (-34, -44), (-6, -26)),
            _solid(STEEL, (34, -4), (34, -44), (6, -26)),
            _dot(0, 6, 36, STEEL),
            eyes,
            *(_stroke((side * 16, 18), (side * 48, y)) for side in (-1, 1) for y in (12, 26)),
        ),
        art(  # boat
            _solid(WHITE, (-4, -46), (34, 8), (-4, 8)),
            _solid(CRUST, (-44, 16), (44, 16), (28, 40), (-28, 40)),
        ),
        art(_around(5, _dot(0, -27, 18, WHITE)), _dot(0, 0, 14, YELLOW)),  # flower
        heart().at(0, 0, 1.8),
        art(  # balloon
            _stroke((0, 18), (-6, 32), (4, 50)), _dot(0, -14, 32, PURPLE)
        ),
        art(  # ice cream
            _dot(0, -20, 26, WHITE), _solid(palette.WOOD, (-26, -6), (26, -6), (0, 50))
        ),
        art(  # butterfly
            *(_dot(side * 24, y, r, YELLOW) for side in (-1, 1) for y, r in ((22, 17), (-14, 24))),
            Shape(Box(-5, -32, 10, 68, 5), INK),
        ),
        level_picture(1),
        level_picture(2),
        level_picture(3),
        art(  # apple
            _stroke((0, -22), (-4, -46)),
            _solid(GREEN, (2, -32), (14, -48), (30, -46), (18, -32)),
            _dot(0, 10, 36, RED),
        ),
        art(_solid(YELLOW, *_arc(6, 0, 46, 60, 300), *reversed(_arc(36, 0, 40, 105, 255)))),  # moon
        art(  # umbrella
            _stroke((0, 0), *_arc(-10, 36, 10, 0, 180)), _solid(BLUE, *_arc(0, 2, 46, 180, 360))
        ),
        art(  # mushroom
            _block(0, 22, 26, 46, WHITE, 8),
            _solid(RED, *_arc(0, 4, 46, 180, 360)),
            _spots(WHITE, 7, (-22, -10), (0, -26), (22, -10)),
        ),
        art(  # snowman
            _dot(0, 22, 27, WHITE),
            _dot(0, -18, 18, WHITE),
            _block(0, -42, 22, 14, INK),
            _spots(INK, 3.5, (-6, -20), (6, -20), (0, 14), (0, 28)),
        ),
        art(  # duck
            _solid(ORANGE, (30, -30), (50, -21), (30, -13)),
            _solid(YELLOW, *_arc(-5, 0, 40, 0, 180)),
            _dot(15, -20, 20, YELLOW),
            _spots(INK, 4, (20, -25)),
        ),
        art(  # bear
            *(_dot(side * 28, -28, 15, CRUST) for side in (-1, 1)),
            _dot(0, 4, 38, CRUST),
            _dot(0, 20, 15, palette.WOOD),
            _spots(INK, 5, (-15, -6), (15, -6), (0, 16)),
        ),
        art(  # frog
            _block(0, 12, 92, 54, GREEN, 27),
            *(_dot(side * 22, -20, 16, WHITE) for side in (-1, 1)),
            _spots(INK, 6, (-22, -20), (22, -20)),
            _stroke(*_arc(0, -10, 36, 45, 135)),
        ),
        art(  # carrot
            _solid(GREEN, (0, -22), (-20, -46), (-4, -40), (0, -52), (6, -40), (20, -46)),
            _solid(ORANGE, (-19, -24), (19, -24), (0, 52)),
        ),
        art(  # key
            _solid(YELLOW, (-12, -7), (48, -7), (48, 24), (36, 24), (36, 7), (-12, 7)),
            _block(22, 14, 10, 14, YELLOW),
            _dot(-26, 0, 23, YELLOW),
            _dot(-29, 0, 7, WHITE),
        ),
        crown(YELLOW).at(0, 0, 1.7),
        art(  # train
            _block(26, -20, 14, 30, INK),
            _block(12, 6, 66, 34, BLUE),
            _block(-26, -8, 36, 62, RED),
            _block(-26, -20, 18, 18, WHITE),
            *(_dot(x, 28, 14, STEEL) for x in (-24, 24)),
        ),
        art(  # cherries
            _stroke((-22, 10), (10, -46), (24, 10)), _dot(-23, 22, 21, RED), _dot(24, 26, 21, RED)
        ),
        art(  # spider
            *(_stroke((0, 0), (side * 36, y), (side * 48, y + 16))
              for side in (-1, 1) for y in (-36, -16, 4, 24)),
            _dot(0, 0, 23, INK),
            _spots(WHITE, 6, (-9, -4), (9, -4)),
        ),
        art(  # pencil
            _block(0, -12, 24, 76, BLUE),
            _solid(palette.WOOD, (-12, 26), (12, 26), (0, 54)),
            _solid(INK, (-3, 46), (3, 46), (0, 54)),
        ).at(0, 0, 1, 40),
        art(  # cup
            _dot(26, 0, 21, PURPLE), _dot(26, 0, 10, WHITE), _block(-10, 2, 60, 68, PURPLE, 10)
        ),
        art(  # glasses
            _stroke((-8, -4), (8, -4)),
            *(_stroke((side * 46, -4), (side * 36, -34)) for side in (-1, 1)),
            *(_dot(side * 26, 4, 21, BLUE) for side in (-1, 1)),
        ),
        art(  # sock
            _solid(GREEN, (-4, 2), (-4, -46), (30, -46),
                   *_arc(10, 20, 20, 0, 80), *_arc(-22, 28, 17, 80, 250)),
            _block(13, -38, 34, 16, WHITE),
        ),
        art(  # cake
            _block(0, -16, 8, 30, BLUE),
            _dot(0, -40, 8, YELLOW),
            _block(0, 20, 84, 46, CRUST, 6),
            _block(0, 4, 88, 16, WHITE, 8),
        ),
    ]  # fmt: skip
