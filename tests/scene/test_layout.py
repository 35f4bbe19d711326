"""Targets are large, apart and on the board, and what the child is shown is true."""

import math
from itertools import combinations

import pytest

from kit.families import scene_of
from kit.rules import game as rules_of
from kit.scene import palette
from kit.scene.art import chance, pieces
from kit.scene.art.numerals import badge
from kit.scene.race.layout import layout_for
from kit.scene.scene import TALL, WIDE, Size
from kit.scene.shapes import Box
from kit.table.leaving import LEAVE
from kit.table.menu import MapSummary, Menu
from kit.table.targets import DONE, box
from tests.sittings import EVERY_GAME, STOPS, right_taps, sit, tap

SIZES = [WIDE, Size(1360, 720), TALL, Size(620, 796)]
#: 2 cm is 76 CSS pixels by the standard, and 104 on a tablet of 132 to the inch.
TABLET_TARGET = 80


def narrowest(area):
    """The width of the largest disc about the centre that stays inside, near enough."""
    x, y = area.centre
    if not hasattr(area, "points"):
        return min(area.bounds.width, area.bounds.height)
    rays = [(math.cos(n * math.pi / 12), math.sin(n * math.pi / 12)) for n in range(24)]
    return next(
        2 * r - 1
        for r in range(15, 200)
        if any(area.distance(x + r * a, y + r * b) for a, b in rays)
    )


def live_areas(game, size):
    table, areas = sit(game, against="computer", miscounts=True), {}
    for _ in right_taps(table):
        if not areas.keys() >= set(table.targets()):
            scene = scene_of(table, size)
            areas |= {target: scene.areas[target] for target in table.targets()}
            for target in table.targets():
                hit = scene.target_at(scene.areas[target].centre, table.targets())
                assert scene.areas[hit] == scene.areas[target]
    areas[LEAVE] = scene_of(table, size).areas[LEAVE]
    table.activity.has_next = True
    scene = scene_of(table, size)
    return areas | {target: scene.areas[target] for target in table.targets()}


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("number", STOPS)
@pytest.mark.slow
def test_every_target_is_large_and_on_the_board(number, size):
    for target, area in live_areas(number, size).items():
        assert all(Box(0, 0, *size).distance(*corner) == 0 for corner in area.bounds.corners)
        is_lay_by = target.kind == "pit" or (number in (8, 9) and target[:2] == ("space", 0))
        assert narrowest(area) >= (44 if size.tall else 64 if is_lay_by else TABLET_TARGET), target


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_menus_tiles_are_large_and_apart(size):
    tiles = scene_of(Menu(STOPS), size).areas.values()
    assert min(map(narrowest, tiles)) >= (44 if size.tall else TABLET_TARGET)
    assert not any(a.bounds.overlaps(b.bounds) for a, b in combinations(tiles, 2))


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("standing", range(1, 10))
def test_the_maps_car_stands_on_the_map_by_its_own_stop_and_hides_none(size, standing):
    menu = Menu(STOPS, driver=MapSummary(0, (), standing, {}))
    scene = scene_of(menu, size)
    (car,) = (stamp.bounds for stamp in scene.stamps if stamp.key.startswith("car"))
    assert car.x >= -4 and car.right <= size.width + 4
    distances = {game: scene.areas[menu.tile(game)].distance(*car.centre) for game in STOPS}
    assert 0.3 * car.width < min(distances.values())
    assert distances[standing] < car.width


#: By the room on a laptop, a tablet and two phones: the width in pixels at which a card has twice
#: the area that children found too small, in Games 1, 4 and 5; and the same for a die.
LARGE_ENOUGH = {
    (1366, 720): (156, 156, 157, 99),
    (820, 1092): (125, 147, 135, 78),
    (390, 796): (89, 89, 101, 57),
    (390, 616): (72, 85, 78, 44),
}


@pytest.mark.parametrize("room", LARGE_ENOUGH, ids=str)
@pytest.mark.parametrize("number", range(1, 10))
def test_the_card_or_die_that_is_being_counted_is_large(number, room):
    table, size = sit(number), Size.for_room(*room)
    while not table.state.faces:
        table.tap(table.activity.right_tap())
    face = next(s for s in scene_of(table, size).stamps if s.key.startswith(("card", "die")))
    drawn = chance.DIE if table.rules.dice else chance.CARD
    pixels = drawn.width * face.pose.scale * min(room[0] / size.width, room[1] / size.height)
    assert pixels >= LARGE_ENOUGH[room][{1: 0, 2: 0, 5: 2, 8: 3, 9: 3}.get(number, 1)]


def test_a_straight_track_runs_left_to_right_in_equal_spaces_and_up_a_phone():
    rules = EVERY_GAME["game 4"].rules
    xs = [cell.x for cell in layout_for(rules, WIDE).track.cells.values()]
    ys = [cell.y for cell in layout_for(rules, TALL).track.cells.values()]
    assert xs == pytest.approx([xs[0] + n * abs(xs[1] - xs[0]) for n in range(11)])
    assert ys == pytest.approx([ys[0] - n * abs(ys[1] - ys[0]) for n in range(11)])


@pytest.mark.parametrize("face", range(7))
def test_a_card_pictures_its_number_of_cars_and_a_die_its_dots(face):
    (body,) = (shape.outline for shape in pieces.car().shapes if shape.fill == palette.GREY)
    for layout in range(chance.LAYOUTS):
        for with_numeral in (False, True):
            shapes = chance.card(face, layout, with_numeral).shapes
            assert [shape.outline for shape in shapes].count(body) == face
    assert len(chance.die(0, face).shapes) - 1 == face


def counted(table):
    badges = {badge(n, "blue"): n for n in range(21)}
    return [badges[s.art] for s in scene_of(table, WIDE).stamps if s.art in badges]


@pytest.mark.parametrize(
    ("options", "numerals"),
    [
        ({}, [1, 2, 3, 4, 5]),
        ({"double_three": "threes"}, [1, 2, 3, 1, 2]),
        ({"counting": "spaces"}, [6, 7, 8, 9, 10]),
        ({"help": "alone"}, []),
    ],
)
def test_a_step_gets_its_numeral_only_after_it_is_made(options, numerals):
    table = sit(5, "B:5:0:6", **options)
    assert counted(table) == []
    tap(table, 6, 7, 8, 9, 10)
    assert counted(table) == numerals


@pytest.mark.parametrize(
    ("number", "cards", "taps"), [(1, "B:0:0:{}", [box("blue")] * 2), (4, "B:0:0:{}", [1, 2])]
)
def test_under_count_nothing_but_the_card_tells_a_right_count_from_a_wrong_one(number, cards, taps):
    def all_but_the_card(face):
        table = sit(number, cards.format(face))
        tap(table, *taps)
        stamps = [s for s in scene_of(table, WIDE).stamps if not s.key.startswith("card")]
        return stamps, table.activity.cues(), table.activity.pointers(), table.activity.prompt()

    assert all_but_the_card(1) == all_but_the_card(2) == all_but_the_card(3)


def test_a_slip_pairs_the_cards_cars_with_the_spaces():
    table = sit(4, "B:2:0:2")
    tap(table, 3, 4, 5, DONE)
    scene = scene_of(table, WIDE)

    def spaces_under(prefix):
        poses = [s.pose for s in scene.stamps if s.key.startswith(prefix)]
        return [scene.target_at(pose[:2], table.targets()).number for pose in poses]

    assert [spaces_under(key) for key in ("car blue", "token", "tread")] == [[2], [3, 4], [5]]


@pytest.mark.parametrize("size", [WIDE, TALL], ids=str)
def test_a_steps_numeral_is_whole_on_the_longest_track(size):
    table = sit(rules_of(6, length=30), "B:0,0:0,0:3")
    tap(table, table.activity.right_tap(), 1, 2, 3)
    numerals = [s for s in scene_of(table, size).stamps if s.key.startswith("count")]
    assert numerals
    for stamp in numerals:
        assert all(Box(0, 0, *size).distance(*corner) < 0.01 for corner in stamp.bounds.corners)
