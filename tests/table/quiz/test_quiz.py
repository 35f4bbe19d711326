"""The slips that a table names, and the quiz "Ready for the next game?"."""

from copy import deepcopy
from functools import cache
from random import Random

import pytest

import kit
from benchmarks.children import always, at_random, play_out
from benchmarks.habits import chances_to_slip
from kit import rules
from kit.families import quiz_for, scene_of
from kit.progress.skills import SKILLS, SLIPS
from kit.scene.scene import TALL, WIDE
from kit.table.checkers.quiz import LIGHT_SQUARES, CheckersTaskTable
from kit.table.options import Options
from kit.table.quiz.table import Marked
from kit.table.quiz.tasks import Task
from kit.table.targets import AGAIN, DONE, HINT, NEXT, SHOW_ME, cell, pit
from kit.words import say
from tests.sittings import GAMES, count_card, sit, tap

SEEDS = range(3)
every_game = pytest.mark.parametrize("game", GAMES)


def observations(table, colour):
    own = colour or table.colours()[0]
    return tuple(made for made in table.sitting.first_tries() if made.colour == own)


@cache
def _made(game, seed):
    return quiz_for(game, Options(), seed=seed)


def fresh(game, seed=0):
    return deepcopy(_made(game, seed))


def slips(table):
    return [made.slip for made in table.sitting.first_tries()]


def finish_task(quiz):
    while not isinstance(quiz.activity, Marked):
        quiz.tap(quiz.activity.right_tap())
        assert not quiz.pointing, quiz.state


@pytest.mark.parametrize(
    ("game", "position", "taps", "slip"),
    [
        (3, "B:4:0:3", (5, 6, 7), None),
        (3, "B:4:0:3", (4, 5, 6), "counted_start"),
        (3, "B:4:0:1", (4,), "counted_start"),
        (3, "B:4:0:3", (5, 6), "too_few"),
        (3, "B:4:0:3", (5, 6, 7, 8), "too_many"),
        (3, "B:4:0:3", (5, 7, 8), "skipped"),
        (3, "B:4:0:2", (3, 2), "wrong_way"),
        (3, "B:5:0:2", (2,), "went_to_number"),
        (3, "B:5:0:3", (1, 2, 3), "went_to_number"),
        (3, "B:8:0:3", (9, 10), "past_finish"),
        (3, "B:4:0:0", (5,), "moved_on_zero"),
        (4, "B:4:5:2", (6, 7), "skipped_occupied"),
        (5, "B:2:0:6", (3, 4, 5), "stopped_at_three"),
        (6, "B:2,4:0,0:3", (2, 3, 4, 5), "jumped_block"),
        (7, "B:2,8:4,4:3", (2, 3, 4, 5), "jumped_block"),
        (7, "B:2,6:4,4:3", (), "did_not_move"),
        (8, "B:2,9:0,0:2+0", (2, 3, 4, 5), "counted_blank"),
    ],
)
def test_a_count_is_named_for_what_went_wrong(game, position, taps, slip):
    table = sit(game, position, help="alone")
    tap(table, *taps, DONE)
    assert slips(table) == [slip]


def test_the_space_beside_a_pit_is_one():
    number = rules.game(5).rules.pits[0]
    for steps, slip in (((number, number + 1), None), ((number + 1, number + 2), "pit_is_one")):
        table = sit(5, f"B:p{number}:0:2")
        tap(table, *steps, DONE)
        assert slips(table) == [slip]


def test_a_flat_tyre_goes_back_to_a_pit():
    behind, ahead = rules.game(5).rules.pits[:2]
    for number, slip in ((behind, None), (ahead, "wrong_pit")):
        table = sit(5, f"B:{ahead - 1}:0:F")
        tap(table, pit(number), DONE)
        assert slips(table) == [slip]


@pytest.mark.parametrize(
    ("game", "position", "skill"),
    [
        (5, "B:p8:0:6", "leave_pit"),
        (5, "B:3:0:6", "six"),
        (5, "B:p15:0:6", "to_the_end"),
        (4, "B:6:7:3", "pass_car"),
        (4, "B:5:8:3", "count"),
        (4, "B:7:8:3", "to_the_end"),
        (1, "B:8:0:2", "to_the_end"),
        (8, "B:3,3:0,0:2+0", "blank"),
        (8, "B:3,3:0,0:2+1", "two_dice"),
        (8, "B:18,18:0,0:2+0", "to_the_end"),
    ],
)
def test_a_skill_is_credited_only_where_its_slip_could_have_been_made(game, position, skill):
    table = sit(game, position)
    while not table.sitting.attempts:
        table.tap(table.activity.right_tap())
    assert table.sitting.attempts[0].skill == skill


def test_only_the_first_try_counts_and_it_outlives_undo():
    table = sit(3, "B:4:0:2", questions=False)
    tap(table, 5, DONE, 5, 6, DONE)
    table.undo()
    tap(table, 5, 6, DONE)
    assert [(made.skill, made.slip) for made in observations(table, "blue")] == [
        ("count", "too_few")
    ]
    assert observations(table, "red") == ()


@pytest.mark.parametrize("help", ["guided", "count", "alone", "shown"])
def test_a_try_is_noted_with_its_help(help):
    table = sit(3, "B:4:0:2", help="alone" if help == "shown" else help)
    if help == "shown":
        table.demo()
    tap(count_card(table), 5, 6, DONE)
    assert [made.help for made in observations(table, "blue")] == [help]


@every_game
def test_a_right_child_earns_every_star_and_shows_every_skill(game):
    for seed in SEEDS:
        quiz = fresh(game, seed)
        while not quiz.is_over:
            finish_task(quiz)
            quiz.tap(NEXT)
        seen = observations(quiz, "")
        assert 5 <= len(quiz.tasks) <= 6
        assert quiz.stars == [True] * len(quiz.tasks)
        assert {(made.help, made.slip) for made in seen} == {("alone", None)}
        assert {task.skill for task in quiz.tasks} == set(SKILLS[game])
        assert {made.skill for made in seen} >= set(SKILLS[game])  # a second die may add one


@pytest.mark.parametrize(("game", "slip"), [(game, slip) for game in GAMES for slip in SLIPS[game]])
def test_every_quiz_poses_each_slip_of_its_game_and_names_it(game, slip):
    for seed in SEEDS:
        quiz = fresh(game, seed)
        play_out(quiz, always(slip), Random(seed))
        assert slip in slips(quiz), quiz.tasks
        assert not all(quiz.stars)


@every_game
def test_a_child_who_taps_at_random_gets_to_the_end(game):
    quiz = fresh(game)
    play_out(quiz, at_random, Random(1))
    assert len(quiz.stars) == len(quiz.tasks) and not all(quiz.stars)


@every_game
def test_tasks_are_fresh_each_time_and_fixed_by_a_seed(game):
    quizzes = [_made(game, seed).tasks for seed in SEEDS]
    assert len(set(quizzes)) == len(quizzes)
    assert all(len(set(tasks)) == len(tasks) for tasks in quizzes)
    assert quiz_for(game, Options(), seed=0).tasks == quizzes[0]


def test_again_sets_new_tasks_in_a_new_sitting():
    quiz = fresh(3)
    play_out(quiz, always("too_few"), Random(0))
    tasks = quiz.tasks
    quiz.tap(AGAIN)
    assert quiz.tasks != tasks and (quiz.stars, slips(quiz), quiz.number) == ([], [], 1)


@every_game
def test_each_step_has_words_and_a_place_to_tap_but_no_help(game):
    quiz = fresh(game)
    while not quiz.is_over:
        mistakes = list(chances_to_slip(quiz.activity).values())[-1:]
        taps = [*mistakes[0]] if mistakes else []
        number = len(quiz.stars)
        while len(quiz.stars) == number or isinstance(quiz.activity, Marked):
            key, values = quiz.prompt()
            assert say(key, **values)
            assert not {HINT, SHOW_ME} & set(quiz.targets())
            target = taps.pop(0) if taps else quiz.activity.right_tap()
            if quiz.activity.pause is None:
                assert all(target in scene_of(quiz, size).areas for size in (WIDE, TALL))
            quiz.tap(target)
    assert all(AGAIN in scene_of(quiz, size).areas for size in (WIDE, TALL))


@pytest.mark.parametrize("game", [1, 3, 6, 7])
def test_a_task_with_no_move_looks_like_any_other_and_urges_none(game):
    quiz, openings = fresh(game), set()
    for task in quiz.tasks:
        if not hasattr(task, "question"):
            keys = {stamp.key for stamp in scene_of(quiz, WIDE).stamps}
            openings.add((quiz.prompt().key, "direction" in keys, DONE in quiz.activity.pointers()))
        finish_task(quiz)
        quiz.tap(NEXT)
    assert openings == {("task.take" if game == 1 else "task.drive", False, True)}


def test_a_missed_win_shows_the_row_that_red_could_have_made():
    quiz = fresh("tic-tac-toe")
    (winning,) = quiz.task_table.right
    tap(quiz, *chances_to_slip(quiz.activity)["missed_win"])
    scene = scene_of(quiz, WIDE)
    (ghost,) = (stamp for stamp in scene.stamps if stamp.key == "threat")
    assert (ghost.pose.x, ghost.pose.y) == scene.areas[cell(winning.cell)].centre


def test_a_quiz_is_unaided_whatever_the_adult_has_set():
    quiz = quiz_for(3, Options(help="guided", against="computer", small_cards=True), seed=0)
    quiz.set_options(help="guided")
    assert quiz.tasks == fresh(3).tasks and quiz.cues() == ()
    finish_task(quiz)
    assert [made.help for made in observations(quiz, "")] == ["alone"]


def test_a_mark_waits_for_the_arrow_and_cannot_be_undone():
    quiz = fresh(3)
    tap(quiz, DONE)
    finish_task(quiz)
    quiz.undo()
    quiz.tap(DONE)
    assert (quiz.stars, quiz.number, quiz.targets()) == ([False], 1, (NEXT,))


def test_moving_straight_ahead_in_checkers_is_a_slip():
    task = CheckersTaskTable(rules.game("checkers"), Task("step", "B:W29:B10"), lambda: None)
    (ahead,) = (light for light, place in LIGHT_SQUARES.items() if place == (3, 3))
    tap(task, cell(10), ahead)
    assert slips(task) == ["wrong_direction"]


def test_a_changed_game_gets_the_quiz_of_its_original():
    assert quiz_for(rules.game(3, length=20), Options(), seed=0).tasks == fresh(3).tasks


@pytest.mark.parametrize(("game", "seed", "cause"), [(10, 0, "10"), (3, "x", "seed")])
def test_a_quiz_that_cannot_be_is_refused_with_the_cause(game, seed, cause):
    with pytest.raises(ValueError, match=cause):
        kit.check(game, seed=seed)
