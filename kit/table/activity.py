"""An activity is the one thing that there is to do at the table now."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from kit.table.targets import DONE, NOTHING, Target
from kit.words import say


class Saying(NamedTuple):
    """A key of the catalogue, and the values for its blanks."""

    key: str
    values: dict[str, Any]

    def __str__(self) -> str:
        """Say it, as part of another saying and so in that one's language."""
        return say(self.key, **self.values)


def saying(key: str, **values: Any) -> Saying:
    return Saying(key, values)


#: The time for "Let's count", and then for each number.
LEAD_IN_SECONDS, COUNT_SECONDS = 1.3, 0.75


@dataclass
class Recount:
    """A count that the board makes aloud. Each numeral appears as it is said."""

    numbers: Sequence[int]
    total: Saying
    said: int = 0

    @property
    def so_far(self) -> list[int]:
        return list(self.numbers[: self.said])

    @property
    def is_over(self) -> bool:
        return self.said == len(self.numbers)


class Activity(ABC):
    #: Whose corner is lit. Empty while it is nobody's turn.
    player: str = ""
    #: After this many seconds the activity ends by itself. Only pictures do; no task is timed.
    pause: float | None = None
    #: Part of a player's turn: the computer can play it, and "show me" can show it.
    is_a_turn: bool = True
    #: Its words are said even if they have just been, as a count's are.
    repeats = False

    @property
    def heeds_any_tap(self) -> bool:
        """Whether a tap on nothing does something."""
        return self.pause is not None

    @property
    def recount(self) -> Recount | None:
        """The board's own count, while it is on show."""
        return None

    @property
    def beat(self) -> float | None:
        """The seconds until `advance`, while the board has more to show by itself."""
        if not self.recount or self.recount.is_over:
            return None
        return COUNT_SECONDS if self.recount.said else LEAD_IN_SECONDS

    def advance(self) -> None:
        """Show the next part."""
        if self.recount:
            self.recount.said += 1

    @abstractmethod
    def prompt(self) -> Saying:
        """What an adult would say now."""

    @abstractmethod
    def targets(self) -> tuple[Target, ...]:
        """All that can be tapped, rightly or not."""

    @abstractmethod
    def tap(self, target: Target) -> bool:
        """Act on a tap. False if it meant nothing, so that the table points the way."""

    def cues(self) -> tuple[Target, ...]:
        """What is lit. It gives away no more than the help level allows."""
        return self.targets()

    def choices(self) -> tuple[Target, ...]:
        """What the keyboard moves among."""
        return self.targets()

    def pointers(self) -> tuple[Target, ...]:
        """Where the hand points for a child who is idle or lost. With nowhere, the cues throb."""
        return self.cues()

    def right_tap(self) -> Target:
        """What a player who makes no slips would tap next."""
        return self.cues()[0]

    def shortcuts(self) -> dict[str, Target]:
        """The tap that each of the adult's buttons stands for: shuffle, draw, move and done."""
        return {"done": DONE} if DONE in self.targets() else {}

    def draggable(self, target: Target) -> bool:
        """Whether a drag that starts on `target` carries a piece."""
        return False

    def lift(self, target: Target) -> None:  # noqa: B027
        """A drag starts on a draggable target."""

    def carry(self, target: Target) -> None:  # noqa: B027
        """The dragged piece enters `target`."""

    def drop(self, target: Target) -> None:  # noqa: B027
        """The dragged piece is let go over `target`."""

    def flick(self, target: Target) -> bool:
        """A hard, fast swipe that starts on `target`. False if it is no more than a tap."""
        return False

    def needs_thought(self) -> bool:
        """Whether `think` must run before the computer can tap, or a hint can show."""
        return False

    async def think(self) -> None:  # noqa: B027
        """Decide on a move, in slices short enough that the board still answers."""

    def computers_tap(self) -> Target | None:
        """Make the computer's next tap, and return where its hand is."""
        target = self.right_tap()
        self.tap(target)
        return target

    def commentary(self) -> str:
        """The key of what is said in place of the prompt, while the computer plays."""
        return "computer.turn"

    @property
    def is_half_made(self) -> bool:
        """Whether there is something for `put_back` to take back."""
        return False

    def put_back(self) -> None:  # noqa: B027
        """Take back a half-made move."""


class Pause(Activity):
    """A picture that stays for a moment, or until any tap."""

    is_a_turn = False

    def targets(self) -> tuple[Target, ...]:
        return ()

    def right_tap(self) -> Target:
        return NOTHING
