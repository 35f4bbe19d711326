"""The rules of the nine games, one case to a line."""

import pickle
import subprocess
import sys
from collections import Counter
from fractions import Fraction

import pytest

from kit import rules

FLAT_ON_A_DIE = rules.game(8, dice=((1, 2, "F"), (0, 1, 2)))


def endings(game, text):
    """Every position in which the turn can end."""
    start = game.parse(text)
    found, waiting = set(), [start]
    while waiting:
        state = waiting.pop()
        if state.turn != start.turn:
            found.add(game.notation(state)[2:-1])
        else:
            waiting += [game.apply(state, action) for action in game.actions(state)]
    return found


@pytest.mark.parametrize(
    ("number", "position", "expected"),
    [
        (1, "B:2:6:2", "4:6"),
        (1, "R:2:6:0", "2:6"),
        (1, "R:2:8:3", "2:8"),
        (2, "B:4:6:2", "6:6"),
        (3, "R:1:7:3", "1:10"),
        (3, "R:1:9:2", "1:9"),
        (4, "B:1:2:3", "4:2"),
        (4, "B:1:2:1", "2:2"),
        (5, "R:0:11:6", "0:17"),
        (5, "R:0:15:6", "0:15"),
        (5, "R:0:7:F", "0:p1"),
        (5, "R:0:15:F", "0:p15"),
        (5, "R:4:0:F", "4:0"),
        (5, "R:4:p1:3", "4:3"),
        (5, "R:4:p15:F", "4:p15"),
        (5, "B:19:p15:F", "p15:15"),
        (6, "B:1,6:0,0:3", "4,6:0,0 1,9:0,0"),
        (6, "B:4,6:0,0:3", "4,9:0,0"),
        (6, "B:4,6:0,0:2", "4,8:0,0"),
        (6, "B:0,10:1,2:3", "3,10:1,2"),
        (7, "B:1,10:0,2:2", "3,10:0,2"),
        (7, "B:1,10:2,2:2", "1,10:2,2"),
        (7, "B:1,10:3,3:2", "1,10:3,3"),
        (7, "R:6,10:5,6:2", "6,10:5,8"),
        (8, "B:1,9:0,0:3+1", "5,9:0,0 1,13:0,0 4,10:0,0 2,12:0,0"),
        (8, "B:1,9:0,0:3+0", "4,9:0,0 1,12:0,0"),
        (8, "B:17,19:0,0:3+1", "20,20:0,0"),
        (8, "B:17,17:18,18:1+1", "17,17:18,18"),
        (8, "B:17,19:0,0:3+2", "19,20:0,0 19,19:0,0"),
        (8, "B:18,20:0,0:2", "20,20:0,0"),
        (9, "B:18,40:0,0:3", "21,40:0,0"),
        (9, "B:5,40:26,26:2", "5,40:26,26"),
        (9, "B:39,40:20,20:1", "39,40:20,20"),
        (9, "B:39,40:0,20:1", "40,40:0,20"),
    ],
)
def test_where_a_turn_can_end(number, position, expected):
    assert endings(rules.game(number), position) == set(expected.split())


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        ("B:10,20:p8,0:F", "p8,20:0,8"),
        ("B:p8,10:0,0:F", "8,p8:0,0"),
        ("B:8,10:8,p8:F", "8,10:8,p8"),
        ("B:p8,20:8,8:1", "p8,20:8,8"),
    ],
)
def test_pits_work_once_a_die_has_a_flat_tire(position, expected):
    assert endings(FLAT_ON_A_DIE, position) == {expected}


def test_a_flat_tire_never_costs_a_flag():
    game = rules.game(9, dice=FLAT_ON_A_DIE.rules.dice)
    assert endings(game, "B:20,40:0,0:F") == {"20,40:0,0"}
    assert endings(game, "B:30,40:0,p8:F") == {"p28,40:0,8"}


@pytest.mark.parametrize(
    ("number", "cards"),
    [(n, "00111111222222333333") for n in (1, 2, 3, 4)]
    + [(5, "00111111222222333333666FFF"), (6, "00111111222222333333666")],
)
def test_every_card_comes_once_before_any_comes_again(number, cards):
    game = rules.game(number)
    state, drawn = game.start(), ""
    for _ in range(2 * len(cards)):
        state = game.apply(state, game.chances(state)[0][0])
        drawn += game.notation(state)[-1]
        state = game.forfeit(state)
    assert drawn == cards * 2


def test_the_odds_of_the_two_dice():
    game = rules.game(8)
    ways = Counter(f"throw {a}+{b}" for a in "112233" for b in "011123")
    odds = {str(throw): chance for throw, chance in game.chances(game.start())}
    assert odds == {throw: Fraction(n, 36) for throw, n in ways.items()}


def test_a_last_car_chooses_one_die():
    game = rules.game(8)
    state = game.parse("R:0,0:4,20:")
    assert [str(action) for action in game.actions(state)] == ["choose die 1", "choose die 2"]
    state = game.apply(state, "choose die 2")
    assert game.notation(state) == "R:0,0:4,20:?2"
    assert [odds * 6 for _, odds in game.chances(state)] == [1, 3, 1, 1]
    assert game.notation(game.forfeit(state)) == "B:0,0:4,20:"


def test_a_die_that_cannot_be_used_shows_until_the_player_passes():
    game = rules.game(8)
    state = game.apply(game.parse("B:18,18:0,0:3+2"), "move 2 from 18")
    assert game.notation(state) == "B:18,20:0,0:3"
    assert [(str(a), a.reason.kind) for a in game.actions(state)] == [("pass", "too_many")]


def test_with_both_finish_the_second_player_plays_on_alone():
    game = rules.game(3, both_finish=True)
    state = game.apply(game.parse("B:9:7:1"), "move 1 from 9")
    assert (state.winner, state.over, state.turn) == ("blue", False, "red")
    for action in ("draw 1", "move 1 from 7", "draw 2", "move 2 from 8"):
        state = game.apply(state, action)
    assert (state.winner, state.over, game.notation(state)) == ("blue", True, "B:10:10:")


def test_without_an_exact_finish_a_big_card_wins():
    assert endings(rules.game(3, exact=False), "B:9:0:3") == {"10:0"}


@pytest.mark.parametrize(
    ("number", "position", "action", "kind", "space"),
    [
        (3, "B:9:0:2", "move 2 from 9", "too_many", None),
        (3, "B:4:0:0", "move 0 from 4", "zero", None),
        (3, "B:4:0:2", "pass", "must_move", None),
        (3, "B:4:0:2", "draw 1", "not_offered", None),
        (3, "B:4:0:", None, "not_offered", None),
        (3, "R:10:0:", "draw 1", "game_over", None),
        (7, "B:1,7:3,3:3", "move 3 from 1", "blocked", 3),
        (8, "B:17,19:0,0:3+1", "move 1 from 17", "strands_die", None),
    ],
)
def test_an_illegal_action_gives_its_reason_as_data(number, position, action, kind, space):
    game = rules.game(number)
    with pytest.raises(rules.IllegalAction, match="cannot be played") as caught:
        game.apply(game.parse(position), action)
    reason = pickle.loads(pickle.dumps(caught.value)).reason
    assert (reason.kind, reason.space) == (kind, space)


@pytest.mark.parametrize(
    ("number", "text", "complaint"),
    [
        (3, "", "not a position"),
        (3, 7, "line of text"),
        (3, "B:" + "9" * 9999 + ":0:", "short line"),
        (3, "Y:0:0:", "B or R"),
        (3, "B:11:0:", "0 to 10"),
        (3, "B:-1:0:", "0 to 10"),
        (3, "B:1,2:0:", "one number"),
        (3, "B:0:0:6", "no face '6'"),
        (3, "B:0:0:1+2", "at most one face"),
        (3, "B:p1:0:", "no pits"),
        (3, "B:10:10:", "Both players"),
        (3, "R:10:3:2", "game is over"),
        (3, "B:0:0:?1", "two dice"),
        (5, "B:p9:0:", "beside 1, 8, 15"),
        (5, "B:p8:p8:", "pit beside space 8 has 2"),
        (6, "B:4,4:0,0:", "Space 4 has 2"),
        (6, "B:4:0,0:", "2 numbers"),
        (8, "B:0,0:0,0:0+1", "first die has no face"),
        (8, "B:3,20:0,0:1+1", "one die"),
        (8, "B:3,4:0,0:?2", "one car"),
        (9, "B:4,24:0,4:", "Space 4 has 3"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_impossible_position_is_refused_with_its_cause(number, text, complaint):
    with pytest.raises(ValueError, match=complaint):
        rules.game(number).parse(text)


def test_a_position_typed_loosely_reads_like_a_clean_one():
    game = rules.game(8)
    assert game.parse(" b : 7, 3 : P8,0 ") == game.parse("B:3,7:0,p8:")


def test_the_rules_load_no_widgets():
    probe = "import sys; from kit import rules; print({'ipywidgets', 'ipycanvas'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == "set()"
