"""Splits a game's file into fields, however an editor has saved it, and reads their values."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial
from typing import Any, Final, NamedTuple

from kit.inventing.invention import FACES, MAX_NAME, tidy_name
from kit.rules.race.fields import Face
from kit.words import LANGUAGES, say, use_language
from kit.words.decoding import decode

MAX_BYTES: Final = 64_000
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\u00ad\x1a]")


class GameFileError(ValueError):
    """A file that cannot be read. The message is for the teacher, in the current language."""


class Line(NamedTuple):
    number: int
    field: str
    value: str | None  # None if the line has no colon

    def mistake(self, what: str) -> GameFileError:
        """An error that names this line and its field."""
        return GameFileError(
            say("workshop.error.on_line", line=self.number, field=self.field[:30], mistake=what)
        )


def lines_of(data: bytes) -> list[Line]:
    """The file's lines, without the blank ones and the notes."""
    if len(data) > MAX_BYTES:
        raise GameFileError(say("workshop.error.large", kilobytes=MAX_BYTES // 1000))
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", decode(data))).rstrip("\0")
    if "\0" in text or text.startswith("{\\rtf"):
        raise GameFileError(say("workshop.error.not_text"))
    lines = []
    for number, line in enumerate(re.split(r"\r*\n|[\r\x85\u2028\u2029]", text), start=1):
        if line.strip() and not line.lstrip().startswith(("#", "```")):
            field, *value = re.split("[:=\uff1a]", line, maxsplit=1)
            field = re.sub(r"[\s_-]+|(?<=[a-z])(?=\d)", "_", field.strip().lower())
            lines.append(Line(number, field, value[0].strip() if value else None))
    return lines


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
