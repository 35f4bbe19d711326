"""A picture graph of a list, or of a deck, dice or a board as they are played."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from itertools import product
from operator import attrgetter
from typing import Any

from kit.rules.base import GameId
from kit.rules.race.fields import FLAT, Rules
from kit.scene.materials.tally import covered, tally_scene
from kit.scene.scene import Scene
from kit.table.history import Record
from kit.views.board import BoardWidget, table_of
from kit.views.materials.deck import Deck
from kit.views.materials.dice import Dice
from kit.views.materials.faces import total
from kit.views.materials.material import Material
from kit.words import say

MOST_COLUMNS = 32
COLOURS = ("blue", "red", "yellow")

Counts = dict[Hashable, int]
By = Callable[[Any], Any]


def kinds(items: Iterable[Any], by: By | None) -> Iterator[Hashable]:
    """Yield the column of each item. `by` may give a list of columns, or None."""
    for item in items:
        found = by(item) if by else [item]
        for kind in found if isinstance(found, list) else () if found is None else [found]:
            try:
                hash(kind)
            except TypeError:
                kind = str(kind)
            yield kind


def count(found: Iterable[Hashable], columns: Iterable[Hashable]) -> Counts:
    """Return the counts from the left: numbers in order, then colours, then all else as it came."""
    counts = within_limit(dict.fromkeys(columns, 0))
    has_columns = bool(counts)
    for kind in found:
        counts[kind] = counts.get(kind, 0) + 1
        within_limit(counts)
    numbers = sorted(kind for kind in counts if isinstance(kind, int | float))
    whole = [number for number in numbers if type(number) is int]
    if whole and whole == numbers and not has_columns and whole[-1] - whole[0] < MOST_COLUMNS // 2:
        numbers = list(range(whole[0], whole[-1] + 1))  # a gap is part of the picture
    order = (*numbers, *(colour for colour in COLOURS if colour in counts), *counts)
    return within_limit({kind: counts.get(kind, 0) for kind in order})


def within_limit(counts: Counts) -> Counts:
    if len(counts) > MOST_COLUMNS:
        raise ValueError(f"A tally has up to {MOST_COLUMNS} columns; group the items with by=.")
    return counts


def face_in(record: Record) -> Hashable:
    """Return the card that was drawn, or the sum that was thrown. Any other record has None."""
    verb, _, faces = record.action.partition(" ")
    if verb not in ("draw", "throw"):
        return None
    return total(FLAT if face == FLAT else int(face) for face in faces.split("+"))


_TRAITS = {Deck: ["drawn", "_is_hidden"], Dice: ["thrown"], BoardWidget: ["state"]}


class Tally(Material):
    """`counts` is public."""

    def __init__(
        self, source: Any, by: By | None, columns: Any, seed: int | None, language: str | None
    ) -> None:
        super().__init__(seed, language)
        self._trait = _TRAITS.get(type(source))
        if not (self._trait or _is_a_list(source)):
            raise ValueError(f"A tally takes a deck, dice, a board or a list, not {source!r:.40}.")
        if by is not None and not callable(by):
            raise ValueError(f"by must be a function that gives an item's column, not {by!r:.40}.")
        if columns is not None and not (_is_a_list(columns) and len(columns) <= MOST_COLUMNS):
            raise ValueError(
                f"columns must be a list of up to {MOST_COLUMNS}, such as [1, 2, 3], "
                f"not {columns!r:.40}."
            )
        self._source, self._by = source, by
        self._game_id = self._present_game_id()
        self._columns = () if columns is None else tuple(kinds(columns, None))
        # A list is counted once, since nothing would say that it had changed.
        self._fixed = None if self._trait else self._count()
        self._set_out()
        if self._trait:
            source.observe(self._changed, self._trait)

    @property
    def counts(self) -> Counts:
        """The height of each column, from the left."""
        return self._count() if self._fixed is None else dict(self._fixed)

    def close(self) -> None:
        if self._trait and "_canvases" in self.__dict__:
            self._source.unobserve(self._changed, self._trait)
        super().close()

    def _count(self) -> Counts:
        source, by = self._source, self._by
        possible: Iterable[Hashable] = ()  # so that what never comes has a column too
        if isinstance(source, Deck):
            items, possible = source.drawn, kinds(source.cards, by)
        elif isinstance(source, Dice):
            by = by or total
            items, possible = source.thrown, kinds(product(*source.faces), by)
        elif isinstance(source, BoardWidget):
            items, table = source.history, table_of(source)
            if by and self._game_id not in (None, self._present_game_id()):
                items = ()  # `by` was written for another game's records
            elif not by and (rules := self._race_rules()):
                by, possible = face_in, map(total, product(*rules.sources))
            elif not by and table:
                by, possible = attrgetter("turn"), filter(None, table.computer.colours)
        elif isinstance(source, Mapping) and not by:
            if not all(type(height) is int and height >= 0 for height in source.values()):
                raise ValueError("A tally's dictionary must give each column a whole count from 0.")
            return within_limit(dict.fromkeys(self._columns, 0) | dict(source))
        else:
            items = source
        return count(kinds(items, by), self._columns or possible)

    def _present_game_id(self) -> GameId | None:
        return table.game_id if (table := table_of(self._source)) else None

    def _race_rules(self) -> Rules | None:
        table = table_of(self._source)
        rules = getattr(table.game, "rules", None) if table else None
        return rules if isinstance(rules, Rules) else None

    def _scene(self) -> Scene:
        counts, rules = self.counts, self._race_rules()
        of_cards = isinstance(self._source, Deck) or bool(rules and rules.deck)
        of_counters = "yellow" in counts or bool(table_of(self._source) and not rules)
        scene = tally_scene(counts, of_cards=of_cards and not self._by, of_counters=of_counters)
        return covered(scene) if self._is_covered() else scene

    def _is_covered(self) -> bool:
        """All of it, since to leave out the hidden card would show which column had shrunk."""
        return isinstance(self._source, Deck) and self._source._is_hidden

    def _caption(self) -> str:
        if self._is_covered():
            return say("deck.hidden")
        return say("tally.total", n=sum(self.counts.values()))

    def _describe(self) -> list[str]:
        columns = (f"{_name(kind)}: {height}" for kind, height in self.counts.items())
        shown = "" if self._is_covered() else "; ".join(columns)
        return [say("tally.name"), shown or self._caption()]


def _is_a_list(given: object) -> bool:
    return isinstance(given, Collection) and not isinstance(given, str | bytes)


def _name(kind: Hashable) -> str:
    if kind in COLOURS:
        return say(f"colour.{kind}")
    return say("name.flat") if kind == FLAT else str(kind)
