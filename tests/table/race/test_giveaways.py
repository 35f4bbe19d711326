"""A try that could not have been wrong is no evidence, and the board never tells the answer."""

import pytest

from kit.families import scene_of
from kit.progress.knowledge import is_evidence
from kit.scene.scene import Size
from kit.table.race.questions import Asking
from kit.table.targets import DONE, answer, box
from tests.sittings import right_taps, sit, tap


@pytest.mark.parametrize(
    ("game", "can_move", "cannot"),
    [
        (1, "B:4:0:2", "B:4:0:0"),
        (1, "B:8:0:1", "B:8:0:3"),
        (3, "B:4:0:2", "B:4:0:0"),
        (3, "B:8:0:1", "B:8:0:3"),
        (6, "B:7,8:0,0:1", "B:7,8:0,0:6"),
    ],
)
def test_the_hand_is_the_same_whether_or_not_there_is_a_move(game, can_move, cannot):
    first, second = (sit(game, at, help="alone").activity.pointers() for at in (can_move, cannot))
    assert first == second and DONE in first and len(first) > 1


@pytest.mark.parametrize(
    ("game", "position", "taps", "counts"),
    [
        (3, "B:7:0:3", [8, 9, 10], False),
        (3, "B:6:0:3", [7, 8, 9], True),
        (1, "B:7:0:3", [box("blue")] * 3, False),
        (1, "B:6:0:3", [box("blue")] * 3, True),
    ],
)
def test_going_on_until_there_is_no_more_shows_nothing(game, position, taps, counts):
    table = sit(game, position, help="alone")
    tap(table, *taps, DONE)
    (made,) = table.sitting.first_tries()
    assert (made.slip, is_evidence(made)) == (None, counts)


def asked_how_many(**options):
    for seed in range(20):
        table = sit(1, seed=seed, **options)
        for _ in right_taps(table):
            if isinstance(table.activity, Asking) and table.activity.question.kind == "how_many":
                return table
    raise AssertionError("Nobody was asked.")


def test_the_spaces_have_no_numerals_while_a_child_says_how_many():
    def is_blank():
        keys = [stamp.key for stamp in scene_of(table, Size(1024, 720)).stamps]
        return "blank kerbs" in keys and not any(k.startswith(("numeral", "count")) for k in keys)

    table = asked_how_many(numerals=True)
    assert is_blank()
    question = table.activity.question
    table.tap(answer(question.choices.index(question.right)))
    assert not is_blank()
