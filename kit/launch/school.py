"""A school's own settings for its JupyterHub, read from school.toml."""

import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from kit.words import ENGLISH, known_language

_PORTS = range(1, 65534)  # the hub also takes the next two


class SchoolError(ValueError):
    """Its text is one sentence for whoever runs the hub."""


class School(NamedTuple):
    teachers: frozenset[str]
    pupils: frozenset[str]
    language: str
    port: int


def read_school(path: Path) -> School:
    """Return the settings in the file, or raise `SchoolError` with what is wrong."""
    try:
        return _school(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except OSError as error:
        raise SchoolError(f"Cannot read {path.resolve()}: {error.strerror}.") from None
    except ValueError as error:
        raise SchoolError(f"{path.resolve()}: {error}") from None


def _school(settings: dict[str, Any]) -> School:
    if unknown := sorted(settings.keys() - School._fields):
        raise ValueError(f"there is no setting {unknown[0]!r}, only {', '.join(School._fields)}.")
    teachers, pupils = _accounts(settings, "teachers"), _accounts(settings, "pupils")
    if both := sorted(teachers & pupils):
        raise ValueError(f"{both[0]!r} is among both the teachers and the pupils.")
    if not teachers and not pupils:
        raise ValueError("nobody could sign in; list some teachers or pupils.")
    port = settings.get("port", 8000)
    if type(port) is not int or port not in _PORTS:
        raise ValueError(f"port must be a number from 1 to {_PORTS[-1]}, not {port!r}.")
    return School(teachers, pupils, known_language(settings.get("language", ENGLISH)), port)


def _accounts(settings: dict[str, Any], role: str) -> frozenset[str]:
    names = settings.get(role, [])
    if not isinstance(names, list) or not all(isinstance(n, str) and n.strip() for n in names):
        raise ValueError(f'{role} must be a list of account names, such as ["first", "second"].')
    # JupyterHub lowers the case of a name at sign-in.
    return frozenset(name.strip().lower() for name in names)
