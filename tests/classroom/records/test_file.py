"""The file under hard use: killed writers, many writers, damage and newer formats."""

import multiprocessing
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from kit.classroom.records import Records, RecordsError
from kit.classroom.records import rows as records_rows
from kit.classroom.records.file import address
from kit.classroom.records.merge import merging
from kit.classroom.roster import Pupil
from kit.progress.evidence import Evidence, Try
from tests.records import merge

CLASS = [Pupil(f"Child{n}", f"Child{n}") for n in range(30)]
needs_fork = pytest.mark.skipif(
    "fork" not in multiprocessing.get_all_start_methods(), reason="starts its writers by fork"
)


def played(child, sitting, tries=1):
    seen = (Try("move", "alone", None),) * tries
    return Evidence(sitting, child.id, 3, "play", datetime(2026, 3, 2, tzinfo=UTC), seen)


@pytest.fixture
def records(tmp_path):
    records = Records(tmp_path / "class")
    records.add(CLASS)
    for child in records.children()[:3]:
        records.save(played(child, "first"))
    return records


def kill_during(step, write):
    """Kills a process once `write` has done `step`, with part of its transaction on the disk."""
    context = multiprocessing.get_context("fork")
    written = context.Event()
    real = getattr(records_rows, step)

    def stall(database, *values):
        database.execute("PRAGMA cache_size = 1")
        real(database, *values)
        written.set()
        context.Event().wait()

    process = context.Process(target=lambda: (setattr(records_rows, step, stall), write()))
    process.start()
    try:
        assert written.wait(60)
    finally:
        process.kill()
        process.join()


@needs_fork
def test_a_process_killed_in_mid_write_loses_only_that_write(records):
    before, contents = records.evidence(), records.path.read_bytes()
    child = records.children()[0]
    kill_during("put_sitting", lambda: records.save(played(child, "first", 20_000)))
    assert records.path.read_bytes() != contents
    assert Path(f"{records.path}-journal").exists()
    assert Records(records.path.parent).evidence() == before
    records.save(played(child, "next"))
    assert len(records.evidence()) == 4


@needs_fork
def test_a_process_killed_while_making_the_file_leaves_no_class(tmp_path):
    records = Records(tmp_path)
    kill_during("add_children", lambda: records.add(Pupil(f"C{n}", f"C{n}") for n in range(2000)))
    assert records.path.stat().st_size
    with pytest.raises(RecordsError, match="empty file"):
        records.children()
    assert records.add(CLASS).new == 30


@pytest.mark.slow
@needs_fork
def test_thirty_processes_make_the_file_and_write_at_once(tmp_path):
    context = multiprocessing.get_context("fork")
    start = context.Barrier(30)

    def board(n):
        records = Records(tmp_path / "new")
        start.wait(60)
        records.add(CLASS)
        child = records.children()[n]
        for tries in range(1, 4):
            records.save(played(child, "one", tries))
            records.save(played(child, "two", tries))

    boards = [context.Process(target=board, args=[n]) for n in range(30)]
    for process in boards:
        process.start()
    for process in boards:
        process.join()
    assert [process.exitcode for process in boards] == [0] * 30
    records = Records(tmp_path / "new")
    assert len(records.children()) == 30
    assert [len(evidence.tries) for evidence in records.evidence()] == [3] * 60


def run(script):
    def change(path):
        with closing(sqlite3.connect(path)) as database:
            database.executescript(script)

    return change


def rewrite(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


HARM = {
    "text": (rewrite(lambda _: b"Ana\nBen\n" * 100), "damaged"),
    "one byte": (rewrite(lambda _: b"x"), "damaged"),
    "cut short": (rewrite(lambda data: data[: len(data) // 2]), "damaged"),
    "last page lost": (rewrite(lambda data: data[:-4096] + bytes(4096)), "damaged"),
    "row garbled": (rewrite(lambda data: data.replace(b'[["move"', b"????????")), "damaged"),
    "table lost": (run("DROP TABLE notes"), "damaged"),
    "child lost": (run("DELETE FROM children WHERE place = 1"), "damaged"),
    "another program's": (run("PRAGMA application_id = 7"), "damaged"),
    "newer": (run("PRAGMA user_version = 4; DROP TABLE settings"), "newer version"),
    "newer, with a log": (run("PRAGMA user_version = 4; PRAGMA journal_mode = WAL"), "newer|damag"),
}


@pytest.mark.parametrize("harm", HARM)
def test_a_bad_file_is_reported_and_left_untouched(records, harm, tmp_path):
    child, backup = records.children()[0], records.backup()
    change, message = HARM[harm]
    change(records.path)
    contents = records.path.read_bytes()
    for use in (
        records.children,
        records.evidence,
        records.backup,
        records.erase_all,
        lambda: records.add([Pupil("New", "New")]),
        lambda: records.save(played(child, "next")),
        lambda: records.erase(child.id),
        lambda: merge(records, backup),
        lambda: merge(Records(tmp_path / "other"), contents),
    ):
        with pytest.raises(RecordsError, match=message):
            use()
    assert records.path.read_bytes() == contents
    assert list(tmp_path.glob("*/*")) == [records.path]


@pytest.mark.parametrize("change", ["time = 'soon'", "game = '12'", "tries = '[[1,2,3]]'"])
def test_a_row_that_makes_no_sense_is_reported(records, change):
    run(f"UPDATE sittings SET {change}")(records.path)
    with pytest.raises(RecordsError, match="damaged"):
        records.evidence()


def test_a_folder_that_cannot_be_made_is_reported(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(RecordsError, match="could not be read or written"):
        Records(tmp_path / "file" / "class").add(CLASS)


def test_an_empty_file_is_reported_and_a_backup_fills_it(records):
    backup, before = records.backup(), records.evidence()
    records.path.write_bytes(b"")
    with pytest.raises(RecordsError, match="empty file"):
        Records(records.path.parent).children()
    assert not records.rehearse(merging(backup)).questions
    merge(records, backup)
    assert records.evidence() == before


def test_a_file_is_sound_after_analyze(records, tmp_path):
    run("ANALYZE")(records.path)
    assert merge(Records(tmp_path / "other"), records.backup())[0] == 30


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\school\staff\a b.sqlite"), "file:////school/staff/a%20b.sqlite"),
        (PureWindowsPath(r"C:\Zoé\a.sqlite"), "file:///C:/Zo%C3%A9/a.sqlite"),
        (PurePosixPath("/a#1?/b"), "file:///a%231%3F/b"),
    ],
)
def test_an_address_names_no_host_since_sqlite_refuses_one(path, uri):
    assert address(path) == uri
