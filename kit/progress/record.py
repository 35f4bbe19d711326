"""All that is known of one child, at home or in a class, and the one way to merge two copies."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from time import time_ns
from typing import Any, NamedTuple

from kit.progress.evidence import Advice, Evidence
from kit.progress.knowledge import Knowledge
from kit.progress.readiness import advice_after, with_verdict
from kit.progress.skills import GAMES, ROAD, STOPS
from kit.rules.base import GameId
from kit.rules.garage import FIRST_STEPS


class Note(NamedTuple):
    """One thing that is noted of a child. The names are part of the stored formats.

    start, led      the game at which they were placed; whether they have been led to first steps
    passed GAME     the sitting after which they were first ready
    ready GAME      the adult's verdict
    finished        their last finished game; its `decided` is how many they have finished
    shelved         the ornaments that they have taken off their car
    was CODE, was ID      1, for each that they have had in another copy or entry
    check-ID, checking    a number check, and the one under way, as JSON text: whether it is from
                    the paper form, the answers, and the `start` and `led` that it replaced
    sheet GAME      their marks in the grid that are not yet saved
    board           where they last sat down, so that any other board lets them go
    pin NAME, absent, language, comment       in a class
    name, picture, has_chosen, option NAME    at home
    """

    value: Any  # None once it is taken away, or a merge would bring it back
    decided: int = 0  # its stamp: of two notes with one name, the later stands


def stamp_after(*stamps: int) -> int:
    """Return the time in microseconds, or more if the clock has been set back since `stamps`."""
    return max(time_ns() // 1000, max(stamps, default=0) + 1)


@dataclass(frozen=True)
class ChildRecord:
    """A child's sittings and notes. A change to a record is a small record, which is merged in."""

    evidence: tuple[Evidence, ...] = ()  # in order, with the discarded
    notes: Mapping[str, Note] = field(default_factory=dict)
    #: Sittings that are kept aside. They are moved here from `evidence`, so no judgement sees one.
    aside: tuple[Evidence, ...] = ()

    def __post_init__(self) -> None:
        if aside := tuple(seen for seen in self.evidence if seen.is_aside):
            object.__setattr__(self, "aside", self.aside + aside)
            object.__setattr__(self, "evidence", tuple(s for s in self.evidence if not s.is_aside))

    @property
    def all_sittings(self) -> tuple[Evidence, ...]:
        return self.aside + self.evidence

    def note(self, name: str) -> Any:
        return self.notes[name].value if name in self.notes else None

    @property
    def is_placed(self) -> bool:
        """Whether an age, an adult or their own play has said where the child starts."""
        return bool(self.notes.get("start", Note(None, 0)).decided or self.note("led"))

    @property
    def start(self) -> int:
        """The game at which the child was placed on the road, or else the first race played."""
        played = (game for game in ROAD if self.sittings(game))
        return self.note("start") if self.note("start") in ROAD else next(played, ROAD[0])

    @property
    def needs_first_steps(self) -> bool:
        """Whether the child's car is in the garage. It goes back to `start` when that is passed."""
        verdict, passes = self.overrules.get(FIRST_STEPS), any(map(self.has_passed, STOPS))
        return verdict is False or (bool(self.note("led")) and not passes)

    @cached_property
    def overrules(self) -> dict[GameId, bool]:
        """The adult's verdicts, which outrank the evidence."""
        return {g: bool(ready) for g in GAMES if (ready := self.note(f"ready {g}")) is not None}

    def has_passed(self, game: GameId) -> bool:
        """Return whether the child has ever been ready at `game`. A bad day does not undo it."""
        return self.overrules.get(game, bool(self.note(f"passed {game}")))

    def advice(self, game: GameId) -> Advice:
        """Return the advice on `game` from the latest sittings, as the teacher's page gives it."""
        own = self.own_advice.get(game, Advice("unseen"))
        return with_verdict(own, self.overrules.get(game), self.has_passed(game))

    @cached_property
    def own_advice(self) -> dict[GameId, Advice]:
        """The advice on each game that was played, after its last sitting and by tries alone."""
        last = {seen.game: seen for seen in self.evidence if not seen.discarded}
        return {seen.game: advice for seen, advice in advice_after(last.values(), self.evidence)}

    @cached_property
    def knowledge(self) -> Knowledge:
        return Knowledge(self.evidence)

    def sittings(self, game: GameId) -> list[Evidence]:
        """Return the sittings of `game` that count, oldest first."""
        return [seen for seen in self.evidence if seen.game == game and not seen.discarded]

    def sitting(self, id: str) -> Evidence | None:
        return next((seen for seen in reversed(self.all_sittings) if seen.sitting == id), None)

    def sitting_for(self, study: str, game: GameId) -> Evidence | None:
        """Return the child's first sitting under a name, of those that are not discarded."""
        kept = (seen for seen in self.aside if not seen.discarded)
        return next((seen for seen in kept if (seen.study, seen.game) == (study, game)), None)

    def games_finished(self, but_for: str = "") -> int:
        """Return how many games the child has won or lost, other than the sitting `but_for`."""
        last, count = self.notes.get("finished", Note(None))
        return count - 1 if last == but_for else count

    def next_stamp(self) -> int:
        """Return a stamp that is later than any in this record."""
        notes = (note.decided for note in self.notes.values())
        return stamp_after(*notes, *(seen.order for seen in self.evidence[-1:]))

    def noting(self, values: Mapping[str, Any]) -> "ChildRecord":
        """Return the change that makes these notes, by name."""
        stamp = self.next_stamp()
        return ChildRecord(notes={name: Note(value, stamp) for name, value in values.items()})

    def finishing(self, sitting: str) -> "ChildRecord":
        """Return the change that counts a finished game, once however often it is made."""
        # The count is the stamp, so a merge keeps the higher and no ornament is lost.
        return ChildRecord(notes={"finished": Note(sitting, self.games_finished(sitting) + 1)})

    def placing(self, game: GameId) -> "ChildRecord":
        """Return the change that puts the car at `game`. The road from there has to open afresh."""
        if type(game) not in (int, str) or game not in STOPS:
            raise ValueError(f"A child starts at first steps or 1 to 9, not {game!r:.40}.")
        ahead, is_led = STOPS[STOPS.index(game) :], game == FIRST_STEPS
        overruled = (each for each in STOPS if each in ahead or not self.overrules.get(each, True))
        names = (*(f"passed {each}" for each in ahead), *(f"ready {each}" for each in overruled))
        start = {"start": ROAD[0] if is_led else game, "led": is_led or None}
        return self.noting(dict.fromkeys(names) | start)

    def without(self, sitting: str) -> "ChildRecord":
        """Return the record as it would be without one sitting."""
        return ChildRecord(
            tuple(seen for seen in self.all_sittings if seen.sitting != sitting),
            {n: v for n, v in self.notes.items() if v.value != sitting or n == "finished"},
        )

    def with_sitting(self, sitting: Evidence) -> "ChildRecord":
        return self.merged(ChildRecord((sitting,)))

    def merged(self, other: "ChildRecord") -> "ChildRecord":
        """Return every try of both, once, and the later of each note. In a tie, ours stands."""
        later = {
            name: note
            for name, note in other.notes.items()
            if name not in self.notes or note.decided > self.notes[name].decided
        }
        ours = {seen.sitting: seen for seen in self.all_sittings}
        both = (ours[s.sitting].merged(s) if s.sitting in ours else s for s in other.all_sittings)
        changed = {s.sitting: s for s in both if s.tries and s != ours.get(s.sitting)}
        record = ChildRecord(in_order((ours | changed).values()), {**self.notes, **later})
        # A game that only the other has played has been judged there.
        judged = [s for s in changed.values() if not s.is_aside]
        for game in {s.game for s in judged} & {s.game for s in self.evidence}:
            news = [s for s in judged if s.game == game]
            passing = ours.get(record.note(f"passed {game}"))
            # A sitting can end worse than it began, and a discard takes away what a pass rests on.
            is_in_doubt = passing and any(
                s.sitting == passing.sitting or (s.discarded and s.order < passing.order)
                for s in news
                if s.sitting in ours
            )
            if is_in_doubt or not record.note(f"passed {game}"):
                record = record.judged(game, since=min(s.order for s in news))
        return record

    def judged(self, game: GameId, since: int = 0) -> "ChildRecord":
        """Note the first sitting, from the stamp `since`, after which the child was ready."""
        if game in ROAD[ROAD.index(self.start) :] and "start" in self.notes:
            since = max(since, self.notes["start"].decided + 1)
        old = self.notes.get(f"passed {game}", Note(None))
        late = (seen for seen in self.sittings(game) if seen.order >= since)
        firsts = (
            Note(seen.sitting, max(seen.order, old.decided + 1))
            for seen, advice in advice_after(late, self.evidence)
            if advice.status == "ready"
        )
        new = next(firsts, Note(None, old.decided + 1))
        if new.value == old.value:
            return self
        return replace(self, notes={**self.notes, f"passed {game}": new})


def in_order(evidence: Iterable[Evidence]) -> tuple[Evidence, ...]:
    return tuple(sorted(evidence, key=lambda seen: (seen.order, seen.child)))
