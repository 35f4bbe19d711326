"""Other programs that tests need, and running them as servers on loopback."""

import os
import secrets
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress

import pytest

PATIENCE_SECONDS = 180
#: Below those that systems give to outgoing connections, which could take one before its server.
PORTS = range(20_000, 32_000)


def needed(*names):
    """The path of the first of `names` that is installed. With none, the test skips."""
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed.")


def free_port(in_a_row=1):
    while True:
        first = secrets.choice(PORTS)
        with suppress(OSError), ExitStack() as probes:
            for port in range(first, first + in_a_row):
                probes.enter_context(socket.create_server(("127.0.0.1", port)))
            return first


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_until(condition, explain=lambda: "It did not happen."):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (outcome := condition()):
        assert time.monotonic() < deadline, explain()
        time.sleep(0.02)
    return outcome


def at_home(home):
    """An environment in which Jupyter and the kit keep all their files in `home`."""
    prefixes = ("JUPYTER", "IPYTHON", "XDG_", "KIT123_HOME")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(prefixes)}
    return kept | dict.fromkeys(("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"), str(home))


@contextmanager
def running(command, log, ready, **settings):
    """Run a server, from when its `log` has the text `ready` to the end of the block."""
    with log.open("w") as output:
        server = subprocess.Popen(command, stdout=output, stderr=output, **settings)

    def logged():
        return log.read_text(encoding="utf-8", errors="replace")

    try:
        wait_until(lambda: server.poll() is not None or ready in logged(), logged)
        assert server.poll() is None, logged()
        yield
    finally:
        server.terminate()
        server.wait(PATIENCE_SECONDS)
