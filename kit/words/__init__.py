"""Everything that the kit shows or says, in the language that is being spoken.

The templates beside this file hold the English: an entry's `msgctxt` is its key, and its `msgid`
is the text. Each folder, such as `fr/`, is a language, with one `.po` file for each template.
`kit` has the boards' words; the other parts are read when they are needed.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import c2py
from pathlib import Path
from typing import Any, NamedTuple

import polib

FOLDER = Path(__file__).parent
ENGLISH = "en"
PARTS = sorted((path.stem for path in FOLDER.glob("*.pot")), key=lambda part: (part != "kit", part))
LANGUAGES = (ENGLISH, *sorted(path.parent.name for path in FOLDER.glob("*/kit.po")))

_current: ContextVar[str] = ContextVar("language", default=ENGLISH)


class _Part(NamedTuple):
    forms: dict[str, tuple[str, ...]]  # by key: the one text, or each of its plural forms
    plural: Callable[[int], int]


def say(key: str, **values: Any) -> str:
    """The words for `key`. The value `n` chooses the plural, and `player` is a colour."""
    for language in dict.fromkeys((current_language(), ENGLISH)):
        for part in (_read(name, language) for name in PARTS):
            if forms := part.forms.get(key):
                if values.get("player"):
                    values["player"] = say(f"colour.{values['player']}")
                return forms[part.plural(values["n"]) if forms[1:] else 0].format(**values)
    raise KeyError(f"The catalogue has no {key!r}.")


def current_language() -> str:
    return _current.get()


@contextmanager
def use_language(language: str | None) -> Iterator[None]:
    """Within this block, `say` speaks `language`. None leaves it as it is."""
    token = _current.set(current_language() if language is None else known_language(language))
    try:
        yield
    finally:
        _current.reset(token)


def known_language(asked: object) -> str:
    """The language that "fr", "FR" or "fr-CA" means. Raises `ValueError` if the kit lacks it."""
    if language := closest_language([asked]):
        return language
    allowed = " or ".join(map(repr, LANGUAGES))
    raise ValueError(f"language must be {allowed}, not {asked!r:.40}.")


def closest_language(preferred: object) -> str | None:
    """The first of a browser's languages that the kit speaks."""
    for tag in preferred[:20] if isinstance(preferred, list) else ():
        whole = str(tag).strip().lower().replace("_", "-")
        for language in (whole, whole.partition("-")[0]):
            if language in LANGUAGES:
                return language
    return None


def entries() -> dict[str, polib.POEntry]:
    """The English entries, by key."""
    return {str(entry.msgctxt): entry for part in PARTS for entry in _file(part, ENGLISH)}


def _file(part: str, language: str) -> polib.POFile:
    path = FOLDER / (f"{part}.pot" if language == ENGLISH else f"{language}/{part}.po")
    return polib.pofile(str(path)) if path.exists() else polib.POFile()


@cache
def _read(part: str, language: str) -> _Part:
    file = _file(part, language)
    forms: dict[str, tuple[str, ...]] = {}
    for entry in file:
        if language == ENGLISH:
            forms[str(entry.msgctxt)] = tuple(filter(None, (entry.msgid, entry.msgid_plural)))
        elif entry.translated():
            plurals = (text for _, text in sorted(entry.msgstr_plural.items()))
            forms[str(entry.msgctxt)] = tuple(plurals) or (entry.msgstr,)
    rule = file.metadata.get("Plural-Forms", "").partition("plural=")[2].rstrip("; ")
    return _Part(forms, c2py(rule or "n != 1"))
