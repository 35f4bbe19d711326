"""A puzzle on the table: one move to find, and as many tries as it takes."""

from collections.abc import Callable
from typing import Any, ClassVar, Self

from kit.players.puzzles import Puzzle
from kit.table.activity import Activity, Pause, Saying, saying
from kit.table.grid.table import GridTable
from kit.table.inputs import Inputs
from kit.table.options import Options
from kit.table.targets import AGAIN, HINT, MENU, NEXT, NOTHING, Target
from kit.words import say

MISSES_BEFORE_HINT = 2


class PuzzleTable(GridTable):
    """Mixed in before a game's own table."""

    recorded_as = None
    puzzles: ClassVar[tuple[Puzzle, ...]]

    def __init__(self, game: Any, number: int = 1) -> None:
        if type(number) is not int or not 1 <= number <= len(self.puzzles):
            raise ValueError(f"There is no puzzle {number!r}; choose 1 to {len(self.puzzles)}.")
        self.number = number
        super().__init__(game, seed=0, position=self.puzzle.position)

    @property
    def puzzle(self) -> Puzzle:
        return self.puzzles[self.number - 1]

    def settings(self) -> tuple[str, ...]:
        return ()

    def set_options(self, **changes: Any) -> None:
        """Do nothing, since no option applies to a puzzle."""

    def task(self) -> Saying:
        return saying(f"puzzle.{self.puzzle.goal.name}")

    async def best_move(self) -> Any:
        return self.puzzle.solutions(self.game)[0]

    def describe(self) -> list[str]:
        solutions = self.puzzle.solutions(self.game)
        return [*super().describe(), say("picture.solutions", n=len(solutions))]

    def save(self) -> dict[str, Any]:
        return {"game": self.game_id, "puzzle": self.number, "inputs": self._inputs.save()}

    @classmethod
    def restore(cls, game: Any, saved: Any, options: Options) -> Self:
        table = cls(game, saved["puzzle"])
        table._repeat(saved.get("inputs"))
        return table

    def undo(self) -> None:
        if not self._can_put_back():  # which would note it
            self._inputs.add("undo", NOTHING)
        super().undo()

    def _forget_inputs(self) -> None:
        """Keep them, since they play the puzzle from its start."""

    def _for_the_child(self, targets: tuple[Target, ...]) -> tuple[Target, ...]:
        return targets  # with no "show me", which would play the puzzle wrong or give it away

    def turn_to_next(self) -> None:
        self.number += 1
        self.position_as_given = self.puzzle.position
        self.start_again()

    def try_again(self) -> None:
        self.misses += 1
        self.sitting.undo()
        self.go_on()
        if self.misses >= MISSES_BEFORE_HINT:
            self.activity.tap(HINT)

    def _begin(self, seed: int) -> None:
        self.misses, self._inputs = 0, Inputs()
        super()._begin(seed)

    def _activity_due(self) -> Activity:
        if not self.sitting.entries:
            return super()._activity_due()
        if self.arrangement.last_move in self.puzzle.solutions(self.game):
            return Solved(self)
        return NotYet(self.sitting.start.state.turn, self.try_again)


class Solved(Activity):
    is_a_turn = False

    def __init__(self, table: PuzzleTable) -> None:
        self.table = table
        self.player = table.sitting.start.state.turn
        self.is_last = table.number == len(table.puzzles)

    def prompt(self) -> Saying:
        return saying("puzzle.all_solved" if self.is_last else "puzzle.solved")

    def targets(self) -> tuple[Target, ...]:
        return AGAIN if self.is_last else NEXT, MENU

    def cues(self) -> tuple[Target, ...]:
        return (MENU if self.is_last else NEXT,)

    def tap(self, target: Target) -> bool:
        if target not in self.targets()[:1]:
            return False
        self.table.number %= len(self.table.puzzles)
        self.table.turn_to_next()
        return True


class NotYet(Pause):
    """The move stays for a moment, with the other side's best answer drawn on it."""

    pause = 2.6

    def __init__(self, player: str, try_again: Callable[[], None]) -> None:
        self.player = player
        self._try_again = try_again

    def prompt(self) -> Saying:
        return saying("puzzle.not_yet")

    def tap(self, target: Target) -> bool:
        self._try_again()
        return True
