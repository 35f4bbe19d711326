"""A flow as plain data, for a tab to keep across a reload. Each table saves its own part.

A page can send anything back, so `read` checks all of it.
"""

from dataclasses import astuple
from typing import Any, NamedTuple, get_args

from kit.families import look_up
from kit.flow import links
from kit.flow.holders import checked
from kit.flow.screens import SCREENS, Due, WaitingGame
from kit.flow.seating import Seating
from kit.progress import Step
from kit.table.options import OPTIONS, Options
from kit.table.picker import A_GUEST
from kit.table.table import Table

FORMAT = 2
_STEPS: dict[str, Any] = {step.__name__: step for step in get_args(Step | WaitingGame)}


class Saved(NamedTuple):
    """All that a flow holds. A half-played game has only the first three."""

    options: Options  # as the table had them, since its moves are played again
    table: Table[Any] | None
    seating: Seating | None
    due: tuple[Due, ...] = ()  # what is showing, and then what is to come
    link: Any = ()
    chosen: Any = ()  # for the screen that is showing
    picked: tuple[str, ...] = ()
    driver: str | None = None
    claims: Any = ()
    lesson: tuple[str, ...] = ()  # the day, and the lesson if there is one


def write(saved: Saved) -> dict[str, Any]:
    options, table, seating, due, *rest = saved
    seats = seating and {
        "sitting": seating.id,
        "children": [None if child == A_GUEST else child for child in seating.seats],
        "colours": list(seating.colours),
        "helps": [seating.helps.get(child) for child in seating.seats],
    }
    steps = [
        [child, what] if isinstance(what, str) else [child, type(what).__name__, *astuple(what)]
        for what, child in due
    ]
    sitting = table and table.save() | ({"shared": table.shared.word} if table.shared else {})
    first = {"options": options.chosen(), "sitting": sitting, "seats": seats}
    more = zip(Saved._fields[3:], (steps, *rest), strict=True)
    return {"format": FORMAT} | first | {name: value for name, value in more if value}


def read(data: Any) -> Saved | None:
    """Return what `write` described, in this format or the first, or None if it cannot be used."""
    try:
        options = Options(**data["options"])
        table = links.restore(data["sitting"], options) if data["sitting"] else None
        if data["format"] == 1:
            data = _from_format_1(data, table)
        elif data["format"] != FORMAT:
            return None
        return Saved(
            options,
            table,
            _read_seats(data["seats"], table) if table and data["seats"] else None,
            tuple(_read_due(*each) for each in data.get("due", ())[:9]),
            checked(data.get("link", {})),
            checked(data.get("chosen", {})),
            tuple(map(str, data.get("picked", ())[:1])),
            str(data.get("driver")),
            {child: int(stamp) for child, stamp in data.get("claims", {}).items()},
            tuple(map(str, data.get("lesson", ())[:2])),
        )
    except (AttributeError, LookupError, OverflowError, TypeError, ValueError):
        return None


def _from_format_1(data: dict[str, Any], table: Table[Any] | None) -> dict[str, Any]:
    """It had one set of options, mixed from all holders. A child's are not taken for the link's."""
    seats, options = data.get("seats"), data["options"] | data.get("own_options", {})
    if table and not seats and (table.sitting.entries or "child" in data["sitting"]):
        seats = {"sitting": "of format 1", "children": [data["sitting"].get("child")]}
    is_childs = not table or (seats and any(seats["children"]))
    if table and is_childs and table.options.help != "auto":
        table.set_help(dict.fromkeys(table.computer.colours, table.options.help))
    link = {n: v for n, v in options.items() if not (is_childs and OPTIONS[n].remembered)}
    return data | {"seats": seats, "link": link}


def _read_seats(data: Any, table: Table[Any]) -> Seating:
    seats, colours = [str(child or A_GUEST) for child in data["children"]], data.get("colours", [])
    chosen = zip(seats, data.get("helps", ()), strict=False)
    helps = {child: Options(help=help).help for child, help in chosen if help}
    seating = Seating(table, seats, str(data["sitting"])[:32] or "-", list(colours), helps)
    sides = table.computer.colours if seating.is_a_game else table.colours()
    is_sound = not colours or (sorted(colours), len(seats)) == (sorted(sides), len(sides))
    if not is_sound or len(seats) > len(sides) or len(set(seating.known)) < len(seating.known):
        raise ValueError("These are not this table's seats.")
    return seating


def _read_due(child: Any, what: Any, *fields: Any) -> Due:
    if what not in SCREENS:
        game, *details = (tuple(field) if type(field) is list else field for field in fields)
        what = _STEPS[what](look_up(game)[1].id, *details)
    return Due(what, child and str(child))
