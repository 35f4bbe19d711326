"""The class's records for many boards on one event loop, which must never wait for the file.

One thread does all the reading and writing, in order. The boards read a copy in memory.
"""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context, copy_context
from functools import partial
from typing import NamedTuple

from kit.board.errors import log
from kit.classroom.at_board import ClassAtBoard
from kit.classroom.records import Records
from kit.progress.evidence import Child, Evidence, RecordsError
from kit.rules.base import GameId
from kit.words import say

#: How long one board waits for the file, before it makes do with the copy, or with no class.
FRESH_SECONDS, FIRST_SECONDS = 0.25, 3
#: After a write has failed.
RETRY_SECONDS = 2

Report = Callable[[RecordsError], None]


class _Class(NamedTuple):
    children: Sequence[Child]
    most_wins: int
    overrules: dict[tuple[str, GameId], bool]
    evidence: dict[str, dict[str, Evidence]]  # by child, and by sitting
    version: object  # of the file


class _Waiting(NamedTuple):
    evidence: Evidence
    report: Report
    context: Context


class SharedRecords:
    """Has the methods of `Records` that a board reads by, and answers them from memory."""

    def __init__(self, records: Records | None = None) -> None:
        self._records = records or Records()
        self._thread = ThreadPoolExecutor(1, "records")
        self._class = _Class((), 1, {}, {}, None)
        self._unwritten: dict[tuple[str, str], _Waiting] = {}
        self._reported: set[tuple[str, str]] = set()
        self._writing: asyncio.Future[None] | asyncio.TimerHandle | None = None
        self._is_closed = False

    def children(self) -> Sequence[Child]:
        return self._class.children

    def most_wins(self) -> int:
        return self._class.most_wins

    def evidence(self, child: str | None = None) -> Sequence[Evidence]:
        """Return one child's sittings, or else each child's latest, which is all a queue needs."""
        known = self._class.evidence
        if child is None:
            return [next(reversed(own.values())) for own in list(known.values()) if own]
        return sorted(known.get(child, {}).values(), key=lambda seen: seen.when)

    def overrules(self) -> dict[tuple[str, GameId], bool]:
        return self._class.overrules

    def save(self, evidence: Evidence, report: Report) -> None:
        """Write `evidence` soon. If that fails, tell `report` once, and keep trying."""
        key, loop = (evidence.sitting, evidence.child), asyncio.get_running_loop()
        _add(self._class, evidence)
        # A later copy of a sitting replaces one that is still waiting.
        self._unwritten[key] = _Waiting(evidence, partial(_on_loop, loop, report), copy_context())
        self._write_soon()

    async def refresh(self) -> None:
        """Bring the copy up to date, unless the file is busy. Raises `RecordsError`."""
        has_copy = self._class.version is not None
        reading = asyncio.wrap_future(self._thread.submit(copy_context().run, self._read))
        try:
            await asyncio.wait_for(reading, FRESH_SECONDS if has_copy else FIRST_SECONDS)
        except TimeoutError:
            if not has_copy:
                raise RecordsError(say("records.busy", path=self._records.path)) from None

    def close(self) -> None:
        """Wait until all is written, or has failed once more. The boards must have ended."""
        self._is_closed = True
        if isinstance(self._writing, asyncio.TimerHandle):
            self._writing.cancel()
        self._thread.shutdown()
        self._write()

    def _read(self) -> None:
        records, version = self._records, self._version()
        if version != self._class.version:
            new = _Class(records.children(), records.most_wins(), records.overrules(), {}, version)
            for evidence in records.evidence():
                _add(new, evidence)
            self._class = new
            for waiting in list(self._unwritten.values()):
                _add(new, waiting.evidence)

    def _version(self) -> object:
        try:
            file = self._records.path.stat()
        except OSError:
            return object()  # `Records` says whether that is a fault
        return file.st_ino, file.st_size, file.st_mtime_ns, file.st_ctime_ns

    def _write(self) -> None:
        """Write all that waits. After a failure, the rest waits for the next try."""
        for key in list(self._unwritten):
            evidence, report, context = waiting = self._unwritten.pop(key)
            is_current = self._version() == self._class.version
            try:
                context.run(self._records.save, evidence)  # in the board's language
            except Exception as error:
                self._unwritten.setdefault(key, waiting)  # at the back, so that it stops no other
                if key not in self._reported:
                    self._reported.add(key)
                    log.error(context.run(say, "problem.records", error=error))
                    report(RecordsError(str(error)))
                return
            self._reported.discard(key)
            if is_current:  # the copy has this change, so the file need not be read again
                self._class = self._class._replace(version=self._version())

    def _write_soon(self) -> None:
        """Have the thread write, and again later if it leaves anything unwritten."""

        def written(_: object) -> None:
            self._writing = None
            if self._unwritten and not self._is_closed:
                wait = RETRY_SECONDS if self._reported else 0
                self._writing = asyncio.get_running_loop().call_later(wait, start)

        def start() -> None:
            self._writing = asyncio.get_running_loop().run_in_executor(self._thread, self._write)
            self._writing.add_done_callback(written)

        if not self._writing:
            start()


class SharedClass(ClassAtBoard):
    """The class as one of a server's boards knows it."""

    def __init__(self, shared: SharedRecords, report: Report) -> None:
        super().__init__()
        self._records = self._shared = shared  # type: ignore[assignment]
        self._report = report
        self._fault: str | None = None

    async def refresh(self) -> None:
        """Read the class again. Any fault is told when the board next asks for the children."""
        try:
            await self._shared.refresh()
        except RecordsError as error:
            self._fault = str(error)
        else:
            self._fault = None

    def call(self) -> tuple[Sequence[Child], Sequence[int]]:
        if self._fault:
            raise RecordsError(self._fault)
        return super().call()

    def save(self, evidence: Evidence) -> None:
        self._shared.save(evidence, self._report)


def _on_loop(loop: asyncio.AbstractEventLoop, report: Report, error: RecordsError) -> None:
    if not loop.is_closed():
        loop.call_soon_threadsafe(report, error)


def _add(copy: _Class, evidence: Evidence) -> None:
    copy.evidence.setdefault(evidence.child, {})[evidence.sitting] = evidence
