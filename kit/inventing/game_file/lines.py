"""Splits a game's file into fields and values, however an editor has saved it."""

import codecs
import re
import unicodedata
from typing import Final, NamedTuple

from kit.words import say

MAX_BYTES: Final = 64_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it begins with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", _decoded(data))).rstrip("\0")
    if "\0" in text or text.startswith("{\\rtf"):
        raise GameFileError(say("workshop.error.not_text"))
    lines = []
    for number, line in enumerate(re.split(r"\r*\n|[\r\x85\u2028\u2029]", text), start=1):
        if line.strip() and not line.lstrip().startswith(("#", "```")):
            field, *value = re.split("[:=\uff1a]", line, maxsplit=1)
            field = re.sub(r"[\s_-]+|(?<=[a-z])(?=\d)", "_", field.strip().lower())
            lines.append(Line(number, field, value[0].strip() if value else None))
    return lines


def _decoded(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    even, odd = data[::2].count(0), data[1::2].count(0)
    if encoding == "utf-8" and abs(even - odd) > len(data) / 4:
        encoding = "utf-16-be" if even > odd else "utf-16-le"
    try:
        return data.decode(encoding)
    except UnicodeError:
        if encoding != "utf-8":
            raise GameFileError(say("workshop.error.not_text")) from None
    # Notepad's "ANSI", or an old Mac's text: whichever makes more small letters of the accents.
    readings = (data.decode(page, "replace") for page in ("cp1252", "mac_roman"))
    return max(readings, key=lambda text: sum(map(text.count, "àâçéèêëîïôùûüœáíóúñ«»“”")))
