"""Draws a game's place behind its table: pale, thinly outlined, and with one of each thing."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence

from kit.scene import palette
from kit.scene.art.places import LANDMARK_SIZE, Place
from kit.scene.art.things import thing
from kit.scene.palette import WHITE, mixed
from kit.scene.scene import Size
from kit.scene.shapes import Art, Box, Circle, Point, Polygon, Shape, art

_OUTLINE = "#7F8F9C"
_SUN = art(Shape(Circle(0, 0, 50), "#FFF4C8"), Shape(Circle(0, 0, 36), "#FFE38C"))
_CLOUD = art(
    Shape(Box(-50, -2, 100, 26, 13), WHITE),
    Shape(Circle(-18, -2, 19), WHITE),
    Shape(Circle(11, -7, 25), WHITE),
)
_ROOFS = (0.5, 0.9, 0.35, 0.7, 1, 0.45, 0.8)

#: For each kind of horizon, its height from 0 to 1 at an x, and the step at which to sample it.
_HORIZONS: dict[str, tuple[Callable[[float], float], int]] = {
    "hills": (lambda x: 0.55 + 0.3 * math.sin(x / 95 + 1) + 0.15 * math.sin(x / 210), 20),
    "water": (lambda x: 0.75, 2000),
    "woods": (lambda x: 0.5 + 0.2 * math.sin(x / 130) + 0.4 * (x // 14 % 2), 14),
    "peaks": (lambda x: _ROOFS[int(x // 55) % 7] * 0.7 + 0.65 * (x // 55 % 2), 55),
    "roofs": (lambda x: _ROOFS[int(x // 38) % 7], 38),
}


def scenery(
    place: Place, size: Size, horizon: float, landmark: Box | None, taken: Sequence[Box]
) -> Art:
    """Return the sky down to `horizon` and the land, with small things where no box is `taken`."""
    rise = min(0.42 * horizon, 58)
    parts: list[Art | Shape] = [Shape(Box(0, 0, *size), place.sky)]
    taken = [*taken, *filter(None, [landmark])]
    for picture, across in ((_SUN, 0), (_CLOUD, 0.42)):
        sides = (side for side in (0.6 * horizon, 44, 32))
        spots = (
            Box.around(size.width * ((across + n / 40) % 1), side / 2 + 5, side, side)
            for side in sides
            for n in range(40)
        )
        if spot := _first_free(spots, size, taken):
            parts.append(picture.at(*spot.centre, spot.width / 100))
            taken.append(spot.grown(20))
    nearer = mixed(place.ground, "#6F8070", 0.08)
    parts += [
        _land(size, _skyline(place.horizon, size.width, horizon, rise), place.distance),
        _land(size, _wave(size.width, horizon - 6, 5), place.ground),
        _land(size, _wave(size.width, 0.8 * size.height, 16), nearer),
    ]
    if landmark:
        scale = landmark.fit(LANDMARK_SIZE, LANDMARK_SIZE)
        x, y = landmark.at(0.5, 1)
        shadow = Box.around(x, y - 5 * scale, 120 * scale, 10 * scale, 5 * scale)
        parts.append(Shape(shadow, mixed(place.ground, "#4C6B5A", 0.16)))
        parts.append(_softened(place.landmark()).at(x, y - 64 * scale, scale))
    side = min(56, 0.42 * horizon)
    for name, across in zip(place.sights, (0.24, 0.62), strict=False):
        xs = (size.width * ((across + n / 40) % 1) for n in range(40))
        spots = (Box.around(x, horizon - side / 2 - 4, side, side) for x in xs)
        if spot := _first_free(spots, size, taken):
            parts.append(_softened(thing(name)).at(*spot.centre, side / 100))
            taken.append(spot.grown(20))
    return art(*parts)


def _first_free(spots: Iterable[Box], size: Size, taken: Sequence[Box]) -> Box | None:
    on_the_board = (spot for spot in spots if 4 <= spot.x <= size.width - 4 - spot.width)
    return next((spot for spot in on_the_board if not any(map(spot.overlaps, taken))), None)


def _softened(picture: Art) -> Art:
    """Return `picture` paler and thinly outlined, unlike a thing to touch."""

    def soft(shape: Shape) -> Shape:
        fill = shape.fill and mixed(shape.fill, WHITE, 0.25)
        if shape.stroke != palette.INK:
            return shape._replace(fill=fill)
        return shape._replace(fill=fill, stroke=_OUTLINE, width=max(1.6, shape.width - 2))

    return art(*map(soft, picture.shapes))


def _skyline(kind: str, width: int, horizon: float, rise: float) -> Iterator[Point]:
    height, step = _HORIZONS[kind]
    for x in range(0, width + step, step):
        y = horizon - rise * height(x)
        yield min(x, width), y
        if kind == "roofs":
            yield min(x + step, width), y


def _wave(width: int, y: float, swell: float) -> Iterator[Point]:
    return ((width * n / 24, y + swell * math.sin(width * n / 24 / 130)) for n in range(25))


def _land(size: Size, top: Iterable[Point], colour: str) -> Shape:
    return Shape(Polygon((*top, (size.width, size.height), (0, size.height))), colour)
