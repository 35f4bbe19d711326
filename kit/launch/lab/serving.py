"""`kit123 lab`: the graded notebooks in JupyterLab, in a folder that is the user's own."""

import os
from pathlib import Path

from jupyterlab.labapp import LabApp

from kit.launch.notebooks import update_lessons, update_notebooks, welcome_name
from kit.words import say
from kit.words.file_names import place


def serve(folder: Path, port: int, *, open_browser: bool) -> None:
    """Bring the notebooks and lessons in `folder` up to date, and run JupyterLab there."""
    lessons = folder / "lessons"
    update_notebooks(folder)
    update_lessons(lessons)
    command = f'kit123 print paper --lessons "{lessons}"'
    print(say("launch.folder", folder=folder))
    print(say("lessons.copies", folder=lessons, command=command), flush=True)
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    LabApp.launch_instance(
        [
            f"--ServerApp.root_dir={folder}",
            "--log-level=ERROR",
            f"--ServerApp.port={port}",
            f"--ServerApp.allow_root={is_root}",
            "--ServerApp.jpserver_extensions=kit.launch.hosted=True",
            "--KitPages.notebook_folder=.",
            f"--LabApp.open_browser={open_browser}",
            f"--LabApp.default_url=/lab/tree/{place(welcome_name())}",
        ]
    )
