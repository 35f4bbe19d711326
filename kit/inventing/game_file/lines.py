"""Splits a game's file into fields and values, however an editor has saved it."""

import re
import unicodedata
from typing import Final, NamedTuple

from kit.words import say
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
