"""Made-up sittings of Game 3, in which a try is "skill", "skill asked" or either with ":slip"."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from kit.progress import Evidence, Try

FIRST_DAY = datetime(2030, 1, 7, 9, tzinfo=UTC)
EASY = ("count 1", "count 2", "count 1", "count 2", "count 2")
#: Three of these show all of Game 3.
ALL = ("count 1", "count 2", *("count 3", "zero 0", "finish 3") * 2)


def made(text, help="alone"):
    """After a slip may come ">" and the number that was given."""
    text, _, given = text.partition(">")
    text, _, slip = text.partition(":")
    skill, _, asked = text.partition(" ")
    return Try(skill, help, slip or None, *(int(n) if n else None for n in (asked, given)))


def sitting(day, tries=ALL, help="alone", **changes):
    seen = changes.pop("seen", tuple(made(text, help) for text in tries))
    when = FIRST_DAY + timedelta(days=day)
    return replace(Evidence(f"day {day}", "ana", 3, "play", when, seen), **changes)


def days(count, tries=ALL, help="alone", first=0, **changes):
    return [sitting(day, tries, help, **changes) for day in range(first, first + count)]
