"""Pins a game or an option to one child or several, until the teacher takes it off."""

from html import escape
from typing import Any

from kit.classroom.plan import Plan
from kit.classroom.today import PIN, PINS, Today
from kit.views.parts.markup import button, select, words
from kit.views.teacher.boxes import box
from kit.views.teacher.context import Context
from kit.views.teacher.markup import (
    choices,
    explained,
    game_title,
    heading,
    language_name,
    listed,
    named,
)
from kit.words import say

NOT_PINNED, MIXED = "none", "mixed"


class PinsSection:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._chosen: set[str] = set()
        self._who, self._what = views = [
            context.view(self._press).add_class("kit-card") for _ in range(2)
        ]
        self.box = box("kit-halves", *views)

    def open(self, *children: Any) -> None:
        self._chosen = set(children)
        self.update()

    def update(self) -> None:
        today = self._context.records.today()
        self._chosen &= {child.id for child in today.children}
        chips = [
            button(named(child, short=True), "child", child.id, on=child.id in self._chosen)
            for child in today.children
        ]
        done = choices(button(words("pins.done"), "done", kind="kit-main"))
        self._who.html = explained("pins.who") + listed(chips, "kit-toggles") + done
        lines = [self._line(today, name) for name in PINS] if self._chosen else []
        self._what.html = heading("pins.what") + listed(lines, "kit-lines") if lines else ""

    def _line(self, today: Today, name: str) -> str:
        now = {today.pins.get(child, {}).get(name, NOT_PINNED) for child in self._chosen}
        values: dict[object, str] = {MIXED: say("pins.mixed")} if len(now) > 1 else {}
        values[NOT_PINNED] = say("pins.none")
        values |= {value: _value_in_words(name, value) for value in PINS[name]}
        shown, label = MIXED if len(now) > 1 else now.pop(), _name_in_words(name)
        return f"<span>{escape(label)}</span>{select(values, shown, 'pin', name, label=label)}"

    def _press(self, *press: Any) -> None:
        match press:
            case "child", child:
                self._chosen ^= {child}
            case "pin", name, text if text != MIXED:
                value = next((each for each in PINS[name] if str(each) == text), None)
                self._context.records.set_note(self._chosen, PIN + name, value)
                if name == "game" and value:
                    self._follow_in_plan(value)
                self._context.notice.inform(say("pins.saved"))
            case ("done",):
                self._context.go("today")
        self.update()

    def _follow_in_plan(self, game: object) -> None:
        """Find the children a place at their pinned game, if the plan has them at another."""

        def change(today: Today) -> Plan:
            stay = {
                child
                for group in today.plan.groups
                for child in group.children
                if child not in self._chosen or group.game == game
            }
            return today.plan.only(stay)

        self._context.records.change_plan(change)


def pin_in_words(name: str, value: Any) -> str:
    if name == "game":
        return game_title(value)
    return say("teacher.in_game", game=_name_in_words(name), what=_value_in_words(name, value))


def _name_in_words(name: str) -> str:
    if name in ("game", "language"):
        return say("pins.game" if name == "game" else "board.language")
    return say(f"option.{name}").partition(" (")[0]  # less the note on a game that has begun


def _value_in_words(name: str, value: Any) -> str:
    if isinstance(value, bool):
        return say("pins.on" if value else "pins.off")
    if name == "language":
        return language_name(value)
    return game_title(value) if name == "game" else say(f"option.{name}.{value}")
