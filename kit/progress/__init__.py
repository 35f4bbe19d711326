"""What a child was seen to do, and where that puts them on the road. One model for home and class.

Each judgement is a function of one child's `ChildRecord`, which never changes in place.
"""

from kit.progress.evidence import Evidence, Try
from kit.progress.names import skill_name, slip_name
from kit.progress.placement import starting_game
from kit.progress.record import ChildRecord, Note
from kit.progress.road import Watch, slip_to_watch, standing, stops
from kit.progress.steps import (
    EasierGame,
    PitStop,
    Practice,
    RoadOpens,
    Step,
    help_level,
    what_follows,
)
from kit.progress.stored import from_json, to_json

__all__ = [
    "ChildRecord",
    "EasierGame",
    "Evidence",
    "Note",
    "PitStop",
    "Practice",
    "RoadOpens",
    "Step",
    "Try",
    "Watch",
    "from_json",
    "help_level",
    "skill_name",
    "slip_name",
    "slip_to_watch",
    "standing",
    "starting_game",
    "stops",
    "to_json",
    "what_follows",
]
