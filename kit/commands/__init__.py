"""The subcommands of `kit123`, one to a module.

Each has `add(commands)`, and imports its work only when run, so that the others start quickly.
"""

import os
from argparse import ArgumentParser, ArgumentTypeError
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol

from kit.words import LANGUAGES, known_language


class Commands(Protocol):
    """What `ArgumentParser.add_subparsers` returns."""

    def add_parser(self, name: str, **details: Any) -> ArgumentParser: ...


class CommandError(Exception):
    """A sentence for the user, in place of a traceback."""


def add_language(command: ArgumentParser, default: str = "English") -> None:
    """Add `--language`. `default` says, for the help, what holds without it."""
    command.add_argument(
        "--language", type=_language, help=f"{', '.join(LANGUAGES)} (default: {default})"
    )


def add_class(command: ArgumentParser, about: str) -> None:
    command.add_argument("--class", dest="class_name", default="", metavar="NAME", help=about)


def add_paper(command: ArgumentParser) -> None:
    command.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4")


def add_serving(command: ArgumentParser, port: int) -> None:
    """Add `--port` and `--no-browser`."""
    command.add_argument(
        "--port", type=_port, default=port, help="the first port to try (default: %(default)s)"
    )
    command.add_argument(
        "--no-browser", dest="browser", action="store_false", help="only print the link"
    )


def path_argument(text: str) -> Path:
    """The type of each argument that names a file or a folder. It expands `~` and `~user`."""
    if not text.startswith("~"):
        return Path(text)
    first = Path(Path(text).parts[0])
    if first.name != "~" and os.path.lexists(first):  # a name that only begins with a tilde
        return Path(text).absolute()
    with suppress(RuntimeError):  # there is no such user
        if first.name == "~" or first.expanduser().is_dir():
            return Path(text).expanduser()
    meant = "" if first.name == "~" else f"; did you mean ~/{text[1:]}?"
    raise ArgumentTypeError(f"there is no folder {first}{meant}")


def _language(text: str) -> str:
    try:
        return known_language(text)
    except ValueError as error:
        raise ArgumentTypeError(error) from None


def _port(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 65535:
        raise ArgumentTypeError(f"a port is a number from 1 to 65535, not {text!r}")
    return int(text)
