"""Carries a board's messages to and from the worker's script, as JSON."""

import json
from collections.abc import Callable
from typing import Any

from kit.board.board import Board, Message
from kit.board.clock import Clock
from kit.classroom.device import Device
from kit.flow.stores import Stores
from kit.launch.site.in_worker.place import PlaceKeeper

Post = Callable[[str], None]


class _Stopped(Clock):
    def set(self, *_: Any) -> None:
        """A snapshot cannot hold a timer."""


def warm_up() -> None:
    """Fill the caches that a first board would, before a snapshot is made."""
    for link in ("", "?game=1", "?game=3"):
        board = Board(lambda message: None, stores=Stores(device=Device()), clock=_Stopped)
        board.receive({"type": "size", "width": 1024, "height": 720, "ratio": 1, "link": link})


def as_json(post: Post) -> Callable[[Message], None]:
    return lambda message: post(json.dumps(message, separators=(",", ":"), default=list))


def new_board(post: Post, stores: Stores) -> Board:
    return Board(as_json(post), stores=stores, links={"workshop": "workshop/"})


def open_board(post: Post) -> Post:
    """Return the function that takes each message for a new board, which answers to `post`."""
    device = Device()
    keeper = PlaceKeeper(device, as_json(post))

    def post_with_place(text: str) -> None:
        post(text)
        if text.startswith(('{"type":"save"', '{"type":"children"')):  # so no tap waits for it
            keeper.tell()

    board = new_board(post_with_place, Stores(device=device))
    return lambda text: board.receive(json.loads(text))
