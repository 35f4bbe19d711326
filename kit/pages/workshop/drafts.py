"""The game being edited, its undo history, and the games that were set aside."""

from collections import deque
from typing import Any, NamedTuple

from kit.inventing.game_file import EXAMPLES, example
from kit.inventing.invention import FACES, Invention
from kit.inventing.mends import mends
from kit.pages.workshop.choices import CHOICES
from kit.rules.race.fields import FLAT
from kit.rules.race.variants import MAX_LENGTH, MIN_LENGTH
from kit.words import use_language

MOST_UNDONE = 200


class _Earlier(NamedTuple):
    current: Invention
    aside: tuple[Invention, ...]
    is_another_game: bool


class Drafts:
    """Holds the `current` game, and changes it as buttons are pressed."""

    def __init__(self) -> None:
        self.current = Invention.of(3)
        self.is_begun = False
        #: The children's own games that another has replaced, the latest first.
        self.aside: tuple[Invention, ...] = ()
        self._earlier: deque[_Earlier] = deque(maxlen=MOST_UNDONE)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def is_own(self) -> bool:
        """Whether the current game is the children's own, and not a game or example as it came."""
        current = self.current
        return bool(current.changed_signs or current.name) and current not in map(example, EXAMPLES)

    def switch_to(self, invention: Invention) -> None:
        """Start on another game, and set the children's own aside."""
        own = (self.current, *self.aside) if self.is_own else self.aside
        self.put(invention, is_another_game=True)
        self.aside = tuple(each for each in dict.fromkeys(own) if each != invention)

    def put(self, invention: Invention, *, is_another_game: bool = False) -> None:
        """Replace the current game, in a way that can be undone."""
        if self.is_begun and invention != self.current:
            self._earlier.append(_Earlier(self.current, self.aside, is_another_game))
        self.current, self.is_begun = invention, True

    def undo(self) -> None:
        """Take back the last change of a rule, which leaves the name, or the last switch."""
        if self._earlier:
            earlier, self.aside, is_another_game = self._earlier.pop()
            self.current = earlier if is_another_game else earlier.named(self.current.name)

    def translate(self, language: str) -> None:
        """If the game has an example's name, give it that example's name in `language`."""
        for name in EXAMPLES:
            if self.current.name == example(name).name:
                with use_language(language):
                    self.current = self.current.named(example(name).name)

    def edit(self, *press: Any) -> None:
        """Make the change that a button asks for.

        A quick second tap may be on a button that has since gone, and then does nothing.
        """
        current, rules = self.current, self.current.rules
        match press:
            case "pick", int(number):
                self.switch_to(Invention.of(number))
            case "example", name if name in EXAMPLES:
                self.switch_to(example(name))
            case "resume", int(place) if 0 <= place < len(self.aside):
                self.switch_to(self.aside[place])
            case "set", field, value if field in CHOICES and value in CHOICES[field].values:
                self.put(current.with_rule(field, value))
            case "longer", int(by):
                self.edit("length", rules.length + by)
            case "length", int(length) if MIN_LENGTH <= length <= MAX_LENGTH:
                self.put(current.with_rule("length", length))
            case "pit", int(space) if rules.track == "loop" and 0 < space < rules.length:
                self.put(current.with_pit_toggled(space))
            case "dice", 0 | 1 | 2 as count:
                self.put(current.with_dice(count))
            case "count", source, face, -1 | 1 as by:
                is_shown = face in FACES and (face != FLAT or rules.track == "loop")
                if source in range(len(rules.sources)) and is_shown:
                    self.put(current.with_count(source, face, by))
            case "mend", str(name):
                self.put(mends(current).get(name, current))
            case ("undo",):
                self.undo()
