"""Adds the picture that says why, for a child who cannot read. Each is 300 by 200."""

from collections.abc import Iterator

from kit.rules.race.driving import cars_at
from kit.rules.race.fields import FLAT
from kit.scene import palette
from kit.scene.art import chance, pieces, signs
from kit.scene.art.numerals import badge, numeral
from kit.scene.art.pieces import CAR_LENGTH, CAR_SIZES
from kit.scene.palette import INK, ORANGE
from kit.scene.race.layout import Layout
from kit.scene.race.tray import counts_showing
from kit.scene.scene import Layer, Pose, Scene, Stamp, popping
from kit.scene.shapes import Art, Box, Matrix, Shape, art, line
from kit.table.race.counting import Counting
from kit.table.race.filling import Filling
from kit.table.race.opening import ChoosingDie, Penalty
from kit.table.race.table import RaceTable
from kit.table.race.trips import Trip

NOTE = Box.around(0, 0, 300, 200)


def add_note(scene: Scene, layout: Layout, table: RaceTable) -> bool:
    """Show the picture that the moment calls for. False if there is none."""
    parts = list(_parts(layout, table))
    if parts:
        bubble = art(Shape(layout.note, palette.WHITE, INK))
        scene.add(Stamp("note", bubble, layer=Layer.FLOOR))
        pose = Pose(*layout.note.centre, layout.note.fit(NOTE.width, NOTE.height))
        for n, part in enumerate(parts):
            # Part by part, so that the eye follows the pairing.
            entrance = popping(pose, 0.35 + 0.3 * n)._replace(start=pose._replace(y=pose.y - 8))
            scene.add(Stamp(f"note {n}", part, pose, entrance=entrance))
        _add_recount(scene, table, pose)
    return bool(parts)


def _add_recount(scene: Scene, table: RaceTable, note: Pose) -> None:
    """Add a numeral to each of the card's cars, as the board counts them."""
    filling = table.activity
    if isinstance(filling, Filling) and filling.miss and filling.recount:
        width, xs = _columns(max(filling.wanted, len(filling.miss.steps)))
        for x, number in zip(xs, filling.recount.so_far, strict=False):
            pose = Pose(*Matrix.placing(*note).move(x, -76), note.scale * min(1, width / 46))
            picture = badge(number, "grey")
            scene.add(Stamp(f"recount {number}", picture, pose, Layer.AIR, 1, popping(pose)))


def _columns(count: int) -> tuple[float, list[float]]:
    """Return the width of each of `count` columns, and their middles."""
    width = min(280 / count, 92)
    return width, [width * (n - (count - 1) / 2) for n in range(count)]


def _parts(layout: Layout, table: RaceTable) -> Iterator[Art]:
    activity = table.activity
    if isinstance(activity, Penalty):
        yield from _penalty(table, activity)
    elif isinstance(activity, ChoosingDie):
        yield from _sides_of_the_dice(table)
    elif isinstance(activity, Counting) and activity.stuck:
        assert activity.passing is not None
        reason = activity.passing.reason
        trip = min(activity.trips, key=lambda trip: (trip.barred != reason, len(trip.faces)))
        yield from _barred(layout, table, trip)
    elif isinstance(activity, Counting) and activity.miss and not activity.together:
        if isinstance(activity, Filling):
            yield from _sets_side_by_side(
                activity.player, activity.wanted, len(activity.miss.steps)
            )
        elif activity.miss.trip.barred:
            yield from _barred(layout, table, activity.miss.trip)


def _barred(layout: Layout, table: RaceTable, trip: Trip) -> Iterator[Art]:
    assert trip.barred is not None
    colour = table.state.turn
    if trip.barred.kind == "strands_die":
        for index, face in enumerate(table.state.faces):
            y = 90 * index - 45
            die = chance.die(index, face).at(-90, y, 0.85)
            yield art(die, signs.arrow().at(-10, y), pieces.car(colour).at(80, y, 0.85))
    elif trip.count == 0:
        yield _staying(colour, trip)
    else:
        yield from _road_that_ends(layout, table, trip)


def _staying(colour: str, trip: Trip) -> Art:
    """Return the card, a zero, and the car that stays where it is."""
    cause = chance.card(FLAT if trip.is_flat else 0).at(-92, 0, 0.68)
    ground = palette.WOOD if trip.car.in_pit else palette.ROAD[0]
    return art(
        cause,
        Shape(Box(-20, 0, 140, 86), ground, INK),
        pieces.car(colour).at(50, 43, 0.84),
        badge(0, colour).at(50, -46, 2),
    )


def _road_that_ends(layout: Layout, table: RaceTable, trip: Trip) -> Iterator[Art]:
    """Yield the counts over the spaces that are free. Those left over are ringed."""
    assert trip.barred is not None
    rules, colour, full = table.rules, table.state.turn, trip.barred.space
    free = [place.number for place in trip.route]
    free = free[: free.index(full)] if full else free
    columns = NOTE.grown(-12).columns(*[1] * (trip.count + (not rules.fill)))
    width = min(columns[0].width, 84)
    xs = [width * (n - (len(columns) - 1) / 2) for n in range(len(columns))]
    scale = min(width / (CAR_LENGTH + 26), 0.62)
    road: list[Art | Shape] = []
    if not rules.fill:
        road += [Shape(Box.around(xs[0], 48, width, 80), palette.ROAD[1], INK)]
        road += [pieces.car(colour).at(xs.pop(0), 48, width / (CAR_LENGTH + 8))]
    for x, number in zip(xs, free, strict=False):
        road += [Shape(Box.around(x, 48, width, 80), palette.ROAD[0], INK)]
        road += [numeral(number).at(x, 48, min(0.3, width / 170))]
    end = xs[len(free)]
    if full:
        blockers = [owner for owner, _ in cars_at(rules, table.state, colour, full)]
        lanes = Box.around(end, 48, width, 80).rows(*[1] * len(blockers))
        road += [Shape(Box.around(end, 48, width, 80), palette.ROAD[1], INK)]
        for owner, lane in zip(blockers, lanes, strict=True):
            size = lane.fit(CAR_LENGTH + 24, CAR_SIZES["right"][1])
            road += [pieces.car(owner).at(lane.centre[0] + 3, lane.centre[1], size)]
    yield art(*road, pieces.barrier().at(end - width / 2, 48, 0.9))
    for n, (die, _) in enumerate(counts_showing(layout, table, trip.faces)):
        token = chance.token(die).at(xs[n], -52, scale if die is None else 1.6 * min(scale, 0.42))
        if n < len(free):
            yield art(token, Shape(line((xs[n], -12), (xs[n], 8)), stroke=palette.GREEN, width=6))
        else:
            yield art(_left_over(xs[n], -52, width), token)


def _left_over(x: float, y: float, width: float) -> Shape:
    return Shape(Box.around(x, y, width - 7, 80, 12), palette.PALE_YELLOW, ORANGE, 4, dashed=True)


def _sets_side_by_side(colour: str, wanted: int, taken: int) -> Iterator[Art]:
    """Yield the card's cars over the child's, in pairs. A car with no partner is ringed."""
    width, xs = _columns(max(wanted, taken))
    scale = width / (CAR_LENGTH + 26)
    for n, x in enumerate(xs):
        grey, own = (pieces.empty_car(c).at(x, y, scale) for c, y in (("grey", -36), (colour, 50)))
        if n >= wanted:
            yield art(_left_over(x, 50, width), own)
        elif n >= taken:
            yield art(_left_over(x, -44, width), grey, pieces.missing_car().at(x, 50, scale))
        else:
            yield art(grey, own, Shape(line((x, -9), (x, 9)), stroke=palette.GREEN, width=6))


def _sides_of_the_dice(table: RaceTable) -> Iterator[Art]:
    """Yield every side of each die, so that a child can see how they differ."""
    for index, faces in enumerate(table.rules.dice):
        boxes = Box.around(0, 100 * index - 50, 280, 80).columns(*[1] * len(faces), gap=4)
        sides = zip(faces, boxes, strict=True)
        yield art(
            *(chance.die(index, face).at(*box.centre, box.fit(84, 84)) for face, box in sides)
        )


def _penalty(table: RaceTable, penalty: Penalty) -> Iterator[Art]:
    first, last = table.rules.dice[0][-1], table.rules.dice[-1][-1]
    if penalty.kind == "off_board":
        edge = Shape(Box(-130, 10, 150, 22, 6), palette.GRASS, INK)
        arc = Shape(line((-100, -10), (-50, -55), (10, -62), (55, -30)), None, ORANGE, 5, True)
        yield art(edge, arc, chance.die(0, first).at(86, 28, 0.75, 32))
        return
    pairing = art(
        pieces.empty_car(penalty.player).at(-72, 0),
        badge(1, penalty.player).at(-72, -58, 1.1),
        signs.arrow().at(14, 0, 0.9),
        chance.die(0, first).at(88, 0, 0.8),
        badge(1, penalty.player).at(88, -58, 1.1),
    )
    if penalty.kind == "reminder":
        yield pairing.at(0, 18)
    else:
        yield pairing.at(0, -12)
        yield art(_left_over(88, 52, 90), chance.die(1, last).at(0, 0, 0.7).at(88, 52)).at(
            9, 16, 0.82
        )
