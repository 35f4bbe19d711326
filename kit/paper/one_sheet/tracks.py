"""The screen's tracks, at the size of counters, to fit on one sheet."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from kit.paper.one_sheet.spinner import spinner
from kit.paper.race.boards import road, starts, with_deeper_bay
from kit.rules.race.fields import Rules
from kit.rules.race.position import COLOURS
from kit.scene import palette
from kit.scene.art import pieces
from kit.scene.race import track as tracks
from kit.scene.race.backdrop import kerb
from kit.scene.shapes import Art, Box, Shape, art

#: Millimetres to one unit of the scene.
_STRAIGHT, _LOOP = 0.26, 0.22
_TINTS = (palette.SKY, palette.PALE_YELLOW, palette.PALE_GREEN, palette.PALE_PLAYER["red"])


@cache
def straight(rules: Rules, room: Box) -> Art:
    """Return one track or two, in the middle of `room`."""
    width, height = room.width / _STRAIGHT, room.height / _STRAIGHT
    track = tracks.straight(rules, Box(0, 0, width, height + tracks.VERGE - 8), tall=False)
    return art(road(rules, track), *starts(rules, track), *_colours(rules, track)).fitted(room)


def _colours(rules: Rules, track: tracks.Track) -> Iterator[Art | Shape]:
    """Yield the number line's coloured squares. It has no exact finish to chequer."""
    for place, cell in track.cells.items():
        if place.number and not rules.exact:
            yield Shape(cell.outline, _TINTS[place.number % len(_TINTS)], palette.INK)
            yield kerb(cell, place.number, palette.WHITE)


def loop(rules: Rules, room: Box) -> Art:
    """Return the loop, with its spinners on the inside."""
    # With dice nothing sends a car to a pit, and the second spinner needs the room.
    rules = rules if rules.has_flats else replace(rules, pits=())
    box = Box(*(side / _LOOP for side in room))
    track = tracks.loop(rules, box, tall=False, longest_bay=34 / _LOOP)
    x, y = room.centre
    if not rules.dice:
        picture = road(rules, track).at(0, 0, _LOOP)
        return art(picture, spinner(rules, 0, 36).at(x - 45, y), _prizes().at(x + 48, y + 2))
    track = with_deeper_bay(rules, track, 28 / _LOOP)
    homes = Box.around(x, y - 15, 48, 40).rows(1, 1, gap=2)
    return art(
        art(road(rules, track), *starts(rules, track)).at(0, 0, _LOOP),
        *(spinner(rules, n, 35).at(x + 128 * n - 64, y) for n in range(2)),
        *(part for home in zip(COLOURS, homes, strict=True) for part in _home(rules, *home)),
    )


def _prizes() -> Art:
    return art(pieces.trophy().at(0, 0, 0.3), pieces.pretzel().at(26, 9, 0.2))


def _home(rules: Rules, colour: str, box: Box) -> Iterator[Art | Shape]:
    """Yield a player's square, with a flag to cover for each first lap."""
    yield Shape(box.rounded(3), palette.WHITE, palette.PLAYER[colour], 0.7)
    stars, *flags = box.grown(-2).columns(*[1] * (1 + rules.cars * (rules.laps - 1)))
    yield pieces.stars(colour).at(*stars.centre, 0.28)
    yield from (pieces.flag().fitted(place.grown(-1)) for place in flags)
