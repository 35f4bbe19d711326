"""The bar above the board, as data: its fixed words, and the adult's buttons for the turn."""

from functools import cache
from typing import Any

from kit.table.table import Table
from kit.words import LANGUAGES, current_language, say

_WORDS = (
    "label",
    "no_storage",
    "not_lasting",
    "voice_fails",
    "language",
    "again",
    "mute",
    "no_voice",
    "lost",
    "lost_notebook",
    "go_on",
)


@cache
def wording(language: str) -> dict[str, Any]:
    """Return all that changes only with the `language`, which is the current one."""
    words = {name: say(f"board.{name}") for name in _WORDS} | {
        "grown_ups": say("button.grown_ups"),
        "close": say("button.close"),
        "details": say("problem.details"),
    }
    return {"language": language, "languages": list(LANGUAGES), "words": words}


def blank() -> dict[str, Any]:
    """Return what a page shows until it has a board."""
    texts = dict.fromkeys(("caption", "player", "position", "narration", "cars", "name"), "")
    parts: dict[str, Any] = {"buttons": [], "panel": [], "problem": None}
    flags = dict.fromkeys(("on_menu", "whiteboard", "has_news"), False)
    return wording(current_language()) | texts | parts | flags


def turn_buttons(table: Table[Any] | None) -> list[dict[str, Any]]:
    if table is None:
        return []
    live = set() if table.computer.has_the_turn else set(table.activity.shortcuts())
    if table.can_undo:
        live.add("undo")
    return [
        {"name": name, "label": say(f"button.{name}"), "live": name in live}
        for name in table.buttons
    ]
