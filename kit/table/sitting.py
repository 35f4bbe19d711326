"""The record of one game: enough to undo it, and to see how the children counted."""

import random
from dataclasses import astuple, dataclass, field
from typing import Any, Generic, TypeVar

Position = TypeVar("Position")
#: The limits on what a page may send back of a sitting.
MOST_ENTRIES, MOST_TRIES = 3000, 20


@dataclass(frozen=True)
class Attempt:
    """One try at a count. `slip` is None when it was right."""

    colour: str
    position: str
    help: str  # a help level, "shown" after "show me", or "together"
    slip: str | None
    skill: str  # what the position called for
    turn: int  # with the position, it tells a second try from a position that has come round again
    asked: int | None = None
    given: int | None = None
    counting: str | None = None  # the option, if it was a count


@dataclass(frozen=True)
class Entry(Generic[Position]):
    """Something that happened in one go: a draw, a whole move, a pass or a forfeit."""

    actions: tuple[str, ...]
    after: Position
    by: str | None  # the player who chose it; None for chance
    from_code: bool = False  # `board.apply` made it, so it is no child's


@dataclass
class Sitting(Generic[Position]):
    seed: int
    start: Position
    entries: list[Entry[Position]] = field(default_factory=list)
    attempts: list[Attempt] = field(default_factory=list)  # these outlive undo
    dealer: str = "draw"  # which run of chance the cards and dice come from

    @property
    def now(self) -> Position:
        return self.entries[-1].after if self.entries else self.start

    @property
    def moves(self) -> int:
        return sum(entry.by is not None for entry in self.entries)

    def after(self, step: int) -> Position:
        """Return the position after the first `step` entries."""
        return self.entries[step - 1].after if step else self.start

    def first_tries(self) -> list[Attempt]:
        """The attempts, less those that repeat a count after a miss or after undo."""
        firsts: dict[tuple[str, str, str, int], Attempt] = {}
        for made in self.attempts:
            firsts.setdefault((made.colour, made.position, made.skill, made.turn), made)
        return list(firsts.values())

    def saved_tries(self, position: str) -> list[tuple[Any, ...]]:
        """Return the tries at `position`. Without them, a reload would wipe out a slip."""
        tries = [astuple(made) for made in self.first_tries() if made.position == position]
        return tries[-MOST_TRIES:]

    def restore_tries(self, saved: Any) -> None:
        for colour, position, help, slip, skill, turn, *numbers in saved[:MOST_TRIES]:
            texts = str(colour), str(position), str(help), slip and str(slip), str(skill)
            self.attempts.append(Attempt(*texts, int(turn), *numbers))

    def generator(self, purpose: str, n: int = 0) -> random.Random:
        """Chance that depends only on the seed and `n`, so that undo never deals a better card."""
        return random.Random(f"{self.seed}:{purpose}:{n}")

    def moves_to_undo(self, passing_over: str | None) -> list[int]:
        """Return the index of each move by anyone but `passing_over`."""
        return [n for n, entry in enumerate(self.entries) if entry.by not in (None, passing_over)]

    def undo(self, passing_over: str | None = None) -> bool:
        """Go back to just before the last move of anyone but `passing_over`, if there is one."""
        if moves := self.moves_to_undo(passing_over):
            del self.entries[moves[-1] :]
        return bool(moves)
