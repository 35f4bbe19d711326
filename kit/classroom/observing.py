"""From what a table has noted to what is kept about a child."""

from typing import Any

from kit.progress.evidence import Observation
from kit.table.table import Table


def observations(table: Table[Any], colour: str, skip: int = 0) -> tuple[Observation, ...]:
    """The first try at each count by whoever plays `colour`; in a check, by its one child."""
    return tuple(
        Observation(made.skill, "guided" if made.help == "together" else made.help, made.slip)
        for made in table.sitting.first_tries()[skip:]
        if table.is_a_quiz or made.colour == colour
    )
