import pytest

from kit import rules
from kit.players.checkers import puzzles as checkers
from kit.players.puzzles import Puzzle
from kit.players.tictactoe import puzzles as tictactoe

PUZZLES = {"checkers": checkers.PUZZLES, "tic-tac-toe": tictactoe.PUZZLES}
EVERY_PUZZLE = [
    pytest.param(rules.game(name), puzzle, id=puzzle.position)
    for name in PUZZLES
    for puzzle in PUZZLES[name]
]


@pytest.mark.parametrize("name", ["checkers", "tic-tac-toe"])
def test_each_game_has_six_different_puzzles(name):
    assert len({puzzle.position for puzzle in PUZZLES[name]}) >= 6


@pytest.mark.parametrize(("game", "puzzle"), EVERY_PUZZLE)
def test_a_puzzle_is_small_and_has_a_right_and_a_wrong_answer(game, puzzle):
    state = game.parse(puzzle.position)
    right, legal = set(puzzle.solutions(game)), set(game.actions(state))
    assert right
    assert state.turn == "red"
    if puzzle.goal.name == "jump":
        # A jump is compulsory, so the wrong answer is to try another piece.
        own = {square for square, piece in state.pieces().items() if piece.colour == "red"}
        assert own - {move.path[0] for move in right}
    else:
        assert legal - right
    if game.id == "checkers":
        assert len(state.pieces()) <= 6


@pytest.mark.parametrize("puzzle", PUZZLES["tic-tac-toe"], ids=lambda puzzle: puzzle.position)
def test_no_wrong_answer_wins_the_game(puzzle):
    game = rules.game("tic-tac-toe")
    state = game.parse(puzzle.position)
    for move in set(game.actions(state)) - set(puzzle.solutions(game)):
        assert game.apply(state, move).winner is None


@pytest.mark.parametrize(
    ("position", "goal", "expected"),
    [
        ("W:W22:B10,17,18", "jump", {"22x13", "22x15x6"}),
        ("W:W22:B10,17,18", "double_jump", {"22x15x6"}),
        ("W:W22:B10,17,18", "triple_jump", set()),
        ("W:W5,K7,20:B28", "crown", {"5-1"}),
        ("B:W23:B14", "stay_safe", {"14-17"}),
        ("W:W11,12:B4", "trap", {"12-8"}),
        ("W:W8:B11", "trap", set()),
        ("B:W17,18:B5,9,10", "give_one_take_two", {"9-14"}),
        ("B:W18:B5,9,10", "give_one_take_two", set()),  # only one for one
        ("RR.YY....", "win", {"place 2"}),
        ("RR.YY....", "block", {"place 2", "place 5"}),  # winning first stops it too
        ("R...Y....", "block", set()),
        ("RY..R...Y", "fork", {"place 3", "place 6"}),
        ("R.Y.Y...R", "fork", {"place 6"}),
        ("R..YY...R", "fork", set()),  # Yellow would win first
        ("R...Y...R", "stop_fork", {"place 1", "place 3", "place 5", "place 7"}),
    ],
)
def test_solutions_are_found_for_any_position(position, goal, expected):
    goals, name = (checkers, "checkers") if ":" in position else (tictactoe, "tic-tac-toe")
    puzzle = Puzzle(position, getattr(goals, goal.upper()))
    assert set(map(str, puzzle.solutions(rules.game(name)))) == expected
