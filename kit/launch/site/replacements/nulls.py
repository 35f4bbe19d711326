"""Makes `None` and `null` the same in a widget's messages, as they are in any other kernel.

Pyodide sends `None` as `undefined`, which JSON drops, and receives `null` as an object of its own.
"""

from importlib import import_module
from typing import Any


def with_nulls(plain_comm: Any) -> Any:
    null = import_module("pyodide.ffi").jsnull

    class Comm(plain_comm):
        def publish_msg(self, kind: str, data: Any = None, *more: Any, **keys: Any) -> None:
            super().publish_msg(kind, data and swapped(data, None, null), *more, **keys)

        def handle_msg(self, message: Any) -> None:
            super().handle_msg(message | {"content": swapped(message["content"], null, None)})

    return Comm


def swapped(value: Any, old: object, new: object) -> Any:
    if isinstance(value, dict):
        return {key: swapped(inner, old, new) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [swapped(inner, old, new) for inner in value]
    return new if value is old else value
