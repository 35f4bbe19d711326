"""The questions and the corrections in the preview of a class list."""

import pytest

from tests.teachers import Teacher

LEAVER = "Name,Left on", "Ana Gil,", "Ben Roy,", "Cy Wu,2 May"


@pytest.fixture
def teacher(tmp_path):
    return Teacher(tmp_path / "class")


def stored(teacher):
    return [(child.name, child.short_name) for child in teacher.records.children()]


def test_nobody_is_added_while_a_question_is_open(teacher):
    teacher.preview("Eva Gil, Nut allergy", "Ivy Moss (epilepsy)")
    assert "Answer 2 questions" in teacher.text and "epilepsy" not in teacher.html
    teacher.press("A note: leave it off")
    assert "Add 2" not in teacher.text
    teacher.press("No, leave it off", "Add 2 children")
    assert stored(teacher) == [("Eva Gil", "Eva"), ("Ivy Moss", "Ivy")]


def test_an_answer_can_be_changed_in_either_place(teacher):
    teacher.preview(*LEAVER)
    assert "Name Whole name Left on Not settled" in teacher.text
    teacher.do("choose", 0, 1, "none")
    assert "Add 3 children" in teacher.text
    teacher.press("Leave out those who have it")
    assert "Add 2 children" in teacher.text


def test_many_columns_are_answered_at_once_and_one_can_then_be_changed(teacher):
    teacher.preview("Name,Gone,Bus,Club", "Ana Gil,,,x", "Ben Roy,,x,", "Cy Wu,x,,")
    teacher.press("Use none of the columns in question")
    assert "Add 3 children" in teacher.text
    teacher.press("Leave out those who have it", "Add 2 children")
    assert stored(teacher) == [("Ana Gil", "Ana"), ("Ben Roy", "Ben")]


def test_edited_names_and_ticks_outlast_an_answer(teacher):
    teacher.preview(*LEAVER)
    teacher.tick("Ben")
    teacher.press("Edit the names")
    teacher.type("name", " ")
    assert "a name needs a letter" in teacher.text
    teacher.type("name", " Anna  Gil-Paz")
    teacher.press("Leave out those who have it", "Add 1 child")
    assert stored(teacher) == [("Anna Gil-Paz", "Anna")]


def test_a_file_that_did_not_decode_is_refused_with_the_cause(teacher):
    teacher.upload("list", "Zoé Lefèvre".encode("mac-roman"), "class.txt")
    assert "Line 1 has letters that could not be read" in teacher.text
    assert "Add 1" not in teacher.text
