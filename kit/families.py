"""From what a caller asks for to a table that is ready to play."""

import os
import re
from typing import Any

from kit import rules
from kit.inventing import game_file
from kit.rules.race.game import RaceGame
from kit.table.duel.table import DuelGame, DuelTable
from kit.table.options import Options
from kit.table.race.table import RaceTable
from kit.table.table import Table


def opened(game: Any) -> tuple[Any, dict[str, Any]]:
    """The game in a file, and the options that the file sets. Any other game is passed through.

    Only for a caller's own code. `table_for` opens no file, because a link can reach it.
    """
    is_a_path = isinstance(game, os.PathLike)
    if isinstance(game, str):
        try:
            rules.game(game)
        except ValueError:
            is_a_path = bool(re.search(r"[/\\]|\.[^\W\d]", game)) or os.path.isfile(game)  # noqa: PTH113
    if not is_a_path:
        return game, {}
    invention = game_file.load(game)
    return invention.game, invention.options


def table_for(
    game: Any, options: Options, *, seed: int | None = None, position: str | None = None
) -> Table[Any]:
    """Raises `ValueError`, in one sentence, for a game, seed or position that cannot be."""
    if not isinstance(game, RaceGame | DuelGame):
        game = rules.game(game)
    if isinstance(game, RaceGame):
        return RaceTable(game, options, seed=seed, position=position)
    return DuelTable(game, options, seed=seed, position=position)
