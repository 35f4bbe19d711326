"""Where the spaces and pits lie, computed from the rules and the room that there is."""

import math
from dataclasses import dataclass

from kit.rules.race.fields import Rules
from kit.rules.race.position import BLUE, COLOURS
from kit.scene.art.pieces import CAR_LENGTH, CAR_WIDTH
from kit.scene.scene import Pose
from kit.scene.shapes import Area, Box, Matrix, Point, Polygon
from kit.table.targets import Target, pit, space

MOST_IN_A_ROW = 16
FLAGMAN_ROOM = 50  # at the end of a straight track
VERGE = 30  # left clear above each straight track


@dataclass(frozen=True)
class Cell:
    """A space or a pit. `along` is measured in the direction of travel."""

    x: float
    y: float
    heading: float
    along: float
    across: float
    outline: Area
    kerb: float = 0  # the strip on the right-hand side, which is kept for the numeral
    lanes: int = 1

    def point(self, ahead: float = 0, right: float = 0) -> Point:
        return Matrix.placing(self.x, self.y, 1, self.heading).move(ahead, right)

    @property
    def numeral(self) -> Point:
        return self.point(0, (self.across - self.kerb) / 2)

    def slot(self, index: int = 0, of: int = 1) -> Pose:
        """Where car number `index` stands when the road is divided among `of`."""
        road = self.across - self.kerb
        ranks = 2 if of > 2 and self.along > 1.1 * road else 1
        abreast = math.ceil(of / ranks)
        lane, rank = index % abreast, index // abreast
        ahead = self.along / ranks * ((ranks - 1) / 2 - rank)
        right = road * (lane + 0.5) / abreast - self.across / 2
        scale = min(0.9 * self.along / ranks / CAR_LENGTH, 0.98 * road / abreast / CAR_WIDTH, 0.88)
        return Pose(*self.point(ahead, right), scale, self.heading)

    def lane(self, colour: str) -> Pose:
        return self.slot(COLOURS.index(colour) % self.lanes, self.lanes)


@dataclass(frozen=True)
class Track:
    cells: dict[Target, Cell]
    flagmen: tuple[Pose, ...]


def straight(rules: Rules, room: Box, *, tall: bool, folding: bool = True) -> Track:
    """Tracks that run left to right, or up a tall screen. A long one folds into rows."""
    length, breadth = (room.height, room.width) if tall else (room.width, room.height)
    colours = (BLUE,) if rules.shared else COLOURS
    folds = math.ceil((rules.length + 1) / MOST_IN_A_ROW) if folding else 1
    in_a_row = math.ceil((rules.length + 1) / folds)
    along = (length - (0 if rules.fill else FLAGMAN_ROOM)) / in_a_row
    band = breadth / (len(colours) * folds)
    gap = (16 if tall else VERGE) / folds**2
    across = min(band - gap, 210)
    kerb = min(0.36 * across, 30 if tall else 40)
    heading = -90 if tall else 0

    def centre(row: int, ahead: float) -> Point:
        sideways = band * (row + 0.5) + gap / 2
        return (
            (room.x + sideways, room.bottom - ahead)
            if tall
            else (room.x + ahead, room.y + sideways)
        )

    cells, flagmen = {}, []
    for index, colour in enumerate(colours):
        for number in range(rules.length + 1):
            fold, place = divmod(number, in_a_row)
            x, y = centre(index * folds + fold, along * (place + 0.5))
            outline = Box.around(x, y, *((across, along) if tall else (along, across)))
            cell = Cell(x, y, heading, along, across, outline, kerb, 1 + rules.shared)
            cells[space(rules, colour, number)] = cell
        if not rules.fill:
            flagmen.append(Pose(*cell.point(along / 2 + 25), 0.66 if tall else 0.8))
    return Track(cells, tuple(flagmen))


def loop(rules: Rules, room: Box, *, tall: bool) -> Track:
    """A loop of equal spaces, run counterclockwise, with the pits on the inside."""
    road, kerb, depth, radius = (84, 25, 50, 104) if tall else (120, 34, 66, 170)
    centreline = _Centreline(room.grown(-road / 2), radius, tall)
    along = centreline.length / rules.length
    # A short loop's spaces bend, so what stands on one keeps to a straight stretch in its middle.
    stretch, steps = min(along, 2.5 * road), max(3, math.ceil(along / 60))

    def on_the_road(middle: float) -> Cell:
        offsets = (along * n / (2 * steps) for n in range(-steps, steps + 1))
        stations = [centreline.at(middle + offset) for offset in offsets]
        if stations[0].angle == stations[-1].angle:
            stations = [stations[0], stations[-1]]
        outer = [station.move(0, road / 2) for station in stations]
        inner = [station.move(0, -road / 2) for station in reversed(stations)]
        station = centreline.at(middle)
        outline = Polygon(tuple(outer + inner))
        return Cell(*station.move(0, 0), station.angle, stretch, road, outline, kerb)

    def inside(middle: float, span: float) -> Cell:
        """A lay-by. Its sides are parallel, so that it is no narrower on a bend."""
        station = centreline.at(middle)
        near, far = -road / 2, -road / 2 - depth
        corners = (-span / 2, near), (span / 2, near), (span / 2, far), (-span / 2, far)
        outline = Polygon(tuple(station.move(*corner) for corner in corners))
        return Cell(*station.move(0, (-road - depth) / 2), station.angle, span, depth, outline)

    cells = {pit(n): inside(along * n, min(0.92 * along, 1.6 * depth)) for n in rules.pits}
    beside_flagman = 0.0
    if rules.room is not None:
        # Waiting cars take up no room, so they stand off the road, where they cannot seem to block.
        bay = 2.3 * depth if rules.length - 1 not in rules.pits else 0.6 * stretch
        beside_flagman = stretch / 2 - 0.42 * depth
        cells[space(rules, BLUE, 0)] = inside(beside_flagman - 0.42 * depth - bay / 2, bay)
    for number in range(1, rules.length + 1):
        cells[space(rules, BLUE, number)] = on_the_road(along * number)
    flagman = centreline.at(beside_flagman).move(0, (-road - depth) / 2)
    return Track(cells, (Pose(*flagman, depth / 78),))


class _Centreline:
    """A rounded rectangle. It starts at the bottom middle, or the right middle if it is tall."""

    def __init__(self, box: Box, radius: float, tall: bool) -> None:
        long, short = (box.height, box.width) if tall else (box.width, box.height)
        self._radius = radius
        self._straights = (long - 2 * radius, short - 2 * radius)
        self._bend = math.pi / 2 * radius
        self.length = 2 * sum(self._straights) + 4 * self._bend
        turned = Matrix.placing(*box.centre, 1, -90 if tall else 0)
        self._start = turned @ Matrix.placing(-self._straights[0] / 2, short / 2)

    def at(self, distance: float) -> Matrix:
        """The frame of a driver who has come `distance`: x is ahead, and y is to the right."""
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
