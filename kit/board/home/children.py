"""The children of one device: who is driving, how far each has come, and their unfinished games."""

import json
import uuid
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from kit.board.home import stored
from kit.board.home.stored import MOST_CHILDREN, OWN_OPTIONS, PICTURES, Profile
from kit.progress import Evidence, Progress
from kit.progress.evidence import Child
from kit.words import say

FIRST_PICTURE = 20  # the frog, who looks like neither of the animals that drive for a guest


class Home:
    """It has the methods of `kit.board.classroom.Children` too."""

    def __init__(self, *, takes_names: bool = True) -> None:
        """`takes_names` is off for a host that is not the family's, which must get no name."""
        self.takes_names = takes_names
        self.profiles: dict[str, Profile] = {}
        self.driver: str | None = None
        self.games: dict[str, Any] = {}  # each child's half-played game, as a tab saves it
        self.first_options: dict[str, Any] = {}  # chosen before there was any child
        self._sent: dict[str, Any] = {"children": {}, "games": {}, "driver": None}

    def load(self, data: Any) -> None:
        """Take what the device has. Raises `ValueError` if some is unreadable; the rest is used."""
        if data in (None, {}):
            data = {"format": stored.FORMAT}
        self.profiles, fault = _readable(stored.rows_in(data))
        games = data["games"] if isinstance(data.get("games"), dict) else {}
        self.games = {id: games[id] for id in self.profiles if id in games}
        wanted = (self.driver, data.get("driver"), *self.profiles)
        self.driver = next((id for id in wanted if id in list(self.profiles)), None)
        self.changes()
        if fault:
            raise fault

    def changes(self) -> dict[str, Any]:
        """Return what the device has yet to store. None erases a child or a game."""
        before = self._sent
        self._sent = {"children": dict(self.profiles), "games": dict(self.games)}
        changes: dict[str, Any] = {}
        for part, write in (("children", stored.write), ("games", dict)):
            old, new = before[part], self._sent[part]
            changed = (id for id in old | new if old.get(id) != new.get(id))
            if rows := {id: write(new[id]) if id in new else None for id in changed}:
                changes[part] = rows
        self._sent["driver"] = self.driver
        return changes | ({"driver": self.driver} if self.driver != before["driver"] else {})

    def merge(self, text: str) -> int:
        """Add the children of a saved file, and return how many it has. Raises `ValueError`."""
        try:
            data = json.loads(text)
        except (ValueError, RecursionError):
            data = None
        arrivals, fault = _readable(stored.rows_in(data))
        if fault or not arrivals:
            raise fault or ValueError(say("home.error.nobody"))
        if len(self.profiles | arrivals) > MOST_CHILDREN:
            raise ValueError(say("home.error.full", most=MOST_CHILDREN))
        for id, arrival in arrivals.items():
            if here := self.profiles.get(id):
                arrival = _joined(here, arrival)
            elif arrival.picture not in self.free_pictures():
                arrival = replace(arrival, picture=self.free_pictures()[0], has_chosen=False)
            self.profiles[id] = arrival
        self.driver = self.driver or next(iter(arrivals))
        return len(arrivals)

    def add(self, picture: int | None = None) -> str:
        """Add a child, who becomes the driver. With no `picture`, they will choose one later."""
        options = {} if self.profiles else self.first_options
        own = {name: value for name, value in options.items() if name in OWN_OPTIONS}
        self.driver = id = uuid.uuid4().hex[:12]
        given = FIRST_PICTURE if picture is None else picture
        self.profiles[id] = Profile(given, has_chosen=picture is not None, options=own)
        return id

    def change(self, id: str, **fields: Any) -> None:
        if id in self.profiles:  # another tab may have erased them
            self.profiles[id] = replace(self.profiles[id], **fields)

    def erase(self, id: str) -> None:
        self.profiles.pop(id, None)
        self.games.pop(id, None)
        if self.driver == id:
            self.driver = next(iter(self.profiles), None)

    def free_pictures(self, but_for: str | None = None) -> list[int]:
        taken = {profile.picture for id, profile in self.profiles.items() if id != but_for}
        return [picture for picture in range(PICTURES) if picture not in taken]

    def options(self) -> dict[str, Any]:
        """Return the driver's own options."""
        return self.profiles[self.driver].options if self.driver else self.first_options

    def set_option(self, name: str, value: object) -> None:
        if name in OWN_OPTIONS and self.driver:
            self.change(self.driver, options=self.options() | {name: value})
        elif name in OWN_OPTIONS:
            self.first_options = self.first_options | {name: value}

    def count_finished(self, id: str, sitting: str) -> None:
        if (profile := self.profiles.get(id)) and profile.last_finished != sitting:
            self.change(id, finished=profile.finished + 1, last_finished=sitting)

    def children(self) -> Sequence[Child]:
        return [Child(id, p.name, p.name, p.picture) for id, p in self.profiles.items()]

    def work(self, child: str) -> dict[str, Any]:
        return self.profiles.get(child, Profile(0)).options

    def save(self, evidence: Evidence) -> None:
        self.change(evidence.child, progress=self.progress(evidence.child).with_sitting(evidence))

    def sitting(self, child: str, sitting: str) -> Evidence | None:
        return next(
            (seen for seen in self.progress(child).evidence if seen.sitting == sitting), None
        )

    def progress(self, child: str) -> Progress:
        return self.profiles.get(child, Profile(0)).progress

    def games_finished(self, child: str, progress: Progress, but_for: str) -> int:
        profile = self.profiles.get(child, Profile(0))
        return profile.finished - bool(but_for and profile.last_finished == but_for)


def _readable(rows: dict[str, Any]) -> tuple[dict[str, Profile], ValueError | None]:
    profiles, fault = {}, None
    for id, row in list(rows.items())[: 2 * MOST_CHILDREN]:
        try:
            profiles[id] = stored.read(id, row)
        except ValueError as error:
            fault = error
    return profiles, fault


def _joined(here: Profile, there: Profile) -> Profile:
    """Return one child's play on both devices. This device's choices stand."""
    known = {sitting.sitting for sitting in here.progress.evidence}
    news = tuple(sitting for sitting in there.progress.evidence if sitting.sitting not in known)
    progress = replace(
        here.progress,
        evidence=here.progress.evidence + news,
        passed={**there.progress.passed, **here.progress.passed},
    )
    return replace(here, progress=progress, finished=max(here.finished, there.finished))
