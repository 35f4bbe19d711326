"""The two servers, each on loopback with a home of its own, and what their processes hold."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
import psutil

from kit.classroom.roster import Pupil
from tests.classroom_server import classroom
from tests.programs import at_home, free_port, running

BARE_CANVAS = """
from itertools import cycle
from ipycanvas import Canvas, hold_canvas

canvas, colours = Canvas(width=800, height=600), cycle(["red", "blue"])

def draw(*_):
    with hold_canvas():
        canvas.fill_style = next(colours)
        canvas.fill_rect(0, 0, 100, 100)

canvas.on_client_ready(draw)
canvas.on_mouse_down(draw)
canvas.on_touch_start(draw)
canvas
"""
#: The one setting by which `kit123 lab` and Binder speed up a notebook's board.
NO_DELAY = (
    "--Voila.kernel_websocket_connection_class=kit.launch.server.connection.NoDelayConnection"
)
#: A board that has closed would keep its place for a while, and a full crowd could not open.
NO_HOLD = "from kit.launch.server.boards import limit\nlimit.HELD_SECONDS = 0"
PATIENCE_SECONDS = 180
CHILDREN = 30


@contextmanager
def kit_server(children: int = CHILDREN) -> Iterator[Any]:
    with (
        TemporaryDirectory() as home,
        classroom(Path(home), "--boards", "100", first=NO_HOLD) as server,
    ):
        server.records.add(Pupil(f"Child {n}", f"Child {n}") for n in range(children))
        yield server


@contextmanager
def voila(cell: str, *flags: str) -> Iterator[tuple[str, psutil.Process]]:
    """Serve a notebook of one cell in stock Voilà. Yield its link and its process."""
    with TemporaryDirectory() as folder:
        home, port = Path(folder), free_port()
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell)])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "", "language": "python"}
        nbformat.write(notebook, home / "bare.ipynb")
        command = [sys.executable, "-m", "voila", "bare.ipynb", "--no-browser"]
        command += [f"--port={port}", "--Voila.ip=127.0.0.1", *flags]
        with running(command, home / "log", "is running at", cwd=home, env=at_home(home)):
            process = next(p for p in psutil.Process().children() if p.cmdline() == command)
            yield f"http://127.0.0.1:{port}/", process


def megabytes(*processes: psutil.Process) -> float:
    """With each shared page split among its sharers (PSS), or else left out (USS)."""
    held = (process.memory_full_info() for process in processes)
    return sum(float(getattr(each, "pss", each.uss)) for each in held) / 1e6
