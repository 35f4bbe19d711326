"""Opens a board or the pages at the build, and saves the bytecode of all that they may import.

It runs in Pyodide, since bytecode suits one release of Python.
"""

import dis
import importlib.util
import marshal
import os
import pkgutil
import re
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import CodeType

BUILD = Path("/build")
HOSTS = "kit.launch.site.in_worker"
WHICH = os.environ.get("WHICH", "board")
#: The header of a .pyc whose source is never looked for.
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
#: The standard library's functions import these for jobs that a board never gives them.
NEVER_NEEDED = {
    *("argparse", "getopt", "doctest", "unittest", "pdb", "pydoc", "tracemalloc"),
    *("process", "tarfile", "urllib.request"),
}
#: These packages choose among their own modules as they run.
IMPORTED_BY_NAME = ("encodings", "reportlab.pdfbase", "chardet.pipeline")


def open_a_board() -> None:
    receive = importlib.import_module(f"{HOSTS}.board_host").open_board(lambda text: None)
    receive('{"type": "size", "width": 1024, "height": 720, "ratio": 1}')


def open_the_pages() -> None:
    for role in ("class", "teacher", "workshop"):
        importlib.import_module(f"{HOSTS}.pages_host").warm_up(role)
    for name in IMPORTED_BY_NAME:
        for module in pkgutil.walk_packages(importlib.import_module(name).__path__, f"{name}."):
            with suppress(ImportError, LookupError):  # it is for another system
                importlib.import_module(module.name)


def compile_what_is_needed() -> dict[str, CodeType]:
    """Return the code, by file, of each loaded module and of each that a function can import."""
    compiled: dict[str, CodeType] = {}
    while new := {name: spec for name, spec in _loaded().items() if name not in compiled}:
        for name, spec in new.items():
            compiled[name] = _compile(name, spec)
            if name == "kit/__init__.py":  # whose functions are for notebooks
                continue
            for module, names, level in _imports_in_functions(compiled[name]):
                if name.startswith("kit/") or module not in NEVER_NEEDED:
                    with suppress(ImportError):  # it is for another system, or another host
                        __import__(module, {"__package__": spec.parent}, {}, names, level)
    return compiled


def _loaded() -> dict[str, ModuleSpec]:
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    found = (spec for spec in specs if spec and str(spec.origin).endswith(".py"))
    return {re.sub(rf".*(^/build/{WHICH}|\.zip)/", "", spec.origin): spec for spec in found}


def _compile(name: str, spec: ModuleSpec) -> CodeType:
    # Pyodide reads its own docstrings, and a package runs here as it does everywhere else.
    is_whole = name.startswith(("pyodide/", "_pyodide/")) or ".zip/" not in str(spec.origin)
    source = spec.loader.get_data(spec.origin)  # type: ignore[union-attr]
    code: CodeType = compile(source, name, "exec", dont_inherit=True, optimize=0 if is_whole else 2)
    return code


def _imports_in_functions(outer: CodeType) -> Iterator[tuple[str, tuple[str, ...], int]]:
    """Yield each import's module, the names that it takes, and its number of leading dots."""
    for code in (each for each in outer.co_consts if isinstance(each, CodeType)):
        if dis.opmap["IMPORT_NAME"] in code.co_code[::2]:
            steps = [step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG"]
            for level, names, step in zip(steps, steps[1:], steps[2:], strict=False):
                if step.opname == "IMPORT_NAME":
                    yield step.argval, names.argval or (), level.argval
        yield from _imports_in_functions(code)


if __name__ == "__main__":
    sys.path.insert(0, str(BUILD / WHICH))
    {"board": open_a_board, "pages": open_the_pages}[WHICH]()
    with zipfile.ZipFile(BUILD / "bytecode.zip", "w") as archive:
        for file, module_code in sorted(compile_what_is_needed().items()):
            archive.writestr(f"{file}c", HEADER + marshal.dumps(module_code))
    (BUILD / "copyright.txt").write_text(sys.copyright, encoding="utf-8")
