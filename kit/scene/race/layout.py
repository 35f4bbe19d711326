"""Where everything goes on a race table, wide or tall."""

from dataclasses import dataclass, field
from functools import lru_cache

from kit.rules.race.fields import Rules
from kit.rules.race.position import BLUE, RED
from kit.scene.race.track import Cell, Track, loop, straight
from kit.scene.scene import Size
from kit.scene.shapes import Box, Circle
from kit.table.targets import AGAIN, BACK, DONE, MENU, NEXT, NO, SHOW_ME, YES, Target, space


@dataclass(frozen=True, eq=False)
class Layout:
    rules: Rules
    size: Size
    track: Track
    tray: Box
    note: Box  # the trophy stands here, until the mat or a picture of a reason covers it
    corners: dict[str, Box]
    buttons: dict[Target, Circle]
    boxes: dict[str, Box] = field(default_factory=dict)

    @property
    def panel(self) -> Box:
        """The tray and the note together: room for the lottery, a question or the prizes."""
        return Box.holding(self.tray.corners + self.note.corners).rounded(20)

    @property
    def pile(self) -> Box:
        return self.tray.columns(1, 1)[0].rounded(14)

    @property
    def face_up(self) -> Box:
        return self.tray.columns(1, 1)[1].rounded(14)

    @property
    def verdicts(self) -> dict[Target, Circle]:
        """The answers to "Did I count right?" share the room of the buttons."""
        corners = (corner for place in self.buttons.values() for corner in place.bounds.corners)
        halves = Box.holding(corners).parts(1, 1, gap=12)
        places = (Circle(*half.centre, min(half.width, half.height) / 2) for half in halves)
        return dict(zip((YES, NO), places, strict=True))

    @property
    def mark_scale(self) -> float:
        return 0.7 if self.size.tall else 1

    def cell(self, place: Target) -> Cell:
        """On a loop with no starting bay, the start is the Flagman space."""
        cells = self.track.cells
        return cells.get(place) or cells[space(self.rules, BLUE, self.rules.length)]


@lru_cache(maxsize=16)
def layout_for(rules: Rules, size: Size) -> Layout:
    if not size.tall:
        return _wide(rules, size)
    return _tall_loop(rules, size) if rules.track == "loop" else _tall_straight(rules, size)


def _buttons(back: Circle, done: Circle, show_me: Circle) -> dict[Target, Circle]:
    # "Again" is not where "done" was, so that a child who keeps tapping still sees the trophy.
    return {DONE: done, BACK: back, SHOW_ME: show_me, MENU: back, AGAIN: show_me, NEXT: done}


def _wide(rules: Rules, size: Size) -> Layout:
    middle = size.width / 2
    if rules.track == "loop":
        room = Box(8, 6, size.width - 16, 584)
        track, panel = loop(rules, room, tall=False), Box.around(*room.centre, 600, 200)
    else:
        track = straight(rules, Box(8, 4, size.width - 16, 364), tall=False)
        panel = Box(middle - 300, 384, 600, 200)
    tray, note = panel.columns(288, 300, gap=12)
    corner, box = min(middle - 200, 360), min(panel.x - 28, 240)
    return Layout(
        rules,
        size,
        track,
        tray,
        note.rounded(20),
        corners={
            BLUE: Box(8, 602, corner, 110, 22),
            RED: Box(size.width - 8 - corner, 602, corner, 110, 22),
        },
        buttons=_buttons(
            Circle(middle - 124, 656, 46), Circle(middle, 654, 55), Circle(middle + 124, 656, 46)
        ),
        boxes={
            BLUE: Box(12, panel.y, box, panel.height, 14),
            RED: Box(size.width - 12 - box, panel.y, box, panel.height, 14),
        },
    )


def _tall_straight(rules: Rules, size: Size) -> Layout:
    road, side = Box(0, 8, size.width - 10, size.height - 16).columns(200, 170, gap=10)
    if rules.fill:
        red, red_box, tray, note, controls, blue_box, blue = side.rows(
            58, 98, 128, 140, 126, 98, 58, gap=12
        )
        boxes = {BLUE: blue_box.rounded(12), RED: red_box.rounded(12)}
    else:
        red, tray, note, controls, blue = side.rows(112, 140, 170, 140, 112, gap=18)
        boxes = {}
    return Layout(
        rules,
        size,
        straight(rules, road, tall=True),
        tray,
        note.rounded(16),
        corners={BLUE: blue.rounded(16), RED: red.rounded(16)},
        buttons=_buttons(
            Circle(controls.x + 29, controls.centre[1] + 33, 29),
            Circle(controls.right - 50, controls.centre[1], 48),
            Circle(controls.x + 29, controls.centre[1] - 33, 29),
        ),
        boxes=boxes,
    )


def _tall_loop(rules: Rules, size: Size) -> Layout:
    room = Box(6, 6, size.width - 12, 556)
    x, y = room.centre
    tray, note = Box(10, 574, size.width - 20, 130).columns(176, 186, gap=10)
    blue, red = Box(6, 716, size.width - 12, 74, 16).columns(1, 1, gap=10)
    return Layout(
        rules,
        size,
        loop(rules, room, tall=True),
        tray,
        note.rounded(16),
        corners={BLUE: blue, RED: red},
        buttons=_buttons(Circle(x, y + 98, 32), Circle(x, y, 47), Circle(x, y - 98, 32)),
    )
