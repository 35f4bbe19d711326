"""The site's Python: Pyodide, and archives of just the modules that its workers can import."""

import gzip
import json
import re
import shutil
import zipfile
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

import kit
from kit import words
from kit.launch.site import archives
from kit.launch.site.programs import SiteError, run
from kit.launch.site.wheels import unzipped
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
_FOR_A_WORKER = re.compile(r"kit/(?!notebooks/|views/|web/|.*/notebooks/).*\.(py|j2|md|txt|webp)")
#: The catalogues that no board reads, which a child need not wait for.
NOT_FOR_BOARDS = (
    *("classroom", "live", "noting", "paper", "roster"),
    *("sheets", "site", "teacher", "units", "week"),
)


class Python(NamedTuple):
    files: dict[str, bytes]  # what the worker fetches, by name
    info: dict[str, Any]  # what Pyodide's lock file says of the release
    copyright: str  # CPython's own notice
    for_pages: dict[str, bytes]  # in the order in which they are needed


def prepare(pyodide: Path, wheels: dict[str, Path], fonts: dict[str, Path], work: Path) -> Python:
    """Return the site's Python, made in the new folder `work` from Pyodide's npm archive."""
    unpack(pyodide, work)
    for script in (_HERE / "library.mjs", _IN_WORKER / "imports.py"):
        shutil.copyfile(script, work / script.name)
    texts = _catalogues(NOT_FOR_BOARDS)
    board = _compiled("board", _kit() | texts, work)
    sources = archives.packages(wheels)
    sources["site.bin"] |= _kit() | _catalogues(())
    every = sources["site.bin"] | sources["paper.bin"]
    pages = _compiled("pages", every, work)
    standard = {name: data for name, data in pages.items() if name[:-1] not in every}
    files = {new: (work / old).read_bytes() for old, new in _RUNTIME.items()}
    return Python(
        files | {"library.bin": _packed(board | texts)},
        json.loads((work / _LOCK).read_bytes())["info"],
        (work / "copyright.txt").read_text(encoding="utf-8"),
        {"standard.bin": _packed(standard)} | archives.packed(sources, pages, fonts),
    )


def unpack(pyodide: Path, folder: Path) -> None:
    """Put Pyodide's own files, unchanged, in the new folder `folder`."""
    folder.mkdir(parents=True)
    for name in (*_RUNTIME, "python_stdlib.zip", _LOCK):
        (folder / name).write_bytes(archives.member(pyodide, name))


def _compiled(which: str, sources: dict[str, bytes], work: Path) -> dict[str, bytes]:
    """Return the bytecode that the "board" or the "pages" can import, by file."""
    node = shutil.which("node")
    if node is None:
        raise SiteError(say("site.no_npm"))
    for name, data in sources.items():
        (path := work / which / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    run([node, "library.mjs", which], work, say("site.no_build", program="Node.js"))
    return unzipped(work / "bytecode.zip")


def _kit() -> dict[str, bytes]:
    package = Path(kit.__file__).parent
    paths = {f"kit/{path.relative_to(package).as_posix()}": path for path in package.rglob("*.*")}
    paths = {name: path for name, path in paths.items() if _FOR_A_WORKER.fullmatch(name)}
    paths["kit/words/catalogues.py"] = _IN_WORKER / "catalogues.py"
    return {name: path.read_bytes() for name, path in sorted(paths.items())}


def _catalogues(but_for: tuple[str, ...]) -> dict[str, bytes]:
    """Return the files that `in_worker/catalogues.py` reads."""
    every = catalogues.templates(words.FOLDER)
    templates = [template for template in every if template.stem not in but_for]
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
