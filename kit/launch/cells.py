"""The cells that the kit's notebooks are made of. A code cell's output is really computed."""

from typing import Any

import nbformat
from nbformat import v4

import kit
from kit.words import ENGLISH, current_language, say, use_language

_METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
    "language_info": {"name": "python"},
}


def markdown(*paragraphs: str) -> Any:
    return v4.new_markdown_cell("\n\n".join(paragraphs))


def prose(key: str) -> str:
    """A catalogue entry that has one paragraph to a line, as Markdown."""
    return say(key).replace("\n", "\n\n")


def silent(source: str) -> Any:
    """A code cell that shows nothing, such as an import."""
    return v4.new_code_cell(source)


def call(function: str, *arguments: str) -> Any:
    """A cell that calls `kit.function`, in the language that is being spoken."""
    language = [] if current_language() == ENGLISH else [f'language="{current_language()}"']
    return code(f"kit.{function}({', '.join([*arguments, *language])})")


def code(source: str) -> Any:
    """A cell of one expression on `kit`, with what it shows."""
    with use_language(ENGLISH):  # as in a kernel, which knows only what the cell tells it
        shown = eval(source, {"kit": kit})
        bundle = shown._repr_mimebundle_()
    if hasattr(shown, "close"):
        shown.close()
    # With the widget's entry, a trusted notebook would show "model not found" until it is run.
    data = {kind: bundle[kind] for kind in ("text/plain", "image/svg+xml") if kind in bundle}
    return v4.new_code_cell(source, outputs=[v4.new_output("execute_result", data)])


def text(cells: list[Any]) -> str:
    """The text of a notebook's file, which is the same on every run."""
    for number, cell in enumerate(cells, start=1):
        cell.id = f"cell-{number}"
    for number, cell in enumerate((cell for cell in cells if cell.cell_type == "code"), start=1):
        for numbered in (cell, *cell.outputs):
            numbered.execution_count = number
    return f"{nbformat.writes(v4.new_notebook(cells=cells, metadata=_METADATA))}\n"
