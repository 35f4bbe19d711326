"""What a class needs on paper for one week of a unit. ReportLab is loaded only to draw it."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from kit.course.units import Week, weeks
from kit.paper.sizes import Paper
from kit.progress import ChildRecord
from kit.progress.evidence import Child
from kit.rules.base import GameId
from kit.words import say

#: Only drawing it tells whether a week's plan takes one page or two.
MOST_FOR_THE_PLAN = 2
CHILDREN_TO_A_PAGE = 30


class Contents(NamedTuple):
    """What follows the week's plan."""

    observed: tuple[GameId, ...]  # each has an observation sheet
    has_check: bool
    games: tuple[GameId, ...]  # the one-sheet games
    copies: int  # of each
    most_sheets: int  # with the plan


class Made(NamedTuple):
    pdf: bytes
    sheets: int
    warnings: tuple[str, ...]


def contents(week: Week, children: int, *, with_earlier: bool) -> Contents:
    """Return what to print. A class keeps its game sheets, so those of earlier weeks are extra."""
    names = (n.removeprefix("game-") for n in (week.sheets if with_earlier else week.new_sheets))
    games = tuple(int(name) if name.isdecimal() else name for name in names)
    observed, copies = tuple(dict.fromkeys(day.game for day in week.days)), ceil(children / 2)
    tables = (len(observed) + bool(week.check)) * ceil(children / CHILDREN_TO_A_PAGE)
    most = MOST_FOR_THE_PLAN + tables + copies * len(games)
    return Contents(observed, bool(week.check), games, copies, most)


def for_class(
    age: int, number: int, wanted: Contents, children: Sequence[Child], paper: Paper
) -> Made:
    """Return one PDF for week `number`: the teacher's pages, and then the pairs'."""
    from kit.paper.classroom.names import NameWriter
    from kit.paper.classroom.number_check_form import add_number_check_form
    from kit.paper.classroom.observation_sheets import add_observation_sheet
    from kit.paper.one_sheet import add_one_sheet
    from kit.paper.pdf.sheets import Sheets
    from kit.paper.plans.weeks import add_week

    names, week = NameWriter(), weeks(age)[number - 1]
    sheets = Sheets(paper, say("week.title", week=number, title=week.title), names.fitter)
    add_week(sheets, week)
    for game in wanted.observed:
        add_observation_sheet(sheets, game, children, names)
    if wanted.has_check:
        add_number_check_form(sheets, children, names)
    for game in wanted.games:
        for _ in range(wanted.copies):
            add_one_sheet(sheets, game)
    return Made(sheets.finish(), sheets.pages, names.warnings)


def for_families(number: int, children: Sequence[tuple[Child, ChildRecord]], paper: Paper) -> Made:
    """Return one PDF with each child's home sheet for week `number`."""
    from kit.paper.classroom.names import NameWriter
    from kit.paper.home.pages import add_home_sheets
    from kit.paper.pdf.sheets import Sheets

    names = NameWriter()
    sheets = Sheets(paper, say("week.home"), names.fitter)
    add_home_sheets(sheets, children, number, names)
    return Made(sheets.finish(), sheets.pages, names.warnings)
