"""The bear and the fox, who drive where no child has a picture; and a helmet."""

from functools import cache

from kit.scene.art.paths import oval
from kit.scene.palette import GLASS, INK, WHITE
from kit.scene.shapes import Art, Box, Circle, Shape, art, curve

_BEAR_FUR, _FOX_FUR, _MUZZLE = "#CF9A62", "#F59140", "#FFF1DA"
_BEAR = curve(
    "M-17 -35 Q0 -40 17 -35 C24 -56 56 -40 37 -18 C54 12 36 42 0 42 C-36 42 -54 12 -37 -18 "
    "C-56 -40 -24 -56 -17 -35 Z"
)
_BEAR_PATCHES = curve(f"{oval(0, 19, 21, 17)} {oval(-31, -32, 5.5)} {oval(31, -32, 5.5)}")
_FOX = curve(
    "M-14 -31 Q0 -35 14 -31 Q25 -46 38 -49 Q45 -32 38 -14 Q42 0 50 10 C38 32 20 42 0 42 "
    "C-20 42 -38 32 -50 10 Q-42 0 -38 -14 Q-45 -32 -38 -49 Q-25 -46 -14 -31 Z"
)
_FOX_PATCHES = curve(
    "M-46 11 C-28 0 -12 6 0 16 C12 6 28 0 46 11 C35 30 19 39 0 39 C-19 39 -35 30 -46 11 Z "
    "M22 -29 L34 -40 L34 -21 Z M-22 -29 L-34 -21 L-34 -40 Z"
)
_NOSE = oval(0, 13, 7, 5)
_WATCHING = curve(f"{oval(-17, -5, 5, 6)} {oval(17, -5, 5, 6)} {_NOSE}")
_SMILE = curve("M-11 24 Q0 34 11 24")
_LAUGHING = curve(f"M-13 22 Q0 25 13 22 C11 39 -11 39 -13 22 Z {_NOSE}")
_SHUT_EYES = curve("M-25 -3 Q-17 -15 -9 -3 M9 -3 Q17 -15 25 -3")


@cache
def animal(colour: str, *, pleased: bool = False) -> Art:
    """Return a head, about 100 across: the fox for red, and otherwise the bear."""
    head, fur, patches = (
        (_FOX, _FOX_FUR, _FOX_PATCHES) if colour == "red" else (_BEAR, _BEAR_FUR, _BEAR_PATCHES)
    )
    filled, drawn = (_LAUGHING, _SHUT_EYES) if pleased else (_WATCHING, _SMILE)
    return art(
        Shape(head, fur, INK, 5),
        Shape(patches, _MUZZLE),
        Shape(filled, INK),
        Shape(drawn, stroke=INK, width=4),
    )


@cache
def helmet() -> Art:
    """Return a driver who could be anyone. In a class, the bear is one child's own picture."""
    visor = Box.around(0, 2, 66, 34, 16)
    return art(Shape(Circle(0, 0, 44), WHITE, INK, 5), Shape(visor, GLASS, INK, 5))
