"""The adult's panel, as data: the rules, the ways out of a game, the settings and the notes."""

from collections.abc import Iterable
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit, urlunsplit

from kit.board import blocks
from kit.board.blocks import Block, folded, paragraphs, section
from kit.board.home.parent_page import ParentPage
from kit.board.navigator import Navigator
from kit.families import game_ids
from kit.scene.settings import setting_scene
from kit.table.options import OPTIONS, Options
from kit.table.table import Table
from kit.words import current_language, say

#: What the panel can show in place of its usual page. Each is also the command that shows it.
PAGES = ("children", "guide", "workshop", "usual")


class Panel:
    def __init__(self, navigator: Navigator, links: dict[str, str]) -> None:
        """A link with no address is one that the host's page adds by itself."""
        self.is_open = False
        self.page = "usual"
        home, drivers = navigator.recorder.home, navigator.drivers
        self.parent_page = ParentPage(home, drivers) if home and drivers else None
        self._navigator = navigator
        self._links = {page: address for page, address in links.items() if address}
        self._to_confirm: str | None = None

    def set_open(self, is_open: bool, page: str = "usual") -> None:
        self.is_open, self.page, self._to_confirm = is_open, page, None
        if self.parent_page:
            self.parent_page.reset()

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
        back: Block = {"kind": "buttons", "buttons": [blocks.button("usual")]}
        if self.page == "guide":
            return [back, *paragraphs("guide.text")]
        if self.page == "children":
            return [back, *self._for_parents()]
        if self.page == "workshop":
            return [*paragraphs("menu.workshop"), *self._to_pages(["workshop"])]
        table = self._navigator.table_shown
        return self._for_table(table) if table else self._for_menu()

    def _for_parents(self) -> list[Block]:
        is_home = self._navigator.recorder.is_at_home
        return self.parent_page.blocks() if self.parent_page and is_home else []

    def _to_pages(self, pages: Iterable[str]) -> list[Block]:
        return [
            {"kind": "link", "text": say(f"link.{page}"), "address": _in_language(address)}
            for page in pages
            if (address := self._links.get(page))
        ]

    def _for_menu(self) -> list[Block]:
        on_menu = (name for name, option in OPTIONS.items() if option.on_menu)
        about = [
            *section("heading.read", "welcome.read"),
            *paragraphs("welcome.help"),
            *_access(),
            *section("heading.games", *(f"game.{game}.title" for game in game_ids())),
        ]
        return [
            *self._for_parents(),
            *self._to_pages(self._links),
            *_settings(on_menu, self._navigator.options),
            *folded(say("heading.about"), about),
        ]

    def _for_table(self, table: Table[Any]) -> list[Block]:
        game, own_rules = table.game_id, table.rules_to_read()
        title = say(f"game.{game}.title")
        if table.is_changed:
            title = say("heading.changed", title=title)
        rules = own_rules or say(f"game.{game}.read").split("\n")
        note = [] if table.is_changed else section("heading.teacher", f"game.{game}.teacher")
        names = (*self._navigator.ways_out(), *["children"] * self._navigator.recorder.is_at_home)
        buttons = [blocks.button(name, asks=name == self._to_confirm) for name in names]
        return [
            {"kind": "heading", "text": title},
            *({"kind": "text", "text": text} for text in rules),
            {"kind": "buttons", "buttons": buttons},
            *_settings((*table.settings(), "whiteboard"), table.options),
            *folded(say("heading.about"), [*note, *_access()]),
        ]


def _settings(names: Iterable[str], options: Options) -> list[Block]:
    """Return the settings that have pictures, and then the rest, folded away."""
    common: list[Block] = []
    rare: list[Block] = []
    for name in names:
        option, value = OPTIONS[name], getattr(options, name)
        block = {"kind": "switch", "name": name, "label": say(f"option.{name}"), "value": value}
        if not option.is_a_switch:
            block |= {"kind": "choice", "values": [_value(name, each) for each in option.values]}
        notes = paragraphs(f"option.{name}.{value}.note") if option.has_notes else []
        (common if setting_scene(name, value) else rare).extend([block, *notes])
    return common + folded(say("heading.more_settings"), rare)


def _value(name: str, value: object) -> Block:
    label, scene = (
        say(f"option.{name}.{'unset' if value is None else value}"),
        setting_scene(name, value),
    )
    return {"value": value, "label": label} | ({"picture": blocks.picture(scene)} if scene else {})


def _in_language(address: str) -> str:
    """Return `address`, asking for the board's language in place of any other."""
    parts = urlsplit(address)
    query = dict(parse_qsl(parts.query)) | {"language": current_language()}
    return urlunsplit(parts._replace(query=urlencode(query)))


def _access() -> list[Block]:
    return section("heading.access", "welcome.keys", "welcome.voice")
