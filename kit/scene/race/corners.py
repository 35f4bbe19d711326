"""Adds each player's corner: their driver, their stars, and the cars and flags brought home."""

from functools import lru_cache

from kit.rules.race.position import BLUE, COLOURS, RED
from kit.scene import palette
from kit.scene.art import pieces
from kit.scene.corners import Corner, add_corner, corner_in
from kit.scene.drivers import driver
from kit.scene.race.layout import Layout
from kit.scene.scene import Layer, Pose, Scene, Stamp
from kit.scene.shapes import Art, Box, Shape, art
from kit.table.race.table import RaceTable
from kit.table.table import Finished


def add_corners(scene: Scene, layout: Layout, table: RaceTable) -> None:
    """Add both corners. The mover's is lit, and at the end both are."""
    is_over = isinstance(table.activity, Finished)
    for colour in COLOURS:
        lit = is_over or (colour == table.activity.player and bool(table.colours()))
        face = driver(table, colour, pleased=is_over)
        add_corner(scene, corner_of(layout, colour), colour, face, lit=lit)
        scene.add(Stamp(f"stars {colour}", _shelf(layout, colour, lit), layer=Layer.FLOOR))


def corner_of(layout: Layout, colour: str) -> Corner:
    """Return the parts of a colour's corner."""
    return corner_in(layout.corners[colour], face_last=colour == RED)


def parked_car(layout: Layout, colour: str, index: int) -> Pose:
    """Return where a car stands once it is home."""
    room = _places(layout, colour)[index]
    return Pose(*room.centre, room.fit(*pieces.CAR_SIZES["right"]))


def parked_flag(layout: Layout, colour: str, index: int) -> Pose:
    """Return where a flag stands once it is won: behind the place for its car."""
    x, y, scale, _ = parked_car(layout, colour, index % layout.rules.cars)
    return Pose(x + (22 + 14 * (index // layout.rules.cars)) * scale, y - 22 * scale, 1.1 * scale)


def _parks_cars(layout: Layout) -> bool:
    rules = layout.rules
    return not rules.fill and (rules.cars > 1 or rules.laps > 1)


def _shelf_parts(layout: Layout, colour: str) -> list[Box]:
    """Return the room for the stars, and that for the cars."""
    shelf = corner_of(layout, colour).shelf
    if shelf.width < 1.3 * shelf.height:
        return Box.around(*shelf.centre, shelf.width, shelf.height - 10).rows(1, 2, gap=1)
    shelf = Box.around(*shelf.centre, shelf.width, min(shelf.height - 18, 0.42 * shelf.width) + 2)
    return shelf.columns(1, 2.6, gap=3) if colour == BLUE else shelf.columns(2.6, 1, gap=3)[::-1]


def _places(layout: Layout, colour: str) -> list[Box]:
    return _shelf_parts(layout, colour)[1].grown(-2).columns(*[1] * layout.rules.cars)


@lru_cache(maxsize=64)
def _shelf(layout: Layout, colour: str, lit: bool) -> Art:
    stars = pieces.stars(colour, palette.WHITE if lit else None)
    if not _parks_cars(layout):
        room = corner_of(layout, colour).shelf
        return stars.at(*room.centre, min(2, room.fit(52, 44)))
    room, cars = _shelf_parts(layout, colour)
    outlines = (
        pieces.missing_car().at(x, y + 12 * scale, 0.86 * scale)
        for x, y, scale, _ in (parked_car(layout, colour, n) for n in range(layout.rules.cars))
    )
    return art(
        stars.at(*room.centre, room.fit(32 if colour == BLUE else 46, 36)),
        Shape(cars.rounded(10), palette.WHITE),
        *outlines,
    )
