"""The fields that describe a race game, and their values in the nine games."""

from dataclasses import dataclass, replace
from typing import Final, Literal

FLAT: Final = "F"
DOUBLE_THREE: Final = 6
Face = int | Literal["F"]


@dataclass(frozen=True, kw_only=True, slots=True)
class Rules:
    """Everything in which one race game differs from another."""

    deck: tuple[Face, ...] = ()  # one entry for each card
    dice: tuple[tuple[Face, ...], ...] = ()  # one die or two, in place of a deck
    track: Literal["straight", "loop"] = "straight"
    length: int = 10
    laps: int = 1
    pits: tuple[int, ...] = ()  # the spaces that have a pit beside them
    cars: int = 1  # for each player
    fill: bool = False  # cars are placed, one to a space, and never driven
    shared: bool = False  # both colours use one track
    room: int | None = None  # a space with this many cars is full, and cannot be passed
    exact: bool = True  # a count that would go past the finish moves nothing
    both_finish: bool = False  # play goes on until the second player is home too

    @property
    def goal(self) -> int:
        """The distance from the start to home."""
        return self.length * self.laps

    @property
    def sources(self) -> tuple[tuple[Face, ...], ...]:
        """The faces of each die, or else of the deck."""
        return self.dice or (self.deck,)

    @property
    def has_flats(self) -> bool:
        return any(FLAT in faces for faces in self.sources)

    def space_at(self, distance: int) -> int:
        """The number on the space that lies `distance` from the start."""
        return (distance - 1) % self.length + 1


# Rulings: the book's pictures are lost, so the kit chose these counts, faces and pits.
YELLOW_CARDS: Final[tuple[Face, ...]] = (0,) * 2 + (1,) * 6 + (2,) * 6 + (3,) * 6
DOUBLE_THREES: Final[tuple[Face, ...]] = (DOUBLE_THREE,) * 3
FLAT_TIRES: Final[tuple[Face, ...]] = (FLAT,) * 3
DICE: Final = ((1, 1, 2, 2, 3, 3), (0, 1, 1, 1, 2, 3))
LOOP: Final = Rules(track="loop", length=20, pits=(1, 8, 15), shared=True)

NINE_GAMES: Final = {
    1: Rules(deck=YELLOW_CARDS, cars=10, fill=True),
    2: Rules(deck=YELLOW_CARDS, cars=10, fill=True, shared=True),
    3: Rules(deck=YELLOW_CARDS),
    4: Rules(deck=YELLOW_CARDS, shared=True),
    5: replace(LOOP, deck=YELLOW_CARDS + DOUBLE_THREES + FLAT_TIRES),
    6: Rules(deck=YELLOW_CARDS + DOUBLE_THREES, cars=2, room=1),
    7: Rules(deck=YELLOW_CARDS + DOUBLE_THREES, cars=2, room=2, shared=True),
    8: replace(LOOP, dice=DICE, cars=2, room=2),
    9: replace(LOOP, dice=DICE, cars=2, room=2, laps=2),
}
