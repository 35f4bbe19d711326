"""The computer asks "Did I count right?", and sometimes it did not."""

from typing import TYPE_CHECKING

from kit.table.activity import Activity, Pause, Saying, saying
from kit.table.targets import NO, YES, Target

if TYPE_CHECKING:
    from kit.table.race.counting import Counting


class AskingIfRight(Activity):
    is_a_turn = False

    def __init__(self, counting: "Counting") -> None:
        self.counting = counting
        self.player = counting.player
        self.was_right = counting.counted == len(counting.trip.route)

    def prompt(self) -> Saying:
        return saying("miscount.ask")

    def targets(self) -> tuple[Target, ...]:
        return YES, NO

    def pointers(self) -> tuple[Target, ...]:
        return ()  # a child would take the hand for the answer

    def right_tap(self) -> Target:
        return YES if self.was_right else NO

    def tap(self, target: Target) -> bool:
        if target in self.targets():
            self.counting.table.activity = Verdict(self, said_yes=target == YES)
        return target in self.targets()


class Verdict(Pause):
    """Unless both agree that the count was right, the board pairs it off for both to see."""

    def __init__(self, checking: AskingIfRight, *, said_yes: bool) -> None:
        self.counting = checking.counting
        self.player = checking.player
        self.was_right, self.said_yes = checking.was_right, said_yes
        self.pause = 1.5
        if not (self.was_right and said_yes):
            self.counting.show_pairing()
            self.pause = 3.0 + 0.5 * len(self.counting.trip.route)

    def prompt(self) -> Saying:
        return saying(
            f"miscount.{'right' if self.was_right else 'wrong'}.{'yes' if self.said_yes else 'no'}"
        )

    def tap(self, target: Target) -> bool:
        self.counting.table.activity = self.counting
        return True
