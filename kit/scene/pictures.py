"""The small pictures of the pages around a board, as SVG."""

from functools import cache

from kit.scene.art import opponents, pieces, portraits, signs
from kit.scene.art.badges import badge
from kit.scene.palette import INK, WHITE
from kit.scene.scene import Pose, Scene, Size, Stamp
from kit.scene.shapes import Art, Circle, Shape, art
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


def eyes(description: str) -> str:
    """Two eyes that look up from the tablet."""
    eye = art(
        Shape(Circle(0, 0, 60), WHITE, INK, 7),
        Shape(Circle(0, -24, 27), INK),
        Shape(Circle(9, -33, 8), WHITE),
    )
    return _picture(Size(280, 140), description, (eye, Pose(70, 70)), (eye, Pose(210, 70)))


@cache
def portrait(number: int) -> str:
    return _beside_a_name(portraits.portrait(number))


@cache
def tablet(number: int) -> str:
    return _beside_a_name(badge(number))


def robot(_: int) -> str:
    return _beside_a_name(opponents.robot(None))


def _beside_a_name(picture: Art) -> str:
    return _picture(Size(108, 108), "", (picture, Pose(54, 54)))


def button(kind: str, description: str) -> str:
    side = 2 * signs.BUTTON_RADIUS + 8
    return _picture(Size(side, side), description, (signs.button(kind), Pose(side / 2, side / 2)))


def _picture(size: Size, description: str, *parts: tuple[Art, Pose]) -> str:
    stamps = [Stamp(str(number), *part) for number, part in enumerate(parts)]
    return svg(Scene(size, art(), stamps), description, width=size.width)
