"""Carries a board's messages to and from the worker's script, as JSON."""

import json
from collections.abc import Callable

from kit.board.board import Board
from kit.classroom.device import Device
from kit.flow.stores import Stores


def open_board(post: Callable[[str], None]) -> Callable[[str], None]:
    """Return the function that takes each message for a new board, which answers to `post`."""
    board = Board(
        lambda message: post(json.dumps(message, separators=(",", ":"))),
        stores=Stores(device=Device()),
        links={"workshop": ""},  # the page has the link
    )
    return lambda text: board.receive(json.loads(text))
