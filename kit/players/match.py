"""Plays games between two players, and says how far the score can be trusted."""

import math
import random
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Final

from kit.players import Player
from kit.players.own import failure, illegal
from kit.rules.base import Game

#: A gap could be luck if equal players would show one as large this often.
LUCK: Final = 0.05
_Z: Final = 1.96  # for a 95% interval


def winners(game: Game[Any, Any], players: tuple[Player, Player]) -> Iterator[int | None]:
    """Play game after game, and yield each winner's index, or None for a draw."""
    dealer = random.Random(random.getrandbits(64))  # its own, so that no player can stack the deck
    start = game.start()
    while True:
        for starter in (0, 1):
            end = _play(game, start, players[starter], players[1 - starter], dealer)
            yield None if end.winner is None else starter ^ (end.winner != start.turn)


@contextmanager
def seeded(seed: int | None) -> Iterator[None]:
    """Within this block, `seed` fixes the `random` module, and so any player that uses it."""
    if seed is None:
        yield
        return
    before = random.getstate()
    random.seed(seed)
    try:
        yield
    finally:
        random.setstate(before)


def interval(wins: int, games: int) -> tuple[float, float]:
    """Return Wilson's 95% interval for the share of games that are won."""
    if not games:
        return 0, 1
    centre, scale = wins + _Z**2 / 2, games + _Z**2
    spread = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4)
    return max(0, (centre - spread) / scale), min(1, (centre + spread) / scale)


def chance_of_gap(wins: tuple[int, int]) -> float:
    """Return how often fair coins would split these wins as unevenly: a two-sided sign test."""
    n = sum(wins)
    every_way = math.lgamma(n + 1) - n * math.log(2)
    tail = (every_way - math.lgamma(k + 1) - math.lgamma(n - k + 1) for k in range(min(wins) + 1))
    return min(1, 2 * sum(map(math.exp, tail)))


def _play(game: Any, state: Any, starter: Player, other: Player, dealer: random.Random) -> Any:
    first = state.turn
    while not state.over:
        if chances := game.chances(state):
            outcomes, odds = zip(*chances, strict=True)
            state = game.apply(state, dealer.choices(outcomes, list(map(float, odds)))[0])
            continue
        player = starter if state.turn == first else other
        try:
            action = player(game, state)
        except Exception as error:
            raise failure(player, state, error) from error
        try:
            state = game.apply(state, action)
        except ValueError as error:
            raise illegal(player, game, state, action, error) from None
    return state
