import pytest

import kit
from kit.families import puzzle_for
from kit.table.targets import NEXT, NOTHING
from tests.sittings import tap, think

EVERY_PUZZLE = [(game, n) for game in ("checkers", "tic-tac-toe") for n in range(1, 8)]


def make(table, move):
    tap(table, *(move.path if hasattr(move, "path") else [move.cell]))


@pytest.mark.parametrize(("game", "number"), EVERY_PUZZLE)
def test_the_table_accepts_just_the_moves_that_search_finds(game, number):
    table = puzzle_for(game, number)
    start, solved = table.state, []
    for move in table.game.actions(start):
        table = puzzle_for(game, number)
        make(table, move)
        if "solved" in table.prompt().key:
            solved.append(move)
        else:
            tap(table, NOTHING)
            assert table.state == start
    assert tuple(solved) == table.puzzle.solutions(table.game)


def test_two_misses_bring_the_hint_and_a_solution_leads_on():
    table = puzzle_for("tic-tac-toe", 1)
    tap(table, 8, NOTHING, 6, NOTHING)
    think(table)
    tap(table, *table.cues(), NEXT)
    assert str(table.state) == "Y.RY..R.."


@pytest.mark.parametrize(
    ("game", "number", "complaint"),
    [(3, 1, "no puzzles"), ("chess", 1, "no game"), ("checkers", 0, "choose 1 to 7")],
)
def test_a_puzzle_that_does_not_exist_is_refused(game, number, complaint):
    with pytest.raises(ValueError, match=complaint):
        kit.puzzle(game, number)
