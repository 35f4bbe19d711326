"""The parent's part of the adult's panel: each child's progress, and the controls over it.

The answers and the ideas are the lesson plans' own words.
"""

from contextlib import suppress
from typing import Any

from kit.board import blocks
from kit.board.blocks import Block
from kit.classroom.device import LONGEST_NAME, MOST_CHILDREN, Device
from kit.flow import events
from kit.flow.children import Children
from kit.flow.flow import Flow
from kit.progress import ChildRecord, can_do, skill_name, slip_name, slip_to_watch, standing
from kit.progress.skills import ROAD
from kit.scene.art.portraits import portrait
from kit.scene.scene import Scene, Size
from kit.words import say

MOST_SKILLS = 4


class ParentPage:
    def __init__(self, children: Children) -> None:
        self._children = children
        self.reset()

    def reset(self) -> None:
        self._to_erase = self._news = ""

    def blocks(self) -> list[Block]:
        """Return the page. In a class it has only the placement drive, for the map's child."""
        if not (home := self._children.home):
            driver = self._children.driver
            drive: Block = {"kind": "buttons", "buttons": [blocks.button("placement")]}
            return [self._heading(driver), drive | {"child": driver}] if driver else []
        cards = [block for id in home.records for block in self._card(home, id)]
        has_room = len(home.records) < MOST_CHILDREN
        buttons = [blocks.button("add_child"), blocks.button("guide")][not has_room :]
        files: list[Block] = [{"kind": "files", "can_save": bool(home.records)}]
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

    def act(self, name: str, child: str, value: Any) -> events.Taken:
        """Act on one of the page's controls, and return what the flow should do."""
        children, home, asked_before = self._children, self._children.home, self._to_erase
        self.reset()
        if name == "placement" and child in (home.records if home else [children.driver]):
            return events.Ask(name, child)
        if not home:
            return events.Notice()
        match name, child in home.records:
            case "add_child", _ if len(home.records) < MOST_CHILDREN:
                return events.Ask("picture")
            case "picture", True:
                return events.Ask(name, child)
            case "standing", True if type(value) is int and value in ROAD:
                children.place(child, value)
            case "name", True if home.takes_names:
                children.note(child, {"name": " ".join(str(value).split())[:LONGEST_NAME]})
            case "erase", True:
                self._to_erase = child
            case "really_erase", True if asked_before == child:
                home.erase(child)
            case "file", _ if home.takes_names:
                try:
                    clashes = home.merge_file(str(value))
                    names = (named(children, id)[0] for id in clashes if clashes[id])
                    changes = (say("parent.file.picture", name=name) for name in names)
                    self._news = " ".join((say("parent.file.loaded", n=len(clashes)), *changes))
                except ValueError as error:
                    self._news = say("parent.file.refused", error=error)
        return events.Notice()

    def _heading(self, child: str) -> Block:
        name, picture = named(self._children, child)
        return {"kind": "heading", "text": name} | picture

    def _card(self, home: Device, id: str) -> list[Block]:
        record, heading, asks = home.records[id], self._heading(id), self._to_erase == id
        name: Block = {"kind": "field", "name": "name", "label": say("parent.name")}
        # "Keep" takes the place of the first button, so a double click erases nobody.
        buttons = map(blocks.button, ("placement", "picture", "keep" if asks else "erase"))
        losses = {"name": heading["text"], "game": standing(record), "n": record.games_finished()}
        erase = {"name": "really_erase", "label": say("parent.erase.yes", **losses), "live": True}
        question: list[Block] = [
            {"kind": "status", "text": say("parent.erase.ask", **losses)},
            {"kind": "buttons", "buttons": [erase]},
        ]
        controls: list[Block] = [
            *[name | {"value": record.note("name") or "", "most": LONGEST_NAME}] * home.takes_names,
            {
                "kind": "choice",
                "name": "standing",
                "label": say("parent.standing"),
                "value": standing(record),
                "values": [{"value": game, "label": str(game)} for game in ROAD],
            },
            {"kind": "buttons", "buttons": list(buttons)},
            *question * asks,
        ]
        return [
            heading,
            *({"kind": "text", "text": text} for text in _paragraphs(record)),
            *blocks.folded(say("parent.change"), [each | {"child": id} for each in controls], id),
        ]


def named(children: Children, child: str) -> tuple[str, Block]:
    """Return what an adult calls a child or a guest, and the part of a block that pictures them."""
    for number, tag in enumerate(children.tags(), start=1):
        if tag.id == child:
            face = Scene(Size(108, 108), portrait(tag.picture).at(54, 54))
            return tag.name or say("name.child", n=number), {"picture": blocks.picture(face)}
    return say("name.guest"), {}


def line_after(flow: Flow) -> str:
    """Return the bar's line after a game at home: what is new, or else something to try."""
    seating, driver = flow.seating, flow.children.driver or ""
    if not (flow.children.home and seating and driver in seating.known):
        return ""
    record = flow.children.record(driver)
    before = can_do(record.without(seating.id))
    if news := [skill for skill in can_do(record) if skill not in before]:
        return say("parent.can", skills=skill_name(news[0]))
    if watch := slip_to_watch(record):
        return say("parent.watch", slip=slip_name(watch.slip))
    return say("parent.try", idea=say(f"kitchen.{seating.table.game_id}"))


def _paragraphs(record: ChildRecord) -> list[str]:
    """Return where the child is, what they can do, the slip to watch and a thing to try."""
    game = standing(record)
    lines = [say("parent.where", title=say(f"game.{game}.title"))]
    advice = record.advice(game)
    lines.append(say(f"parent.status.{advice.status}"))
    if advice.seen:
        lines[-1] += " " + say("advice.figures", right=advice.right, n=advice.seen)
    if skills := can_do(record)[:MOST_SKILLS]:
        lines.append(say("parent.can", skills=say("parent.and").join(map(skill_name, skills))))
    if watch := slip_to_watch(record):
        lines.append(say("parent.watch", slip=slip_name(watch.slip)))
        with suppress(KeyError):  # a slip that the game's lesson does not expect
            lines[-1] += " " + say("parent.answer", words=say(f"answer.{watch.game}.{watch.slip}"))
    return [*lines, say("parent.try", idea=say(f"kitchen.{game}"))]
