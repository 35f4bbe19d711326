"""What a site is made from, fetched once by the user's own pip and npm."""

import os
import re
import shutil
import sys
import tarfile
import zipfile
import zlib
from collections.abc import Iterable
from importlib.metadata import distribution, version
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import platformdirs

from kit.files import write_whole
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
    "chardet": "7.8.0",
    "comm": "0.2.3",
    "ipycanvas": "0.14.3",
    "ipywidgets": "8.1.9",
    "jinja2": "3.1.6",
    "markupsafe": version("markupsafe"),
    "platformdirs": "4.9.4",
    "polib": "1.2.0",
    "psygnal": "0.17.0",
    "segno": "1.6.6",
}
#: The Tab key's completions, which only a notebook loads.
FOR_TYPING = {"jedi": "0.19.2", "parso": "0.8.6"}
#: This one is wanted for its JavaScript alone.
FOR_THE_PAGE = {"jupyterlab-widgets": "3.0.17"}
FOR_NOTEBOOKS = FOR_THE_KERNEL | FOR_A_BOARD | FOR_TYPING | FOR_THE_PAGE
#: For the teacher's page and the workshop.
FOR_PAGES = {
    **{name: FOR_A_BOARD[name] for name in ("chardet", "jinja2", "markupsafe", "platformdirs")},
    "segno": FOR_A_BOARD["segno"],
    "et-xmlfile": "2.0.0",
    "markdown-it-py": "4.4.0",
    "mdurl": "0.1.2",
    "openpyxl": "3.1.5",
}
FOR_PAPER = {
    "python-bidi": "0.4.2",  # the last that is all Python
    "reportlab": "5.2.0",
    "six": "1.17.0",
    "uharfbuzz": "0.57.0",
}
WHEELS = FOR_NOTEBOOKS | FOR_PAGES | FOR_PAPER
PLATFORM = "pyemscripten_2026_0_wasm32"
PURE_WHEEL = "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


class Font(NamedTuple):
    version: str
    file: str
    licence: str
    archive: str


#: A browser has no fonts to search, so these npm packages have the letters of children's names.
FONTS = {
    "dejavu-fonts-ttf": Font("2.37.3", "ttf/DejaVuSans.ttf", "LICENSE", "paper.bin"),
    "@expo-google-fonts/noto-sans-devanagari": Font(
        "0.4.2", "400Regular/NotoSansDevanagari_400Regular.ttf", "LICENSE_FONT", "paper.bin"
    ),
    "@expo-google-fonts/noto-sans-sc": Font(
        "0.4.3", "400Regular/NotoSansSC_400Regular.ttf", "LICENSE_FONT", "chinese.bin"
    ),
}


def cache_folder() -> Path:
    chosen = os.environ.get("KIT123_CACHE")
    expanded = os.path.expanduser(chosen or "")  # noqa: PTH111 (pathlib's raises for an unknown user)
    home = Path(expanded) if chosen else platformdirs.user_cache_path("kit123", False)
    return home.resolve() / "site"


def pyodide(cache: Path) -> Path:
    return _from_npm(cache, "pyodide", PYODIDE)


def fonts(cache: Path) -> dict[str, Path]:
    return {name: _from_npm(cache, name, font.version) for name, font in FONTS.items()}


def _from_npm(cache: Path, name: str, release: str) -> Path:
    """Return a package's archive, fetching it if need be."""
    archive = cache / f"{name.lstrip('@').replace('/', '-')}-{release}.tgz"
    if not is_whole(archive):
        npm = shutil.which("npm")
        if npm is None:
            raise SiteError(say("site.no_npm"))
        _fetch([npm, "pack", "--ignore-scripts", f"{name}@{release}"], "npm", cache)
    return archive


def _copy_markupsafe(cache: Path) -> None:
    """It has no wheel for a browser, but works without its part in C. So ours is copied."""
    installed, wheel = distribution("markupsafe"), BytesIO()
    with zipfile.ZipFile(wheel, "w") as archive:
        for path in sorted(installed.files or ()):
            if path.suffix == ".py" or path.name in ("METADATA", "LICENSE.txt"):
                archive.writestr(zipfile.ZipInfo(path.as_posix()), path.read_binary())
            elif path.name == "WHEEL":
                archive.writestr(zipfile.ZipInfo(path.as_posix()), PURE_WHEEL)
    write_whole(cache / f"markupsafe-{installed.version}-py3-none-any.whl", wheel.getvalue())


def wheels(cache: Path) -> dict[str, Path]:
    """Return each of `WHEELS` by name, fetching those that are missing or damaged."""
    found = {*_pinned(cache.glob("*.whl")), "markupsafe"}
    if missing := [f"{name}=={WHEELS[name]}" for name in WHEELS if name not in found]:
        for_a_browser = [
            "--only-binary=:all:",
            f"--platform={PLATFORM}",
            f"--python-version={PYTHON}",
        ]
        _fetch([*_pip(), "download", "--no-deps", *for_a_browser, *missing], "pip", cache)
    _copy_markupsafe(cache)
    return _pinned(cache.glob("*.whl"))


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
    raise SiteError(say("site.no_pip", command=f'"{sys.executable}" -m ensurepip'))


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
