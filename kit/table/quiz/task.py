"""One task of a quiz, as data."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Task:
    skill: str
    position: str  # in the game's notation
