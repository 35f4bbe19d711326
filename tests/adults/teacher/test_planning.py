"""The teacher's page with several classes: today's plan, pins, two tabs, and what comes after."""

import pytest

from kit.classroom import roster
from tests.pdfs import pages, words
from tests.records import load
from tests.teachers import Teacher

pytestmark = pytest.mark.slow

SCHOOL = ["Name,Class", *(f"{name},Owls" for name in ("Ana", "Ben", "Cai", "Dee")), "Zoé,Foxes"]


@pytest.fixture
def teacher(tmp_path):
    return Teacher(tmp_path)


@pytest.fixture
def owls(teacher):
    teacher.paste(*SCHOOL)
    teacher.press("Today")
    return teacher


def classes(teacher):
    return {each.title: each.size for each in teacher.records.classes.all()}


def plan(teacher):
    today = teacher.records.today()
    names = {child.id: child.name for child in today.children}
    return {" ".join(map(names.get, group.children)): group[1:] for group in today.plan.groups}


def pick(teacher, *names):
    """Tap children in the plan, and not in the list of who is absent."""
    for name in names:
        teacher.do("child", next(c.id for c in teacher.records.children() if c.name == name))


def test_with_one_class_and_no_lesson_there_are_seven_tabs_and_no_list_of_classes(teacher):
    teacher.paste("Ana", "Ben")
    tabs = "This week Class Today Add children Print Records Guide"
    assert teacher.text.startswith(f"Teacher's page {tabs} English Español Français 2 children")


def test_a_list_offers_its_classes_and_one_can_be_left_out(teacher):
    teacher.preview(*SCHOOL)
    assert "This list has 2 classes Owls 4 children Foxes 1 child" in teacher.text
    teacher.tick("Foxes")
    teacher.press("Add 4 children")
    assert classes(teacher) == {"Owls": 4}


def test_a_lists_classes_can_be_one_and_a_plain_list_a_new_one(teacher):
    teacher.preview(*SCHOOL)
    teacher.press("Put everyone in one class", "Add 5 children", "Add children")
    teacher.preview("Ana", "Eve")
    teacher.press("Add as a new class")
    teacher.submit("new_class", "<b>Cubs")
    assert classes(teacher) == {"<b>Cubs": 2, "Class 1": 5}
    assert "Eve" in teacher.text and "Ben" not in teacher.text and "<b>Cubs" not in teacher.html


def test_classes_are_added_renamed_archived_and_brought_back(owls):
    owls.press("Records", "Add a class")
    owls.submit("add", "owls")
    assert "already a class called “owls”" in owls.text
    owls.submit("add", "Cubs")
    owls.paste("Eve")
    owls.press("Records", "Foxes: Rename")
    owls.type("rename", "Hares")
    owls.press("Cubs: Archive")
    assert classes(owls) == {"Hares": 1, "Owls": 4, "Cubs": 1}
    owls.press("Cubs: Open")
    assert "Cubs is archived" in owls.text and "Eve" in owls.text
    owls.press("Records", "Cubs: Bring back")
    assert not any(each.is_archived for each in owls.records.classes.all())


def test_one_child_or_everyone_moves_with_their_history(owls):
    owls.saw(owls.records.children()[0], "too_few")
    owls.press("Class", "Ana", "Move to another class", "Move to Foxes", "Go ahead")
    assert "10 1 2 3 6 Game 3: counted too few Zoé" in owls.text
    owls.press("Records", "Owls: Move children", "Everyone")
    owls.submit("new", "Year 1")
    owls.press("Go ahead")
    assert classes(owls) == {"Foxes": 2, "Owls": 0, "Year 1": 3}


def test_boards_follow_a_switch_unless_a_lesson_is_on(owls):
    owls.choose("Class", "Foxes")
    assert owls.records.children()[0].name == "Zoé"
    owls.press("Start the lesson")
    owls.choose("Class", "Owls")
    assert owls.records.children()[0].name == "Zoé" and "boards are showing Foxes" in owls.text
    owls.press("Records", "Foxes: Archive")
    assert "in a lesson" in owls.text and len(owls.records.classes.active()) == 2
    owls.press("Put Owls on the boards")
    assert owls.records.children()[0].name == "Ana"


def test_a_lesson_is_prepared_changed_started_and_ended(owls):
    owls.press("Dee")
    assert "3 here, 1 absent" in owls.text and plan(owls) == {}
    owls.press("Dee")
    pick(owls, "Cai", "Ben")
    owls.choose("Game for Ana", "Game 4")
    owls.choose("Help for Ana", "Help today: Alone")
    assert plan(owls) == {"Ana Ben": (4, "alone"), "Cai Dee": (1, "auto")}
    pick(owls, "Dee")
    owls.press("+ Join Ana")
    assert plan(owls) == {"Ana Ben Dee": (4, "alone"), "Cai": (1, "auto")}
    pick(owls, "Ana")
    owls.press("Play the computer", "10 min", "Start the lesson")
    today = owls.records.today()
    assert (list(plan(owls)), today.has_lesson, today.minutes) == (
        ["Ben Dee", "Ana", "Cai"],
        True,
        10,
    )
    owls.press("Propose again")
    assert list(plan(owls)) == ["Ana Cai", "Ben Dee"] and owls.records.today().has_lesson
    owls.press("Live")
    assert "python start.py play --classroom" in owls.text
    owls.press("Today", "End the lesson")
    assert not owls.records.today().has_lesson


def test_a_pin_to_a_group_shapes_each_later_proposal_until_it_is_taken_off(owls):
    owls.press("Pin… Ana")
    owls.choose("Game", "Checkers")
    owls.choose("Numerals on the cards", "On")
    owls.press("Done", "Start the lesson")
    assert plan(owls) == {"Ben Dee": (1, "auto"), "Ana Cai": ("checkers", "auto")}
    assert "Numerals on the cards: On Ana Cai" in owls.text
    owls.press("Pin… Ana", "Cai")
    owls.choose("Game", "Game 2")
    owls.choose("Numerals on the cards", "Not pinned")
    assert sorted(owls.records.today().pins.values(), key=len) == [
        {"game": 2},
        {"game": "checkers", "numerals": True},
    ]
    assert plan(owls)["Ana"] == (2, "auto")


def test_two_tabs_do_not_undo_each_other_and_each_catches_up(owls, tmp_path):
    other = Teacher(tmp_path)
    other.press("Today")
    owls.choose("Game for Ana", "Game 4")
    other.choose("Game for Ben", "Game 6")
    owls.choose("Help for Ana", "Help today: Count")
    assert plan(owls) == {"Ana Cai": (4, "count"), "Ben Dee": (6, "auto")}
    owls.press("Ana")
    other.press("Ana", "Ben")
    owls.wait()
    assert "2 here, 2 absent" in owls.text
    other.choose("Class", "Foxes")
    owls.press("8 min")
    assert owls.records.today().minutes == 5


def test_a_comment_that_another_tab_has_changed_is_not_replaced_unseen(owls, tmp_path):
    other = Teacher(tmp_path)
    for tab in (owls, other):
        tab.press("Class", "Ana")
    owls.type("comment", "First")
    other.type("comment", "Second")
    assert list(owls.records.notes("comment").values()) == ["First"]
    assert "changed this comment to “First”" in other.text and "Second" in other.text
    other.type("comment", "Second thoughts", "Second", is_typing=True)
    assert list(owls.records.notes("comment").values()) == ["First"]
    other.press("Replace it with mine")
    assert list(owls.records.notes("comment").values()) == ["Second thoughts"]


def test_the_class_view_follows_the_boards_and_offers_an_activity_and_a_graph(owls):
    owls.press("Class")
    for child in owls.records.children()[:2]:
        owls.saw(child, "counted_start", tries=2)
    owls.wait()
    owls.press("Show their five-minute activities")
    assert (
        "counted the starting space Ana Ben Together (3 min) A child stands on square 2"
        in owls.text
    )
    assert "If the slip comes: “We count the hops." in owls.text
    owls.press("Back to the class", "Graph by week")
    assert "Week of 23 February move 0/4" in owls.text
    owls.press("Class", "Ana")
    assert "Week of 23 February move 0/2" in owls.text


def test_the_families_reports_are_one_download(owls):
    owls.press("Class", "Ben")
    owls.choose("The family's language", "Español")
    owls.press("Print")
    owls.type("site", "not an address", is_typing=True)
    assert 'role="alert"' not in owls.html
    owls.press("Download the reports")
    assert "not a web address" in owls.text and not owls.saved
    owls.type("site", "school.example/games", is_typing=True)
    owls.press("Download the reports")
    (data,) = owls.saved.values()
    texts = [words(page) for page in pages(data)]
    assert ["Un juego para hacer en casa" in text for text in texts] == [False, True, False, False]
    assert "https://school.example/games/?game=1&language=es" in texts[1].replace(" ", "")


def test_names_stay_text_on_every_page(teacher):
    name = '<img src="x"> & $1$'
    load(teacher.records, {name: [roster.Pupil(name, name)], "Other": [roster.Pupil("A", "A")]})
    child = teacher.records.children()[0]
    teacher.saw(child, "too_few", tries=2)
    teacher.records.set_note([child.id], "comment", f"</textarea>{name}")
    teacher.records.set_note([child.id], "pin game", 3)
    for labels in (
        ["Today"],
        ["Pin…"],
        ["Class", "Show their five-minute activities"],
        ["Class", name],
        ["Move to another class"],
        ["Records"],
    ):
        teacher.press(*labels)
        assert name in teacher.text and "<img" not in teacher.html
