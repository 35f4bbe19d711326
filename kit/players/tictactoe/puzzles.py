"""The tic-tac-toe puzzles, and their goals."""

from dataclasses import replace
from typing import Final

from kit.players.minimax import worth_of_moves
from kit.players.puzzles import Goal, Puzzle
from kit.players.thinking import result_of
from kit.rules.sides import OTHER
from kit.rules.tictactoe.game import Place, TicTacToeGame, TicTacToeState


def _wins(game: TicTacToeGame, state: TicTacToeState, move: Place) -> bool:
    return game.apply(state, move).winner == state.turn


def _ways_to_win(game: TicTacToeGame, state: TicTacToeState, colour: str) -> int:
    """Return how many moves would win, if it were `colour`'s turn."""
    state = replace(state, turn=colour)
    return sum(_wins(game, state, move) for move in game.actions(state))


def _blocks(game: TicTacToeGame, state: TicTacToeState, move: Place) -> bool:
    rival, after = OTHER[state.turn], game.apply(state, move)
    return _ways_to_win(game, state, rival) > 0 and _ways_to_win(game, after, rival) == 0


def _forks(game: TicTacToeGame, state: TicTacToeState, move: Place) -> bool:
    after = game.apply(state, move)
    return _ways_to_win(game, after, state.turn) >= 2 and _ways_to_win(game, after, after.turn) == 0


def _cannot_lose(game: TicTacToeGame, state: TicTacToeState, move: Place) -> bool:
    return result_of(worth_of_moves(game, state, ahead=len(state.cells)))[move] >= 0


WIN = Goal("win", _wins)
BLOCK = Goal("block", _blocks)
FORK = Goal("fork", _forks)
STOP_FORK = Goal("stop_fork", _cannot_lose)

#: In rising order. Red is to move in every one.
PUZZLES: Final = (
    Puzzle("RR.Y...Y.", WIN),
    Puzzle("Y.RY..R..", WIN),
    Puzzle("R..YY...R", BLOCK),
    Puzzle(".RY.YR...", BLOCK),
    Puzzle("RY..R...Y", FORK),
    Puzzle("YRR..Y...", FORK),
    Puzzle(".Y....RRY", STOP_FORK),
)
