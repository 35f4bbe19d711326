"""Why a changed game is refused."""

from typing import Any


class Fault(ValueError):
    """A reason to refuse a game.

    Its text is for a programmer. The rest is data, for a picture or another language.
    """

    def __init__(self, message: str, field: str, kind: str, values: dict[str, Any]) -> None:
        super().__init__(message, field, kind, values)
        self.field = field  # the one to change
        self.kind = kind
        self.values = values

    def __str__(self) -> str:
        return str(self.args[0])


def require(condition: object, message: str, field: str, kind: str = "type", **values: Any) -> None:
    """Raise `Fault` unless `condition` holds."""
    if not condition:
        raise Fault(message, field, kind, values)
