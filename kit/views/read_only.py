"""A trait that a caller can observe, and not set."""

from typing import Any

import traitlets


class ReadOnlyError(AttributeError, traitlets.TraitError):
    """Both, since callers catch a property's error as well as a trait's."""


class ReadOnly(traitlets.Any):
    """Its owner changes it with `set_trait`."""

    def __init__(self, advice: str, default: Any = None) -> None:
        """`advice` says what to do in place of setting it."""
        super().__init__(default, read_only=True)
        self._advice = advice

    def __set__(self, owner: Any, value: Any) -> None:
        raise ReadOnlyError(f"{self.name} is read-only; {self._advice}.")
