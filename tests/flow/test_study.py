"""A teacher's own checks and games are recorded, and no judgement of a child sees them."""

import re
from html import escape

import pytest

import kit
from kit.classroom.family_report import report_on
from kit.classroom.overview import exports, read_overview
from kit.classroom.overview.small_groups import number_groups, small_groups
from kit.classroom.records import Records
from kit.classroom.roster import Pupil
from kit.progress import help_level
from kit.table.quiz.table import QuizTable
from kit.table.targets import AGAIN, DONE, MENU, NEXT, Target
from kit.views.board import table_of
from tests.homes import play_on
from tests.sittings import tile

TASKS = ["B:2:4:3", "B:5:6:2"]


def spaces(*numbers):
    return [Target("space", number) for number in numbers]


@pytest.fixture
def records():
    Records().add([Pupil("Ana", "Ana"), Pupil("Ben", "Ben")])
    return Records()


def all_that_is_said(records):
    view = read_overview(records)
    own = [(child, records.record(child.id)) for child in records.children()]
    return (
        exports.as_csv(view, records.evidence()),
        [(row.advice, row.next_game, row.summary.numbers) for row in view.rows],
        (number_groups(view.rows), small_groups(view.rows)),
        [(report_on(child, it), help_level(it, 4), it.games_finished()) for child, it in own],
        [name for _, it in own for name in it.notes if name != "board"],
    )


def test_a_named_check_is_recorded_for_one_child_after_another(calendar, records, page_for):
    page = page_for(table_of(kit.check(4, positions=TASKS, name=" before "))).pick("Ana")
    page.tap(*spaces(3, 4), DONE, *spaces(3, 4, 5), DONE, NEXT, *spaces(6, 7), DONE, NEXT)
    assert "next game" not in page.shown["caption"]
    calendar.shift(60)  # a sitting's time holds whole seconds
    page.tap(AGAIN)
    page.pick("Ben").tap(*spaces(3, 4, 5), DONE)
    rows = [(records.name_for(r.child), r.study, r.position, r.given, r.right) for r in kit.tries()]
    assert rows == [
        ("Ana", "before", "B:2:4:3", 2, False),
        ("Ana", "before", "B:5:6:2", 2, True),
        ("Ben", "before", "B:2:4:3", 3, True),
    ]


@pytest.mark.parametrize("slip", [None, "too_few"])
@pytest.mark.parametrize(
    ("board", "about"),
    [
        (lambda: kit.check(4, name="before"), ("check", "before", None)),
        (lambda: kit.play(4, name="talk"), ("play", "talk", None)),
        (lambda: kit.play(kit.rules.game(4, length=12)), ("play", None, "length=12")),
        (
            lambda: kit.check(kit.rules.game(4, length=15), positions=["B:9:0:3"], name="far"),
            ("check", "far", "length=15"),
        ),
    ],
)
def test_days_of_them_change_nothing_that_is_said(calendar, records, page_for, board, about, slip):
    before = all_that_is_said(records)
    for _ in range(3):
        page = page_for(table_of(board()), help="alone")
        page.pick(*["Ana", "Ben"][: page.table.activity.needed])
        play_on(page, slip=slip)
        assert page.flow.seating.following(page.flow.children) == []
        calendar.shift(24 * 60 * 60)
    assert {(row.kind, row.study, row.changes) for row in kit.tries()} == {about}
    calendar.shift(-3 * 24 * 60 * 60)
    assert all_that_is_said(records) == before


def test_the_kits_tasks_under_a_name_are_the_same_for_all_and_next_time():
    before, after = (table_of(kit.check(5, name=name)) for name in ("before", "after"))
    before.start_again()
    assert before.tasks == after.tasks != table_of(kit.check(5, name="after", seed=1)).tasks


def test_tasks_with_no_name_ask_for_nobody(records, page_for):
    page_for(table_of(kit.check(4, positions=TASKS))).tap(*spaces(3, 4, 5), DONE)
    assert kit.tries() == []


@pytest.mark.parametrize("name", ["", " ", "x" * 41, 3, "a\0b", "\ud800"])
def test_what_is_no_name_is_refused(name):
    for call in (kit.check, kit.play):
        with pytest.raises(ValueError, match="1 to 40 characters"):
            call(4, name=name)


def set_check(school, name="before", positions="B:2:4:3 B:5:6:2", game="4"):
    school.teacher.press("Class", "Study the class")
    school.teacher.do("set", {"name": name, "game": game, "positions": positions})
    school.settle()


def do_check(tablet):
    assert isinstance(tablet.table, QuizTable) and tablet.table.study
    who = tablet.playing
    while not tablet.table.is_over:
        tablet.tap(tablet.table.activity.right_tap())
    assert tablet.table.targets() == (MENU,)
    tablet.tap(MENU)
    tablet.school.settle()
    return who


@pytest.mark.parametrize("positions", [" ".join(TASKS), ""])
def test_in_a_lesson_each_does_the_check_once_and_then_they_play(school, positions):
    set_check(school, positions=positions)
    school.press("Start the lesson")
    tablet = school.tablet(1)
    pair = tablet.called
    tablet.pick(*pair)
    assert not set(pair) & set(school.tablet(2).called)
    tasks = tablet.table.tasks
    tablet.tap(tablet.table.activity.right_tap())
    tablet = tablet.reloaded()
    assert do_check(tablet) == pair[:1]
    tablet = tablet.reloaded()
    assert tablet.table.tasks == tasks and do_check(tablet) == pair[1:]
    assert (tablet.playing, tablet.table.game_id, tablet.flow.seating.counts) == (pair, 1, True)
    assert not any(school.room.recent.of(id, 0) for id in school.ids.values())
    assert {row.study for row in kit.tries()} == {"before"}
    school.teacher.press("Class", "Study the class")
    assert "Still to do it: 4" in school.teacher.text
    assert len(re.findall(r"Right first time: ([1-9]) of \1", school.teacher.text)) == 2


def sit_down(school, *names):
    tablet = school.tablet(1)
    tablet.tap(tile(3))
    return tablet.pick(*names)


def test_she_asks_again_and_ends_it_and_the_next_has_the_same_tasks(school):
    set_check(school, "<b>=1")
    teacher = school.teacher
    assert escape("<b>=1") in teacher.html
    tablet = sit_down(school, "Ana", "Ben")
    assert [do_check(tablet), do_check(tablet), tablet.table.game_id] == [["Ana"], ["Ben"], 3]
    tablet.close()
    teacher.wait()
    teacher.press("Ask again")
    assert len(kit.tries()) == 2
    tablet = sit_down(school, "Ben", "Ana")
    assert (do_check(tablet), tablet.playing) == (["Ana"], ["Ben", "Ana"])
    tablet.close()
    teacher.press("End the check")
    assert 'value="B:2:4:3 B:5:6:2"' in teacher.html and len(kit.tries()) == 4
    assert sit_down(school, "Cai", "Dee").playing == ["Cai", "Dee"]


def test_a_partner_who_has_gone_is_not_sat_down_again(school):
    set_check(school)
    tablet = sit_down(school, "Ana", "Ben")
    school.press("Ben")  # is away
    do_check(tablet)
    assert tablet.playing == [] and tablet.problem == ""


def test_a_stored_check_that_cannot_be_set_out_holds_up_no_game(school):
    school.records.set_setting("check", ["before", 4, "nonsense"])
    assert sit_down(school, "Ana", "Ben").playing == ["Ana", "Ben"]


@pytest.mark.parametrize(
    ("name", "positions", "problem"),
    [
        (" ", "", "1 to 40 characters"),
        ("a", "B:2:4:3 B:12:4:3", "“B:12:4:3” is not a task of this game. Write one like B:"),
        ("a", "B:2:4:", "“B:2:4:” is not a task"),
        ("a", "B:2:4:3 " * 11, "at most 10 tasks"),
    ],
)
def test_a_wrong_check_is_not_set(school, name, positions, problem):
    set_check(school, name, positions)
    assert problem in school.teacher.text and school.records.today().check.name == ""


def test_they_count_as_time_on_screen(calendar, records, page_for):
    records.set_setting("tablets", True)
    records.set_setting("cap", 10)
    page = page_for(table_of(kit.check(4, positions=TASKS[:1] * 5, name="before"))).pick("Ana")
    for _ in range(4):
        calendar.shift(170)
        page.tap(*spaces(3, 4, 5), DONE, NEXT)
    assert [child.name for child in records.today().at_screens.values()] == ["Ben"]
