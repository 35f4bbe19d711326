"""Shows how far a long match has come: as a bar in a notebook, or as a line in a terminal."""

import sys
from html import escape
from time import monotonic
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display

from kit.words import say

EVERY_SECONDS = 0.4


class Progress:
    def __init__(self, games: int) -> None:
        self._games, self._done = games, 0
        self._due = monotonic() + EVERY_SECONDS
        self._output: Any = None
        self._line = ""

    def count(self) -> None:
        """Count one game."""
        self._done += 1
        if monotonic() >= self._due:
            self._show(say("match.progress", done=self._done, games=self._games))
            self._due = monotonic() + EVERY_SECONDS

    def close(self) -> None:
        if self._output:
            self._output.update({}, raw=True)
        if self._line:
            print(f"\r{' ' * len(self._line)}\r", end="", file=sys.stderr, flush=True)

    def _show(self, words: str) -> None:
        if hasattr(get_ipython(), "kernel"):
            # Empty at first. nbval passes over updates, so a slow machine's output is the same.
            self._output = self._output or display({}, raw=True, display_id=True)  # type: ignore[no-untyped-call]
            bar = f'<progress value="{self._done}" max="{self._games}"></progress>'
            self._output.update({"text/html": f"<label>{bar} {escape(words)}</label>"}, raw=True)
        elif sys.stderr.isatty():
            self._line = words
            print(f"\r{words}", end="", file=sys.stderr, flush=True)
