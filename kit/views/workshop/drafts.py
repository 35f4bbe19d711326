"""The game on the bench, and the ones before it."""

from collections import deque
from typing import Any

from kit.inventing.game_file import EXAMPLES, example
from kit.inventing.invention import FACES, Invention
from kit.rules.race.variants import MAX_LENGTH, MIN_LENGTH
from kit.views.workshop.changing import CHOICES

MOST_UNDONE = 200
MOST_ASIDE = 3


class Drafts:
    def __init__(self) -> None:
        self.now = Invention.of(3)
        self.is_begun = False
        #: The children's own games that another has replaced on the bench, the latest first.
        self.aside: tuple[Invention, ...] = ()
        self._earlier: deque[tuple[Invention, tuple[Invention, ...]]] = deque(maxlen=MOST_UNDONE)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def is_own(self) -> bool:
        """False of one of the nine, or an example, as it came."""
        now = self.now
        return bool(now.changed_signs or now.name) and now not in map(example, EXAMPLES)

    def take_up(self, invention: Invention) -> None:
        """Put another game on the bench, and set the children's own aside."""
        own = (self.now, *self.aside) if self.is_own else self.aside
        self.put(invention)
        self.aside = tuple(each for each in dict.fromkeys(own) if each != invention)[:MOST_ASIDE]

    def put(self, invention: Invention) -> None:
        if self.is_begun and invention != self.now:
            self._earlier.append((self.now, self.aside))
        self.now, self.is_begun = invention, True

    def undo(self) -> None:
        if self._earlier:
            self.now, self.aside = self._earlier.pop()

    def edit(self, *press: Any) -> None:
        """A quick second tap may be on a button that has since gone, and then does nothing."""
        now, rules = self.now, self.now.rules
        match press:
            case "pick", int(number):
                self.take_up(Invention.of(number))
            case "example", name if name in EXAMPLES:
                self.take_up(example(name))
            case "resume", int(place) if 0 <= place < len(self.aside):
                self.take_up(self.aside[place])
            case "set", field, value if field in CHOICES:
                self.put(now.with_rule(field, value))
            case "longer", int(by):
                self.edit("length", rules.length + by)
            case "length", int(length) if MIN_LENGTH <= length <= MAX_LENGTH:
                self.put(now.with_rule("length", length))
            case "pit", int(space) if rules.track == "loop" and 0 < space < rules.length:
                self.put(now.with_pit_toggled(space))
            case "dice", 0 | 1 | 2 as count:
                self.put(now.with_dice(count))
            case "count", source, face, -1 | 1 as by:
                if source in range(len(rules.sources)) and face in FACES:
                    self.put(now.with_count(source, face, by))
            case ("undo",):
                self.undo()
