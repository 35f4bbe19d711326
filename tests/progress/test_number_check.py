"""What the number check asks, and what it makes of the answers."""

import pytest

from kit.progress.away import columns_of
from kit.progress.number_check import Check
from kit.progress.skills import SLIPS


def given(answers, is_form=False):
    check = Check(is_form)
    for answer in answers:
        check = check.answering(answer)
    assert list(check.answers) == list(answers) and check.question is None
    return check


@pytest.mark.parametrize(
    ("answers", "asked", "level", "band", "stop"),
    [
        ([4, 10, 2], "11", 0, 0, "first-steps"),
        ([1, 1, 1, 1, 3], "1212", 0, 0, "first-steps"),  # gives one whatever is asked
        ([1, 5, 1, 3, 3], "1212", 1, 1, "first-steps"),
        ([1, 2, 5, 2, 4, 10], "12323", 2, 1, "first-steps"),
        ([1, 2, 3, 7, 3, 6, None], "123434", 3, 2, 1),
        ([1, 2, 3, 4, 5, 6, 6, 20, 6], "1234566", 6, 3, 2),
        ([1, 2, 3, 4, 5, 6, 6, 20, 7], "1234566", 6, 3, 3),
        ([2, 1, 1, 2, 2, 3, 4, 5, 6, 6, 20, 7], "1112234566", 6, 3, 3),  # a shy start
    ],
)
def test_the_request_follows_the_answers(answers, asked, level, band, stop):
    check = given(answers)
    assert "".join(str(made.asked) for made in check.tries) == asked
    assert (check.level, check.band, check.stop) == (level, band, stop)


def test_the_forms_third_round_settles_only_what_was_right_once():
    check = given([1, 3, 2, 9, 9, 2, 1, 9, 5, 9, 3, 12], is_form=True)
    assert [made.asked for made in check.tries] == [1, 3, 2, 4, 6, 2, 1, 4, 3, 6, 3]
    assert check.level == 3


@pytest.mark.parametrize("answer", [-1, 11, None, "1"])
def test_what_is_no_answer_changes_nothing(answer):
    assert Check().answering(answer) == Check()


@pytest.mark.parametrize(("game", "slips"), SLIPS.items())
def test_each_slip_has_a_column_and_each_column_a_slip(game, slips):
    columns = columns_of(game).values()
    assert all(columns) and {slip for own in columns for slip in own} == set(slips)
