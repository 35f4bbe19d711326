"""Adds the cars, in the box, on the mat, on the track or at home, and the flags and the trophy."""

import math
from collections import defaultdict
from functools import lru_cache

from kit.rules.race.driving import flags_won
from kit.rules.race.position import COLOURS, Car
from kit.scene.art import pieces
from kit.scene.art.pieces import CAR_LENGTH, CAR_SIZES, CAR_WIDTH
from kit.scene.drivers import driven_car
from kit.scene.race.corners import parked_car, parked_flag
from kit.scene.race.layout import Layout
from kit.scene.race.track import Cell
from kit.scene.scene import Pose, Scene, Stamp
from kit.scene.shapes import Art, art
from kit.table.race.driving import Driving
from kit.table.race.filling import Filling
from kit.table.race.table import RaceTable
from kit.table.targets import place_of, space


def add_placed_cars(scene: Scene, layout: Layout, table: RaceTable) -> None:
    """Add the cars of a game in which they fill the track."""
    rules, activity = table.rules, table.activity
    for colour in COLOURS:
        on_track = out = table.state.cars(colour)[0].distance
        first_on_mat = on_track
        if isinstance(activity, Filling) and activity.player == colour:
            on_track, out = on_track + activity.placed, out + activity.taken
            scene.carried = f"car {colour} {on_track if activity.agreed else out - 1}"
        for index in range(rules.cars):
            if index < on_track:
                cell = layout.cell(space(rules, colour, index + 1))
                # Ornaments on every car would make the row harder to count.
                picture = driven_car(table, colour, cell.facing, adorned=index == 0)
                pose = cell.clear_of_kerb(cell.lane(colour), picture.bounds)
            elif index < out:
                assert isinstance(activity, Filling)
                picture = pieces.empty_car(colour)
                pose = on_mat(layout, activity, index - first_on_mat)
            else:
                picture, pose = _in_box(layout, colour)[index]
            scene.add(Stamp(f"car {colour} {index}", picture, pose))


def on_mat(layout: Layout, filling: Filling, index: int) -> Pose:
    """Return the pose of a car that has been counted out of the box."""
    # The mat's rows must not hint at the right number, unless the board is leading the count.
    count = max(filling.taken, filling.wanted if filling.led else 0)
    rows = max(2, math.ceil(count / 3))
    room = layout.note.grown(-8).grid(3, rows)[index]
    if count <= 3:
        room = room._replace(y=room.y + room.height / 2)
    return Pose(*room.at(0.5, 0.66), room.fit(CAR_LENGTH + 6, CAR_WIDTH + 40))


@lru_cache(maxsize=32)
def _in_box(layout: Layout, colour: str) -> list[tuple[Art, Pose]]:
    """Return each car as it waits. The last place is the first to be left."""
    places = layout.places_in_box(colour)
    facing = "up" if places[0].height > 0.8 * places[0].width else "right"
    picture = pieces.empty_car(colour, facing)
    size = CAR_SIZES["up"] if facing == "up" else (CAR_LENGTH + 8, CAR_WIDTH + 8)
    return [(picture, Pose(*place.centre, place.fit(*size))) for place in reversed(places)]


def add_driven_cars(scene: Scene, layout: Layout, table: RaceTable) -> None:
    """Add the cars of a game in which they are driven."""
    rules, activity = table.rules, table.activity
    standing: dict[Cell, list[tuple[str, str, Car]]] = defaultdict(list)
    for colour in COLOURS:
        cars = table.arrangement.cars[colour]
        for index, car in enumerate(cars):
            key, place = f"car {colour} {index}", place_of(rules, colour, car)
            if (
                isinstance(activity, Driving)
                and (activity.player, activity.car) == (colour, car)
                and index == cars.index(car)
            ):
                scene.carried = key
                place = activity.steps[-1] if activity.steps else place
            if car.distance == rules.goal and rules.cars > 1:
                picture = driven_car(table, colour, pleased=True)
                scene.add(Stamp(key, picture, parked_car(layout, colour, index)))
            else:
                standing[layout.cell(place)].append((key, colour, car))
    stamps = []
    for cell, here in standing.items():
        for index, (key, colour, car) in enumerate(here):
            pose = cell.lane(colour) if len(here) == 1 else cell.slot(index, len(here))
            if key == scene.carried and isinstance(activity, Driving) and activity.lifted:
                pose = pose._replace(scale=pose.scale * 1.04)
            pleased = table.state.over or _has_just_moved(table, colour, car)
            picture = driven_car(table, colour, cell.facing, pleased=pleased)
            picture = _with_flags(picture, flags_won(rules, car))
            stamps.append(Stamp(key, picture, cell.clear_of_kerb(pose, picture.bounds), leans=True))
    scene.add(*sorted(stamps, key=lambda stamp: stamp.key == scene.carried))


def _has_just_moved(table: RaceTable, colour: str, car: Car) -> bool:
    """Return whether the car is under way, and it is for the other side to draw."""
    return (
        bool(car.distance) and colour != table.state.turn and not (table.state.faces or car.in_pit)
    )


@lru_cache(maxsize=64)
def _with_flags(car: Art, flags: int) -> Art:
    """Return a car with a flag for each lap, by which to tell who has yet to go round again."""
    pennants = (pieces.flag().at(14 + 3 * n, -26 + 16 * n, 0.66, 8) for n in range(flags))
    return art(car, *pennants) if flags else car


def add_prizes(scene: Scene, layout: Layout, table: RaceTable, *, trophy_shows: bool) -> None:
    """Add the trophy, with the pretzel and the flags that are still in it, and the flags won."""
    rules = table.rules
    scale = layout.prizes.fit(122, 156)
    x, y = layout.prizes.at(0.5, 0.63)
    each = rules.cars * (rules.laps - 1)
    for side, colour in zip((-1, 1), COLOURS, strict=True):
        won = sum(flags_won(rules, car) for car in table.state.cars(colour))
        for n in range(each):
            lean = (n + 0.6) / each
            in_trophy = Pose(
                x + side * 34 * lean * scale, y - 68 * scale, 0.75 * scale, side * 32 * lean
            )
            if n < won or trophy_shows:
                pose = parked_flag(layout, colour, n) if n < won else in_trophy
                scene.add(Stamp(f"flag {colour} {n}", pieces.flag(), pose))
    if trophy_shows:
        scene.add(
            Stamp("pretzel", pieces.pretzel(), Pose(x, y - 56 * scale, 0.5 * scale)),
            Stamp("trophy", pieces.trophy(), Pose(x, y, scale)),
        )
