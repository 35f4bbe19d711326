"""A picture for each value of the settings that an adult changes most."""

from collections.abc import Sequence

from kit.scene import palette
from kit.scene.art import opponents, pieces
from kit.scene.art.numerals import badge, numeral
from kit.scene.scene import Scene, Size
from kit.scene.shapes import Art, Box, Shape, art, line

SIZE = Size(132, 70)
_SPACES = Box.around(0, 8, 126, 44).columns(1, 1, 1)


def setting_scene(name: str, value: object) -> Scene | None:
    """Return the picture of an option's value, if it has one."""
    picture = _picture(name, value)
    return Scene(SIZE, picture.at(SIZE.width / 2, SIZE.height / 2)) if picture else None


def _picture(name: str, value: object) -> Art | None:
    match name, value:
        case "help", "auto":
            stairs = line((-56, 28), (-20, 28), (-20, 14), (16, 14), (16, 0), (56, 0))
            return art(Shape(stairs, None, palette.GREEN, 6), pieces.car("blue").at(36, -18, 0.36))
        case "help", "guided":
            return art(_road(0, ()), Shape(_SPACES[1].grown(-3), None, palette.YELLOW, 7))
        case ("help", "count") | ("counting", "steps"):
            return _road(2, (1, 2))
        case "help", "alone":
            return _road(2, ())
        case "counting", "spaces":
            return _road(2, (6, 7))
        case "against", _:
            partner = opponents.robot(None) if value == "computer" else opponents.child(1)
            return art(opponents.child(0).at(-30, 2, 0.56), partner.at(30, 2, 0.56))
        case "level", int():
            return opponents.level_picture(value).at(0, 0, 0.56)
        case "level", None:
            return numeral("?").at(0, 0, 0.5)
    return None


def _road(car_on: int, numbers: Sequence[int]) -> Art:
    return art(
        *(Shape(space, palette.ASPHALT, palette.ROAD_LINE, 2) for space in _SPACES),
        pieces.car("blue").at(_SPACES[car_on].centre[0], 13, 0.36),
        *(
            badge(number, "blue").at(space.centre[0], -19, 0.7)
            for number, space in zip(numbers, _SPACES[1:], strict=False)
        ),
    )
