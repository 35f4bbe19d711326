"""Red and Yellow, who play checkers and tic-tac-toe, and the changing of those games' rules."""

from dataclasses import fields, replace
from typing import TYPE_CHECKING, Any, Final, TypeVar

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

RED: Final = "red"
YELLOW: Final = "yellow"
OTHER: Final = {RED: YELLOW, YELLOW: RED}

R = TypeVar("R", bound="DataclassInstance")


def check_first(first: object) -> None:
    if first not in (RED, YELLOW):
        raise ValueError(f"first must be 'red' or 'yellow', not {first!r:.40}.")


def with_changes(rules: R, changes: dict[str, Any]) -> R:
    """A copy of `rules` with `changes`. The rules check their own values."""
    names = [field.name for field in fields(rules)]
    for name in changes:
        if name not in names:
            raise ValueError(f"There is no rule called {name!r}; choose from {', '.join(names)}.")
    return replace(rules, **changes)
