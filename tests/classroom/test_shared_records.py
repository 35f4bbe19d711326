"""The records that a server's boards share."""

import asyncio
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from kit.classroom import shared_records
from kit.classroom.records import Records
from kit.classroom.roster import Pupil
from kit.classroom.shared_records import SharedRecords
from kit.progress import ChildRecord
from kit.progress.evidence import Evidence, Try

RIGHT = Try("move", "alone", None)


@pytest.fixture
def file():
    file = Records()
    file.add([Pupil("Ana", "Ana")])
    return file


def as_change(evidence):
    return [(evidence.child, ChildRecord((evidence,)))]


def sitting(file):
    return Evidence("one", file.children()[0].id, 3, "play", datetime.now(UTC), (RIGHT,))


def test_the_last_copy_of_a_sitting_is_read_at_once_and_written_by_the_close(file):
    async def play():
        shared, first = SharedRecords(file), sitting(file)
        for count in range(1, 30):
            shared.update(as_change(replace(first, tries=(RIGHT,) * count)))
        assert [len(seen.tries) for seen in shared.record(first.child).evidence] == [29]
        shared.close()

    asyncio.run(play())
    assert [len(seen.tries) for seen in file.evidence()] == [29]


def test_a_child_whom_the_teacher_adds_is_seen_at_the_next_game(file, monkeypatch):
    monkeypatch.setattr(shared_records, "FRESH_SECONDS", 60)
    monkeypatch.setattr(shared_records, "FIRST_SECONDS", 60)
    shared = SharedRecords(file)
    asyncio.run(shared.refresh())
    file.add([Pupil("Ben", "Ben")])
    asyncio.run(shared.refresh())
    assert [child.name for child in shared.today().children] == ["Ana", "Ben"]
    shared.close()


def test_a_follower_hears_of_the_teachers_change_even_among_the_boards_own_writes(
    file, monkeypatch
):
    monkeypatch.setattr(shared_records, "LOOK_SECONDS", 0.01)

    async def play():
        shared, heard = SharedRecords(file), asyncio.Event()
        await shared.refresh()
        shared.follow(heard.set)
        first = sitting(file)
        shared.update((), lambda today: today.queue.sit("one", (first.child,), 5))
        shared.update(as_change(first))
        file.add([Pupil("Ben", "Ben")])
        while len(shared.today().children) < 2:
            heard.clear()
            await heard.wait()
        assert shared.today().queue.seat("one").children == (first.child,)
        assert shared.record(first.child).evidence == (first,)
        shared.close()

    asyncio.run(asyncio.wait_for(play(), 60))
    assert file.today().queue.seat("one").since == 5
