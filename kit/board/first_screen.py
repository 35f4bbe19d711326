"""Chooses what a board opens on, and with which options, when its first page arrives.

The weightiest comes first: the game that the tab has saved, the link, the caller's options, the
child's or else the device's, and the browser's language.
"""

from collections.abc import Callable
from typing import Any

from kit.board import device_settings, link, saved_game
from kit.board.home.children import Home
from kit.board.navigator import Navigator
from kit.families import table_for
from kit.table.options import OPTIONS
from kit.words import closest_language, say, use_language


def open_first_screen(
    navigator: Navigator, given: dict[str, Any], page: dict[str, Any], warn: Callable[[str], None]
) -> None:
    """`given` has the caller's options, and `page` is the page's first message."""
    device = device_settings.read(page.get("memory"))
    found = {"language": closest_language(page.get("languages"))} | device.options
    navigator.recorder.look_for_class()
    if home := navigator.recorder.home:
        home.first_options = device.options
        with use_language(found["language"]):
            load_children(home, page.get("children"), warn)
        if home.driver and navigator.recorder.is_at_home:
            found = {"language": found["language"]} | home.options()
    fixed = {name for name, value in given.items() if name != "language" or value}
    if navigator.table:
        fixed |= {name for name, option in OPTIONS.items() if option.changes_rules}
    navigator.set_options({name: value for name, value in found.items() if name not in fixed})
    navigator.last_game = navigator.last_game or device.game
    with use_language(navigator.options.language):
        if not navigator.table and saved_game.restore(navigator, page.get("kept")):
            return
        if navigator.table:
            navigator.start(navigator.table)
        elif not _follow_link(navigator, page.get("link"), warn):
            navigator.go_to_menu()


def load_children(home: Home, stored: Any, warn: Callable[[str], None]) -> None:
    try:
        home.load(stored)
    except ValueError as error:
        warn(say("problem.children", error=error))


def _follow_link(navigator: Navigator, query: object, warn: Callable[[str], None]) -> bool:
    """Take the link's options. Return whether it has led to a game."""
    try:
        asked = link.read(query)
        game, seed, position = (asked.pop(name, None) for name in ("game", "seed", "position"))
        navigator.set_options(asked)
        if game is None:
            return False
        table = table_for(game, navigator.options, seed=seed, position=position)
    except ValueError as error:
        warn(say("problem.link", error=error))
        return False
    if seed is None and position is None:
        if navigator.has_lesson:  # a bookmark's game gives way to each child's own
            return False
        navigator.play(table.game_id)
    else:
        navigator.start(table, for_a_guest=True)
    return True
