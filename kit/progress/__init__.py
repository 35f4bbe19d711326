"""What a child was seen to do, and where that puts them on the road. One model for home and class.

Each judgement is a function of one child's `ChildRecord`, which never changes in place:

    standing(record)            # the game, 1 to 9, at which the car stands
    stops(record)               # a Stop(game, along, is_passed) for each of the eleven games
    can_do(record)              # skills that are firm, newest first; `skill_name` gives the words
    slip_to_watch(record)       # a Watch(game, slip) or None; `slip_name` gives the words
    record.advice(game)         # an Advice, as on the teacher's page; `explain` gives the words
    help_level(record, game)    # for the next game

    what_follows(record, finished)   # after a game, and again after its pit stop or practice

`finished` is that sitting's `Evidence`, even if it holds no tries. The answer is one of:

    None                          nothing
    PitStop(game, skills)         `kit.families.tasks_for(step)` sets either out as a quiz's table,
    Practice(game, slip)            which is recorded as a "check"
    EasierGame(game, small_cards) offer that game, with that option
    RoadOpens(game, onto)         the ceremony; `onto` is None after Game 9 and the side games

`to_json(record)` is plain data of bounded size for a device. `from_json(data, child)` reads it,
or raises `ValueError`.
"""

from kit.progress.evidence import Advice, Evidence, Try
from kit.progress.placement import starting_game
from kit.progress.readiness import explain, slip_name
from kit.progress.record import ChildRecord, Note
from kit.progress.road import Stop, Watch, can_do, skill_name, slip_to_watch, standing, stops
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
    "Advice",
    "ChildRecord",
    "EasierGame",
    "Evidence",
    "Note",
    "PitStop",
    "Practice",
    "RoadOpens",
    "Step",
    "Stop",
    "Try",
    "Watch",
    "can_do",
    "explain",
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
