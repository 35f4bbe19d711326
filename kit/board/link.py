"""Reads the game and the options that a link such as `?game=3&help=guided` asks for."""

from difflib import get_close_matches
from typing import Any
from urllib.parse import parse_qsl

from kit.table.options import OPTIONS
from kit.words import say

_SWITCH = {"1": True, "true": True, "0": False, "false": False}


def read(query: object) -> dict[str, Any]:
    """Return the values by name. Raises `ValueError` for a name that looks misspelt."""
    names = [*OPTIONS, "game", "seed", "position"]
    asked = {}
    # A "+" in a position joins two dice; it is not a space.
    for name, text in parse_qsl(str(query)[:2000].lstrip("?").replace("+", "%2B")):
        if name in names:
            asked[name] = _value(name, text)
        elif meant := get_close_matches(name, names, 1, 0.7):
            # Anything else may be the server's own, such as the token.
            raise ValueError(say("problem.misspelt", name=name[:40], meant=meant[0]))
    return asked


def _value(name: str, text: str) -> object:
    values = OPTIONS[name].values if name in OPTIONS else ()
    if name in OPTIONS and OPTIONS[name].is_a_switch:
        return _SWITCH.get(text, text)
    takes_numbers = name == "seed" or int in map(type, values)
    return int(text) if takes_numbers and text.isdecimal() else text
