"""Writing out a teacher's copies of the lessons, and finding them again."""

import pytest

from kit.course import copies
from kit.course.source import LessonError
from kit.launch.notebooks import update_lessons
from kit.words import use_language


@pytest.mark.parametrize("given", [".", "fr"])
def test_the_copies_are_found_in_their_folder_or_from_the_one_above(tmp_path, given):
    update_lessons(tmp_path)
    with use_language("fr"):
        found, warnings = copies.read(tmp_path / given)
    assert [each.source.path.parent.name for each in found] == ["fr"] * 18
    assert warnings == []


def test_each_file_that_is_passed_over_is_named(tmp_path):
    (tmp_path / "en").mkdir()
    names = "en/parents.md", "07-roadblock.md.txt", "08-Two-Dice.md", "parents.md", "zoo.md"
    for name in (*names, "._parents.md", "board.png"):
        (tmp_path / name).write_text("mine")
    found, (misnamed, twice, other) = copies.read(tmp_path)
    assert [each.name for each in found] == ["parents", "08-two-dice"]
    assert ".md.txt was not printed" in misnamed and "mean 07-roadblock.md?" in misnamed
    assert "parents.md was not printed, because another copy" in twice
    assert "zoo.md was not printed" in other


def test_an_empty_folder_gets_a_warning_and_a_missing_one_an_error(tmp_path):
    found, (warning,) = copies.read(tmp_path)
    assert found == [] and "has no lessons in English" in warning
    with pytest.raises(LessonError, match=r"There is no folder .*nowhere"):
        copies.read(tmp_path / "nowhere")
