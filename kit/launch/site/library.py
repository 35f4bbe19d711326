"""The board's Python: Pyodide, and one archive of just the modules that a board can import."""

import gzip
import json
import shutil
import tarfile
import zipfile
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

import kit
from kit import words
from kit.launch.site.programs import SiteError, run
from kit.words import catalogues, say

_HERE = Path(__file__).parent
_IN_WORKER = _HERE / "in_worker"
_LOCK = "pyodide-lock.json"
#: Some hosts send .mjs as plain text, which no browser will run.
_RUNTIME = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
#: The catalogues that no board reads, which a child need not wait for.
NOT_FOR_BOARDS = ("classroom", "live", "paper", "roster", "site", "teacher")


class Python(NamedTuple):
    files: dict[str, bytes]  # what the worker fetches, by name
    info: dict[str, Any]  # what Pyodide's lock file says of the release
    copyright: str  # CPython's own notice


def prepare(pyodide: Path, work: Path) -> Python:
    """Return the board's Python, made in the new folder `work` from Pyodide's npm archive."""
    node = shutil.which("node")
    if node is None:
        raise SiteError(say("site.no_npm"))
    unpack(pyodide, work)
    _copy_sources(work / "sources")
    for script in (_HERE / "library.mjs", _IN_WORKER / "imports.py"):
        shutil.copyfile(script, work / script.name)
    run([node, "library.mjs"], work, say("site.no_build", program="Node.js"))
    with zipfile.ZipFile(work / "bytecode.zip") as archive:
        modules = {name: archive.read(name) for name in archive.namelist()}
    files = {new: (work / old).read_bytes() for old, new in _RUNTIME.items()}
    return Python(
        files | {"library.bin": _packed(modules | _catalogues())},
        json.loads((work / _LOCK).read_bytes())["info"],
        (work / "copyright.txt").read_text(encoding="utf-8"),
    )


def unpack(pyodide: Path, folder: Path) -> None:
    """Put Pyodide's own files, unchanged, in the new folder `folder`."""
    folder.mkdir(parents=True)
    with tarfile.open(pyodide) as archive:
        for name in (*_RUNTIME, "python_stdlib.zip", _LOCK):
            member = archive.extractfile(f"package/{name}")
            assert member
            (folder / name).write_bytes(member.read())


def _copy_sources(folder: Path) -> None:
    unwanted = shutil.ignore_patterns(
        "__pycache__", "launch", "*.ipynb", "*.mp3", "*.md", "*.po", "*.pot"
    )
    package = Path(kit.__file__).parent
    shutil.copytree(package, folder / "kit", ignore=unwanted, copy_function=shutil.copyfile)
    shutil.copyfile(_IN_WORKER / "host.py", folder / "host.py")
    shutil.copyfile(_IN_WORKER / "catalogues.py", folder / "kit/words/catalogues.py")
    for name, data in _catalogues().items():
        (folder / name).write_bytes(data)


def _catalogues() -> dict[str, bytes]:
    """Return the files that `in_worker/catalogues.py` reads."""
    every = catalogues.templates(words.FOLDER)
    templates = [template for template in every if template.stem not in NOT_FOR_BOARDS]
    translations = catalogues.translations(words.FOLDER)
    files: dict[str, object] = {
        f"{template.stem}-{translation or ''}": catalogues.texts(template, translation)
        for translation in (None, *translations)
        for template in templates
    }
    files["index"] = {"templates": [path.name for path in templates], "translations": translations}
    return {
        f"kit/words/{name}.json": json.dumps(value, ensure_ascii=False).encode()
        for name, value in files.items()
    }


def _packed(files: dict[str, bytes]) -> bytes:
    """Return a zip file that is gzipped as a whole: it is smaller, and Python inflates nothing."""
    output = BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)  # with no date, so that builds agree
    return gzip.compress(output.getvalue(), mtime=0)
