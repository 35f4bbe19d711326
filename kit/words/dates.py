"""A date in the language that is being spoken, for paper. A browser spells dates by itself."""

from datetime import date

from kit.words import say


def spelt(day: date, *, with_year: bool = True) -> str:
    month = say("date.months").split(",")[day.month - 1].strip()
    number = say("date.first") if day.day == 1 else day.day
    return say("date.whole" if with_year else "date.short", day=number, month=month, year=day.year)
