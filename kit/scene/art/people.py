"""The Flagman and the pit crew."""

from functools import cache

from kit.scene import palette
from kit.scene.art.paths import oval, rounded_box
from kit.scene.palette import INK, WHITE
from kit.scene.shapes import Art, Circle, Shape, art, curve

#: The room that the Flagman needs with his flag up, about his centre.
FLAGMAN_WIDTH, FLAGMAN_HEIGHT = 46, 84
#: Where he holds the flag.
FLAGMAN_HAND = (18, 4)

_LIMBS = curve("M-5 18 L-6 33 L-10 33 M5 18 L6 33 L10 33 M-8 3 L-16 14 M8 3 Q18 4 21 -5")
_TRUNK = curve(rounded_box(0, 10, 21, 24, 7))
_BELT = curve("M-7 12 L7 12")
_CAP = curve("M-14 -19 C-14 -38 14 -38 14 -20 L-21 -17 Z")
_FACE = curve("M-6 -13 L-6 -12 M4 -13 L4 -12 M-5 -7 Q-1 -3 3 -7")
_WRENCH = curve("M21 -2 L24 -19 M19 -28 Q17 -20 24 -19 Q31 -18 31 -26")
_POLE = curve("M0 4 L0 -44")
_CLOTH = curve("M0 -44 L-30 -44 L-30 -26 L0 -26 Z")
_CHECKS = curve(
    " ".join(
        f"M{x} {y} L{x + 6} {y} L{x + 6} {y + 6} L{x} {y + 6} Z"
        for x in range(-30, 0, 6)
        for y in (-44, -38, -32)
        if (x + y + 2) % 12 == 0
    )
)
_HANDS = curve(f"{oval(21, -5, 3.5)} {oval(-16, 15, 3.5)}")


def _person(skin: str, overalls: str, cap: str) -> Art:
    """Return a figure 72 high, with one hand raised to (21, -5)."""
    return art(
        Shape(_LIMBS, stroke=INK, width=6),
        Shape(_TRUNK, overalls, INK, 2.5),
        Shape(_BELT, stroke=cap, width=4),
        Shape(Circle(0, -14, 14), skin, INK, 2.5),
        Shape(_CAP, cap, INK, 2.5),
        Shape(_FACE, stroke=INK, width=2.4),
        Shape(_HANDS, skin, INK, 1.5),
    )


@cache
def flagman_without_flag() -> Art:
    """Return the Flagman, with his hand at `FLAGMAN_HAND`."""
    return _person("#B9794A", WHITE, palette.GREEN).at(-1, 8.5, 0.9)


@cache
def flagmans_flag() -> Art:
    """Return the flag that he waves, held at the origin."""
    return art(Shape(_CLOTH, WHITE, INK, 2), Shape(_CHECKS, INK), Shape(_POLE, stroke=INK))


@cache
def flagman() -> Art:
    """Return the Flagman with his flag up."""
    return art(flagman_without_flag(), flagmans_flag().at(*FLAGMAN_HAND))


@cache
def mechanic() -> Art:
    """Return one of the pit crew, with a wrench, within 54 by 72."""
    wrench = Shape(_WRENCH, stroke=palette.GREY, width=4.5)
    return art(wrench, _person("#F2C49B", palette.ORANGE, palette.YELLOW)).at(-6, 0)
