"""Puzzles that one whole move solves. Each is a position and a goal; search finds the answers."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Final, Literal

from kit import rules
from kit.players.minimax import worth_of_moves
from kit.players.thinking import result_of
from kit.rules.checkers.game import CheckersGame, CheckersMove, CheckersState
from kit.rules.sides import OTHER
from kit.rules.tictactoe.game import Place, TicTacToeGame, TicTacToeState

Goal = Literal[
    "jump",
    "double_jump",
    "crown",
    "stay_safe",
    "triple_jump",
    "trap",
    "give_one_take_two",
    "win",
    "block",
    "fork",
    "stop_fork",
]


@dataclass(frozen=True, slots=True)
class Puzzle:
    position: str
    goal: Goal

    def __post_init__(self) -> None:
        if self.goal not in _GOALS:
            raise ValueError(f"There is no goal {self.goal!r}; choose from {', '.join(_GOALS)}.")
        self.game.parse(self.position)

    @property
    def game(self) -> CheckersGame | TicTacToeGame:
        """A goal belongs to one game."""
        return rules.game("checkers") if self.goal in _CHECKERS_GOALS else rules.game("tic-tac-toe")


def solutions(puzzle: Puzzle) -> tuple[CheckersMove | Place, ...]:
    """Every legal move that meets the goal."""
    game: Any = puzzle.game
    state, meets_goal = game.parse(puzzle.position), _GOALS[puzzle.goal]
    return tuple(move for move in game.actions(state) if meets_goal(game, state, move))


def _captures(count: int) -> Callable[[CheckersGame, CheckersState, CheckersMove], bool]:
    return lambda game, state, move: len(move.captured) >= count


def _crowns(game: CheckersGame, state: CheckersState, move: CheckersMove) -> bool:
    was_king = state.pieces()[move.path[0]].king
    return game.apply(state, move).pieces()[move.path[-1]].king and not was_king


def _offers_no_jump(game: CheckersGame, state: CheckersState, move: CheckersMove) -> bool:
    return not any(reply.captured for reply in game.actions(game.apply(state, move)))


def _traps(game: CheckersGame, state: CheckersState, move: CheckersMove) -> bool:
    return game.apply(state, move).ending == "blocked"


def _gives_to_gain(game: CheckersGame, state: CheckersState, move: CheckersMove) -> bool:
    return not move.captured and _gain_from_jumps(game, game.apply(state, move)) < 0


def _gain_from_jumps(game: CheckersGame, state: CheckersState) -> int:
    """The pieces that the mover takes, less those lost, when both jump as well as they can."""
    return max(
        (
            len(move.captured) - _gain_from_jumps(game, game.apply(state, move))
            for move in game.actions(state)
            if move.captured
        ),
        default=0,
    )


def _wins(game: TicTacToeGame, state: TicTacToeState, move: Place) -> bool:
    return game.apply(state, move).winner == state.turn


def _ways_to_win(game: TicTacToeGame, state: TicTacToeState, colour: str) -> int:
    """If it were `colour`'s turn."""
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


_Test = Callable[[Any, Any, Any], bool]
_CHECKERS_GOALS: Final[dict[Goal, _Test]] = {
    "jump": _captures(1),
    "double_jump": _captures(2),
    "crown": _crowns,
    "stay_safe": _offers_no_jump,
    "triple_jump": _captures(3),
    "trap": _traps,
    "give_one_take_two": _gives_to_gain,
}
_TIC_TAC_TOE_GOALS: Final[dict[Goal, _Test]] = {
    "win": _wins,
    "block": _blocks,
    "fork": _forks,
    "stop_fork": _cannot_lose,
}
_GOALS: Final = _CHECKERS_GOALS | _TIC_TAC_TOE_GOALS

# In rising order. Red is to move in every one.
PUZZLES: Final = {
    "checkers": (
        Puzzle("B:W15,30:B4,10", "jump"),
        Puzzle("B:W15,16,22:B11", "double_jump"),
        Puzzle("B:W21:B10,27", "crown"),
        Puzzle("B:W23,24:B14,16", "stay_safe"),
        Puzzle("B:W17,18,19,27:BK22", "triple_jump"),
        Puzzle("B:W29:B21,22", "trap"),
        Puzzle("B:W23,24:B12,15,16", "give_one_take_two"),
    ),
    "tic-tac-toe": (
        Puzzle("RR.Y...Y.", "win"),
        Puzzle("Y.RY..R..", "win"),
        Puzzle("R..YY...R", "block"),
        Puzzle(".RY.YR...", "block"),
        Puzzle("RY..R...Y", "fork"),
        Puzzle("YRR..Y...", "fork"),
        Puzzle(".Y....RRY", "stop_fork"),
    ),
}
