"""The robot, the children who might play in its place, and the pictures of its three levels."""

from functools import cache

from kit.scene import palette
from kit.scene.palette import INK, WHITE
from kit.scene.shapes import Art, Box, Circle, Shape, art, curve, line

_SMILE = curve("M-16 20 Q0 34 16 20")
_HAIR = (
    curve("M-42 2 C-52 -56 52 -56 42 2 C30 -8 22 -16 16 -24 C2 -12 -24 -8 -42 2 Z"),
    curve(
        "M-41 -2 C-66 -4 -62 -40 -38 -30 C-24 -52 24 -52 38 -30 C62 -40 66 -4 41 -2 "
        "C30 -26 -30 -26 -41 -2 Z"
    ),
)
_SNAIL = curve("M-46 34 C-30 20 16 22 24 14 C22 -14 48 -14 47 8 C46 26 38 34 24 34 Z")
_FEELERS = curve("M31 -5 L26 -22 M41 -5 L47 -21")
_SPIRAL = curve("M-8 2 C-2 -4 -12 -14 -19 -4 C-26 10 -4 20 4 4 C10 -10 -2 -22 -16 -20")
_EARS = curve("M18 -14 C-2 -50 16 -58 28 -16 Z M28 -16 C24 -58 44 -54 36 -12 Z")
_RABBIT = curve("M-34 36 C-50 -6 -4 -14 14 -2 C10 -26 44 -24 48 0 C48 12 34 14 28 14 L30 36 Z")
_ROCKET = curve("M0 -52 C22 -32 22 0 16 24 L-16 24 C-22 0 -22 -32 0 -52 Z")
_FINS = curve("M-18 0 L-34 32 L-14 24 Z M18 0 L34 32 L14 24 Z")
_FLAME = curve("M-11 24 Q-12 42 0 56 Q12 42 11 24 Z")


def _face() -> Art:
    eyes = (Shape(Circle(x, 3, 5), INK) for x in (-16, 16))
    return art(*eyes, Shape(_SMILE, stroke=INK, width=4))


@cache
def child(which: int) -> Art:
    """Return the head of child 0 or 1, about 100 across."""
    skin, hair = ((palette.SKIN, INK), (palette.WOOD, palette.CRUST))[which]
    return art(Shape(Circle(0, 4, 41), skin, INK), Shape(_HAIR[which], hair, INK), _face())


def guest() -> Art:
    """Return the head of whoever plays beside a child, and has no picture of their own."""
    return child(1)


@cache
def robot(level: int | None) -> Art:
    """Return its head, about 100 across, with the picture of its level if it has one."""
    head = art(
        Shape(line((0, -30), (0, -44)), stroke=INK, width=4),
        Shape(Circle(0, -46, 6), palette.ORANGE, INK),
        Shape(Box(-48, -6, 96, 26, 5), palette.GREY, INK),
        Shape(Box(-39, -30, 78, 74, 14), palette.STEEL, INK),
        *(Shape(Circle(x, 2, 11), WHITE, INK, 2) for x in (-16, 16)),
        _face(),
    )
    if level is None:
        return head
    return art(head, level_badge(level).at(34, 34))


@cache
def level_badge(level: int) -> Art:
    """Return a level's picture on a disc of radius 20."""
    return art(Shape(Circle(0, 0, 20), WHITE, INK, 2), level_picture(level).at(0, 0, 0.32))


@cache
def level_picture(level: int) -> Art:
    """Return a snail, a rabbit or a rocket, about 110 across."""
    if level == 1:
        return art(
            Shape(_FEELERS, stroke=INK),
            Shape(_SNAIL, palette.GRASS, INK),
            Shape(Circle(-10, -2, 29), palette.WOOD, INK),
            Shape(_SPIRAL, stroke=INK),
            Shape(Circle(38, 5, 2.5), INK),
        )
    if level == 2:
        return art(
            Shape(Circle(-40, 22, 9), WHITE, INK),
            Shape(_EARS, palette.ROAD[1], INK),
            Shape(_RABBIT, palette.ROAD[1], INK),
            Shape(Circle(34, -5, 2.8), INK),
        ).at(0, 6)
    return art(
        Shape(_FLAME, palette.YELLOW, INK),
        Shape(_FINS, palette.ORANGE, INK),
        Shape(_ROCKET, WHITE, INK),
        Shape(Circle(0, -14, 9), palette.GLASS, INK),
    ).at(0, 0, 1, 40)
