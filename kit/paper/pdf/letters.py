"""Which letters stay together, and the errors for those that cannot be printed."""

import unicodedata

_JOINERS = "\u200c\u200d"
_VIRAMA = 9  # the combining class of the sign that fuses two consonants


class NoFontError(LookupError):
    """No installed font has one of the letters."""


class NoShaperError(NoFontError):
    """The kit's own font lacks a letter, and HarfBuzz, which draws all others, is not installed."""


def clusters(text: str) -> list[str]:
    """The pieces that must stay together: each letter with its marks, and fused consonants."""
    pieces: list[str] = []
    for letter in text:
        attaches = unicodedata.category(letter)[0] == "M" or letter in _JOINERS
        if pieces and (attaches or (letter != " " and _fuses(pieces[-1][-1]))):
            pieces[-1] += letter
        else:
            pieces.append(letter)
    return pieces


def _fuses(letter: str) -> bool:
    return unicodedata.combining(letter) == _VIRAMA or letter == "\u200d"
