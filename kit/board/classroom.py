"""What a board needs of whoever knows its children. Each method may raise `RecordsError`."""

from collections.abc import Sequence
from typing import Any, Protocol

from kit.progress import Progress
from kit.progress.evidence import Child, Evidence


class Children(Protocol):
    """A class, or a device's own children at home."""

    def children(self) -> Sequence[Child]:
        """Return those who may pick themselves now."""

    def work(self, child: str) -> dict[str, Any]:
        """Return the options that an adult has chosen for the child, and any "game"."""

    def save(self, evidence: Evidence) -> None:
        """Store `evidence`, in place of any earlier for that child and sitting."""

    def sitting(self, child: str, sitting: str) -> Evidence | None: ...

    def progress(self, child: str) -> Progress: ...

    def games_finished(self, child: str, progress: Progress, but_for: str) -> int:
        """Return how many games the child has finished, other than the sitting `but_for`."""


class Classroom(Children, Protocol):
    """A class, whose boards share one queue. What it says is as of the last call of `children`."""

    @property
    def has_lesson(self) -> bool:
        """Whether the teacher has started a lesson, in which each group has its own game."""

    def is_here(self, child: str) -> bool:
        """Return whether the child is still in the class, and not absent."""

    def plays_computer(self, child: str) -> bool: ...

    def call(self, needed: int, picked: tuple[str, ...]) -> tuple[str, ...]:
        """Return whose turn it is here, given who has `picked` themselves already."""

    def sit(self, children: tuple[str, ...]) -> None:
        """Note that these children have begun a game here."""

    def finish(self, winner: str | None) -> None:
        """Move the queue on, after their game."""

    def leave(self) -> None:
        """Let other boards call this one's children."""
