"""A race game that somebody has changed, which may not be playable yet."""

from dataclasses import dataclass, replace
from typing import Any, Final

from kit.rules.race.faults import Fault
from kit.rules.race.fields import DICE, FLAT, LOOP, NINE_GAMES, YELLOW_CARDS, Face, Rules
from kit.rules.race.game import RaceGame
from kit.rules.race.variants import MAX_CARDS, MAX_FACE, MAX_SIDES, check, drafted
from kit.words import say

MAX_NAME = 60
FACES: Final[tuple[Face, ...]] = (*range(MAX_FACE + 1), FLAT)
#: The lesson's four signs, and the fields under each.
SIGNS: Final = {
    "track": ("track", "length", "shared", "laps", "pits"),
    "cards": ("deck", "dice"),
    "cars": ("fill", "cars", "room"),
    "finish": ("exact", "both_finish"),
}


@dataclass(frozen=True)
class Invention:
    origin: int  # which of the nine it came from
    rules: Rules
    name: str = ""
    counting: str | None = None  # the board's option, if the game depends on it

    @staticmethod
    def of(number: int) -> "Invention":
        """One of the nine games, unchanged."""
        return Invention(number, NINE_GAMES[number])

    @property
    def game(self) -> RaceGame:
        return RaceGame(self.rules, self.origin)

    @property
    def title(self) -> str:
        return self.name or say("workshop.unnamed")

    @property
    def options(self) -> dict[str, Any]:
        return {"counting": self.counting} if self.counting else {}

    @property
    def fault(self) -> Fault | None:
        """Why the game cannot be played, or None if it can."""
        try:
            check(self.rules)
        except Fault as fault:
            return fault
        return None

    @property
    def changed_signs(self) -> list[str]:
        """The signs under which a rule differs from the origin's."""
        before, after = NINE_GAMES[self.origin], self.rules
        if before.fill and after.fill:  # the cars only follow the track's length
            after = replace(after, cars=before.cars)
        return [
            sign
            for sign, names in SIGNS.items()
            if any(getattr(before, name) != getattr(after, name) for name in names)
        ]

    def named(self, name: str) -> "Invention":
        return replace(self, name=tidy_name(name)[:MAX_NAME].strip())

    def with_rule(self, field: str, value: Any) -> "Invention":
        """A copy with one rule changed, and any others that must change with it."""
        rules, changes = self.rules, {field: value}
        if changes == {"track": "loop"} and rules.track != "loop":
            pits = [pit for pit in LOOP.pits if pit < rules.length]
            changes |= {"fill": False, "pits": pits}
        elif changes == {"track": "straight"} and rules.has_flats:
            kept = [[face for face in faces if face != FLAT] or [0] for faces in rules.sources]
            changes |= {"dice": kept} if rules.dice else {"deck": kept[0]}
        return replace(self, rules=drafted(rules, changes))

    def with_dice(self, count: int) -> "Invention":
        """A copy with this many dice or, for none, with a deck."""
        if count:
            dice = self.rules.dice or NINE_GAMES[self.origin].dice
            return self.with_rule("dice", (dice + DICE[len(dice) :])[:count])
        deck = self.rules.deck or NINE_GAMES[self.origin].deck or YELLOW_CARDS
        return self.with_rule("deck", [card for card in deck if card != FLAT or self.rules.pits])

    def with_pit_toggled(self, space: int) -> "Invention":
        return self.with_rule("pits", sorted(set(self.rules.pits) ^ {space}))

    def can_count(self, source: int, face: Face, by: int) -> bool:
        """Whether `with_count` would stay within the limits of a deck or a die."""
        faces = self.rules.sources[source]
        most = MAX_SIDES if self.rules.dice else MAX_CARDS
        return faces.count(face) + by >= 0 and 1 <= len(faces) + by <= most

    def with_count(self, source: int, face: Face, by: int) -> "Invention":
        """A copy with one more or one fewer of `face`, in the deck or on die `source`."""
        if not self.can_count(source, face, by):
            return self
        sources, faces = list(self.rules.sources), self.rules.sources[source]
        sources[source] = tuple(
            each for each in FACES for _ in range(faces.count(each) + by * (each == face))
        )
        if self.rules.dice:
            return self.with_rule("dice", sources)
        return self.with_rule("deck", sources[0])


def tidy_name(name: str) -> str:
    """The name on one line, with no control characters."""
    return " ".join("".join(" " if c < " " or c == "\x7f" else c for c in name).split())


def explained(fault: Fault) -> str:
    """The fault as a sentence, in the current language."""
    return say(f"workshop.fault.{fault.kind}", **fault.values)
