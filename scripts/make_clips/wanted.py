"""Lists the phrases that a board can say, from the keys that the source passes to `saying`."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from hashlib import sha256
from itertools import product
from string import Formatter

from kit import words
from kit.table.garage.tasks import HEAP
from kit.web.clips import phrases
from scripts import find_keys

#: Spoken, though no call of `saying` names them.
ALSO_SPOKEN = ("voice.*", "board.lost", "computer.*", "checkers.*")
#: Only ever written, though a pattern in the source would match them.
UNSPOKEN = ("task.title", "task.title.*", "task.line", "workshop.**")

#: The longest track that the workshop can make has 30 spaces.
NUMBERS = range(1, 31)
#: Two dice of six dots make the longest move.
MOVES = range(1, 13)
#: What a blank may hold. A phrase with any other blank, such as a name, is left to the device.
BLANKS: dict[str, Sequence[object]] = {
    "player": ("blue", "red", "yellow"),
    "n": range(11),
    "game": range(1, 10),
}
#: The keys whose numbers are not those of `BLANKS`.
OWN_BLANKS: dict[str, dict[str, Sequence[object]]] = {
    **{key: {"n": MOVES} for key in ("fill.get", "drive.go", "total.dots", "total.spaces")},
    "garage.total": {"n": range(1, HEAP + 1)},
    "voice.then": {"n": NUMBERS},
    "total.cars": {"n": NUMBERS},
    "yes.how_many": {"n": (0, *NUMBERS)},
    "yes.dice_sum": {"n": range(7)},
}
#: What eSpeak would read wrongly, and a spelling that it reads rightly. It gives a numeral no
#: gender, and it drops the s of "plus" where that turns "more" into "no more".
RESPELLINGS = {
    "fr": {
        r"\bde 1(?= case)": "d'une",
        r"\b1(?= (voiture|case))": "une",
        r"\b21(?= voiture)": "vingt et une",
        r"\bplus(?= (de|que)\b)": "plusse",
    },
    "es": {
        r"\b1(?= (auto|punto|acierto))": "un",
        r"\b1(?= casilla)": "una",
        r"\b21(?= auto)": "veintiún",
    },
}
_UNKNOWN = "\N{OBJECT REPLACEMENT CHARACTER}"


def wanted(language: str) -> list[str]:
    """Return every phrase that should have a clip, in the catalogues' order."""
    with words.use_language(language):
        texts = [text for key in spoken_keys() for text in _texts(key)]
    found = (phrase for text in texts for phrase in phrases(text))
    return list(dict.fromkeys(phrase for phrase in found if _UNKNOWN not in phrase))


def respelled(text: str, language: str) -> str:
    """Return `text`, spelled so that the voice says it rightly."""
    for pattern, spelling in RESPELLINGS.get(language, {}).items():
        text = re.sub(pattern, spelling, text)
    return text


def file_name(phrase: str, language: str) -> str:
    """Name a clip by what the voice is given, so that a new spelling makes it stale."""
    text = respelled(phrase, language)
    plain = unicodedata.normalize("NFKD", text.lower()).encode("ascii", "ignore").decode()
    first_words = re.findall(r"[a-z0-9]+", plain)[:4]
    return "-".join([*first_words, sha256(text.encode()).hexdigest()[:6]]) + ".mp3"


@cache
def spoken_keys() -> dict[str, str]:
    """Return the English of each key that is said aloud."""
    english = {key: entry.msgid_plural or entry.msgid for key, entry in words.entries().items()}
    uses = find_keys.uses(words.FOLDER.parent, ("saying",))
    patterns = [*ALSO_SPOKEN, *(use.pattern for use in uses if use.is_said)]
    spoken = {key for pattern in patterns for key in find_keys.matches(pattern, english)}
    spoken -= {key for pattern in UNSPOKEN for key in find_keys.matches(pattern, english)}
    return {key: text for key, text in english.items() if key in spoken}


def _texts(key: str) -> Iterator[str]:
    names = sorted({name for _, name, _, _ in Formatter().parse(spoken_keys()[key]) if name})
    blanks = BLANKS | OWN_BLANKS.get(key, {}) | {"then": [""]}
    for values in product(*(blanks.get(name, [_UNKNOWN]) for name in names)):
        yield words.say(key, **dict(zip(names, values, strict=True)))
