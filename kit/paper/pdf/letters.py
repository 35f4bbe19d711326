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


def unbreakable(text: str) -> list[str]:
    """The clusters, with punctuation held to its word, so that no line begins with a comma."""
    pieces: list[str] = []
    for cluster in clusters(text):
        closes = unicodedata.category(cluster[0]) in ("Pe", "Pf", "Po", "Lm")
        if pieces and (closes or unicodedata.category(pieces[-1][-1]) in ("Ps", "Pi")):
            pieces[-1] += cluster
        else:
            pieces.append(cluster)
    return pieces


def is_a_sign(cluster: str) -> bool:
    """Whether it is an emoji or the like. One that is newer than Python has no category yet."""
    return "\ufe0f" in cluster or unicodedata.category(cluster[0]) in ("So", "Sk", "Cn")


def _fuses(letter: str) -> bool:
    return unicodedata.combining(letter) == _VIRAMA or letter == "\u200d"
