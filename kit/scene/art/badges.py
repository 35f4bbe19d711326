"""The plain shapes that name tablets. None looks like a child's picture."""

from functools import cache

from kit.scene import palette
from kit.scene.art.paths import star
from kit.scene.shapes import Art, Box, Circle, Outline, Polygon, Shape, art, curve

_REST_OF_CROSS = (11, 33), (-11, 33), (-11, 11), (-33, 11), (-33, -11), (-11, -11)
_SHAPES: tuple[Outline, ...] = (
    Circle(0, 0, 30),
    Box.around(0, 0, 54, 54),
    Polygon(((0, -32), (34, 27), (-34, 27))),
    Polygon(((0, -37), (28, 0), (0, 37), (-28, 0))),
    curve(star(0, 37)),
    Polygon(((-11, -33), (11, -33), (11, -11), (33, -11), (33, 11), (11, 11), *_REST_OF_CROSS)),
)
_COLOURS = (
    *(palette.ORANGE, palette.PURPLE, palette.GREEN),
    *(palette.PLAYER["red"], palette.PLAYER["blue"], palette.INK),
)


@cache
def badge(number: int) -> Art:
    """Return a white shape on a colour, 100 across. The first 6 differ in both, and 36 in one."""
    lap, place = divmod(number - 1, len(_SHAPES))
    plate = Shape(Box.around(0, 0, 100, 100, 20), _COLOURS[(place + lap) % len(_COLOURS)])
    return art(plate, Shape(_SHAPES[place], palette.WHITE))
