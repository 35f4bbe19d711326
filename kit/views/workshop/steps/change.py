"""The "change" step: the four signs, the choices under each, and the game as it now is."""

from collections.abc import Callable, Iterator
from html import escape
from typing import Any, Final

from kit.inventing.invention import FACES, SIGNS, Invention, explained
from kit.rules.race.faults import Fault
from kit.rules.race.fields import FLAT, Face, Rules
from kit.rules.race.variants import MAX_DRIVEN_CARS, MAX_LAPS, MAX_LENGTH, MIN_LENGTH
from kit.scene.art import inventing as pictures
from kit.scene.shapes import Art
from kit.views.parts.markup import button
from kit.views.workshop import faults, markup
from kit.views.workshop.markup import div, drawn, group, tile
from kit.words import say

#: The fields that are set by one picture out of a few.
CHOICES: Final[dict[str, tuple[Callable[[Any], Art], tuple[Any, ...]]]] = {
    "track": (pictures.track, ("straight", "loop")),
    "shared": (pictures.sharing, (False, True)),
    "laps": (pictures.laps, tuple(range(1, MAX_LAPS + 1))),
    "fill": (pictures.filling, (False, True)),
    "cars": (pictures.cars, tuple(range(1, MAX_DRIVEN_CARS + 1))),
    "room": (pictures.room, (1, 2, 3, None)),
    "exact": (pictures.finish, (True, False)),
}
QUICK_LENGTHS: Final = (5, 10, 20, 30)


def html(invention: Invention, sign: str, *, can_undo: bool) -> str:
    """The choices under `sign`, beside a preview of the game and below its name, if it has one."""
    changed = invention.changed_signs
    tabs = (
        tile(
            pictures.icon(each),
            say(f"workshop.sign.{each}"),
            *("sign", each),
            kind="kit-changed" * (each in changed),
            on=each == sign,
        )
        for each in SIGNS
    )
    choices = {"track": _track, "cards": _cards, "cars": _cars, "finish": _finish}[sign]
    name = f'<h3 class="kit-title"><bdi>{escape(invention.name)}</bdi></h3>'
    return name * bool(invention.name) + div(
        "kit-columns",
        div("kit-tools", div("kit-signs", *tabs), div("kit-card", *choices(invention))),
        _current_game(invention, can_undo),
    )


def summary(invention: Invention) -> str:
    """A sentence that says what has changed, or why the game cannot be played."""
    if fault := invention.fault:
        return explained(fault)
    changed = [say(f"workshop.sign.{sign}") for sign in invention.changed_signs]
    if not changed:
        return say("workshop.changes.none")
    return say("workshop.changes", n=len(changed), signs=", ".join(changed))


def _current_game(invention: Invention, can_undo: bool) -> str:
    fault = invention.fault
    undo = tile(pictures.icon("undo"), say("workshop.undo"), "undo", enabled=can_undo)
    said = _warning(invention.rules, fault) if fault else f"<p>{escape(summary(invention))}</p>"
    onward = _fixes(invention, fault) if fault else map(_step_tile, ("play", "test"))
    return div(
        "kit-card kit-standing",
        markup.preview(invention),
        markup.faces_in_play(invention.rules),
        said,
        div("kit-options kit-onward", undo, *onward),
    )


def _warning(rules: Rules, fault: Fault) -> str:
    """The fault, as a button that scrolls to the preview and the fixes, which a phone hides."""
    sentence = f"<span>{escape(explained(fault))}</span>"
    inner = drawn(faults.reason(rules, fault)) + sentence + drawn(pictures.icon("down"))
    return button(inner, "why", kind="kit-fault")


def _step_tile(step: str) -> str:
    kind = "kit-main" * (step == "play")
    return tile(pictures.icon(step), say(f"workshop.step.{step}"), "go", step, kind=kind)


def _fixes(invention: Invention, fault: Fault) -> Iterator[str]:
    rules = invention.rules
    if fault.kind in ("stuck", "still") and invention.can_count(0, 1, 1):
        yield tile(markup.face_art(rules, 0, 1), say("workshop.mend.one"), "count", 0, 1, 1)
    if fault.kind == "stuck":
        yield tile(pictures.finish(False), say("workshop.exact.false"), "set", "exact", False)
    if fault.kind == "no_pit":
        yield tile(pictures.pit(), say("workshop.mend.pit"), "pit", 1)
    if fault.kind == "jam":
        yield tile(pictures.room(None), say("workshop.room.none"), "set", "room", None)


def _choice(rules: Rules, field: str) -> str:
    picture, values = CHOICES[field]
    now = getattr(rules, field)
    tiles = (
        tile(picture(value), _caption(field, value), "set", field, value, on=value == now)
        for value in dict.fromkeys((*values, now))  # a file may hold a value that has no tile
    )
    return group(say(f"workshop.ask.{field}"), *tiles)


def _caption(field: str, value: object) -> str:
    if type(value) is int:
        return say(f"workshop.n.{field}", n=value)
    return say(f"workshop.{field}.{str(value).lower()}")


def _track(invention: Invention) -> Iterator[str]:
    rules, length = invention.rules, invention.rules.length
    shorter, longer = (
        button(
            drawn(pictures.more(by)),
            "longer",
            by,
            kind="kit-round",
            label=say(key),
            enabled=enabled,
        )
        for by, key, enabled in (
            (-1, "workshop.shorter", length > MIN_LENGTH),
            (1, "workshop.longer", length < MAX_LENGTH),
        )
    )
    quick = (button(str(n), "length", n, kind="kit-number", on=n == length) for n in QUICK_LENGTHS)
    stepper = div("kit-stepper", shorter, f"<b>{length}</b>", longer)
    yield group(say("workshop.ask.length"), stepper, *quick)
    yield div("kit-halves", _choice(rules, "track"), _choice(rules, "shared"))
    if rules.track == "loop":
        yield _choice(rules, "laps")
        pits = (
            button(str(n), "pit", n, kind="kit-number", on=n in rules.pits)
            for n in range(1, length)
        )
        yield group(say("workshop.ask.pits"), drawn(pictures.pit()), *pits, kind="kit-pits")


def _cards(invention: Invention) -> Iterator[str]:
    rules = invention.rules
    kinds = (
        tile(pictures.source(n), say(f"workshop.dice.{n}"), "dice", n, on=n == len(rules.dice))
        for n in range(2 if rules.fill else 3)
    )
    yield group(say("workshop.ask.source"), *kinds)
    faces = [face for face in FACES if face != FLAT or rules.track == "loop"]
    for source in range(len(rules.sources)):
        heading = (
            say("workshop.ask.die", die=source + 1) if rules.dice else say("workshop.ask.deck")
        )
        yield group(heading, *(_counter(invention, source, f) for f in faces), kind="kit-counters")


def _counter(invention: Invention, source: int, face: Face) -> str:
    count = invention.rules.sources[source].count(face)
    more, fewer = (
        button(
            drawn(pictures.more(by)),
            *("count", source, face, by),
            kind="kit-round",
            label=say(key, face=markup.face_name(face), count=count),
            enabled=invention.can_count(source, face, by),
        )
        for by, key in ((1, "workshop.more"), (-1, "workshop.fewer"))
    )
    picture = drawn(markup.face_art(invention.rules, source, face))
    return div(
        f"kit-counter {'' if count else 'kit-absent'}", picture, more, f"<b>{count}</b>", fewer
    )


def _cars(invention: Invention) -> Iterator[str]:
    rules = invention.rules
    if not rules.fill:
        yield _choice(rules, "cars")
        yield _choice(rules, "room")
    if rules.track == "straight" and len(rules.dice) < 2:
        yield _choice(rules, "fill")


def _finish(invention: Invention) -> Iterator[str]:
    yield _choice(invention.rules, "exact")
