"""The parent's part of the adult's panel: each child's progress, and the controls over it."""

from typing import Any

from kit.board import blocks
from kit.board.blocks import Block
from kit.board.home import report
from kit.board.home.children import Home
from kit.board.home.stored import LONGEST_NAME, MOST_CHILDREN
from kit.board.home.who_is_playing import Drivers
from kit.progress import standing
from kit.progress.skills import ROAD
from kit.scene.art.portraits import portrait
from kit.scene.scene import Scene, Size
from kit.words import say


class ParentPage:
    def __init__(self, home: Home, drivers: Drivers) -> None:
        self._home, self._drivers = home, drivers
        self._to_erase: str | None = None
        self._news = ""

    def reset(self) -> None:
        self._to_erase, self._news = None, ""

    def blocks(self) -> list[Block]:
        home = self._home
        cards = [block for id in home.profiles for block in self._card(id)]
        has_room = len(home.profiles) < MOST_CHILDREN
        buttons = [blocks.button("add_child"), blocks.button("guide")][not has_room :]
        files: list[Block] = [{"kind": "files", "can_save": bool(home.profiles)}]
        files[0] |= {name: say(f"parent.file.{name}") for name in ("save", "load", "too_large")}
        return [
            *(cards or blocks.paragraphs("parent.nobody")),
            {"kind": "buttons", "buttons": buttons},
            *([{"kind": "status", "text": self._news}] if self._news else []),
            *([{"kind": "storage"}] if cards else []),
            *blocks.folded(
                say("parent.storage"),
                [*blocks.paragraphs("parent.storage.note"), *files * home.takes_names],
            ),
        ]

    def act(self, message: dict[str, Any]) -> bool:
        """Act on one of the page's controls. Return whether the board should now be seen."""
        name, id, value = message["name"], str(message.get("id")), message.get("value")
        home, asked_before = self._home, self._to_erase
        self.reset()
        if name == "add_child" and len(home.profiles) < MOST_CHILDREN:
            self._drivers.ask_picture(None)
            return True
        if name == "file" and home.takes_names:
            try:
                self._news = say("parent.file.loaded", n=home.merge(str(value)))
            except ValueError as error:
                self._news = say("parent.file.refused", error=error)
        elif id not in home.profiles:
            return False
        elif name == "name" and home.takes_names:
            home.change(id, name=" ".join(str(value).split())[:LONGEST_NAME])
        elif name == "standing" and type(value) is int and value in ROAD:
            self._drivers.place(id, value)
        elif name == "erase" and asked_before != id:
            self._to_erase = id
        elif name == "erase":
            home.erase(id)
            self._drivers.change_to(home.driver)
        elif name == "picture":
            self._drivers.ask_picture(id)
        elif name == "placement":
            self._drivers.start_placement(id)
        return name in ("picture", "placement")

    def _card(self, id: str) -> list[Block]:
        profile = self._home.profiles[id]
        title = profile.name or say("name.child", n=list(self._home.profiles).index(id) + 1)
        face = Scene(Size(108, 108), portrait(profile.picture).at(54, 54))
        erase = blocks.button("erase", asks=self._to_erase == id)
        name = {"kind": "field", "name": "name", "label": say("parent.name"), "value": profile.name}
        controls: list[Block] = [
            *[name | {"most": LONGEST_NAME}] * self._home.takes_names,
            {
                "kind": "choice",
                "name": "standing",
                "label": say("parent.standing"),
                "value": standing(profile.progress),
                "values": [{"value": game, "label": str(game)} for game in ROAD],
            },
            {"kind": "buttons", "buttons": [*map(blocks.button, ("placement", "picture")), erase]},
        ]
        return [
            {"kind": "heading", "text": title, "picture": blocks.picture(face)},
            *({"kind": "text", "text": text} for text in report.paragraphs(profile.progress)),
            *blocks.folded(say("parent.change"), [each | {"child": id} for each in controls], id),
        ]
