"""The named games that a device keeps, which also stand beside the road."""

from collections.abc import Callable
from itertools import islice

from kit.board.board import Message
from kit.flow.holders import given_places
from kit.inventing import game_file
from kit.inventing.invention import Invention
from kit.table.menu import MOST_INVENTIONS

#: Their texts fit in one message from the browser.
MOST_GAMES = 500


class Shelf:
    def __init__(self, send: Callable[[Message], None]) -> None:
        self._send = send
        self.games: dict[str, Invention] = {}  # by name, the latest first
        self.being_named = ""  # which is renamed, and not copied, until its step is left
        self._places: dict[str, object] = {}  # beside the road, as each was last given one

    def load(self, texts: object, places: object) -> None:
        self.games = {each.name: each for each in game_file.read_kept(texts, MOST_GAMES)}
        self._places = places if isinstance(places, dict) else {}

    def beside_road(self) -> dict[str, int]:
        """Return the place of each of the latest games, by its name."""
        names = list(islice(self.games, MOST_INVENTIONS))
        return dict(zip(names, given_places([*map(self._places.get, names)]), strict=True))

    def has_another(self, invention: Invention) -> bool:
        """Return whether its name is that of a game with other rules, which it would replace."""
        return self.games.get(invention.name, invention) != invention

    def offer(self, invention: Invention) -> None:
        """Keep a game that has a name, unless that is taken."""
        if self.being_named not in ("", invention.name):
            self.remove(self.being_named)
        if invention.name and invention.name not in self.games:
            self.put(invention)
            self.being_named = invention.name

    def put(self, invention: Invention) -> None:
        name, shown = invention.name, self.beside_road()
        if name not in shown:  # it takes a free place or the oldest's, so that no other moves
            staying = list(shown.values())[: MOST_INVENTIONS - 1]
            shown[name] = given_places([*staying, None])[-1]
        self._places |= shown
        self.games.pop(name, None)
        self.games = {name: invention} | self.games
        kept = {"name": name, "origin": invention.origin, "place": shown[name]}
        self._send({"type": "invention", "text": game_file.text_of(invention)} | kept)

    def remove(self, name: str) -> None:
        self.games.pop(name, None)
        self.being_named = ""
        self._send({"type": "invention", "name": name, "text": None})
