"""Makes the computers of all a server's boards think by turns, so that taps get in between.

A computer thinks in slices. Left to the event loop, ten computers would each take one between any
two steps of a tap's handling.
"""

import asyncio
import types
from collections.abc import Awaitable, Callable, Generator
from typing import Any
from weakref import WeakKeyDictionary

from kit.board.clock import Clock

#: Rounds of the event loop between two slices. Tornado takes a few to hand over a message.
ROUNDS_BETWEEN = 4

_TURNS: WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Lock] = WeakKeyDictionary()


class TurnTakingClock(Clock):
    def run(self, name: str, work: Callable[[], Awaitable[None]], then: Callable[[], None]) -> None:
        super().run(name, lambda: _by_turns(work()), then)


@types.coroutine
def _by_turns(work: Awaitable[None]) -> Generator[Any, None, None]:
    """Await `work`, and wait for a turn before each of its slices."""
    slices = work.__await__()
    try:
        yield from _turn().__await__()
        for awaited in slices:
            yield awaited
            yield from _turn().__await__()
    finally:
        slices.close()


async def _turn() -> None:
    async with _TURNS.setdefault(asyncio.get_running_loop(), asyncio.Lock()):
        for _ in range(ROUNDS_BETWEEN):
            await asyncio.sleep(0)
