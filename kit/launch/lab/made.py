"""The notebooks with their pictures, as `scripts/make_notebooks.py` made them."""

from functools import cache
from pathlib import Path

import kit
from kit.course import notebooks
from kit.launch.lab import fingerprints

_PACKAGE = Path(kit.__file__).parent
#: The wheel has them inside the package, and a clone beside it.
_FOLDERS = (_PACKAGE / "notebooks", _PACKAGE.parent / "notebooks")


def texts() -> dict[str, str]:
    """Each notebook's text, by its path. Making them takes many seconds, so that comes last."""
    afresh = cache(notebooks.files)
    current = fingerprints.current()
    return {name: _read(name, wanted) or afresh()[name] for name, wanted in current.items()}


def _read(name: str, fingerprint: str) -> str | None:
    """Return None if the file is missing, edited, or saved after a run, which may show a class."""
    for path in filter(Path.is_file, (folder / name for folder in _FOLDERS)):
        data = path.read_bytes()
        was_run = b"jupyter.widget-view" in data or b"pygments_lexer" in data
        if fingerprints.of_notebook(data) == fingerprint and not was_run:
            return data.decode()
    return None
