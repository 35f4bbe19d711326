"""The lottery, the pile, the dice, questions, undo and options."""

from itertools import takewhile

import pytest

from kit import rules
from kit.table.race.opening import Shuffling
from kit.table.race.questions import Asking
from kit.table.targets import AGAIN, DONE, MIX, NOTHING, PILE, die, square
from tests.sittings import right_taps, sit, tap


def prompts(table, *targets):
    said = []
    for target in targets:
        said.append(table.activity.prompt().key)
        tap(table, target)
    return said


def test_play_starts_after_the_lottery_and_a_shuffle():
    table = sit(3)
    said = prompts(table, MIX, square(1), NOTHING, PILE, PILE)
    assert said[:2] + said[3:] == ["lottery.mix", "lottery.pick", "shuffle.first", "draw"]
    assert (table.state.turn, len(table.state.faces)) == ("blue", 1)


def test_either_square_can_hide_the_blue_star():
    picked = set()
    for seed in range(10):
        table = sit(1, seed=seed)
        tap(table, MIX, square(0))
        picked.add(table.activity.player)
    assert picked == {"blue", "red"}


def test_the_children_shuffle_by_turns_whenever_the_pile_runs_out():
    table = sit(rules.game(3, deck=(1, 1, 1), length=5))
    shuffles = [
        (table.arrangement.draws, table.activity.player)
        for _ in right_taps(table)
        if isinstance(table.activity, Shuffling)
    ]
    assert shuffles == [(0, "blue"), (3, "red"), (6, "blue")]


@pytest.mark.parametrize("seed", range(5))
def test_undo_never_deals_a_better_card_and_slips_outlive_it(seed):
    table = sit(5, "B:2:0:1", seed=seed)
    tap(table, 4, DONE, 3, DONE, PILE)
    dealt = table.state
    table.undo()
    assert str(table.state) == "B:2:0:1"
    tap(table, 3, DONE, PILE)
    assert table.state == dealt
    assert table.sitting.attempts[0].slip == "skipped"


def test_undo_takes_back_half_a_move_first():
    table = sit(8, "B:2,9:0,0:1+2")
    tap(table, 2, 3, DONE, 9, 10)
    table.undo()
    assert (str(table.state), table.activity.steps) == ("B:3,9:0,0:2", [])


def test_throwing_both_dice_with_one_car_is_a_reminder_and_then_a_lost_turn():
    table = sit(8, "B:5,20:0,0:")
    assert prompts(table, PILE, die(1)) == ["choose_die", "penalty.reminder"]
    assert table.sitting.entries[0].actions[0] == "choose die 2"
    list(takewhile(lambda _: table.prompt().key != "choose_die", right_taps(table)))
    assert prompts(table, PILE, DONE) == ["choose_die", "penalty.both_dice"]
    assert (table.state.turn, table.sitting.entries[-1].actions) == ("red", ("forfeit",))


def test_a_flick_loses_the_turn_only_where_the_adult_has_turned_that_on():
    gentle, strict = sit(8, "B:0,0:0,0:"), sit(8, "B:0,0:0,0:", flick=True)
    assert not gentle.activity.flick(PILE)
    assert strict.activity.flick(PILE)
    assert prompts(strict, DONE) == ["penalty.off_board"]
    assert str(strict.state) == "R:0,0:0,0:"


def questions(table):
    return [
        (table.activity.question, table.activity.player, table.arrangement)
        for _ in right_taps(table)
        if isinstance(table.activity, Asking)
    ]


def test_questions_come_now_and_then_and_their_answers_are_true():
    asked = [q for n in (1, 4, 8) for seed in range(6) for q in questions(sit(n, seed=seed))]
    for question, player, spread in asked:
        blue, red = (max(spread.state.cars(colour)).distance for colour in ("blue", "red"))
        truth = {
            "how_many": blue if player == "blue" else red,
            "dice_sum": sum(filter(None, spread.shown)),
        }
        assert question.right == truth.get(question.kind, "blue" if blue > red else "red")
        assert question.right in question.choices
    assert len({question.kind for question, _, _ in asked}) == 4
    assert {player for _, player, _ in asked} == {"blue", "red"}
    assert {q.choices.index(q.right) for q, _, _ in asked if len(q.choices) == 3} == {0, 1, 2}


def test_questions_can_be_turned_off():
    assert questions(sit(8, questions=False)) == []


def test_a_wrong_answer_fades_and_the_question_stays():
    table = sit(1)
    next(t for t in right_taps(table) if isinstance(table.activity, Asking))
    wrong = next(t for t in table.targets() if t != table.activity.right_tap())
    tap(table, wrong)
    assert isinstance(table.activity, Asking)
    assert wrong not in table.targets()


def test_options_for_the_youngest():
    table = sit(1, small_cards=True, both_finish=True)
    list(right_taps(table))
    assert set(table.rules.deck) == {1, 2}
    assert str(table.state)[2:] == "10:10:"


def test_new_rules_wait_for_the_next_game_once_a_card_is_drawn():
    table = sit(3)
    table.set_options(both_finish=True)
    assert table.rules.both_finish
    tap(table, MIX, square(0), NOTHING, PILE, PILE)
    table.set_options(small_cards=True)
    assert 3 in table.rules.deck
    list(right_taps(table))
    tap(table, AGAIN)
    assert (3 in table.rules.deck, table.state.over) == (False, False)


def test_show_me_plays_on_a_copy_with_cards_of_its_own():
    table = sit(5, "B:2:0:1")
    rehearsal = table.demo()
    list(right_taps(rehearsal))
    assert str(table.state) == "B:2:0:1"
    list(right_taps(table))
    assert table.sitting.entries != rehearsal.sitting.entries
    assert [attempt.help for attempt in table.sitting.attempts[:2]] == ["shown", "count"]


def test_no_hand_points_at_an_answer_and_the_leading_car_can_be_tapped_itself():
    table = sit(4)
    next(t for t in right_taps(table) if isinstance(table.activity, Asking))
    assert table.activity.pointers() == ()
    tap(table, max(table.state.blue + table.state.red).distance)
    assert table.prompt().key == "yes.who_is_ahead"
