"""Running pip, npm and JupyterLite, and saying why one failed."""

import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from kit.words import say

TIMEOUT_SECONDS = 1800
QUOTED_LINES = 6


class SiteError(Exception):
    """Says to the user why the site could not be built."""


def run(
    command: Sequence[str | Path], folder: Path, failure: str, env: Mapping[str, str] | None = None
) -> None:
    """Run `command` in `folder`. If it fails, raise `failure` and the last thing that it said."""
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            timeout=TIMEOUT_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise SiteError(f"{failure}\n    {say('site.too_slow')}") from None
    if done.returncode:
        lines = [line[:300] for line in done.stdout.splitlines() if line.strip()]
        raise SiteError("\n    ".join([failure, *lines[-QUOTED_LINES:]]))
