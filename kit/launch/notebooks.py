"""Keeps a user's notebooks and lessons up to date, unless she has edited them."""

import json
import os
from collections.abc import Callable
from contextlib import closing, suppress
from functools import cache
from hashlib import sha256
from itertools import count
from pathlib import Path

import nbformat
from nbformat.sign import NotebookNotary

from kit.course import copies, notebooks
from kit.files import write_whole
from kit.launch.lab import fingerprints, made
from kit.words import say

#: Lists the fingerprint that each file had when the kit wrote it.
WRITTEN = ".kit123-written.json"
FORMAT = 1


def welcome_name() -> str:
    """Return the name of the notebook on which a host opens, in the current language."""
    return notebooks.file_name("welcome")


def update_notebooks(folder: Path) -> None:
    """Write each notebook that is missing, cut off, or an older kit's and unedited."""
    current, texts = fingerprints.current(), cache(made.texts)
    for name in current:
        _set_aside_if_cut_off(folder / name)
    with closing(NotebookNotary()) as notary:

        def trusted(name: str) -> str:
            """JupyterLab shows SVG only in a trusted notebook."""
            notary.sign(nbformat.reads(texts()[name], nbformat.NO_CONVERT))
            return texts()[name]

        _update(folder, current, trusted, fingerprints.of_notebook, fingerprints.first_release())


def remake_notebooks(folder: Path) -> list[str]:
    """Write every unedited notebook afresh, for its pictures too. Return the others' names."""
    current, older = fingerprints.current(), fingerprints.first_release()
    text_of = notebooks.files().__getitem__
    return _update(folder, current, text_of, fingerprints.of_notebook, older, afresh=True)


def update_lessons(folder: Path) -> None:
    """Write each lesson's Markdown that is missing, or an older kit's and unedited."""
    texts = copies.files()
    current = {name: _of_text(text.encode()) for name, text in texts.items()}
    _update(folder, current, texts.__getitem__, _of_text, {})


def _update(
    folder: Path,
    current: dict[str, str],
    text_of: Callable[[str], str],
    fingerprint: Callable[[bytes], str | None],
    older: dict[str, str],
    *,
    afresh: bool = False,
) -> list[str]:
    """Write the files of `current` that need it. Return the names of those that are the user's."""
    before = _read_list(folder)
    listed, hers = dict(before), []
    try:
        for name, wanted in current.items():
            path = folder / name
            found = fingerprint(_read(path) or b"")
            is_unedited = found and found in (wanted, before.get(name), older.get(name))
            if found == wanted and not afresh:
                listed[name] = wanted
            elif not path.exists() or (is_unedited and os.access(path, os.W_OK)):
                path.parent.mkdir(parents=True, exist_ok=True)
                write_whole(path, text_of(name).encode())
                listed[name] = wanted
            else:
                hers.append(name)
    finally:
        if listed != before:
            with suppress(OSError):  # without the list, a file is merely never replaced
                data = json.dumps({"format": FORMAT, "files": listed}, indent=1)
                write_whole(folder / WRITTEN, f"{data}\n".encode())
    return hers


def _read_list(folder: Path) -> dict[str, str]:
    with suppress(OSError, ValueError, LookupError, TypeError):
        listed = json.loads((folder / WRITTEN).read_bytes())
        if listed["format"] == FORMAT:
            return dict(listed["files"])
    return {}


def _read(path: Path) -> bytes | None:
    with suppress(OSError):
        return path.read_bytes()
    return None


def _of_text(data: bytes) -> str:
    return sha256(data.replace(b"\r\n", b"\n")).hexdigest()


def _set_aside_if_cut_off(path: Path) -> None:
    """Rename a notebook that starts and does not end, since it may still hold her words."""
    data = _read(path)
    if data is None or fingerprints.of_notebook(data):
        return
    if not data.strip(b"\0"):  # what a power cut leaves
        path.unlink()
    elif data.startswith(b"{") and not data.rstrip().endswith(b"\n}"):
        names = (path.with_name(f"{path.stem}.damaged-{n}.txt") for n in count(1))
        kept = path.rename(next(name for name in names if not name.exists()))
        print(say("launch.damaged", path=path, kept=kept.name), flush=True)
