"""The keyboard's place among the targets."""

import math
from collections.abc import Mapping
from itertools import groupby

from kit.scene.shapes import Area
from kit.table.activity import Activity
from kit.table.screen import Screen
from kit.table.targets import Target

_IN_A_GRID = ("cell", "game", "child", "picture")


class Focus:
    """Two keys go round a short list. The arrows reach everything, as a finger does."""

    def __init__(self, *, by_arrows: bool) -> None:
        self.target: Target | None = None
        self._by_arrows = by_arrows
        self._activity: Activity | None = None
        self._last_of_kind: dict[str, Target] = {}
        self._ways_out: tuple[Target, ...] = ()

    def settle(self, screen: Screen, ways_out: tuple[Target, ...]) -> None:
        """Go to the thing to do, if the activity is new or the old target has gone."""
        activity = screen.activity
        # They come last, and never alone: the key that ends a pause must not leave the game.
        self._ways_out = ways_out if screen.choices() else ()
        live = (screen.choices() if self._by_arrows else _short_list(screen)) + self._ways_out
        if activity is not self._activity or self.target not in live:
            self._activity, self._last_of_kind = activity, {}
            wanted = (*activity.cues(), *activity.pointers()) if self._by_arrows else ()
            self.target = next((target for target in (*wanted, *live) if target in live), None)

    def move(self, key: str, screen: Screen, areas: Mapping[Target, Area]) -> None:
        self._by_arrows = key.startswith("Arrow")
        if self._by_arrows:
            self._follow(key, screen, areas)
        elif live := _short_list(screen) + self._ways_out:
            place = live.index(self.target) + 1 if self.target in live else 0
            self.target = live[place % len(live)]

    def _follow(self, key: str, screen: Screen, areas: Mapping[Target, Area]) -> None:
        """Move left and right among targets of one kind, and up and down between the kinds.

        In a grid, up and down first go as far as its edge.
        """
        if self.target is None:
            return
        live = screen.choices() + self._ways_out
        kinds = [list(group) for _, group in groupby(live, key=lambda t: t.kind)]
        index = next(n for n, kind in enumerate(kinds) if self.target in kind)
        way = 1 if key in ("ArrowRight", "ArrowDown") else -1
        self._last_of_kind[self.target.kind] = self.target
        if self.target.kind in _IN_A_GRID:
            centres = {target: areas[target].centre for target in kinds[index]}
            if self.target.kind != "game":  # where left and right follow the road
                kinds[index].sort(key=lambda target: centres[target][::-1])  # as one reads
            x, y = centres[self.target]
            beyond = [target for target in centres if way * (centres[target][1] - y) > 1]
            if beyond and key in ("ArrowUp", "ArrowDown"):
                self.target = min(beyond, key=lambda target: math.dist(centres[target], (x, y)))
                return
        if key in ("ArrowLeft", "ArrowRight") and len(kinds[index]) > 1:
            self.target = kinds[index][(kinds[index].index(self.target) + way) % len(kinds[index])]
        else:
            kind = kinds[(index + way) % len(kinds)]
            last = self._last_of_kind.get(kind[0].kind)
            self.target = last if last in kind else kind[0]


def _short_list(screen: Screen) -> tuple[Target, ...]:
    """Return what two keys go round. Of the track it has the next space, right or not."""
    activity, live = screen.activity, screen.choices()
    first = (*activity.pointers(), *activity.cues(), activity.shortcuts().get("move"))
    rest = (target for target in live if target.kind not in ("space", "pit"))
    return tuple(target for target in dict.fromkeys((*first, *rest)) if target and target in live)
