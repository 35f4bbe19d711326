"""Made-up sittings of Game 3, in which a try is a skill, or "skill:slip"."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from kit.progress import Evidence, Try

FIRST_DAY = datetime(2030, 1, 7, 9, tzinfo=UTC)
EASY = ("count",) * 5
ALL = ("count", "zero", "finish", "count", "count")


def sitting(day, tries=ALL, help="alone", **changes):
    parts = (made.partition(":") for made in tries)
    seen = changes.pop("seen", tuple(Try(skill, help, slip or None) for skill, _, slip in parts))
    when = FIRST_DAY + timedelta(days=day)
    return replace(Evidence(f"day {day}", "ana", 3, "play", when, seen), **changes)


def days(count, tries=ALL, help="alone", first=0):
    return [sitting(day, tries, help) for day in range(first, first + count)]
