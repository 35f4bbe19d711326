"""Everything that the kit shows or says, in the language that is being spoken.

The templates beside this file hold the English: an entry's `msgctxt` is its key, and its `msgid`
is the text. Each folder, such as `fr/`, is a language, with one `.po` file for each template.
`kit.pot` has the boards' words; the others are read when they are needed.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import c2py
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from kit.words import catalogues
from kit.words.command import spelled

if TYPE_CHECKING:
    from polib import POEntry

FOLDER = Path(__file__).parent
ENGLISH = "en"
#: In the order in which they are searched. `add_catalogue` adds to them.
TEMPLATES = catalogues.templates(FOLDER)
LANGUAGES = (ENGLISH, *catalogues.translations(FOLDER))

_current: ContextVar[str] = ContextVar("language", default=ENGLISH)


class _Texts(NamedTuple):
    forms: dict[str, list[str]]  # by key: the one text, or each of its plural forms
    plural: Callable[[int], int]


def say(key: str, **values: Any) -> str:
    """The words for `key`. The value `n` chooses the plural, and `player` is a colour.

    A command that is written `kit123 ...` is spelled in the way in which the kit was started.
    """
    forms, plural = _find(key, current_language())
    if values.get("player"):
        values["player"] = say(f"colour.{values['player']}")
    text = forms[plural(values["n"]) if forms[1:] else 0].format(**values)
    return spelled(text, is_shared=key.startswith("site."))  # a site's words are published


def add_catalogue(folder: str | Path) -> None:
    """Let `say` find the words in `folder`: its `.pot` files, and any `fr/` or `es/` beside them.

    Raises `ValueError` if it has no template, or has a key that is already in use.
    """
    templates = catalogues.templates(Path(folder).resolve())
    if not templates:
        raise ValueError(f"There is no .pot file in {folder}.")
    new = [template for template in templates if template not in TEMPLATES]
    owners = {key: template for template in TEMPLATES for key in _texts(template, ENGLISH).forms}
    for template in new:
        for key in _texts(template, ENGLISH).forms:
            if owners.setdefault(key, template) != template:
                raise ValueError(f"{template} has the key {key!r}, as {owners[key]} does.")
    TEMPLATES.extend(new)


def current_language() -> str:
    """The tag of the language that `say` speaks now."""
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


def entries() -> dict[str, "POEntry"]:
    """The English entries, by key."""
    return {str(entry.msgctxt): entry for path in TEMPLATES for entry in catalogues.read(path)}


@cache
def _find(key: str, wanted: str) -> tuple[list[str], Callable[[int], int]]:
    for language in (wanted, ENGLISH):
        for texts in (_texts(template, language) for template in TEMPLATES):
            if forms := texts.forms.get(key):
                return forms, texts.plural
    raise KeyError(f"The catalogue has no {key!r}.")


@cache
def _texts(template: Path, language: str) -> _Texts:
    forms, rule = catalogues.texts(template, None if language == ENGLISH else language)
    return _Texts(forms, c2py(rule))
