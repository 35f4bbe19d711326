"""The `kit123` command. Its subcommands are the modules of `kit.commands`."""

import argparse
import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module

from kit import commands
from kit.words import use_language
from kit.words.command import command


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the subcommand that `arguments` name, and turn its error into one sentence."""
    parser = make_parser()
    # A name in any script must not end the report, whatever the terminal can show.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            options = parser.parse_args(arguments)
            with use_language(getattr(options, "language", None)):
                options.run(options)
        finally:
            _flush_output()
    except commands.CommandError as error:
        parser.exit(1, f"kit123: {error}\n")
    except BrokenPipeError:
        parser.exit(1)  # the reader, such as `head`, has all that it wants
    except OSError as error:
        failed = f"cannot use {error.filename}" if error.filename else "cannot finish"
        parser.exit(1, f"kit123: {failed}: {error.strerror or error}.\n")


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=command(), description="The 1,2,3 kit's counting games.")
    subcommands = parser.add_subparsers(dest="command", required=True)
    for module in pkgutil.iter_modules(commands.__path__, f"{commands.__name__}."):
        import_module(module.name).add(subcommands)
    return parser


def _flush_output() -> None:
    try:
        print(end="", flush=True)
    except OSError as error:
        # Or Python would try again as it exits, and complain a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise OSError(error.errno, error.strerror, "the standard output") from error
