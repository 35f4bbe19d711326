"""What a board opens on, and with which options, when its first page arrives.

The weightiest comes first: the game that the tab has kept, the link, the caller's options, what the
device remembers, and the browser's language.
"""

from typing import Any

from kit import rules
from kit.families import table_for
from kit.scene.screens import Screen
from kit.table.table import Table
from kit.views import messages, resuming
from kit.views.usher import Usher
from kit.words import closest_language, say, use_language


def first_screen(usher: Usher, given: dict[str, Any], page: dict[str, Any]) -> Screen:
    memory = messages.memory(page.get("memory"))
    found = {"language": closest_language(page.get("languages"))} | memory.options
    fixed = {name for name, value in given.items() if name != "language" or value}
    fixed |= set(messages.RULE_OPTIONS if usher.table else ())
    usher.set_options({name: value for name, value in found.items() if name not in fixed})
    usher.last_game = usher.last_game or memory.game
    with use_language(usher.options.language):
        if usher.table:
            return usher.start(usher.table)
        if screen := resuming.resumed(usher, page.get("kept")):
            return screen
        table = _table_in(usher, page.get("link"))
        return usher.start(table) if table else usher.menu()


def _table_in(usher: Usher, query: object) -> Table[Any] | None:
    """The game that the page's link asks for, if it asks for one."""
    try:
        link = messages.link(query)
        game, seed, position = (link.pop(name, None) for name in ("game", "seed", "position"))
        usher.set_options(link)
        if game is not None:
            # By way of the rules, so that a link names one of the eleven and never a file.
            return table_for(rules.game(game), usher.options, seed=seed, position=position)
    except ValueError as error:
        usher.problems.tell(say("problem.link", error=error))
    return None
