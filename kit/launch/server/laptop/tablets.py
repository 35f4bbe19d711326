"""The tablets that have joined the laptop. Each has its own token, which outlasts a restart."""

import json
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from hmac import compare_digest
from itertools import count
from pathlib import Path
from typing import NamedTuple

from kit.board.errors import log
from kit.launch.server.laptop import tokens
from kit.words import say

FILE_NAME = "tablets.json"
FORMAT = 1
#: Past this, the tablet that has been away longest is forgotten.
MOST_TABLETS = 200
#: How long the class's code admits new tablets: after a start, and after it was last on show.
START_MINUTES, SHOWN_MINUTES = 15, 2


class Tablet(NamedTuple):
    number: int  # from 1; its picture follows from it
    token: str
    address: str  # the laptop's, with the port, as the tablet last reached it
    seen: str  # the day


class Tablets:
    """`kit.launch.server.live.view.Joined` describes the methods that the teacher uses."""

    def __init__(self, path: Path, *, renew: bool = False) -> None:
        self.addresses: Callable[[], Sequence[str]] = tuple  # the laptop's now, with the port
        self.on_drop: Callable[[bool], None] = lambda everyone: None
        self._path = path
        self._joined = [] if renew else _read(path)
        # A link's preview gets a token too, so only one that opens a board makes a tablet.
        self._offered: list[str] = []
        # By the time of day, which goes on while the laptop sleeps.
        self._open_until = time.time() + 60 * START_MINUTES
        if renew and path.exists():
            self._store()

    @property
    def is_open(self) -> bool:
        """Whether a new tablet may join now."""
        return time.time() < self._open_until

    def code_shown(self) -> None:
        if not self.is_open:
            self._offered = []
        self._open_until = max(self._open_until, time.time() + 60 * SHOWN_MINUTES)

    def offer(self) -> str:
        """Return a token for a new tablet."""
        self._offered = [*self._offered[1 - MOST_TABLETS :], tokens.new_pupils_token()]
        return self._offered[-1]

    def knows(self, token: str) -> bool:
        known = (*(tablet.token for tablet in self._joined), *self._offered * self.is_open)
        return any(compare_digest(token.encode(), each.encode()) for each in known)

    def admit(self, token: str, address: str) -> int:
        """Note that the tablet with this known token has opened a board, and return its number."""
        others = [tablet for tablet in self._joined if tablet.token != token]
        old = next((tablet for tablet in self._joined if tablet.token == token), None)
        others = sorted(others, key=lambda tablet: tablet.seen)[1 - MOST_TABLETS :]
        taken = {tablet.number for tablet in others}
        number = old.number if old else next(n for n in count(1) if n not in taken)
        new = Tablet(number, token, address[:100], date.today().isoformat())
        if new != old:
            self._offered = [each for each in self._offered if each != token]
            self._joined = [*others, new]
            self._store()
        return number

    def numbers(self) -> Sequence[int]:
        return sorted(tablet.number for tablet in self._joined)

    def moved_from(self) -> str:
        """A tablet that has come at a present address, or by a name, shows that all is well."""
        latest = max(reversed(self._joined), key=lambda tablet: tablet.seen, default=None)
        by_number = latest and latest.address.replace(".", "").replace(":", "").isdecimal()
        now = self.addresses() if by_number else ()
        return latest.address if latest and now and latest.address not in now else ""

    def drop(self, number: int | None) -> None:
        self._joined = [each for each in self._joined if number not in (None, each.number)]
        if number is None:
            self._offered = []
        self._store()
        self.on_drop(number is None)

    def _store(self) -> None:
        rows = [tablet._asdict() for tablet in self._joined]
        try:
            tokens.write_privately(self._path, {"format": FORMAT, "tablets": rows})
        except OSError as error:
            log.error(say("serve.links_not_stored", path=self._path, cause=error.strerror))


def _read(path: Path) -> list[Tablet]:
    """Return the tablets in the file. With a damaged one, they only have to scan the code again."""
    if not path.is_file():
        return []
    with suppress(OSError, ValueError, TypeError, LookupError, RecursionError):
        stored = json.loads(path.read_bytes())
        rows = [[row[name] for name in Tablet._fields] for row in stored["tablets"]]
        tablets = [Tablet(int(number), *map(str, rest)) for number, *rest in rows]
        if stored["format"] >= FORMAT:
            return [each for each in tablets if each.number > 0 and tokens.is_sound(each.token)]
    log.error(say("serve.tablets_damaged", path=path))
    return []
