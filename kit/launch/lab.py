"""`kit123 lab`: the graded notebooks in JupyterLab, in a folder that is the user's own."""

import os
from pathlib import Path

import nbformat
from jupyterlab.labapp import LabApp
from nbformat.sign import NotebookNotary

from kit.course import copies, notebooks
from kit.words import current_language, say
from kit.words.file_names import place

#: JupyterLab would otherwise offer news over the board, and ask other hosts for more.
SETTINGS = Path(__file__).with_name("lab_settings")


def add_notebooks(folder: Path) -> None:
    """Write those that are missing. One that is there may have been edited, so it stays."""
    notary = NotebookNotary()
    for path in notebooks.write_all(folder, overwrite=False):
        # JupyterLab shows SVG only in a trusted notebook, and the kit has just written these.
        notary.sign(nbformat.read(path, nbformat.NO_CONVERT))


def serve(folder: Path, port: int, *, open_browser: bool) -> None:
    """Write the notebooks and lessons that `folder` lacks, and run JupyterLab there."""
    lessons = folder / "lessons"
    add_notebooks(folder)
    copies.write_missing(lessons)
    command = f'kit123 print paper --lessons "{lessons}" --language {current_language()}'
    print(say("launch.folder", folder=folder))
    print(say("lessons.copies", folder=lessons, command=command), flush=True)
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    LabApp.launch_instance(
        [
            f"--ServerApp.root_dir={folder}",
            "--log-level=ERROR",
            f"--ServerApp.port={port}",
            f"--ServerApp.allow_root={is_root}",
            "--ServerApp.kernel_websocket_connection_class="
            "kit.launch.server.connection.NoDelayConnection",
            f"--LabApp.open_browser={open_browser}",
            f"--LabApp.default_url=/lab/tree/{place(notebooks.welcome_name())}",
            f"--LabApp.app_settings_dir={SETTINGS}",
            "--LabApp.extension_manager=readonly",
        ]
    )
