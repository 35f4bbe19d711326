"""Adds the count as it stays on the table: the finger, the numerals, and the picture of a slip."""

from collections.abc import Sequence
from functools import lru_cache

from kit.rules.race.driving import cars_at
from kit.scene import palette
from kit.scene.art import chance, pieces, signs
from kit.scene.art.numerals import badge
from kit.scene.race.backdrop import kerb
from kit.scene.race.cars import on_mat
from kit.scene.race.layout import Layout
from kit.scene.race.track import Cell
from kit.scene.race.tray import counts_showing
from kit.scene.scene import Entrance, Layer, Pose, Scene, Stamp, popping
from kit.scene.shapes import Art, Box, Matrix, Shape, art
from kit.table.race.driving import Driving
from kit.table.race.filling import Filling
from kit.table.race.numerals import numbers_for
from kit.table.race.table import RaceTable
from kit.table.race.trips import Trip
from kit.table.targets import MAT, Target, box, space

PAIRING_SECONDS = 0.3
BADGE_SCALE = 0.85


def add_count(
    scene: Scene,
    layout: Layout,
    colour: str,
    places: Sequence[Target],
    numbers: Sequence[int] | None,
) -> None:
    """Light each place, and give a numeral to as many as there are `numbers`."""
    for n, place in enumerate(places):
        cell = layout.cell(place)
        scene.add(Stamp(f"light {place}", _light(cell), layer=Layer.FLOOR, alpha=0.28))
        if cell.kerb and place.number:
            lit = kerb(cell, place.number, palette.YELLOW)
            scene.add(Stamp(f"numeral {place}", lit, layer=Layer.FLOOR))
        if numbers and n < len(numbers):
            pose = Pose(*_badge_point(layout, cell, colour), BADGE_SCALE * layout.mark_scale)
            picture = badge(numbers[n], colour)
            scene.add(Stamp(f"count {n} {place}", picture, pose, Layer.AIR, 1, popping(pose)))


def add_driving(scene: Scene, layout: Layout, table: RaceTable, driving: Driving) -> None:
    """Add the marks of a move that is being counted, or of its slip."""
    colour, miss = driving.player, driving.miss
    if driving.stuck:
        _add_barriers(scene, layout, colour, driving.trips)
    elif miss and miss.trip.barred and not driving.together:
        _add_barriers(scene, layout, colour, [miss.trip])
    elif miss and not driving.together:
        _add_pairing(scene, layout, table, driving, miss.trip, miss.steps)
    elif driving.car is not None:
        start = layout.cell(driving.place(driving.car))
        numbers = numbers_for(table, driving.steps, table.state.faces, driving.help)
        add_count(scene, layout, colour, driving.steps, numbers)
        if numbers is None:
            _add_tire_tracks(scene, layout, colour, driving.steps[:-1])
        if driving.together:
            _add_tokens(scene, layout, table, driving.trip, skip=len(driving.steps))
        if driving.lifted:
            _add_finger(scene, layout, start, colour, beside=not driving.steps)
        # The arrow says "you may go on" after every step, so it never says when to stop.
        if driving.help == "count" or not (driving.led or driving.steps):
            _add_direction(scene, layout, table, driving)


def add_filling(scene: Scene, layout: Layout, table: RaceTable, filling: Filling) -> None:
    """Add the mat, and the marks of a set that is being counted out or placed."""
    colour = filling.player
    scene.areas |= {box(colour): layout.boxes[colour], MAT: layout.note}
    if filling.stuck or (filling.miss and not filling.together):
        return
    edge = palette.GREEN if filling.agreed else palette.PLAYER[colour]
    mat = Shape(layout.note, palette.PAPER, edge, 4, dashed=not filling.agreed)
    scene.add(Stamp("mat", art(mat), layer=Layer.FLOOR))
    if not (filling.taken or filling.led):
        pose = Pose(*layout.note.centre, layout.note.fit(170, 170))
        scene.add(Stamp("mat emblem", chance.steering_wheel(palette.CONCRETE), pose, Layer.FLOOR))
    if filling.agreed:
        places = filling.trip.route[: filling.placed]
        numbers = numbers_for(table, places, (), filling.parking_help)
        add_count(scene, layout, colour, places, numbers)
        return
    for n in range(filling.taken, filling.wanted if filling.led and not filling.passing else 0):
        scene.add(
            Stamp(f"wanted {n}", pieces.missing_car(), on_mat(layout, filling, n), Layer.FLOOR)
        )
    for n in range(filling.taken if filling.help != "alone" else 0):
        x, y, scale, _ = on_mat(layout, filling, n)
        pose = Pose(x, y - 52 * scale, scale * 1.05)
        scene.add(Stamp(f"taken {n}", badge(n + 1, colour), pose, entrance=popping(pose, 0.15)))


@lru_cache(maxsize=256)
def _light(cell: Cell) -> Art:
    return art(Shape(cell.outline, palette.WHITE if cell.kerb else palette.YELLOW))


def _badge_point(layout: Layout, cell: Cell, colour: str) -> tuple[float, float]:
    side = 1 if layout.rules.fill and cell.lanes == 2 and colour == "red" else -1
    x, y = cell.point(0, side * (cell.across / 2 + 15 * layout.mark_scale))
    room = Box(0, 0, *layout.size).grown(
        -badge(1, colour).bounds.right * BADGE_SCALE * layout.mark_scale
    )
    return min(max(x, room.x), room.right), min(max(y, room.y), room.bottom)


def _add_tire_tracks(scene: Scene, layout: Layout, colour: str, places: Sequence[Target]) -> None:
    for place in dict.fromkeys(places):
        cell = layout.cell(place)
        pose = cell.lane(colour)._replace(angle=cell.heading)
        scene.add(Stamp(f"tread {place}", pieces.tire_track(colour), pose, Layer.FLOOR))


def _add_finger(scene: Scene, layout: Layout, cell: Cell, colour: str, *, beside: bool) -> None:
    """Add the finger, which waits beside the car and slides into the space that it leaves."""
    scale = 0.62 * layout.mark_scale
    x, y, _, _ = cell.lane(colour)
    pose = Pose(x - 14 * scale, y - 48 * scale, scale)
    if beside:
        # From behind the car, where it hides no numeral and points the way to go.
        behind = Matrix.placing(x, y, 1, cell.heading).move(-0.42 * cell.along, 0)
        pose = Pose(*behind, 0.8 * scale, cell.heading + 90)
    finger = signs.hand(cuff=palette.PLAYER[colour])
    if beside and Box(0, 0, *layout.size).grown(-30 * scale).distance(pose.x, pose.y):
        return  # at the board's edge, only its tip would show
    scene.add(Stamp("finger", finger, pose, Layer.AIR, entrance=popping(pose)))


def _add_direction(scene: Scene, layout: Layout, table: RaceTable, driving: Driving) -> None:
    if driving.car is None or driving.trip.is_flat or table.computer.plays(driving.player):
        return
    if ahead := driving.next_space():
        cell = layout.cell(ahead)
        (x, y, _, _), heading = cell.lane(driving.player), cell.heading
        point = Matrix.placing(x, y, 1, heading).move(-0.28 * cell.along, 0)
        pose = Pose(*point, 1.05 * layout.mark_scale, heading)
        scene.add(Stamp("direction", signs.arrow(), pose, Layer.AIR))


def _add_barriers(scene: Scene, layout: Layout, colour: str, trips: Sequence[Trip]) -> None:
    full = {trip.barred.space for trip in trips if trip.barred and trip.barred.kind == "blocked"}
    for number in sorted(filter(None, full)):
        _add_barrier(scene, layout.cell(space(layout.rules, colour, number)), ahead=False)


def _add_barrier(scene: Scene, cell: Cell, *, ahead: bool) -> None:
    x, y = cell.point(cell.along / (2 if ahead else -2), -cell.kerb / 2)
    pose = Pose(x, y, min(cell.along / 66, 1.5, (cell.across - cell.kerb) / 80), cell.heading)
    scene.add(
        Stamp(f"barrier {x:.0f} {y:.0f}", pieces.barrier(), pose, Layer.AIR, 1, popping(pose))
    )


def _add_tokens(scene: Scene, layout: Layout, table: RaceTable, trip: Trip, skip: int = 0) -> None:
    """Add the card's cars, or the dice's dots, which fly one by one to their spaces."""
    counts = counts_showing(layout, table, trip.faces)
    for n, (place, (die, start)) in enumerate(zip(trip.route, counts, strict=False)):
        if n >= skip:
            cell, colour = layout.cell(place), table.state.turn
            taken = any(cars_at(table.rules, table.state, colour, place.number))
            pose = cell.slot(0, 2) if taken and cell.lanes == 1 else cell.lane(colour)
            pose = pose._replace(scale=pose.scale * 0.85)
            token = pieces.empty_car("grey", cell.facing) if die is None else chance.token(die)
            entrance = Entrance(start, 0.4, PAIRING_SECONDS * (n + 0.4))
            scene.add(Stamp(f"token {n}", token, pose, Layer.AIR, 1, entrance))


def _add_pairing(
    scene: Scene,
    layout: Layout,
    table: RaceTable,
    driving: Driving,
    trip: Trip,
    steps: Sequence[Target],
) -> None:
    colour = driving.player
    add_count(scene, layout, "grey", trip.route, driving.recount.so_far if driving.recount else ())
    _add_tokens(scene, layout, table, trip)
    start = layout.cell(driving.place(trip.car))
    _add_finger(scene, layout, start, colour, beside=True)
    if trip.is_flat:
        x, y, scale, _ = layout.cell(trip.route[0]).slot()
        flying = Entrance(Pose(*layout.face_up.centre, 0.9), 0.6, 0.3)
        pose = Pose(x, y, 0.62 * scale)
        scene.add(Stamp("flat tire", pieces.tire(flat=True), pose, entrance=flying))
    if not trip.is_flat:
        _add_differences(scene, layout, colour, trip, steps)


def _add_differences(
    scene: Scene, layout: Layout, colour: str, trip: Trip, steps: Sequence[Target]
) -> None:
    """Ring the spaces that were left out, and add tire tracks for the steps too many."""
    for place in trip.route:
        if place not in steps:
            outline = layout.cell(place).outline
            ring = art(
                Shape(outline, None, palette.WHITE, 7),
                Shape(outline, None, palette.ORANGE, 7, dashed=True),
            )
            scene.add(Stamp(f"left out {place}", ring, layer=Layer.FLOOR))
    extra = [step for step in dict.fromkeys(steps) if step not in trip.route]
    _add_tire_tracks(scene, layout, colour, extra[-6:])
    if trip.route[-1] in steps[:-1]:
        _add_barrier(scene, layout.cell(trip.route[-1]), ahead=True)
