"""Finds this computer's fonts, on Linux, macOS and Windows."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
# These have a glyph for nearly everything, but it is a box, or a letter that does not join.
_LAST_RESORTS = ("lastresort", "unifont", "adobeblank", "notdef")
# The starts of file names: plain, upright faces of Linux, Windows and macOS, the best first.
_FAVOURITES = (
    *("dejavusans.", "notosans-", "notosanscjk", "notosans", "notonaskh"),
    *("segoeui.", "nirmala.", "msyh.", "yugothr", "malgun.", "leelawui.", "ebrima."),
    *("arial.", "geezapro", "kohinoor", "hiragino", "applesdgothic", "arial unicode"),
)
_STYLES = ("bold", "italic", "oblique", "black", "light", "thin", "condensed", "mono")


def folders() -> list[Path]:
    home = Path.home()
    if sys.platform == "win32":
        local = Path(os.environ.get("LOCALAPPDATA", home / "AppData/Local"))
        system = Path(os.environ.get("WINDIR", "C:/Windows"))
        return [system / "Fonts", local / "Microsoft/Windows/Fonts"]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    shared = (os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    own = os.environ.get("XDG_DATA_HOME") or home / ".local/share"
    return [*(Path(base) / "fonts" for base in (*shared, own)), home / ".fonts"]


def installed() -> list[Path]:
    """Every font's file, the best first."""
    return sorted(files_in(folders()), key=_rank)


def files_in(places: Iterable[Path]) -> set[Path]:
    return {
        Path(parent, name)
        for folder in places
        for parent, _, names in os.walk(folder)
        for name in names
        if name.lower().endswith(SUFFIXES)
        and not any(word in name.lower() for word in _LAST_RESORTS)
    }


def _rank(path: Path) -> tuple[bool, int, Path]:
    name = path.name.lower()
    places = (place for place, start in enumerate(_FAVOURITES) if name.startswith(start))
    return any(style in name for style in _STYLES), next(places, len(_FAVOURITES)), path
