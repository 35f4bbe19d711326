"""The card's cars and the dice's dots can be touched and counted, and that is help."""

import json
from itertools import combinations

import pytest

from kit.families import quiz_for, restore_table, scene_of
from kit.progress.knowledge import is_evidence
from kit.scene.scene import Size
from kit.scene.shapes import Box
from kit.table.race.card import CountingCard
from kit.table.targets import DONE, FACE_UP, NOTHING, answer, die, pip
from tests.sittings import count_card, right_taps, sit, tap

#: A position of each race, and how many there are to count.
RACES = {
    1: ("B:0:0:2", 2),
    2: ("B:4:0:1", 1),
    3: ("B:0:0:3", 3),
    4: ("B:9:0:3", 3),  # which does not fit
    5: ("B:2:0:6", 6),
    6: ("B:0,1:0,0:6", 6),
    7: ("B:0,1:0,0:2", 2),
    8: ("B:0,1:0,0:3+3", 6),
    9: ("B:0,1:0,0:2+0", 2),
}


@pytest.mark.parametrize("help", ["guided", "count", "alone"])
@pytest.mark.parametrize("game", RACES)
def test_each_is_counted_once_and_the_move_is_then_no_evidence(game, help):
    position, total = RACES[game]
    table = sit(game, position, help=help)
    assert isinstance(table.activity, CountingCard) == (help == "guided")
    tap(table, *[FACE_UP] * (help != "guided"))
    for number, index in enumerate(reversed(range(total)), 1):
        tap(table, *[pip(total - 1)] * (number > 1), pip(index))
        assert table.numbers_counted() == list(range(1, number + 1))
    assert table.prompt().values["n"] == total
    next(_ for _ in right_taps(table) if table.sitting.moves)
    tries = table.sitting.first_tries()
    assert [is_evidence(made) for made in tries] == [False] * (game != 4 or help == "alone")


def test_a_card_that_is_put_down_uncounted_is_no_help_but_a_guided_one_stays_up():
    table, guided = sit(4, "B:2:0:1"), sit(4, "B:2:0:1", help="guided")
    tap(table, FACE_UP, NOTHING, 3, DONE)
    assert [made.help for made in table.sitting.attempts] == ["count"]
    tap(guided, NOTHING, 3, DONE)
    assert (guided.cues(), guided.pointing, guided.sitting.attempts) == ((pip(0),), True, [])


def test_counting_the_card_keeps_a_half_made_move_and_helps_only_that_card():
    table = sit(4, "B:2:0:2", questions=False)
    tap(table, 3, FACE_UP, pip(0), pip(1), NOTHING, 4, DONE)
    next(_ for _ in right_taps(table) if len(table.sitting.attempts) == 2)
    assert [made.help for made in table.sitting.attempts] == ["guided", "count"]


def test_a_second_touch_on_a_die_counts_the_dots_once_for_both_dice():
    table = sit(8, "B:2,9:0,0:1+2")
    tap(table, die(0), die(0))
    assert table.cues() == (pip(0), pip(1), pip(2))
    tap(count_card(table), 2, 3, DONE, 9, 10, 11, DONE)
    assert [made.help for made in table.sitting.attempts] == ["guided", "guided"]


@pytest.mark.parametrize(("is_right", "help"), [(True, "count"), (False, "guided")])
def test_a_sum_that_the_board_had_to_count_helps_the_move(is_right, help):
    table = sit(8)
    next(_ for _ in right_taps(table) if table.prompt().key == "ask.dice_sum")
    before, right = len(table.sitting.attempts), table.activity.right_tap()
    tap(table, *[answer((right.number + 1) % 3)] * (not is_right), right)
    next(_ for _ in right_taps(table) if not table.state.faces)
    assert table.sitting.attempts[before].help == "alone"
    assert table.sitting.attempts[-1].help == help


@pytest.mark.parametrize("position", ["B:2:0:0", "B:9:0:F"])
def test_a_card_with_no_cars_is_not_held_up(position):
    table = sit(5, position, help="guided")
    assert DONE in table.targets() and FACE_UP not in table.targets()


def test_a_quiz_does_not_offer_this_help():
    quiz = quiz_for(1, seed=1)
    assert quiz.state.faces == (2,) and FACE_UP not in quiz.targets()


@pytest.mark.parametrize("help", ["guided", "count"])
def test_a_reload_at_any_tap_keeps_the_count_and_that_it_was_helped(help):
    table = sit(4, "B:2:0:2", help=help)
    taps = [*[FACE_UP, NOTHING, FACE_UP] * (help == "count"), pip(1), pip(0), NOTHING, 3, 4]
    for target in taps:
        tap(table, target)
        before = table.prompt(), table.cues(), table.numbers_counted()
        table = restore_table(json.loads(json.dumps(table.save())), table.options)
        assert (table.prompt(), table.cues(), table.numbers_counted()) == before
    tap(table, DONE)
    assert [made.help for made in table.sitting.attempts] == ["guided"]


@pytest.mark.parametrize("numerals", [False, True])
@pytest.mark.parametrize("size", [Size(1360, 720), Size(1024, 720), Size(390, 796)], ids=str)
def test_each_is_a_target_of_its_own_that_a_finger_can_hit(size, numerals):
    for game, (position, total) in RACES.items():
        table = sit(game, position, help="guided", numerals=numerals)
        scene = scene_of(table, size)
        boxes = [scene.areas[pip(n)].bounds for n in range(total)]
        assert all(min(box.width, box.height) >= (44 if size.tall else 80) for box in boxes)
        assert all(Box(0, 0, *size).distance(*at) == 0 for box in boxes for at in box.corners)
        assert not any(a.grown(-1).overlaps(b.grown(-1)) for a, b in combinations(boxes, 2))
