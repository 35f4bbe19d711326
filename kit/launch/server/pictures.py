"""The pictures that say what is wrong, for children who cannot read."""

from kit.scene.art import pieces, signs
from kit.scene.scene import Pose, Scene, Size, Stamp
from kit.scene.shapes import Art, art
from kit.scene.svg import svg


def waiting_cars(description: str) -> str:
    return _picture(
        Size(440, 130),
        description,
        (pieces.car("blue"), Pose(55, 70)),
        (pieces.car("red"), Pose(160, 70)),
        (pieces.car("blue"), Pose(265, 70)),
        (pieces.barrier(), Pose(375, 70, 1.2)),
    )


def breakdown(description: str) -> str:
    return _picture(
        Size(300, 150),
        description,
        (pieces.tire(flat=True), Pose(80, 85, 1.2)),
        (pieces.mechanic(), Pose(220, 80, 1.2)),
    )


def button(kind: str, description: str) -> str:
    side = 2 * signs.BUTTON_RADIUS + 8
    return _picture(Size(side, side), description, (signs.button(kind), Pose(side / 2, side / 2)))


def _picture(size: Size, description: str, *parts: tuple[Art, Pose]) -> str:
    stamps = [Stamp(str(number), *part) for number, part in enumerate(parts)]
    return svg(Scene(size, art(), stamps), description, width=size.width)
