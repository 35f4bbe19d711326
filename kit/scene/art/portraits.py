"""The picture by which a child who cannot read finds their own name."""

from functools import cache

from kit.scene import palette
from kit.scene.art.things import picture_of
from kit.scene.palette import INK
from kit.scene.shapes import Art, Box, Circle, Polygon, Shape, art

_FRAMES = (
    Shape(Circle(0, 0, 49), palette.GLASS, INK),
    Shape(Box.around(0, 0, 92, 92, 6), palette.PALE_YELLOW, INK),
    Shape(
        Polygon(((0, -52), (46, -26), (46, 26), (0, 52), (-46, 26), (-46, -26))), palette.GRASS, INK
    ),
)
#: How many differ: 32 things in 3 frames. The first 32 differ in the thing itself.
PORTRAITS = 96


@cache
def portrait(number: int) -> Art:
    """Return a thing in a frame, about 100 across. Past `PORTRAITS` they come round again."""
    return art(_FRAMES[number % len(_FRAMES)], picture_of(number).at(0, 0, 0.7))
