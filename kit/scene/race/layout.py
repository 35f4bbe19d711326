"""Computes where everything goes on a race table, wide or tall."""

import math
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from kit.rules.race.fields import Rules
from kit.rules.race.position import BLUE, RED
from kit.scene.art.people import FLAGMAN_HEIGHT, FLAGMAN_WIDTH
from kit.scene.race.track import Cell, Track, loop, straight
from kit.scene.scene import Size
from kit.scene.shapes import Area, Box, Circle
from kit.table.targets import AGAIN, BACK, DONE, MENU, NEXT, NO, SHOW_ME, YES, Target, space


@dataclass(frozen=True, eq=False)
class Layout:
    """The room for each thing on the table."""

    rules: Rules
    size: Size
    track: Track
    tray: Box
    note: Box  # the trophy stands here, until the mat or a picture of a reason covers it
    corners: dict[str, Box]
    buttons: dict[Target, Circle]
    horizon: float
    landmark: Box
    boxes: dict[str, Box] = field(default_factory=dict)

    @cached_property
    def panel(self) -> Box:
        """The tray and the note together, above any buttons: room for the lottery or a question."""
        both = Box.holding(self.tray.corners + self.note.corners).rounded(20)
        return both if self.size.tall else both._replace(y=self.note.y, height=self.note.height)

    @cached_property
    def face_up(self) -> Box:
        """The tray's larger side, where the card is counted."""
        inner = self.tray.grown(-5)
        width = min(0.72 * inner.height, inner.width - 4 - (46 if self.size.tall else 100))
        return Box(inner.right - width, inner.y, width, inner.height, 12)

    @cached_property
    def pile(self) -> Box:
        """The tray's green side."""
        inner = self.tray.grown(-5)
        return inner._replace(width=self.face_up.x - 4 - inner.x, radius=12)

    @property
    def way_out(self) -> Circle:
        """The child's way to leave, in the corner that is furthest from their hands."""
        return Circle(24, 24, 23) if self.size.tall else Circle(42, 42, 40)

    @cached_property
    def prizes(self) -> Box:
        """The trophy's part of the note, which it may share with the landmark."""
        note = self.note
        if note.overlaps(self.landmark):
            return Box(self.landmark.right, note.y + 50, note.right - self.landmark.right, 140)
        return note.grown(-note.height / 12)

    @property
    def verdicts(self) -> dict[Target, Circle]:
        """The answers to "Did I count right?", which share the room of the buttons."""
        corners = (corner for place in self.buttons.values() for corner in place.bounds.corners)
        halves = Box.holding(corners).parts(1, 1, gap=12)
        places = (Circle(*half.centre, min(half.width, half.height) / 2) for half in halves)
        return dict(zip((YES, NO), places, strict=True))

    @property
    def mark_scale(self) -> float:
        """The scale of the finger, the arrow and the numerals of a count."""
        return 0.7 if self.size.tall else 1

    @cached_property
    def _taken(self) -> list[Area]:
        flagmen = (
            Box.around(x, y, scale * FLAGMAN_WIDTH, scale * FLAGMAN_HEIGHT)
            for x, y, scale, _ in self.track.flagmen
        )
        cells = (cell.outline for cell in self.track.cells.values())
        return [*cells, *flagmen, self.panel, self.tray, self.way_out, *self.buttons.values()]

    def is_free(self, box: Box) -> bool:
        """Return whether `box` is clear of the track, the Flagman, the panel and the buttons."""
        points = [box.at(across / 4, down / 4) for across in range(5) for down in range(5)]
        near = (area for area in self._taken if area.bounds.overlaps(box))
        return all(area.distance(*point) for area in near for point in points)

    def places_in_box(self, colour: str) -> list[Box]:
        """Return a place for each car, in fives: rows, or in a deep box, columns."""
        box, count = self.boxes[colour].grown(-9), self.rules.cars
        five = 5 if count <= 15 else 8
        fives = math.ceil(count / five)
        if box.width > 1.5 * box.height:
            return box.grid(five, fives, gap=2)[:count]
        columns = box.grid(fives, 1, gap=2)
        return [place for column in columns for place in column.grid(1, five, gap=2)][:count]

    def cell(self, place: Target) -> Cell:
        """Return a space or a pit. On a loop with no starting bay, the start is the last space."""
        cells = self.track.cells
        return cells.get(place) or cells[space(self.rules, BLUE, self.rules.length)]


@lru_cache(maxsize=16)
def layout_for(rules: Rules, size: Size) -> Layout:
    """Return the layout of a race game."""
    if not size.tall:
        return _wide(rules, size)
    return _tall_loop(rules, size) if rules.track == "loop" else _tall_straight(rules, size)


def _buttons(back: Circle, done: Circle, show_me: Circle) -> dict[Target, Circle]:
    # "Again" is not where "done" was, so that a child who keeps tapping still sees a quiz's end.
    return {DONE: done, BACK: back, SHOW_ME: show_me, MENU: back, AGAIN: show_me, NEXT: done}


def _start_length(rules: Rules) -> float:
    """Return the length of the start, in spaces. Cars that wait together need a longer one."""
    return 1.6 if rules.cars > 1 and not rules.fill else 1


def _wide(rules: Rules, size: Size) -> Layout:
    middle, width = size.width / 2, 612 + (size.width - 1024) / 8
    if rules.track == "loop":
        room = Box(8, 6, size.width - 16, 616)
        track = loop(rules, room, tall=False, road=108, radius=172)
        tray, note = Box.around(*room.centre, width, 262).columns(width - 312, 300, gap=12)
        note = Box.around(*note.centre, note.width, 186)
        horizon, landmark = 112, Box(note.x + 16, note.y + 8, 170, 170)
        corner = Box(10, 628, min(middle - 200, 330 if rules.cars > 1 else 250), 88)
        x, y, apart, radius = middle, 671, 116, 45
    else:
        room = Box(10, 112, size.width - 16, 288)
        track = straight(rules, room, tall=False, start=_start_length(rules))
        tray, note = Box(middle - width / 2, 412, width, 298).columns(width - 312, 300, gap=12)
        note = note._replace(height=184)
        horizon, landmark = 116, Box(0.8 * size.width - 55, 8, 110, 110)
        corner = Box(10, 608, min(tray.x - 20, 300), 104)
        if not rules.fill:
            corner = Box(max(8, tray.x / 2 - 100), 456, 192, 250)
        x, y, apart, radius = note.centre[0], 658, 104, 50
    box = Box(12, tray.y, min(tray.x - 24, 240), 184, 14)
    return Layout(
        rules,
        size,
        track,
        tray,
        note.rounded(20),
        corners={BLUE: corner, RED: corner._replace(x=size.width - corner.right)},
        buttons=_buttons(Circle(x - apart, y, 42), Circle(x, y, radius), Circle(x + apart, y, 42)),
        horizon=horizon,
        landmark=landmark,
        boxes={BLUE: box, RED: box._replace(x=size.width - box.right)},
    )


def _tall_straight(rules: Rules, size: Size) -> Layout:
    road, side = Box(0, 98, size.width - 7, size.height - 105).columns(188, 186, gap=9)
    landmark = Box.around(side.centre[0], 49, 82, 82)
    if rules.fill:
        # With no Flagman, the landmark stands over the track, and leaves the side all the height.
        landmark = landmark._replace(x=road.centre[0] - 26)
        red, red_box, tray, note, controls, blue_box, blue = side._replace(
            y=8, height=size.height - 15
        ).rows(54, 82, 200, 124, 120, 82, 58, gap=9)
        boxes = {BLUE: blue_box.rounded(12), RED: red_box.rounded(12)}
    else:
        red, tray, note, controls, blue = side.rows(76, 204, 146, 132, 84, gap=12)
        road, boxes = road._replace(y=road.y - 56, height=road.height + 56), {}
    x, y = controls.centre
    apart = min(controls.width / 2, 86)
    return Layout(
        rules,
        size,
        straight(rules, road, tall=True, start=_start_length(rules)),
        tray,
        note.rounded(16),
        corners={BLUE: blue, RED: red},
        buttons=_buttons(
            Circle(x - apart + 27, y + 31, 27),
            Circle(x + apart - 49, y, 44),
            Circle(x - apart + 27, y - 31, 27),
        ),
        horizon=88,
        landmark=landmark,
        boxes=boxes,
    )


def _tall_loop(rules: Rules, size: Size) -> Layout:
    room = Box(6, 8, size.width - 12, 536)
    x, y = room.centre
    tray, note = Box(8, 551, size.width - 16, 176).columns(186, 178, gap=10)
    blue, red = Box(6, 732, size.width - 12, 60).columns(1, 1, gap=10)
    column = x - 9  # away from the bay
    return Layout(
        rules,
        size,
        loop(rules, room, tall=True),
        tray,
        note.rounded(16),
        corners={BLUE: blue, RED: red},
        buttons=_buttons(
            Circle(column, y + 98, 28), Circle(column, y + 22, 40), Circle(column, y - 54, 28)
        ),
        horizon=66,
        landmark=Box.around(x, y - 130, 88, 88),
    )
