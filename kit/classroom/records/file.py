"""The SQLite file behind the records: its format, and opening it without ever harming it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import platformdirs

from kit.words import say

FORMAT = 1
APPLICATION = int.from_bytes(b"k123")
FILE_NAME = "class.sqlite"
MAX_BACKUP_BYTES = 200_000_000
WAIT_SECONDS = 30
#: A check reads the whole file, so a larger one is checked on first use and not on every use.
ALWAYS_CHECKED_BYTES = 2_000_000

# `decided` is when the teacher last changed a decision, so that a merge can keep the later one.
TABLES = {
    "children": """(
        place INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL,
        given TEXT NOT NULL,
        number TEXT NOT NULL,
        picture INTEGER NOT NULL)""",
    "sittings": """(
        child TEXT NOT NULL REFERENCES children (id) ON DELETE CASCADE,
        sitting TEXT NOT NULL,
        game TEXT NOT NULL,
        kind TEXT NOT NULL CHECK (kind IN ('play', 'check', 'paper')),
        time TEXT NOT NULL,
        observations TEXT NOT NULL CHECK (json_valid(observations)),
        discarded INTEGER NOT NULL DEFAULT 0,
        decided INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (child, sitting))""",
    "overrules": """(
        child TEXT NOT NULL REFERENCES children (id) ON DELETE CASCADE,
        game TEXT NOT NULL,
        ready INTEGER,
        decided INTEGER NOT NULL,
        PRIMARY KEY (child, game))""",
    "settings": "(name TEXT PRIMARY KEY, value INTEGER NOT NULL)",
}


class RecordsError(Exception):
    """Its message is for the teacher."""


class Damaged(Exception):
    """The contents are not the kit's records, or not all of them."""


class Newer(Exception):
    """The contents are in a format that this version does not know."""


def default_home() -> Path:
    chosen = os.environ.get("KIT123_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("kit123", False)


class RecordsFile:
    """Each use is one connection and one transaction, so an idle board holds no lock."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._checked = False

    @contextmanager
    def open(self, *, write: bool = False, create: bool = False) -> Iterator[sqlite3.Connection]:
        """Where there are no records, and `create` is false, gives empty ones in memory."""
        try:
            if create:
                self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                with suppress(FileExistsError):
                    self.path.touch(mode=0o600, exist_ok=False)
            with closing(self._begin(write or create, create)) as database:
                yield database
                database.commit()
        except Newer as error:
            raise RecordsError(say("records.newer", path=self.path)) from error
        except (Damaged, UnicodeDecodeError, sqlite3.DatabaseError, OSError) as error:
            key = _trouble(error)
            raise RecordsError(say(key, path=self.path, cause=error)) from error

    def scrub(self) -> None:
        """Rebuilds the file. Deleting zeroes a row, but not a copy left when its page was split."""
        with self.open() as database:
            database.commit()
            database.execute("VACUUM")

    def remove(self) -> None:
        # Windows refuses while another board has it open. It is empty by now, so it may stay.
        with suppress(OSError):
            self.path.unlink()

    def _begin(self, write: bool, create: bool) -> sqlite3.Connection:
        if not self.path.exists():
            return _blank()
        # The kit keeps no write-ahead log, and a writer would fold another's into the file.
        mode = "ro" if Path(f"{self.path}-wal").exists() else "rw"
        database = _connect(f"{self.path.absolute().as_uri()}?mode={mode}")
        try:
            database.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            # Reading undoes what a killed process left half written, so it comes before the size.
            database.execute("PRAGMA user_version").fetchone()
            size = self.path.stat().st_size
            if size:
                _check(database, whole=size <= ALWAYS_CHECKED_BYTES or not self._checked)
                self._checked = True
            elif create:
                _lay_out(database)
            else:
                database.close()
                return _blank()
        except BaseException:
            database.close()
            raise
        return database


@contextmanager
def open_backup(data: bytes) -> Iterator[sqlite3.Connection]:
    if len(data) > MAX_BACKUP_BYTES:
        raise RecordsError(say("records.backup.large", megabytes=MAX_BACKUP_BYTES // 10**6))
    try:
        if not data:
            raise Damaged
        with closing(_connect(":memory:")) as database:
            database.deserialize(data)
            _check(database, whole=True)
            yield database
    except Newer as error:
        raise RecordsError(say("records.backup.newer")) from error
    except (Damaged, UnicodeDecodeError, sqlite3.DatabaseError) as error:
        raise RecordsError(say("records.backup.damaged")) from error


def _connect(address: str) -> sqlite3.Connection:
    database = sqlite3.connect(address, uri=True, timeout=WAIT_SECONDS, isolation_level=None)
    database.text_factory = bytes.decode  # so that broken text is a UnicodeDecodeError
    database.execute("PRAGMA foreign_keys = ON")
    database.execute("PRAGMA secure_delete = ON")
    return database


def _blank() -> sqlite3.Connection:
    database = _connect(":memory:")
    _lay_out(database)
    return database


def _lay_out(database: sqlite3.Connection) -> None:
    database.execute(f"PRAGMA application_id = {APPLICATION}")
    database.execute(f"PRAGMA user_version = {FORMAT}")
    for name, columns in TABLES.items():
        database.execute(f"CREATE TABLE {name} {columns}")


def _check(database: sqlite3.Connection, *, whole: bool) -> None:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    (application,) = database.execute("PRAGMA application_id").fetchone()
    if application == APPLICATION and version > FORMAT:
        raise Newer
    parts = database.execute("SELECT type, name FROM sqlite_master WHERE type != 'index'")
    if (application, version, set(parts)) != (APPLICATION, FORMAT, {("table", t) for t in TABLES}):
        raise Damaged
    if whole and (
        database.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",)
        or database.execute("PRAGMA foreign_key_check").fetchone()
    ):
        raise Damaged


def _trouble(error: Exception) -> str:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code == sqlite3.SQLITE_BUSY:
        return "records.busy"
    if isinstance(error, OSError | sqlite3.OperationalError) and code != sqlite3.SQLITE_ERROR:
        return "records.unreachable"
    return "records.damaged"
