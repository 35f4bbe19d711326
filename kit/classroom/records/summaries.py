"""Keeps what each child's sittings add up to, so that opening a class need not read them.

A summary can always be worked out again.
"""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from sqlite3 import Connection
from time import time_ns
from typing import Any

from kit import progress
from kit.classroom import summary
from kit.classroom.records import rows
from kit.classroom.records.schema import Damaged
from kit.classroom.summary import GameSummary, Summary, summarise
from kit.progress import ChildRecord
from kit.progress.evidence import Advice
from kit.progress.knowledge import Numbers


def stored(database: Connection, children: Sequence[str]) -> dict[str, Summary]:
    """Return the summaries of `children` that this release of the kit has stored."""
    found = database.execute(
        """SELECT child, revision, games FROM summaries
        WHERE child IN (SELECT value FROM json_each(?)) AND method = ?""",
        (json.dumps(children), _method()),
    )
    try:
        return {child: _read(revision, *json.loads(data)) for child, revision, data in found}
    except (KeyError, TypeError, ValueError) as error:
        raise Damaged from error


def renew(database: Connection, child: str, record: ChildRecord | None = None) -> Summary:
    """Work out the child's summary from all their sittings, and store it."""
    return _put(database, child, work_out(database, child, record))


def work_out(database: Connection, child: str, record: ChildRecord | None = None) -> Summary:
    return summarise(record or ChildRecord(rows.evidence(database, child=child)))


def _put(database: Connection, child: str, new: Summary) -> Summary:
    new = replace(new, revision=time_ns())
    games = [
        (str(game), list(vars(advice).values()), *rest)
        for game, (advice, *rest) in new.games.items()
    ]
    database.execute(
        "INSERT OR REPLACE INTO summaries SELECT id, ?, ?, ? FROM children WHERE id = ?",
        (_method(), new.revision, json.dumps([games, new.numbers], separators=(",", ":")), child),
    )
    return new


def _read(revision: int, games: list[Any], numbers: list[Any]) -> Summary:
    each = {rows.GAMES[g]: GameSummary(Advice(*advice), *rest) for g, advice, *rest in games}
    return Summary(each, tuple(Numbers(*own) for own in numbers), revision)


@cache
def _method() -> str:
    """Return a name for the code that judges children, so that no release trusts another's sums."""
    judging = Path(progress.__file__).parent.glob("*.py*")  # the site has only bytecode
    sources = [*judging, Path(summary.__file__), Path(__file__)]
    return sha256(b"".join(path.read_bytes() for path in sorted(sources))).hexdigest()[:12]
