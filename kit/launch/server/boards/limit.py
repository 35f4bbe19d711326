"""Counts the open boards, and refuses one past the limit."""

import math
from collections.abc import Callable
from time import monotonic
from typing import Protocol

from kit.room.open_boards import HELD_SECONDS


class Holder(Protocol):
    def end(self) -> None: ...


class ConnectionLimit:
    """Gives each tab one place. A tab is known by a random name that its page makes up."""

    def __init__(self, limit: float = math.inf, clock: Callable[[], float] = monotonic) -> None:
        self.limit = limit
        self.taken: dict[str, Holder] = {}
        self._clock = clock
        self._held: dict[str, float] = {}  # until when

    def take(self, tab: str, holder: Holder) -> bool:
        """Return whether there is a place. A tab that comes back ends the board that it left."""
        if old := self.taken.pop(tab, None):
            old.end()
        now = self._clock()
        self._held = {name: end for name, end in self._held.items() if end > now and name != tab}
        if len(self.taken) + len(self._held) >= self.limit:
            return False
        self.taken[tab] = holder
        return True

    def leave(self, tab: str, holder: Holder) -> None:
        if self.taken.get(tab) is holder:
            del self.taken[tab]
            self._held[tab] = self._clock() + HELD_SECONDS

    def end_all(self) -> None:
        self.limit = 0
        for holder in list(self.taken.values()):
            holder.end()
