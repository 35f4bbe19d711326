"""Players as plain functions: the checks on a caller's own, and the kit's in the same form."""

import inspect
import random
import sys
from collections.abc import Callable
from contextlib import suppress
from linecache import getline
from traceback import walk_tb
from types import CodeType, FrameType
from typing import Any

from kit.players import LEVELS, Player, PlayerError, Strategy, decide, minimax
from kit.rules.base import Game, IllegalAction
from kit.words import say

#: Of a player's own, to quote. A recursion that never ends has a thousand.
MOST_LINES = 3


def at_level(level: int, strategy_of: Callable[[Any], Strategy]) -> Player:
    """Return the kit's player. Like a caller's own, it draws on `random`, which a match seeds."""
    if type(level) is not int or level not in (0, *LEVELS):
        raise ValueError(f"level must be 0, 1, 2 or 3, not {level!r:.40}.")

    def at_random(game: Any, state: Any) -> Any:
        if actions := game.actions(state):
            return random.choice(actions)
        return thinking(game, state)  # which says why there is nothing to choose

    def thinking(game: Any, state: Any) -> Any:
        generator = random.Random(random.getrandbits(64))
        strategy = strategy_of(game)
        strategy = minimax.recall if strategy is minimax.think else strategy
        return decide(strategy, game, state, max(level, 1), generator)

    player = thinking if level else at_random
    player.__name__ = player.__qualname__ = f"kit.player({level})"
    return player


def name_of(player: Player) -> str:
    name = str(getattr(player, "__name__", type(player).__name__))
    return "lambda" if name == "<lambda>" else name


def check_player(player: Any) -> None:
    """Raise `ValueError` unless `player` can be called with a game and a state."""
    try:
        with suppress(ValueError):  # a built-in may not say what it takes
            inspect.signature(player).bind("game", "state")
    except TypeError:
        given = name_of(player) if callable(player) else f"{player!r:.40}"
        raise ValueError(
            f"A player must be a function of (game, state), such as kit.player(2), not {given}."
        ) from None


def checked(player: Player) -> Player:
    """Return a player that gives one of the game's own actions, or raises `PlayerError`."""
    check_player(player)

    def ask(game: Any, state: Any) -> Any:
        try:
            action = player(game, state)
        except Exception as error:
            raise failure(player, state, error) from error
        try:
            return offered(game, state, action)
        except ValueError as error:
            raise illegal(player, game, state, action, error) from None

    return ask


def offered(game: Game[Any, Any], state: Any, action: Any) -> Any:
    """Return the game's own action that `action` is or names. Raises `IllegalAction` if none."""
    after = game.apply(state, action)
    offers = game.actions(state) or [chance for chance, _ in game.chances(state)]
    named = [offer for offer in offers if str(offer) == str(action)]
    return next(offer for offer in named or offers if game.apply(state, offer) == after)


def failure(player: Player, state: Any, error: Exception) -> PlayerError:
    """Return the error of a player that raised `error`, whose traceback is cut to her own lines."""
    hers = [(frame, line) for frame, line in walk_tb(error.__traceback__) if _is_hers(frame)]
    while hers and error.__traceback__ and not _is_hers(error.__traceback__.tb_frame):
        error.__traceback__ = error.__traceback__.tb_next
    sentence = say("player.raised", name=name_of(player), state=state, error=repr(error))
    return _quoting(sentence, [(frame.f_code, line) for frame, line in hers[-MOST_LINES:]])


def illegal(player: Player, game: Any, state: Any, action: Any, error: ValueError) -> PlayerError:
    sentence = say(
        "player.illegal",
        name=name_of(player),
        action=f"{str(action)!r:.60}",
        state=state,
        reason=error.reason.kind if isinstance(error, IllegalAction) else "not_offered",
        allowed=", ".join(map(str, game.actions(state))),
    )
    code = getattr(player, "__code__", None)
    return _quoting(sentence, [(code, code.co_firstlineno)] if code else [])


def _is_hers(frame: FrameType) -> bool:
    package = str(frame.f_globals.get("__name__")).partition(".")[0]
    return package != "kit" and package not in sys.stdlib_module_names


def _quoting(sentence: str, lines: list[tuple[CodeType, int]]) -> PlayerError:
    error = PlayerError(sentence)
    for code, line in lines:
        where = say("player.line", name=code.co_name, line=line)
        error.add_note(f"{where}\n    {getline(code.co_filename, line).strip()}".strip())
    return error
