"""A deck in its tray."""

from collections import Counter
from typing import Any, ClassVar

import traitlets

from kit.rules.race.fields import Face
from kit.scene.art.chance import LAYOUTS
from kit.scene.materials.tray import SHUFFLE, deck_scene
from kit.scene.scene import Scene
from kit.table.targets import FACE_UP, PILE, Target
from kit.views.materials.faces import cards_of, in_words
from kit.views.materials.material import Material
from kit.views.read_only import ReadOnly
from kit.words import say


class Deck(Material):
    """`cards`, `drawn`, `draw` and `shuffle` are public."""

    _KEYS: ClassVar = {" ": PILE, "Enter": FACE_UP, "Backspace": SHUFFLE}

    #: The faces drawn since the shuffle.
    drawn = ReadOnly("call draw() or shuffle()", ())
    #: Whether the last card has been turned over. A tally must not give it away.
    _is_hidden = traitlets.Bool(False)

    def __init__(self, cards: Any, seed: int | None, language: str | None) -> None:
        super().__init__(seed, language)
        self.cards = cards_of(cards)
        self._shuffles, self._layout = 0, 0
        self._mix()
        self._set_out()

    def draw(self) -> Face:
        """Turn up the top card, and return its face. An empty pile is shuffled first."""
        if not self._pile:
            self.shuffle()
        face = self._pile.pop()
        self._layout, self._is_hidden = self._chance.randrange(LAYOUTS), False
        self._set_drawn((*self.drawn, face))
        return face

    def shuffle(self) -> None:
        """Put every card back, and mix them."""
        self._mix()
        self._set_drawn(())

    def _mix(self) -> None:
        self._pile = self._chance.sample(self.cards, len(self.cards))
        self._shuffles, self._is_hidden = self._shuffles + 1, False

    def _set_drawn(self, drawn: tuple[Face, ...]) -> None:
        try:
            self.set_trait("drawn", drawn)
        finally:  # an observer may have raised
            self._changed()

    def _tap(self, target: Target) -> None:
        if target == SHUFFLE or (target == PILE and not self._pile):
            self.shuffle()
        elif target == FACE_UP and self.drawn:
            self._is_hidden = not self._is_hidden
        elif target in (PILE, FACE_UP):
            self.draw()

    def _scene(self) -> Scene:
        return deck_scene(
            len(self._pile), self.drawn, self._shuffles, self._layout, is_hidden=self._is_hidden
        )

    def _caption(self) -> str:
        if not self._pile:
            return say("deck.empty")
        return say("deck.how_many" if self.drawn else "deck.draw")

    def _describe(self) -> list[str]:
        counts = sorted(Counter(self.cards).items(), key=str)
        kinds = ", ".join(f"{in_words([face])} ({count})" for face, count in counts)
        lines = [say("deck.name", n=len(self.cards), kinds=kinds)]
        if self.drawn:
            shown = say("tell.card", faces=in_words(self.drawn[-1:]))
            shown = say("deck.hidden") if self._is_hidden else shown
            lines.append(f"{say('deck.drawn', count=len(self.drawn))} {shown}")
        return lines
