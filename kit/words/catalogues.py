"""Finds and reads the catalogues' files. The site's board has a ready-made module in its place."""

from pathlib import Path

import polib


def templates(folder: Path) -> list[Path]:
    """Return the templates in `folder`, with the boards' first."""
    return sorted(folder.glob("*.pot"), key=lambda path: (path.stem != "kit", path.stem))


def translations(folder: Path) -> list[str]:
    """Return the languages, other than English, that `folder` has."""
    return sorted(path.parent.name for path in folder.glob("*/kit.po"))


def read(template: Path, translation: str | None = None) -> polib.POFile:
    path = template.parent / translation / f"{template.stem}.po" if translation else template
    return polib.pofile(str(path)) if path.exists() else polib.POFile()


def texts(template: Path, translation: str | None) -> tuple[dict[str, list[str]], str]:
    """Return each key's one text or its plural forms, and the rule that chooses a form."""
    file = read(template, translation)
    forms: dict[str, list[str]] = {}
    for entry in file:
        if not translation:
            forms[str(entry.msgctxt)] = list(filter(None, (entry.msgid, entry.msgid_plural)))
        elif entry.translated():
            plurals = [text for _, text in sorted(entry.msgstr_plural.items())]
            forms[str(entry.msgctxt)] = plurals or [entry.msgstr]
    rule = file.metadata.get("Plural-Forms", "").partition("plural=")[2].rstrip("; ")
    return forms, rule or "n != 1"
