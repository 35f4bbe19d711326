"""Computer opponents for every game, at levels 1 to 3.

A player sees only the state, and draws on the generator that it is given, never on the table's.
"""

import asyncio
from collections.abc import Callable
from random import Random
from time import monotonic
from typing import Any, Final, TypeVar

from kit.players.thinking import Thinking
from kit.rules.base import Game, State

__all__ = ["LEVELS", "Player", "PlayerError", "Strategy", "choose", "decide"]

LEVELS: Final = (1, 2, 3)
SLICE_SECONDS = 0.003
CUT_OFF_SECONDS = 0.8

#: Finds a move, given a game, a state, a level and a generator. Each family has one.
Strategy = Callable[[Any, Any, int, Random], Thinking[Any]]
S = TypeVar("S", bound=State)
A = TypeVar("A")
#: A player that anyone can write: it is given a game and a state, and returns an action.
Player = Callable[[Any, Any], Any]


class PlayerError(ValueError):
    """A `Player` has raised, or has returned an action that is not allowed.

    Its notes quote the player's own lines.
    """

    def _render_traceback_(self) -> list[str]:
        """Return what IPython shows in place of a traceback."""
        return [*getattr(self, "__notes__", ()), f"ValueError: {self}"]


async def choose(
    strategy: Strategy, game: Game[S, A], state: S, level: int, generator: Random
) -> A:
    """Return the computer's action, thought out in short slices. It can be cancelled.

    It is the action that `decide` gives, unless the device is so slow that the cut-off comes
    first. Then it is the best found so far.
    """
    began = resumed = monotonic()
    best: A | None = None
    for found in _thinking(strategy, game, state, level, generator):
        best = best if found is None else found
        now = monotonic()
        if best is not None and now - began >= CUT_OFF_SECONDS:
            break
        if now - resumed >= SLICE_SECONDS:
            await asyncio.sleep(0)
            resumed = monotonic()
    assert best is not None
    return best


def decide(strategy: Strategy, game: Game[S, A], state: S, level: int, generator: Random) -> A:
    """Return the computer's action, with no pause. It reads no clock, so a seed fixes it."""
    found: list[A] = [
        a for a in _thinking(strategy, game, state, level, generator) if a is not None
    ]
    return found[-1]


def _thinking(
    strategy: Strategy, game: Game[Any, Any], state: Any, level: int, generator: Random
) -> Thinking[Any]:
    if type(level) is not int or level not in LEVELS:
        raise ValueError(f"level must be 1, 2 or 3, not {level!r:.40}.")
    actions = game.actions(state)
    if not actions:
        why = "the game is over" if state.over else "a draw or a throw is due"
        raise ValueError(f"There is nothing to choose at {state}, because {why}.")
    if level == 1 or len(actions) == 1:
        return iter([generator.choice(actions)])
    return strategy(game, state, level, generator)
