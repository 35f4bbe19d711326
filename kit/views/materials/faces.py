"""Reads the faces of a deck or of dice from a game or a list, and puts faces into words."""

from collections.abc import Iterable
from typing import Any

from kit.families import game_for
from kit.inventing.named_file import load_if_a_path
from kit.rules.race.fields import FLAT, Face
from kit.words import say

MOST_CARDS, MOST_DICE, MOST_SIDES = 100, 3, 12
_LISTS = (list, tuple, range)


def cards_of(given: Any) -> tuple[Face, ...]:
    cards = given if isinstance(given, _LISTS) else _field_of(given, "deck")
    if not _are_faces(cards, MOST_CARDS):
        raise ValueError(
            f"A deck takes a game with cards (1 to 7) or a list of 1 to {MOST_CARDS} faces, "
            f"each 0 to 6 or 'F', such as [1, 2, 2], not {given!r:.40}."
        )
    return tuple(cards)


def dice_of(given: Any) -> tuple[tuple[Face, ...], ...]:
    dice: Any = given if isinstance(given, _LISTS) else _field_of(given, "dice")
    if not (
        1 <= len(dice[: MOST_DICE + 1]) <= MOST_DICE
        and all(_are_faces(die, MOST_SIDES) for die in dice)
    ):
        raise ValueError(
            f"Dice take a game with dice (8 or 9) or 1 to {MOST_DICE} lists of 1 to {MOST_SIDES} "
            f"faces, each 0 to 6 or 'F', such as [[1, 2, 3]], not {given!r:.40}."
        )
    return tuple(map(tuple, dice))


def total(throw: Iterable[Face]) -> Face:
    """Return the sum of a throw. One with a flat tire in it counts as a flat tire."""
    faces = list(throw)
    return FLAT if FLAT in faces else sum(map(int, faces))


def in_words(faces: Iterable[Face], between: str = ", ") -> str:
    return between.join(say("name.flat") if face == FLAT else str(face) for face in faces)


def _field_of(game: Any, name: str) -> Any:
    game, _ = load_if_a_path(game)
    try:
        return getattr(game_for(game).rules, name, ())  # type: ignore[attr-defined]
    except ValueError:  # the caller's own sentence says more about what is allowed
        return ()


def _are_faces(faces: Any, most: int) -> bool:
    is_a_list = isinstance(faces, _LISTS) and 1 <= len(faces[: most + 1]) <= most
    return is_a_list and all(type(f) in (int, str) and f in (*range(7), FLAT) for f in faces)
