"""The kernels of one kind of page: how many there may be, and when each ends.

Voilà's own pool has no limit, starts all its kernels at once, renders a page for each, and makes
a visitor who finds it empty wait for the refill.
"""

import asyncio
import logging
import secrets
import uuid
from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic
from typing import Any

from kit.launch.server.laptop.kernels import Kernels

#: A board that is being looked at and used pings its kernel, so this is a board that is not.
IDLE_SECONDS = 15 * 60
#: Time for a slow page to load, or for a tablet to find the network again.
DISCONNECTED_SECONDS = 2 * 60
#: A page that has ended may be reloading, so nobody else gets its place just yet.
HELD_SECONDS = 10
#: No warm kernel starts this soon after a visit, while that page is still loading.
FILL_DELAY_SECONDS = 3
#: Warm kernels kept for reloads and latecomers, once the class has taken the rest.
SPARES = 2

log = logging.getLogger(__name__)


@dataclass(eq=False)
class PooledKernel:
    """A kernel, and the page that it is given to."""

    kernel_id: str
    built: asyncio.Task[None]
    #: Known to one page alone. Every pupil has the same token, so this is what keeps them apart.
    key: str = field(default_factory=lambda: secrets.token_hex(16))
    sockets: set[Any] = field(default_factory=set)
    last_active: float = 0


class KernelPool:
    """Holds at most `limit` kernels, of which `warm` have run `call` before anyone asks."""

    def __init__(
        self,
        kernels: Kernels,
        call: str,
        *,
        limit: int,
        idle_seconds: float,
        warm: int = 0,
        clock: Callable[[], float] = monotonic,
    ) -> None:
        self.limit = limit
        self.taken: dict[str, PooledKernel] = {}  # by kernel id
        self._kernels = kernels
        self._call = call
        self._warm_size = warm
        self._idle_seconds = idle_seconds
        self._clock = clock
        self._warm: list[PooledKernel] = []
        self._held: dict[str, float] = {}  # by key: until when
        self._fill_at = 0.0
        self._endings: set[asyncio.Task[None]] = set()

    @property
    def ready(self) -> int:
        return sum(kernel.built.done() and not _failed(kernel) for kernel in self._warm)

    def take(self, call: str, old_key: str = "") -> PooledKernel | None:
        """Return a kernel, or None if the pool is full. `old_key` frees a page's last one."""
        self.release_by_key(old_key)
        now = self._clock()
        self._held = {key: until for key, until in self._held.items() if until > now}
        if len(self.taken) + len(self._held) >= self.limit:
            return None
        kernel = self._warm.pop(0) if self._warm and call == self._call else self._new(call)
        kernel.last_active = now
        self.taken[kernel.kernel_id] = kernel
        self._fill_at = now + FILL_DELAY_SECONDS
        return kernel

    async def wait_for(self, kernel: PooledKernel) -> bool:
        """Wait for the kernel to start, and return whether it has its widget."""
        await asyncio.wait([kernel.built])
        self.mark_active(kernel)
        return kernel.kernel_id in self.taken and not _failed(kernel)

    def mark_active(self, kernel: PooledKernel) -> None:
        kernel.last_active = self._clock()

    def release(self, kernel: PooledKernel) -> None:
        """End the kernel, and hold its place for a while in case its page is reloading."""
        if self.taken.pop(kernel.kernel_id, None):
            self._held[kernel.key] = self._clock() + HELD_SECONDS
            self._end(kernel)

    def release_by_key(self, key: str) -> None:
        """End the kernel that has this key, and hold its place no longer."""
        for kernel in [kernel for kernel in self.taken.values() if kernel.key == key]:
            self.release(kernel)
        self._held.pop(key, None)

    async def maintain(self) -> None:
        """End the kernels that nobody uses, and start warm ones. Call it often."""
        for kernel in list(self.taken.values()):
            timeout = self._idle_seconds if kernel.sockets else DISCONNECTED_SECONDS
            if kernel.built.done() and self._clock() - kernel.last_active > timeout:
                self.release(kernel)
        for kernel in [kernel for kernel in self._warm if kernel.built.done()]:
            if _failed(kernel):
                self._warm_size = 0  # the next would fail too, and the cause has been logged
            elif await self._kernels.is_alive(kernel.kernel_id):
                continue
            if kernel in self._warm:
                self._warm.remove(kernel)
                self._end(kernel)
        self._fill()

    async def close(self) -> None:
        self.limit = 0
        for kernel in [*self._warm, *self.taken.values()]:
            self._end(kernel)
        self._warm, self.taken = [], {}
        await asyncio.gather(*self._endings)

    def _fill(self) -> None:
        if self._clock() < self._fill_at or not all(k.built.done() for k in self.taken.values()):
            return
        wanted = max(self._warm_size - len(self.taken), min(self._warm_size, SPARES))
        wanted = min(wanted, self.limit - len(self.taken), self.ready + self._kernels.at_once)
        self._warm += [self._new(self._call) for _ in range(wanted - len(self._warm))]

    def _new(self, call: str) -> PooledKernel:
        kernel_id = str(uuid.uuid4())
        built = asyncio.create_task(self._kernels.build(kernel_id, call))
        built.add_done_callback(_log_failure)
        return PooledKernel(kernel_id, built)

    def _end(self, kernel: PooledKernel) -> None:
        ending = asyncio.create_task(self._ending(kernel))
        self._endings.add(ending)
        ending.add_done_callback(self._endings.discard)
        ending.add_done_callback(_log_failure)

    async def _ending(self, kernel: PooledKernel) -> None:
        kernel.built.cancel()
        await asyncio.wait([kernel.built])
        for socket in list(kernel.sockets):
            socket.close()
        await self._kernels.end(kernel.kernel_id)


def _failed(kernel: PooledKernel) -> bool:
    return kernel.built.cancelled() or kernel.built.exception() is not None


def _log_failure(task: asyncio.Task[None]) -> None:
    if not task.cancelled() and (error := task.exception()):
        log.error("kit123: %s", error)
