"""The game that a tab saves, so that a reload comes back to it. Each table saves its own part."""

from typing import TYPE_CHECKING, Any

from kit.families import look_up, restore_placement_drive
from kit.table.options import Options
from kit.table.table import Table

if TYPE_CHECKING:
    from kit.board.navigator import Navigator

FORMAT = 1


def save(navigator: "Navigator") -> dict[str, Any]:
    table = navigator.table_in_use
    own = navigator.caller.own_options if navigator.caller else {}
    return {
        "format": FORMAT,
        "options": navigator.options.chosen(),
        "sitting": table and table.save(),
        "seats": navigator.recorder.save(),
    } | ({"own_options": own} if own else {})


def restore(navigator: "Navigator", saved: Any, language: str | None = None) -> bool:
    """Go back to what `save` gave. Return False, with nothing changed, if it cannot be used.

    `language` outranks the one that was saved.
    """
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        return False
    try:
        options = Options(**saved["options"] | ({"language": language} if language else {}))
        own = dict(saved.get("own_options", {}))
        options.changed(**own)
        table = saved["sitting"] and restore_table(saved["sitting"], options)
    except (AttributeError, LookupError, OverflowError, TypeError, ValueError):
        return False
    navigator.options = options
    if navigator.caller:
        navigator.caller.own_options = own
    if table:
        navigator.resume(table, saved.get("seats"))
    else:
        navigator.go_to_menu()
    return True


def restore_table(saved: Any, options: Options) -> Table[Any]:
    if "placement" in saved:
        return restore_placement_drive(saved, options)
    family, game = look_up(saved["game"])
    mode = family.puzzles if "puzzle" in saved else family.quiz if "stars" in saved else family.play
    if mode is None:
        raise ValueError(f"Game {game.id} cannot have saved this.")
    table: Table[Any] = mode.screen.restore(game, saved, options)
    return table
