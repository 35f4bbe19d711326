"""Cars, stars, flags and prizes."""

from functools import cache, lru_cache

from kit.scene import palette
from kit.scene.art.animals import animal
from kit.scene.art.car_views import ABOVE, SIDE, View
from kit.scene.art.numerals import numeral
from kit.scene.art.ornaments import worn
from kit.scene.art.paths import star
from kit.scene.art.people import flagman as flagman
from kit.scene.art.people import mechanic as mechanic
from kit.scene.palette import INK, PLAYER, WHITE, YELLOW
from kit.scene.shapes import Art, Box, Circle, Matrix, Shape, art, curve

CAR_LENGTH, CAR_WIDTH = 104, 60
#: The width and height of a car with its driver, by the way that it faces.
CAR_SIZES = {"right": (108, 98), "left": (108, 98), "up": (80, 98), "down": (80, 98)}

_STARS = {"blue": curve(star(0, 16)), "red": curve(f"{star(-11.5, 11.5)} {star(11.5, 11.5)}")}
_ON_THE_DRIVER = ("eyes", "head", "neck")
_TURNED = {"left": Matrix(a=-1), "down": Matrix(d=-1)}


@cache
def stars(colour: str, fill: str | None = None) -> Art:
    """Return blue's one star or red's two, within 46 by 32."""
    return art(Shape(_STARS[colour], fill or PLAYER[colour]))


@lru_cache(maxsize=256)
def car(
    colour: str = "grey",
    ornaments: tuple[str, ...] = (),
    driver: Art | None = None,
    facing: str = "right",
) -> Art:
    """Return a car with its driver. A grey car belongs to neither player, and has no driver.

    `ornaments` are names from `ORNAMENTS`. `driver` is a head about 100 across, and by default the
    colour's animal. `facing` is one of `CAR_SIZES`.
    """
    if colour not in PLAYER:
        return empty_car(colour)
    view, wears = SIDE if facing in ("right", "left") else ABOVE, worn(ornaments)
    turned = _TURNED.get(facing, Matrix())

    def upright(x: float, y: float, *pictures: Art | None) -> Art:
        return art(*filter(None, pictures)).at(*turned.move(x, y), view.head.scale)

    rim, *body = _body(view, colour, YELLOW if "wheels" in wears else WHITE).through(turned).shapes
    flames = wears.get("exhaust", art()).at(*view.exhaust).through(turned)
    head = upright(*view.head[:2], driver or animal(colour), *map(wears.get, _ON_THE_DRIVER))
    x, y, scale, _ = view.stars
    return art(
        rim,
        flames,
        *body,
        stars(colour, WHITE).at(*turned.move(x, y), scale),
        upright(*view.tail, wears.get("tail")),
        head,
        upright(*view.nose, wears.get("nose")),
    )


@cache
def empty_car(colour: str, facing: str = "right") -> Art:
    """Return a car with no driver. From the side, it is within 108 by 68."""
    view = SIDE if facing in ("right", "left") else ABOVE
    turned = _TURNED.get(facing, Matrix())
    parts: list[Art | Shape] = [_body(view, colour, WHITE).through(turned)]
    if view is ABOVE:
        parts.append(Shape(Circle(0, 0, 14), INK))
    if colour in PLAYER:
        parts.append(stars(colour, WHITE).at(*turned.move(*view.stars[:2]), view.stars.scale))
    return art(*parts).at(0, -15 if view is SIDE else 0)


def _body(view: View, colour: str, hubs: str) -> Art:
    """Return the pale rim, by which a car stands out from the road, and then the parts."""
    wheels = Shape(view.wheels, INK), Shape(view.hubs, hubs)
    body = Shape(view.body, PLAYER.get(colour, palette.GREY), INK)
    glass = Shape(view.glass, palette.GLASS, INK, 2.5)
    parts = (glass, body, *wheels) if view is SIDE else (*wheels, body, glass)
    return art(Shape(view.rim, None, WHITE, 8), *parts)


_SILHOUETTE = curve(
    "M-50 -27 L-35 -25 Q-28 -8 -8 -6 Q8 -6 14 -16 L17 -28 Q27 -24 31 -11 Q54 0 49 14 L43 18 "
    "C40 33 20 33 17 18 L-14 18 C-17 33 -39 33 -42 18 L-48 14 Z"
)


@cache
def missing_car(colour: str = palette.FAINT) -> Art:
    """Return the dashed outline of a car with no driver."""
    return art(Shape(_SILHOUETTE, stroke=colour, width=3.5, dashed=True))


@cache
def square(colour: str | None) -> Art:
    """Return a lottery square, 100 by 100. With no colour, it lies face down."""
    tile = Box.around(0, 0, 100, 100, 12)
    if colour is None:
        return art(Shape(tile, palette.WOOD, INK), numeral("?").at(0, 0, 0.6))
    return art(Shape(tile, WHITE, INK), stars(colour).at(0, 0, 2.3 if colour == "blue" else 1.9))


_FLAG = curve("M0 -30 L32 -30 L32 -6 L0 -6 Z")
_FLAG_CHECKS = curve(
    " ".join(
        f"M{x} {y} L{x + 8} {y} L{x + 8} {y + 8} L{x} {y + 8} Z"
        for x in (0, 8, 16, 24)
        for y in (-30, -22, -14)
        if (x + y + 30) % 16 == 0
    )
)
_POLE = curve("M0 -32 L0 26")


@cache
def flag() -> Art:
    """Return a chequered flag, about 60 high, with its pole through the origin."""
    return art(Shape(_FLAG, WHITE, INK, 2), Shape(_FLAG_CHECKS, INK), Shape(_POLE, stroke=INK))


_HANDLES = curve("M-32 -38 C-66 -44 -58 -2 -24 -2 M32 -38 C66 -44 58 -2 24 -2")
_CUP = curve(
    "M-36 -50 L36 -50 C36 -12 26 8 7 14 L7 30 L24 38 L-24 38 L-7 30 L-7 14 C-26 8 -36 -12 -36 -50 Z"
)
_SHINE = curve("M-23 -38 Q-22 -16 -13 -5")


@cache
def trophy() -> Art:
    """Return the trophy, about 115 wide and 105 high."""
    return art(
        Shape(_HANDLES, stroke=INK, width=12),
        Shape(_HANDLES, stroke=YELLOW, width=6),
        Shape(_CUP, YELLOW, INK),
        Shape(_SHINE, stroke=WHITE, width=5),
        Shape(Box(-31, 38, 62, 14, 4), palette.CRUST, INK),
    )


_PRETZEL = curve(
    "M-24 24 C-4 10 2 -26 22 -26 C50 -26 46 28 0 28 C-46 28 -50 -26 -22 -26 C-2 -26 4 10 24 24"
)
_SALT = curve("M-30 -22 L-28 -23 M27 -24 L29 -23 M-36 4 L-35 6 M36 2 L36 4 M-2 28 L1 28")


@cache
def pretzel() -> Art:
    """Return the pretzel, about 90 wide and 70 high."""
    return art(
        Shape(_PRETZEL, stroke=INK, width=16),
        Shape(_PRETZEL, stroke=palette.CRUST, width=10),
        Shape(_SALT, stroke=WHITE),
    )


_FLAT_TIRE = curve(
    "M-40 34 C-50 34 -46 24 -37 18 C-52 -14 -28 -40 0 -40 C28 -40 52 -14 37 18 C46 24 50 34 40 34 Z"
)
_HISS = curve("M36 -38 L44 -48 M44 -28 L56 -33 M25 -45 L27 -56")


@cache
def tire(*, flat: bool) -> Art:
    """Return a tire, about 90 across."""
    rubber = Shape(_FLAT_TIRE if flat else Circle(0, 0, 40), INK)
    hub = art(Shape(Circle(0, 0, 19), palette.ROAD[1]), Shape(Circle(0, 0, 6), palette.GREY))
    return art(rubber, hub, *([Shape(_HISS, stroke=palette.GREY, width=5)] if flat else []))


_STRIPES = curve(
    "M-8 -36 L8 -26 L8 -14 L-8 -24 Z M-8 -11 L8 -1 L8 11 L-8 1 Z M-8 14 L8 24 L8 36 L-8 26 Z"
)


@cache
def barrier() -> Art:
    """Return a striped bar, 80 long, to lie across the road."""
    bar = Box.around(0, 0, 16, 80, 4)
    return art(Shape(bar, WHITE), Shape(_STRIPES, palette.ORANGE), Shape(bar, stroke=INK))


_TREADS = curve(
    " ".join(
        f"M{x - 3} {y - 5} L{x + 3} {y} L{x - 3} {y + 5}"
        for x in range(-30, 31, 15)
        for y in (-16, 16)
    )
)


@cache
def tire_track(colour: str) -> Art:
    """Return the mark that a car leaves on a space."""
    return art(
        Shape(_TREADS, stroke=WHITE, width=10), Shape(_TREADS, stroke=PLAYER[colour], width=5)
    )


_CROWN = curve("M-26 18 L-32 -14 L-14 1 L0 -20 L14 1 L32 -14 L26 18 Z")


@cache
def crown(fill: str = YELLOW) -> Art:
    """Return a crown, about 64 wide."""
    return art(Shape(_CROWN, fill, INK))
