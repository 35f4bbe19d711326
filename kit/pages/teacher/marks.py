"""A game's tries as the marks of its observation sheet: a tick, or a slip's letter."""

from datetime import date

from kit.progress import ChildRecord, Try
from kit.progress.away import columns_of, letters_of, on_paper
from kit.progress.knowledge import case_of
from kit.progress.noted import noted_on
from kit.progress.skills import Case
from kit.rules.base import GameId

TICK = "✓"


def marks_of(game: GameId) -> dict[Case, dict[str, Try]]:
    """Return the sheet's columns, each with the try that a mark in it stands for."""
    letters = letters_of(game)
    return {
        case: {TICK: on_paper(case, 1, {})[0]}
        | {letters[slip]: on_paper(case, 0, {slip: 1})[0] for slip in slips}
        for case, slips in columns_of(game).items()
    }


def saved_marks(record: ChildRecord, game: GameId, day: date) -> list[tuple[Case, str]]:
    """Return what has been noted of a child's game on one day."""
    letters = letters_of(game)
    tries = (made for sitting in noted_on(record, game, day) for made in sitting.tries)
    return [(case_of(made), letters.get(made.slip, "?") if made.slip else TICK) for made in tries]
