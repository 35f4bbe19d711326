"""Seconds taken by the records and the teacher's page: `python -m benchmarks.records`."""

import tempfile
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from time import process_time

from kit.classroom.records import Records
from kit.classroom.records.file import RecordsFile
from kit.classroom.records.rows import put_sitting
from kit.classroom.roster import Pupil
from kit.progress.evidence import Evidence, Observation
from kit.views.teacher import TeacherPage

TRIES = (Observation("move", "alone", None),) * 6
FIRST_DAY = datetime(2026, 1, 5, tzinfo=UTC)


def sitting(child: str, nth: int) -> Evidence:
    return Evidence(str(nth), child, 1 + nth // 5 % 9, "play", FIRST_DAY + timedelta(nth), TRIES)


def measure(home: Path, children: int, sittings: int) -> None:
    def timed(name: str, action: Callable[[], object]) -> None:
        start = process_time()
        action()
        print(f"  {name}: {process_time() - start:.3f} s of processor time")

    print(f"{children} children, {sittings} sittings each")
    records = Records(home)
    timed("add", lambda: records.add(Pupil(f"Child {n}", "Child") for n in range(children)))
    ids = [child.id for child in records.children()]
    with RecordsFile(records.path).open(write=True) as database:
        for child in ids:
            for nth in range(sittings):
                put_sitting(database, sitting(child, nth))
    page = TeacherPage(records)
    timed("save", lambda: records.save(sitting(ids[0], sittings)))
    timed("refresh", page.sections["class"].open)
    timed("one child", lambda: page.sections["child"].open(ids[0], 1))
    print(f"  file: {records.path.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    for size in ((30, 100), (2000, 20)):
        with tempfile.TemporaryDirectory() as folder:
            measure(Path(folder), *size)
