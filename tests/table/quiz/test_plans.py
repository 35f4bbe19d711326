"""Pit stops, practices, the placement drive, a quiz's ending, and each side's own help."""

import json
from random import Random

import pytest

from benchmarks.children import always, play_out, right
from benchmarks.habits import chances_to_slip
from kit.families import placement_drive, quiz_for, restore_table, scene_of, table_for, tasks_for
from kit.progress import PitStop, Practice
from kit.progress.skills import ROAD, SKILLS, SLIPS
from kit.scene.scene import TALL, WIDE
from kit.table.options import Options
from kit.table.quiz.table import Marked
from kit.table.targets import DONE, MENU, cell
from kit.words import say
from tests.sittings import GAMES, sit, tap


def reloaded(table):
    return restore_table(json.loads(json.dumps(table.save())), table.options)


def words(table):
    key, values = table.prompt()
    return say(key, **values)


def taps(table, wrong=()):
    """Play to the end, with a slip in each task whose number is in `wrong`. Yield at each tap."""
    while not table.is_over:
        number = len(table.stars)
        slips = list(chances_to_slip(table.activity).values()) if number + 1 in wrong else [[]]
        planned = list(slips[0])
        while len(table.stars) == number or isinstance(table.activity, Marked):
            table.tap(planned.pop(0) if planned else table.activity.right_tap())
            yield


@pytest.mark.parametrize("game", GAMES)
def test_a_pit_stop_poses_the_skills_that_were_asked_for(game):
    for skill in SKILLS[game]:
        table = tasks_for(PitStop(game, (skill, skill)), seed=1)
        play_out(table, right(1), Random(1))
        assert table.stars == [True, True] and table.recorded_as == "check"
        seen = [(made.skill, made.help) for made in table.sitting.first_tries()]
        assert seen.count((skill, "alone")) >= 2


@pytest.mark.parametrize(("game", "slip"), [(game, slip) for game in GAMES for slip in SLIPS[game]])
def test_a_practice_gives_its_slip_a_chance_to_show(game, slip):
    table = tasks_for(Practice(game, slip), seed=1)
    play_out(table, always(slip), Random(1))
    assert len(table.stars) == 3
    assert slip in [made.slip for made in table.sitting.first_tries()]


@pytest.mark.parametrize("game", ROAD)
def test_a_slip_that_the_quiz_leaves_out_can_be_practised_too(game):
    for slip in (
        "wrong_leader",
        "wrong_more",
        "stopped_at_three",
        "skipped_occupied",
        "unheard_of",
    ):
        assert len(tasks_for(Practice(game, slip), seed=1).tasks) == 3


def test_a_practice_leads_at_first_and_then_lets_go():
    table = tasks_for(Practice(3, "too_few"), seed=1)
    for _ in taps(table):
        table.set_options(numerals=True)
    assert [made.help for made in table.sitting.first_tries()] == ["guided", "count", "alone"]


@pytest.mark.parametrize(
    ("skills", "cause"), [(("lap",), "no task on 'lap'"), (("count",) * 7, "at most 6")]
)
def test_a_pit_stop_that_cannot_be_is_refused(skills, cause):
    with pytest.raises(ValueError, match=cause):
        tasks_for(PitStop(3, skills))


@pytest.mark.slow
@pytest.mark.parametrize(
    "set_out",
    [
        lambda: tasks_for(PitStop(1, ("how_many", "finish")), seed=2),
        lambda: tasks_for(PitStop("checkers", ("jump", "step")), seed=2),
        lambda: tasks_for(Practice(3, "counted_start"), seed=2),
        lambda: placement_drive(age=3, seed=2),
    ],
)
def test_each_tap_can_be_drawn_and_comes_back_after_a_reload(set_out):
    table = set_out()
    for _ in taps(table, wrong=(2, 3, 4)):
        back = reloaded(table)
        assert (back.tasks, back.stars) == (table.tasks, table.stars)
        assert (back.state, words(back)) == (table.state, words(table))
        if table.activity.pause is None:
            assert table.activity.right_tap() in scene_of(back, TALL).areas
    assert table.targets() == (MENU,)


def test_a_drive_says_where_the_road_starts_and_is_not_recorded():
    drive = placement_drive(seed=1)
    play_out(drive, right(1), Random(1))
    assert (drive.placed, drive.recorded_as) == (9, None)
    assert words(drive).endswith("Your road starts at Game 9.")


@pytest.mark.parametrize(
    ("wrong", "answer"),
    [
        ((), "You can try the next game."),
        ((1,), "Play this game once more first."),
        ((1, 2, 3, 4), "1 was right first time. Stay with this game"),
        ((1, 2, 3, 4, 5), "Those were hard, and you kept going. Stay with this game"),
    ],
)
def test_a_quiz_answers_its_question_and_only_a_clean_one_earns_the_trophy(wrong, answer):
    def prize(table):
        return next(s for s in scene_of(table, WIDE).stamps if s.key == "ending prize")[1]

    quiz, clean = quiz_for(3, seed=1), quiz_for(3, seed=1)
    list(taps(quiz, wrong)), list(taps(clean))
    assert answer in words(quiz)
    assert (prize(quiz) == prize(clean)) == (not wrong)


@pytest.mark.parametrize(
    ("chosen", "levels", "expected"),
    [
        ("auto", {"blue": "guided", "red": "alone"}, ("guided", "alone")),
        ("auto", {"red": "alone"}, ("count", "alone")),
        ("count", {"blue": "guided", "red": "alone"}, ("count", "count")),
    ],
)
def test_each_side_has_its_own_help_unless_the_adult_has_chosen(chosen, levels, expected):
    table = table_for(3, Options(help=chosen, questions=False), seed=1)
    table.set_help(levels)
    table = reloaded(table)
    play_out(table, right(1), Random(1))
    seen = {(made.colour, made.help) for made in table.sitting.attempts}
    assert seen == set(zip(("blue", "red"), expected, strict=True))
    table.start_again()
    assert table.help_for("red") == "count"


def test_a_move_that_was_led_is_not_unaided_because_the_help_has_faded():
    table = sit(3, "B:4:0:2")
    table.set_help({"blue": "guided"})
    table.set_help({"blue": "alone"})
    tap(table, 5, 6, DONE)
    assert table.sitting.attempts[0].help == "shown"


def test_checkers_lights_no_move_for_a_child_on_their_own_until_a_slip():
    table = sit("checkers", "B:W14,29:B1,10")
    assert table.cues() == (cell(10),)
    table.set_help({"red": "count"})
    assert set(table.cues()) == {cell(1), cell(10)}
    tap(table, cell(1))
    assert table.cues() == (cell(10),)
    assert [(t.help, t.slip) for t in table.sitting.attempts] == [("alone", "missed_jump")]


@pytest.mark.parametrize(
    ("wrong", "asked"),
    [
        ((1,), ["count", "count", "zero", "finish"]),  # the same again comes before anything harder
        ((2,), ["count", "zero", "count", "finish"]),
        ((1, 2), ["count", "count"]),
    ],
)
def test_in_a_pit_stop_a_miss_is_never_followed_by_a_harder_task(wrong, asked):
    table = tasks_for(PitStop(3, ("count", "zero", "finish", "count"), (3, 0, None, 3)), seed=1)
    list(taps(table, wrong))
    assert [task.skill for task in table.tasks] == asked
