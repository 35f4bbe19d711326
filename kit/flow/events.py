"""What a flow takes, and what it gives. A child is named by their id, or is `A_GUEST`."""

from typing import Any, NamedTuple

from kit.classroom.store import Change
from kit.progress import Evidence
from kit.rules.base import GameId
from kit.table.sitting import Attempt
from kit.table.targets import Target


class Open(NamedTuple):
    """A page has arrived, with its link and what its browser has kept."""

    link: object
    languages: object
    memory: object
    saved: object
    inventions: object = None


class Tap(NamedTuple):
    target: Target


class Choose(NamedTuple):
    """An adult sets an option. Help is one child's: by default, the one whose turn it is."""

    name: str
    value: object
    child: str | None = None


class Leave(NamedTuple):
    """An adult ends the game, by one of `Flow.ways_out`."""

    way: str


class Ask(NamedTuple):
    """An adult calls up the "picture" picker or the "placement" drive. A new child has no id."""

    what: str
    child: str | None = None


class Order(NamedTuple):
    """The teacher gives these children another game, or with none calls the next."""

    game: GameId | None = None


class Notice(NamedTuple):
    """Something else may have changed: the table, by a drag or the computer, or the store."""


Taken = Open | Tap | Choose | Leave | Ask | Order | Notice


class Calling(NamedTuple):
    """A picker needs this many children, of whom some have picked themselves."""

    needed: int
    picked: tuple[str, ...]


class Seated(NamedTuple):
    """These children, and no others, are at the table. A pit stop is no turn of its own."""

    children: tuple[str, ...]
    is_a_turn: bool = True
    claims: tuple[Change, ...] = ()  # the notes that they are at this board


class Tried(NamedTuple):
    """A child has made a try. If it is a first try, `first` is their sitting with only it."""

    child: str
    attempt: Attempt
    first: Evidence | None
    counts: bool = True  # or else it is kept aside


class Played(NamedTuple):
    """The children have left a game that they have played in, whether or not it was over."""

    winner: str | None


class Released(NamedTuple):
    """The board has nobody now. With `to_back`, its children have had their turn."""

    to_back: bool = False


class Noted(NamedTuple):
    changes: tuple[Change, ...]


class Added(NamedTuple):
    child: str
    picture: int | None


class DriverChosen(NamedTuple):
    child: str


class HalfPlayed(NamedTuple):
    """This is the game that these children can go on with another time, or None."""

    children: tuple[str, ...]
    game: dict[str, Any] | None


class Remembered(NamedTuple):
    """The device should remember these settings."""

    settings: dict[str, Any]


_OfATurn = Calling | Seated | Tried | Played | Released
Given = _OfATurn | Noted | Added | DriverChosen | HalfPlayed | Remembered
