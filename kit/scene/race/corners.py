"""Each player's corner: lit on their turn, with their square and what is parked on it."""

from kit.rules.race.position import BLUE, COLOURS
from kit.scene import palette
from kit.scene.art import pieces
from kit.scene.race.layout import Layout
from kit.scene.scene import Layer, Pose, Scene, Stamp
from kit.scene.shapes import Box, Shape, art


def add_corners(scene: Scene, layout: Layout, lit: str, *, with_squares: bool) -> None:
    for colour in COLOURS:
        if colour == lit:
            panel = Shape(layout.corners[colour], palette.PLAYER[colour], palette.INK)
        else:
            panel = Shape(layout.corners[colour], palette.PALE_PLAYER[colour], palette.FAINT, 2)
        scene.add(Stamp(f"corner {colour}", art(panel), layer=Layer.FLOOR))
        if not with_squares:
            continue
        scene.name_boxes[colour] = _free_end(layout, colour).grown(-4)
        plate = _plate(layout, colour)
        ink = palette.INK if colour == lit else palette.FAINT
        scene.add(
            Stamp(f"plate {colour}", art(Shape(plate, palette.WHITE, ink)), layer=Layer.FLOOR)
        )
        room = _parts(layout, colour)[0] if _parks_cars(layout) else plate
        pose = Pose(*room.centre, room.fit(44 if colour == BLUE else 54, 44))
        scene.add(Stamp(f"stars {colour}", pieces.stars(colour), pose, Layer.FLOOR))


def robot_pose(layout: Layout, colour: str) -> Pose:
    free = _free_end(layout, colour)
    return Pose(*free.centre, free.fit(116, 116))


def _free_end(layout: Layout, colour: str) -> Box:
    """The end of the corner that the square leaves free."""
    corner, plate = layout.corners[colour], _plate(layout, colour)
    free = corner._replace(x=plate.right, width=corner.right - plate.right)
    if colour != BLUE:
        free = corner._replace(width=plate.x - corner.x)
    return free


def parked_car(layout: Layout, colour: str, index: int) -> Pose:
    room = _parts(layout, colour)[1].rows(*[1] * layout.rules.cars)[index]
    return Pose(*room.centre, room.fit(pieces.CAR_LENGTH + 4, pieces.CAR_WIDTH + 2))


def parked_flag(layout: Layout, colour: str, index: int) -> Pose:
    rules = layout.rules
    room = _parts(layout, colour)[2].rows(*[1] * rules.cars * (rules.laps - 1))[index]
    scale = room.fit(40, 62)
    return Pose(room.centre[0] - 16 * scale, room.centre[1] + 3 * scale, scale)


def _parks_cars(layout: Layout) -> bool:
    rules = layout.rules
    return not rules.fill and (rules.cars > 1 or rules.laps > 1)


def _plate(layout: Layout, colour: str) -> Box:
    room = layout.corners[colour].grown(-9 if layout.size.tall else -11).rounded(10)
    width = min(room.width * 0.74, room.height * 2.3) if _parks_cars(layout) else room.height
    return room._replace(x=room.x if colour == BLUE else room.right - width, width=width)


def _parts(layout: Layout, colour: str) -> list[Box]:
    """The room for the stars, for finished cars and for flags."""
    weights = (3, 3, 1.4) if layout.rules.laps > 1 else (3, 3)
    return _plate(layout, colour).grown(-3).columns(*weights)
