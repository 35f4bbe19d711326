"""`kit.tries`: what a child did at a board comes back as a row, with its numbers and no name."""

from datetime import datetime, timedelta

import pandas
import pytest

import kit
from kit.classroom.records import Records
from kit.classroom.roster import Pupil
from kit.table.targets import DONE, Target, box, cell, die, pit
from tests.classroom.records.test_migration import stored
from tests.records import load, merge


def spaces(*numbers):
    return [Target("space", number) for number in numbers]


@pytest.fixture
def owls():
    load(Records(), {"Owls": [Pupil("Ana", "Ana", "71")], "Foxes": [Pupil("Ben", "Ben")]})
    return Records()


@pytest.mark.parametrize(
    ("game", "position", "taps", "numbers"),
    [
        (1, "B:2:0:3", [*[box("blue")] * 4, DONE], ("take", 3, 4, "took_too_many")),
        (1, "B:2:0:0", [DONE], ("zero", 0, 0, None)),
        (4, "B:2:0:3", [*spaces(3, 4, 5), DONE], ("count", 3, 3, None)),
        (4, "B:2:0:3", [*spaces(2, 3, 4), DONE], ("count", 3, 2, "counted_start")),
        (4, "B:8:0:3", [DONE], ("finish", 3, 0, None)),
        (4, "B:8:0:3", [*spaces(9, 10), DONE], ("finish", 3, 2, "past_finish")),
        (5, "B:2:0:F", [pit(1), DONE], ("flat", None, None, None)),
        (8, "B:1,1:0,0:2+3", [*spaces(2, 3, 4, 5, 6), DONE], ("two_dice", 5, 5, None)),
        (8, "B:1,1:0,0:2+3", [die(0), *spaces(2, 3, 4), DONE], ("two_dice", 2, 3, "too_many")),
        ("tic-tac-toe", "RR.YY....", [cell(8)], ("win", None, 8, "missed_win")),
    ],
)
def test_a_try_keeps_its_numbers(owls, page_for, game, position, taps, numbers):
    page = page_for(game, position=position, against="computer", level=1, help="alone")
    page.pick("Ana").tap(*taps)
    (row,) = kit.tries()
    assert (row.skill, row.asked, row.given, row.slip) == numbers
    assert (row.game, row.kind, row.position, row.help) == (game, "play", position, "alone")


def test_each_try_has_its_own_time_and_way_of_counting(calendar, owls, page_for):
    page = page_for(4, position="B:2:0:3", against="computer", counting="spaces").pick("Ana")
    for _ in range(2):
        calendar.shift(60)
        count = len(kit.tries())
        while len(kit.tries()) == count:
            page.tap(*[page.table.activity.right_tap()] * bool(page.table.targets()))
            page.wait(1)
    first, second = kit.tries("owls")
    assert (
        first.counting == "spaces" and round((second.time - first.time).total_seconds() / 60) == 1
    )
    assert abs(datetime.now().astimezone() - second.time) < timedelta(seconds=30)


def test_a_question_keeps_the_right_number_and_the_one_chosen(owls, page_for):
    page = page_for(kit.families.quiz_for(1, seed=1)).pick("Ana")
    while not (question := getattr(page.table.activity, "question", None)):
        page.tap(page.table.activity.right_tap())
    wrong = next(choice for choice in question.choices if choice != question.right)
    page.tap(Target("answer", question.choices.index(wrong)))
    row, cars = kit.tries()[-1], page.table.state.cars("blue")
    assert (row.kind, row.asked, row.given) == ("check", max(cars).distance, wrong)


def test_a_code_names_nobody_and_outlasts_a_move_to_another_computer(owls, page_for, tmp_path):
    page_for(4, position="B:8:0:3", against="computer", help="alone").pick("Ana").tap(DONE)
    (ana,), (row,), other = owls.children(), kit.tries(), Records(tmp_path / "other")
    assert not any(word in str(row) for word in ("Ana", ana.id)) and kit.tries("Foxes") == []
    load(other, {"Owls": [Pupil("Ana", "Ana", "71")]})
    assert other.codes()[ana.id] != row.child
    merge(other, owls.backup())
    assert other.codes()[ana.id] == row.child
    owls.discard(row.sitting, ana.id)
    assert kit.tries() == []


@pytest.mark.parametrize("sample", ["format_1.sql", "format_2.sql"])
def test_older_tries_open_whole_in_pandas(records_home, sample):
    stored(records_home, sample)
    frame = pandas.DataFrame(kit.tries())
    assert (list(frame.help), list(frame.right)) == (["alone", "count"], [True, False])
    assert frame[["position", "asked", "given", "counting"]].isna().all(axis=None)
    assert list(frame.time.dt.tz_convert("UTC").dt.hour) == [8, 8]


def test_with_no_records_there_are_no_rows_and_a_wrong_class_is_named(records_home):
    assert kit.tries() == [] and not records_home.exists()
    load(Records(), {"Owls": [Pupil("Ana", "Ana")]})
    with pytest.raises(ValueError, match=r"Bats.*Owls"):
        kit.tries("Bats")
