"""Draws a player's corner in any game: a face on a plate that is lit on their turn."""

from functools import lru_cache
from typing import NamedTuple

from kit.scene import palette
from kit.scene.art.opponents import level_badge
from kit.scene.palette import INK, WHITE
from kit.scene.scene import Layer, Pose, Scene, Stamp
from kit.scene.shapes import Art, Box, Circle, Shape, art

_NAME_WIDTH = 84


class Corner(NamedTuple):
    """The parts of a corner."""

    plate: Box
    disc: Circle  # holds the face
    shelf: Box  # the rest of the plate, for the side's mark and for what it has brought home

    @property
    def face(self) -> Pose:
        """The pose of a head that is 100 across."""
        return Pose(self.disc.x, self.disc.y, self.disc.radius / 68)


@lru_cache(maxsize=64)
def corner_in(room: Box, *, face_last: bool = False) -> Corner:
    """Return a corner with its face at one end, or in a room that is upright, on top."""
    if room.height > room.width:
        plate = Box(room.x, room.bottom - 84, room.width, 84, 26)
        disc = Circle(room.centre[0], room.y + room.width / 2 - 8, room.width / 2 - 8)
        return Corner(plate, disc, Box(plate.x + 12, plate.y + 14, plate.width - 24, 62))
    radius = min(room.height / 2, 0.21 * room.width)
    side = max(2 * radius, 66)
    parts = (room.width - side, side) if face_last else (side, room.width - side)
    end, rest = room.columns(*parts)[:: -1 if face_last else 1]
    shelf = rest._replace(x=rest.x + (10 if face_last else 3), width=rest.width - 13)
    # The plate starts under the middle of the disc, so that its corners do not show behind it.
    left, right = (room.x + 2, end.centre[0]) if face_last else (end.centre[0], room.right - 2)
    height = min(room.height - 10, 1.8 * radius)
    plate = Box(left, room.centre[1] - height / 2, right - left, height, 0.5 * radius)
    shelf = shelf._replace(y=plate.y, height=height)
    return Corner(plate, Circle(*end.centre, radius), shelf)


def add_corner(scene: Scene, corner: Corner, colour: str, face: Art, *, lit: bool) -> None:
    """Add the plate and the face. In a class, the child's name takes the face's place."""
    pose = corner.face if lit else corner.face._replace(scale=0.86 * corner.face.scale)
    scene.add(
        Stamp(f"corner {colour}", _plate(corner, colour, lit), layer=Layer.FLOOR),
        Stamp(f"name {colour}", face, pose),
    )
    side = 1.7 * corner.disc.radius
    scene.name_boxes[colour] = Box.around(*corner.disc.centre, max(side, _NAME_WIDTH), side)


def add_level(scene: Scene, corner: Corner, level: int | None) -> None:
    """Pin the picture of the computer's level, if it has one, to its face."""
    if level:
        x, y, radius = corner.disc
        pose = Pose(x + 0.62 * radius, y + 0.62 * radius, radius / 58)
        scene.add(Stamp("robot level", level_badge(level), pose))


@lru_cache(maxsize=64)
def _plate(corner: Corner, colour: str, lit: bool) -> Art:
    if lit:
        fill, edge, width = palette.PLAYER[colour], INK, 3
    else:
        fill, edge, width = palette.PALE_PLAYER[colour], palette.FAINT, 2
    x, y, radius = corner.disc
    return art(
        Shape(corner.plate, fill, edge, width),
        Shape(Circle(x, y, radius - 1), fill, edge, width),
        Shape(Circle(x, y, 0.82 * radius), WHITE),
    )
