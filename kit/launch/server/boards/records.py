"""The class's records for many boards on one event loop, which must never wait for the file.

One thread does all the reading and writing, in order. The boards use a copy in memory, of the one
class that is in use, with their own unwritten changes laid over it.
"""

import asyncio
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context, copy_context
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from kit.board.errors import log
from kit.classroom.plan import Plan
from kit.classroom.queue import Queue
from kit.classroom.records import Records
from kit.classroom.store import Change, with_changes
from kit.classroom.today import Today
from kit.progress import ChildRecord, Evidence
from kit.progress.evidence import RecordsError
from kit.words import say

#: How long a new board waits for the file, before it makes do with the copy, or with no class.
FRESH_SECONDS, FIRST_SECONDS = 0.25, 3
#: While anyone follows the class, the file is looked at this often; after a fault, less often.
LOOK_SECONDS, RETRY_SECONDS = 0.4, 2

_UNREAD = object()


class _Copy(NamedTuple):
    version: object  # of the file, or None if there is none
    day: date  # a lesson and an absence end at midnight
    today: Today
    sittings: dict[str, tuple[int, tuple[Evidence, ...]]]  # each child's, with their revision


class _Write(NamedTuple):
    store: Callable[[Records], object]
    context: Context  # so that an error is in the board's language
    changes: Sequence[Change] = ()
    show: Callable[[Today], Today] = lambda today: today


class SharedRecords:
    """A `ClassStore` that answers from memory."""

    def __init__(self, records: Records | None = None) -> None:
        self._follower: Callable[[], None] | None = None
        self._file = records or Records()
        self._thread = ThreadPoolExecutor(1, "records")
        self._copy = _Copy(_UNREAD, date.min, Today(), {})
        self._today = self._copy.today
        self._records: dict[str, ChildRecord] = {}
        self._read_fault = self._write_fault = ""
        self._unwritten: dict[Hashable, _Write] = {}
        self._round: asyncio.Future[None] | None = None  # under way
        self._waiting: list[asyncio.Future[None]] = []  # for the end of the next round
        self._timer: asyncio.TimerHandle | None = None
        self._reader = copy_context()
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

    def update(self, changes: Sequence[Change]) -> None:
        """Change the records at once, and write them soon. If that fails, it keeps trying."""
        self._records |= {id: with_changes(self.record(id), id, changes) for id, _ in changes}
        self._add(object(), _Write(lambda file: file.update(changes), copy_context(), changes))

    def change_queue(self, change: Callable[[Today], Queue]) -> None:
        """Change the queue at once, so that no two boards call one child, and write it soon."""
        class_id, queue = self._today.class_id, change(self._today)

        def show(today: Today) -> Today:
            ids = [child.id for child in today.children]
            is_same_class = today.class_id == class_id
            return replace(today, queue=queue.with_children(ids)) if is_same_class else today

        def store(file: Records) -> None:
            file.of(class_id).change_queue(lambda _: queue)

        if queue != self._today.queue:
            self._add(class_id, _Write(store, copy_context(), show=show))

    def change_plan(self, change: Callable[[Today], Plan]) -> None:
        class_id = self._today.class_id
        write = _Write(
            lambda file: file.of(class_id).change_plan(change),
            copy_context(),
            show=lambda today: replace(today, planned=today.planning(change(today))),
        )
        self._add(object(), write)

    async def refresh(self) -> None:
        """Bring the copy up to date, unless the file is busy."""
        has_copy, self._reader = self._copy.version is not _UNREAD, copy_context()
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
        outcomes = self._write({key: w for key, w in self._unwritten.items() if w.changes})
        self._write({key: w for key, w in self._unwritten.items() if not w.changes})
        lost = [c for key, w in self._unwritten.items() if outcomes.get(key, 1) for c in w.changes]
        if tries := [(id, made) for id, c in lost for seen in c.evidence for made in seen.tries]:
            names = (c.name for c in self._today.children if c.id in dict(tries))
            error = next(filter(None, outcomes.values()))
            raise RecordsError(
                say("records.unsaved", n=len(tries), names=", ".join(names), error=error)
            )

    def _add(self, key: Hashable, write: _Write) -> None:
        """A later write under the same key replaces one that is still waiting."""
        self._unwritten[key] = write
        self._show(write.show(self._today))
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
        loop, writes = asyncio.get_running_loop(), dict(self._unwritten)
        waiting, self._waiting, before = self._waiting, [], (self.problem, self.gone)
        if self._is_closed:
            return
        outcomes, read = await loop.run_in_executor(
            self._thread, lambda: (self._write(writes), self._reader.copy().run(self._read))
        )
        for key, error in outcomes.items():
            latest = self._unwritten.pop(key)
            if error or latest is not writes[key]:
                self._unwritten[key] = latest  # at the back, so that one which fails stops no other
        fault = str(next(filter(None, outcomes.values()), ""))
        if fault and fault != self._write_fault:
            log.error(say("problem.records", error=fault))
        self._write_fault, self._read_fault = fault, "" if isinstance(read, _Copy) else str(read)
        today = self._take_in(read) if isinstance(read, _Copy) else self._today
        self._show(today, is_news=before != (self.problem, self.gone))
        for future in waiting:
            future.set_result(None)
        if self._waiting or (self._unwritten and not fault):
            self._timer = loop.call_later(0, self._start_round)
        elif self._follower or self._unwritten:
            wait = RETRY_SECONDS if self.problem else LOOK_SECONDS
            self._timer = loop.call_later(wait, self._start_round)

    def _take_in(self, copy: _Copy) -> Today:
        """Lay what is still unwritten over a new copy, and return the class as it then is."""
        if copy is self._copy:
            return self._today
        self._copy, today = copy, copy.today
        changes = [change for write in self._unwritten.values() for change in write.changes]
        self._records = {
            id: with_changes(ChildRecord(evidence, today.notes.get(id, {})), id, changes)
            for id, (_, evidence) in copy.sittings.items()
        }
        for write in self._unwritten.values():
            today = write.show(today)
        return today

    def _write(self, writes: dict[Hashable, _Write]) -> dict[Hashable, Exception | None]:
        """Return how each went. After a failure, the rest waits for the next try."""
        outcomes: dict[Hashable, Exception | None] = {}
        for key, write in writes.items():
            try:
                write.context.run(write.store, self._file)
            except Exception as error:
                return outcomes | {key: error}
            outcomes[key] = None
        return outcomes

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
                    evidence if is_same else self._file.evidence(child),
                )
        except RecordsError as error:
            return error
        return _Copy(version, day, today, sittings)
