"""Opens a board at the build, and saves the bytecode of each module that it imported.

It runs in Pyodide, since bytecode suits one release of Python.
"""

import importlib.util
import marshal
import re
import sys
import traceback
import zipfile
from pathlib import Path

BUILD = Path("/build")
#: The header of a .pyc whose source is never looked for.
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def open_a_board() -> None:
    sys.path.insert(0, str(BUILD / "sources"))
    receive = importlib.import_module("host").open_board(lambda text: None)
    receive('{"type": "size", "width": 1024, "height": 720, "ratio": 1}')
    try:
        receive("{")
    except ValueError:
        traceback.format_exc()  # which imports more


def save_the_modules() -> None:
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    sources = {spec.origin: spec.loader for spec in specs if spec and spec.has_location}
    with zipfile.ZipFile(BUILD / "bytecode.zip", "w") as archive:
        for path, loader in sorted(sources.items()):
            name = re.sub(r".*(/sources|\.zip)/", "", path)
            # Pyodide reads its own docstrings, and the kit runs here as it does everywhere else.
            is_whole = name.startswith(("kit/", "pyodide/", "_pyodide/"))
            source = loader.get_data(path)
            code = compile(source, name, "exec", dont_inherit=True, optimize=0 if is_whole else 2)
            archive.writestr(f"{name}c", HEADER + marshal.dumps(code))


if __name__ == "__main__":
    open_a_board()
    save_the_modules()
    (BUILD / "copyright.txt").write_text(sys.copyright, encoding="utf-8")
