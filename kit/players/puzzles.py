"""A puzzle that one whole move solves. It is a position and a goal; search finds the answers."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from kit.rules.base import Game


class Goal(NamedTuple):
    name: str
    is_met: Callable[[Any, Any, Any], bool]  # in this game and state, by this move


@dataclass(frozen=True, slots=True)
class Puzzle:
    position: str
    goal: Goal

    def solutions(self, game: Game[Any, Any]) -> tuple[Any, ...]:
        """Return every legal move that meets the goal."""
        state = game.parse(self.position)
        return tuple(move for move in game.actions(state) if self.goal.is_met(game, state, move))
