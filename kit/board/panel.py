"""The adult's panel, as data: the rules, the ways out of a game, the settings and the notes.

It is a list of blocks, each with a `kind`: heading, text, link, buttons, switch or choice.
"""

from collections.abc import Iterable
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit, urlunsplit

from kit.board.navigator import Navigator
from kit.families import game_ids
from kit.table.options import OPTIONS, Options
from kit.table.table import Table
from kit.words import current_language, say

Block = dict[str, Any]


class Panel:
    def __init__(self, navigator: Navigator, links: dict[str, str]) -> None:
        self.is_open = False
        self._navigator = navigator
        self._links = links
        self._to_confirm: str | None = None

    def set_open(self, is_open: bool) -> None:
        self.is_open, self._to_confirm = is_open, None

    def confirms(self, way_out: str) -> bool:
        """Count a press of a way out. In mid-game it takes two, so that no stray tap ends it."""
        table = self._navigator.table
        mid_game = table is not None and table.sitting.entries and not table.state.over
        pressed_before, self._to_confirm = self._to_confirm == way_out, way_out
        return pressed_before or not mid_game

    def blocks(self) -> list[Block]:
        """Return what the panel shows, which is nothing while it is closed."""
        if not self.is_open:
            return []
        table = self._navigator.table_shown
        return self._for_table(table) if table else self._for_menu()

    def _for_menu(self) -> list[Block]:
        on_menu = (name for name, option in OPTIONS.items() if option.on_menu)
        return [
            *(
                {"kind": "link", "text": say(f"link.{page}"), "address": _in_language(address)}
                for page, address in self._links.items()
            ),
            *_section("heading.read", "welcome.read"),
            *_settings(on_menu, self._navigator.options),
            *_paragraphs("welcome.help"),
            *_access(),
            *_section("heading.games", *(f"game.{game}.title" for game in game_ids())),
        ]

    def _for_table(self, table: Table[Any]) -> list[Block]:
        game, own_rules = table.game_id, table.rules_to_read()
        title = say(f"game.{game}.title")
        if table.is_changed:
            title = say("heading.changed", title=title)
        rules = own_rules or say(f"game.{game}.read").split("\n")
        note = [] if table.is_changed else _section("heading.teacher", f"game.{game}.teacher")
        return [
            {"kind": "heading", "text": title},
            *({"kind": "text", "text": text} for text in rules),
            {"kind": "buttons", "buttons": [*map(self._button, self._navigator.ways_out())]},
            *_settings((*table.settings(), "whiteboard"), table.options),
            *note,
            *_access(),
        ]

    def _button(self, name: str) -> Block:
        asks = name == self._to_confirm
        label = say("button.confirm") if asks else say(f"button.{name}")
        return {"name": name, "label": label, "live": True, "asks": asks}


def _settings(names: Iterable[str], options: Options) -> list[Block]:
    blocks = []
    for name in names:
        option, value = OPTIONS[name], getattr(options, name)
        block = {"kind": "switch", "name": name, "label": say(f"option.{name}"), "value": value}
        if not option.is_a_switch:
            values = [{"value": each, "label": _label(name, each)} for each in option.values]
            block |= {"kind": "choice", "values": values}
        blocks.append(block)
        if option.has_notes:
            blocks += _paragraphs(f"option.{name}.{value}.note")
    return blocks


def _in_language(address: str) -> str:
    """Return `address`, asking for the board's language in place of any other."""
    parts = urlsplit(address)
    query = dict(parse_qsl(parts.query)) | {"language": current_language()}
    return urlunsplit(parts._replace(query=urlencode(query)))


def _label(name: str, value: object) -> str:
    return say(f"option.{name}.{'unset' if value is None else value}")


def _access() -> list[Block]:
    return _section("heading.access", "welcome.keys", "welcome.voice")


def _paragraphs(*keys: str) -> list[Block]:
    return [{"kind": "text", "text": text} for key in keys for text in say(key).split("\n")]


def _section(heading: str, *keys: str) -> list[Block]:
    return [{"kind": "heading", "text": say(heading)}, *_paragraphs(*keys)]
