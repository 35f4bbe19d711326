"""What a site is made from, fetched once by the user's own pip and npm."""

import os
import re
import shutil
import sys
import tarfile
import zipfile
import zlib
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

from kit.launch.site.programs import SiteError, run
from kit.words import say

#: The release, and its Python, that the `site` extra's kernel was made for.
PYODIDE = "314.0.8"
PYTHON = "3.14"
#: The kernel's needs are at the versions in Pyodide's own lock file.
FOR_THE_KERNEL = {
    "asttokens": "3.0.1",
    "decorator": "5.2.1",
    "executing": "2.2.1",
    "ipython": "9.12.0",
    "matplotlib-inline": "0.2.1",
    "micropip": "0.11.1",
    "prompt-toolkit": "3.0.52",
    "pure-eval": "0.2.3",
    "pygments": "2.20.0",
    "stack-data": "0.6.3",
    "traitlets": "5.14.3",
    "typing-extensions": "4.15.0",
    "wcwidth": "0.6.0",
}
FOR_A_BOARD = {
    "anywidget": "0.11.0",
    "comm": "0.2.3",
    "ipycanvas": "0.14.3",
    "ipywidgets": "8.1.9",
    "platformdirs": "4.9.4",
    "polib": "1.2.0",
    "psygnal": "0.17.0",
}
#: The Tab key's completions, which only a notebook loads.
FOR_TYPING = {"jedi": "0.19.2", "parso": "0.8.6"}
#: This one is wanted for its JavaScript alone.
FOR_THE_PAGE = {"jupyterlab-widgets": "3.0.17"}
WHEELS = FOR_THE_KERNEL | FOR_A_BOARD | FOR_TYPING | FOR_THE_PAGE


def cache_folder() -> Path:
    chosen = os.environ.get("KIT123_CACHE")
    expanded = os.path.expanduser(chosen or "")  # noqa: PTH111 (pathlib's raises for an unknown user)
    home = Path(expanded) if chosen else platformdirs.user_cache_path("kit123", False)
    return home.resolve() / "site"


def pyodide(cache: Path) -> Path:
    """Return the archive of Pyodide's runtime, fetching it if need be."""
    archive = cache / f"pyodide-{PYODIDE}.tgz"
    if not is_whole(archive):
        npm = shutil.which("npm")
        if npm is None:
            raise SiteError(say("site.no_npm"))
        _fetch([npm, "pack", "--ignore-scripts", f"pyodide@{PYODIDE}"], "npm", cache)
    return archive


def wheels(cache: Path) -> dict[str, Path]:
    """Return each of `WHEELS` by name, fetching those that are missing or damaged."""
    found = _pinned(cache.glob("*.whl"))
    if missing := [f"{name}=={WHEELS[name]}" for name in WHEELS if name not in found]:
        for_a_browser = ["--only-binary=:all:", "--platform=any", f"--python-version={PYTHON}"]
        _fetch([*_pip(), "download", "--no-deps", *for_a_browser, *missing], "pip", cache)
        found = _pinned(cache.glob("*.whl"))
    return found


def name_of(wheel: Path) -> str:
    return re.sub(r"[_.]+", "-", wheel.name.split("-")[0]).lower()


def _pinned(paths: Iterable[Path]) -> dict[str, Path]:
    return {
        name_of(path): path
        for path in sorted(paths)
        if [WHEELS.get(name_of(path))] == path.name.split("-")[1:2] and is_whole(path)
    }


def _pip() -> list[str]:
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    # uv and pipx make environments with none.
    if pip := shutil.which("pip3") or shutil.which("pip"):
        return [pip]
    raise SiteError(say("site.no_pip"))


def _fetch(command: list[str], program: str, cache: Path) -> None:
    """Run a download, and move its files into the cache once they are complete."""
    print(say("site.fetching", program=program, folder=cache), flush=True)
    cache.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=cache) as partial:
        run(command, Path(partial), say("site.no_download", program=program))
        for path in Path(partial).iterdir():
            path.replace(cache / path.name)


def is_whole(archive: Path) -> bool:
    try:
        if archive.suffix != ".tgz":
            with zipfile.ZipFile(archive) as files:
                return files.testzip() is None
        with tarfile.open(archive) as tar:
            return bool(tar.getmembers())
    except (OSError, EOFError, zlib.error, zipfile.BadZipFile, tarfile.TarError):
        return False
