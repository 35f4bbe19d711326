"""Who is led to first steps, and where on its ladder of numbers a child stands."""

from kit.progress.evidence import Evidence
from kit.progress.knowledge import is_evidence
from kit.progress.record import ChildRecord
from kit.progress.skills import COUNTS, QUESTIONS, ROAD, STOPS
from kit.rules.garage import FIRST_STEPS
from kit.table.garage.ladder import Ladder

#: A child who has passed a race, or starts beyond Game 2, is asked for this many at first.
AFTER_A_RACE = 3


def ladder_of(record: ChildRecord) -> Ladder:
    """Return the ladder after each "bring me" so far, on screen or on paper."""
    is_further_on = record.start > 2 or any(map(record.has_passed, ROAD))
    ladder = Ladder(AFTER_A_RACE * (is_further_on and not record.needs_first_steps))
    for made in (made for seen in record.sittings(FIRST_STEPS) for made in seen.tries):
        if made.skill == "take" and made.asked:
            is_helped = not is_evidence(made)
            ladder = ladder.after(made.asked, is_right=not made.slip, was_helped=is_helped)
    return ladder


def is_lost_in(record: ChildRecord, game: Evidence) -> bool:
    """Return whether a child who has shown no counting missed most of a race, or lacks 1 or 2."""
    known, counts = record.knowledge, [made for made in game.tries if made.skill not in QUESTIONS]
    if game.game not in ROAD or any(map(known.has, COUNTS)) or any(map(record.has_passed, STOPS)):
        return False
    is_mostly_missed = 2 * sum(bool(made.slip) for made in counts) > len(counts) > 1
    lacks = (known.numbers(skill).lacks for skill in COUNTS)
    return (is_mostly_missed and game.kind == "play") or bool({1, 2} & {*lacks})
