"""Adds the Flagman's flag, which waves, and the pit crew, who change a tire."""

from functools import lru_cache
from itertools import product

from kit.rules.race.position import COLOURS
from kit.scene.art import people, pieces
from kit.scene.race.layout import Layout
from kit.scene.race.track import Cell
from kit.scene.scene import Entrance, Pose, Scene, Stamp
from kit.scene.shapes import Box, Matrix
from kit.table.race.table import RaceTable
from kit.table.targets import pit, place_of


def add_crew(scene: Scene, layout: Layout, table: RaceTable) -> None:
    """Add the crew. They move only when a move is complete, and so never during a count."""
    rules = table.rules
    cars = [(colour, car) for colour in COLOURS for car in table.state.cars(colour)]
    # A stamp with a new key makes its entrance: at the start, and for each lap that a car ends.
    laps = sum(car.distance // rules.length for _, car in cars) if table.colours() else -1
    scene.add(*_flags(layout, laps))
    in_use = {place_of(rules, colour, car) for colour, car in cars if car.in_pit}
    for number in rules.pits:
        scene.add(*(_at_work if pit(number) in in_use else _waiting)(layout, number))


def crew_at_rest(layout: Layout) -> list[Stamp]:
    """Return the flags and the pit crew as they stand before a game."""
    waiting = (stamp for number in layout.rules.pits for stamp in _waiting(layout, number))
    return [*_flags(layout, 0), *waiting]


@lru_cache(maxsize=64)
def _flags(layout: Layout, laps: int) -> list[Stamp]:
    stamps = []
    for index, flagman in enumerate(layout.track.flagmen):
        held = Pose(*Matrix.placing(*flagman).move(*people.FLAGMAN_HAND), flagman.scale)
        swings = tuple(held._replace(angle=angle) for angle in (32, -12) * 3)
        waving = Entrance(held, 1.4, via=swings) if laps >= 0 else None
        stamps.append(Stamp(f"wave {index} {laps}", people.flagmans_flag(), held, entrance=waving))
    return stamps


def _places(cell: Cell) -> tuple[Pose, Pose]:
    """Return where the mechanic and the spare tire wait. They are upright on any road."""
    lengthwise = cell.facing in ("left", "right")
    width, height = (cell.along, cell.across) if lengthwise else (cell.across, cell.along)
    scale = min(width / 84, height / 82)
    return (
        Pose(cell.x - 12 * scale, cell.y, scale),
        Pose(cell.x + 22 * scale, cell.y + 18 * scale, 0.4 * scale),
    )


@lru_cache(maxsize=64)
def _waiting(layout: Layout, number: int) -> list[Stamp]:
    mechanic, spare = _places(layout.cell(pit(number)))
    return [
        Stamp(f"mechanic {number}", people.mechanic(), mechanic),
        Stamp(f"spare {number}", pieces.tire(flat=False), spare),
    ]


@lru_cache(maxsize=64)
def _at_work(layout: Layout, number: int) -> list[Stamp]:
    """Return the crew of a pit in use: the flat tire comes off, and a new one rolls in."""
    cell = layout.cell(pit(number))
    mechanic, spare = _places(cell)
    width, height = 88 * mechanic.scale, 78 * mechanic.scale
    long, broad = (width, height) if cell.facing in ("left", "right") else (height, width)
    ahead, inward = (cell.along + long) / 2 + 4, -(cell.across + broad) / 2 - 4
    spots = (
        Box.around(*cell.point(x * ahead, y), width, height)
        for x, y in (*product((1, -1), (-4, -10, -17, -24)), (0, inward))
    )
    spot = next((s for s in spots if layout.is_free(s) and not s.overlaps(layout.landmark)), None)
    if spot is None:
        return []
    x, y = spot.centre[0] - cell.x - 3 * mechanic.scale, spot.centre[1] - cell.y
    aside, flat = (pose._replace(x=pose.x + x, y=pose.y + y) for pose in (mechanic, spare))
    wheel = Pose(cell.x, cell.y + 12 * mechanic.scale, 0.2 * mechanic.scale, 360)
    turns = tuple(aside._replace(angle=angle) for angle in (0, -12, 8, -12, 8))
    working, coming_off = Entrance(mechanic, 1.8, via=turns), Entrance(wheel, 0.6, 0.4)
    return [
        Stamp(f"mechanic {number} at work", people.mechanic(), aside, entrance=working),
        Stamp(f"old tire {number}", pieces.tire(flat=True), flat, entrance=coming_off),
        Stamp(
            f"new tire {number}", pieces.tire(flat=False), wheel, entrance=Entrance(flat, 0.7, 1)
        ),
    ]
