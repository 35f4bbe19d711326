"""Chooses what a board opens on, and with which options, when its first page arrives.

The weightiest comes first: the game that the tab has saved, the link, the caller's options, what
the device remembers, and the browser's language.
"""

from collections.abc import Callable
from typing import Any

from kit.board import device_settings, link, saved_game
from kit.board.navigator import Navigator
from kit.families import table_for
from kit.table.options import OPTIONS
from kit.table.table import Table
from kit.words import closest_language, say, use_language


def open_first_screen(
    navigator: Navigator, given: dict[str, Any], page: dict[str, Any], warn: Callable[[str], None]
) -> None:
    """`given` has the caller's options, and `page` is the page's first message."""
    device = device_settings.read(page.get("memory"))
    found = {"language": closest_language(page.get("languages"))} | device.options
    fixed = {name for name, value in given.items() if name != "language" or value}
    if navigator.table:
        fixed |= {name for name, option in OPTIONS.items() if option.changes_rules}
    navigator.set_options({name: value for name, value in found.items() if name not in fixed})
    navigator.last_game = navigator.last_game or device.game
    with use_language(navigator.options.language):
        if not navigator.table and saved_game.restore(navigator, page.get("kept")):
            return
        if table := navigator.table or _table_in_link(navigator, page.get("link"), warn):
            navigator.start(table)
        else:
            navigator.go_to_menu()


def _table_in_link(
    navigator: Navigator, query: object, warn: Callable[[str], None]
) -> Table[Any] | None:
    try:
        asked = link.read(query)
        game, seed, position = (asked.pop(name, None) for name in ("game", "seed", "position"))
        navigator.set_options(asked)
        if game is not None:
            return table_for(game, navigator.options, seed=seed, position=position)
    except ValueError as error:
        warn(say("problem.link", error=error))
    return None
