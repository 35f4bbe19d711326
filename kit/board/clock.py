"""Timers on the host's own event loop. They use no threads, so they run in a browser too."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager


class Clock:
    """Named timers: setting one again replaces it."""

    def __init__(self, guard: Callable[[], AbstractContextManager[None]]) -> None:
        self._guard = guard
        self._timers: dict[str, asyncio.TimerHandle | asyncio.Task[None]] = {}

    def now(self) -> float:
        return time.monotonic()

    def set(self, name: str, seconds: float, callback: Callable[[], None]) -> None:
        def fire() -> None:
            with self._guard():
                callback()

        self.cancel(name)
        if loop := _loop():
            self._timers[name] = loop.call_later(seconds, fire)

    def run(self, name: str, work: Callable[[], Awaitable[None]], then: Callable[[], None]) -> None:
        """Do slow work between taps. It is cancelled and replaced like a timer."""

        async def task() -> None:
            with self._guard():
                await work()
                del self._timers[name]  # so that `then` cannot cancel the task that it runs in
                then()

        self.cancel(name)
        if loop := _loop():
            self._timers[name] = loop.create_task(task())

    def cancel(self, *names: str) -> None:
        """Cancel these timers, or with no names, all."""
        for name in names or tuple(self._timers):
            if timer := self._timers.pop(name, None):
                timer.cancel()


def _loop() -> asyncio.AbstractEventLoop | None:
    try:
        return asyncio.get_running_loop()
    except RuntimeError:  # a plain script, where no page is watching
        return None
