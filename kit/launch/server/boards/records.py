"""The class's records for many boards on one event loop, which must never wait for the file.

One thread does all the reading and writing, in order. The boards use a copy in memory, of the one
class that is in use, with their own unwritten changes laid over it.
"""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context, copy_context
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from kit.board.errors import log
from kit.classroom.at_board import ClassAtBoard
from kit.classroom.plan import Plan
from kit.classroom.queue import Queue
from kit.classroom.records import Records
from kit.classroom.today import Today
from kit.progress import Progress
from kit.progress.evidence import Evidence, RecordsError
from kit.words import say

#: How long a new board waits for the file, before it makes do with the copy, or with no class.
FRESH_SECONDS, FIRST_SECONDS = 0.25, 3
#: While anyone follows the class, the file is looked at this often; after a fault, less often.
LOOK_SECONDS, RETRY_SECONDS = 0.4, 2

Report = Callable[[RecordsError], None]
_UNREAD = object()


class _History(NamedTuple):
    revision: object
    progress: Progress
    sittings: dict[str, Evidence]  # with the discarded, which a board may still be adding to


class _Copy(NamedTuple):
    version: object  # of the file, or None if there is none
    day: date  # a lesson and an absence end at midnight
    today: Today
    histories: dict[str, _History]


class _Write(NamedTuple):
    store: Callable[[Records], object]
    context: Context  # so that an error is in the board's language
    evidence: Evidence | None = None
    report: Report = lambda error: None
    change: Callable[[Today], Today] = lambda today: today


class SharedRecords:
    """Has the methods of `Records` that a board uses, and answers them from memory."""

    def __init__(self, records: Records | None = None) -> None:
        self._follower: Callable[[], None] | None = None
        self._records = records or Records()
        self._thread = ThreadPoolExecutor(1, "records")
        self._copy = _Copy(_UNREAD, date.min, Today(), {})
        self._today = self._copy.today
        self._fault: str | None = None  # why the file could not be read
        self._unwritten: dict[Hashable, _Write] = {}
        self._reported: set[Hashable] = set()
        self._round: asyncio.Future[None] | None = None  # under way
        self._waiting: list[asyncio.Future[None]] = []  # for the end of the next round
        self._timer: asyncio.TimerHandle | None = None
        self._reader = copy_context()
        self._is_closed = self._is_telling = False

    @property
    def has_file(self) -> bool:
        return self._copy.version not in (None, _UNREAD) or self._fault is not None

    def today(self) -> Today:
        if self._fault:
            raise RecordsError(self._fault)
        return self._today

    def follow(self, follower: Callable[[], None] | None) -> None:
        """Watch the file, and call `follower` whenever `today` has changed. None stops that."""
        self._follower = follower
        if follower:
            self._start_round()

    def progress(self, child: str) -> Progress:
        history = self._copy.histories.get(child)
        progress = history.progress if history else Progress()
        for write in self._unwritten.values():
            if write.evidence and write.evidence.child == child:
                progress = progress.with_sitting(write.evidence)
        return progress

    def sitting(self, child: str, sitting: str) -> Evidence | None:
        if write := self._unwritten.get((child, sitting)):
            return write.evidence
        history = self._copy.histories.get(child)
        return history.sittings.get(sitting) if history else None

    def save(self, evidence: Evidence, report: Report) -> None:
        """Write `evidence` soon. If that fails, tell `report` once, and keep trying."""
        write = _Write(lambda file: file.save(evidence), copy_context(), evidence, report)
        self._add((evidence.child, evidence.sitting), write)

    def change_queue(self, change: Callable[[Today], Queue]) -> Queue:
        """Change the queue at once, so that no two boards call one child, and write it soon."""
        class_id, queue = self._today.class_id, change(self._today)

        def put(today: Today) -> Today:
            ids = [child.id for child in today.children]
            is_same_class = today.class_id == class_id
            return replace(today, queue=queue.with_children(ids)) if is_same_class else today

        def store(file: Records) -> None:
            file.of(class_id).change_queue(lambda _: queue)

        if queue != self._today.queue:
            self._add(class_id, _Write(store, copy_context(), change=put))
        return queue

    def change_plan(self, change: Callable[[Today], Plan]) -> None:
        class_id = self._today.class_id
        write = _Write(
            lambda file: file.of(class_id).change_plan(change),
            copy_context(),
            change=lambda today: replace(today, plan=change(today)),
        )
        self._add(object(), write)

    async def refresh(self) -> None:
        """Bring the copy up to date, unless the file is busy."""
        has_copy, self._reader = self._copy.version is not _UNREAD, copy_context()
        self._waiting.append(done := asyncio.get_running_loop().create_future())
        self._start_round()
        await asyncio.wait([done], timeout=FRESH_SECONDS if has_copy else FIRST_SECONDS)
        if self._copy.version is _UNREAD and not self._fault:
            self._fault = say("records.busy", path=self._records.path)

    def close(self) -> None:
        """Wait until all is written, or has failed once more. The boards must have ended."""
        self._is_closed = True
        if self._timer:
            self._timer.cancel()
        self._thread.shutdown()
        for key, error in self._write(self._unwritten).items():
            if error and key not in self._reported:
                log.error(say("problem.records", error=error))

    def _add(self, key: Hashable, write: _Write) -> None:
        """A later write under the same key replaces one that is still waiting."""
        self._unwritten[key] = write
        self._show(write.change(self._today))
        if not self._reported:
            self._start_round()

    def _show(self, today: Today, *, is_news: bool = False) -> None:
        def tell() -> None:
            self._is_telling = False
            if self._follower:
                self._follower()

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
        waiting, self._waiting, had_file = self._waiting, [], self.has_file
        if self._is_closed:
            return
        outcomes, read = await loop.run_in_executor(
            self._thread, lambda: (self._write(writes), self._reader.copy().run(self._read))
        )
        for key, error in outcomes.items():
            self._settle(key, writes[key], error)
        self._fault = str(read) if isinstance(read, Exception) else None
        if isinstance(read, _Copy):
            self._copy, today = read, read.today
            for write in self._unwritten.values():
                today = write.change(today)
            self._show(today, is_news=had_file != self.has_file)
        for future in waiting:
            future.set_result(None)
        if self._waiting or (self._unwritten and not self._reported):
            self._timer = loop.call_later(0, self._start_round)
        elif self._follower or self._unwritten:
            wait = RETRY_SECONDS if self._reported or self._fault else LOOK_SECONDS
            self._timer = loop.call_later(wait, self._start_round)

    def _settle(self, key: Hashable, write: _Write, error: Exception | None) -> None:
        latest = self._unwritten.pop(key)
        if error or latest is not write:
            self._unwritten[key] = latest  # at the back, so that one which fails stops no other
        if not error:
            self._reported.discard(key)
        elif key not in self._reported:
            self._reported.add(key)
            if write.evidence:  # a queue that is not stored only starts afresh after a restart
                log.error(write.context.run(say, "problem.records", error=error))
                write.report(RecordsError(str(error)))

    def _write(self, writes: dict[Hashable, _Write]) -> dict[Hashable, Exception | None]:
        """Return how each went. After a failure, the rest waits for the next try."""
        outcomes: dict[Hashable, Exception | None] = {}
        for key, write in writes.items():
            try:
                write.context.run(write.store, self._records)
            except Exception as error:
                return outcomes | {key: error}
            outcomes[key] = None
        return outcomes

    def _read(self) -> _Copy | Exception:
        """Read what has changed. A child's sittings are read only if one of them has."""
        old, version, day = self._copy, self._records.file.version(), date.today()
        if (version, day) == old[:2]:
            return old
        try:
            today = self._records.today()
            records = self._records.of(today.class_id)
            overrules, histories = records.overrules(), {}
            for child, summary in records.summaries([each.id for each in today.children]).items():
                verdicts = {game: ready for (who, game), ready in overrules.items() if who == child}
                history = old.histories.get(child)
                if not history or history.revision != (summary.revision, verdicts):
                    evidence = records.evidence(child)
                    history = _History(
                        (summary.revision, verdicts),
                        Progress.of(evidence, verdicts, summary.passed()),
                        {seen.sitting: seen for seen in evidence},
                    )
                histories[child] = history
        except RecordsError as error:
            return error
        return _Copy(version, day, today, histories)


class _OneBoardsRecords(NamedTuple):
    """The shared records as a `Source`, whose failed writes one board hears of."""

    shared: SharedRecords
    report: Report

    def today(self) -> Today:
        return self.shared.today()

    def change_queue(self, change: Callable[[Today], Queue]) -> Queue:
        return self.shared.change_queue(change)

    def save(self, evidence: Evidence) -> None:
        self.shared.save(evidence, self.report)

    def progress(self, child: str) -> Progress:
        return self.shared.progress(child)

    def sitting(self, child: str, sitting: str) -> Evidence | None:
        return self.shared.sitting(child, sitting)


class SharedClass(ClassAtBoard):
    """The class as one of a server's boards knows it."""

    def __init__(self, shared: SharedRecords, report: Report) -> None:
        super().__init__()
        self._records = _OneBoardsRecords(shared, report)
        self._shared = shared

    def _has_file(self) -> bool:
        return self._shared.has_file
