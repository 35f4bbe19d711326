"""Nothing on a table lies on anything else, in any game at any size."""

import math
from itertools import combinations, islice, pairwise

import pytest

from kit import rules
from kit.families import scene_of
from kit.scene.art import people, pieces
from kit.scene.art.numerals import numeral
from kit.scene.art.ornaments import ORNAMENTS
from kit.scene.checkers import board as checkers
from kit.scene.grid import layout as grid_layout
from kit.scene.race.backdrop import space_numeral
from kit.scene.race.layout import layout_for
from kit.scene.scene import Size
from kit.scene.shapes import Box, Circle, Matrix, Polygon
from kit.scene.tictactoe import board as tictactoe
from kit.table.targets import BACK, DONE, HINT, SHOW_ME
from tests.sittings import EVERY_GAME, right_taps, sit

#: A tablet, a laptop, a phone, a phone with its bars showing, and an upright tablet.
SIZES = [Size(1024, 720), Size(1360, 720), Size(390, 796), Size(470, 796), Size(620, 796)]
RACES = EVERY_GAME | {
    "a pit each side of the start": rules.game(8, pits=(1, 19)),
    "a pit behind the bay": rules.game(8, pits=(18,)),
    "long loop": rules.game(8, length=30, pits=(1, 10, 28)),
}
GLYPHS = {shape.outline for shape in numeral("0123456789").shapes}
TOUCH = 1.5  # outlines that only touch are no overlap

each_size = pytest.mark.parametrize("size", SIZES, ids=lambda size: f"{size.width}x{size.height}")


def polygon(area, matrix=None):
    if isinstance(area, Circle):
        turns = (n * math.pi / 8 for n in range(16))
        x, y, radius = area
        points = [(x + radius * math.cos(t), y + radius * math.sin(t)) for t in turns]
    elif isinstance(area, Polygon):
        points = area.points
    else:
        a, b, d, c = area.bounds.corners
        points = a, b, c, d
    return Polygon(tuple((matrix or Matrix()).move(*point) for point in points))


def reaches_into(one, other):
    edges = pairwise((*one.points, one.points[0]))
    points = [
        (ax + (bx - ax) * n / 6, ay + (by - ay) * n / 6)
        for (ax, ay), (bx, by) in edges
        for n in range(6)
    ]
    around = [(TOUCH * x, TOUCH * y) for x in (0, -1, 1) for y in (0, -1, 1)]
    return any(
        all(other.distance(x + dx, y + dy) == 0 for dx, dy in around)
        for x, y in (one.centre, *points)
    )


def overlap(one, other):
    return one.bounds.overlaps(other.bounds) and (
        reaches_into(one, other) or reaches_into(other, one)
    )


def overlapping(things):
    return [(a, b) for (a, one), (b, two) in combinations(things.items(), 2) if overlap(one, two)]


def is_on_the_table(outline, size):
    return all(Box(0, 0, *size).distance(*point) < TOUCH for point in outline.points)


def test_the_check_tells_an_overlap_from_a_touch():
    square = polygon(Box(0, 0, 50, 50))
    assert overlap(square, polygon(Box(45, 10, 50, 10)))
    assert overlap(square, polygon(Circle(25, 25, 5)))
    assert not overlap(square, polygon(Box(50, 0, 50, 50)))
    assert not overlap(square, polygon(Circle(66, 66, 20)))


def furniture(layout):
    things = {place: cell.outline for place, cell in layout.track.cells.items()}
    things |= {"tray": layout.tray, "note": layout.note, "way out": layout.way_out}
    things |= layout.corners
    things |= {button: layout.buttons[button] for button in (BACK, DONE, SHOW_ME)}
    things |= {f"box {c}": box for c, box in layout.boxes.items() if layout.rules.fill}
    for n, pose in enumerate(layout.track.flagmen):
        things[f"flagman {n}"] = people.flagman().at(*pose).bounds
    return {name: polygon(area) for name, area in things.items()}


@each_size
@pytest.mark.parametrize("name", RACES)
@pytest.mark.slow
def test_the_track_the_pits_the_flagman_and_the_controls_are_apart(name, size):
    things = furniture(layout_for(RACES[name].rules, size))
    assert overlapping(things) == []
    assert [name for name, thing in things.items() if not is_on_the_table(thing, size)] == []


@each_size
@pytest.mark.parametrize("number", range(1, 10))
def test_each_of_the_nine_games_has_room_for_its_landmark(number, size):
    layout = layout_for(rules.game(number).rules, size)
    things = furniture(layout) | {"note": polygon(layout.prizes)}
    assert [name for name in things if overlap(things[name], polygon(layout.landmark))] == []


@each_size
@pytest.mark.parametrize("grid", [checkers.grid, tictactoe.grid], ids=["checkers", "tic-tac-toe"])
def test_a_grid_games_board_corners_and_buttons_are_apart(grid, size):
    layout = grid_layout.layout_for(grid, size)
    areas = {"board": layout.board, "middle": layout.middle, "way out": layout.way_out}
    areas |= layout.corners
    areas |= {button: layout.buttons[button] for button in (BACK, HINT, SHOW_ME)}
    things = {name: polygon(area) for name, area in areas.items()}
    assert overlapping(things) == []
    assert all(is_on_the_table(thing, size) for thing in things.values())


def hides(picture, matrix, box):
    if not matrix.holding(picture.bounds).overlaps(box):
        return False
    shapes = (polygon(shape.outline, matrix @ shape.matrix) for shape in picture.shapes)
    return any(overlap(shape, polygon(box)) for shape in shapes)


@each_size
@pytest.mark.parametrize("name", RACES)
@pytest.mark.slow
def test_cars_that_share_a_space_hide_neither_its_numeral_nor_each_other(name, size):
    race = RACES[name].rules
    for place, cell in layout_for(race, size).track.cells.items():
        car = pieces.car("red", ORNAMENTS, facing=cell.facing)
        plain = pieces.car("red", facing=cell.facing).bounds.grown(-5)  # less its rim
        for count in (1, 2, 4):
            poses = [cell.slot(n, count) for n in range(count)]
            frames = [Matrix.placing(*pose) for pose in poses]
            assert overlapping({n: polygon(plain, frames[n]) for n in range(count)}) == [], place
            if cell.kerb and place.number:
                digits = space_numeral(cell, place.number).bounds
                frames = [Matrix.placing(*cell.clear_of_kerb(pose, car.bounds)) for pose in poses]
                assert not any(hides(car, frame, digits) for frame in frames), (place, count)


@pytest.mark.slow
@pytest.mark.parametrize("size", [SIZES[0], SIZES[2]], ids=str)
@pytest.mark.parametrize("number", range(1, 10))
def test_in_play_no_car_count_or_mechanic_hides_a_numeral(number, size):
    table, seen = sit(number, seed=number), set()
    table.ornaments = {"blue": ORNAMENTS}
    board = scene_of(table, size).board
    digits = [s.matrix.holding(s.outline.bounds) for s in board.shapes if s.outline in GLYPHS]
    assert len(digits) >= 11
    for _ in islice(right_taps(table), 0, None, 3):
        for stamp in scene_of(table, size).stamps:
            kind = stamp.key.split()[0]
            if kind in ("car", "count", "mechanic", "wave") and stamp[1:3] not in seen:
                seen.add(stamp[1:3])
                assert not any(hides(stamp.art, stamp.matrix, box) for box in digits), stamp.key
    assert len(seen) > 8


@each_size
@pytest.mark.parametrize("pit", [1, 8, 15])
def test_the_crew_of_a_pit_in_use_stands_clear_of_everything(pit, size):
    table = sit(5, f"R:p{pit}:0:")
    stamps = scene_of(table, size).stamps
    crew = [s for s in stamps if s.key in (f"mechanic {pit} at work", f"old tire {pit}")]
    assert len(crew) == 2
    for name, thing in furniture(layout_for(table.rules, size)).items():
        assert not any(overlap(polygon(stamp.bounds), thing) for stamp in crew), name
