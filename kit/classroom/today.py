"""What holds for one class or home today: who is there, their notes, the plan and the queue."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from kit.classroom.plan import USUAL_MINUTES, Loose, Plan
from kit.classroom.queue import Queue, QueueRules
from kit.progress import Note
from kit.progress.evidence import Child
from kit.progress.skills import GAMES, ROAD
from kit.rules.base import GameId
from kit.table.options import OPTIONS

#: What can be pinned to a child, with its values: their game, what a device would remember,
#: and the two options that a device otherwise decides.
PINS: dict[str, tuple[Any, ...]] = {"game": GAMES} | {
    name: tuple(value for value in option.values if value not in (None, "auto"))
    for name, option in OPTIONS.items()
    if option.remembered or name in ("quiet", "still")
}
#: A child at home has these as their own. The language is the device's.
OWN_OPTIONS = {n: o.values for n, o in OPTIONS.items() if o.remembered and n != "language"}
#: Before the name of an option, in the name of a note.
PIN, OWN = "pin ", "option "


class SetCheck(NamedTuple):
    """The tasks that each child of a class is to do once, before their next game."""

    name: str = ""  # none once it has ended, when the rest stays for the next
    game: GameId = 4
    positions: str = ""  # parted by spaces; with none, the kit's own


@dataclass(frozen=True)
class Today:
    class_id: int = 0
    day: str = ""  # in a class, a lesson, an absence and a game all end with it
    children: tuple[Child, ...] = ()  # in the board's order
    notes: Mapping[str, Mapping[str, Note]] = field(default_factory=dict)  # by child and name
    planned: Plan = field(default_factory=Plan)  # as the teacher left it, with any who are away
    #: The game of each child whom that plan lacks.
    unplanned: Mapping[str, GameId] = field(default_factory=dict)
    queue: Queue = field(default_factory=Queue)
    most_wins: int = 1
    minutes: int = USUAL_MINUTES
    #: Those who have had the week's minutes on screen. A game that is under way goes on.
    capped: frozenset[str] = frozenset()
    check: SetCheck = field(default_factory=SetCheck)

    @property
    def has_lesson(self) -> bool:
        return bool(self.planned.day and self.children)

    @property
    def lesson(self) -> str:
        """A name for the lesson that is on, if one is."""
        return f"{self.class_id} {self.day} {self.planned.number}" if self.has_lesson else ""

    @cached_property
    def absent(self) -> frozenset[str]:
        return frozenset(c.id for c in self.children if self.note(c.id, "absent").value == self.day)

    @cached_property
    def present(self) -> dict[str, Child]:
        return {child.id: child for child in self.children if child.id not in self.absent}

    @cached_property
    def at_screens(self) -> dict[str, Child]:
        """Those who are present and may start a game on a board."""
        return {id: child for id, child in self.present.items() if id not in self.capped}

    @cached_property
    def pins(self) -> dict[str, dict[str, Any]]:
        """What is pinned, by child and by name."""
        return {id: pins for id in self.notes if (pins := self._named(id, PIN, PINS))}

    @cached_property
    def plan(self) -> Plan:
        """The plan for those `at_screens`. The teacher's page shows it, and boards follow it."""
        return self.planned if self.planned == Plan() else self.planned.for_present(self._loose)

    @cached_property
    def rules(self) -> QueueRules:
        """How boards call children."""
        if not self.has_lesson:
            return QueueRules(self.at_screens, most_wins=self.most_wins)
        groups = [group.children for group in self.plan.groups]
        return QueueRules(self.at_screens, groups, turn_seconds=60 * self.minutes)

    def note(self, child: str, name: str) -> Note:
        return self.notes.get(child, {}).get(name, Note(None))

    def planning(self, wanted: Plan) -> Plan:
        """Return the plan to store, so that `plan` becomes `wanted`."""
        return self.planned.edited(wanted, self._loose).only({c.id for c in self.children})

    def own_options(self, child: str) -> dict[str, Any]:
        return self._named(child, OWN, OWN_OPTIONS)

    def options_for(self, child: str) -> dict[str, Any]:
        """Return the teacher's options for a child, and any "game": the lesson's, or their pins."""
        pins = self.pins.get(child, {})
        if not (self.has_lesson and (group := self.plan.group_of(child))):
            return dict(pins)
        help = pins.get("help", "auto") if group.help == "auto" else group.help
        return pins | {"game": group.game, "help": help}

    @property
    def _loose(self) -> dict[str, Loose]:
        pinned = {id: self.pins.get(id, {}).get("game") for id in self.at_screens}
        return {
            id: Loose(id, game or self.unplanned.get(id, ROAD[0]), bool(game))
            for id, game in pinned.items()
        }

    def _named(self, child: str, prefix: str, allowed: Mapping[str, Any]) -> dict[str, Any]:
        notes = self.notes.get(child, {})
        values = {n[len(prefix) :]: notes[n].value for n in notes if n.startswith(prefix)}
        return {name: value for name, value in values.items() if value in allowed.get(name, ())}
