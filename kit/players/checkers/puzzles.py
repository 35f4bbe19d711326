"""The checkers puzzles, and their goals."""

from collections.abc import Callable
from typing import Final

from kit.players.puzzles import Goal, Puzzle
from kit.rules.checkers.game import CheckersGame
from kit.rules.checkers.moves import CheckersMove
from kit.rules.checkers.position import CheckersState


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
    """Return the pieces that the mover takes, less those lost, when both jump their best."""
    return max(
        (
            len(move.captured) - _gain_from_jumps(game, game.apply(state, move))
            for move in game.actions(state)
            if move.captured
        ),
        default=0,
    )


JUMP = Goal("jump", _captures(1))
DOUBLE_JUMP = Goal("double_jump", _captures(2))
CROWN = Goal("crown", _crowns)
STAY_SAFE = Goal("stay_safe", _offers_no_jump)
TRIPLE_JUMP = Goal("triple_jump", _captures(3))
TRAP = Goal("trap", _traps)
GIVE_ONE_TAKE_TWO = Goal("give_one_take_two", _gives_to_gain)

#: In rising order. Red is to move in every one.
PUZZLES: Final = (
    Puzzle("B:W15,30:B4,10", JUMP),
    Puzzle("B:W15,16,22:B11", DOUBLE_JUMP),
    Puzzle("B:W21:B10,27", CROWN),
    Puzzle("B:W23,24:B14,16", STAY_SAFE),
    Puzzle("B:W17,18,19,27:BK22", TRIPLE_JUMP),
    Puzzle("B:W29:B21,22", TRAP),
    Puzzle("B:W23,24:B12,15,16", GIVE_ONE_TAKE_TWO),
)
