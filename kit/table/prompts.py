"""Shortens what is said to a child who has managed it before. The caption stays whole."""

import re
from collections.abc import Collection
from typing import Final

#: What a child must have managed, for each of these prompts to shrink to its first sentence.
TOPICS: Final = {
    key: topic
    for topic, keys in {
        "draw": ("throw",),
        "die": ("choose_die",),
        "card": ("card.cars", "card.dots"),
        "move": (
            *("fill.take", "fill.get", "fill.place", "voice.last"),
            *("drive.choose_car", "drive.steps", "drive.spaces", "drive.alone", "drive.dice"),
            *("drive.go", "checkers.pick", "checkers.land", "tic-tac-toe.place"),
            *("computer.counting", "computer.moving"),
        ),
        "flat": ("drive.flat",),
        "leave_pit": ("drive.from_pit",),
        "stay": ("stuck.zero", "stuck.too_many", "stuck.blocked", "stuck.no_pit", "stuck.in_pit"),
    }.items()
    for key in keys
}
#: These shrink to nothing, since the prompt before them has said enough.
UNSAID: Final = ("checkers.land", "computer.counting")


def shortened(key: str, words: str, managed: Collection[str]) -> str:
    """Return as much of a prompt's `words` as is said to a child who has `managed` some topics."""
    if TOPICS.get(key) not in managed:
        return words
    return "" if key in UNSAID else re.split(r"(?<=[.!?]) ", words)[0]
