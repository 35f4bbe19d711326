"""The kit's JupyterLab extension, and the settings that go with it. See docs/notebooks.md."""

import atexit
import json
import shutil
from importlib.metadata import entry_points
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from jupyter_core.paths import jupyter_runtime_dir

from kit.launch.lab import fingerprints
from kit.words import ENGLISH, current_language

#: Its scripts are not in `static`, which JupyterLab tells a browser to keep for a year.
FOLDER = Path(__file__).with_name("extensions") / "kit123"
#: The entry in the page's configuration that the extension reads.
OPTION = "kit123"
_TRANSLATION = "@jupyterlab/translation-extension:plugin"
#: JupyterLab would otherwise offer news over the board, and ask other hosts for more.
_NO_NEWS = {
    "@jupyterlab/apputils-extension:notification": {"checkForUpdates": False, "fetchNews": "false"}
}


def locale_of(language: str) -> str:
    """The name of JupyterLab's language pack for `language`, or English if there is none."""
    packs = sorted(entry_points(group="jupyterlab.languagepack").names)
    return next((name for name in packs if name.partition("_")[0] == language), ENGLISH)


def _lab_traits(notebook_folder: str) -> dict[str, Any]:
    """What to set on a `LabApp`. `notebook_folder` is the notebooks' path from its root."""
    files = {
        "overrides.json": _NO_NEWS | {_TRANSLATION: {"locale": locale_of(current_language())}},
        # As text, because JupyterLab cuts each dictionary in this file down to its keys.
        "page_config.json": {
            OPTION: json.dumps({"cells": fingerprints.own_cells(notebook_folder)})
        },
    }
    Path(jupyter_runtime_dir()).mkdir(mode=0o700, parents=True, exist_ok=True)
    settings = mkdtemp(prefix="kit123-", dir=jupyter_runtime_dir())
    atexit.register(shutil.rmtree, settings, ignore_errors=True)
    for name, content in files.items():
        Path(settings, name).write_text(json.dumps(content), encoding="utf-8")
    return {
        "app_settings_dir": settings,
        "extension_manager": "readonly",
        "extra_labextensions_path": [str(FOLDER.parent)],
    }


def set_up_lab(app: Any, notebook_folder: str) -> None:
    """Give a server's `LabApp` the extension and its settings."""
    for name, value in _lab_traits(notebook_folder).items():
        setattr(app, name, [*getattr(app, name), *value] if isinstance(value, list) else value)
