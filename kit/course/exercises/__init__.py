"""Tries a pupil's function on an exercise's cases, and says how it did."""

import dis
from collections.abc import Callable, Iterator
from html import escape
from itertools import islice, pairwise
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
            if isinstance(given, range | tuple | Iterator):
                given = list(islice(given, 100))
            is_right = bool(given == case.answer or given == _with_moves_as_text(case.answer))
        except Exception as error:
            return "wrong", say("exercise.raised", call=call, error=repr(error)), case
        if given is ...:
            return "untouched", say("exercise.untouched"), None
        if given is None and _returns_something(function):
            return "wrong", say("exercise.one_branch", call=call), case
        if given is None:
            return "wrong", say("exercise.no_return", call=call), None
        if not is_right:
            answers = {"given": _written(given), "answer": _written(case.answer)}
            return "wrong", say("exercise.wrong", call=call, **answers), case
    return "right", say("exercise.right", count=len(cases)), None


def _returns_something(function: Callable[..., Any]) -> bool:
    """Return whether any `return` of the function has a value. Its source may not be at hand."""
    steps = pairwise(dis.get_instructions(function)) if hasattr(function, "__code__") else ()
    return any(
        (step if step.opname == "RETURN_CONST" else before).argrepr != "None"
        for before, step in steps
        if step.opname in ("RETURN_CONST", "RETURN_VALUE")
    )


def _with_moves_as_text(value: Any) -> Any:
    """The kit takes a move's text wherever it takes the move."""
    if isinstance(value, list):
        return [str(each) if _is_the_rules(each) else each for each in value]
    return value


def _is_the_rules(value: Any) -> bool:
    return type(value).__module__.startswith("kit.rules.")


def _written(value: Any) -> str:
    if isinstance(value, list):
        items = (str(each) if _is_the_rules(each) else repr(each) for each in value)
        return f"[{', '.join(items):.120}]"
    return "game" if hasattr(value, "actions") else f"{value!r:.120}"
