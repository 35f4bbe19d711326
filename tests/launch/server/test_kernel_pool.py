"""Who gets a kernel and when it ends, with fake kernels and a clock that the test turns."""

import asyncio
from functools import wraps
from unittest.mock import Mock

from kit.launch.server.laptop.kernel_pool import (
    DISCONNECTED_SECONDS,
    FILL_DELAY_SECONDS,
    HELD_SECONDS,
    IDLE_SECONDS,
    SPARES,
    KernelPool,
)
from kit.launch.server.laptop.kernels import KernelError

MENU = "kit.menu()"


class FakeKernels:
    at_once = 2

    def __init__(self, **sizes):
        self.now, self.alive, self.started, self.fault = 0, set(), 0, None
        self.pool = KernelPool(
            self, MENU, idle_seconds=IDLE_SECONDS, clock=lambda: self.now, **sizes
        )

    async def build(self, kernel_id, call):
        self.started += 1
        self.alive.add(kernel_id)
        await asyncio.sleep(0)
        if self.fault:
            raise self.fault

    async def is_alive(self, kernel_id):
        return kernel_id in self.alive

    async def end(self, kernel_id):
        self.alive.discard(kernel_id)

    async def wait(self, seconds=0):
        self.now += seconds
        for _ in range(30):
            await self.pool.maintain()
            await asyncio.sleep(0)
            assert len(self.pool.taken) + self.pool.ready <= self.pool.limit


def in_a_loop(test):
    return wraps(test)(lambda **fixtures: asyncio.run(test(**fixtures)))


@in_a_loop
async def test_a_reloading_page_keeps_its_place_in_a_full_pool_for_a_while():
    kernels = FakeKernels(limit=1)
    first = kernels.pool.take(MENU)
    assert kernels.pool.take(MENU) is None
    kernels.pool.release(first)
    assert kernels.pool.take(MENU) is None
    assert kernels.pool.take(MENU, "a guess") is None
    second = kernels.pool.take(MENU, first.key)
    await kernels.wait()
    assert kernels.alive == {second.kernel_id}
    kernels.pool.release(second)
    await kernels.wait(HELD_SECONDS + 1)
    assert kernels.pool.take(MENU)


@in_a_loop
async def test_a_kernel_ends_soon_with_no_page_later_when_idle_and_never_in_use():
    kernels = FakeKernels(limit=3)
    _, idle, used = (kernels.pool.take(MENU) for _ in range(3))
    socket = Mock()
    idle.sockets.add(socket)
    used.sockets.add(Mock())
    await kernels.wait(DISCONNECTED_SECONDS - 1)
    assert len(kernels.alive) == 3
    await kernels.wait(2)
    assert kernels.alive == {idle.kernel_id, used.kernel_id}
    kernels.pool.mark_active(used)
    await kernels.wait(IDLE_SECONDS - 1)
    assert kernels.alive == {used.kernel_id}
    socket.close.assert_called_once()


@in_a_loop
async def test_a_class_takes_the_warm_kernels_and_only_spares_replace_them():
    kernels = FakeKernels(limit=10, warm=6)
    await kernels.wait()
    warm = set(kernels.alive)
    assert {kernels.pool.take(MENU).kernel_id for _ in range(6)} == warm
    await kernels.wait(FILL_DELAY_SECONDS - 1)
    assert kernels.alive == warm
    await kernels.wait(2)
    assert kernels.pool.ready == SPARES
    await kernels.pool.close()
    assert (kernels.alive, kernels.pool.take(MENU)) == (set(), None)


@in_a_loop
async def test_a_warm_kernel_that_dies_is_replaced():
    kernels = FakeKernels(limit=2, warm=1)
    await kernels.wait()
    dead = kernels.alive.pop()
    await kernels.wait()
    assert kernels.alive == {kernels.pool.take(MENU).kernel_id} != {dead}


@in_a_loop
async def test_a_kernel_that_cannot_start_is_reported_and_not_tried_for_ever(caplog):
    kernels = FakeKernels(limit=2, warm=1)
    kernels.fault = KernelError("no memory")
    await kernels.wait()
    assert (kernels.started, kernels.alive) == (1, set())
    assert "no memory" in caplog.text
    assert not await kernels.pool.wait_for(kernels.pool.take(MENU))
