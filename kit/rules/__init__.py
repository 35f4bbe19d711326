"""The rules of the games: pure, immutable, and built on the standard library alone.

The names in `__all__` are public. The modules inside this package are not.
"""

import re
from typing import Any, Literal, overload

from kit.rules.base import IllegalAction
from kit.rules.checkers.game import CheckersGame, CheckersRules
from kit.rules.race.fields import NINE_GAMES
from kit.rules.race.game import RaceGame
from kit.rules.race.variants import changed
from kit.rules.sides import with_changes
from kit.rules.tictactoe.game import TicTacToeGame, TicTacToeRules

__all__ = ["IllegalAction", "game"]

AnyGame = RaceGame | CheckersGame | TicTacToeGame


@overload
def game(which: int, /, **changes: Any) -> RaceGame: ...
@overload
def game(which: Literal["checkers", "draughts"], /, **changes: Any) -> CheckersGame: ...
@overload
def game(which: Literal["tic-tac-toe"], /, **changes: Any) -> TicTacToeGame: ...
@overload
def game(which: str, /, **changes: Any) -> AnyGame: ...
def game(which: int | str, /, **changes: Any) -> AnyGame:
    """One of the games, with any fields of its rules changed: `game(7, length=12)`.

    Raises `ValueError`, with the reason, if there is no such game or it could not be played.
    """
    name = re.sub(r"[\s_-]", "", str(which)).lower()
    if name in ("checkers", "draughts"):
        return CheckersGame(with_changes(CheckersRules(), changes))
    if name in ("tictactoe", "noughtsandcrosses"):
        return TicTacToeGame(with_changes(TicTacToeRules(), changes))
    number = _number(which)
    return RaceGame(changed(NINE_GAMES[number], changes), number)


def _number(which: object) -> int:
    named = re.fullmatch(r"(?:game[\s_-]*)?0?([1-9])", str(which).strip(), re.IGNORECASE)
    if named is None:
        raise ValueError(
            f"There is no game {which!r:.40}; "
            "choose a number from 1 to 9, 'checkers' or 'tic-tac-toe'."
        )
    return int(named[1])
