"""A whiteboard's row of buttons, with which a child plays what is too high up to reach."""

from typing import Final

from kit.table.activity import Activity
from kit.table.screen import Screen
from kit.table.targets import BACK, DONE, NOTHING, Target

KEYS: Final = ("back", "previous", "main", "next", "done")


def key(name: str) -> Target:
    return Target("whiteboard", KEYS.index(name))


class WhiteboardButtons:
    """The main button taps what is ringed, or makes one step. Arrows move the ring."""

    def __init__(self) -> None:
        self._activity: Activity | None = None
        self._index = 0

    def ringed(self, screen: Screen) -> Target | None:
        candidates = _candidates(screen)
        if screen.activity is not self._activity:
            self._activity, self._index = screen.activity, 0
        return candidates[self._index % len(candidates)] if candidates else None

    def keys(self, screen: Screen) -> dict[Target, Target | None]:
        """Each button that is live, and what it taps. The arrows tap nothing."""
        live = screen.targets()
        keys: dict[Target, Target | None] = {key(t.kind): t for t in (BACK, DONE) if t in live}
        step = screen.activity.shortcuts().get("move") if live else None
        if main := self.ringed(screen) or step:
            keys[key("main")] = main
        if len(_candidates(screen)) > 1:
            keys |= {key("previous"): None, key("next"): None}
        return keys

    def press(self, screen: Screen, pressed: Target) -> Target | None:
        """The target to tap, or None if only the ring has moved."""
        target = self.keys(screen).get(pressed, NOTHING)
        self._index += (pressed == key("next")) - (pressed == key("previous"))
        return target


def _candidates(screen: Screen) -> list[Target]:
    offered = screen.cues() if screen.activity.is_a_turn else (*screen.cues(), *screen.choices())
    live = set(screen.targets()) - {BACK, DONE}
    return [target for target in dict.fromkeys(offered) if target in live]
