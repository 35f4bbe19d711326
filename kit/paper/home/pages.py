"""Draws a week's sheet for each child's family, in that family's language."""

from collections.abc import Sequence

from kit.classroom.family_report import FamilyReport, report_on
from kit.paper.classroom.names import NameWriter, add_portrait
from kit.paper.home import check_week, mats
from kit.paper.home.level import Level, level_for
from kit.paper.one_sheet import frame
from kit.paper.one_sheet.spinner import spinner
from kit.paper.pdf.lettering import BOLD
from kit.paper.pdf.sheets import CENTRE, Sheets
from kit.progress import ChildRecord
from kit.progress.evidence import Child
from kit.progress.names import case_name
from kit.scene import palette
from kit.scene.art import pieces
from kit.scene.art.numerals import numeral
from kit.scene.shapes import Box, Matrix, Polygon, Shape
from kit.words import closest_language, say, use_language

_NAME = Box(24, 1.5, 140, 10)
_AID, _HOW, _SAY = Box(0, 109, 259, 71).columns(72, 92, 83, gap=6)


def add_home_sheets(
    sheets: Sheets, children: Sequence[tuple[Child, ChildRecord]], week: int, names: NameWriter
) -> None:
    """Add one page for each child, for week 1 to 6. `sheets` should have `names.fitter`."""
    check_week(week)
    for child, record in children:
        report, known = report_on(child, record), record.knowledge
        take = known.numbers("take")
        if report.checked:  # which is too little to show a number, but enough to choose a game
            take = take._replace(has=max(take.has, report.checked.check.level))
        level = level_for(report.next_game, take, known.numbers("count"))
        language = closest_language([report.language])
        with use_language(language):
            frame.start_page(sheets, week + 1, 97)  # a new place each week
        add_portrait(sheets, child.picture, Box(3, 2, 18, 18))
        # Any warning about the name is for the teacher, and so in her language.
        has_name = names.write(sheets, child, child.name, _NAME, 7.5)
        with use_language(language):
            name = child.given_name if has_name else say("report.your_child")
            sheets.paragraph(_about(report, name), Box(0, 99.5, 259, 8), 3.8)
            _add_game(sheets, level, week)


def _about(report: FamilyReport, name: str) -> str:
    """Return the first claim of the family's report. With nothing shown, nothing is claimed."""
    if not report.can_do:
        return say("sheet.home.together", name=name)
    claim = say("report.can.1", name=name, first=case_name(report.can_do[0].case))
    return f"{claim} {say('sheet.home.help')}"


def _add_game(sheets: Sheets, level: Level, week: int) -> None:
    title, how, sayings = (
        say(f"sheet.{level.strand}.{week}.{part}", number=level.number)
        for part in ("title", "how", "say")
    )
    heading = say("sheet.home.week", week=week, title=title)
    sheets.write(heading, _NAME._replace(y=12, height=7), 4.4, font=BOLD)
    sheets.repeat(mats.mat(level, week), Matrix())
    if race := mats.race_for(level, week):
        sheets.repeat(spinner(race, 0, 35), Matrix.placing(*_AID.centre))
        frame.add_how_to_spin(sheets, Box(140, 181.5, 119, 8.5))
    else:
        _add_number(sheets, level.number)

    heading_box, steps, note = _HOW.rows(7, 52, 10, gap=1)
    sheets.write(say("sheet.home.how"), heading_box, 4.4, font=BOLD)
    end = sheets.paragraph(how, steps, 4.5)
    sheets.paragraph(say("sheet.home.things"), note._replace(y=end + 3), 3.2)

    heading_box, *rows = _SAY.rows(7, 19, 19, 19, gap=2)
    sheets.write(say("sheet.home.say"), heading_box, 4.4, font=BOLD)
    for words, row in zip(sayings.splitlines(), rows, strict=True):
        _add_bubble(sheets, words, row)


def _add_number(sheets: Sheets, number: int) -> None:
    """Add the week's number as a numeral, and as that many cars in rows of five."""
    heading, figure, cars = _AID.grown(-4).rows(7, 30, 24, gap=2)
    sheets.draw(Shape(_AID.grown(-0.5).rounded(5), None, palette.YELLOW, 1))
    sheets.write(say("sheet.home.number"), heading, 4, CENTRE, BOLD)
    sheets.draw(numeral(number).at(*figure.centre, 0.26))
    places = cars.grid(min(number, 5), 1 + (number > 5))[:number]
    sheets.draw(*(pieces.car().fitted(place.grown(-0.4)) for place in places))


def _add_bubble(sheets: Sheets, words: str, row: Box) -> None:
    bubble = Box(row.x + 3, row.y, row.width - 3.5, row.height, 5)
    x, y = bubble.at(0, 0.5)
    tail = Polygon(((x + 0.4, y - 2), (x - 3.5, y + 3.5), (x + 0.4, y + 2.5)), closed=False)
    for outline in (bubble, tail):
        sheets.draw(Shape(outline, "#FFF8E0", palette.INK, 0.5))
    sheets.write(words, bubble.grown(-2.5), 4, CENTRE)
