"""The records that a server's boards share."""

import asyncio
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from kit.classroom.records import Records
from kit.classroom.roster import Pupil
from kit.launch.server.boards import records
from kit.launch.server.boards.records import SharedRecords
from kit.progress.evidence import Evidence, Observation, RecordsError

RIGHT = Observation("move", "alone", None)


class FailingRecords(Records):
    failures = 0

    def save(self, evidence):
        if self.failures:
            self.failures -= 1
            raise RecordsError("The disk is full.")
        super().save(evidence)


@pytest.fixture
def file():
    file = FailingRecords()
    file.add([Pupil("Ana", "Ana")])
    return file


def sitting(file):
    return Evidence("one", file.children()[0].id, 3, "play", datetime.now(UTC), (RIGHT,))


def test_a_failed_write_is_told_once_and_made_later(file, monkeypatch):
    monkeypatch.setattr(records, "RETRY_SECONDS", 0)
    file.failures, reports = 3, []

    async def play():
        shared = SharedRecords(file)
        shared.save(sitting(file), reports.append)
        while not file.evidence():
            await asyncio.sleep(0.005)
        shared.close()

    asyncio.run(asyncio.wait_for(play(), 60))
    assert list(map(str, reports)) == ["The disk is full."]


def test_the_last_copy_of_a_sitting_is_read_at_once_and_written_by_the_close(file):
    async def play():
        shared, first = SharedRecords(file), sitting(file)
        for count in range(1, 30):
            shared.save(replace(first, observations=(RIGHT,) * count), pytest.fail)
        assert [len(seen.observations) for seen in shared.progress(first.child).evidence] == [29]
        shared.close()

    asyncio.run(play())
    assert [len(seen.observations) for seen in file.evidence()] == [29]


def test_a_child_whom_the_teacher_adds_is_seen_at_the_next_game(file, monkeypatch):
    monkeypatch.setattr(records, "FRESH_SECONDS", 60)
    monkeypatch.setattr(records, "FIRST_SECONDS", 60)
    shared = SharedRecords(file)
    asyncio.run(shared.refresh())
    file.add([Pupil("Ben", "Ben")])
    asyncio.run(shared.refresh())
    assert [child.name for child in shared.today().children] == ["Ana", "Ben"]
    shared.close()


def test_a_follower_hears_of_the_teachers_change_even_among_the_boards_own_writes(
    file, monkeypatch
):
    monkeypatch.setattr(records, "LOOK_SECONDS", 0.01)

    async def play():
        shared, heard = SharedRecords(file), asyncio.Event()
        await shared.refresh()
        shared.follow(heard.set)
        first = sitting(file)
        shared.change_queue(lambda today: today.queue.sit("one", (first.child,), 5))
        shared.save(first, pytest.fail)
        file.add([Pupil("Ben", "Ben")])
        while len(shared.today().children) < 2:
            heard.clear()
            await heard.wait()
        assert shared.today().queue.seat("one").children == (first.child,)
        assert shared.progress(first.child).evidence == (first,)
        shared.close()

    asyncio.run(asyncio.wait_for(play(), 60))
    assert file.today().queue.seat("one").since == 5
