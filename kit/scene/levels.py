"""The three pictures from which a child picks how well the computer plays."""

from kit.players import LEVELS
from kit.scene.art.opponents import level_picture, robot
from kit.scene.palette import INK, PAPER, WHITE
from kit.scene.scene import Layer, Scene, Stamp
from kit.scene.shapes import Box, Shape, art
from kit.table.targets import level


def add_levels(scene: Scene, room: Box) -> None:
    """Add the robot three times, ever larger, each with the picture that it will wear."""
    scene.add(Stamp("levels", art(Shape(room, PAPER, INK)), layer=Layer.AIR))
    for number, tile in zip(LEVELS, room.grown(-14).parts(1, 1, 1, gap=18), strict=True):
        scene.areas[level(number)] = tile = tile.rounded(14)
        head, rider = tile.grown(-4).parts(1, 1)
        picture = art(
            robot(None).at(*head.centre, head.fit(104, 104) * (0.4 + 0.2 * number)),
            level_picture(number).at(*rider.centre, rider.fit(112, 112)),
        )
        scene.add(Stamp(f"level {number}", art(Shape(tile, WHITE, INK), picture), layer=Layer.AIR))
