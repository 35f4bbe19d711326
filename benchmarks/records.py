"""What a long history costs, beside one new class: `python -m benchmarks.records`.

It ends with status 1 if any of the targets is missed. Each figure is the median of 31 runs, or of 5
with no target, taken from the two by turns in one process, with no browser. A game's start runs
from a new board, through its call and its lottery, to the queue's being written.
"""

import asyncio
import itertools
import os
import random
import statistics
import sys
import tempfile
from collections.abc import Awaitable, Callable
from datetime import date, datetime, timedelta
from functools import partial, reduce
from pathlib import Path
from time import perf_counter
from timeit import repeat

from kit.board.board import Board
from kit.classroom.file_store import FileStore
from kit.classroom.overview import read_overview
from kit.classroom.plan import Group, Plan
from kit.classroom.records import Records, notes, rows
from kit.classroom.records.enrolling import listing
from kit.classroom.roster import Pupil
from kit.classroom.shared_records import SharedRecords
from kit.classroom.summary import summarise
from kit.flow import events
from kit.flow.stores import Stores
from kit.pages.host import Host
from kit.pages.live.page import LivePage
from kit.pages.teacher.page import TeacherPage
from kit.progress import ChildRecord
from kit.progress.evidence import Evidence, Try
from kit.progress.skills import ROAD, SKILLS, SLIPS
from kit.room.open_board import OpenBoard
from kit.room.open_boards import OpenBoards
from kit.table.picker import Picker
from kit.table.targets import NOTHING, Target

CLASSES, CHILDREN, GAMES = 20, 30, 300
BOARDS, RUNS, TARGET = 10, 31, 1.5
TARGET_FOR_TEN_TIMES = 12
SIZE = {"type": "size", "width": 1024, "height": 720, "ratio": 1, "still": True}
_SECONDS = itertools.count()  # of the page's clock, so that no tap is taken for a bounce


def history(child: str, games: int, chance: random.Random, slips: float = 0) -> list[Evidence]:
    """Return sittings of eight tries, which work through the nine races over 150 days."""
    slips, now, found = slips or chance.choice([0.03, 0.1, 0.3]), datetime.now().astimezone(), []
    for nth in range(games):
        game = 1 + 9 * nth // games
        tries = []
        for turn, skill in enumerate((SKILLS[game] * 3)[:8]):
            slip = chance.choice(SLIPS[game][:2]) if chance.random() < slips else None
            card, position = chance.randint(1, 3), f"B:{turn},{nth % 9}:{chance.randrange(9)},9:2"
            numbers = card, card + bool(slip), "steps", position, turn, chance.randrange(3000) / 10
            tries.append(Try(skill, "count", slip, *numbers))
        when = now - timedelta((games - nth) / 2)
        found.append(Evidence(f"{nth:032x}", child, game, "play", when, tuple(tries)))
    return found


def make_school(home: Path, classes: int, games: int) -> None:
    """Store the classes, and start a lesson in the first. Everyone plays Game 3 in it."""
    records, chance = Records(home), random.Random(1)
    pupils = [Pupil(f"Child{n} Family{n}", f"Child{n}") for n in range(CHILDREN)]
    records.apply(listing({f"Class {n}": pupils for n in range(classes)}))
    with records.file.open(write=True) as database:
        for entry in rows.entries(database):
            record = ChildRecord(tuple(history(entry.id, games, chance)))
            for sitting in record.evidence:
                rows.put_sitting(database, sitting)
            passes = {f"passed {seen.game}": seen.sitting for seen in record.evidence}
            notes.put_notes(database, entry.id, record.noting(passes).notes)
    ids = [row.child.id for row in read_overview(records).rows]  # which stores the summaries
    pairs = tuple(Group(pair, 3) for pair in zip(ids[::2], ids[1::2], strict=True))
    records.change_plan(lambda _: Plan(pairs, date.today().isoformat()))


def tap(board: Board, target: Target) -> None:
    size = board.scene.size
    x, y = (2, 2) if target == NOTHING else board.scene.areas[target].centre
    board.receive(
        {"type": "tap", "at": [x / size.width, y / size.height], "seconds": next(_SECONDS)}
    )


def start_game(board: Board) -> Board:
    """Answer a board's call, and go through the lottery, when help is worked out."""
    board.receive(SIZE)
    while isinstance(picker := board.screen, Picker):
        tap(board, picker.cues()[0])
    while not (table := board.table) or not table.colours():
        tap(board, board.screen.activity.right_tap())
    assert table.childrens_help
    return board


def start_and_leave(stores: Stores) -> None:
    start_game(Board(lambda message: None, stores=stores)).close()
    stores.hear(events.Released())


class School:
    """The actions to time, on one folder of records."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self.shared = SharedRecords(Records(home))
        self.page = self.open_page()
        self.room = OpenBoards(self.shared)

    def open_page(self) -> TeacherPage:
        page = TeacherPage(lambda message: None, Host(), None, Records(self.home))
        page.receive({"type": "open"})
        assert not page.notice
        return page

    def go(self, tab: str) -> None:
        self.page.context.read_again()
        self.page.receive({"type": "press", "press": ["go", tab]})

    async def seat_a_room(self) -> None:
        await self.shared.refresh()
        for number in range(BOARDS):
            self.room.add(
                opened := OpenBoard(lambda message: None, Stores(self.shared)), str(number)
            )
            start_game(opened.board)

    async def start_on_the_server(self) -> None:
        await self.shared.refresh()
        start_and_leave(Stores(self.shared))
        await self.shared.refresh()  # so that the thread's writing counts too

    async def start_in_a_notebook(self) -> None:
        start_and_leave(Stores(FileStore()))

    async def open_the_page(self) -> None:
        self.open_page()

    async def open_a_class(self) -> None:
        self.go("class")

    async def open_today(self) -> None:
        self.go("today")

    async def open_the_live_view(self) -> None:
        await self.shared.refresh()
        links = dict.fromkeys(("games", "whiteboard"), "")
        page = LivePage(lambda message: None, Host(links=links), None, self.room)
        page.receive({"type": "open"})
        page.close()
        assert not page.notice

    async def store_a_try(self) -> None:
        records = self.page.context.records
        tries = (Try("count", "count", None, 2, 2, "steps", "B:0,0:0,0:2", next(_SECONDS)),)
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


def grows_in_step() -> bool:
    """Time the passes and the summary of a child who is never ready, and of ten times the games."""
    times = []
    for games in (GAMES, 10 * GAMES):
        played = tuple(history("child", games, random.Random(1), slips=0.5))
        runs = repeat(partial(judge, played), number=1, repeat=9)
        times.append(min(runs))
    few, many = times
    print(f"Never ready: {GAMES} games {few * 1000:.0f} ms, ten times as many {many / few:.1f}x")
    return many <= TARGET_FOR_TEN_TIMES * few


def judge(played: tuple[Evidence, ...]) -> None:
    record = reduce(ChildRecord.judged, ROAD, ChildRecord(played))
    summarise(record)
    assert not any(map(record.has_passed, ROAD))


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        new, large = Path(folder, "new"), Path(folder, "large")
        make_school(new, 1, 0)
        make_school(large, CLASSES, GAMES)
        print(f"The large school's file has {Records(large).path.stat().st_size / 1e6:.0f} MB.")
        return 0 if asyncio.run(compare([new, large])) & grows_in_step() else 1


if __name__ == "__main__":
    sys.exit(main())
