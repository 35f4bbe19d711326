"""The parent's part of the adult's panel: each child's progress, and the controls over it.

The answers and the ideas are the lesson plans' own words.
"""

from typing import Any

from kit.board import blocks
from kit.board.blocks import Block
from kit.classroom.cars import link_to
from kit.classroom.device import LONGEST_NAME, MOST_CHILDREN, Device
from kit.classroom.family_report import report_on
from kit.classroom.report_page import NAME, PAGE, Text, page_of
from kit.flow import events
from kit.flow.children import Children
from kit.flow.flow import Flow
from kit.progress import ChildRecord, Watch, slip_name, slip_to_watch, standing
from kit.progress.names import answer_to, case_name, case_names, idea_for_home
from kit.progress.skills import GAMES, STOPS
from kit.rules.base import GameId
from kit.scene.art.portraits import portrait
from kit.scene.celebration import is_cheered
from kit.scene.scene import Scene, Size
from kit.words import say

MOST_SKILLS = 4


class ParentPage:
    def __init__(self, children: Children) -> None:
        self._children = children
        self.reset()

    def reset(self) -> None:
        self._to_erase = self._news = self.reported = ""  # the child whose report shows

    def blocks(self) -> list[Block]:
        """Return the page. In a class it has only the placement drive, for the map's child."""
        if not (home := self._children.home):
            driver = self._children.driver
            drive: Block = {"kind": "buttons", "buttons": [blocks.button("placement")]}
            return [self._heading(driver), drive | {"child": driver}] if driver else []
        if self.reported in home.records:
            return _report(home, self.reported)
        cards = [block for id in home.records for block in self._card(home, id)]
        has_room = len(home.records) < MOST_CHILDREN
        buttons = [blocks.button("add_child"), blocks.button("guide")][not has_room :]
        files: Block = {"kind": "files", "can_save": bool(cards), "takes_names": home.takes_names}
        files |= {name: say(f"parent.file.{name}") for name in ("save", "load", "too_large")}
        note = blocks.paragraphs("parent.storage.note" if home.takes_names else "parent.public")
        everyone = [_carry(home, "parent.carry.all", *home.records)] * bool(cards)
        storage = [*note, *everyone, files]
        return [
            *(cards or blocks.paragraphs("parent.nobody")),
            {"kind": "buttons", "buttons": buttons},
            *([{"kind": "status", "text": self._news}] if self._news else []),
            *([{"kind": "storage"}] if cards and home.takes_names else []),
            # Where progress may well be gone tomorrow, that is not folded away.
            *(blocks.folded(say("parent.storage"), storage) if home.takes_names else storage),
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
            case "standing", True if type(value) in (int, str) and value in STOPS:
                children.place(child, value)
            case "name", True if home.takes_names:
                children.note(child, {"name": " ".join(str(value).split())[:LONGEST_NAME]})
            case "report", True:
                self.reported = child
            case "erase", True:
                self._to_erase = child
            case "really_erase", True if asked_before == child:
                home.erase(child)
            case "file", _:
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
        losses = {"name": heading["text"], "n": record.games_finished()}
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
                "values": [{"value": game, "label": _label(game)} for game in STOPS],
            },
            *[_carry(home, "parent.carry", id)] * (len(home.records) > 1),
            {"kind": "buttons", "buttons": list(buttons)},
            *question * asks,
        ]
        return [
            heading,
            *({"kind": "text", "text": text} for text in _paragraphs(record)),
            {"kind": "buttons", "buttons": [blocks.button("report")], "child": id},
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
    """Return the parent's line for a win at home: what is new, or else something to try."""
    seating, driver = flow.seating, flow.children.driver or ""
    if not (flow.children.home and seating and driver in seating.known):
        return ""
    if not is_cheered(seating.table.activity):
        return ""
    record, game = flow.children.record(driver), seating.table.game_id
    before, watch = record.without(seating.id).knowledge.shown(), slip_to_watch(record)
    if news := [case for case in record.knowledge.shown() if case not in before]:
        line = say("parent.can", skills=case_name(news[0]))
    else:
        game = min(game, standing(record), key=GAMES.index) if record.is_placed else game
        line = _watch(watch) if watch else _to_try(record, game)
    is_only_child = len(flow.children.today.children) == 1 and not record.note("name")
    name = say("parent.your_child") if is_only_child else named(flow.children, driver)[0]
    return say("parent.of", name=name, line=line)


def _paragraphs(record: ChildRecord) -> list[str]:
    """Return where the child is, what they can do, the slip to watch and a thing to try."""
    game, known = standing(record), record.knowledge
    lines = [say("parent.where", title=say(f"game.{game}.title"))]
    advice = record.advice(game)
    status = "first_steps" if game == STOPS[0] and advice.status != "unseen" else advice.status
    lines.append(say(f"parent.status.{status}"))
    if advice.seen:
        lines[-1] += " " + say("advice.figures", right=advice.right, n=advice.seen)
    if cases := known.shown()[-MOST_SKILLS:]:
        lines.append(say("parent.can", skills=case_names(cases)))
    if lacked := known.lacked_in(game):
        lines.append(say("parent.learning", skill=case_name(lacked)))
    if watch := slip_to_watch(record):
        lines.append(f"{_watch(watch)} {say('parent.answer', words=answer_to(*watch))}")
    return [*lines, _to_try(record, game)]


def _label(game: GameId) -> str:
    return str(game) if isinstance(game, int) else say(f"game.{game}.title")


def _carry(home: Device, key: str, *children: str) -> Block:
    address = link_to(home, *children)
    return {"kind": "carry", "text": say(key), "address": address, "copy": say("parent.carry.copy")}


def _watch(watch: Watch) -> str:
    return say("parent.watch", title=say(f"game.{watch.game}.title"), slip=slip_name(watch.slip))


def _to_try(record: ChildRecord, game: GameId) -> str:
    return say("parent.try", idea=idea_for_home(game, record.knowledge.to_work_on(game)))


def _report(home: Device, id: str) -> list[Block]:
    """Return the page for the fridge, which the browser letters and prints."""
    child = home.today().present[id]
    picture, texts = page_of(report_on(child, home.record(id)), child.name)
    texts.insert(0, Text(child.name or say("parent.your_child"), NAME, 12))
    # In tenths of a millimetre, since SVG's numbers are rounded.
    scene = Scene(Size(round(10 * PAGE.width), round(10 * PAGE.height)), picture.at(0, 0, 10))
    rows = [[text, *box[:4], size, is_bold] for text, box, size, is_bold in texts]
    sheet = {"kind": "sheet", "picture": blocks.picture(scene), "texts": rows}
    back = {"kind": "buttons", "buttons": [blocks.button("back_to_children")], "child": id}
    return [back, sheet | {"label": say("parent.print")}]
