"""`kit.tries`: what a child did at a board comes back as a row, with its numbers and no name."""

import csv
import re
from datetime import UTC, date, datetime, timedelta

import pandas
import pytest

import kit
from kit.classroom.records import Records, RecordsError
from kit.classroom.records.enrolling import joining
from kit.classroom.records.undo import UNDO
from kit.classroom.roster import Pupil
from kit.classroom.tries import first_tries
from kit.cli import main
from kit.progress import Evidence, Try
from kit.table.targets import DONE, Target, box, cell, die, pit
from tests.classroom.records.test_migration import stored
from tests.records import load, merge
from tests.teachers import Teacher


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


def saw(records, name, sitting, slip=None, **aside):
    """Store one try of the child with this name, and return their id."""
    everyone = (c for each in records.classes.all() for c in records.of(each.id).children())
    child = next(child.id for child in everyone if child.name == name)
    made = Try("count", "alone", slip, 3, 2 if slip else 3, "steps", "B:2:0:3", 0, 5)
    when = datetime(2026, 3, 2, 9, tzinfo=UTC)
    records.save(Evidence(sitting, child, 4, "check", when, (made,), **aside))
    return child


def exported(path, *flags):
    main(["class", "tries", str(path), *flags])
    return list(csv.reader(path.read_text(encoding="utf-8-sig").splitlines()))


def test_the_file_has_a_try_to_a_row_with_no_name_and_no_formula(owls, tmp_path, capsys):
    ana = saw(owls, "Ana", "s1", "too_few", study="=1+1")
    saw(owls, "Ben", "s2")
    heading, row = exported(tmp_path / "tries.csv", "--class", "owls")
    assert "Wrote 1 try to" in capsys.readouterr().out
    cells = dict(zip(heading, row, strict=True))
    code = cells.pop("child")
    assert re.fullmatch("c[0-9a-f]{10}", code) and code[1:] not in ana
    assert datetime.fromisoformat(cells.pop("time")) == datetime(2026, 3, 2, 9, 0, 5, tzinfo=UTC)
    assert cells == {
        **{"game": "4", "kind": "check", "skill": "count", "position": "B:2:0:3", "asked": "3"},
        **{"given": "2", "right": "False", "slip": "too_few", "help": "alone", "counting": "steps"},
        **{"sitting": "s1", "study": "'=1+1", "changes": ""},
    }
    owls.rename(ana, "Anna")
    assert row in exported(tmp_path / "tries.csv") and len(kit.tries()) == 2
    main(["class", "who", code.upper()])
    assert capsys.readouterr().out.endswith("Anna (Owls)\n")


def test_the_page_gives_the_same_file_and_the_name(owls, records_home, tmp_path):
    saw(owls, "Ana", "s1", study="before")
    saw(owls, "Ben", "s2")
    teacher = Teacher(records_home)
    teacher.do("switch", owls.classes.named("Owls").id)
    teacher.press("Study the class", "Export the tries")
    code = exported(tmp_path / "tries.csv", "--class", "Owls")[1][0]
    name = f"tries-{date.today()}-Owls.csv"
    assert teacher.saved == {name: (tmp_path / "tries.csv").read_bytes()}
    teacher.submit("who", f" {code} ")
    assert "Ana (Owls)" in teacher.text
    teacher.submit("who", "c0000000000")
    assert "has the code “c0000000000”" in teacher.text and "Ana" not in teacher.text


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (["tries", "list.csv"], "is not an earlier export"),
        (["tries", "records/class.sqlite"], "is not an earlier export"),
        (["tries", "no/such.csv"], "could not be written"),
        (["tries", "new.csv", "--class", "Bats"], "Bats"),
        (["who", "Ana"], "No child"),
    ],
)
def test_a_wrong_command_changes_no_file(owls, tmp_path, monkeypatch, capsys, arguments, problem):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "list.csv").write_text("Name\nAna\n")
    before = {path: path.read_bytes() for path in tmp_path.rglob("*.*")}
    with pytest.raises(SystemExit):
        main(["class", *arguments])
    assert problem in capsys.readouterr().err
    assert {path: path.read_bytes() for path in tmp_path.rglob("*.*")} == before


@pytest.mark.parametrize("both_played", [True, False])
def test_after_a_join_either_code_finds_the_child(owls, both_played):
    ben = saw(owls, "Ben", "s2", study="before")
    (ana,) = owls.codes().keys() - {ben}
    if both_played:
        saw(owls, "Ana", "s1")
    codes = owls.codes()
    owls.apply(joining(ana, ben))
    assert {row.child for row in kit.tries()} == {codes[ana if both_played else ben]}
    assert "before" in [row.study for row in kit.tries()]
    assert {owls.name_for(code) for code in codes.values()} == {"Ana (Owls)"}
    owls.apply(UNDO)
    assert owls.codes() == codes


def test_a_backup_carries_the_codes_and_an_erased_child_is_nobody(owls, tmp_path):
    ana, other = saw(owls, "Ana", "s1", study="before", changes="length=6"), Records(tmp_path / "b")
    merge(other, owls.backup())
    (row,) = first_tries(other)
    assert [row] == kit.tries() and other.name_for(row.child) == "Ana (Owls)"
    other.erase(ana)
    with pytest.raises(RecordsError, match="No child"):
        other.name_for(row.child)


def test_two_computers_that_each_have_tries_can_look_up_the_others_codes(owls, tmp_path):
    load(other := Records(tmp_path / "other"), {"Owls": [Pupil("Ana", "Ana", "71")]})
    ana = saw(owls, "Ana", "here")
    saw(other, "Ana", "there")
    ours, theirs = owls.codes()[ana], other.codes()[ana]
    merge(owls, other.backup())
    assert [row.child for row in kit.tries()] == [ours] * 2
    assert owls.name_for(theirs) == "Ana (Owls)"
