"""Makes the pickers and the map, and keeps them up to date with the children."""

from dataclasses import dataclass
from typing import NamedTuple

from kit.classroom.device import MOST_CHILDREN
from kit.flow import events
from kit.flow.children import Children
from kit.progress import Step, standing, stops
from kit.progress.placement import GAME_AT_AGE
from kit.rules.base import GameId
from kit.scene.art.ornaments import wearing
from kit.table.activity import saying
from kit.table.menu import WHO, WORKSHOP, MapSummary, Menu, Named
from kit.table.options import Options
from kit.table.picker import A_GUEST, NEW_CHILD, PLACEMENT, Picker, Picking
from kit.table.targets import Target

#: The pickers on which children pick themselves: for a lesson, for the map, and for a table.
OF_CHILDREN = ("call", "who", "players")
SCREENS = ("map", "table", "picture", "age", *OF_CHILDREN)


@dataclass(frozen=True)
class WaitingGame:
    """The game that children had sat down to, when one of them had the class's check to do."""

    game: GameId
    seats: tuple[str, ...]
    against: str


class Due(NamedTuple):
    """A screen that is showing or is to come: one of `SCREENS`, or a step that follows a game."""

    what: Step | WaitingGame | str
    child: str | None = None


def picker_for(due: Due, children: Children, needed: int) -> Picker | None:
    """Return the picker that is due, if one is. `needed` is for "players"."""
    home, tags = children.home, children.tags()
    match due.what:
        case "picture" if home:
            pictures = [Target("picture", n) for n in home.free_pictures(due.child)]
            return Picker(pictures=pictures, question=saying("home.picture"))
        case "age":
            ages = [Target("age", age) for age in GAME_AT_AGE]
            return Picker(pictures=[*ages, PLACEMENT], question=saying("home.age"))
        case "who":
            more = [NEW_CHILD] if home and len(tags) < MOST_CHILDREN else []
            return Picker(tags, pictures=more, takes_guests=not home)
        case "call":
            return Picker(tags, 2, takes_guests=True, is_a_call=True)
        case "players":
            picked = [*filter(None, [children.driver])]
            host = "".join(picked) if home else ""
            return Picker(tags, needed, takes_guests=True, picked=picked, host=host)
    return None


def update_picker(picking: Picking, children: Children) -> None:
    """List the children who are present, and call those whom the picker needs."""
    present = children.today.at_screens
    # Of two boards at which one child is picked, the later has them.
    free = present.keys() - ({*picking.called} - {*children.called()})
    picking.tags = children.tags()
    picking.picked = [id for id in picking.picked if id in free or id == A_GUEST]
    children.give(events.Calling(picking.needed, tuple(filter(present.get, picking.picked))))
    picking.called = children.called()


def update_map(
    menu: Menu, children: Children, options: Options, inventions: tuple[Named, ...] | None
) -> None:
    """With None for `inventions`, there is no workshop."""
    menu.inventions = inventions or ()
    beside_road = [] if inventions is None else [WORKSHOP]
    beside_road += (Target("invention", n) for n in range(len(menu.inventions)))
    today, driver = children.today, None if options.whiteboard else children.driver
    asks_who = (children.home or today.children) and not options.whiteboard
    menu.with_computer, menu.driver = options.against == "computer", None
    menu.others = (WHO, *beside_road) if asks_who else tuple(beside_road)
    if driver:
        record = children.record(driver)
        along = stops(record)
        menu.driver = MapSummary(
            today.present[driver].picture,
            wearing(record.games_finished(), record.note("shelved")),
            standing(record),
            along,
            half_played=next(filter(children.half_played, along), None),
            pinned=today.options_for(driver).get("game"),
        )
