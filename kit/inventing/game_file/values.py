"""Reads and writes the value of each field of a game's file."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial
from typing import Any, Final

from kit.inventing.game_file.lines import GameFileError
from kit.inventing.invention import FACES, MAX_NAME, tidy_name
from kit.rules.race.fields import Face
from kit.words import LANGUAGES, say, use_language

_QUOTES = "\"'“”„«»\u2018\u2019"
_MEANINGS: Final = {"yes": True, "no": False, "any": None}


def written(field: str, value: object) -> str:
    """The value as text. It is always in English, so that a file can go to another school."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return " ".join(map(str, value))
    if field == "name" and _unquoted(str(value)) != value:
        return f'"{value}"'
    return "any" if value is None else str(value)


def _unquoted(text: str) -> str:
    quoted = len(text) > 1 and text[0] in _QUOTES and text[-1] in _QUOTES
    return text[1:-1].strip() if quoted else text


def _name(text: str) -> str:
    name = tidy_name(_unquoted(text))
    if len(name) > MAX_NAME:
        raise GameFileError(say("workshop.error.long_name", most=MAX_NAME))
    return name


def _plain(text: str) -> str:
    """The text with no note, quotes, capitals, accents or closing punctuation."""
    letters = unicodedata.normalize("NFKD", text.partition("#")[0].lower())
    return "".join(c for c in letters if not unicodedata.combining(c)).strip(f"{_QUOTES} \t.,;")


def _items(text: str) -> list[str]:
    return re.findall(rf"[^\s,;()\[\]{_QUOTES}]+", _plain(text))


def _number(text: str) -> int | None:
    if not (plain := _plain(text)):
        return None
    if not re.fullmatch(r"[0-9]{1,9}", plain):
        raise GameFileError(say("workshop.error.number", value=text[:30]))
    return int(plain)


def _origin(text: str) -> int | None:
    """The number in "3" or in "Game 3", in any language."""
    return _number(re.sub(r"^[^\W\d]+\s*(?=\d)", "", _plain(text)))


def _spellings(word: str) -> set[str]:
    found = {word}
    for language in LANGUAGES:
        with use_language(language):
            found |= set(_items(say(f"workshop.word.{word}")))
    return found


def _word(choices: tuple[str, ...], text: str) -> Any:
    if not (plain := _plain(text)):
        return None
    for choice in choices:
        if plain in _spellings(choice):
            return _MEANINGS.get(choice, choice)
    first, second = choices
    raise GameFileError(say("workshop.error.word", value=text[:30], first=first, second=second))


def _room(text: str) -> int | None:
    return None if _plain(text) in _spellings("any") else _number(text)


def _spaces(text: str) -> list[int | None]:
    return [] if _plain(text) in _spellings("none") else [_number(item) for item in _items(text)]


def _faces(text: str) -> list[Face]:
    if _plain(text) in _spellings("none"):
        return []
    known = {str(face).lower(): face for face in FACES}
    for item in _items(text):
        if item not in known:
            raise GameFileError(say("workshop.fault.face", value=item[:30]))
    return [known[item] for item in _items(text)]


_switch = partial(_word, ("yes", "no"))
#: In the order in which they are written.
READERS: Final[dict[str, Callable[[str], Any]]] = {
    "format": _number,
    "name": _name,
    "from": _origin,
    "track": partial(_word, ("straight", "loop")),
    "length": _number,
    "shared": _switch,
    "laps": _number,
    "pits": _spaces,
    "deck": _faces,
    "die_1": _faces,
    "die_2": _faces,
    "fill": _switch,
    "cars": _number,
    "room": _room,
    "exact": _switch,
    "both_finish": _switch,
    "counting": partial(_word, ("steps", "spaces")),
}
