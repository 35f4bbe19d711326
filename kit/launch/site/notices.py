"""The page that names other people's work in the site, with the licences that came with it."""

import json
import re
import zipfile
from collections.abc import Iterator
from email.parser import BytesParser
from html import escape
from importlib.metadata import distribution
from pathlib import Path
from string import Template
from typing import NamedTuple

from kit.launch.site.archives import member
from kit.launch.site.downloads import FONTS, PYODIDE
from kit.launch.site.library import Python
from kit.launch.site.wheels import KIT

PAGE = "notices.html"
_LICENCE_FILE = re.compile(r"[^/]+\.dist-info/(.+/)?(LICEN[CS]E|COPYING|NOTICE)[^/]*", re.I)
#: Pyodide's npm package has no licence files. This wheel comes under Python's, and has its text.
_HAS_PYTHONS_LICENCE = "typing_extensions"


class Package(NamedTuple):
    name: str
    version: str
    licence: str
    text: str


def write(site: Path, python: Python, downloads: dict[str, Path], fonts: dict[str, Path]) -> None:
    """Write the page, from the wheels that were fetched and the files that are in `site`."""
    # A wheel that was fetched stands for the cut copy in the site, and for its JavaScript.
    paths = (*sorted(site.rglob("*.whl")), *downloads.values())
    wheels = {package.name: package for package in map(_in_wheel, paths) if package.name != KIT}
    installed = (_installed(name) for name in ("jupyterlite-core", "jupyterlite-pyodide-kernel"))
    page = Template((Path(__file__).with_name("web") / PAGE).read_text(encoding="utf-8"))
    text = page.substitute(
        kit=_details(_installed(KIT)),
        pyodide=PYODIDE,
        python=escape(python.info["python"]),
        python_copyright=escape(python.copyright),
        python_licence=escape(wheels[_HAS_PYTHONS_LICENCE].text),
        wheels=_list([*installed, *wheels.values()]),
        fonts=_list([_font(*each) for each in fonts.items()]),
        scripts=_list(list(_bundled(site))),
    )
    (site / PAGE).write_text(text, encoding="utf-8")


def _in_wheel(path: Path) -> Package:
    with zipfile.ZipFile(path) as wheel:
        names = wheel.namelist()
        about = next(name for name in names if name.endswith(".dist-info/METADATA"))
        texts = [wheel.read(name) for name in names if _LICENCE_FILE.fullmatch(name)]
        return _package(wheel.read(about), texts)


def _font(name: str, package: Path) -> Package:
    return Package(name, FONTS[name].version, "", member(package, FONTS[name].licence).decode())


def _installed(name: str) -> Package:
    found = distribution(name)
    files = (path for path in found.files or () if _LICENCE_FILE.fullmatch(path.as_posix()))
    return _package((found.read_text("METADATA") or "").encode(), [f.read_binary() for f in files])


def _package(metadata: bytes, texts: list[bytes]) -> Package:
    about = BytesParser().parsebytes(metadata, headersonly=True)
    classes = [line for line in about.get_all("Classifier", []) if line.startswith("License ::")]
    stated = str(about["License-Expression"] or about["License"] or "")
    # Some packages give the whole licence where its name belongs.
    name = ", ".join(line.rpartition(":: ")[2] for line in classes) if "\n" in stated else stated
    text = b"\n\n".join(texts).decode(errors="replace") or stated * ("\n" in stated)
    return Package(about["Name"], about["Version"], name, text)


def _bundled(site: Path) -> Iterator[Package]:
    """Yield what JupyterLab's build tools list beside each bundle of scripts."""
    for path in sorted(site.rglob("third-party-licenses.json")):
        for each in json.loads(path.read_bytes())["packages"]:
            yield Package(
                each["name"], each["versionInfo"], each["licenseId"], each["extractedText"]
            )


def _list(packages: list[Package]) -> str:
    return "\n".join(map(_details, sorted(set(packages), key=lambda each: str(each).lower())))


def _details(package: Package) -> str:
    title = escape(
        f"{package.name} {package.version}" + f": {package.licence}" * bool(package.licence)
    )
    if not package.text:
        return f"<p>{title}</p>"
    return f"<details><summary>{title}</summary><pre>{escape(package.text)}</pre></details>"
