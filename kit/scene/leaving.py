"""Draws the way out of a table: its small house, and the question that this brings."""

from functools import lru_cache

from kit.scene import palette
from kit.scene.art import signs
from kit.scene.drivers import childs_car
from kit.scene.palette import INK
from kit.scene.scene import Pose, Scene, Size, Stamp
from kit.scene.shapes import Art, Box, Circle, Shape, art, line
from kit.table.leaving import LEAVE, STAY, Leaving
from kit.table.targets import MENU


def add_way_out(scene: Scene) -> None:
    """Add the house in the place that the scene has kept for it, smaller than any button."""
    place = scene.areas[LEAVE].bounds
    scene.add(Stamp("way out", signs.button("menu"), Pose(*place.centre, place.fit(120, 120))))


def leaving_scene(leaving: Leaving, size: Size) -> Scene:
    """Return the child's car, ready to drive on, and the house, far from where the small one is."""
    room = Box.around(size.width / 2, size.height / 2, *((340, 620) if size.tall else (900, 380)))
    stay, leave = (part.rounded(28) for part in room.parts(3, 2, gap=40))
    house = Circle(*leave.centre, 86 if size.tall else 120)
    scene = Scene(size, _backdrop(size, stay), areas={STAY: stay, MENU: house})
    scale = stay.fit(190, 170)
    car = Pose(stay.at(0.32, 0)[0], stay.at(0, 0.72)[1] - 26 * scale, scale)
    scene.add(
        Stamp("waiting car", childs_car(leaving.table), car),
        Stamp("button stay", signs.button("next"), Pose(*stay.at(0.8, 0.46), 0.55 * scale)),
        Stamp("button menu", signs.button("menu"), Pose(*house.centre, house.radius / 50)),
    )
    return scene


@lru_cache(maxsize=4)
def _backdrop(size: Size, stay: Box) -> Art:
    road = Box(stay.x, stay.at(0, 0.66)[1], stay.width, 0.22 * stay.height)
    middle = line(road.at(0.05, 0.7), road.at(0.95, 0.7))
    return art(
        Shape(Box(0, 0, *size), palette.GRASS),
        Shape(stay, palette.SKY),
        Shape(road, palette.ASPHALT),
        Shape(middle, None, palette.ROAD_LINE, 5, dashed=True),
        Shape(stay, None, INK),
    )
