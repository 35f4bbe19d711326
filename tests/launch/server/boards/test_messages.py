"""Which messages a socket passes to its board."""

import json

import pytest

from kit.launch.server.boards.messages import BadMessage, MessageReader

TAP = {"type": "tap", "at": [0.5, 0.5], "seconds": 1}
DRAG = {"type": "drag", "start": [0, 0], "at": [1, 1]}


class Reader:
    def __init__(self):
        self.now = 0
        self._reader = MessageReader(lambda: self.now)

    def __call__(self, message):
        return self._reader.read(json.dumps(message))


@pytest.mark.parametrize(
    "text",
    [
        *("", "[]", "null", '"tap"', "{}", '{"type": []}', "[" * 5000, b"\xff"),
        '{"type": "tap", "at": [0.5], "seconds": 1}',
        '{"type": "tap", "at": [NaN, 0], "seconds": 1}',
        '{"type": "tap", "at": [true, 0], "seconds": 1}',
        '{"type": "key", "key": 1}',
        '{"type": "option", "name": ["help"], "value": "alone"}',
        '{"type": "option", "name": "help", "value": "never"}',
        '{"type": "option", "name": "help"}',
        '{"type": "size", "width": 800}',
    ],
    ids=lambda text: repr(text)[:60],
)
def test_what_no_page_sends_is_refused(text):
    with pytest.raises(BadMessage):
        MessageReader().read(text)


def test_a_long_drag_passes_even_after_a_stall_and_a_flood_does_not():
    read = Reader()
    for _ in range(33 * 60):
        read.now += 1 / 33
        assert read(DRAG) == DRAG
    for _ in range(33 * 3):
        read(DRAG)
    with pytest.raises(BadMessage, match="too many"):
        for _ in range(300):
            read(DRAG)


def test_a_tap_that_waited_out_a_lost_network_is_refused_whatever_the_tablets_clock_says():
    read = Reader()
    read(TAP | {"sent": 5000})
    read.now = 100
    read(TAP | {"sent": 5098})
    with pytest.raises(BadMessage, match="late"):
        read(TAP | {"sent": 5090})
