"""Games 3 to 9 at the table: steps, slips and help."""

import pytest

from kit.table.targets import BACK, DONE, PILE, Target, die, pit
from tests.sittings import sit, tap


def slips(table):
    return [attempt.slip for attempt in table.sitting.attempts]


@pytest.mark.parametrize(
    ("number", "position", "taps", "after"),
    [
        (3, "B:2:0:3", [3, 4, 5], "R:5:0:"),
        (3, "B:2:0:3", [2, 3, 4, 5], "R:5:0:"),  # touching the car first is no slip
        (3, "B:2:0:2", [3, 3, 4, 4], "R:4:0:"),  # nor are double taps
        (3, "B:2:0:2", [3, 4, 5, BACK], "R:4:0:"),
        (3, "B:2:0:2", [3, 4, 5, 4], "R:4:0:"),
        (3, "B:2:0:2", [3, 4, 2], "R:4:0:"),  # nor is a tap on the finger
        (4, "R:4:3:2", [4, 5], "B:4:5:"),
        (5, "B:0:0:6", [20, 1, 2, 3, 4, 5, 6], "R:6:0:"),
        (5, "B:10:p8:F", [pit(8)], "R:p8:8:"),
        (5, "B:10:0:F", [9, 8, pit(8)], "R:p8:0:"),
        (5, "B:p8:0:2", [8, 9], "R:9:0:"),
        (6, "B:1,5:0,0:2", [5, 6, 7], "R:1,7:0,0:"),
        (6, "B:1,5:0,0:2", [5, 1, 2, 3], "R:3,5:0,0:"),  # a change of mind
        (6, "B:1,5:0,0:2", [2, 3], "R:3,5:0,0:"),  # the first step says which car
        (7, "B:3,4:0,0:2", [3, 4, 5], "R:4,5:0,0:"),  # through the child's own car
        (8, "B:3,9:0,0:2+1", [3, 4, 5, 6], "R:6,9:0,0:"),
        (8, "B:3,9:0,0:2+1", [3, 4], "B:4,9:0,0:2"),
        (8, "B:3,9:0,0:2+1", [3, 4, DONE, 9, 10, 11], "R:4,11:0,0:"),
        (8, "B:3,9:0,0:2+1", [die(0), 9, 10, 11], "B:3,11:0,0:1"),
        (8, "B:3,9:0,0:2+0", [9, 10, 11], "R:3,11:0,0:"),
        (9, "B:19,40:0,0:3", [20, 1, 2], "R:22,40:0,0:"),
        (9, "B:3,23:0,0:1+0", [3, 4], "R:3,24:0,0:"),
        (9, "B:3,23:0,0:1+0", [3, 3, 4], "R:4,23:0,0:"),  # a second tap takes the other car
    ],
)
def test_a_right_count_makes_the_move(number, position, taps, after):
    table = sit(number, position, questions=False)
    tap(table, *taps, DONE)
    assert (str(table.state), set(slips(table))) == (after, {None})


@pytest.mark.parametrize(
    ("number", "position", "taps", "slip"),
    [
        (3, "B:4:0:3", [4, 5, 6], "counted_start"),
        (3, "B:4:0:3", [5, 6], "too_few"),
        (3, "B:4:0:2", [5, 6, 7], "too_many"),
        (3, "B:4:0:3", [5, 7, 8], "skipped"),
        (3, "B:4:0:3", [7], "skipped"),
        (3, "B:4:0:3", [6, 5, 7], "out_of_order"),
        (3, "B:4:0:2", [3, 2], "wrong_way"),
        (3, "B:5:0:3", [3], "went_to_number"),
        (3, "B:4:0:2", [], "did_not_move"),
        (4, "B:4:6:3", [5, 7, 8], "skipped_occupied"),
        (5, "B:0:0:2", [19, 18], "wrong_way"),
        (5, "B:2:0:6", [3, 4, 5], "stopped_at_three"),
        (5, "B:p8:0:2", [9, 10], "pit_is_one"),
        (5, "B:14:0:F", [pit(15)], "wrong_pit"),
        (5, "B:12:0:F", [13], "wrong_way"),
        (6, "B:1,3:0,0:3", [1, 2, 3, 4], "jumped_block"),
        (6, "B:1,9:0,0:2", [9, 10], "past_finish"),
        (7, "B:2,6:4,4:3", [2, 3, 4, 5], "jumped_block"),
        (8, "B:3,9:0,0:2+1", [die(0), 3, 4], "too_few"),
        (8, "B:3,9:0,0:2+1", [3, 4, 5, 6, 7], "too_many"),
        (8, "B:17,19:0,0:3+1", [17, 18], "stranded_die"),
    ],
)
def test_a_miscount_is_named_and_never_moves_the_game_on(number, position, taps, slip):
    table = sit(number, position)
    tap(table, *taps, DONE)
    assert (str(table.state), slips(table)) == (position, [slip])
    assert (table.activity.steps, table.activity.miss.slip) == ([], slip)


def test_after_two_misses_board_and_child_count_together():
    table = sit(3, "B:4:0:2")
    tap(table, 5, DONE, 5, 6, 7, DONE)
    assert table.activity.cues() == (Target("space", 5, "blue"),)
    tap(table, DONE, 7, 5, DONE, 6, 7, DONE)  # only the lit taps count
    assert str(table.state) == "R:6:0:"
    helps = [(attempt.help, attempt.slip) for attempt in table.sitting.attempts]
    assert helps == [("count", "too_few"), ("count", "too_many"), ("together", None)]


def test_only_guided_shows_the_next_space_and_help_can_change_in_mid_count():
    table = sit(4, "B:4:0:3")
    tap(table, 5)
    assert table.activity.cues() == (DONE,)
    table.set_options(help="guided")
    assert table.activity.cues() == (Target("space", 6),)
    tap(table, 8)
    assert table.activity.cues() == (BACK,)


@pytest.mark.parametrize("steps", [[5], [5, 6], [5, 6, 7]])
def test_the_pointing_hand_never_says_when_to_stop(steps):
    table = sit(4, "B:4:0:2")
    tap(table, *steps)
    assert table.activity.pointers() == (Target("space", steps[-1] + 1), DONE)


def test_alone_may_go_straight_to_the_landing_space():
    table = sit(7, "B:4,7:0,0:3", help="alone")
    tap(table, 4, 7, DONE)
    assert str(table.state) == "R:7,7:0,0:"


@pytest.mark.parametrize(
    ("number", "position", "reason"),
    [
        (3, "B:4:0:0", "zero"),
        (3, "B:9:0:2", "too_many"),
        (7, "B:3,10:4,4:2", "blocked"),
        (5, "B:0:0:F", "no_pit"),
        (5, "B:p8:0:F", "in_pit"),
    ],
)
def test_a_turn_with_no_move_shows_why_and_waits(number, position, reason):
    table = sit(number, position)
    tap(table, 5, PILE)
    assert (table.activity.prompt().key, str(table.state)) == (f"stuck.{reason}", position)
    tap(table, DONE)
    assert table.state.turn == "red"


def test_alone_the_child_finds_out_that_a_card_is_too_big():
    table = sit(3, "B:8:0:3", help="alone")
    tap(table, 9, 10, DONE)
    assert (slips(table), table.activity.prompt().key) == (["past_finish"], "stuck.too_many")


def test_the_other_childs_track_does_nothing_but_bring_the_hand():
    table = sit(3, "B:2:2:1")
    table.tap(Target("space", 3, "red"))
    assert (table.pointing, table.activity.steps) == (True, [])


def test_a_car_keeps_its_identity_through_a_sum():
    table = sit(8, "B:3,4:0,0:1+2")
    tap(table, 3, 4, 5, 6, DONE)
    assert [car.distance for car in table.arrangement.cars["blue"]] == [6, 4]
