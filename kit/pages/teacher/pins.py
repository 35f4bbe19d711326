"""Pins a game or an option to one child or several, until the teacher takes it off."""

from typing import Any

from kit.classroom.plan import Plan
from kit.classroom.today import PIN, PINS, Today
from kit.pages.teacher.section import Section
from kit.pages.templates import language_name
from kit.words import say

NOT_PINNED, MIXED = "none", "mixed"
#: The pins that teachers use most. The rest are folded away.
USUAL = ("game", "help", "quiet", "language")


class PinsSection(Section):
    under = "today"

    def open(self, *children: Any) -> None:
        self.chosen = set(children)

    def press(self, *press: Any) -> None:
        match press:
            case "child", child:
                self.chosen ^= {child}
            case "pin", name, text if text != MIXED:
                value = next((each for each in PINS[name] if str(each) == text), None)
                self.records.set_note(self.chosen, PIN + name, value)
                if name == "game" and value:
                    self._follow_in_plan(value)
                self.page.inform(say("pins.saved"))

    def values(self) -> dict[str, Any]:
        today = self.context.now.today
        self.chosen &= {child.id for child in today.children}
        others = [name for name in PINS if name not in USUAL]
        return {
            "usual": [self._line(today, name) for name in USUAL if self.chosen],
            "others": [self._line(today, name) for name in others if self.chosen],
            "has_others": any(n in today.pins.get(id, {}) for id in self.chosen for n in others),
        }

    def _line(self, today: Today, name: str) -> tuple[str, str, dict[object, str], object]:
        """Return a pin's name, its label, its values in words, and the one that is chosen."""
        now = {today.pins.get(child, {}).get(name, NOT_PINNED) for child in self.chosen}
        values: dict[object, str] = {MIXED: say("pins.mixed")} if len(now) > 1 else {}
        values[NOT_PINNED] = say("pins.none")
        values |= {value: _value_in_words(name, value) for value in PINS[name]}
        return name, _name_in_words(name), values, MIXED if len(now) > 1 else now.pop()

    def _follow_in_plan(self, game: object) -> None:
        """Find the children a place at their pinned game, if the plan has them at another."""

        def change(today: Today) -> Plan:
            stay = {
                child
                for group in today.plan.groups
                for child in group.children
                if child not in self.chosen or group.game == game
            }
            return today.plan.only(stay)

        self.records.change_plan(change)


def pin_in_words(name: str, value: Any) -> str:
    words = _value_in_words(name, value)
    return (
        words if name == "game" else say("teacher.in_game", game=_name_in_words(name), what=words)
    )


def _name_in_words(name: str) -> str:
    if name in ("game", "language"):
        return say("pins.game" if name == "game" else "board.language")
    return say(f"option.{name}").partition(" (")[0]  # less the note on a game that has begun


def _value_in_words(name: str, value: Any) -> str:
    if isinstance(value, bool):
        return say("pins.on" if value else "pins.off")
    if name == "language":
        return language_name(value)
    return say(f"game.{value}.title" if name == "game" else f"option.{name}.{value}")
