"""The tokens in the laptop's links. They outlast a restart, so that open tablets go on."""

import json
import os
import re
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kit.board.errors import log
from kit.words import say

FILE_NAME = "tokens.json"
FORMAT = 1
#: A tablet with no camera needs the token typed, so it has no letters that look alike.
LETTERS, LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 12


class Tokens(NamedTuple):
    teacher: str
    pupils: str


def new_tokens() -> Tokens:
    return Tokens(secrets.token_hex(16), new_pupils_token())


def new_pupils_token() -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(LENGTH))


def is_sound(token: str) -> bool:
    return bool(re.fullmatch(f"[a-z0-9]{{{LENGTH},}}", token))


def stored_tokens(path: Path, *, renew: bool = False) -> Tokens:
    """Return the tokens in the file, or else store new ones. Raises `OSError` if it cannot."""
    if not renew and path.exists():
        with suppress(ValueError, TypeError, LookupError, RecursionError):
            stored = json.loads(path.read_bytes())
            tokens = Tokens(stored["teacher"], stored["pupils"])
            are_sound = all(map(is_sound, tokens)) and tokens.teacher != tokens.pupils
            if stored["format"] >= FORMAT and are_sound:
                return tokens
        log.error(say("serve.tokens_damaged", path=path))
    store(path, tokens := new_tokens())
    return tokens


def store(path: Path, tokens: Tokens) -> None:
    write_privately(path, {"format": FORMAT, **tokens._asdict()})


def write_privately(path: Path, value: object) -> None:
    """Write `value` as JSON, whole or not at all."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent)  # which only the user can read
    try:
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            json.dump(value, file)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
