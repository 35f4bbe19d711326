"""Turns Markdown into a notebook's cells.

A `python` fence is a code cell, and a line of dashes parts two cells of text. A cell that is one
call on `kit` is run for its picture. Any other shows the `output` fence after it, as in a doctest:
nbval checks those, and running them here would slow each start of `kit123 lab`.
"""

import re
from collections.abc import Iterator
from typing import Any

import nbformat
from nbformat import v4

import kit
from kit.course.source import MARKDOWN
from kit.words import ENGLISH, current_language, use_language

_METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
    "language_info": {"name": "python"},
}
_CALL_ON_KIT = re.compile(r"kit\.(?P<function>\w+)\((?P<arguments>.*)\)")


def notebook_text(markdown: str) -> str:
    """The text of a notebook's file, which is the same on every run."""
    cells: list[Any] = []
    for kind, text in _parts(markdown):
        if kind == "output":
            cells[-1].outputs = [v4.new_output("execute_result", {"text/plain": text})]
        elif text:
            cells.append(_code_cell(text) if kind == "python" else v4.new_markdown_cell(text))
    for number, cell in enumerate(cells, start=1):
        cell.id = f"cell-{number}"
    for number, cell in enumerate((cell for cell in cells if cell.cell_type == "code"), start=1):
        for numbered in (cell, *cell.outputs):
            numbered.execution_count = number
    return f"{nbformat.writes(v4.new_notebook(cells=cells, metadata=_METADATA))}\n"


def cell_sources(markdown: str) -> list[tuple[str, str]]:
    """The kind and the source of each cell that `notebook_text` makes."""
    return [
        ("code", _in_language(text)) if kind == "python" else (kind, text)
        for kind, text in _parts(markdown)
        if text and kind != "output"
    ]


def _parts(markdown: str) -> Iterator[tuple[str, str]]:
    """Each stretch's kind ("markdown", "python" or "output") and its text, which may be empty."""
    lines, done = markdown.split("\n"), 0
    for token in MARKDOWN.parse(markdown):
        is_code = token.type == "fence" and token.info in ("python", "output")
        if token.map and (is_code or token.type == "hr"):
            yield "markdown", "\n".join(lines[done : token.map[0]]).strip()
            done = token.map[1]
        if is_code:
            yield token.info, token.content.strip()
    yield "markdown", "\n".join(lines[done:]).strip()


def _code_cell(code: str) -> Any:
    if not _CALL_ON_KIT.fullmatch(code):
        return v4.new_code_cell(code)
    code = _in_language(code)
    return v4.new_code_cell(code, outputs=[v4.new_output("execute_result", _shown_by(code))])


def _in_language(code: str) -> str:
    """`code`, with the current language among its arguments if it is one call on `kit`."""
    if not (call := _CALL_ON_KIT.fullmatch(code)):
        return code
    language = "" if current_language() == ENGLISH else f'language="{current_language()}"'
    return f"kit.{call['function']}({', '.join(filter(None, [call['arguments'], language]))})"


def _shown_by(call: str) -> dict[str, str]:
    with use_language(ENGLISH):  # as in a kernel, which knows only what the cell tells it
        shown = eval(call, {"kit": kit})
        bundle = shown._repr_mimebundle_()
    if hasattr(shown, "close"):
        shown.close()
    # With the widget's entry, a trusted notebook would show "model not found" until it is run.
    return {kind: bundle[kind] for kind in ("text/plain", "image/svg+xml") if kind in bundle}
