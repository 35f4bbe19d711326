"""The pictures on a family's report: the child's road, and each skill."""

from collections.abc import Collection, Sequence

from kit.progress.skills import STOPS, Case
from kit.rules.base import GameId
from kit.rules.race.fields import FLAT, Face
from kit.scene import palette
from kit.scene.art import chance, pieces, signs
from kit.scene.art.numerals import badge, numeral
from kit.scene.menu.compose import stop
from kit.scene.palette import INK
from kit.scene.shapes import Art, Box, Shape, art, line

_STOPS_APART, _SPACE = 170, 110
#: Of each skill on the track: the card or the dice, the steps, and what stands on which space.
_MOVES: dict[str, tuple[tuple[Face, ...], int, Art | None, int]] = {
    "six": ((6,), 6, None, 0),
    "finish": ((3,), 0, pieces.flag().at(0, 0, 1.4), 2),
    "pass_car": ((3,), 3, pieces.empty_car("red").at(0, 0, 0.9), 2),
    "who_is_ahead": ((), 0, pieces.empty_car("red").at(0, 0, 0.9), 3),
    "flat": ((FLAT,), 0, signs.arrow().at(0, 0, 1, 180), 1),
    "leave_pit": ((2,), 2, None, 0),
    "block": ((3,), 0, pieces.barrier().at(0, 0, 1, 90), 2),
    "two_dice": ((2, 3), 5, None, 0),
    "blank": ((2, 0), 2, None, 0),
    "lap": ((2, 2), 4, pieces.flag().at(0, 0, 1.4), 2),
}


def road(car: Art, at: GameId, passed: Collection[GameId]) -> Art:
    """Return the stops in a row, with the child's car above the one that they are `at`."""
    way = line((-50, 0), (_STOPS_APART * (len(STOPS) - 1) + 50, 0))
    stops = (
        stop(g, float(g in passed), lit=g == at).at(_STOPS_APART * n, 0)
        for n, g in enumerate(STOPS)
    )
    return art(
        Shape(way, None, palette.ASPHALT, 56),
        Shape(way, None, palette.ROAD_LINE, 5, dashed=True),
        *stops,
        car.at(_STOPS_APART * STOPS.index(at), -122, 1.2),
    )


def skill_picture(case: Case) -> Art | None:
    """Return a picture of a race's skill."""
    number = case.number or 0
    match case.skill:
        case "take" if number > 3:
            return _row("blue", number, counted=True)
        case "count_on":
            return _move((2,), 2, None, 0, first=5)
        case "take" | "zero":
            row = _row("blue", number, counted=True) if number else pieces.missing_car()
            return art(_faces((number,)).at(-170, 0), row)
        case "how_many":
            return _row("blue", 5, counted=True)
        case "who_has_more":
            return art(_row("blue", 4), _row("red", 3).at(0, 90))
        case "dice_sum":
            return art(_faces((2, 3)), numeral("+").at(0, 0, 0.4), badge(5, "blue").at(0, 80, 1.6))
        case "count":
            return _move((number,), number, None, 0)
    return _move(*_MOVES[case.skill]) if case.skill in _MOVES else None


def _row(colour: str, count: int, *, counted: bool = False) -> Art:
    cars = (
        pieces.empty_car(colour).at(_SPACE * (n % 5), 130 * (n // 5), 0.9) for n in range(count)
    )
    badges = (
        badge(n + 1, colour).at(_SPACE * (n % 5), 130 * (n // 5) - 62, 1.2)
        for n in range(count * counted)
    )
    return art(*cars, *badges)


def _faces(faces: Sequence[Face]) -> Art:
    if len(faces) == 1:
        return chance.card(faces[0])
    return art(*(chance.die(n, face).at(130 * n - 65, 0) for n, face in enumerate(faces)))


def _move(faces: Sequence[Face], steps: int, thing: Art | None, on: int, first: int = 0) -> Art:
    length = max(steps, 3) + 1
    spaces = (Box.around(_SPACE * n, 0, _SPACE, 90) for n in range(length))
    return art(
        *(Shape(space, palette.ROAD[n % 2], INK) for n, space in enumerate(spaces)),
        *([thing.at(_SPACE * on, 0)] if thing else []),
        pieces.empty_car("blue").at(0, 0, 0.9),
        *(
            badge(first + n, "blue").at(_SPACE * n, -46 * (n == on), 1.3)
            for n in range(1, steps + 1)
        ),
        _faces(faces).at(_SPACE * (length - 1) / 2, -150, 0.8),
    )
