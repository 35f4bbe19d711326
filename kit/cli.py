"""The `kit123` command. Its subcommands are the modules of `kit.commands`."""

import argparse
import io
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module

from kit import commands
from kit.words import use_language


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the subcommand that `arguments` name, and turn its error into one sentence."""
    parser = argparse.ArgumentParser(prog="kit123", description="The 1,2,3 kit's counting games.")
    subcommands = parser.add_subparsers(dest="command", required=True)
    for module in pkgutil.iter_modules(commands.__path__, f"{commands.__name__}."):
        import_module(module.name).add(subcommands)
    options = parser.parse_args(arguments)
    # A name in any script must not end the report, whatever the terminal can show.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        with use_language(getattr(options, "language", None)):
            options.run(options)
    except commands.CommandError as error:
        parser.exit(1, f"kit123: {error}\n")
    except OSError as error:
        parser.exit(1, f"kit123: cannot use {error.filename}: {error.strerror}.\n")
