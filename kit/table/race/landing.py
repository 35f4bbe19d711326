"""The task "Where will the car land?", which checks counting on."""

from kit.table.activity import Activity, Saying, saying
from kit.table.race.driving import Driving
from kit.table.race.pieces import RacePieces
from kit.table.race.trips import trips
from kit.table.targets import Target, space


class Landing(Activity):
    """The child taps one space. Right or wrong, the move is then counted on together."""

    is_a_turn = False

    def __init__(self, table: RacePieces) -> None:
        self.table, self.player = table, table.state.turn
        (self.trip,) = trips(table.game, table.state)

    def prompt(self) -> Saying:
        return saying("landing.ask")

    def targets(self) -> tuple[Target, ...]:
        ahead = range(self.trip.car.distance + 1, self.table.rules.length + 1)
        return tuple(space(self.table.rules, self.player, number) for number in ahead)

    def cues(self) -> tuple[Target, ...]:
        return ()

    def right_tap(self) -> Target:
        return self.trip.route[-1]

    def tap(self, target: Target) -> bool:
        if target not in self.targets():
            return False
        table, asked, given = self.table, self.trip.count, target.number - self.trip.car.distance
        slip = None if given == asked else "too_few" if given < asked else "too_many"
        table.add_attempt(self.player, "count_on", "alone", slip, asked=asked, given=given)
        table.options = table.options.changed(help="guided", counting="spaces")
        table.activity = _Checking(table)
        return True


class _Checking(Driving):
    def _add_attempt(self, *_: object, **__: object) -> None:
        """The try was the tap on the space."""

    def _prompt(self) -> Saying:
        return super()._prompt() if self.steps else saying("landing.check")
