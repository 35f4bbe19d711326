"""Opens the SQLite file of the records, or a backup, without ever harming it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from kit.classroom.records import migration
from kit.classroom.records.schema import (
    FORMAT,
    Damaged,
    Newer,
    check_rows,
    create_tables,
    format_of,
)
from kit.progress.evidence import RecordsError
from kit.words import say

MAX_BACKUP_BYTES = 200_000_000
WAIT_SECONDS = 30
#: A check reads the whole file, so a larger one is checked only before the first change to it.
ALWAYS_CHECKED_BYTES = 2_000_000


class RecordsFile:
    """Opens the file for one transaction at a time, so that an idle board holds no lock."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._was_there = self._checked = False
        self._sound: object = None  # the version that was last checked, or written after a check

    @contextmanager
    def open(
        self, *, write: bool = False, create: bool = False, check: bool | None = None
    ) -> Iterator[sqlite3.Connection]:
        """Yield a connection. With no file, and no `create`, it is to empty records in memory.

        A file of no bytes is reported, but `create` fills it, since it holds nothing to lose.
        `check` says whether to check every row of a large file, in place of the usual rule.
        """
        write = write or create
        check = write and not self._checked if check is None else check
        try:
            if create:
                self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                with suppress(FileExistsError):
                    self.path.touch(mode=0o600, exist_ok=False)
            with closing(self._begin(write, create, check)) as database:
                was_sound = self._sound == self.version()
                yield database
                database.commit()
                if write and was_sound:
                    self._sound = self.version()
        except Newer as error:
            raise RecordsError(say("records.newer", path=self.path)) from error
        except (Damaged, UnicodeDecodeError, sqlite3.DatabaseError, OSError) as error:
            key = _message_key(error)
            raise RecordsError(say(key, path=self.path, cause=error)) from error

    @contextmanager
    def copy(self) -> Iterator[sqlite3.Connection]:
        """Yield a connection to a copy in memory, on which a change can be tried."""
        data = None
        if self.has_bytes():
            with self.open() as database:
                data = database.serialize()
        with closing(_in_memory(data) if data else _empty_database()) as database:
            database.execute("BEGIN")
            yield database

    def has_bytes(self) -> bool:
        with suppress(OSError):  # `open` names the cause
            return self.path.stat().st_size > 0
        return False

    def is_writable(self) -> bool:
        """Return whether a change could be stored. SQLite's journal goes in the same folder."""
        return all(os.access(path, os.W_OK) for path in (self.path, self.path.parent))

    def version(self) -> object:
        """Return a value that changes with every write, or None if there is no file."""
        with suppress(OSError):  # `open` names the cause
            about = self.path.stat()
            return about.st_ino, about.st_size, about.st_mtime_ns, about.st_ctime_ns
        return None

    def erase_from_copies(self, children: list[str] | None) -> None:
        """Erase these children from each migration's copy, or with None delete the copies."""
        for copy in migration.copies(self.path):
            try:
                if children is None:
                    copy.unlink()
                else:
                    migration.erase_from_copy(copy, children)
            except (sqlite3.DatabaseError, OSError) as error:
                raise RecordsError(say("records.copy", path=copy, cause=error)) from error

    def vacuum(self) -> None:
        """Rebuild the file. Deleting zeroes a row, but not a copy left by a page split."""
        with self.open() as database:
            database.commit()
            database.execute("VACUUM")

    def remove(self) -> None:
        self._was_there = self._checked = False
        # Windows refuses while another board has it open. It is empty by now, so it may stay.
        with suppress(OSError):
            self.path.unlink()

    def _begin(self, write: bool, create: bool, check: bool) -> sqlite3.Connection:
        if not self.path.exists():
            if write and self._was_there:  # what is written would be lost
                raise RecordsError(say("records.gone", path=self.path))
            return _empty_database()
        # The kit keeps no write-ahead log, and a writer would fold another's into the file.
        mode = "ro" if Path(f"{self.path}-wal").exists() else "rw"
        database = _connect(f"{address(self.path.absolute())}?mode={mode}")
        try:
            database.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            # Reading undoes what a killed process left half written, so it comes before the size.
            database.execute("PRAGMA user_version").fetchone()
            size = self.path.stat().st_size
            if size and not (write or self.is_writable()) and format_of(database) < FORMAT:
                with closing(database):  # and the file stays as it is
                    return _in_memory(database.serialize())
            if size:
                if format_of(database) < FORMAT:
                    self._migrate(database)
                    database.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                if check or (size <= ALWAYS_CHECKED_BYTES and self._sound != self.version()):
                    check_rows(database)
                    self._checked, self._sound = True, self.version()
                self._was_there = True
            elif create:
                create_tables(database)
            else:
                raise RecordsError(say("records.no_bytes", path=self.path))
        except BaseException:
            database.close()
            raise
        return database

    def _migrate(self, database: sqlite3.Connection) -> None:
        """End the transaction, and migrate in one of its own, which a kill undoes whole."""
        database.rollback()
        with _without_foreign_keys(database):
            if format_of(database) < FORMAT:  # another process may have got there first
                check_rows(database)
                migration.keep_copy(database, self.path)
                migration.migrate(database)


@contextmanager
def _without_foreign_keys(database: sqlite3.Connection) -> Iterator[None]:
    database.execute("PRAGMA foreign_keys = OFF")
    database.execute("BEGIN IMMEDIATE")
    yield
    database.commit()
    database.execute("PRAGMA foreign_keys = ON")


@contextmanager
def open_backup(data: bytes) -> Iterator[sqlite3.Connection]:
    """Yield a connection to a checked copy of `data`, in memory and in the present format."""
    if len(data) > MAX_BACKUP_BYTES:
        raise RecordsError(say("records.backup.large", megabytes=MAX_BACKUP_BYTES // 10**6))
    try:
        if not data:
            raise Damaged
        with closing(_in_memory(data)) as database:
            yield database
    except Newer as error:
        raise RecordsError(say("records.backup.newer")) from error
    except (Damaged, UnicodeDecodeError, sqlite3.DatabaseError) as error:
        raise RecordsError(say("records.backup.damaged")) from error


def _in_memory(data: bytes) -> sqlite3.Connection:
    database = _connect(":memory:")
    database.deserialize(data)
    is_old = format_of(database) < FORMAT
    check_rows(database)
    if is_old:
        with _without_foreign_keys(database):
            migration.migrate(database)
    return database


def address(path: PurePath) -> str:
    """A file's URI as SQLite takes it: with no host, so a Windows share's is part of the path."""
    text = path.as_posix()
    return "file://" + quote(os.fsencode(text if text.startswith("/") else f"/{text}"), safe="/:")


def _connect(uri: str) -> sqlite3.Connection:
    database = sqlite3.connect(uri, uri=True, timeout=WAIT_SECONDS, isolation_level=None)
    database.text_factory = bytes.decode  # so that broken text is a UnicodeDecodeError
    database.execute("PRAGMA foreign_keys = ON")
    database.execute("PRAGMA secure_delete = ON")
    return database


def _empty_database() -> sqlite3.Connection:
    database = _connect(":memory:")
    create_tables(database)
    return database


def _message_key(error: Exception) -> str:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code == sqlite3.SQLITE_BUSY:
        return "records.busy"
    if isinstance(error, OSError | sqlite3.OperationalError) and code != sqlite3.SQLITE_ERROR:
        return "records.unreachable"
    return "records.damaged"
