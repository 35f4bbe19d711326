"""The rules of checkers, and the faults that are common in checkers programs."""

import pickle
import random

import pytest

from kit import rules
from kit.rules.base import Reason
from kit.rules.checkers.game import Piece, row_and_column, square_at

GAME = rules.game("checkers")


def moves(text):
    return set(map(str, GAME.actions(GAME.parse(text))))


def played(text, line):
    state = GAME.parse(text)
    for move in line.split():
        state = GAME.apply(state, move)
    return state


def refusal(state, move):
    with pytest.raises(rules.IllegalAction) as caught:
        GAME.apply(state, move)
    return caught.value.reason


def count(state, depth):
    actions = GAME.actions(state)
    if depth == 1:
        return len(actions)
    return sum(count(GAME.apply(state, move), depth - 1) for move in actions)


def test_the_positions_at_depth_seven():
    assert count(GAME.start(), 7) == 179_740


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        ("B:W29:B11", "11-15 11-16"),
        ("W:W22:B4", "22-17 22-18"),
        ("B:W29:B12,13", "12-16 13-17"),
        ("W:WK18:B4", "18-14 18-15 18-22 18-23"),
        ("B:W15,16,22:B11", "11x18x25 11x20"),
        ("B:W15,18:B11", "11-16"),
        ("W:W18:B22", "18-14 18-15"),
        ("W:WK18:B22", "18x25"),
        ("W:WK27:B15,16,23,24", "27x18x11x20x27 27x20x11x18x27"),
    ],
)
def test_legal_moves(position, expected):
    assert moves(position) == set(expected.split())


def test_a_piece_that_is_crowned_does_not_jump_on():
    position = "W:W11:B6,7"
    assert moves(position) == {"11x2"}
    assert refusal(GAME.parse(position), "11x2x9") == Reason("crowning_ends_turn", 2)
    assert str(played(position, "11x2")) == "B:WK2:B6"
    assert moves("W:WK11:B6,7") == {"11x2x9"}


def test_a_jump_cannot_be_dodged_by_picking_another_piece():
    state = GAME.parse("B:W15:B4,11")
    assert refusal(state, "4-8") == Reason("must_jump", 11)
    assert refusal(state, "11-16") == Reason("must_jump", 11)


def test_a_chain_cannot_be_left_half_done():
    assert refusal(GAME.parse("B:W15,22:B11"), "11x18") == Reason("must_jump_on", 18)


def test_a_blocked_player_loses():
    state = played("B:W29:B21,22", "21-25")
    assert (state.over, state.winner, state.ending) == (True, "red", "blocked")
    assert GAME.actions(state) == ()
    assert refusal(state, "29-25") == Reason("game_over")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("11-15", Reason("not_yours", 9)),
        ("9-13 24-20", Reason("no_piece", 9)),
        ("11-15 22-18", Reason("must_jump", 15)),
    ],
)
def test_a_move_from_an_earlier_position_is_refused(line, reason):
    stale = next(move for move in GAME.actions(GAME.start()) if str(move) == "9-13")
    assert refusal(played(str(GAME.start()), line), stale) == reason


@pytest.mark.parametrize(
    ("position", "line", "text", "winner"),
    [("B:W15:B11", "11x18", "W:W:B18", "red"), ("W:W15:B11", "15x8", "B:W8:B", "yellow")],
)
def test_a_position_with_an_empty_side_is_read_back(position, line, text, winner):
    state = played(position, line)
    assert GAME.notation(state) == text
    assert GAME.parse(text) == state
    assert (state.winner, state.ending) == (winner, "no_pieces")


def test_the_side_that_is_left_has_won_even_on_its_own_turn():
    state = GAME.parse("B:W:B18")
    assert (state.winner, GAME.actions(state)) == ("red", ())


def test_the_game_goes_on_when_the_only_move_is_a_jump():
    state = GAME.parse("W:WK29:BK25")
    assert (state.over, state.winner, state.ending) == (False, None, None)
    assert GAME.apply(state, "29x22").winner == "yellow"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("11-7", Reason("backwards", 7)),
        ("11-16", Reason("occupied", 16)),
        ("11-18", Reason("not_offered")),
        ("11x15", Reason("not_offered")),
        ("11-40", Reason("not_offered")),
        ("pass", Reason("not_offered")),
        (None, Reason("not_offered")),
    ],
)
def test_other_refusals_say_why(move, reason):
    assert refusal(GAME.parse("B:W29:B11,16"), move) == reason


def test_the_third_standing_of_a_position_is_a_draw():
    position, round_trip = "B:WK29:BK4", "4-8 29-25 8-4 25-29 "
    assert not played(position, round_trip + "4-8 29-25 8-4").over
    state = played(position, round_trip * 2)
    assert (state.over, state.winner, state.ending) == (True, None, "repetition")
    assert GAME.actions(state) == ()


def after_idle_moves(number):
    """Only Kings move, and no position comes twice."""
    chooser, state, seen = random.Random(1), GAME.parse("B:W29,K30,K31:BK2,K3,4"), set()
    for _ in range(number):
        seen.add(str(state))
        kings = [move for move in GAME.actions(state) if state.pieces()[move.path[0]].king]
        state = chooser.choice(
            [
                after
                for after in (GAME.apply(state, move) for move in kings)
                if str(after) not in seen and not any(m.captured for m in GAME.actions(after))
            ]
        )
    return state


def test_forty_idle_moves_each_are_a_draw():
    assert not after_idle_moves(79).over
    state = after_idle_moves(80)
    assert (state.winner, state.ending) == (None, "no_progress")


def test_a_move_of_an_uncrowned_piece_starts_the_count_again():
    assert not GAME.apply(after_idle_moves(79), "29-25").over


def test_a_kings_capture_starts_the_count_again():
    assert len(played("B:WK23,K29:BK10", "10-15 23-18").history) == 2
    assert played("B:WK23,K29:BK10", "10-15 23-18 15x22").history == ()


def test_a_ring_of_jumps_leaves_the_king_where_it_was():
    assert str(played("W:WK27:B1,15,K16,23,24", "27x18x11x20x27")) == "B:WK27:B1"


def test_a_captured_king_leaves_no_crown_behind():
    assert str(played("B:WK15,29:B10,11", "11x18 29-25 10-15")) == "W:W25:B15,18"


def test_what_a_board_needs_is_readable():
    state = GAME.parse("W:WK26:B15,K23")
    assert state.pieces() == {
        15: Piece("red", king=False),
        23: Piece("red", king=True),
        26: Piece("yellow", king=True),
    }
    (move,) = GAME.actions(state)
    assert (move.path, move.captured) == ((26, 19, 10), (23, 15))
    assert GAME.apply(*pickle.loads(pickle.dumps((state, move)))).winner == "yellow"


def test_squares_lie_as_in_the_standard_diagram():
    assert [row_and_column(n) for n in (1, 4, 5, 32)] == [(0, 1), (0, 7), (1, 0), (7, 6)]
    assert all(square_at(*row_and_column(n)) == n for n in range(1, 33))
    assert square_at(0, 0) is square_at(8, 1) is square_at(0, -1) is None
    with pytest.raises(ValueError, match="1 to 32"):
        row_and_column(33)


@pytest.mark.parametrize(
    ("changes", "start"),
    [
        ({}, "B:W21-32:B1-12"),
        ({"rows": 2}, "B:W25-32:B1-8"),
        ({"rows": 1, "first": "yellow"}, "W:W29-32:B1-4"),
    ],
)
def test_starts(changes, start):
    assert rules.game("checkers", **changes).start() == GAME.parse(start)


@pytest.mark.parametrize("text", ["W:WK3,21:B1,2.", " w : b2, 1 : w21,k3 ", "W:W21,K3:B1-2"])
def test_other_ways_to_write_a_position(text):
    assert GAME.notation(GAME.parse(text)) == "W:WK3,21:B1,2"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (None, "one short line"),
        ("", "not a position"),
        ("B:W21", "not a position"),
        ("B:W21:W22", "not a position"),
        ("R:W21:B1", "B for Red or W for Yellow"),
        ("B:W33:B1", "'33'.*1 to 32"),
        ("B:W21,:B1", "1 to 32"),
        ("B:W21:B9-5", "1 to 32"),
        ("B:W21:B21", "21 is named twice"),
        ("B:W2:B5", "write K2"),
        ("B:W32:B1-13", "13 pieces"),
        ("B:W:B", "empty"),
    ],
)
def test_a_bad_position_is_refused(text, complaint):
    with pytest.raises(ValueError, match=complaint):
        GAME.parse(text)
