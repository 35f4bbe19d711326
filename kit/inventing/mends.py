"""The changes that make a refused game playable, each with one press."""

from collections.abc import Callable
from itertools import pairwise
from typing import Final

from kit.inventing.invention import Invention
from kit.rules.race.fields import FLAT, Face


def _add_a_one(game: Invention) -> Invention:
    if not game.can_count(0, 1, 1):  # it is full, so the commonest face makes way
        faces = game.rules.sources[0]
        game = game.with_count(0, max(faces, key=faces.count), -1)
    return game.with_count(0, 1, 1)


def _take_out(game: Invention, face: Face) -> Invention:
    """One fewer of `face`, where it is thickest. A die's last face gives way to a 1."""
    shares = [faces.count(face) / len(faces) for faces in game.rules.sources]
    source = shares.index(max(shares))
    if game.rules.sources[source] == (face,):
        game = game.with_count(source, 1, 1)
    return game.with_count(source, face, -1)


def _split_longest_stretch(game: Invention) -> Invention:
    start, end = max(pairwise((*game.rules.pits, game.rules.length)), key=lambda s: s[1] - s[0])
    return game.with_pit_toggled((start + end) // 2) if end - start > 1 else game


#: Each takes one small step, and leaves the game as it is when it can go no further.
_STEPS: Final[dict[str, Callable[[Invention], Invention]]] = {
    "one": _add_a_one,
    "loose": lambda game: game.with_rule("exact", False),
    "room": lambda game: game.with_rule("room", None),
    "pit": lambda game: game.with_pit_toggled(1) if game.rules.track == "loop" else game,
    "pits": lambda game: _split_longest_stretch(game) if game.rules.has_flats else game,
    "flats": lambda game: _take_out(game, FLAT),
    "zeros": lambda game: _take_out(game, 0),
}
#: By the kind of fault. No other kind can come of pressing buttons.
REMEDIES: Final = {
    "still": ("one",),
    "stuck": ("one", "loose"),
    "jam": ("room",),
    "no_pit": ("pit", "flats"),
    "flats": ("flats",),
    "endless": ("pits", "flats", "zeros", "loose"),
}


def mends(game: Invention) -> dict[str, Invention]:
    """Playable games by the name of the remedy. Where none is enough alone, "all" has several."""
    remedies = REMEDIES[fault.kind] if (fault := game.fault) else ()
    tried = {name: _mended(game, name) for name in remedies}
    found = {name: each for name, each in tried.items() if not each.fault}
    return found if found or not fault else {"all": _mended(game, *_STEPS)}


def can_be_mended(game: Invention) -> bool:
    """Whether all its faults have remedies. One from a file may hide another that has none."""
    return not _mended(game, *_STEPS).fault


def _mended(game: Invention, *allowed: str) -> Invention:
    while fault := game.fault:
        steps = (_STEPS[name](game) for name in REMEDIES.get(fault.kind, ()) if name in allowed)
        if (changed := next((each for each in steps if each != game), None)) is None:
            break
        game = changed
    return game
