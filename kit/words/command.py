"""Spells the kit's command in the way in which this process was started."""

import os
import re
import shutil
import sys
from functools import cache
from pathlib import Path

#: For a reader who may be at another computer, and where no command started this process.
AS_IN_THE_README = "python start.py"
_START = Path(__file__).parents[2] / "start.py"
_NAMED = re.compile(r"(?<![\w/\\.-])kit123(?= (?:class|lab|link|play|print|site)\b)")


def spelled(text: str, *, is_shared: bool = False) -> str:
    """`text` with each `kit123 ...` made to work. One that `is_shared` names nobody's folders."""
    if "kit123 " not in text:
        return text
    is_private = is_shared and os.sep in command()
    return _NAMED.sub(lambda _: AS_IN_THE_README if is_private else command(), text)


@cache
def command() -> str:
    """What to type before a subcommand, in the shell and the folder that started the kit."""
    script = Path(sys.argv[0] if sys.argv else "")
    if script.stem == "kit123":
        return _program(str(script), "kit123")
    if script.parts[-2:] != ("kit", "__main__.py"):
        return AS_IN_THE_README
    if Path(sys.prefix) == _START.with_name(".venv") and _START.is_file():
        start = "start.py" if Path.cwd() == _START.parent else _quoted(str(_START))
        return f"{_python()} {start}"
    return f"{_program(sys.executable, 'python', 'python3')} -m kit"


def _program(path: str, *names: str) -> str:
    """The first name by which the shell finds a program in the folder of `path`, or else `path`."""
    folder = Path(path).absolute().parent
    found = (name for name in names if (each := shutil.which(name)) and Path(each).parent == folder)
    return next(found, _quoted(path))


def _python() -> str:
    """The name of the Python that made the kit's environment, or else of any that the shell has."""
    # On Windows, `python` may only be a link to the Store.
    names = ("py", "python", "python3", f"python3.{sys.version_info.minor}")
    found = {name: Path(path).resolve() for name in names if (path := shutil.which(name))}
    same = (name for name, path in found.items() if path == Path(sys.executable).resolve())
    return next(same, next(iter(found), _quoted(sys.executable)))


def _quoted(path: str) -> str:
    """Double quotes are the only ones that every system's shell reads."""
    return path if re.fullmatch(r"[\w/\\:.+-]+", path) else f'"{path}"'
