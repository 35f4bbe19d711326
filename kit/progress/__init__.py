"""What a child was seen to do, and where that puts them on the road. One model for home and class.

Everything here is a pure function of one child's `Progress`, which never changes in place:

    progress = Progress(start=starting_game(age=5))       # at home; or Progress() with no age
    progress = Progress.of(evidence, overrules)           # in class, from the records
    progress = progress.with_sitting(evidence)            # after any tap; a sitting replaces itself
    progress = progress.placed_at(4)                      # by the adult, or by a placement drive
    progress = progress.overruled(4, True)                # the adult's verdict; None withdraws it

    standing(progress)            # the game, 1 to 9, at which the car stands
    stops(progress)               # a Stop(game, along, is_passed) for each of the eleven games
    can_do(progress)              # skills that are firm, newest first; `skill_name` gives the words
    slip_to_watch(progress)       # a Watch(game, slip) or None; `slip_name` gives the words
    progress.advice(game)         # an Advice, as on the teacher's page; `explain` gives the words

    table.set_help({colour: help_level(progress, game)})  # once a game, when the colours are known

    what_follows(progress, finished)   # after a game, and again after its pit stop or practice

`finished` is that sitting's `Evidence`, even if it holds no tries. The answer is one of:

    None                          nothing
    PitStop(game, skills)         `kit.families.tasks_for(step, options, child=id)` sets either out
    Practice(game, slip)            as a quiz's table, recorded as a "check", ending on `is_over`
    EasierGame(game, small_cards) offer that game, with that option
    RoadOpens(game, onto)         the ceremony; `onto` is None after Game 9 and the side games

`kit.families.placement_drive(options, age=5, child=id)` is a table that nothing records. When it
`is_over`, pass its `placed` to `placed_at`. `kit.board.saved_game` restores all three tables.

`to_json(progress)` is plain data of bounded size for a device. `from_json(data, child)` reads it,
or raises `ValueError`.
"""

from kit.progress.evidence import Advice, Evidence, Observation
from kit.progress.fading import help_level
from kit.progress.placement import starting_game
from kit.progress.progress import Progress
from kit.progress.readiness import explain, slip_name
from kit.progress.road import Stop, Watch, can_do, skill_name, slip_to_watch, standing, stops
from kit.progress.steps import EasierGame, PitStop, Practice, RoadOpens, Step, what_follows
from kit.progress.stored import from_json, to_json

__all__ = [
    "Advice",
    "EasierGame",
    "Evidence",
    "Observation",
    "PitStop",
    "Practice",
    "Progress",
    "RoadOpens",
    "Step",
    "Stop",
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
