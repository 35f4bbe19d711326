"""The data that passes between the table, the records and the advice."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from kit.rules.base import GameId

Kind = Literal["play", "check", "paper"]  # a check is a quiz, a pit stop or a practice
Status = Literal["unseen", "not_enough", "practising", "stuck", "ready"]


class RecordsError(Exception):
    """The records cannot be read or changed. The message is for the teacher."""


@dataclass(frozen=True)
class Child:
    id: str
    name: str  # in full, given name first
    short_name: str  # for the board: the given name, with any letters and number that it needs
    picture: int  # for `kit.scene.art.portraits.portrait`

    @property
    def numbered_name(self) -> str:
        """The name in full, with any number that the board gives it."""
        last = self.short_name.rpartition(" ")[2]
        is_added = last.isdecimal() and self.short_name not in self.name
        return f"{self.name} {last}" if is_added else self.name


@dataclass(frozen=True)
class Observation:
    """A child's first try at one count or one move. `slip` is None when it was right."""

    skill: str
    help: str  # "alone", "count", "guided", or "shown" after "show me" or a hint
    slip: str | None


@dataclass(frozen=True)
class Evidence:
    """What one child did in one game, in one check, or on paper."""

    sitting: str  # unique; the two children of a game share it
    child: str
    game: GameId
    kind: Kind
    when: datetime  # with the time zone of the classroom, so that its date is the school day
    observations: tuple[Observation, ...]
    discarded: bool = False


@dataclass(frozen=True)
class Advice:
    """Whether a child is ready to move on from a game. It is advice: nothing is ever locked."""

    status: Status
    reason: str = "unseen"  # `kit.progress.readiness.explain` puts it into words
    slip: str | None = None  # the one that holds the child back
    right: int = 0  # of the `seen` first tries on which the advice rests
    seen: int = 0
    overruled: bool = False
