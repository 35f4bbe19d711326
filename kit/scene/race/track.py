"""Computes where the spaces, the pits and the Flagman lie, from the rules and the room."""

import math
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from kit.rules.race.fields import Rules
from kit.rules.race.position import BLUE, COLOURS
from kit.scene.art.people import FLAGMAN_HEIGHT, FLAGMAN_WIDTH
from kit.scene.art.pieces import CAR_SIZES
from kit.scene.scene import Pose
from kit.scene.shapes import Area, Box, Matrix, Point, Polygon
from kit.table.targets import Target, pit, space

MOST_IN_A_ROW = 16
FLAGMAN_ROOM = 56  # at the end of a straight track
LAY_BY_DEPTH = 66  # of a pit, on a wide loop
VERGE = 36  # left clear above each straight track, for the numerals of a count


@dataclass(frozen=True, eq=False)
class Cell:
    """A space or a pit. `along` is measured in the direction of travel."""

    x: float
    y: float
    heading: float
    along: float
    across: float
    outline: Area
    kerb: float = 0  # the width of the strip on the right-hand side, which holds the numeral
    lanes: int = 1
    kerb_outline: Area | None = None

    def point(self, ahead: float = 0, right: float = 0) -> Point:
        """Return the point that lies so far from the middle, as a driver sees it."""
        return Matrix.placing(self.x, self.y, 1, self.heading).move(ahead, right)

    @property
    def numeral(self) -> Point:
        """The middle of the kerb."""
        return self.point(0, (self.across - self.kerb) / 2)

    @property
    def facing(self) -> str:
        """The way that a car is drawn here. Its pose makes up the rest of the heading."""
        return ("right", "down", "left", "up")[round(self.heading / 90) % 4]

    def slot(self, index: int = 0, of: int = 1) -> Pose:
        """Return where car number `index` stands when the road is divided among `of`."""
        return _slots(self, of)[index]

    def clear_of_kerb(self, pose: Pose, car: Box) -> Pose:
        """Return `pose`, shrunk if a hat or a flag within `car` would reach over the kerb."""
        breadth = CAR_SIZES[self.facing][self.facing in ("left", "right")]
        reach = {"right": car.bottom, "left": -car.y, "up": car.right, "down": -car.x}[self.facing]
        if not self.kerb or (over := reach - breadth / 2) <= 0:
            return pose
        scale = pose.scale * breadth / (breadth + over)
        x, y = Matrix.placing(pose.x, pose.y, scale, self.heading).move(0, -over / 2)
        return Pose(x, y, scale, pose.angle)

    def lane(self, colour: str) -> Pose:
        """Return where a car of this colour stands when it is alone."""
        return self.slot(COLOURS.index(colour) % self.lanes, self.lanes)


@lru_cache(maxsize=1024)
def _slots(cell: Cell, count: int) -> list[Pose]:
    """Return the cars' poses, in as many ranks as makes them largest."""
    road = cell.across - cell.kerb
    length, breadth = CAR_SIZES[cell.facing][:: 1 if cell.facing in ("left", "right") else -1]

    def scale(abreast: int) -> float:
        ranks = math.ceil(count / abreast)
        return min(cell.along / ranks / length, road / abreast / breadth, 1) * 0.98

    abreast = count if count == cell.lanes else max(range(count, 0, -1), key=scale)
    ranks, tilt = math.ceil(count / abreast), cell.heading - 90 * round(cell.heading / 90)
    points = (
        cell.point(
            cell.along / ranks * ((ranks - 1) / 2 - rank),
            road * (lane + 0.5) / abreast - cell.across / 2,
        )
        for rank, lane in product(range(ranks), range(abreast))
    )
    return [Pose(*point, scale(abreast), tilt) for point in points]


@dataclass(frozen=True)
class Track:
    """The cells of both colours, and where each Flagman stands."""

    cells: dict[Target, Cell]
    flagmen: tuple[Pose, ...]


def straight(
    rules: Rules, room: Box, *, tall: bool, folding: bool = True, start: float = 1
) -> Track:
    """Return tracks that run left to right, or up a tall screen. A long one folds into rows.

    `start` is the length of the start, in spaces, on a track that does not fold.
    """
    length, breadth = (room.height, room.width) if tall else (room.width, room.height)
    colours = (BLUE,) if rules.shared else COLOURS
    folds = math.ceil((rules.length + 1) / MOST_IN_A_ROW) if folding else 1
    in_a_row = math.ceil((rules.length + 1) / folds)
    extra = start - 1 if folds == 1 else 0
    along = (length - (0 if rules.fill else FLAGMAN_ROOM)) / (in_a_row + extra)
    gap = (26 if tall else VERGE) / folds**1.5
    # Where both colours fill one track, red's count stands on its far side.
    band = (breadth - gap * (rules.fill and rules.shared)) / (len(colours) * folds)
    across = min(band - gap, 230)
    kerb = min(0.31 * across, 30 if tall else 38)

    def box(ahead: float, sideways: float, long: float, broad: float) -> Box:
        if tall:
            return Box.around(room.x + sideways, room.bottom - ahead, broad, long)
        return Box.around(room.x + ahead, room.y + sideways, long, broad)

    cells, flagmen = {}, []
    for index, colour in enumerate(colours):
        for number in range(rules.length + 1):
            fold, place = divmod(number, in_a_row)
            long = along * (1 if number else 1 + extra)
            ahead = along * (place + 1 + extra) - long / 2
            sideways = band * (index * folds + fold + 0.5) + gap / 2
            outline = box(ahead, sideways, long, across)
            strip = box(ahead, sideways + (across - kerb) / 2, long, kerb)
            heading, lanes = -90 if tall else 0, 1 + rules.shared
            cell = Cell(*outline.centre, heading, long, across, outline, kerb, lanes, strip)
            cells[space(rules, colour, number)] = cell
        if not rules.fill:
            stand = box(ahead + (long + FLAGMAN_ROOM + 4) / 2, sideways, FLAGMAN_ROOM - 6, across)
            flagmen.append(Pose(*stand.centre, stand.fit(FLAGMAN_WIDTH, FLAGMAN_HEIGHT)))
    return Track(cells, tuple(flagmen))


def loop(
    rules: Rules,
    room: Box,
    *,
    tall: bool,
    longest_bay: float = math.inf,
    road: float = 120,
    radius: float = 160,
) -> Track:
    """Return a loop of equal spaces, run counterclockwise, with the pits on the inside.

    `road` is the width of a wide loop's road, and `radius` is that of its bends.
    """
    kerb, depth = 4 * road / 15, LAY_BY_DEPTH
    if tall:
        road, kerb, depth, radius = 80, 24, 50, 90
    centreline = _Centreline(room.grown(-road / 2), radius, tall)
    along = centreline.length / rules.length
    # A short loop's spaces bend, so what stands on one keeps to a straight stretch in its middle.
    stretch, steps = min(along, 2.5 * road), max(3, math.ceil(along / 40))

    def on_the_road(middle: float) -> Cell:
        offsets = (along * n / (2 * steps) for n in range(-steps, steps + 1))
        stations = [centreline.at(middle + offset) for offset in offsets]
        if stations[0].angle == stations[-1].angle:
            stations = [stations[0], stations[-1]]

        def strip(width: float) -> Polygon:
            outer = [station.move(0, road / 2) for station in stations]
            inner = [station.move(0, road / 2 - width) for station in reversed(stations)]
            return Polygon(tuple(outer + inner))

        station = centreline.at(middle)
        x, y = station.move(0, 0)
        return Cell(x, y, station.angle, stretch, road, strip(road), kerb, 1, strip(kerb))

    def inside(middle: float, span: float, deep: float = depth) -> Cell:
        """Return a lay-by. Its sides are parallel, so on a bend it lies a little further in."""
        station, near = centreline.at(middle), road / 2
        while any(
            centreline.distance(*station.move(side * span / 2, -near)) < road / 2 - 0.01
            for side in (-1, 1)
        ):
            near += 1
        corners = (-1, near), (1, near), (1, near + deep), (-1, near + deep)
        outline = Polygon(tuple(station.move(side * span / 2, -y) for side, y in corners))
        return Cell(*station.move(0, -near - deep / 2), station.angle, span, deep, outline)

    pit_span = min(0.88 * along, 1.6 * depth)
    cells = {pit(n): inside(along * n, pit_span) for n in rules.pits}
    # The Flagman and the bay share the verge between the last pit and the first.
    front = min(along - pit_span / 2 - 4, stretch / 2 + 0.2 * depth)
    behind = (rules.length - max(rules.pits, default=0)) * along - pit_span / 2 - 4
    behind = min(behind, centreline.first_straight / 2)
    scale = min(depth / FLAGMAN_HEIGHT * (1.15 if tall else 1), front / 0.6 / FLAGMAN_HEIGHT)
    width, height = (scale * side for side in (FLAGMAN_WIDTH, FLAGMAN_HEIGHT))
    long, deep = (height, width) if tall else (width, height)
    pits, stand = [cell.outline.bounds for cell in cells.values()], 0.0

    def is_clear(number: int) -> bool:
        return not any(map(inside(along * number, long, deep + 8).outline.bounds.overlaps, pits))

    if rules.room is not None:
        # Waiting cars take up no room, so they stand off the road, where they cannot seem to block.
        stand = front - long / 2
        end = front - long - 4
        if end + behind < depth:  # the Flagman makes way, to the first space with room beside it
            stand, end = along * next(filter(is_clear, range(1, rules.length)), 1), front
        span = min(end + behind, longest_bay, rules.cars * (1.1 if tall else 2.1) * depth)
        # A pit on the bend leans towards the bay, which then has to be shorter.
        for shorter in range(int(span), min(int(span), depth) - 1, -4):
            bay = inside(end - shorter / 2, shorter, depth + 18 * tall)
            if not any(map(bay.outline.bounds.overlaps, pits)):
                break
        cells[space(rules, BLUE, 0)] = bay
    for number in range(1, rules.length + 1):
        cells[space(rules, BLUE, number)] = on_the_road(along * number)
    verge = inside(stand, long, deep + 8)
    return Track(cells, (Pose(verge.x, verge.y, scale),))


class _Centreline:
    """A rounded rectangle. It starts at the bottom middle, or the right middle if it is tall."""

    def __init__(self, box: Box, radius: float, tall: bool) -> None:
        long, short = (box.height, box.width) if tall else (box.width, box.height)
        self._radius, self._core = radius, box.grown(-radius)
        self._straights = (long - 2 * radius, short - 2 * radius)
        self._bend = math.pi / 2 * radius
        self.first_straight = self._straights[0]
        self.length = 2 * sum(self._straights) + 4 * self._bend
        turned = Matrix.placing(*box.centre, 1, -90 if tall else 0)
        self._start = turned @ Matrix.placing(-self._straights[0] / 2, short / 2)

    def distance(self, x: float, y: float) -> float:
        """Return how far inside the line a point is, up to the radius of a bend."""
        return self._radius - self._core.distance(x, y)

    def at(self, distance: float) -> Matrix:
        """Return the frame of a driver who has come `distance`: x is ahead, y is to the right."""
        left = (distance + self._straights[0] / 2) % self.length
        frame = self._start
        for straight in self._straights * 2:
            frame @= Matrix.placing(min(left, straight), 0)
            left -= straight
            if left <= 0:
                break
            turn = min(left, self._bend) / self._radius
            ahead, inward = self._radius * math.sin(turn), self._radius * (1 - math.cos(turn))
            frame @= Matrix.placing(ahead, -inward, 1, -math.degrees(turn))
            left -= self._bend
            if left <= 0:
                break
        return frame
