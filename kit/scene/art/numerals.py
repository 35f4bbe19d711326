"""Numerals and signs drawn as pen strokes, so that no font is needed."""

from functools import cache

from kit.scene.palette import INK, PLAYER, WHITE
from kit.scene.shapes import Art, Circle, Shape, art, curve

HEIGHT = 100
_ADVANCE = 68
_GLYPHS = {
    "0": curve(
        "M0 -42 C17 -42 25 -24 25 0 C25 24 17 42 0 42 C-17 42 -25 24 -25 0 C-25 -24 -17 -42 0 -42 Z"
    ),
    "1": curve("M-14 -28 L5 -42 L5 42"),
    "2": curve("M-23 -22 C-21 -48 24 -49 23 -19 C22 0 -8 18 -24 42 L25 42"),
    "3": curve(
        "M-21 -29 C-10 -50 23 -44 21 -21 C20 -8 8 -3 -4 -3 C12 -3 25 4 24 20 C22 47 -16 48 -24 28"
    ),
    "4": curve("M13 42 L13 -42 L-27 18 L27 18"),
    "5": curve("M20 -42 L-16 -42 L-20 -4 C0 -17 25 -8 25 16 C25 47 -14 49 -23 29"),
    "6": curve("M16 -40 C-10 -46 -25 -22 -25 10 C-25 52 25 52 25 16 C25 -16 -20 -16 -25 10"),
    "7": curve("M-24 -42 L25 -42 L-7 42"),
    "8": curve(
        "M0 -4 C-28 -8 -27 -42 0 -42 C27 -42 28 -8 0 -4 C-33 0 -32 42 0 42 C32 42 33 0 0 -4 Z"
    ),
    "9": curve("M-16 40 C10 46 25 22 25 -10 C25 -52 -25 -52 -25 -16 C-25 16 20 16 25 -10"),
    "?": curve("M-22 -24 C-19 -49 24 -48 23 -21 C22 -4 0 -4 0 15 M0 41 L0 42"),
    "+": curve("M-24 0 L24 0 M0 -24 L0 24"),
}


@cache
def numeral(text: int | str, colour: str = INK) -> Art:
    """Return a number or a sign, `HEIGHT` units high."""
    signs = str(text)
    return art(
        *(
            art(Shape(_GLYPHS[sign], stroke=colour, width=15)).at(
                (index - (len(signs) - 1) / 2) * _ADVANCE, 0
            )
            for index, sign in enumerate(signs)
        )
    )


@cache
def badge(number: int, colour: str) -> Art:
    """Return the numeral of one count, on a disc of radius 21 in a player's colour."""
    disc = Shape(Circle(0, 0, 21), PLAYER.get(colour, INK), WHITE)
    return art(disc, numeral(number, WHITE).at(0, 0, 0.26 if number < 10 else 0.22))
