"""Boards obey the teacher's cap on each child's minutes on screen."""

from datetime import datetime

import pytest

from kit.progress.evidence import Evidence, Try
from kit.table.menu import WHO
from kit.table.picker import child
from tests.flow.test_lessons import Tablet, Teacher
from tests.sittings import tile


@pytest.fixture
def teacher():
    teacher = Teacher()
    teacher.records.set_setting("tablets", True)
    teacher.records.set_setting("cap", 10)
    return teacher


def use_up(teacher, name):
    tries = tuple(Try("take", "guided", None, seconds=60 * n) for n in range(1, 11))
    now = datetime.now().astimezone()
    teacher.records.save(Evidence("long", teacher.ids[name], 1, "play", now, tries))


def offered(tablet):
    return [tag.name for tag in tablet.table.activity.tags]


@pytest.mark.parametrize("has_lesson", [False, True])
def test_a_child_who_reaches_the_cap_finishes_the_game_and_is_then_not_offered(teacher, has_lesson):
    if has_lesson:
        teacher.start(("Ana Ben", 3), ("Cai Dee", 3), ("Eve Fay Gus", 3), minutes=15)
    tablet = Tablet(link="?game=3").pick("Ana", "Ben")
    use_up(teacher, "Ana")
    tablet = tablet.reloaded()
    assert teacher.ids["Ana"] in tablet.flow.seating.known
    tablet.finish()
    assert len(teacher.records.evidence(teacher.ids["Ana"])) == 2
    assert offered(tablet) == ["Ben", "Cai", "Dee", "Eve", "Fay", "Gus"]
    assert tablet.called == (["Ben"] if has_lesson else ["Cai", "Dee"])
    teacher.records.set_setting("cap", 15)
    assert offered(Tablet("two", "?game=3"))[0] == "Ana"


def test_a_picture_that_is_still_on_a_board_starts_no_game_for_a_capped_child(teacher):
    teacher.start(("Ana", 3), ("Ben Cai", 3), ("Dee Eve", 3), ("Fay Gus", 3))
    tablet = Tablet()
    use_up(teacher, "Ana")
    tablet.tap(child(0))
    assert (tablet.problem, tablet.called) == ("", ["Ben", "Cai"])


def test_a_capped_child_cannot_go_on_from_their_own_map(teacher):
    tablet = Tablet(link="?against=computer")
    tablet.tap(WHO)
    tablet.pick("Ana")
    use_up(teacher, "Ana")
    tablet.tap(tile(3))
    assert tablet.is_calling and "Ana" not in offered(tablet)
