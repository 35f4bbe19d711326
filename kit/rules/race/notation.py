"""Reads a race position from its line of text, such as `B:3,7:0,p8:1+2`."""

import re

from kit.rules.race.driving import cars_at, cars_out
from kit.rules.race.fields import FLAT, Face, Rules
from kit.rules.race.position import BLUE, COLOURS, RED, Car, RaceState

MAX_TEXT = 200


def read(rules: Rules, text: str) -> RaceState:
    """The turn, cars and faces in `text`. The caller adds the pile and the result."""
    if not isinstance(text, str) or len(text) > MAX_TEXT:
        raise ValueError(f"A position is one short line of text, such as {_example(rules)!r}.")
    parts = [part.strip() for part in text.split(":")]
    if len(parts) == 3:  # the last colon is easily left off
        parts.append("")
    if len(parts) != 4:
        raise ValueError(
            f"{text!r} is not a position; write turn:blue cars:red cars:faces, "
            f"such as {_example(rules)!r}."
        )
    turn = {"B": BLUE, "R": RED}.get(parts[0].upper())
    if turn is None:
        raise ValueError(f"The turn must be B or R, not {parts[0]!r}.")
    blue, red = _cars(rules, BLUE, parts[1]), _cars(rules, RED, parts[2])
    if parts[3] in ("?1", "?2"):
        state = RaceState(turn, blue, red, die=int(parts[3][1]))
    else:
        state = RaceState(turn, blue, red, faces=_faces(rules, parts[3]))
    _check_room(rules, state)
    _check_turn(rules, state)
    return state


def _entries(rules: Rules) -> int:
    return 1 if rules.fill else rules.cars


def _example(rules: Rules) -> str:
    cars = ",".join("0" * _entries(rules))
    return f"B:{cars}:{cars}:"


def _cars(rules: Rules, colour: str, text: str) -> tuple[Car, ...]:
    cars = tuple(sorted(_car(rules, entry.strip()) for entry in text.split(",")))
    if len(cars) != _entries(rules):
        wanted = "one number" if _entries(rules) == 1 else f"{rules.cars} numbers"
        raise ValueError(f"This game needs {wanted} for {colour}'s cars, not {text!r}.")
    return cars


def _car(rules: Rules, text: str) -> Car:
    match = re.fullmatch(r"([pP]?)([0-9]+)", text)
    if not match or int(match[2]) > rules.goal:
        pits = ", or p and the space beside a pit" if rules.pits else ""
        raise ValueError(f"A car cannot be at {text!r}; use 0 to {rules.goal}{pits}.")
    car = Car(int(match[2]), in_pit=bool(match[1]))
    if car.in_pit and car.distance % rules.length not in rules.pits:
        pits = ", ".join(map(str, rules.pits))
        allowed = f"the pits are beside {pits}" if pits else "this game has no pits"
        raise ValueError(f"There is no pit at {text!r}; {allowed}.")
    return car


def _faces(rules: Rules, text: str) -> tuple[Face, ...]:
    if not text:
        return ()
    entries = [entry.strip().upper() for entry in text.split("+")]
    if len(entries) > max(1, len(rules.dice)):
        most = "two dice" if len(rules.dice) == 2 else "one face"
        raise ValueError(f"This game shows at most {most}, not {text!r}.")
    if len(entries) == 2:
        first, second = rules.dice
        return _face(entries[0], first, "The first die"), _face(
            entries[1], second, "The second die"
        )
    return (_face(entries[0], rules.deck or sum(rules.dice, ()), "This game"),)


def _face(text: str, faces: tuple[Face, ...], owner: str) -> Face:
    known = {str(face): face for face in faces}
    if text not in known:
        flat = " (a flat tire)" if FLAT in known else ""
        raise ValueError(f"{owner} has no face {text!r}; it has {', '.join(sorted(known))}{flat}.")
    return known[text]


def _check_room(rules: Rules, state: RaceState) -> None:
    for colour in COLOURS:
        for car in state.cars(colour):
            space = rules.space_at(car.distance)
            count = len(tuple(cars_at(rules, state, colour, space, pit=car.in_pit)))
            room = 1 if car.in_pit else rules.room
            if room is not None and count > room:
                place = f"The pit beside space {space}" if car.in_pit else f"Space {space}"
                raise ValueError(f"{place} has {count} cars, but has room for {room}.")


def _check_turn(rules: Rules, state: RaceState) -> None:
    home = [colour for colour in COLOURS if not cars_out(rules, state, colour)]
    if len(home) == 2 and not rules.both_finish:
        raise ValueError("Both players cannot be home; the game ends when the first one is.")
    over = len(home) == (2 if rules.both_finish else 1)
    if over and (state.faces or state.die):
        raise ValueError("The game is over, so nothing can be showing; leave the last field empty.")
    if not over and state.turn in home:
        raise ValueError(f"It cannot be {state.turn}'s turn, because {state.turn} is home.")
    last_car = len(rules.dice) == 2 and len(cars_out(rules, state, state.turn)) == 1
    if state.die and not last_car:
        raise ValueError("A die is chosen only in a game with two dice, by a player with one car.")
    if len(state.faces) == 2 and last_car:
        raise ValueError("A player with one car left throws one die, so one face shows, not two.")
