"""Changes the fields of a race game, and refuses a game that could not be played."""

from dataclasses import fields, replace
from typing import Any

from kit.rules.race.endings import check_it_ends
from kit.rules.race.faults import Fault, require
from kit.rules.race.fields import FLAT, Rules

MIN_LENGTH, MAX_LENGTH = 2, 30
MAX_LAPS = 3
MAX_DRIVEN_CARS = 4
MAX_ROOM = 2 * MAX_DRIVEN_CARS
MAX_FACE = 6
MAX_CARDS = 100
MAX_SIDES = 12


def changed(rules: Rules, changes: dict[str, Any]) -> Rules:
    """`rules` with `changes`. Raises `Fault` unless every game under them can be finished."""
    result = drafted(rules, changes)
    check(result)
    return result


def drafted(rules: Rules, changes: dict[str, Any]) -> Rules:
    """`rules` with `changes`, playable or not. A field that is not named follows those that are."""
    names = [field.name for field in fields(Rules)]
    for name in changes:
        if name not in names:
            raise ValueError(f"There is no rule called {name!r}; the rules are {', '.join(names)}.")
    given = {name: _frozen(value) for name, value in changes.items()}
    result = replace(rules, **given)
    _check_each_field(result)
    result = replace(result, **(_implied(rules, result, given) | given))
    return replace(result, pits=tuple(sorted(set(result.pits))))


def check(rules: Rules) -> None:
    """Raise `Fault`, with the reason, unless every game under `rules` can be finished."""
    _check_each_field(rules)
    _check_fields_agree(rules)
    check_it_ends(rules)


def _frozen(value: Any, depth: int = 2) -> Any:
    if depth and isinstance(value, list | tuple | range):
        # One item past the longest limit is enough to refuse it, however long it is.
        return tuple(_frozen(item, depth - 1) for item in value[: MAX_CARDS + 1])
    return value


def _implied(before: Rules, after: Rules, given: dict[str, Any]) -> dict[str, Any]:
    implied: dict[str, Any] = {"pits": tuple(pit for pit in after.pits if pit < after.length)}
    if given.get("dice"):
        implied["deck"] = ()
    if given.get("deck"):
        implied["dice"] = ()
    if after.track == "straight":
        implied |= {"pits": (), "laps": 1}
    if after.fill:
        implied |= {"cars": after.length, "room": None}
    elif before.fill:
        implied["cars"] = 1
    return implied


def _is_whole(value: object, least: int, most: int) -> bool:
    return type(value) is int and least <= value <= most


def _check_faces(field: str, faces: object, most: int) -> None:
    name = "A die" if field == "dice" else field
    if not isinstance(faces, tuple) or len(faces) > most:
        message = f"{name} must be a list of at most {most} faces, such as (1, 2, 3)."
        raise Fault(message, field, "too_many", {"most": most})
    for face in faces:
        require(
            face == FLAT or _is_whole(face, 0, MAX_FACE),
            f"{name} has the face {face!r:.40}; a face is 0 to {MAX_FACE}, or 'F' for a flat tire.",
            field,
            "face",
            value=face,
        )


def _check_range(rules: Rules, field: str, least: int, most: int) -> None:
    value = getattr(rules, field)
    message = f"{field} must be a whole number from {least} to {most}, not {value!r:.40}."
    require(_is_whole(value, least, most), message, field, "range", least=least, most=most)


def _check_each_field(rules: Rules) -> None:
    """Check all but laps, cars and room, whose ranges depend on other fields."""
    _check_range(rules, "length", MIN_LENGTH, MAX_LENGTH)
    for name in ("fill", "shared", "exact", "both_finish"):
        value = getattr(rules, name)
        require(type(value) is bool, f"{name} must be True or False, not {value!r:.40}.", name)
    require(
        rules.track in ("straight", "loop"),
        f"track must be 'straight' or 'loop', not {rules.track!r:.40}.",
        "track",
    )
    require(
        isinstance(rules.pits, tuple) and all(type(pit) is int for pit in rules.pits),
        f"pits must be a list of spaces, such as (1, 8, 15), not {rules.pits!r:.40}.",
        "pits",
    )
    _check_faces("deck", rules.deck, MAX_CARDS)
    require(
        isinstance(rules.dice, tuple)
        and len(rules.dice) <= 2
        and all(isinstance(die, tuple) and die for die in rules.dice),
        "dice must hold one die or two, each a list of faces, such as ((1, 2, 3),).",
        "dice",
    )
    for die in rules.dice:
        _check_faces("dice", die, MAX_SIDES)


def _check_fields_agree(rules: Rules) -> None:
    message = "A game needs a deck or dice, and not both."
    require(bool(rules.deck) != bool(rules.dice), message, "deck", "deck_or_dice")
    if rules.track == "straight":
        message = "A straight track has one lap; for more, use track='loop'."
        require(_is_whole(rules.laps, 1, 1), message, "laps", "needs_loop")
        message = "A straight track has no pits; for pits, use track='loop'."
        require(not rules.pits, message, "pits", "needs_loop")
    _check_range(rules, "laps", 1, MAX_LAPS)
    last = rules.length - 1
    for pit in rules.pits:
        message = f"A pit cannot lie beside space {pit}; use spaces 1 to {last}."
        require(1 <= pit <= last, message, "pits", "range", least=1, most=last)
    message = "A flat tire needs a pit to go to; add pits to a loop, or take out the 'F' faces."
    require(rules.pits or not rules.has_flats, message, "pits", "no_pit")
    if rules.fill:
        _check_filling(rules)
    else:
        _check_driving(rules)


def _check_driving(rules: Rules) -> None:
    _check_range(rules, "cars", 1, MAX_DRIVEN_CARS)
    require(
        rules.room is None or _is_whole(rules.room, 1, MAX_ROOM),
        f"room must be 1 to {MAX_ROOM} cars, or None for any number, not {rules.room!r:.40}.",
        "room",
        "room",
        most=MAX_ROOM,
    )


def _check_filling(rules: Rules) -> None:
    message = "Cars are placed on a straight track only."
    require(rules.track == "straight", message, "track", "filling")
    message = "Cars are placed by a deck or by one die, not by two dice."
    require(len(rules.dice) < 2, message, "dice", "filling")
    message = "Placed cars stand one to a space, so room must be None."
    require(rules.room is None, message, "room", "filling")
    require(
        _is_whole(rules.cars, rules.length, MAX_LENGTH),
        f"Filling {rules.length} spaces takes {rules.length} cars, so cars must be "
        f"{rules.length} to {MAX_LENGTH}, not {rules.cars!r:.40}.",
        "cars",
        "filling_cars",
        least=rules.length,
        most=MAX_LENGTH,
    )
