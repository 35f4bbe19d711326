"""What a long history costs, beside one new class: `python -m benchmarks.records`.

It ends with status 1 if any of the targets is missed. docs/speed.md has the method.
"""

import asyncio
import itertools
import os
import random
import statistics
import sys
import tempfile
from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import date, datetime, timedelta
from pathlib import Path
from time import perf_counter

from kit.board.board import Board
from kit.classroom.at_board import ClassAtBoard
from kit.classroom.overview import read_overview
from kit.classroom.proposal import plan_for
from kit.classroom.records import Records, rows
from kit.classroom.roster import Pupil
from kit.launch.server.boards.records import SharedClass, SharedRecords
from kit.launch.server.boards.room import Room
from kit.launch.server.boards.watched import Watched
from kit.launch.server.live.view import LiveView
from kit.progress.evidence import Evidence, Observation
from kit.progress.skills import SKILLS, SLIPS
from kit.table.picker import Picker
from kit.table.targets import Target
from kit.views.teacher import TeacherPage

CLASSES, CHILDREN, GAMES = 20, 30, 300
BOARDS, RUNS, TARGET = 10, 31, 1.5
SIZE = {"type": "size", "width": 1024, "height": 720, "ratio": 1, "still": True}
_SECONDS = itertools.count()  # of the page's clock, so that no tap is taken for a bounce


def history(child: str, games: int, chance: random.Random) -> list[Evidence]:
    """Return sittings of eight tries, which work through the nine races over 150 days."""
    slips, now, found = chance.choice([0.03, 0.1, 0.3]), datetime.now().astimezone(), []
    for nth in range(games):
        game = 1 + 9 * nth // games
        tries = (
            Observation(
                skill, "count", chance.choice(SLIPS[game][:2]) if chance.random() < slips else None
            )
            for skill in (SKILLS[game] * 3)[:8]
        )
        when = now - timedelta((games - nth) / 2)
        found.append(Evidence(f"{nth:032x}", child, game, "play", when, tuple(tries)))
    return found


def make_school(home: Path, classes: int, games: int) -> None:
    """Store the classes, and start a lesson in the first. Everyone plays Game 3 in it."""
    records, chance = Records(home), random.Random(1)
    pupils = [Pupil(f"Child{n} Family{n}", f"Child{n}") for n in range(CHILDREN)]
    records.add_to_classes({f"Class {n}": pupils for n in range(classes)})
    with records.file.open(write=True) as database:
        for entry in rows.entries(database):
            for sitting in history(entry.id, games, chance):
                rows.put_sitting(database, sitting)
    view = read_overview(records)  # which stores the summaries, as each game would have
    plan = plan_for(records.today(), view.rows)
    ids = [row.child.id for row in view.rows]
    pairs = (
        plan.groups[0]._replace(children=pair, game=3)
        for pair in zip(ids[::2], ids[1::2], strict=True)
    )
    records.change_plan(lambda _: replace(plan, groups=tuple(pairs), day=date.today().isoformat()))


def tap(board: Board, target: Target) -> None:
    (x, y), size = board.scene.areas[target].centre, board.scene.size
    board.receive(
        {"type": "tap", "at": [x / size.width, y / size.height], "seconds": next(_SECONDS)}
    )


def start_game(classroom: ClassAtBoard) -> Board:
    """Open a board, answer its call, and go through the lottery, when help is worked out."""
    board = Board(lambda message: None, classroom=classroom)
    board.receive(SIZE)
    while isinstance(picker := board.navigator.screen, Picker):
        tap(board, picker.cues()[0])
    while not (table := board.navigator.table) or not table.colours():
        tap(board, board.navigator.screen.activity.right_tap())
    assert table.childrens_help
    return board


class School:
    """The actions to time, on one folder of records."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self.shared = SharedRecords(Records(home))
        self.page = TeacherPage(Records(home))
        self.room = Room(self.shared)

    async def seat_a_room(self) -> None:
        await self.shared.refresh()
        for _ in range(BOARDS):
            classroom = SharedClass(self.shared, print)
            self.room.add(Watched(start_game(classroom), classroom, None), lambda _: None)

    async def start_on_the_server(self) -> None:
        await self.shared.refresh()
        classroom = SharedClass(self.shared, print)
        start_game(classroom).close()
        classroom.leave()
        await self.shared.refresh()  # so that the thread's writing counts too

    async def start_in_a_notebook(self) -> None:
        classroom = ClassAtBoard()
        start_game(classroom).close()
        classroom.leave()

    async def open_the_page(self) -> None:
        TeacherPage(Records(self.home))

    async def open_a_class(self) -> None:
        self.page.context.go("class")

    async def open_today(self) -> None:
        self.page.context.go("today")

    async def open_the_live_view(self) -> None:
        await self.shared.refresh()
        assert LiveView(self.room, None).changes()

    async def store_a_try(self) -> None:
        records = self.page.context.records
        tries = (Observation("count", "count", None),)
        records.save(
            Evidence("now", records.children()[0].id, 9, "play", datetime.now().astimezone(), tries)
        )

    async def put_a_class_on_the_boards(self) -> None:
        shared = SharedRecords(Records(self.home))
        await shared.refresh()
        shared.close()

    async def work_out_the_summaries(self) -> None:
        records = self.page.context.records
        with records.file.open(write=True) as database:
            database.execute("DELETE FROM summaries")
        read_overview(records)


Action = Callable[[School], Awaitable[None]]
ACTIONS: dict[str, tuple[Action, float | None]] = {
    "Starting a game, on the laptop's server": (School.start_on_the_server, TARGET),
    "Starting a game, in a notebook": (School.start_in_a_notebook, TARGET),
    "Opening the teacher's page": (School.open_the_page, TARGET),
    "Opening a class on it": (School.open_a_class, TARGET),
    "Opening Today": (School.open_today, TARGET),
    f"Opening the live view of {BOARDS} boards": (School.open_the_live_view, TARGET),
    "Storing a try": (School.store_a_try, None),
    "Once, when a class is put on the boards": (School.put_a_class_on_the_boards, None),
    "Once, after a merge or an upgrade": (School.work_out_the_summaries, None),
}


async def compare(homes: list[Path]) -> bool:
    """Print the table, and return whether every target was met."""
    schools, is_met = [School(home) for home in homes], True
    for school in schools:
        await school.seat_a_room()
    print("| | One new class | The large school | Ratio | Target |\n|---|--:|--:|--:|--:|")
    for name, (action, target) in ACTIONS.items():
        seconds: list[list[float]] = [[], []]
        for _ in range(RUNS if target else 5):  # by turns, so that a busy moment slows both
            for school, own in zip(schools, seconds, strict=True):
                os.environ["KIT123_HOME"] = str(school.home)
                await school.shared.refresh()
                start = perf_counter()
                await action(school)
                own.append(perf_counter() - start)
        new, large = map(statistics.median, seconds)
        is_met &= target is None or large <= target * new
        cells = name, f"{new * 1000:.1f} ms", f"{large * 1000:.1f} ms", f"{large / new:.2f}"
        print("|", " | ".join(cells), "|", target or "", "|")
    for school in schools:
        school.shared.close()
    return is_met


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        new, large = Path(folder, "new"), Path(folder, "large")
        make_school(new, 1, 0)
        make_school(large, CLASSES, GAMES)
        print(f"The large school's file has {Records(large).path.stat().st_size / 1e6:.0f} MB.")
        return 0 if asyncio.run(compare([new, large])) else 1


if __name__ == "__main__":
    sys.exit(main())
