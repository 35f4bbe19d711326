"""Reads and writes an invented game as a text file, of `field: value` lines to edit by hand."""

import os
import re
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from importlib.resources import files
from pathlib import Path
from typing import Any, Final

from kit.inventing.game_file.values import (
    MAX_BYTES,
    READERS,
    GameFileError,
    Line,
    lines_of,
    written,
)
from kit.inventing.invention import Invention, explained
from kit.inventing.mends import can_be_mended
from kit.rules.race.faults import Fault
from kit.rules.race.fields import NINE_GAMES
from kit.rules.race.variants import MAX_SIDES, drafted
from kit.words import say

__all__ = ["EXAMPLES", "GameFileError", "example", "file_stem", "load", "read", "text_of"]

FORMAT: Final = 1
EXAMPLES: Final = ("number-line", "pit-stop", "traffic-jam")
_DICE: Final = ("die_1", "die_2")
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def text_of(invention: Invention) -> str:
    """The file's text, with a note on each field. Every editor reads its Windows line endings."""
    rules = invention.rules
    values: dict[str, Any] = {
        "format": FORMAT,
        "name": invention.name,
        "from": invention.origin,
        "counting": invention.counting or (),
        **dict(zip(_DICE, (*rules.dice, (), ()), strict=False)),
    }
    lines = [f"# {say('workshop.file.heading')}"]
    for field in READERS:
        value = values[field] if field in values else getattr(rules, field)
        if field == "cars" and rules.fill and rules.cars == rules.length:
            value = ()  # left to follow the length, so that only one line need be edited
        note = say(f"workshop.field.{field}")
        lines += ["", f"# {note}", f"{field}: {written(field, value)}".rstrip()]
    return "\r\n".join([*lines, ""])


def file_stem(invention: Invention) -> str:
    """A file name for the game, with no suffix, that every system allows."""
    stem = re.sub(r'[\s<>:"/\\|?*.]+', "-", invention.title).strip("-")
    return f"{stem}-123" if not stem or _RESERVED_ON_WINDOWS.fullmatch(stem) else stem


def example(name: str) -> Invention:
    """One of `EXAMPLES`, named in the current language."""
    shipped = read((files("kit.inventing") / "examples" / f"{name}.txt").read_bytes())
    return shipped.named(say(f"workshop.example.{name}"))


def load(path: str | os.PathLike[str]) -> Invention:
    """The game in a file. Raises `GameFileError`, in a sentence that begins with its name."""
    file = Path(os.path.expanduser(path))  # noqa: PTH111 (pathlib's raises for an unknown user)
    try:
        if not file.is_file():  # a pipe or a device might never answer
            raise GameFileError(say("workshop.error.no_file", folder=file.absolute().parent))
        with file.open("rb") as stream:
            return read(stream.read(MAX_BYTES + 1))
    except OSError as error:
        cause = say("workshop.error.unreadable", cause=error.strerror)
    except GameFileError as error:
        cause = str(error)
    raise GameFileError(say("workshop.error.in_file", file=file.name, mistake=cause))


def read(data: bytes, *, to_mend: bool = False) -> Invention:
    """The game in `data`. Raises `GameFileError`, naming the first mistake's line and field.

    With `to_mend`, a game that cannot be played is returned if it is one that has `mends`.
    """
    lines = _by_field(lines_of(data))
    values = {field: _value(line) for field, line in lines.items()}
    if values.get("from") is None:
        raise GameFileError(say("workshop.error.missing", field="from", example="from: 3"))
    if values["from"] not in NINE_GAMES:
        raise lines["from"].mistake(say("workshop.fault.range", least=1, most=len(NINE_GAMES)))
    origin = Invention(values["from"], NINE_GAMES[values["from"]], values.get("name", ""))
    try:
        rules = drafted(origin.rules, _changes(origin, values))
    except Fault as fault:
        raise _error_for(fault, lines, values) from None
    game = replace(origin, rules=rules, counting=values.get("counting"))
    if (found := game.fault) and not (to_mend and can_be_mended(game)):
        raise _error_for(found, lines, values)
    return game


def read_kept(texts: object, most: int) -> list[Invention]:
    """The first games among the texts that a browser has kept. Any other text is passed over."""
    found = []
    for text in texts[:most] if isinstance(texts, list) else ():
        with suppress(GameFileError):  # left by a later release, perhaps
            found.append(read(str(text).encode(errors="replace")))
    return found


def _by_field(lines: list[Line]) -> dict[str, Line]:
    # The format comes first, because a later one may have fields that this one lacks.
    stated = next((line for line in lines if line.field == "format"), None)
    if stated is None:
        raise GameFileError(say("workshop.error.not_a_game", example=f"format: {FORMAT}"))
    if (version := _value(stated)) != FORMAT:
        newer = version is not None and version > FORMAT
        raise stated.mistake(say(f"workshop.error.{'newer' if newer else 'format'}", format=FORMAT))
    found: dict[str, Line] = {}
    for line in lines:
        if line.value is None:
            raise line.mistake(say("workshop.error.no_colon"))
        if line.field not in READERS:
            meant = get_close_matches(line.field, READERS, 1) or READERS
            raise line.mistake(say("workshop.error.unknown", fields=", ".join(meant)))
        if line.field in found:
            raise line.mistake(say("workshop.error.twice", line=found[line.field].number))
        found[line.field] = line
    return found


def _value(line: Line) -> Any:
    try:
        return READERS[line.field](line.value or "")
    except GameFileError as error:
        raise line.mistake(str(error)) from None


def _changes(origin: Invention, values: dict[str, Any]) -> dict[str, Any]:
    """The rules that the file sets. One that is left out, or left blank, is the origin's."""
    changes = {
        field: value
        for field, value in values.items()
        if hasattr(origin.rules, field) and (value is not None or field == "room")
    }
    if any(field in values for field in _DICE):
        before = (*origin.rules.dice, (), ())
        dice = (values.get(field, before[index]) for index, field in enumerate(_DICE))
        changes["dice"] = [die for die in dice if die]
    return changes


def _error_for(fault: Fault, lines: dict[str, Line], values: dict[str, Any]) -> GameFileError:
    field = fault.field
    if field == "dice":
        second = values.get("die_2", ())
        is_second = len(second) > MAX_SIDES or 2 * second.count("F") > len(second)
        field = "die_2" if is_second or fault.kind == "filling" else "die_1"
    if field in lines:
        return lines[field].mistake(explained(fault))
    return GameFileError(say("workshop.error.in_field", field=field, mistake=explained(fault)))
