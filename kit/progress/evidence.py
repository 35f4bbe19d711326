"""The data that passes between the table, the records and the advice."""

import re
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal, NamedTuple

from kit.rules.base import GameId

Kind = Literal["play", "check", "paper"]  # a check is a quiz, a pit stop or a practice
Status = Literal["unseen", "not_enough", "practising", "stuck", "ready"]
#: The id of a number check, which is of the kind "paper", begins with this.
NUMBER_CHECK = "check-"


class RecordsError(Exception):
    """The records cannot be read or changed. The message is for the teacher."""


@dataclass(frozen=True)
class Child:
    id: str
    name: str  # in full, given name first
    short_name: str  # for the board: the given name, with any letters and number that it needs
    picture: int  # for `kit.scene.art.portraits.portrait`

    @property
    def given_name(self) -> str:
        """The short name, less what was added to tell it from another."""
        given = re.sub(r"( \w\w?\.)?( \d+)?$", "", self.short_name)
        return given if self.name.startswith(f"{given} ") else self.name.partition(" ")[0]

    @property
    def numbered_name(self) -> str:
        """The name in full, with any number that the board gives it."""
        last = self.short_name.rpartition(" ")[2]
        is_added = last.isdecimal() and self.short_name not in self.name
        return f"{self.name} {last}" if is_added else self.name


class Try(NamedTuple):
    """A child's first try at one count or one move. What is not known of it is None."""

    skill: str
    help: str  # "alone", "count", "guided", or "shown" after "show me" or a hint
    slip: str | None  # None when it was right
    asked: int | None = None
    given: int | None = None
    counting: str | None = None  # the option
    position: str | None = None
    turn: int | None = None  # which tells a second try from a position that has come round again
    seconds: float | None = None  # since the sitting began


@dataclass(frozen=True)
class Evidence:
    """What one child did in one game, in one check, or on paper."""

    sitting: str  # unique; the two children of a game share it
    child: str
    game: GameId
    kind: Kind
    when: datetime  # with the time zone of the classroom, so that its date is the school day
    tries: tuple[Try, ...]
    discarded: bool = False
    decided: int = 0  # the stamp of the teacher's last word on discarding it
    #: The stamp that orders a child's sittings. With none, it is `when`.
    order: int = 0
    study: str = ""  # the name under which the teacher set it
    changes: str = ""  # to the game's rules, such as "length=6"

    def __post_init__(self) -> None:
        if not self.order:
            object.__setattr__(self, "order", round(self.when.timestamp() * 1e6))

    @property
    def is_aside(self) -> bool:
        """Whether it is the teacher's own task or game, by which no child is judged."""
        return bool(self.study or self.changes)

    @property
    def is_number_check(self) -> bool:
        return self.sitting.startswith(NUMBER_CHECK)

    def merged(self, other: "Evidence") -> "Evidence":
        """Return this sitting with any tries that only `other`, a copy of it, has."""
        # Tries with no position cannot be told apart, but a sitting only grows.
        bare = max(
            ([t for t in own if t.turn is None] for own in (self.tries, other.tries)), key=len
        )
        placed: dict[object, Try] = {}
        for made in (made for made in (*self.tries, *other.tries) if made.turn is not None):
            placed.setdefault((made.turn, made.position, made.skill), made)
        tries = *bare, *sorted(placed.values(), key=lambda made: (made.turn, made.seconds or 0))
        later = other if other.decided > self.decided else self
        return replace(self, tries=tries, discarded=later.discarded, decided=later.decided)


@dataclass(frozen=True)
class Advice:
    """Whether a child is ready to move on from a game. It is advice: nothing is ever locked."""

    status: Status
    reason: str = "unseen"  # `kit.progress.names.explain` puts it into words
    slip: str | None = None  # the one that holds the child back
    right: int = 0  # of the `seen` first tries on which the advice rests
    seen: int = 0
    overruled: bool = False
