"""Turns Markdown into a notebook's cells.

A `python` fence is a code cell, and a line of dashes parts two cells of text. The cells are run in
order, for what they show. Two kinds are not: one with an `output` fence after it, as in a
doctest, and one that is marked `slow`. One that is marked `data` may also print and plot.
"""

import ast
import inspect
import re
from base64 import b64encode
from collections.abc import Iterator
from contextlib import redirect_stdout
from contextvars import copy_context
from io import BytesIO, StringIO
from typing import Any, NamedTuple

import kit
from kit.course import study
from kit.course.source import MARKDOWN
from kit.words import ENGLISH, current_language, use_language

_METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
    "language_info": {"name": "python"},
}
#: A cell's metadata, by the word after `python` on its fence.
_MARKS: dict[str, dict[str, Any]] = {
    "": {},
    "folded": {"jupyter": {"source_hidden": True}},
    "data": {},
    "slow": {"tags": ["nbval-ignore-output"]},
}
# With a widget's own entry, a trusted notebook would show "model not found" until it is run.
_KEPT = ("text/plain", "text/html", "image/svg+xml")
#: One that the reader is asked to type.
_CALL_IN_PROSE = re.compile(r"(?<=`)kit\.\w+\([^`\n]*\)(?=`)")


class _Cell(NamedTuple):
    kind: str
    source: str
    mark: str = ""
    output: str | None = None


def notebook_text(markdown: str) -> str:
    """The text of a notebook's file, which is the same on every run."""
    from nbformat import v4, writes  # which takes longer to import than all of the kit

    cells, names, made = [], dict[str, Any](), []
    for number, (kind, source, mark, output) in enumerate(_cells(markdown), start=1):
        if kind == "markdown":
            cells.append(v4.new_markdown_cell(source, id=f"cell-{number}"))
            continue
        shown = {} if output is None else {"text/plain": output}
        if (
            not shown
            and mark not in ("slow", "data")
            and (value := _run(source, names)) is not None
        ):
            made.append(value)
            shown = _bundle(value)
        count = 1 + sum(cell.cell_type == "code" for cell in cells)
        outputs = [v4.new_output("execute_result", shown, execution_count=count)] if shown else []
        outputs = _study(source, names, count) if mark == "data" else outputs
        cell = v4.new_code_cell(source, id=f"cell-{number}", execution_count=count, outputs=outputs)
        cell.metadata.update(_MARKS[mark])
        cells.append(cell)
    for value in reversed(made):
        if hasattr(value, "close"):
            value.close()
    return f"{writes(v4.new_notebook(cells=cells, metadata=_METADATA))}\n"


def cell_sources(markdown: str) -> list[tuple[str, str]]:
    """The kind and the source of each cell that `notebook_text` makes."""
    return [(cell.kind, cell.source) for cell in _cells(markdown)]


def _cells(markdown: str) -> list[_Cell]:
    cells: list[_Cell] = []
    for info, text in _parts(markdown):
        kind, _, mark = info.partition(" ")
        if kind == "output":
            cells[-1] = cells[-1]._replace(output=text)
        elif kind == "python":
            cells.append(_Cell("code", _in_language(text), mark))
        elif text:
            cells.append(_Cell(kind, _CALL_IN_PROSE.sub(lambda call: _in_language(call[0]), text)))
    return cells


def _parts(markdown: str) -> Iterator[tuple[str, str]]:
    """Each stretch's fence, or "markdown", and its text, which may be empty."""
    lines, done = markdown.split("\n"), 0
    for token in MARKDOWN.parse(markdown):
        is_code = token.type == "fence" and token.info.partition(" ")[0] in ("python", "output")
        if token.map and (is_code or token.type == "hr"):
            yield "markdown", "\n".join(lines[done : token.map[0]]).strip()
            done = token.map[1]
        if is_code:
            yield token.info, token.content.strip()
    yield "markdown", "\n".join(lines[done:]).strip()


def _in_language(code: str) -> str:
    """`code`, with the current language given to each call on `kit` that takes one."""
    if current_language() == ENGLISH:
        return code
    lines = code.split("\n")
    nodes = ast.walk(ast.parse(code))
    calls = [node for node in nodes if isinstance(node, ast.Call) and _takes_a_language(node)]
    ends: list[tuple[Any, Any]] = [(call.end_lineno, call.end_col_offset) for call in calls]
    for line, end in sorted(ends, reverse=True):
        text = lines[line - 1].encode()  # which is how `ast` counts columns
        before, after = text[: end - 1].decode(), text[end - 1 :].decode()
        comma = "" if before.endswith("(") else ", "
        lines[line - 1] = f'{before}{comma}language="{current_language()}"{after}'
    return "\n".join(lines)


def _takes_a_language(node: Any) -> bool:
    if not isinstance(node, ast.Call) or not re.fullmatch(r"kit\.\w+", ast.unparse(node.func)):
        return False
    function = getattr(kit, ast.unparse(node.func).removeprefix("kit."))
    return not {"language", "options"}.isdisjoint(inspect.signature(function).parameters)


def _run(code: str, names: dict[str, Any]) -> Any:
    """Run a cell, and return the value of its last line."""
    *first, last = ast.parse(code).body
    with use_language(ENGLISH):  # as in a kernel, which knows only what the cell tells it
        if not isinstance(last, ast.Expr):
            return exec(code, names)
        exec(compile(ast.Module(first, []), "<cell>", "exec"), names)
        return eval(ast.unparse(last), names)


def _study(code: str, names: dict[str, Any], count: int) -> list[Any]:
    """Run a cell on the simulated class, and return its outputs as a kernel would."""
    if not study.has_libraries():
        return []
    from matplotlib import pyplot
    from nbformat import v4

    pyplot.switch_backend("agg")
    context = copy_context()
    context.run(study.ONLY_SIMULATED.set, True)
    with redirect_stdout(StringIO()) as printed:
        table = context.run(_run, code, names)
    outputs = [v4.new_output("stream", text=text) for text in [printed.getvalue()] if text]
    if table is not None:
        shown = {"text/plain": repr(table), "text/html": table._repr_html_()}
        outputs.append(v4.new_output("execute_result", shown, execution_count=count))
    for figure in map(pyplot.figure, pyplot.get_fignums()):
        figure.savefig(png := BytesIO(), bbox_inches="tight", metadata={"Software": None})
        shown = {"text/plain": repr(figure), "image/png": b64encode(png.getvalue()).decode()}
        outputs.append(v4.new_output("display_data", shown))
        pyplot.close(figure)
    return outputs


def _bundle(value: Any) -> dict[str, str]:
    with use_language(ENGLISH):
        bundle = value._repr_mimebundle_()
    return {kind: bundle[kind] for kind in _KEPT if kind in bundle}
