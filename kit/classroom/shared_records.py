"""The class's records for many boards on one event loop, which must never wait for the file.

One thread does all the reading and writing, in order. The boards use a copy in memory, of the one
class that is in use, with their own unwritten changes laid over it.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass, field, replace
from datetime import date
from functools import reduce
from typing import Any, NamedTuple

from kit.classroom.plan import Plan
from kit.classroom.queue import Queue
from kit.classroom.records import Records
from kit.classroom.store import Change, QueueChange, with_changes
from kit.classroom.today import Today
from kit.progress import ChildRecord, Evidence
from kit.progress.evidence import RecordsError
from kit.words import say

#: How long a new board waits for the file, before it makes do with the copy, or with no class.
FRESH_SECONDS, FIRST_SECONDS = 0.25, 3
#: While anyone follows the class, the file is looked at this often; after a fault, less often.
LOOK_SECONDS, RETRY_SECONDS = 0.4, 2

_UNREAD = object()
Run = Callable[[Callable[[], Any]], Awaitable[Any]]


class _Copy(NamedTuple):
    version: object  # of the file, or None if there is none
    day: date  # a lesson and an absence end at midnight
    today: Today
    sittings: dict[str, tuple[int, tuple[Evidence, ...]]]  # each child's, with their revision


@dataclass
class _Unwritten:
    changes: list[Change] = field(default_factory=list)
    queue: Queue | None = None
    plans: list[Callable[[Today], Plan]] = field(default_factory=list)
    class_id: int = 0  # of the queue and the plans


def _replanned(today: Today, change: Callable[[Today], Plan]) -> Today:
    return replace(today, planned=today.planning(change(today)))


class SharedRecords:
    """A `ClassStore` that answers from memory."""

    def __init__(self, records: Records | None = None, run: Run | None = None) -> None:
        """`run` calls a function that uses the file, in place of the thread."""
        self._run = run or self._run_in_the_thread
        self._follower: Callable[[], None] | None = None
        self._file = records or Records()
        self._thread = ThreadPoolExecutor(1, "records")
        self._copy = _Copy(_UNREAD, date.min, Today(), {})
        self._today = self._copy.today
        self._records: dict[str, ChildRecord] = {}
        self._read_fault = self._write_fault = ""
        self._unwritten = _Unwritten()
        self._round: asyncio.Future[None] | None = None  # under way
        self._waiting: list[asyncio.Future[None]] = []  # for the end of the next round
        self._timer: asyncio.TimerHandle | None = None
        self._context = copy_context()  # so that an error is in a board's language
        self._is_closed = self._is_telling = False

    @property
    def problem(self) -> str:
        return self._read_fault or self._write_fault

    @property
    def gone(self) -> str:
        return "" if self._copy.version else say("records.gone", path=self._file.path)

    def today(self) -> Today:
        return self._today

    def follow(self, follower: Callable[[], None] | None) -> None:
        """Watch the file, and call `follower` whenever `today` or `problem` changes. None stops."""
        self._follower = follower
        if follower:
            self._start_round()

    def record(self, child: str) -> ChildRecord:
        return self._records.get(child, ChildRecord())

    def update(self, changes: Sequence[Change], queue: QueueChange | None = None) -> None:
        """Change the copy at once, so that no two boards call one child, and write it soon."""
        self._records |= {id: with_changes(self.record(id), id, changes) for id, _ in changes}
        self._unwritten.changes += changes
        if queue and (new := queue(self._today)) != self._today.queue:
            self._unwritten_of_class().queue = new
            self._write_soon(replace(self._today, queue=new))
        elif changes:
            self._write_soon(self._today)

    def change_plan(self, change: Callable[[Today], Plan]) -> None:
        self._unwritten_of_class().plans.append(change)
        self._write_soon(_replanned(self._today, change))

    async def refresh(self) -> None:
        """Bring the copy up to date, unless the file is busy."""
        has_copy, self._context = self._copy.version is not _UNREAD, copy_context()
        self._waiting.append(done := asyncio.get_running_loop().create_future())
        self._start_round()
        await asyncio.wait([done], timeout=FRESH_SECONDS if has_copy else FIRST_SECONDS)
        if self._copy.version is _UNREAD and not self._read_fault:
            self._read_fault = say("records.busy", path=self._file.path)

    def close(self) -> None:
        """Write what is left, once the boards have ended. Raises `RecordsError` if any is lost."""
        self._is_closed = True
        if self._timer:
            self._timer.cancel()
        self._thread.shutdown()
        error, lost = self._write(self._unwritten), self._unwritten.changes
        tries = [id for id, change in lost for seen in change.all_sittings for _ in seen.tries]
        if error and tries:
            names = ", ".join(child.name for child in self._today.children if child.id in tries)
            raise RecordsError(say("records.unsaved", n=len(tries), names=names, error=error))

    def _unwritten_of_class(self) -> _Unwritten:
        """Return what is unwritten, less the queue and plans of a class that is not in use."""
        left = self._unwritten
        if left.class_id != self._today.class_id:
            left.class_id, left.queue, left.plans = self._today.class_id, None, []
        return left

    def _write_soon(self, today: Today) -> None:
        self._show(today)
        if not self._write_fault:
            self._start_round()

    def _show(self, today: Today, *, is_news: bool = False) -> None:
        def tell() -> None:
            self._is_telling = False
            if self._follower:
                self._follower()

        notes = {id: record.notes for id, record in self._records.items()}
        today = today if notes == today.notes else replace(today, notes=notes)
        if is_news or (today is not self._today and today != self._today):
            self._today = today
            if not self._is_telling:
                self._is_telling = True
                asyncio.get_running_loop().call_soon(tell)

    def _start_round(self) -> None:
        if self._is_closed or (self._round and not self._round.done()):
            return
        if self._timer:
            self._timer.cancel()
        self._round = asyncio.ensure_future(self._write_and_read())

    async def _write_and_read(self) -> None:
        loop, left = asyncio.get_running_loop(), self._unwritten
        writes = replace(left, changes=[*left.changes], plans=[*left.plans])
        waiting, self._waiting, before = self._waiting, [], (self.problem, self.gone)
        if self._is_closed:
            return
        try:
            fault, read = await self._run(lambda: (self._write(writes), self._read()))
        except RecordsError as error:
            fault, read = str(error), error
        if not fault:
            del left.changes[: len(writes.changes)]
            left.plans = [change for change in left.plans if change not in writes.plans]
            left.queue = None if left.queue is writes.queue else left.queue
        elif fault != self._write_fault:
            logging.getLogger("kit").error(say("problem.records", error=fault))
        self._write_fault, self._read_fault = fault, "" if isinstance(read, _Copy) else str(read)
        today = self._take_in(read) if isinstance(read, _Copy) else self._today
        self._show(today, is_news=before != (self.problem, self.gone))
        for future in waiting:
            future.set_result(None)
        has_more = left.changes or left.queue or left.plans
        if self._waiting or (has_more and not fault):
            self._timer = loop.call_later(0, self._start_round)
        elif self._follower or has_more:
            wait = RETRY_SECONDS if self.problem else LOOK_SECONDS
            self._timer = loop.call_later(wait, self._start_round)

    def _run_in_the_thread(self, work: Callable[[], Any]) -> Awaitable[Any]:
        return asyncio.wrap_future(self._thread.submit(self._context.copy().run, work))

    def _take_in(self, copy: _Copy) -> Today:
        """Lay what is still unwritten over a new copy, and return the class as it then is."""
        if copy is self._copy:
            return self._today
        self._copy, today, left = copy, copy.today, self._unwritten
        self._records = {
            id: with_changes(ChildRecord(evidence, today.notes.get(id, {})), id, left.changes)
            for id, (_, evidence) in copy.sittings.items()
        }
        if today.class_id != left.class_id:
            return today
        queue = (left.queue or today.queue).with_children([child.id for child in today.children])
        return reduce(_replanned, left.plans, replace(today, queue=queue))

    def _write(self, writes: _Unwritten) -> str:
        """Return why it failed, or nothing. Writing a change twice does no harm."""
        file, queue = self._file.of(writes.class_id), writes.queue
        try:
            if writes.changes or queue:
                file.update(writes.changes, lambda today: queue or today.queue)
            for change in writes.plans:
                file.change_plan(change)
        except Exception as error:  # whatever it is, the tries are kept and the boards are told
            return str(error) or repr(error)
        return ""

    def _read(self) -> _Copy | Exception:
        """Read what has changed. A child's sittings are read only if one of them has."""
        old, version, day = self._copy, self._file.file.version(), date.today()
        if (version, day) == old[:2]:
            return old
        try:
            today, sittings = self._file.today(), {}
            for child, summary in self._file.summaries(
                [each.id for each in today.children]
            ).items():
                revision, evidence = old.sittings.get(child, (None, ()))
                is_same = revision == summary.revision
                sittings[child] = (
                    summary.revision,
                    evidence if is_same else self._file.evidence(child, with_aside=True),
                )
        except RecordsError as error:
            return error
        return _Copy(version, day, today, sittings)
