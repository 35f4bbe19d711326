"""Decodes a file whose encoding nobody has stated."""

import codecs
import re
from contextlib import suppress

from kit.classroom.roster.pupil import RosterError
from kit.words import say

MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it begins with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
LATIN_PAGES = ("cp1252", "mac_roman", "cp850", "cp1250", "cp1254", "iso8859_15", "iso8859_2")
FRENCH_AND_SPANISH = ("àâçéèêëîïôùûüœ", "áéíóúñüç")
OTHER_ALPHABETS = (
    *("äöüßé", "áâãàçéêíóôõú", "àèéìíïòóúç", "åäöæøé", "áðéíóúýþæö", "ÿŵŷ"),
    *("ąćęłńóśźż", "áčďéěíňóřšťúůýžľ", "čćđšž", "áéíóöőúüű", "ăâîşţ", "çğıİöşü"),
)
APOSTROPHE = "\N{RIGHT SINGLE QUOTATION MARK}"
IMPLAUSIBLE = 10
SAMPLE = 2**18
CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19]")


def decode(data: bytes) -> str:
    try:
        text = _decoded(data).rstrip("\x00\x1a")
    except UnicodeError:
        raise RosterError(say("roster.encoding")) from None
    if _is_binary(text):
        raise RosterError(say("roster.binary"))
    return text


def _is_binary(text: str) -> bool:
    """Whether there are more control characters than a database would leave in its cells."""
    start = text[:SAMPLE]
    return len(CONTROLS.findall(start)) > 1 + len(start) / 200


def _decoded(data: bytes) -> str:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    start = data[:SAMPLE].rstrip(b"\0")
    even, odd = start[::2].count(0), start[1::2].count(0)
    if abs(even - odd) > len(start) / 16:
        with suppress(UnicodeError):
            return data.decode("utf-16-be" if even > odd else "utf-16-le")
    if _is_binary(start.decode("latin-1")):
        raise RosterError(say("roster.binary"))
    with suppress(UnicodeError):
        return data.decode("utf-8")
    return _from_code_page(data)


def _from_code_page(data: bytes) -> str:
    """Decode by the likeliest code page.

    A list of names is too short for a statistical detector to tell the Latin pages apart.
    So each is tried, and the one that spells the likeliest words is taken.
    """
    first = next(re.finditer(rb"[\x80-\xff]", data)).start()
    sample = data[max(0, first - 80) : first + SAMPLE]
    words = [word for word in set(re.findall(rb"[A-Za-z\x80-\xff]+", sample)) if not word.isascii()]
    words = sorted(words)[:: len(words) // 500 + 1]
    if sum(map(_is_utf8, words)) > len(words) / 2:
        raise UnicodeError  # UTF-8 in part: any one code page would garble those names
    if sum(bool(re.search(rb"[\x80-\xff]{4}", word)) for word in words) > len(words) / 3:
        return _from_other_script(data, sample)
    oddness = {
        page: sum(_oddness(word.decode(page, "replace")) for word in words) for page in LATIN_PAGES
    }
    return data.decode(min(oddness, key=oddness.__getitem__))


def _is_utf8(word: bytes) -> bool:
    return word.decode("utf-8", "ignore").encode() == word


def _oddness(word: str) -> int:
    """How unlikely it is that anyone wrote this: 0 for Zoé, and high for ZoÈ or Mu—oz."""
    word = re.sub(r"^[Nn][°º]$|(?<=M)ª|^[ªº°€£«»\u2013\u2014]$|[“”]$|^[“”](?=[A-Z])", "", word)
    oddness = 0
    for part in re.split(rf"\xa0|(?<=^[A-Za-z]){APOSTROPHE}|{APOSTROPHE}(?=s$|[A-Z])", word):
        part = re.sub(r"^Ma?c(?=[A-Z])", "", part)
        letters = {letter.lower()[0] for letter in part if not letter.isascii()} - {"i"}
        if not letters:
            continue
        if not (part.islower() or part.isupper() or part.istitle()):
            oddness += IMPLAUSIBLE
        elif part.islower() and not part[0].isascii():
            oddness += 1  # a name begins with a capital
        if not any(letters <= set(alphabet) for alphabet in FRENCH_AND_SPANISH):
            known = any(letters <= set(alphabet) for alphabet in OTHER_ALPHABETS)
            oddness += 1 if known else IMPLAUSIBLE
    return oddness


def _from_other_script(data: bytes, sample: bytes) -> str:
    import chardet

    guess = chardet.detect(sample)
    if not guess["encoding"]:
        raise UnicodeError
    return data.decode(guess["encoding"])
