"""The named games that a device keeps, which also stand beside the road."""

from collections.abc import Callable

from kit.board.board import Message
from kit.inventing import game_file
from kit.inventing.invention import Invention

#: Their texts fit in one message from the browser.
MOST_GAMES = 500


class Shelf:
    def __init__(self, send: Callable[[Message], None]) -> None:
        self._send = send
        self.games: dict[str, Invention] = {}  # by name, the latest first
        self.being_named = ""  # which is renamed, and not copied, until its step is left

    def load(self, texts: object) -> None:
        self.games = {each.name: each for each in game_file.read_kept(texts, MOST_GAMES)}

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
        self.games.pop(invention.name, None)
        self.games = {invention.name: invention} | self.games
        kept = {"name": invention.name, "origin": invention.origin}
        self._send({"type": "invention", "text": game_file.text_of(invention)} | kept)

    def remove(self, name: str) -> None:
        self.games.pop(name, None)
        self.being_named = ""
        self._send({"type": "invention", "name": name, "text": None})
