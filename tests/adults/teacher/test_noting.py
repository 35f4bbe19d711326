"""What a teacher sees away from the screen: noted tries, a sheet's grid and the number check."""

import re
from datetime import date, timedelta

import pytest

from kit.classroom.overview import family_reports
from kit.classroom.records import Records
from kit.classroom.report_page import page_of
from kit.progress import standing
from tests.pdfs import pages, words
from tests.teachers import Teacher, text_of

pytestmark = pytest.mark.slow

KNOWS_TWO = "1", "2", "5", "2", "4", "10"
COUNTS_AND_MOVES = "1", "2", "3", "4", "5", "6", "6", "20", "7"
LAST_MONTH = date.today() - timedelta(30)


@pytest.fixture
def teacher(tmp_path):
    teacher = Teacher(tmp_path)
    teacher.paste("Zoe <b>Roy", "Ana Ruiz", "Ben Ito")
    teacher.ids = {child.short_name: child.id for child in teacher.records.children()}
    teacher.press("Class")
    return teacher


def reloaded(teacher):
    """Return a new page that has only the records, and what the tab had kept."""
    other = Teacher(teacher.records.path.parent, kept=teacher.last("keep")["kept"])
    other.ids = teacher.ids
    return other


def record(teacher, name):
    return teacher.records.record(teacher.ids[name])


def tries(teacher, name):
    kept = (seen for seen in record(teacher, name).evidence if not seen.discarded)
    return [(made.skill, made.asked, made.slip) for seen in kept for made in seen.tries]


def press_of(teacher, label):
    buttons = teacher.controls(r"<button([^>]*)>(.*?)</button>")
    return next(press for press, _, inner in buttons if re.match(rf"{label}\b", text_of(inner)))


def tap(teacher, *labels, times=1):
    for label in labels:
        for press in [press_of(teacher, label)] * times:
            teacher.do(*press)


def mark(teacher, name, column, marks):
    """Press the buttons in one box of the grid."""
    row = next(row for row in teacher.html.split("<tr") if f"<bdi>{name}" in row)
    whole, box = teacher.html, row.split("<td>")[column]
    for each in marks:
        teacher.html = box
        buttons = teacher.controls(r"<button([^>]*)>(.*?)</button>")
        press = next(press for press, _, inner in buttons if inner == each)
        teacher.html = whole
        teacher.do(*press)


def check(teacher, name, answers, **how):
    teacher.press("Class", "Number check")
    tap(teacher, name, *answers, **how)


def from_form(teacher, name, boxes, day):
    teacher.press("Class", "Number check", "From the paper form")
    teacher.type("day", str(day))
    tap(teacher, name, *boxes.split())


def test_a_try_takes_three_taps_and_double_taps_add_nothing(teacher):
    teacher.press("Note tries")
    teacher.choose("Game", "Game 3")
    tap(teacher, "Ana", "2", "counted the starting space", "Ana", "Right", times=2)
    tap(teacher, "Ben", "0", "Right")
    assert tries(teacher, "Ana") == [("count", 2, "counted_start"), ("count", 2, None)]
    assert tries(teacher, "Ben") == [("zero", 0, None)]
    (seen,) = record(teacher, "Ana").evidence
    assert (seen.game, seen.kind, seen.when.date()) == (3, "paper", date.today())


def test_undo_outlasts_a_reload_and_spares_another_tabs_try(teacher):
    teacher.press("Note tries")
    other = reloaded(teacher)
    tap(teacher, "Ben", "1", "Right", "Ana", "2", "Right")
    tap(other, "Ana", "3", "took too many cars")
    teacher = reloaded(teacher)
    tap(teacher, "Undo", times=2)
    assert tries(teacher, "Ana") == [("take", 3, "took_too_many")]
    assert tries(teacher, "Ben") == [("take", 1, None)]
    tap(teacher, "Undo")
    assert record(teacher, "Ben").evidence == ()


def test_undo_takes_back_a_pass_that_the_try_earned(teacher):
    teacher.do("go", "note", "first-steps")
    tap(teacher, "3", *["Ana", "Right"] * 6)  # a three takes six right tries running
    assert record(teacher, "Ana").has_passed("first-steps")
    tap(teacher, "Undo")
    assert not record(teacher, "Ana").has_passed("first-steps")


def test_noted_tries_make_a_group_which_holds_still_while_it_is_noted(teacher):
    teacher.press("Note tries")
    tap(teacher, "3", *["Ana", "took too many cars"] * 2)
    teacher.choose("Group", "Learning to count out exactly three")
    tap(teacher, *["Ana", "Right"] * 6)
    assert "Ana" in teacher.text and "Ben" not in reloaded(teacher).text


def test_a_sheet_takes_a_press_for_each_mark_and_is_saved_once(teacher):
    teacher.do("go", "grid", 3)
    assert re.findall("<bdi>(...)", teacher.html) == ["Zoe", "Ana", "Ben"]  # as it is printed
    assert "<b>Roy" not in teacher.html
    teacher.type("day", str(LAST_MONTH))
    mark(teacher, "Ana", 2, "✓✓ab")
    tap(teacher, "✓✓ab", times=2)  # which rubs out only the b
    other = reloaded(teacher)
    mark(other, "Ben", 4, "g")
    assert teacher.records.evidence() == ()
    tap(other, "Save 4 marks", times=2)
    tap(teacher, "Save 3 marks")
    assert tries(teacher, "Ana") == [("count", 2, None)] * 2 + [("count", 2, "counted_start")]
    assert tries(teacher, "Ben") == [("zero", 0, "moved_on_zero")]
    assert {seen.when.date() for seen in teacher.records.evidence()} == {LAST_MONTH}
    assert "<span>✓✓a</span>" in teacher.html and "Save 0 marks" in teacher.text


def test_a_sheet_saved_for_the_wrong_day_can_be_saved_again(teacher):
    teacher.do("go", "grid", 1)
    mark(teacher, "Ana", 1, "✓")
    tap(teacher, "Save")
    mark(teacher, "Ana", 1, "✓b")
    tap(teacher, "Save", "Undo the save", times=2)
    teacher.type("day", str(LAST_MONTH))
    tap(teacher, "Save 2 marks")
    sittings = [(seen.when.date(), len(seen.tries)) for seen in record(teacher, "Ana").evidence]
    assert sittings == [(LAST_MONTH, 2), (date.today(), 1)]


@pytest.mark.parametrize("day", [date.today() + timedelta(2), date(2001, 1, 1), "soon"])
def test_a_day_that_cannot_be_right_is_refused(teacher, day):
    teacher.press("Enter a sheet")
    teacher.type("day", str(day))
    assert "today or a recent day" in teacher.text and f'value="{date.today()}"' in teacher.html


def test_a_check_places_a_child_on_the_road_and_in_one_group(teacher):
    check(teacher, "Ana", KNOWS_TWO[:2], times=2)
    teacher = reloaded(teacher)
    assert "“Give me three.”" in teacher.text
    tap(teacher, "3", "Undo the last answer", *KNOWS_TWO[2:], times=2)
    assert (
        "In the band of one to two" in teacher.text
        and "The car is at “First steps”." in teacher.text
    )
    assert "Group: Learning to count out exactly three things" in teacher.text
    assert [asked for _, asked, _ in tries(teacher, "Ana")] == [1, 2, 3, 2, 3]
    tap(teacher, "Next: Ben", *COUNTS_AND_MOVES)
    assert standing(record(teacher, "Ben")) == 3 and "Group: At Game 3" in teacher.text
    teacher.press("Class")
    assert "<h3>took too many" not in teacher.html


def test_undoing_or_discarding_a_check_puts_the_car_back(teacher):
    check(teacher, "Ana", COUNTS_AND_MOVES)
    tap(teacher, "Undo the last answer", times=2)
    assert standing(record(teacher, "Ana")) == 1 and tries(teacher, "Ana") == []
    tap(teacher, "6")
    assert standing(record(teacher, "Ana")) == 2 and len(tries(teacher, "Ana")) == 7
    tap(teacher, "Discard this check")
    assert standing(record(teacher, "Ana")) == 1 and "Not checked yet (3)" in teacher.text
    teacher.press("Class", "Ana, First steps", "Restore")
    assert standing(record(teacher, "Ana")) == 2 and "Counted out six" in teacher.text


def test_a_child_placed_at_game_1_stays_there_when_a_later_game_is_noted(teacher):
    check(teacher, "Ana", ["1", "2", "3", "7", "3", "6", "10"])
    teacher.do("go", "note", 3)
    tap(teacher, "Ana", "2", "Right")
    assert standing(record(teacher, "Ana")) == 1


def test_discarding_a_check_spares_a_later_placement(teacher):
    check(teacher, "Ana", KNOWS_TWO)
    teacher.records.place(teacher.ids["Ana"], 5)
    tap(teacher, "Discard this check")
    assert standing(record(teacher, "Ana")) == 5


@pytest.mark.parametrize(
    ("placed", "verdict", "answers", "car"),
    [
        (5, None, COUNTS_AND_MOVES, 5),  # the check asks nothing of Game 5
        (5, None, KNOWS_TWO, "first-steps"),
        (1, True, KNOWS_TWO, 2),
        (1, False, COUNTS_AND_MOVES, 1),
    ],
)
def test_a_check_outweighs_neither_a_pass_nor_a_verdict(teacher, placed, verdict, answers, car):
    teacher.records.place(teacher.ids["Ana"], placed)
    teacher.records.overrule(teacher.ids["Ana"], 1, verdict)
    check(teacher, "Ana", answers)
    assert standing(record(teacher, "Ana")) == car


def test_before_and_after_counts_only_those_checked_twice(teacher):
    check(teacher, "Ana", COUNTS_AND_MOVES)
    check(teacher, "Ben", KNOWS_TWO)
    check(teacher, "Zoe", KNOWS_TWO)
    for name in ("Ana", "Ben"):
        from_form(teacher, name, "1 5 2 8 9 2 1 7 5 10 4", LAST_MONTH)
    assert standing(record(teacher, "Ana")) == 3  # the older check does not move the car
    teacher.press("All children")
    table = (
        "yet 0 0 In the band of one to two 2 1 In the band of three to five 0 0 Counted out six 0 1"
    )
    assert f"{table} In a higher band (1) Ana In the same band (1) Ben" in teacher.text
    assert "does not show what caused" in teacher.text and "one child in four" in teacher.text


def test_a_later_check_moves_a_child_out_of_the_earlier_ones_group(teacher):
    from_form(teacher, "Ana", "1 5 7 8 9 6 1 7 5 10 4", LAST_MONTH)
    assert "Group: Learning to count out exactly two things" in teacher.text
    teacher.press("All children", "With a child now")
    tap(teacher, "Ana", *KNOWS_TWO)
    assert "Group: Learning to count out exactly three things" in teacher.text


def test_the_form_has_the_class_on_one_page(teacher):
    teacher.press("Number check", "Paper form (A4)")
    (page,) = pages(teacher.saved[f"number-check-{date.today()}.pdf"])
    assert "1 3 2 4 6" in words(page) and "Ana Ruiz" in words(page)


def test_a_report_after_one_check_tells_what_was_seen_and_claims_no_more(teacher, tmp_path):
    check(teacher, "Ana", KNOWS_TWO)
    check(teacher, "Ben", [*COUNTS_AND_MOVES[:-1], "6"])
    check(teacher, "Zoe", ["4", "9", "0"])
    reports = family_reports(Records(tmp_path))
    ana, ben, zoe = (" ".join(t.text for t in page_of(r, r.child.given_name)[1]) for r in reports)
    assert "Ana gave exactly 2 things" in ana and "counting aloud, up to 10" in ana
    assert "Ana is learning to count out exactly three things" in ana
    assert "Ben gave exactly 6 things" in ben and "three things" not in ben
    assert "Zoe had a go at “give me one”" in zoe and "counting aloud" not in zoe
    assert "can now" not in ana + ben + zoe


def test_tries_noted_on_one_day_on_two_devices_are_all_kept_once(teacher, tmp_path):
    def note(page, *taps):
        page.press("Class", "Note tries")
        page.choose("Game", "Game 3")
        tap(page, "Ana", *taps)

    def backup(page):
        page.press("Records", "Download a backup")
        return page.saved.popitem()[1]

    note(teacher, "1", "Right")
    phone = Teacher(tmp_path / "phone")
    phone.press("Records")
    phone.upload("merge", backup(teacher), piece=10**6)
    for page in (teacher, phone):
        note(page, "2", "Right")
    teacher.press("Records")
    teacher.upload("merge", backup(phone), piece=10**6)
    assert "Ana Ruiz Is already in Class 1. Gains more noted tries." in teacher.text
    teacher.press("Go ahead")
    assert "Added noted tries for 1 child." in teacher.text
    teacher.press("Records")
    teacher.upload("merge", backup(phone), piece=10**6)
    assert "Gains" not in teacher.text
    assert [asked for _, asked, _ in tries(teacher, "Ana")] == [1, 2, 2]


def test_what_goes_home_after_a_check_is_at_the_number_that_it_found_missing(teacher):
    check(teacher, "Ana", ("1", "2", "3", "6", "3", "6", "12"))
    teacher.press("This week", "Age 4", "Print the home sheets")
    assert any(
        "Ana" in s and "Ask for 4," in s for s in map(words, pages(teacher.saved.popitem()[1]))
    )
    teacher.press("Print", "Download the reports")
    reports = map(words, pages(teacher.saved.popitem()[1]))
    assert any("Ana is learning to count out exactly 4 things" in report for report in reports)
