"""The class as one board knows it: the children, whose turn is next, and where tries are stored."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import cached_property
from typing import TYPE_CHECKING

from kit.classroom.alphabet import folded
from kit.classroom.home import FILE_NAME, default_home
from kit.classroom.queue import Queue
from kit.progress import Progress
from kit.progress.evidence import Child, Evidence, RecordsError
from kit.words import say

if TYPE_CHECKING:
    from kit.classroom.records import Records

#: A child who began at another board within this time may still be playing there.
LONG_GAME = timedelta(minutes=15)


class ClassAtBoard:
    """`kit.board.recorder.Classroom` describes the methods."""

    def __init__(self) -> None:
        self._queue: Queue | None = None
        self._sittings: set[str] = set()  # those that were played on this board

    @cached_property
    def _records(self) -> "Records":
        from kit.classroom.records import Records  # slow, and of no use to a board with no class

        return Records()

    def call(self) -> tuple[Sequence[Child], Sequence[int]]:
        path = default_home() / FILE_NAME
        has_records = path.exists()
        if self._queue and not has_records:
            raise RecordsError(say("records.gone", path=path))
        children = sorted(self._records.children(), key=_by_name) if has_records else []
        if not children:
            return (), ()
        ids = [child.id for child in children]
        evidence = self._records.evidence()
        self._queue = (self._queue or _longest_waiting_first(ids, evidence)).with_children(ids)
        # Before its first game a board calls nobody, or every tablet would call the same pair.
        free = set(ids) - self._at_other_boards(evidence) if self._sittings else set()
        return children, [ids.index(id) for id in self._queue.with_children(free).up]

    def finish(self, sitting: str, played: tuple[str, ...], winner: str | None) -> None:
        if self._queue:
            self._sittings.add(sitting)
            self._queue = self._queue.after(played, winner, self._records.most_wins())

    def save(self, evidence: Evidence) -> None:
        self._records.save(evidence)

    def evidence(self, child: str) -> Sequence[Evidence]:
        return self._records.evidence(child)

    def progress(self, child: str) -> Progress:
        verdicts = self._records.overrules().items()
        own = {game: ready for (who, game), ready in verdicts if who == child}
        return Progress.of(self.evidence(child), own)

    def games_finished(self, child: str, but_for: str) -> int:
        """Count each game with a try in it: the records do not say which were finished."""
        return sum(seen.kind == "play" and seen.sitting != but_for for seen in self.evidence(child))

    def _at_other_boards(self, evidence: Sequence[Evidence]) -> set[str]:
        since = datetime.now().astimezone() - LONG_GAME
        latest = {seen.child: seen for seen in sorted(evidence, key=lambda seen: seen.when)}
        elsewhere = (seen for seen in latest.values() if seen.sitting not in self._sittings)
        return {seen.child for seen in elsewhere if seen.when > since}


def _longest_waiting_first(ids: Sequence[str], evidence: Sequence[Evidence]) -> Queue:
    """Return a queue that carries on from where it was, after a reload or on another day."""
    last_seen = {seen.child: seen.when.timestamp() for seen in evidence}
    return Queue(tuple(sorted(ids, key=lambda id: last_seen.get(id, 0))))


def _by_name(child: Child) -> str:
    return folded(child.short_name)
