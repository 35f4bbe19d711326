"""Takes the place of `kit.words.catalogues`, and gives what that module read at the build."""

import json
import pkgutil
from pathlib import Path
from typing import Any


def _read(name: str) -> Any:
    return json.loads(pkgutil.get_data("kit.words", f"{name}.json") or b"")


def templates(folder: Path) -> list[Path]:
    return [folder / name for name in _read("index")["templates"]]


def translations(folder: Path) -> list[str]:
    return list(_read("index")["translations"])


def texts(template: Path, translation: str | None) -> tuple[dict[str, list[str]], str]:
    forms, rule = _read(f"{template.stem}-{translation or ''}")
    return forms, rule
