"""Each child's last few tries in a lesson, and the slip that they are repeating."""

from collections import Counter, deque
from collections.abc import Collection
from typing import Any, NamedTuple

from kit.rules.base import GameId

MOST_TRIES = 6
#: A slip is repeated if it is twice among them, and the child has not been right this often since.
RIGHT_TO_CLEAR = 3
KEPT_SECONDS = 30 * 60


class RecentTry(NamedTuple):
    """Any try, and not only a first: a child who makes the same slip again at once needs help."""

    game: GameId
    slip: str | None
    time: float
    steps: tuple[Any, ...] = ()  # what a replay of a slip needs
    is_seen: bool = False  # the teacher has dealt with it


class RecentTries:
    def __init__(self) -> None:
        self._tries: dict[str, deque[RecentTry]] = {}

    def add(self, child: str, made: RecentTry) -> None:
        self._tries.setdefault(child, deque(maxlen=MOST_TRIES)).append(made)

    def of(self, child: str, now: float) -> list[RecentTry]:
        """Return the child's tries, oldest first."""
        return [made for made in self._tries.get(child, ()) if now - made.time < KEPT_SECONDS]

    def latest_slip(self, child: str, now: float) -> RecentTry | None:
        return next((made for made in reversed(self.of(child, now)) if made.slip), None)

    def repeated(self, child: str, now: float) -> RecentTry | None:
        """Return the latest try with a slip that the child is repeating."""
        tries = self.of(child, now)
        times = Counter(made.slip for made in tries)
        right_since = 0
        for made in tries[::-1]:
            right_since += made.slip is None
            if right_since >= RIGHT_TO_CLEAR or made.is_seen:
                break
            if made.slip and times[made.slip] > 1:
                return made
        return None

    def mark_seen(self, child: str) -> None:
        if tries := self._tries.get(child):
            tries[-1] = tries[-1]._replace(is_seen=True)

    def keep_only(self, children: Collection[str]) -> None:
        self._tries = {id: tries for id, tries in self._tries.items() if id in children}
