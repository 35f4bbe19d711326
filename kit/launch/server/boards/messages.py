"""Checks the kind, the rate and the age of a page's messages. Any visitor can send anything."""

import math
from collections.abc import Callable
from time import monotonic
from typing import Any, TypeGuard

import orjson

from kit.board.board import Message
from kit.table.options import OPTIONS, Options

#: The largest is "size", which carries the tab's saved game and the device's children.
MOST_BYTES = 2 * 1024 * 1024
#: A drag sends 33 a second. After a stall in the network, some seconds of them arrive at once.
MOST_A_SECOND, MOST_AT_ONCE = 100, 300
#: A "size" repaints everything, so it counts as this many. A page sends 8 a second at most.
SIZE_COUNTS_AS = 10
BYTES_THAT_COUNT_AS_ONE = 8192
#: A tap that took longer to come was made while the network was down.
LATE_SECONDS = 4


class BadMessage(Exception):
    """No page of the kit's would have sent this, or not now."""


def _is_number(value: object) -> TypeGuard[float]:
    return type(value) in (int, float)  # orjson reads no NaN and no infinity


def _is_point(value: object) -> bool:
    return isinstance(value, list) and len(value) == 2 and all(map(_is_number, value))


def _is_name(value: object) -> bool:
    return isinstance(value, str) and len(value) <= 40


_FIELDS: dict[str, dict[str, Callable[[Any], bool]]] = {
    "ping": {},
    "size": {"width": _is_number, "height": _is_number, "ratio": _is_number},
    "option": {"name": OPTIONS.__contains__},
    "command": {"name": _is_name},
    "child": {"name": _is_name},
    "children": {"stored": lambda stored: True},  # which the board checks
    "key": {"key": _is_name},
    "tap": {"at": _is_point, "seconds": _is_number},
    "drag": {"start": _is_point, "at": _is_point},
    "drop": {"start": _is_point, "at": _is_point, "seconds": _is_number, "lasted": _is_number},
    "cancel": {},
}


class MessageReader:
    """Reads the messages of one socket."""

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        self._allowance: float = MOST_AT_ONCE
        self._last = clock()
        self._least_lag = math.inf  # the two clocks differ by an unknown amount

    def read(self, text: str | bytes) -> Message:
        """Return the message, or raise `BadMessage`."""
        message, now = _parse(text), self._clock()
        earned = (now - self._last) * MOST_A_SECOND
        cost = SIZE_COUNTS_AS if message["type"] == "size" else 1
        cost += len(text) // BYTES_THAT_COUNT_AS_ONE
        self._last, self._allowance = now, min(self._allowance + earned, MOST_AT_ONCE) - cost
        if self._allowance < 0:
            raise BadMessage("too many messages")
        if _is_number(sent := message.get("sent")):
            self._least_lag = min(self._least_lag, now - sent)
            if now - sent > self._least_lag + LATE_SECONDS:
                raise BadMessage("a message came late")
        return message


def _parse(text: str | bytes) -> Message:
    try:
        message: Message = orjson.loads(text)
        is_sound = all(fits(message[name]) for name, fits in _FIELDS[message["type"]].items())
        if is_sound and message["type"] == "option":
            Options(**{message["name"]: message["value"]})
    except (ValueError, TypeError, LookupError):
        is_sound = False
    if not is_sound:
        raise BadMessage("not a board's message")
    return message
