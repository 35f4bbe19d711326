"""A class's unit as the page uses it: its days in a row, and the one that the class has reached."""

from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from markupsafe import Markup

from kit.course.unit_days import SETTINGS
from kit.words import current_language

if TYPE_CHECKING:
    from kit.course.units import Day, Week

AGES = tuple(SETTINGS)


class Step(NamedTuple):
    """One day of a unit."""

    place: int  # in the whole unit, from 0
    week: "Week"
    day: "Day"


def age_in(settings: dict[str, Any]) -> int | None:
    """Return the age of the unit that a class has picked, if it has."""
    return next((age for age in AGES if age == settings.get("unit")), None)


def days_done(settings: dict[str, Any], days: int) -> int:
    """Return the place of today's step, or `days` once the unit is over."""
    done = settings.get("step")
    return min(max(done, 0), days) if isinstance(done, int) else 0


def steps(age: int) -> tuple[Step, ...]:
    """Return a unit's days, in the current language."""
    return _steps(age, current_language())


def as_html(markdown: str) -> Markup:
    """Return a paragraph of a unit. Any HTML in it stays text."""
    from kit.course.source import MARKDOWN

    return Markup(MARKDOWN.renderInline(markdown))


@cache
def _steps(age: int, language: str) -> tuple[Step, ...]:
    from kit.course.units import weeks  # a page with no unit does not wait for Markdown

    days = ((week, day) for week in weeks(age) for day in week.days)
    return tuple(Step(place, *each) for place, each in enumerate(days))
