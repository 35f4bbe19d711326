"""The Red and Yellow pieces of checkers and tic-tac-toe."""

from functools import cache

from kit.scene.art.paths import oval
from kit.scene.palette import INK, PLAYER, WHITE, mixed
from kit.scene.shapes import Art, Circle, Shape, art, curve

DIAMETER = 100

_DIAMOND = curve("M0 -17 Q5 -5 17 0 Q5 5 0 17 Q-5 5 -17 0 Q-5 -5 0 -17 Z")
_CROWN = curve(
    "M-24 17 L-29 -13 L-13 -1 L0 -22 L13 -1 L29 -13 L24 17 Q0 23 -24 17 Z "
    f"{oval(-29, -15, 3.5)} {oval(0, -24, 3.5)} {oval(29, -15, 3.5)}"
)
# The hole is wound the other way, which leaves it unpainted.
_NOUGHT = curve(f"{oval(0, 0, 44)} {oval(0, 0, 20, -20)}")
_CROSS = curve(
    "M0 -18 L21 -39 C33 -50 50 -33 39 -21 L18 0 L39 21 C50 33 33 50 21 39 L0 18 L-21 39 "
    "C-33 50 -50 33 -39 21 L-18 0 L-39 -21 C-50 -33 -33 -50 -21 -39 Z"
)
_SHINES = {"red": curve("M-33 -8 Q-28 -28 -8 -33"), "yellow": curve("M-30 -31 L-16 -17")}


def _shade(colour: str) -> str:
    return mixed(PLAYER[colour], "#5A2010", 0.42)


def _disc(colour: str, y: float) -> Art:
    """Return a checker's top, and the edge that shows beneath it."""
    edge = Shape(Circle(0, y + 4.5, 45), _shade(colour), INK, 3.5)
    return art(edge, Shape(Circle(0, y, 45), PLAYER[colour], INK, 3.5))


@cache
def counter(colour: str, *, king: bool = False) -> Art:
    """Return a checker, or a King: two, under a crown.

    Colour is never alone. Red has pale ridges and a pale crown, and Yellow dark ones.
    """
    is_red = colour == "red"
    if king:
        crown = Shape(_CROWN, "#FFF0B8" if is_red else "#7A4318", INK, 2.5)
        return art(_disc(colour, 1.5), _disc(colour, -6), art(crown).at(0, -4, 1.05))
    if is_red:
        ridges = Shape(Circle(0, 0, 33.1), None, "#FFB9AE", 4, dashed=True)
        marks = art(ridges, Shape(Circle(0, 0, 19), _shade(colour), "#FFB9AE"))
    else:
        marks = art(
            Shape(Circle(0, 0, 31), None, _shade(colour), 4), Shape(_DIAMOND, _shade(colour))
        )
    return art(_disc(colour, -3), marks.at(0, -3))


@cache
def nought_or_cross(colour: str) -> Art:
    """Return a piece for tic-tac-toe: Red's ring or Yellow's cross."""
    outline = _NOUGHT if colour == "red" else _CROSS
    return art(
        art(Shape(outline, _shade(colour), INK)).at(0, 3),
        art(
            Shape(outline, PLAYER[colour], INK),
            Shape(_SHINES[colour], stroke=mixed(PLAYER[colour], WHITE, 0.6), width=5),
        ).at(0, -3),
    )
