"""Plays a transcript's taps on a real board, and writes down what came of each.

A transcript opens with a header: `play: 3`, `check: 3` or `puzzle: checkers`, then a line for
each argument of that function, such as `seed: 7`. Its other lines are notes (`#`) and steps:

    start                       the board opens
    tap space 4, space 5, done  taps, one after another; a box or a track is the mover's own
    press undo                  one of the adult's buttons
    wait                        until the computer has played, or a pause is over

After a slip, a step goes on until the board has counted aloud. An answer is named by what it shows
(`answer 5`, `answer red`). Dice, lottery squares and a card's cars or dots (`pip`) count from 1.
Cells are 1 to 32 in checkers, and 0 to 8, row by row, in tic-tac-toe. `light 19` is a light
square, counted from 0 along the rows from Red's side. The indented lines are a step's results:

    says     what was said aloud, with " | " between utterances
    caption  a new caption, where it is not what was said
    seen     a try that the board noted: who, the skill, the help, and the slip or "right"
    now      each new position, in the game's notation
    offers   the answers to choose from

After a deliberate change, `python -m tests.transcripts.player FILE...` rewrites the results from
the steps. Read the difference against the rules before you commit it.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from kit.families import FAMILIES, game_for, puzzle_for, quiz_for
from kit.table.targets import NO, YES, Target
from tests.pages import Page
from tests.sittings import GAMES, STOPS

INDENT = "    "
TAP_SECONDS = 0.3  # any quicker, and two taps on one place would count as one
#: Longer than any turn of the computer's, and looked at more often than it taps.
WAIT_SECONDS, LOOK_SECONDS = 30, 0.25
SWITCHES = {"on": True, "off": False}
WITH_PUZZLES = [game.id for family in FAMILIES if family.puzzles for game in family.games]
#: The transcripts that there must be: each file's name, its function and its game.
BOARDS = {
    **{f"game-{game}.txt": ("play", game) for game in STOPS},
    **{f"quiz-{game}.txt": ("check", game) for game in GAMES},
    **{f"puzzles-{game}.txt": ("puzzle", game) for game in WITH_PUZZLES},
}


class Board:
    """A board in a transcript's words. Only this class reaches into the kit."""

    def __init__(self, function, game, arguments):
        opened = game
        if function == "check":
            opened = quiz_for(game, seed=arguments.pop("seed"))
        elif function == "puzzle":
            opened = puzzle_for(game)
        self.page = Page(opened, hello={"still": True}, **arguments)
        self._game = game_for(game)

    def tap(self, name):
        self.page.tap(self._target(name), then=0)
        self.wait(TAP_SECONDS)

    def press(self, name):
        self.page.click(name)
        self.wait(TAP_SECONDS)

    def wait(self, seconds):
        self.page.wait(seconds)

    def is_counting_aloud(self):
        activity = self.page.table.activity
        return activity.recount and activity.beat

    def is_busy(self):
        table, presenter = self.page.table, self.page.presenter
        return (
            table.activity.pause or table.activity.needs_thought() or not presenter.is_childs_turn
        )

    def caption(self):
        return self.page.shown["caption"]

    def attempts(self):
        return self.page.table.sitting.attempts

    def answers(self):
        if options := getattr(self.page.table.activity, "options", None):  # in the garage
            return [*map(str, options)]
        question = getattr(self.page.table.activity, "question", None)
        return [str(choice) for choice in question.choices] if question else []

    def _target(self, name):
        kind, _, which = name.partition(" ")
        if kind in ("yes", "no"):
            return YES if kind == "yes" else NO
        if kind == "answer":
            return Target(kind, self.answers().index(which))
        is_own = kind == "box" or (kind == "space" and not self._game.rules.shared)
        number = int(which or 0) - (kind in ("die", "square", "pip"))
        return Target(kind, number, self.page.state.turn if is_own else "")


class Player:
    """Takes steps on a board, and gives the results of each."""

    def __init__(self, board):
        self._board = board
        self._attempts = []
        self._last = {}
        self._results = {}

    def take(self, step):
        """The lines that tell what came of `step`."""
        self._results = {label: [] for label in ("seen", "now", "says", "caption", "offers")}
        verb, _, rest = step.partition(" ")
        if verb in ("tap", "press"):
            for name in rest.split(", "):
                getattr(self._board, verb)(name)
                self._look()
            self._wait_while(self._board.is_counting_aloud)
        elif step == "wait":
            self._wait_while(self._board.is_busy)
        elif step == "start":
            self._look()
        else:
            raise ValueError("A step is start, tap, press or wait.")
        results = self._results.items()
        return [f"{INDENT}{label} {' | '.join(found)}" for label, found in results if found]

    def _wait_while(self, is_going_on):
        for _ in range(int(WAIT_SECONDS / LOOK_SECONDS)):
            if is_going_on():
                self._board.wait(LOOK_SECONDS)
                self._look()

    def _look(self):
        board, page, results = self._board, self._board.page, self._results
        if page.problem:
            raise ValueError(f"The board shows a problem: {page.problem}")
        for made in board.attempts():
            if not any(made is known for known in self._attempts):
                self._attempts.append(made)
                verdict = f"SLIP {made.slip}" if made.slip else "right"
                results["seen"].append(
                    f"{made.colour}, skill {made.skill}, help {made.help}: {verdict}"
                )
        results["says"] += page.said
        shown = {
            "now": str(page.state),
            "caption": board.caption(),
            "offers": ", ".join(board.answers()),
        }
        for label, text in shown.items():
            if text and text != self._last.get(label) and text not in page.said:
                results[label].append(text)
        self._last = shown
        page.said.clear()


def header(text):
    """The function that opens a transcript's board, its game, and its other arguments."""
    lines = text.partition("\nstart\n")[0].splitlines()
    pairs = [line.split(": ", 1) for line in lines if line and not line.startswith("#")]
    (function, game), *arguments = (
        (name, int(value) if value.isdecimal() else SWITCHES.get(value, value))
        for name, value in pairs
    )
    return function, game, dict(arguments)


def replayed(text):
    """The transcript `text`, with every result made afresh from its header and its steps."""
    lines = text.splitlines()
    start = lines.index("start")
    written = lines[:start]
    with pytest.MonkeyPatch.context() as monkeypatch, TemporaryDirectory() as home:
        monkeypatch.setenv("KIT123_HOME", home)  # with no class, the board asks for no names
        board = Board(*header(text))
        player = Player(board)
        try:
            for number, line in enumerate(lines[start:], start + 1):
                if not line.startswith(INDENT):
                    written.append(line)
                if line and not line.startswith((INDENT, "#")):
                    try:
                        written += player.take(line)
                    except (KeyError, ValueError) as error:
                        so_far = "\n".join(written)
                        error.add_note(f"Line {number} cannot be played. So far:\n{so_far}")
                        raise
        finally:
            board.page.close()
    return "\n".join(written) + "\n"


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:]):
        path.write_text(replayed(path.read_text(encoding="utf-8")), encoding="utf-8")
