"""Games 1 and 2 at the table."""

import pytest

from kit.table.targets import BACK, DONE, MAT, box
from tests.sittings import count_card, sit, tap

BOX = box("blue")


def test_the_set_comes_out_of_the_box_before_any_car_is_placed():
    table = sit(1, "B:3:0:2")
    tap(table, BOX, 4)
    assert (table.pointing, table.activity.placed) == (True, 0)
    tap(table, BOX, DONE, 4)
    assert (str(table.state), table.activity.placed) == ("B:3:0:2", 1)
    tap(table, 5)
    assert str(table.state) == "R:5:0:"


@pytest.mark.parametrize("help", ["guided", "count", "alone"])
def test_the_kit_does_not_stop_a_child_at_the_right_number(help):
    table = count_card(sit(2, "B:0:0:2", help=help))
    tap(table, *[BOX] * 5)
    assert table.activity.taken == 5
    tap(table, DONE)
    assert (table.activity.taken, table.activity.miss.slip) == (0, "took_too_many")
    assert str(table.state) == "B:0:0:2"


def test_a_car_can_be_put_back():
    table = sit(1, "B:0:0:1")
    tap(table, BOX, BOX, BOX, MAT, BACK, DONE, 1)
    assert str(table.state) == "R:1:0:"


def test_a_gap_cannot_be_left():
    table = sit(1, "B:0:0:1")
    tap(table, BOX, DONE, 2)
    assert (table.pointing, str(table.state)) == (True, "B:0:0:1")


def test_after_two_misses_the_set_is_counted_together():
    table = sit(1, "B:0:0:2")
    tap(table, BOX, DONE, DONE, DONE, *[BOX] * 4, DONE, 1, 2)
    assert str(table.state) == "R:2:0:"
    assert [a.slip for a in table.sitting.attempts] == ["took_too_few", "took_too_few", None]


def test_the_other_childs_box_gives_nothing():
    table = sit(1, "B:0:0:2")
    tap(table, box("red"))
    assert (table.pointing, table.activity.taken) == (True, 0)
