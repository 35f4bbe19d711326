"""Dice in their cup."""

from typing import Any, ClassVar

from kit.rules.race.fields import Face
from kit.scene.materials.tray import dice_scene
from kit.scene.scene import Scene
from kit.table.targets import AGAIN, FACE_UP, PILE, Target
from kit.views.materials.faces import dice_of, in_words
from kit.views.materials.material import Material
from kit.views.read_only import ReadOnly
from kit.words import say


class Dice(Material):
    """`faces`, `thrown`, `throw` and `clear` are public."""

    _KEYS: ClassVar = {" ": PILE, "Enter": PILE, "Backspace": AGAIN}

    #: Every throw so far, each a tuple with a face for each die.
    thrown = ReadOnly("call throw() or clear()", ())

    def __init__(self, faces: Any, seed: int | None, language: str | None) -> None:
        super().__init__(seed, language)
        self.faces = dice_of(faces)
        self._set_out()
        self.observe(self._changed, "thrown")

    def throw(self) -> tuple[Face, ...]:
        """Throw all the dice, and return their faces."""
        faces = tuple(map(self._chance.choice, self.faces))
        self.set_trait("thrown", (*self.thrown, faces))
        return faces

    def clear(self) -> None:
        """Forget the throws so far."""
        self.set_trait("thrown", ())

    def _tap(self, target: Target) -> None:
        if target == AGAIN:
            self.clear()
        elif target in (PILE, FACE_UP):
            self.throw()

    def _scene(self) -> Scene:
        return dice_scene(self.faces, self.thrown)

    def _caption(self) -> str:
        return say("dice.how_many" if self.thrown else "dice.throw")

    def _describe(self) -> list[str]:
        lines = [
            say("dice.name", number=n, faces=in_words(die)) for n, die in enumerate(self.faces, 1)
        ]
        if self.thrown:
            faces = in_words(self.thrown[-1], " + ")
            lines.append(say("dice.thrown", count=len(self.thrown), faces=faces))
        return lines
