"""Tells the path of a game's file from the name of a game."""

import os
import re
from typing import Any

from kit import rules
from kit.inventing import game_file


def load_if_a_path(game: Any) -> tuple[Any, dict[str, Any]]:
    """Return the game in a file, and the options that it sets. Any other game passes through.

    Only for a caller's own code. `table_for` opens no file, because a link can reach it.
    """
    if not is_a_path(game):
        return game, {}
    invention = game_file.load(game)
    return invention.game, invention.options


def is_a_path(game: Any) -> bool:
    if isinstance(game, str):
        try:
            rules.game(game)
        except ValueError:
            return bool(re.search(r"[/\\]|\.[^\W\d]", game)) or os.path.isfile(game)  # noqa: PTH113
    return isinstance(game, os.PathLike)
