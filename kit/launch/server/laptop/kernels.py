"""Starting a kernel with a page's widget already built in it, and ending it."""

import asyncio
import os
import sys
from contextlib import suppress
from queue import Empty
from typing import Any

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager

from kit.launch.server.laptop import lean_kernel

#: Every page's outermost widget has this id. So a page is the same whichever kernel it gets, and
#: the browser can load it while the kernel is still starting.
PAGE_WIDGET = "kit-page"
BUILD_SECONDS = 120
#: Another program can take one of a kernel's ports just before the kernel does.
ATTEMPTS = 3

_SHOW = """
import ipywidgets, kit
page = ipywidgets.Box([{call}], model_id="{name}", _dom_classes=["{name}"])
"""


class KernelError(Exception):
    """A kernel could not be given its widget."""


class ThisPythonSpecManager(KernelSpecManager):
    """Runs kernels in this Python, which has the kit, whatever the user's "python3" is."""

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits, kernel_dirs=[])

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        spec.argv = [sys.executable, "-m", lean_kernel.__name__, "-f", "{connection_file}"]
        return spec


class Kernels:
    """Starts and ends one server's kernels."""

    def __init__(self, manager: Any, environment: dict[str, str]) -> None:
        self._manager = manager
        self._environment = environment
        self.at_once = os.cpu_count() or 1
        # Started all together, thirty kernels would all be ready as late as the last.
        self._starting = asyncio.Semaphore(self.at_once)

    async def build(self, kernel_id: str, call: str) -> None:
        """Start a kernel, and run a call such as `kit.menu()` in it."""
        async with self._starting:
            for _ in range(ATTEMPTS):
                await self.end(kernel_id)
                await self._start(kernel_id)
                if reply := await self._run(kernel_id, _SHOW.format(call=call, name=PAGE_WIDGET)):
                    if reply["status"] != "ok":
                        raise KernelError(f"{call}: {reply['ename']}: {reply['evalue']}")
                    # Jupyter would read each frame a second time, to learn what `KernelPool` knows.
                    self._manager.stop_watching_activity(kernel_id)
                    self._manager.get_kernel(kernel_id).execution_state = "idle"
                    return
        raise KernelError(f"{call}: its kernel ended or hung {ATTEMPTS} times while starting")

    async def is_alive(self, kernel_id: str) -> bool:
        return kernel_id in self._manager and await self._manager.get_kernel(kernel_id).is_alive()

    async def end(self, kernel_id: str) -> None:
        """Kill the kernel, since a clean shutdown sometimes prints a traceback.

        Nothing is lost: each write to the records is a transaction, and it keeps nothing else.
        """
        if kernel_id in self._manager:
            await self._manager.shutdown_kernel(kernel_id, now=True)

    async def _start(self, kernel_id: str) -> None:
        starting = asyncio.ensure_future(
            self._manager.start_kernel(kernel_id=kernel_id, path="", env=dict(self._environment))
        )
        try:
            await asyncio.shield(starting)
        finally:
            await starting  # if it were cut short, its process would be one that nothing knows of

    async def _run(self, kernel_id: str, code: str) -> dict[str, Any] | None:
        """Run `code`, and return the kernel's reply, or None if it gives none."""
        client = self._manager.get_kernel(kernel_id).client()
        client.start_channels(iopub=False, stdin=False, hb=False, control=False)
        try:
            client.execute(code, silent=True, allow_stdin=False)
            for _ in range(BUILD_SECONDS):
                with suppress(Empty):
                    return dict((await client.get_shell_msg(timeout=1))["content"])
                if not await self.is_alive(kernel_id):
                    break
            return None
        finally:
            client.shell_channel.stop()
