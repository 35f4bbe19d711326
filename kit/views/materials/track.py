"""A track with one car, which a child moves a space at a time."""

from typing import Any, ClassVar

import traitlets

from kit.scene import guides
from kit.scene.materials.track import space, track_scene
from kit.scene.scene import Scene
from kit.table.targets import AGAIN, BACK, DONE, NEXT, Target
from kit.views.materials.material import Material
from kit.words import say

MOST_SPACES = 30


class Track(Material):
    """`length`, `position` and `move` are public."""

    _KEYS: ClassVar = {
        " ": NEXT,
        "ArrowRight": NEXT,
        "ArrowLeft": BACK,
        "Enter": DONE,
        "Backspace": AGAIN,
    }

    #: The car's space. It starts on 0, just before the track.
    position = traitlets.Any(0)

    def __init__(self, length: int, colour: str, seed: int | None, language: str | None) -> None:
        super().__init__(seed, language)
        if type(length) is not int or not 1 <= length <= MOST_SPACES:
            raise ValueError(
                f"A track takes a whole number of spaces from 1 to {MOST_SPACES}, "
                f"not {length!r:.40}."
            )
        if colour not in ("blue", "red"):
            raise ValueError(f"colour must be 'blue' or 'red', not {colour!r:.40}.")
        self.length, self._colour = length, colour
        self._counted_from = 0
        self._counting_to: int | None = None  # set while a count, and not the caller, moves the car
        self._misses = 0  # taps in a row that were not the next space
        self._set_out()
        self.observe(self._on_position, "position")

    def move(self, steps: int) -> None:
        """Move the car so many spaces, and number the steps. Below zero, it goes back."""
        least, most = -self.position, self.length - self.position
        if type(steps) is not int or not least <= steps <= most:
            raise ValueError(
                f"From space {self.position} of {self.length} a move must be a whole number "
                f"from {least} to {most}, not {steps!r:.40}."
            )
        self._counted_from = self.position
        self._count_to(self.position + steps)
        self._changed()  # a move of zero still ends the last count

    @traitlets.validate("position")
    def _check_position(self, proposal: Any) -> Any:
        if type(proposal.value) is not int or not 0 <= proposal.value <= self.length:
            raise ValueError(
                f"position must be a whole number from 0 to {self.length}, "
                f"not {proposal.value!r:.40}."
            )
        return proposal.value

    def _on_position(self, _: Any) -> None:
        if self.position != self._counting_to:
            self._counted_from = self.position
        self._counting_to, self._misses = None, 0
        self._changed()

    def _count_to(self, number: int) -> None:
        if number != self.position:
            self._counting_to = number
            self.position = number

    def _tap(self, target: Target) -> None:
        here = self.position
        if target in (NEXT, space(here + 1)) and here < self.length:
            self._counted_from = min(self._counted_from, here)
            self._count_to(here + 1)
        elif target == BACK and here:
            self._count_to(here - 1)
        elif target == AGAIN:
            self.position = self._counted_from = 0
        elif target == DONE:
            self._counted_from, self._misses = here, 0
        else:
            self._misses += 1

    def _scene(self) -> Scene:
        here, start = self.position, self._counted_from
        way = 1 if here >= start else -1
        scene = track_scene(self.length, here, range(start + way, here + way, way), self._colour)
        if self._misses:
            onward = space(here + 1) if here < self.length else AGAIN
            guides.point(scene, onward, press=self._misses)
        return scene

    def _caption(self) -> str:
        return say("track.home" if self.position == self.length else "track.count")

    def _describe(self) -> list[str]:
        place = say("name.space", number=self.position) if self.position else say("name.start")
        whose = [f"{say('colour.red')}."] * (self._colour == "red")
        return [*whose, say("track.name", n=self.length), say("track.position", place=place)]
