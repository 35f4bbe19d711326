"""Checkers and tic-tac-toe at the table. The first tests are the faults common in such programs."""

import pytest

from kit.families import scene_of
from kit.scene.art.counters import counter
from kit.scene.scene import TALL, WIDE
from kit.table.table import Finished
from kit.table.targets import AGAIN, BACK, HINT, NOTHING, cell
from tests.sittings import right_taps, sit, tap, think


def keys(table):
    return [stamp.key for stamp in scene_of(table, WIDE).stamps]


def test_a_piece_that_is_crowned_does_not_jump_on():
    table = sit("checkers", "B:W26,27:B22")
    tap(table, 22, 31)
    assert str(table.state) == "W:W27:BK31"
    tap(table, 24)
    assert (str(table.state), table.pointing) == ("W:W27:BK31", True)


@pytest.mark.parametrize("dodge", [[1], [1, 5], [10, 15], [10, 1, 5], [NOTHING]])
def test_a_forced_jump_cannot_be_dodged_and_the_board_shows_it(dodge):
    table = sit("checkers", "B:W14:B1,10")
    assert table.cues() == (cell(10),)
    tap(table, *dodge)
    assert (str(table.state), table.prompt().key) == ("B:W14:B1,10", "checkers.must_jump")
    assert {"hop 10 17", "victim 14"} <= set(keys(table))


@pytest.mark.parametrize("dodge", [[1], [1, 5], [21], [12, 19]])
def test_a_chain_cannot_be_left_half_done(dodge):
    table = sit("checkers", "B:W14,16,22:B1,10,12")
    tap(table, 10, 17, *dodge)
    assert (table.state.turn, table.prompt().key) == ("red", "checkers.jump_on")
    assert table.cues() == (cell(26),)
    tap(table, 26)
    assert str(table.state) == "W:W16:B1,12,26"


def test_a_blocked_player_loses_and_the_game_does_not_hang():
    table = sit("checkers", "B:W29:B21,22")
    tap(table, 21, 25)
    assert (type(table.activity), table.state.winner) == (Finished, "red")
    assert isinstance(sit("checkers", "W:W29:B22,25", against="computer").activity, Finished)


def test_a_move_from_an_earlier_position_is_not_accepted():
    table = sit("checkers")
    tap(table, 11, 15, 22)
    table.undo()
    tap(table, 18)
    assert table.state == table.game.start()
    tap(table, 11, 15, 11, 16)
    assert table.state.turn == "yellow"


def test_a_position_with_an_empty_side_can_be_set_out_again():
    table = sit("checkers", "B:W14:B10")
    tap(table, 10, 17)
    assert sit("checkers", str(table.state)).state.winner == "red"


def test_a_game_whose_only_move_is_a_jump_is_not_over():
    table = sit("checkers", "W:WK29:BK25")
    assert table.cues() == (cell(29),)
    tap(table, 29, 22)
    assert table.state.winner == "yellow"


def test_a_king_can_jump_in_a_ring_back_to_its_own_square():
    table = sit("checkers", "B:W14,15,22,23,32:BK10")
    tap(table, 10, 17, 26, 19, 10)
    assert str(table.state) == "W:W32:BK10"


def test_a_hop_can_be_taken_back_but_the_jump_must_still_be_made():
    table = sit("checkers", "B:W14,15,22:B10")
    tap(table, 10, 17, BACK, 19)
    assert str(table.state) == "W:W14,22:B19"


@pytest.mark.parametrize("size", [WIDE, TALL], ids=str)
def test_captured_pieces_lie_off_the_board_in_rows_of_five(size):
    table = sit("checkers", against="computer", level=2)
    list(right_taps(table))
    scene = scene_of(table, size)
    squares = [scene.areas[cell(n)] for n in range(1, 33)]
    off = [
        stamp.pose.y
        for stamp in scene.stamps
        if stamp.key.startswith("piece")
        and stamp.art == counter("red")
        and all(square.distance(*stamp.pose[:2]) for square in squares)
    ]
    assert [off.count(y) for y in sorted(set(off))] == [5, 5, 2]


def test_a_hint_lights_one_good_move_and_leaves_it_to_the_child():
    table = sit("tic-tac-toe", "R..YY...R")
    tap(table, HINT)
    think(table)
    assert (table.cues(), str(table.state)) == ((cell(5),), "R..YY...R")


@pytest.mark.parametrize(("rows", "count"), [(1, 8), (2, 16), (None, 24)])
def test_smaller_starts(rows, count):
    table = sit("checkers")
    table.set_options(rows=rows)
    assert len(table.state.pieces()) == count


@pytest.mark.parametrize("game", ["checkers", "tic-tac-toe"])
def test_again_swaps_who_starts(game):
    table, starters = sit(game, rows=1), []
    for _ in range(3):
        starters.append(table.state.turn)
        list(right_taps(table))
        tap(table, AGAIN)
    assert starters == ["red", "yellow", "red"]


def test_tic_tac_toe_shows_the_winning_line_and_ignores_a_taken_cell():
    table = sit("tic-tac-toe")
    tap(table, 0, 0, 3, 4, 5)
    assert "line" not in keys(table)
    tap(table, 8)
    assert {"line", "light 0", "light 4", "light 8"} <= set(keys(table))


def test_a_full_board_with_no_line_is_a_tie():
    table = sit("tic-tac-toe", "RYRRYYYR.")
    tap(table, 8)
    assert table.prompt().key == "finished.tie"
