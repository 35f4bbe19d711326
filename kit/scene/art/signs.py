"""Buttons, hands and arrows."""

from functools import cache

from kit.scene import palette
from kit.scene.palette import FAINT, INK, PAPER, WHITE
from kit.scene.shapes import Art, Box, Circle, Shape, art, curve

BUTTON_RADIUS = 50

_HAND = curve(
    "M-8 8 C-8 -3 8 -3 8 8 L8 30 C10 24 21 24 22 33 C25 28 34 29 35 38 C39 34 47 36 47 44 "
    "L47 60 C47 72 42 76 40 84 L0 84 C-6 72 -18 62 -27 50 C-32 42 -22 35 -15 42 L-8 49 Z"
)
_KNUCKLES = curve("M8 30 L8 44 M22 33 L22 45 M35 38 L35 47")
_TICK = curve("M-24 2 L-7 20 L25 -19")
_BACK = curve("M-22 -9 L9 -9 C31 -9 31 23 9 23 L-8 23 M-9 -24 L-24 -9 L-9 6")
_AGAIN = curve("M22 10 C12 34 -25 28 -25 0 C-25 -26 8 -34 22 -13 M24 -29 L24 -10 L5 -10")
_HOUSE = curve("M-29 0 L0 -27 L29 0 M-20 -4 L-20 24 L-6 24 L-6 8 L6 8 L6 24 L20 24 L20 -4")
_EYE = curve("M-33 0 Q0 -36 33 0 Q0 36 -33 0 Z")
_ARROW = curve("M-22 -8 L2 -8 L2 -20 L24 0 L2 20 L2 8 L-22 8 Z")
_CHEVRON = curve("M-6 -12 L6 0 L-6 12")
_SHUFFLE = curve(
    "M-26 -14 C0 -14 0 14 25 14 M-26 14 C0 14 0 -14 25 -14 "
    "M17 -23 L26 -14 L17 -5 M17 5 L26 14 L17 23"
)
_NEXT = curve("M-24 0 L23 0 M3 -21 L24 0 L3 21")
_BULB = curve("M-10 14 C-10 4 -21 0 -21 -12 C-21 -38 21 -38 21 -12 C21 0 10 4 10 14 Z")
_BULB_FOOT = curve("M-9 22 L9 22 M-5 30 L5 30")
_THUMB = curve(
    "M-18 -4 C-8 -10 -4 -22 -3 -34 C12 -38 14 -22 9 -9 L28 -9 C38 -8 38 2 31 4 C38 7 36 15 29 16 "
    "C34 20 32 26 26 27 C28 33 24 36 18 36 L-4 36 L-18 31 Z"
)
_HEART = curve("M0 24 C-44 -6 -18 -34 0 -12 C18 -34 44 -6 0 24 Z")


@cache
def hand(fill: str = WHITE, cuff: str = WHITE) -> Art:
    """Return a pointing hand, 98 long, with its fingertip at the origin."""
    return art(
        Shape(_HAND, fill, INK),
        Shape(_KNUCKLES, stroke=INK, width=2.5),
        Shape(Box(-4, 82, 48, 16, 4), cuff, INK),
    )


@cache
def arrow(fill: str = palette.YELLOW) -> Art:
    """Return a broad arrow that points right."""
    return art(Shape(_ARROW, fill, INK))


@cache
def chevron() -> Art:
    """Return the road marking that shows the way to go."""
    return art(Shape(_CHEVRON, stroke=palette.MARKING, width=5))


@cache
def heart() -> Art:
    """Return a heart, about 50 across."""
    return art(Shape(_HEART, palette.ORANGE, INK))


@cache
def button(kind: str, *, live: bool = True) -> Art:
    """Return a round button of `BUTTON_RADIUS`. One that is not `live` is only an outline."""
    disc = Circle(0, 0, BUTTON_RADIUS)
    if kind == "show_me":
        eye = art(Shape(_EYE, WHITE, INK, 5), Shape(Circle(0, 0, 12), INK))
        return art(Shape(disc, PAPER, INK), eye)
    if kind == "hint":
        bulb = art(Shape(_BULB, palette.YELLOW, INK, 5), Shape(_BULB_FOOT, stroke=INK, width=5))
        return art(Shape(disc, PAPER, INK), bulb)
    sign = {
        "next": _NEXT,
        "done": _TICK,
        "back": _BACK,
        "again": _AGAIN,
        "menu": _HOUSE,
        "shuffle": _SHUFFLE,
    }[kind]
    if not live:
        return art(Shape(disc, None, FAINT, 2), Shape(sign, stroke=FAINT, width=7))
    if kind in ("done", "again", "next"):
        return art(Shape(disc, palette.GREEN, INK), Shape(sign, stroke=WHITE, width=11))
    return art(Shape(disc, PAPER, INK), Shape(sign, stroke=INK, width=7))


@cache
def thumb(*, up: bool) -> Art:
    """Return a thumb that points up or down."""
    fist = art(
        Shape(_THUMB, WHITE, INK),
        Shape(Box(-34, -7, 17, 42, 4), palette.GREEN if up else palette.ORANGE, INK),
    )
    return fist.at(0, 0, 1, 0 if up else 180)
