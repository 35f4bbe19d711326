"""A changed game, or a teacher's own quiz, as one word that a link can carry.

The word is `own`, the format's number, and a JSON object in zlib and base 32. It has only letters
and digits, which no mail program alters, and zlib's checksum shows if it has been cut short.
"""

import json
import re
import zlib
from base64 import b32decode, b32encode
from dataclasses import asdict
from typing import Any, Final, NamedTuple

from kit import rules
from kit.inventing.invention import MAX_NAME, Invention, tidy_name
from kit.words import say

FORMAT: Final = 1
#: The largest game, with the longest name and ten tasks, comes to about 1,000 letters.
WORD: Final = re.compile(r"own([0-9])([a-z2-7]{0,1500})", re.IGNORECASE)


class SharedGame(NamedTuple):
    game: Any
    name: str = ""
    counting: str | None = None  # the board's option, if the game depends on it
    positions: tuple[str, ...] = ()  # with any, it is a quiz

    @staticmethod
    def of(invention: Invention) -> "SharedGame":
        return SharedGame(invention.game, invention.name, invention.counting)

    @property
    def word(self) -> str:
        """What follows `game=` in a link. For a game as the kit has it, that is its usual name."""
        parts = _changes(self.game) | {n: v for n, v in self._asdict().items() if v and n != "game"}
        if not parts:
            return str(self.game.id)
        text = json.dumps({"game": self.game.id} | parts, ensure_ascii=False, separators=(",", ":"))
        packed = b32encode(zlib.compress(text.encode(errors="replace"), 9))
        return f"own{FORMAT}{packed.decode().rstrip('=').lower()}"


def read_word(word: object) -> SharedGame | None:
    """Return what `word` holds, or None if it is a game's usual name. Raises `ValueError`."""
    if not str(word).lower().startswith("own"):
        return None
    # A line break may have got into it, or a sentence's full stop after it.
    found = WORD.fullmatch(re.sub(r"[\W_]", "", str(word)))
    if found and int(found[1]) > FORMAT:
        raise ValueError(say("problem.link.newer"))
    letters = found[2].upper() if found else ""
    try:
        parts = json.loads(zlib.decompress(b32decode(letters + "=" * (-len(letters) % 8))))
        which, counting = parts.pop("game"), parts.pop("counting", None)
        positions = tuple(map(str, parts.pop("positions", ())))
        name = tidy_name(parts.pop("name", "").encode(errors="replace").decode())[:MAX_NAME]
    except (AttributeError, KeyError, RecursionError, TypeError, ValueError, zlib.error):
        raise ValueError(say("problem.link.broken")) from None
    return SharedGame(rules.game(which, **parts), name, counting, positions)


def _changes(game: Any) -> dict[str, Any]:
    """Return the fields that `rules.game` must be given to make `game`."""
    changes: dict[str, Any] = {}
    for _ in range(2 * hasattr(game, "rules")):  # twice, since one change may imply another
        made, own = rules.game(game.id, **changes).rules, asdict(game.rules).items()
        changes |= {name: value for name, value in own if value != getattr(made, name)}
    return changes
