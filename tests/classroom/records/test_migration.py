"""Each earlier format becomes the present one, whenever the kit is killed."""

import itertools
import json
import multiprocessing
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from kit.classroom.family_report import report_on
from kit.classroom.overview import read_overview
from kit.classroom.plan import Group
from kit.classroom.records import Records, RecordsError, file, migration
from kit.cli import main
from kit.progress import standing
from tests.pdfs import pages
from tests.records import merge, overrules


def stored(home, sample):
    home.mkdir(exist_ok=True)
    with closing(sqlite3.connect(Records(home).path)) as database:
        database.executescript(Path(__file__).with_name(sample).read_text("utf-8"))
    return Records(home)


def dump(path):
    with closing(sqlite3.connect(path)) as database:
        return list(database.iterdump()), database.execute("PRAGMA user_version").fetchone()[0]


def is_whole(records):
    names = [each.name for each in records.children()]
    sittings = [(each.sitting, each.discarded) for each in records.evidence()]
    return (names, sittings, overrules(records), records.today().most_wins) == (
        ["Zoé Roy", "Sam"],
        [("s1", False), ("s2", True)],
        {("a1", 2): True},
        3,
    )


@pytest.fixture
def old(tmp_path):
    return stored(tmp_path, "format_1.sql")


def test_it_is_the_first_class_and_the_old_file_is_kept_privately(old):
    before = dump(old.path)
    assert is_whole(old) and [each.size for each in old.classes.all()] == [2]
    (copy,) = set(old.path.parent.iterdir()) - {old.path}
    assert (dump(copy), dump(old.path)[1]) == (before, 3)
    assert sys.platform == "win32" or copy.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("sample", ["format_1.sql", "format_2.sql"])
def test_it_has_the_tables_of_a_new_file(sample, tmp_path):
    old = stored(tmp_path, sample)

    def tables(records):
        with closing(sqlite3.connect(records.path)) as database:
            found = database.execute("SELECT name, sql FROM sqlite_master WHERE sql NOT NULL")
            return {name: "".join(sql.split()) for name, sql in found}

    new = Records(tmp_path / "new")
    merge(new, old.backup())
    assert tables(old) == tables(new)


@pytest.mark.slow
@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="it forks")
@pytest.mark.parametrize("old_format", [1, 2])
def test_a_kill_before_any_statement_or_any_line_of_the_copy_loses_nothing(tmp_path, old_format):
    def migrate(home, last_step):
        steps, connect = itertools.count(), file._connect

        def step(*_):
            if next(steps) == last_step:
                os._exit(9)
            return step

        def watched(uri):
            database = connect(uri)
            database.execute("PRAGMA cache_size = 1")  # so that half-made changes reach the disk
            database.set_trace_callback(step)
            return database

        file._connect = watched
        sys.settrace(
            lambda frame, *_: step if frame.f_code is migration.keep_copy.__code__ else None
        )
        Records(home).children()

    formats = []
    for last_step in itertools.count():
        records = stored(home := tmp_path / str(last_step), f"format_{old_format}.sql")
        before = dump(records.path)
        process = multiprocessing.get_context("fork").Process(
            target=migrate, args=[home, last_step]
        )
        process.start()
        process.join()
        formats.append(dump(records.path)[1])
        assert is_whole(records)
        (copy,) = (path for path in home.iterdir() if path != records.path and path.stat().st_size)
        assert dump(copy) == before
        if process.exitcode == 0:
            break
    assert formats.count(old_format) > 30 and formats[-1] == 3


def test_with_no_room_for_the_copy_the_file_stays_as_it_is(old):
    before = old.path.read_bytes()
    old.path.with_name("class-format-1.part").mkdir()
    with pytest.raises(RecordsError, match="could not be read or written"):
        old.children()
    assert old.path.read_bytes() == before


def test_erasing_reaches_the_copy(old):
    old.erase("a1")
    files = list(old.path.parent.iterdir())
    assert [(b"Roy" in f.read_bytes(), b"counted_start" in f.read_bytes()) for f in files] == [
        (False, False)
    ] * 2
    assert all(b"Sam" in each.read_bytes() for each in files)
    old.erase_all()
    assert not list(old.path.parent.iterdir())


def test_a_copy_that_cannot_be_changed_is_named_and_nobody_is_erased(old):
    old.children()
    (copy,) = migration.copies(old.path)
    copy.write_bytes(b"Zo Roy" * 200)
    with pytest.raises(RecordsError, match=copy.name):
        old.erase("a1")
    assert is_whole(old)


def test_format_2_opens_whole(tmp_path):
    records, merged = stored(tmp_path, "format_2.sql"), Records(tmp_path / "merged")
    merge(merged, records.path.read_bytes())
    for each in (records, merged):
        assert [about[1:] for about in each.classes.all()] == [("Owls", False, 2), ("", True, 1)]
        owls = each.of(each.classes.named("Owls").id)
        assert is_whole(owls)
        assert owls.today().pins == {"a1": {"game": 5, "numerals": True}}
        assert (owls.notes("comment"), owls.notes("language")) == ({"a1": "Bravo !"}, {"a1": "fr"})
        assert (owls.today().minutes, owls.settings()["curriculum"]) == (8, "england")
        assert owls.summaries(["a1"])["a1"].latest_slips() == {3: {"counted_start": 1}}
    today = records.today()
    assert today.plan.groups == (Group(("a1", "b2"), 3, "guided"),)
    assert (today.queue.waiting, today.queue.seat("tablet 1").wins) == (("b2", "a1"), 2)


def test_a_game_that_was_passed_stays_passed_whether_or_not_it_had_a_summary(tmp_path):
    records = stored(tmp_path, "format_2.sql")
    tries = json.dumps([["paper", "alone", None]] * 5)
    with closing(sqlite3.connect(records.path)) as database, database:
        database.execute("""UPDATE summaries SET games = '[["3", [], "count", "s1", []]]'""")
        database.executemany(
            "INSERT INTO sittings VALUES ('b2', ?, '5', 'paper', ?, ?, 0, 0)",
            [(f"day {day}", f"2026-03-0{day}T09:00:00+01:00", tries) for day in (4, 5, 6)],
        )
    assert [standing(records.record(id)) for id in ("a1", "b2")] == [4, 6]
    assert records.record("a1").games_finished() == 1


def test_format_3_opens_whole(tmp_path):
    records, merged = stored(tmp_path, "format_3.sql"), Records(tmp_path / "merged")
    merge(merged, records.path.read_bytes())
    for each in (records, merged):
        assert is_whole(each) and each.codes() == {"a1": "c0123456789", "b2": "cabcdefabcd"}
        zoe, sam = each.record("a1"), each.record("b2")
        assert (standing(zoe), zoe.games_finished(), standing(sam)) == (4, 7, 5)
        counted = "count", "count", "too_few", 3, 2, "steps", "B:2:0:3", 4, 61.5
        assert zoe.evidence[0].tries[1] == counted
        assert [(seen.study, seen.changes) for seen in zoe.aside] == [("before", "length=6")]
        assert each.today().check == ("before", 4, "B:1:0:2")


def test_a_pass_by_tries_with_no_numbers_stands_and_claims_no_number(tmp_path):
    records = stored(tmp_path, "format_2.sql")
    tries = json.dumps([[skill, "alone", None] for skill in ("count", "zero", "finish")] * 2)
    with closing(sqlite3.connect(records.path)) as database, database:
        database.executemany(
            "INSERT INTO sittings VALUES ('b2', ?, '3', 'play', ?, ?, 0, 0)",
            [(f"day {day}", f"2026-03-0{day}T09:00:00+01:00", tries) for day in (4, 5, 6)],
        )
    (row,) = (row for row in read_overview(records).rows if row.child.id == "b2")
    assert (row.advice[3].status, row.next_game) == ("ready", 4)
    assert [numbers.has for numbers in row.summary.numbers] == [0, 0]
    assert report_on(row.child, records.record("b2")).can_do == ()


@pytest.mark.parametrize("sample", ["format_1.sql", "format_2.sql", "format_3.sql"])
def test_a_folder_that_cannot_be_written_gives_its_reports(tmp_path, monkeypatch, capsys, sample):
    path, pdf = stored(tmp_path / "home", sample).path, tmp_path / "reports.pdf"
    before = path.read_bytes()
    monkeypatch.setenv("KIT123_HOME", str(path.parent))
    path.chmod(0o400)
    if os.access(path, os.W_OK):  # an administrator may write anything
        monkeypatch.setattr(file.RecordsFile, "is_writable", lambda _: False)
    for more in ([], ["--pdf", str(pdf)]):
        main(["class", "report", *more])
    assert "Zoé" in capsys.readouterr().out and len(pages(pdf.read_bytes())) == 2
    assert (path.read_bytes(), [*path.parent.iterdir()]) == (before, [path])
