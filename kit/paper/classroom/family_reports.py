"""Draws a page for each child's family, in that family's language."""

from collections.abc import Sequence
from datetime import date

from kit.classroom.curricula import CURRICULA, standard_for
from kit.classroom.family_report import FamilyReport, Shown
from kit.paper.addresses import LinkError, site_link
from kit.paper.classroom.names import NameWriter, add_portrait, add_writing_line
from kit.paper.pdf.lettering import BOLD
from kit.paper.pdf.letters import NoFontError
from kit.paper.pdf.qr import qr_code
from kit.paper.pdf.sheets import CENTRE, RIGHT, UPRIGHT, Sheets, fitted, rule
from kit.paper.sizes import Paper
from kit.scene import palette
from kit.scene.art import pieces
from kit.scene.shapes import Box, Shape
from kit.words import closest_language, current_language, say, use_language
from kit.words.dates import spelt

#: A page has room for this many skills. It names those that are taught last, and counts the rest.
MOST_SKILLS = 10
#: A comment takes the room of one skill for each this many characters.
LETTERS_IN_A_ROW = 220
TEXT, SMALL, HEADING = 3.5, 2.8, 4.2
ROW, GAP, CODE = 8.6, 5, 32


def family_reports(reports: Sequence[FamilyReport], paper: Paper) -> tuple[bytes, tuple[str, ...]]:
    """Return one PDF with a page for each report, and a warning for whatever did not print."""
    names = NameWriter()
    sheets, warnings = Sheets(paper, say("report.title"), names.fitter), []
    for report in reports:
        sheets.page()
        names.write(sheets, report.child, report.child.name, Box(26, 9, 120, 13), 8)
        with use_language(closest_language([report.language])):
            is_whole = _add_page(sheets, report)
        if not is_whole:
            warnings.append(say("report.warning.comment", name=report.child.name))
    return sheets.finish(), (*names.warnings, *warnings)


def _add_page(sheets: Sheets, report: FamilyReport) -> bool:
    """Add all but the name. Return False if the teacher's comment could not be printed."""
    add_portrait(sheets, report.child.picture, Box(0, 0, 22, 22))
    sheets.write(say("report.title"), Box(26, 2, 110, 6), HEADING, font=BOLD)
    sheets.write(spelt(date.today()), Box(140, 2, 50, 6), TEXT, RIGHT)
    sheets.draw(fitted(pieces.car("blue"), Box(166, 10, 24, 13)))
    sheets.draw(Shape(Box(0, 25, UPRIGHT.width, 1.2, 0.6), palette.YELLOW))
    top = _section(sheets, "report.seen", _how_much(report), 30)
    top = _add_skills(sheets, report, top)
    top = _section(sheets, "report.next", _what_is_next(report), top)
    home = UPRIGHT.bottom - 10 - CODE - 2 * GAP
    is_whole = _add_comment(sheets, report.comment, top, home - GAP)
    _add_home(sheets, report, home)
    sheets.paragraph(say("report.limits"), Box(0, UPRIGHT.bottom - 8, UPRIGHT.width, 8), SMALL)
    return is_whole


def _heading(sheets: Sheets, key: str, top: float) -> float:
    sheets.write(say(key), Box(0, top, UPRIGHT.width, 6), HEADING, font=BOLD)
    return top + 7


def _section(sheets: Sheets, key: str, text: str, top: float) -> float:
    """Add a heading and a paragraph, and return where the next can begin."""
    return sheets.paragraph(text, Box(0, _heading(sheets, key, top), UPRIGHT.width, 14), TEXT) + GAP


def _how_much(report: FamilyReport) -> str:
    if not report.days:
        return say("report.seen.nothing")
    first, last = spelt(report.days[0]), spelt(report.days[-1])
    sittings = say("report.sittings", n=report.sittings)
    days = say("report.seen.days", n=len(report.days), sittings=sittings, first=first, last=last)
    if len(report.days) == 1:
        days = say("report.seen.day", sittings=sittings, day=first)
    return f"{days} {say('report.seen.tries', n=report.tries, unaided=report.unaided)}"


def _what_is_next(report: FamilyReport) -> str:
    text = say("report.next.game", title=say(f"game.{report.next_game}.title"))
    skills = say("parent.and").join(map(_in_plain_words, report.next_skills))
    return f"{text} {say('report.next.skills', skills=skills)}" if skills else text


def _in_plain_words(skill: str) -> str:
    """Return a skill for a family who have never seen the games."""
    return say(f"report.skill.{skill}")


def _add_skills(sheets: Sheets, report: FamilyReport, top: float) -> float:
    if not report.can_do:
        return _section(sheets, "report.can", say("report.can.nothing"), top)
    room_for = max(1, MOST_SKILLS - len(report.comment) // LETTERS_IN_A_ROW)
    top, named = _heading(sheets, "report.can", top), report.can_do[-room_for:]
    titles = ["", say("report.can.seen")]
    if report.curriculum in CURRICULA:
        titles.append(say("report.can.toward", curriculum=say(f"curriculum.{report.curriculum}")))
    widths = (74, 56, 60)[: len(titles)]
    for title, box in zip(titles, Box(0, top - 2, 190, 5).columns(*widths, gap=5), strict=True):
        if title:
            sheets.write(title, box, SMALL, font=BOLD)
    top += 3.5
    for shown in named:
        sheets.draw(rule((0, top), (UPRIGHT.width, top))._replace(stroke=palette.STEEL))
        boxes = Box(0, top + 0.6, UPRIGHT.width, ROW - 1.2).columns(*widths, gap=5)
        for box, lines in zip(boxes, _row(shown, report.curriculum), strict=False):
            for line, room in zip(lines, box.rows(*[1] * len(lines)), strict=True):
                sheets.write(line, room, TEXT if box is boxes[0] else SMALL)
        top += ROW
    if more := len(report.can_do) - len(named):
        sheets.write(say("report.can.more", n=more), Box(0, top, UPRIGHT.width, 4), SMALL)
        top += 4
    return top + GAP - 1


def _row(shown: Shown, curriculum: str) -> list[list[str]]:
    """Return the lines of each cell: the skill, how it was seen, and any standard."""
    skill = _in_plain_words(shown.skill)
    first, last = spelt(shown.first_day, with_year=False), spelt(shown.last_day, with_year=False)
    seen = [
        say("report.right", right=shown.right, n=shown.tries),
        say("report.days", first=first, last=last),
    ]
    cells = [[skill[:1].upper() + skill[1:]], seen]
    if standard := standard_for(shown.skill, curriculum):
        place, code = standard
        cells.append([say(f"standard.{curriculum}.{place}"), code])
    return [*cells, ["-"]][:3]


def _add_comment(sheets: Sheets, comment: str, top: float, bottom: float) -> bool:
    """Add the comment, or else lines to write one on. Return False if it has no font."""
    top = _heading(sheets, "report.comment", top)
    try:
        if comment:
            sheets.paragraph(comment, Box(0, top, UPRIGHT.width, bottom - top), TEXT)
            return True
    except NoFontError:
        pass  # the teacher is told, and can write it on the lines
    for line in range(min(3, int((bottom - top) // 8))):
        add_writing_line(sheets, Box(0, top + 8 * line, UPRIGHT.width, 8))
    return not comment


def _add_home(sheets: Sheets, report: FamilyReport, top: float) -> None:
    card, link = Box(0, top, UPRIGHT.width, CODE + 2 * GAP - 2, 4), _link(report)
    card = card if link else card._replace(y=card.bottom - 26, height=26)
    sheets.draw(Shape(card, stroke=palette.GREEN, width=0.6))
    words = card.grown(-4)
    if link:
        words, code = words.columns(words.width - CODE - 4, CODE, gap=4)
        sheets.draw(fitted(qr_code(link), code._replace(y=card.y + 2, height=CODE)))
        sheets.write(
            say("report.home.scan"),
            Box(code.x - 3, card.y + CODE + 1.5, CODE + 6, 4),
            SMALL,
            CENTRE,
        )
    sheets.write(say("report.home"), words._replace(height=6), HEADING, font=BOLD)
    idea = Box(words.x, words.y + 7, words.width, 14)
    bottom = sheets.paragraph(say(f"kitchen.{report.next_game}"), idea, TEXT)
    if link:
        on_screen = say("report.home.site", title=say(f"game.{report.next_game}.title"), link=link)
        sheets.paragraph(
            on_screen, idea._replace(y=bottom + 2, height=words.bottom - bottom - 2), SMALL
        )


def _link(report: FamilyReport) -> str:
    """Return the address of the next game on the school's site. It says nothing of the child."""
    try:
        options = {"game": str(report.next_game), "language": current_language()}
        return site_link(report.site, options) if report.site else ""
    except LinkError:  # the page refuses such an address, but a backup may hold anything
        return ""
