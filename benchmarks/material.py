"""The yardstick for checkers: a plain 4-ply search that counts material and nothing else."""

from math import inf
from random import Random

from kit.rules.base import Game
from kit.rules.checkers.game import CheckersMove, CheckersState
from kit.rules.sides import RED

PLIES = 4
PIECE, KING, WIN = 2, 3, 1000

Checkers = Game[CheckersState, CheckersMove]


def material_search(game: Checkers, state: CheckersState, generator: Random) -> CheckersMove:
    """One of the best moves, at random."""
    worth = {
        move: -_worth(game, game.apply(state, move), PLIES - 1, -inf, inf)
        for move in game.actions(state)
    }
    best = max(worth.values())
    return generator.choice([move for move in worth if worth[move] == best])


def _worth(game: Checkers, state: CheckersState, plies: int, low: float, high: float) -> float:
    moves = game.actions(state)
    if not moves:
        return -WIN - plies if state.winner else 0
    if plies == 0:
        red, yellow = (
            PIECE * (side & ~state.kings).bit_count() + KING * (side & state.kings).bit_count()
            for side in (state.red, state.yellow)
        )
        return red - yellow if state.turn == RED else yellow - red
    for move in moves:
        low = max(low, -_worth(game, game.apply(state, move), plies - 1, -high, -low))
        if low >= high:
            break
    return low
