"""The graded notebooks, made from the catalogue's prose."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from kit.launch.cells import call, markdown, prose, silent, text
from kit.launch.inventing_notebooks import going_first_cells, workshop_cells
from kit.players.puzzles import PUZZLES
from kit.table.menu import GAMES
from kit.words import LANGUAGES, say, use_language
from kit.words.file_names import language_links, place, stem

#: The first notebook in English. `welcome_name` gives the spoken language's.
WELCOME = "00-welcome.ipynb"
#: For each game, a position that shows what is new in it. The catalogue has its caption.
EXAMPLES: dict[int | str, str] = {
    1: "B:3:4:2",
    2: "R:6:4:3",
    3: "B:4:2:3",
    4: "R:5:3:3",
    5: "B:p8:4:6",
    6: "B:2,4:0,5:3",
    7: "B:3,9:4,4:3",
    8: "B:3,9:0,6:2+1",
    9: "B:12,19:7,25:1+2",
    "checkers": "B:W14,22,28,K32:B3,6,9,12",
    "tic-tac-toe": "RY.YR...R",
}
#: The notebooks that follow the games.
_INVENTING = {"workshop": workshop_cells, "going_first": going_first_cells}
_COURSE: tuple[int | str, ...] = (*GAMES, *_INVENTING)


def file_name(topic: int | str) -> str:
    """Of a game's notebook, or that of "workshop" or "going_first"."""
    return f"{_COURSE.index(topic) + 1:02}-{stem(_title_key(topic))}.ipynb"


def welcome_name() -> str:
    return f"00-{stem('file.welcome')}.ipynb"


def teacher_name() -> str:
    return f"{stem('file.teacher')}.ipynb"


def notebooks() -> dict[str, str]:
    """The text of each notebook in the language that is being spoken, by its file's name."""
    return {name: make() for name, make in _makers().items()}


def write(folder: Path, *, overwrite: bool) -> list[Path]:
    """Write one language's notebooks, the welcome first. Returns the files that were written."""
    folder.mkdir(parents=True, exist_ok=True)
    written = []
    for name, make in _makers().items():
        if overwrite or not (folder / name).exists():
            (folder / name).write_text(make(), encoding="utf-8", newline="\n")
            written.append(folder / name)
    return written


def write_all(folder: Path, *, overwrite: bool) -> list[Path]:
    """Write every language's notebooks, where the welcome notebooks' links expect them."""
    written = []
    for language in LANGUAGES:
        with use_language(language):
            written += write(folder / place(""), overwrite=overwrite)
    return written


def _makers() -> dict[str, Callable[[], str]]:
    """Making a notebook runs its cells, so it waits until the notebook is wanted."""
    return {
        welcome_name(): _welcome,
        **{file_name(game): partial(_lesson, game) for game in GAMES},
        **{file_name(topic): partial(_inventing, topic) for topic in _INVENTING},
        teacher_name(): _teacher,
    }


def _welcome() -> str:
    games = "\n".join(f"- {_link(topic)}" for topic in _COURSE)
    title, languages = f"# {say('welcome.title')}", language_links(welcome_name)
    teacher = f"[{say('link.teacher')}]({teacher_name()})"
    cells = [
        markdown(title, languages, prose("welcome.read"), say("notebook.run")),
        silent("import kit"),
        call("menu"),
        markdown(prose("welcome.help")),
        markdown(f"## {say('heading.games')}", games, teacher),
        markdown(f"## {say('heading.access')}", prose("welcome.keys"), prose("welcome.voice")),
    ]
    return text(cells)


def _teacher() -> str:
    cells = [
        markdown(f"# {say('link.teacher')}", say("notebook.teacher")),
        silent("import kit"),
        call("teacher"),
        markdown(f"[{say('link.welcome')}]({welcome_name()}) · {_link(GAMES[0])} →"),
    ]
    return text(cells)


def _lesson(game: int | str) -> str:
    aloud = "\n>\n".join(f"> {line}" for line in say(f"game.{game}.read").split("\n"))
    which = json.dumps(game)
    cells = [
        markdown(f"# {say(f'game.{game}.title')}", f"## {say('heading.read')}", aloud),
        markdown(f"## {say('heading.setup')}"),
        silent("import kit"),
        call("picture", which),
        markdown(f"## {say('heading.example')}", say(f"game.{game}.example")),
        call("picture", which, json.dumps(EXAMPLES[game])),
        markdown(f"## {say('heading.play')}", say("notebook.run")),
        call("play", which),
        *_puzzles(game),
        markdown(f"## {say('heading.teacher')}", prose(f"game.{game}.teacher")),
        markdown(f"## {say('button.check')}", say("notebook.check")),
        call("check", which),
        _neighbours(game),
    ]
    return text(cells)


def _puzzles(game: int | str) -> list[Any]:
    if not isinstance(game, str):
        return []
    cells = [
        markdown(f"## {say('heading.computer')}"),
        call("play", json.dumps(game), 'against="computer"'),
        markdown(f"## {say('heading.puzzles')}", say("notebook.puzzles")),
    ]
    for number, puzzle in enumerate(PUZZLES[game], start=1):
        heading = f"### {say('heading.puzzle', number=number)}"
        cells += [markdown(heading, say(f"puzzle.{puzzle.goal}"))]
        cells += [call("puzzle", json.dumps(game), str(number))]
    return cells


def _inventing(topic: str) -> str:
    return text([*_INVENTING[topic](), _neighbours(topic)])


def _neighbours(topic: int | str) -> Any:
    index = _COURSE.index(topic)
    links = [f"← {_link(_COURSE[index - 1])}"] if index else []
    links += [f"[{say('link.welcome')}]({welcome_name()})"]
    links += [f"{_link(later)} →" for later in _COURSE[index + 1 : index + 2]]
    return markdown(" · ".join(links))


def _link(topic: int | str) -> str:
    return f"[{say(_title_key(topic))}]({file_name(topic)})"


def _title_key(topic: int | str) -> str:
    return f"{topic}.title" if topic in _INVENTING else f"game.{topic}.title"
