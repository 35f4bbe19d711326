"""A straight track with one car, in rows of ten spaces."""

from functools import cache

from kit.scene import guides, palette
from kit.scene.art import pieces
from kit.scene.art.numerals import badge, numeral
from kit.scene.scene import Pose, Scene, Size, Stamp, popping
from kit.scene.shapes import Art, Box, Circle, Shape, art
from kit.table.targets import AGAIN, BACK, DONE, Target

IN_A_ROW = 10
_MARGIN, _WIDTH, _HEIGHT, _ROW, _FOOT = 14, 80, 118, 146, 82


def space(number: int) -> Target:
    """Space 0 is where the car waits to start."""
    return Target("space", number)


def track_scene(length: int, position: int, counted: range, colour: str) -> Scene:
    """`counted` is the spaces that the present count has entered, in order."""
    size = _size(length)
    backdrop = _backdrop(length, colour)
    scene = Scene(size, backdrop, areas={space(n): _box(n) for n in range(length + 1)})
    for count, number in enumerate(counted, start=1):
        pose = Pose(*_box(number).at(0.5, 0), 0.9)
        scene.add(
            Stamp(f"count {number} {count}", badge(count, colour), pose, entrance=popping(pose))
        )
    scene.add(Stamp("car", pieces.car(colour), Pose(*_box(position).at(0.5, 0.42), 0.7)))
    places = {
        target: Circle(size.width / 2 + 90 * (n - 1), size.height - 45, 35)
        for n, target in enumerate((AGAIN, BACK, DONE))
    }
    can = {AGAIN: position > 0, BACK: position > 0, DONE: bool(counted)}
    guides.buttons(scene, places, tuple(places), pale=tuple(t for t in can if not can[t]))
    return scene


def _size(length: int) -> Size:
    width = 2 * _MARGIN + _WIDTH * (min(length, IN_A_ROW) + 1)
    return Size(max(width, 300), 8 + _ROW * ((length - 1) // IN_A_ROW + 1) + _FOOT)


def _box(number: int) -> Box:
    row, column = divmod(number - 1, IN_A_ROW) if number else (0, -1)
    return Box(_MARGIN + _WIDTH * (column + 1), 28 + _ROW * row, _WIDTH, _HEIGHT)


@cache
def _backdrop(length: int, colour: str) -> Art:
    parts: list[Art | Shape] = [
        Shape(Box(0, 0, *_size(length)), palette.GRASS),
        Shape(_box(0).grown(-3).rounded(12), palette.PALE_PLAYER[colour]),
    ]
    for number in range(1, length + 1):
        box = _box(number)
        parts.append(Shape(box, palette.ROAD[number % 2], palette.INK))
        parts.append(numeral(number).at(*box.at(0.5, 0.82), 0.26))
    return art(*parts, pieces.flag().at(*_box(length).at(0.36, 0.44), 0.9))
