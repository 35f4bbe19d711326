"""Each game has its place, a car shows its child, and the table answers what the child does."""

from itertools import combinations

import pytest

from kit.families import scene_of
from kit.scene.art import opponents, pieces
from kit.scene.art.animals import animal
from kit.scene.art.ornaments import ORNAMENTS, ornament
from kit.scene.art.places import landmark
from kit.scene.art.things import thing
from kit.scene.motion import Motion
from kit.scene.palette import INK
from kit.scene.scene import TALL, WIDE
from kit.scene.shapes import Box
from kit.table.targets import AGAIN, DONE, MENU, NEXT
from tests.sittings import GAMES, right_taps, sit, tap

PLACES = [*GAMES, "first-steps", "workshop"]


def outlines(picture):
    return {shape.outline for shape in picture.shapes}


def shows(whole, part):
    return outlines(part) <= outlines(whole)


def stamps(table, size=WIDE):
    return {stamp.key: stamp for stamp in scene_of(table, size).stamps}


def test_the_landmarks_differ_and_keep_to_their_square():
    assert len({landmark(place) for place in PLACES}) == 13
    for place in PLACES:
        corners = landmark(place).bounds.corners
        assert max(Box.around(0, 0, 120, 120).distance(*corner) for corner in corners) < 20, place


@pytest.mark.parametrize("size", [WIDE, TALL], ids=str)
@pytest.mark.parametrize("game", GAMES)
def test_a_table_stands_by_its_own_landmark_which_has_no_dark_outline(game, size):
    scene = scene_of(sit(game), size)
    assert [place for place in PLACES if shows(scene.backdrop, landmark(place))] == [game]
    own = outlines(landmark(game))
    assert not any(s.stroke == INK for s in scene.backdrop.shapes if s.outline in own)
    assert not own & outlines(scene.board)


@pytest.mark.parametrize("facing", pieces.CAR_SIZES)
def test_each_ornament_that_is_earned_changes_the_car(facing):
    assert len(ORNAMENTS) == 12
    assert len({pieces.car("blue", ORNAMENTS[:n], facing=facing) for n in range(13)}) == 13


def test_a_new_hat_replaces_the_old_and_an_unknown_ornament_is_passed_over():
    assert pieces.car("red", ("party hat", "sun hat", "jet pack")) == pieces.car(
        "red", ("sun hat",)
    )


def test_a_sides_ornaments_and_picture_are_on_its_car_alone():
    table = sit(4, "B:2:3:")
    table.ornaments, table.pictures = {"red": ("balloon",)}, {"red": 1}
    drawn = stamps(table)
    assert shows(drawn["car red 0"].art, ornament("balloon"))
    assert shows(drawn["car red 0"].art, thing("fish"))
    assert drawn["name red"].art == thing("fish")
    assert drawn["car blue 0"].art == pieces.car("blue", (), opponents.guest())


def test_the_robot_drives_the_computers_car():
    drawn = stamps(sit(4, "B:2:3:", against="computer"))
    robot = opponents.robot(None)
    assert [shows(drawn[f"car {side} 0"].art, robot) for side in ("blue", "red")] == [False, True]


def moving_after(table, *taps, still=False):
    """The keys of what is on its way just after the last tap."""
    motion = Motion()
    tap(table, *taps[:-1])
    motion.aim(stamps(table).values(), 0, still=True)
    tap(table, taps[-1])
    motion.aim(stamps(table).values(), 10, still=still)
    return {key for key in stamps(table) if motion.flight(key, 10)}


def test_the_flagman_waves_when_a_lap_is_done_and_never_during_the_count():
    def waves(*taps, **how):
        keys = moving_after(sit(4, "B:8:3:2"), *taps, **how)
        return any(key.startswith("wave") for key in keys)

    assert [waves(9), waves(9, 10), waves(9, 10, DONE)] == [False, False, True]
    assert not waves(9, 10, DONE, still=True)


def test_the_crew_changes_the_tire_of_a_car_that_has_come_in():
    table = sit(5, "B:5:3:F")
    while table.state.turn == "blue":
        keys = moving_after(table, table.activity.right_tap())
    assert {"mechanic 1 at work", "old tire 1", "new tire 1"} <= keys


def test_a_car_leans_into_a_step_and_settles():
    table, motion = sit(3, "B:2:0:2"), Motion()
    motion.aim(stamps(table).values(), 0)
    tap(table, 3)
    motion.aim(stamps(table).values(), 10)
    early, late = (
        next(stamp.pose for stamp in motion.frame(now) if stamp.key == "car blue 0")
        for now in (10.15, 11)
    )
    assert early.angle < -3
    assert late.angle == 0


@pytest.mark.parametrize("game", [1, 4, "checkers", "tic-tac-toe"])
def test_the_end_cheers_both_children_briefly_and_crowns_only_the_winner(game):
    table = sit(game, {"checkers": "B:W14:B10"}.get(game))
    list(right_taps(table))
    table.activity.has_next = False
    drawn = stamps(table)
    for side in table.colours():
        cheer = drawn[f"cheer {side}"].art
        assert shows(cheer, animal(side, pleased=True))
        assert shows(cheer, pieces.crown()) == (side == table.state.winner)
    assert max(s.entrance.delay + s.entrance.seconds for s in drawn.values() if s.entrance) < 2


@pytest.mark.parametrize("size", [WIDE, TALL], ids=str)
@pytest.mark.parametrize("game", [1, 4, 9])
def test_the_win_fills_the_screen_above_three_buttons(game, size):
    table = sit(game)
    list(right_taps(table))
    table.activity.has_next = True
    scene = scene_of(table, size)
    cheered = [s.bounds for s in scene.stamps if s.key.startswith(("cheer", "prize"))]
    together = Box.holding(corner for box in cheered for corner in box.corners)
    assert together.width * together.height > 0.5 * size.width * size.height
    assert all(Box(0, 0, *size).distance(*corner) == 0 for corner in together.corners)
    assert scene.areas.keys() == {AGAIN, NEXT, MENU}
    for a, b in combinations(scene.areas.values(), 2):
        assert a.distance(*b.centre) > b.radius and a.bounds.y > together.bottom
