"""Puts names in alphabetical order, whatever their accents."""

import unicodedata

#: Letters that Unicode does not take apart.
_JOINED = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "\u0131": "i"}
)


def folded(name: str) -> str:
    """The name without case or accents, so that Élodie comes before Emma and "zoe" finds Zoé."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_JOINED)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
