"""Adds up a child's first tries."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from kit.progress.evidence import Evidence
from kit.progress.readiness import UNAIDED, slip_name
from kit.words import say


class Tally(NamedTuple):
    tries: int
    right: int
    alone: int  # of the right ones, those made without help
    slips: Counter[str]

    @property
    def slips_in_words(self) -> str:
        """Each slip and how often it was made, the commonest first."""
        return "; ".join(
            say("teacher.slip", slip=slip_name(slip), n=n) for slip, n in self.slips.most_common()
        )


def tally(sittings: Iterable[Evidence]) -> Tally:
    """Count the tries in `sittings`, the right ones, and each slip."""
    tries = [made for sitting in sittings for made in sitting.observations]
    right = [made for made in tries if made.slip is None]
    alone = sum(made.help in UNAIDED for made in right)
    return Tally(len(tries), len(right), alone, Counter(made.slip for made in tries if made.slip))
