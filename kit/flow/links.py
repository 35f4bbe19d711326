"""Reads a link, and sets out the changed game or the quiz that it may carry."""

import re
from difflib import get_close_matches
from typing import Any
from urllib.parse import parse_qsl

from kit import families, rules
from kit.inventing.shared_game import SharedGame, read_word
from kit.table.options import OPTIONS, Options
from kit.table.quiz.table import QuizTable
from kit.table.table import LONGEST_STUDY, Table
from kit.words import say

LONGEST = 2000
_MOST_NAMED = 5
_SWITCH = {"1": True, "true": True, "0": False, "false": False}
#: What the kit's hosts add to a link, and then what mail programs and other sites do.
_NOT_THE_SENDERS = re.compile(
    r"token|car|reset|redirects|kernel|toolbar"
    r"|_.*|(utm|mc|mkt|mtm|pk|hsa|gad|ck|ml|vero|oly)_.*|.*(clid|clkid|braid|extid)|igsh(id)?"
    r"|ref|ref_src|source|si|trk|usp|authuser|pli|hl|ved|usg|srsltid|xmt|sfnsn|s?cid"
)


def read_link(query: object) -> tuple[dict[str, Any], str]:
    """Return what `?game=3&help=guided` asks for, and words that name whatever else it has.

    Raises `ValueError` if it is too long.
    """
    if len(text := str(query or "")) > LONGEST:
        raise ValueError(say("problem.link.long", most=LONGEST))
    names, asked, unknown = [*OPTIONS, "game", "seed", "position"], {}, {}
    # A "+" in a position joins two dice; it is not a space.
    text = text.lstrip("?").replace("+", "%2B").replace("&amp;", "&")
    for name, value in parse_qsl(text, keep_blank_values=True):
        if name in names and value:
            asked[name] = _value(name, value)
        elif name not in names and not _NOT_THE_SENDERS.fullmatch(name.lower()):
            unknown[name[:40]] = get_close_matches(name.lower(), names, 1, 0.7)
    sentences = [
        say("problem.misspelt", name=name, meant=meant[0])
        if meant
        else say("problem.link.unknown", name=name)
        for name, meant in list(unknown.items())[:_MOST_NAMED]
    ]
    if any(hasattr(rules.game(1).rules, name) for name in unknown):
        sentences.append(say("problem.link.rule"))
    return asked, " ".join(sentences)


def options_of(shared: SharedGame) -> dict[str, Any]:
    """Return the options that keep its rules as they were sent, whatever a device remembers."""
    usual = {name: option.default for name, option in OPTIONS.items() if option.changes_rules}
    return usual | ({"counting": shared.counting} if shared.counting else {})


def set_out(
    shared: SharedGame, options: Options, seed: int | None = None, position: str | None = None
) -> Table[Any]:
    """Return its table. Raises `ValueError` for a wrong seed or position."""
    table: Table[Any]
    if shared.positions:
        table = quiz = families.quiz_for(shared.game, options, seed=seed)
        quiz.pose(shared.game, shared.positions)
        if shared.name:  # as `kit.check` does
            quiz.record_under(shared.name[:LONGEST_STUDY])
    else:
        table = families.table_for(shared.game, options, seed=seed, position=position)
    table.shared = shared
    return table


def restore(saved: Any, options: Options) -> Table[Any]:
    """Return the table whose `save` gave `saved`, to which a link's word may have been added."""
    if not (shared := read_word(saved.get("shared"))):
        return families.restore_table(saved, options)
    table = fresh = set_out(shared, options, saved["seed"])
    if isinstance(fresh, QuizTable):
        fresh.resume(saved)
    else:
        table = fresh.restore(shared.game, saved, options)
        table.shared, table.is_changed = shared, fresh.is_changed
    return table


def _value(name: str, text: str) -> object:
    values = OPTIONS[name].values if name in OPTIONS else ()
    if name in OPTIONS and OPTIONS[name].is_a_switch:
        return _SWITCH.get(text, text)
    takes_numbers = name == "seed" or int in map(type, values)
    return int(text) if takes_numbers and text.isdecimal() else text
