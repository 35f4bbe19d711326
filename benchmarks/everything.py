"""Times every command, page and public call, small and large: `python -m benchmarks.everything`.

A small input is a class of 30 after 5 games each. A large one is 20 such classes after 300 games,
or the largest game. Commands run in a new process, beside `kit123 --help`. A page or a call is
timed once, so the small one pays for its imports. The servers and the site have other benchmarks.
"""

import asyncio
import io
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any

import kit
from benchmarks.records import make_school
from kit import rules
from kit.classroom.overview import read_overview
from kit.classroom.records import Records
from kit.pages.host import Host
from kit.pages.teacher.page import TeacherPage

TABS = ("week", "class", "groups", "graph", "study", "today", "note", "grid", "check", "print")
Jobs = dict[str, Callable[[], object]]


def commands(home: Path, children: int) -> Jobs:
    names = (f"{n},Name{n} Surname{n},Room {n // 30}" for n in range(children))
    (home / "list.csv").write_text("\n".join(["Pupil number,Name,Class", *names]))
    lines = (
        "--help",
        "class report",
        "class report --pdf reports.pdf",
        "class tries tries.csv",
        "print paper",
        "link https://github.com/owner/name",
        "class import list.csv --other-children",
        "class undo",
    )
    run = partial(subprocess.run, cwd=home, check=True, stdout=subprocess.DEVNULL)
    program = Path(sys.executable).with_name("kit123")
    return {f"kit123 {line}": partial(run, [program, *line.split()]) for line in lines}


def pages(home: Path) -> Jobs:
    page = TeacherPage(lambda message: None, Host(), None, Records(home))

    def press(*words: str) -> None:
        page.receive({"type": "press", "press": list(words)})
        assert not page.notice, page.notice

    jobs: Jobs = {"The teacher's page": partial(page.receive, {"type": "open"})}
    jobs |= {f"Its {tab}": partial(press, "go", tab) for tab in (*TABS, "records", "guide")}
    child = Records(home).children()[0].id
    return jobs | {"A child's page": partial(press, "go", "child", child, "1")}


def calls(is_large: bool) -> Jobs:
    game = rules.game(9, length=30, laps=3, cars=4) if is_large else rules.game(3)
    many, board = 100 if is_large else 3, kit.play(game, seed=1)

    def play_out() -> None:
        while not board.state.over:
            board.apply((game.actions(board.state) or game.chances(board.state)[-1])[0])

    def fits(cars: int, card: int) -> bool:
        return cars + card <= 10

    made: dict[str, Callable[[], Any]] = {
        "play": partial(kit.play, game),
        "menu": kit.menu,
        "puzzle": partial(kit.puzzle, "checkers", 7 if is_large else 1),
        "picture": partial(kit.picture, game),
        "check": partial(kit.check, game.id),
        "teacher": kit.teacher,
        "workshop": kit.workshop,
        "link": partial(kit.link, game, address="https://owner.github.io/name/"),
        "deck": partial(kit.deck, [1] * many),
        "dice": partial(kit.dice, game.id if is_large else [[1, 2]]),
        "track": partial(kit.track, game.rules.length),
        "tally": partial(kit.tally, [n % 30 for n in range(many**2)]),
        "exercise": partial(kit.exercise, fits),
        "match": partial(kit.match, game, kit.player(3), kit.player(2), 100),
    }
    jobs: Jobs = {f"kit.{name}": partial(shown, make) for name, make in made.items()}
    return jobs | {
        "board.apply, for a whole game": play_out,
        "kit.replay of it": partial(shown, partial(kit.replay, board)),
        "kit.knower_level": partial(kit.knower_level, [(1, 1), (2, 3)] * many**2),
        "kit.tries": kit.tries,
        "kit.study": kit.study,
    }


def shown(make: Callable[[], Any]) -> object:
    made = make()
    return made._repr_mimebundle_() if hasattr(made, "_repr_mimebundle_") else repr(made)


async def times(home: Path, is_large: bool) -> dict[str, float]:
    os.environ["KIT123_HOME"] = str(home)
    make_school(home, *((20, 300) if is_large else (1, 5)))
    for each in Records(home).classes.all():  # whose summaries real play keeps up to date
        read_overview(Records(home).of(each.id))
    found = {}
    jobs = pages(home) | calls(is_large) | commands(home, 3000 if is_large else 30)
    for name, job in jobs.items():
        began = perf_counter()
        with redirect_stdout(io.StringIO()):
            job()
        found[name] = perf_counter() - began
    return found


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        small, large = (asyncio.run(times(Path(folder, str(n)), bool(n))) for n in range(2))
    print("| | Small | Large |\n|---|--:|--:|")
    for name in sorted(large, key=large.__getitem__, reverse=True):
        print(f"| {name} | {small[name]:.2f} s | {large[name]:.2f} s |")


if __name__ == "__main__":
    main()
