"""What each language's files are called, in ASCII that any link can hold, and where they lie."""

import re
import unicodedata
from collections.abc import Callable

from kit.words import ENGLISH, LANGUAGES, current_language, say, use_language


def stem(key: str) -> str:
    """A key's words as a file's name: `Jeu 2 : Côte à côte` gives `cote-a-cote`.

    Words with no Latin letters give the English name.
    """
    if own := _ascii_name(say(key)):
        return own
    with use_language(ENGLISH):
        return _ascii_name(say(key))


def place(name: str) -> str:
    """A file's path from the top of its set: English lies there, and others in folders."""
    return name if current_language() == ENGLISH else f"{current_language()}/{name}"


def path_to(path: str) -> str:
    """The way from this language's folder to `path`, which starts at the top of the set."""
    return path if current_language() == ENGLISH else f"../{path}"


def language_links(name: Callable[[], str]) -> str:
    """Markdown that leads to one page in each other language. `name` gives its file's name."""
    links = []
    for language in LANGUAGES:
        with use_language(language):
            label, path = say("file.language"), place(name())
        links.append(
            f"**{label}**" if language == current_language() else f"[{label}]({path_to(path)})"
        )
    return " · ".join(links)


def _ascii_name(title: str) -> str:
    name = title.rpartition(":")[2].casefold().replace("œ", "oe").replace("æ", "ae")
    bare = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return "-".join(re.findall("[a-z0-9]+", bare)) if re.search("[a-z]", bare) else ""
