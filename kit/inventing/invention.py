"""A race game that somebody has changed, which may not be playable yet."""

from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import Any, Final

from kit.rules.race.faults import Fault
from kit.rules.race.fields import DICE, FLAT, LOOP, NINE_GAMES, YELLOW_CARDS, Face, Rules
from kit.rules.race.game import RaceGame
from kit.rules.race.variants import MAX_CARDS, MAX_FACE, MAX_SIDES, check, drafted
from kit.words import say

Faces = tuple[Face, ...]

MAX_NAME = 60
FACES: Final[Faces] = (*range(MAX_FACE + 1), FLAT)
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
    #: What `_with_spares` gave before the last change. It is no part of the game or of its file.
    spares: Rules | None = field(default=None, compare=False, repr=False)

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

    def with_rule(self, name: str, value: Any) -> "Invention":
        """A copy with one rule changed. What that puts out of play comes back when it can."""
        whole = self._with_spares()
        if name in ("deck", "dice", "pits"):  # of which `value` is only the part that is in play
            return replace(self, rules=drafted(self.rules, {name: value}), spares=whole)
        whole = replace(whole, **{name: value})
        return replace(self, rules=_in_play(whole, len(self.rules.dice)), spares=whole)

    def with_dice(self, count: int) -> "Invention":
        """A copy with this many dice or, for none, with a deck."""
        whole = self._with_spares()
        return replace(self, rules=_in_play(whole, count), spares=whole)

    def _with_spares(self) -> Rules:
        """The rules with all that is out of play, such as a straight track's pits, or the dice."""
        now, origin = self.rules, NINE_GAMES[self.origin]
        spare = self.spares or replace(
            origin,
            deck=origin.deck or YELLOW_CARDS,
            dice=DICE,
            pits=LOOP.pits,
            cars=1 if origin.fill else origin.cars,
        )
        is_loop = now.track == "loop"

        def faces(in_play: Faces, before: Faces, most: int) -> Faces:
            if (in_play and is_loop) or FLAT in in_play:
                return in_play
            if in_play in ((), _without_flats(before)):
                return before
            return (*in_play, *(face for face in before if face == FLAT))[:most]

        dice = zip_longest(now.dice, spare.dice, fillvalue=())
        return replace(
            now,
            deck=faces(now.deck, spare.deck, MAX_CARDS),
            dice=tuple(faces(die, before, MAX_SIDES) for die, before in dice),
            pits=now.pits + tuple(pit for pit in spare.pits if pit >= now.length or not is_loop),
            laps=now.laps if is_loop else spare.laps,
            fill=spare.fill if is_loop or now.dice[1:] else now.fill,
            cars=spare.cars if now.fill else now.cars,
            room=spare.room if now.fill else now.room,
        )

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


def _in_play(whole: Rules, dice: int) -> Rules:
    """As much of `whole` as its track allows, with this many of its dice or else its deck."""
    is_loop = whole.track == "loop"
    sources = whole.dice[:dice] or (whole.deck,)
    sources = sources if is_loop else tuple(map(_without_flats, sources))
    changes = {"dice": sources} if dice else {"deck": sources[0]}
    return drafted(replace(whole, fill=whole.fill and not is_loop and dice < 2), changes)


def _without_flats(faces: Faces) -> Faces:
    return tuple(face for face in faces if face != FLAT) or (0,)


def tidy_name(name: str) -> str:
    """The name on one line, with no control characters."""
    return " ".join("".join(" " if c < " " or "\x7f" <= c <= "\x9f" else c for c in name).split())


def explained(fault: Fault) -> str:
    """The fault as a sentence, in the current language."""
    return say(f"workshop.fault.{fault.kind}", **fault.values)
