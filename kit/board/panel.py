"""The adult's panel, as data: the rules, the ways out of a game, the settings and the notes."""

from collections.abc import Callable, Iterable
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit, urlunsplit

from kit.board import blocks
from kit.board.blocks import Block, folded, paragraphs, section
from kit.board.parent_page import ParentPage, line_after, named
from kit.families import game_ids
from kit.flow import events
from kit.flow.children import Children
from kit.flow.flow import Flow
from kit.scene.settings import setting_scene
from kit.table.options import OPTIONS, Options
from kit.table.picker import A_GUEST
from kit.table.table import Table
from kit.words import current_language, say

#: What the panel can show in place of its usual page. Each is also the button that shows it.
PAGES = ("children", "guide", "usual")


class Panel:
    def __init__(
        self, flow: Flow, handle: Callable[[events.Taken], None], links: dict[str, str]
    ) -> None:
        """`handle` takes an event to the flow."""
        self.is_open = False
        self.page = "usual"
        self._flow, self._handle = flow, handle
        self._parent_page = ParentPage(flow.children)
        self._links = links
        self._to_confirm: str | None = None

    def set_open(self, is_open: bool, page: str = "usual") -> None:
        self.is_open, self.page, self._to_confirm = is_open, page, None
        self._parent_page.reset()

    def press(self, name: str) -> None:
        """Act on a button. A way out takes two presses in mid-game, so no stray tap ends it."""
        table = self._flow.table
        if name == "grown_ups" or name in PAGES:
            self.set_open(name in PAGES or not self.is_open, name if name in PAGES else "usual")
        elif name == "add_child":
            self.change_child({"name": name})
        elif table and name in self._flow.ways_out():
            pressed_before, self._to_confirm = self._to_confirm == name, name
            if pressed_before or not table.sitting.entries or table.is_over:
                self.set_open(False)
                self._handle(events.Leave(name))

    def change_child(self, message: dict[str, Any]) -> None:
        """Act on a control that is one child's."""
        name, child = message["name"], str(message.get("id"))
        if name == "help" and child in self._players():
            self._handle(events.Choose(name, message.get("value"), child))
        elif self.is_open:
            event = self._parent_page.act(name, child, message.get("value"))
            if isinstance(event, events.Ask):
                self.set_open(False)
            self._handle(event)

    def blocks(self) -> list[Block]:
        """Return what the panel shows, which is nothing while it is closed."""
        if not self.is_open:
            return []
        back: Block = {"kind": "buttons", "buttons": [blocks.button("usual")]}
        if self._parent_page.reported:
            return self._parent_page.blocks()
        if self.page == "guide":
            return [back, *paragraphs("guide.text")]
        if self.page == "children":
            return [back, *self._parent_page.blocks()]
        seating = self._flow.seating
        return self._for_table(seating.table) if seating else self._for_menu()

    def _players(self) -> list[str]:
        """Return each child or guest who has a side, if any child in this game is known."""
        seating = self._flow.seating
        if not (seating and seating.known):
            return []
        waiting = seating.known if seating.table.computer.is_playing else seating.seats
        return list(seating.sides().values() or waiting)

    def _settings(self, names: Iterable[str], options: Options) -> list[Block]:
        """Return the settings that have pictures, and then the rest, folded away."""
        flow, children = self._flow, self._flow.children
        common: list[Block] = []
        rare: list[Block] = []
        for name in names:
            made = _setting(name, getattr(options, name))
            if name == "help" and (players := self._players()):
                helps = {id: _help_of(children, id, flow.help_of(id)) for id in players}
                rare += helps.pop(A_GUEST, [])
                made = [block for own in helps.values() for block in own]
            (common if setting_scene(name, getattr(options, name)) else rare).extend(made)
        if children.home and len(children.today.children) > 1 and flow.whose():
            owner, picture = named(children, flow.whose()[0])
            title = {"kind": "heading", "text": say("heading.settings_of", name=owner)}
            own = sum("child" in block for block in common)  # each child's help comes first
            common.insert(own, title | picture)
        elif children.driver and not (children.home or flow.seating):  # below that child's name
            common.insert(0, {"kind": "heading", "text": say("heading.settings_of_all")})
        return common + folded(say("heading.more_settings"), rare)

    def _to_pages(self) -> list[Block]:
        return [
            {"kind": "link", "text": say(f"link.{page}"), "address": _in_language(address)}
            for page, address in self._links.items()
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
            *self._parent_page.blocks(),
            *self._to_pages(),
            *self._settings(on_menu, self._flow.options),
            *folded(say("heading.about"), about),
        ]

    def _for_table(self, table: Table[Any]) -> list[Block]:
        game, own_rules = table.game_id, table.rules_to_read()
        title = say(f"game.{game}.title")
        if table.is_changed:
            title = say("heading.changed", title=title)
        rules = own_rules or say(f"game.{game}.read").split("\n")
        note = [] if table.is_changed else section("heading.teacher", f"game.{game}.teacher")
        names = (*self._flow.ways_out(), *["children"] * bool(self._flow.children.home))
        buttons = [blocks.button(name, asks=name == self._to_confirm) for name in names]
        return [
            *([{"kind": "news", "text": line}] if (line := line_after(self._flow)) else []),
            {"kind": "heading", "text": title},
            *({"kind": "text", "text": text} for text in rules),
            {"kind": "buttons", "buttons": buttons},
            *self._settings((*table.settings(), "whiteboard"), table.options),
            *folded(say("heading.about"), [*note, *_access()]),
        ]


def _setting(name: str, value: object) -> list[Block]:
    option = OPTIONS[name]
    block = {"kind": "switch", "name": name, "label": say(f"option.{name}"), "value": value}
    if not option.is_a_switch:
        block |= {"kind": "choice", "values": [_value(name, each) for each in option.values]}
    return [block, *(paragraphs(f"option.{name}.{value}.note") if option.has_notes else [])]


def _help_of(children: Children, child: str, help: str) -> list[Block]:
    (control, *notes), (name, picture) = _setting("help", help), named(children, child)
    control |= {"label": say("heading.help_of", name=name)} | picture
    return [block | {"child": child} for block in (control, *notes)]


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
