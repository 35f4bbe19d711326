"""Tries a pupil's function on an exercise's cases, and says how it did."""

from collections.abc import Callable
from html import escape
from typing import Any

from kit.board.picture import still_picture
from kit.course.exercises.cases import CASES, Case
from kit.families import table_for
from kit.table.options import Options
from kit.words import current_language, say, use_language

#: Each status's sign and colour.
_MARKS = {"untouched": ("✎", "#6b6b6b"), "wrong": ("?", "#b45f06"), "right": ("✓", "#1e7d32")}


class Verdict:
    """What `kit.exercise` returns. `status` is public: "untouched", "wrong" or "right"."""

    def __init__(self, function: Callable[..., Any], language: str | None) -> None:
        name = getattr(function, "__name__", None)
        if not callable(function) or name not in CASES:
            given = name or f"{function!r:.40}"
            raise ValueError(
                f"An exercise is a function with one of the names {', '.join(CASES)}, not {given}."
            )
        with use_language(language):
            self._language = current_language()
            self.status, self._words, self._case = _judge(function, list(CASES[name]()))

    def __repr__(self) -> str:
        return self._words

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        sign, colour = _MARKS[self.status]
        html = (
            f'<div role="status" style="border-left: 6px solid {colour}; padding: 2px 12px">'
            f'<p><b aria-hidden="true">{sign}</b> {escape(self._words)}</p>{self._picture()}</div>'
        )
        return {"text/plain": self._words, "text/html": html}

    def _picture(self) -> str:
        if not self._case or not self._case.shown:
            return ""
        game, position = self._case.shown
        table = table_for(game, Options(language=self._language), seed=0, position=position)
        with use_language(self._language):
            return still_picture(table.posed(), width=460, buttons=False)["image/svg+xml"]


def _judge(function: Callable[..., Any], cases: list[Case]) -> tuple[str, str, Case | None]:
    """Return the status, its words, and the first case that went wrong."""
    for case in cases:
        call = f"{function.__name__}({', '.join(map(_written, case.arguments))})"
        try:
            given = function(*case.arguments)
        except Exception as error:
            return "wrong", say("exercise.raised", call=call, error=repr(error)), case
        if given is ...:
            return "untouched", say("exercise.untouched"), None
        if given is None:
            return "wrong", say("exercise.no_return", call=call), None
        if isinstance(given, range | tuple):
            given = list(given)
        if given != case.answer:
            answers = {"given": _written(given), "answer": _written(case.answer)}
            return "wrong", say("exercise.wrong", call=call, **answers), case
    return "right", say("exercise.right", count=len(cases)), None


def _written(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(str, value)):.120}]"
    return "game" if hasattr(value, "actions") else f"{value!r:.120}"
