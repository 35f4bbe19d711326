"""Plays a small game with no chance by minimax: two moves ahead at level 2, and nine at level 3."""

from functools import lru_cache
from random import Random
from typing import Any, Final

from kit.players.thinking import Thinking, Work, result_of
from kit.rules.base import Game

MOVES_AHEAD: Final = {2: 2, 3: 9}


def think(game: Game[Any, Any], state: Any, level: int, generator: Random) -> Thinking[Any]:
    """Yield one of the best moves, picked at random."""
    # No early answer is offered, so that a slow device cannot make level 3 lose.
    yield generator.choice(_best((yield from worth_of_moves(game, state, MOVES_AHEAD[level]))))


def recall(game: Game[Any, Any], state: Any, level: int, generator: Random) -> Thinking[Any]:
    """Yield what `think` would, with no pause. A match meets the same positions many times."""
    yield generator.choice(_best_moves(game, state, MOVES_AHEAD[level]))


@lru_cache(maxsize=20_000)
def _best_moves(game: Game[Any, Any], state: Any, ahead: int) -> list[Any]:
    return _best(result_of(worth_of_moves(game, state, ahead)))


def _best(worth: dict[Any, int]) -> list[Any]:
    best = max(worth.values())
    return [move for move in worth if worth[move] == best]


def worth_of_moves(game: Game[Any, Any], state: Any, ahead: int) -> Work[dict[Any, int]]:
    """Each move's worth: above 0 for a forced win, below for a loss, further if sooner."""
    known: dict[Any, int] = {}

    def worth_to_mover(after: Any, left: int) -> Work[int]:
        if after.winner:
            return 1 + left
        if after.over or left == 0:
            return 0
        if after not in known:
            yield
            known[after] = -max((yield from each_move(after, left)).values())
        return known[after]

    def each_move(before: Any, left: int) -> Work[dict[Any, int]]:
        worth = {}
        for move in game.actions(before):
            worth[move] = yield from worth_to_mover(game.apply(before, move), left - 1)
        return worth

    return (yield from each_move(state, ahead))
