"""What the children at a board have earned, and what each should do after a game."""

from typing import Any, NamedTuple

from kit.board.home import report
from kit.board.recorder import Recorder
from kit.board.recording import Recording
from kit.progress import PitStop, Practice, Step, help_level, standing, stops, what_follows
from kit.progress.evidence import Child
from kit.scene.art.ornaments import earned
from kit.scene.celebration import add_gift
from kit.scene.picker import add_name_tag
from kit.scene.scene import Scene
from kit.table.menu import MapSummary
from kit.table.picker import NameTag
from kit.table.screen import Screen
from kit.table.table import Table


class Due(NamedTuple):
    child: Child
    step: Step


class Journey:
    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder
        #: What earlier sittings have left to do: all the tasks first, and then the maps.
        self.due: list[Due] = []

    def prepare(self, screen: Screen) -> None:
        """Give a table its children's own pictures, ornaments and help."""
        recording = self._recorder.recording
        if not recording or not isinstance(screen, Table):
            return
        children = recording.by_colour()
        screen.pictures = {colour: child.picture for colour, child in children.items()}
        screen.ornaments = {c: earned(_finished(recording, child)) for c, child in children.items()}
        if children and not screen.childrens_help and screen.recorded_as == "play":
            screen.set_help({c: self._help(recording, child) for c, child in children.items()})

    def add_to(self, scene: Scene) -> None:
        """Add the children's names, and at the end of a game, what each has earned."""
        if not (recording := self._recorder.recording):
            return
        for place, child in (recording.by_colour() | {"lottery": recording.at_lottery()}).items():
            if child and place in scene.name_boxes and (child.short_name or place == "lottery"):
                tag = NameTag(child.short_name, child.picture)
                add_name_tag(scene, f"name {place}", tag, scene.name_boxes[place])
        if recording.is_a_finished_game:
            for colour, child in recording.by_colour().items():
                add_gift(scene, colour, earned(_finished(recording, child))[-1])

    def following(self) -> list[Due]:
        """Return what the present sitting calls for, if it is over."""
        recording = self._recorder.recording
        if not recording or not recording.is_over:
            return []
        steps = (
            (child, what_follows(recording.before[child.id], recording.evidence_of(colour, child)))
            for colour, child in recording.by_colour().items()
        )
        return [Due(child, step) for child, step in steps if step]

    def take_in(self) -> None:
        """Add what the present sitting calls for to what is due."""
        self.due = sorted(self.due + self.following(), key=lambda due: not is_tasks(due.step))

    def driver(self, child: Child) -> MapSummary:
        """Return what the map shows of `child`."""
        progress, finished = self._recorder.history(child)
        home = self._recorder.home
        saved: Any = home.games.get(child.id) if home else None
        along = {stop.game: stop.along for stop in stops(progress)}
        half_played = next((game for game in along if game == game_in(saved)), None)
        pin = self._recorder.game_chosen_for(child)
        return MapSummary(
            child.picture, earned(finished), standing(progress), along, half_played, pin
        )

    def line_for_parent(self) -> str:
        """Return a line of the parent's page, about the game that has just ended at home."""
        recording, home = self._recorder.recording, self._recorder.home
        if not (home and recording and recording.is_a_finished_game and self._recorder.is_at_home):
            return ""
        id = home.driver or ""
        if id not in recording.before:
            return ""
        return report.line_after(recording.game, recording.before[id], home.progress(id))

    def _help(self, recording: Recording, child: Child) -> str:
        chosen = self._recorder.help_chosen_for(child)
        return (
            help_level(recording.before[child.id], recording.game) if chosen == "auto" else chosen
        )


def is_tasks(step: Step) -> bool:
    return isinstance(step, PitStop | Practice)


def game_in(saved: Any) -> object:
    """Return which game a half-played one is. A device may hold anything."""
    sitting = saved.get("sitting") if isinstance(saved, dict) else None
    return sitting.get("game") if isinstance(sitting, dict) else None


def _finished(recording: Recording, child: Child) -> int:
    return recording.finished_before[child.id] + recording.is_a_finished_game
