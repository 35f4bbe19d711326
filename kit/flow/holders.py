"""Works out the options from their holders, each of which keeps its own.

In order of precedence: the present screen, the lesson's plan, a pin, the link or the caller's
code, the child at home, the device, the browser's language, and the children's progress.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from kit.classroom.today import Today
from kit.families import game_ids
from kit.progress.skills import ROAD
from kit.rules.base import GameId
from kit.table.menu import MOST_INVENTIONS, Named
from kit.table.options import OPTIONS, Options

DEVICE_FORMAT = 1


@dataclass
class Holders:
    """The holders that are a board's own. The plan, the pins and the child's are in the store."""

    link: dict[str, Any]
    device: dict[str, Any] = field(default_factory=dict)
    screen: dict[str, Any] = field(default_factory=dict)

    def options(self, today: Today, children: Sequence[str] = (), **suggested: Any) -> Options:
        """Return the options of one child, or of a pair, of whom the first has their way."""
        own = today.own_options(children[0]) if children else {}
        teachers = {n: v for id in reversed(children) for n, v in today.options_for(id).items()}
        teachers.pop("game", None)
        return Options(**suggested | self.device | own | self.link | teachers | self.screen)


def checked(options: dict[str, Any]) -> dict[str, Any]:
    """Return each value in its usual spelling, even a default. Raises `ValueError`."""
    valid = Options(**options)
    values = {name: getattr(valid, name) for name in options}
    return {name: value for name, value in values.items() if value or name != "language"}


def read_device(stored: Any) -> tuple[GameId | None, dict[str, Any]]:
    """Return the last game and the options that a device remembers, less any that is unknown."""
    if not isinstance(stored, dict) or stored.get("format") != DEVICE_FORMAT:
        return None, {}
    chosen = stored["options"] if isinstance(stored.get("options"), dict) else {}
    known = (n for n, o in OPTIONS.items() if o.remembered and chosen.get(n, ...) in o.values)
    last_game = next((game for game in game_ids() if game == stored.get("game")), None)
    return last_game, checked({name: chosen[name] for name in known})


def read_inventions(stored: Any) -> tuple[Named, ...]:
    """Return the latest games that a device has named, by place. A page can send anything."""
    found: list[tuple[str, int, object]] = []
    for each in stored[:MOST_INVENTIONS] if isinstance(stored, list) else ():
        match each:
            case {"name": str(name), "origin": int(origin)} if origin in ROAD:
                found.append((name[:100], origin, each.get("place")))
    places = given_places([place for *_, place in found])
    named = (Named(name, origin, at) for (name, origin, _), at in zip(found, places, strict=True))
    return tuple(sorted(named, key=lambda each: each.place))


def given_places(wanted: Sequence[Any]) -> list[int]:
    """Give each game beside the road the place that it wants, or else the first that is free."""
    every = range(MOST_INVENTIONS)
    free = (place for place in every if place not in wanted)
    return [
        every.index(own) if own in every and own not in wanted[:n] else next(free)
        for n, own in enumerate(wanted)
    ]
