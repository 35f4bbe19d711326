"""Turns records of an earlier format into the present one, and keeps a copy of the old file."""

import json
import os
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from sqlite3 import Connection, connect

from kit.classroom.records import notes, rows
from kit.classroom.records.schema import create_tables, format_of
from kit.progress import Evidence, Note
from kit.progress.knowledge import is_evidence
from kit.progress.readiness import advice_after
from kit.progress.skills import SKILLS
from kit.rules.base import GameId

_REPLACED = {1: ("settings",), 2: ("notes", "summaries")}
#: Earlier formats stamped a decision in nanoseconds.
_FROM_EITHER = (
    """INSERT INTO sittings SELECT child, sitting, game, kind, time, observations, discarded,
    decided / 1000, 0, '', '' FROM old_sittings ORDER BY rowid""",
    """INSERT INTO notes SELECT child, 'ready ' || game,
    CASE WHEN ready THEN 'true' WHEN NOT ready THEN 'false' ELSE 'null' END, decided / 1000
    FROM old_overrules""",
    """INSERT INTO notes SELECT child, 'finished', 'null', count(*) FROM sittings
    WHERE kind = 'play' AND NOT discarded GROUP BY child""",
)
_SKILLS_ADDED: dict[GameId, set[str]] = {6: {"six"}, 7: {"six"}, 8: {"count"}, 9: {"count"}}
_COLUMNS = "place, id, name, given, number, picture, class, moved"
_FROM = {
    1: (
        "INSERT INTO classes (id, name, first_name) VALUES (1, '', '')",
        f"""INSERT INTO children ({_COLUMNS})
        SELECT place, id, name, given, number, picture, 1, 0 FROM old_children""",
        "INSERT INTO settings SELECT 1, name, value FROM old_settings",
        """INSERT INTO settings
        SELECT 1, 'queue', json_object('waiting', json_group_array(id), 'seats', json('{}'))
        FROM (SELECT id FROM children
        ORDER BY (SELECT max(julianday(time)) FROM sittings WHERE child = id), place)""",
    ),
    2: (
        f"INSERT INTO children ({_COLUMNS}) SELECT {_COLUMNS} FROM old_children",
        "INSERT INTO notes SELECT child, name, value, decided / 1000 FROM old_notes",
        # A summary had the sitting at which each game was passed.
        """INSERT INTO notes SELECT child, 'passed ' || json_extract(value, '$[0]'),
        json_quote(json_extract(value, '$[3]')), 1 FROM old_summaries, json_each(games)""",
    ),
}


def migrate(database: Connection) -> None:
    """Rebuild the tables that have changed. Foreign keys must be off."""
    old_format = format_of(database)
    replaced = ("children", "sittings", "overrules", *_REPLACED[old_format])
    # So that other tables go on referring to `children`, and not to the one that is set aside.
    database.execute("PRAGMA legacy_alter_table = ON")
    database.execute("DROP INDEX IF EXISTS children_by_class")
    for table in replaced:
        database.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
    create_tables(database)
    for statement in (*_FROM_EITHER, *_FROM[old_format]):
        database.execute(statement)
    for table in replaced:
        database.execute(f"DROP TABLE old_{table}")
    unjudged = """SELECT DISTINCT child, game FROM sittings
        EXCEPT SELECT child, substr(name, 8) FROM notes WHERE name GLOB 'passed *'"""
    for child, game in database.execute(unjudged).fetchall():
        evidence = rows.evidence(database, child=child, game=game)
        notes.put_notes(database, child, {f"passed {game}": Note(_passed_at(evidence), 1)})


def _passed_at(evidence: Sequence[Evidence]) -> str | None:
    """Return the sitting after which the release that stored these first called the child ready.

    Its tries had no numbers. It asked for as few slips as now, and then for two of the last three
    tries right at each skill, or else for a dozen recent tries on paper.
    """
    game, tries = evidence[0].game, defaultdict[str, list[bool]](list)
    skills = {*SKILLS[game]} - _SKILLS_ADDED.get(game, set())
    for seen, advice in advice_after(evidence, evidence):
        for made in filter(is_evidence, seen.tries):
            tries[made.skill].append(not made.slip)
            tries["any"].append(made.skill == "paper")
        is_firm = all(sum(tries[skill][-3:]) >= 2 for skill in skills)
        if advice.reason in ("check", "ready") and (
            is_firm or sum(tries["any"][-advice.seen :]) >= 12
        ):
            return seen.sitting
    return None


def keep_copy(database: Connection, path: Path) -> None:
    """Write `database`, which is locked, beside its file at `path`.

    The draft's name is fixed, so the next try replaces one that a kill has left. The copy is named
    by its contents, so it never replaces the copy of other records.
    """
    data = database.serialize()
    stem = f"{path.stem}-format-{format_of(database)}"
    draft = path.with_name(f"{stem}.part")
    draft.touch(mode=0o600)
    with draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path.with_stem(f"{stem}-{sha256(data).hexdigest()[:8]}"))


def copies(path: Path) -> list[Path]:
    """Return the copies that `keep_copy` has made of the file at `path`."""
    return sorted(path.parent.glob(f"{path.stem}-format-?-????????{path.suffix}"))


def erase_from_copy(copy: Path, children: list[str]) -> None:
    """Leave no trace of these children in a copy. One with nobody left in it is deleted."""
    with closing(connect(copy, isolation_level=None)) as database:
        database.execute("PRAGMA foreign_keys = ON")
        database.execute(
            "DELETE FROM children WHERE id IN (SELECT value FROM json_each(?))",
            (json.dumps(children),),
        )
        database.execute("DELETE FROM settings WHERE name IN ('plan', 'queue')")  # with their ids
        database.execute("VACUUM")
        is_empty = not database.execute("SELECT 1 FROM children").fetchone()
    if is_empty:
        copy.unlink()
