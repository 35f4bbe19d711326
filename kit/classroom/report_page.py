"""A family's report as one page of pictures and texts, for a PDF and for a browser to print."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from kit.classroom.curricula import standard_for
from kit.classroom.family_report import FamilyReport
from kit.families import tile_of
from kit.progress.checked import Result
from kit.progress.names import case_name, idea_for_home
from kit.progress.skills import GAMES, SKILLS, STOPS, Case
from kit.scene import palette
from kit.scene.art import pieces
from kit.scene.art.ornaments import earned
from kit.scene.art.portraits import portrait
from kit.scene.art.things import picture_of
from kit.scene.report import road, skill_picture
from kit.scene.shapes import Art, Box, Shape, art
from kit.words import say
from kit.words.dates import spelt

#: In millimetres. The name, the comment and the code are left to whoever prints the page.
PAGE, NAME = Box(0, 0, 190, 259), Box(32, 7, 156, 17)
COMMENT, CODE = Box(4, 204, 182, 34), Box(157, 160.5, 29, 29)
TEXT, SMALL = 3.8, 2.6


class Text(NamedTuple):
    text: str
    box: Box
    size: float
    is_bold: bool = False


def page_of(report: FamilyReport, name: str, link: str = "") -> tuple[Art, list[Text]]:
    """Return the page in the current language. With no `name`, it says "your child"."""
    parts = list(_parts(report, name or say("report.your_child"), link))
    texts = [part for part in parts if isinstance(part, Text)]
    return art(*(part for part in parts if not isinstance(part, Text))), texts


def _parts(report: FamilyReport, name: str, link: str) -> Iterator[Art | Shape | Text]:
    game, title = report.next_game, say(f"game.{report.next_game}.title")
    yield portrait(report.child.picture).fitted(Box(0, 0, 28, 28))
    yield Text(say("report.title", day=spelt(date.today())), Box(32, 1, 156, 6), TEXT, True)
    at = game if game in STOPS else STOPS[-1]
    car = pieces.car("blue", earned(report.finished), picture_of(report.child.picture))
    yield road(car, at, report.passed).fitted(Box(0, 30, 190, 34))
    key = "report.road.passed" if report.passed else "report.road"
    yield Text(say(key, title=title), Box(0, 65, 190, 5), 3.2)
    shown = report.can_do[0].case if report.can_do else None
    left, right = Box(0, 73, 190, 80).columns(1, 1, gap=5)
    yield from _card(left, palette.GREEN, _picture(shown, car), _can(report, name))
    next_picture = _picture(report.next_case, pieces.trophy())
    yield from _card(right, palette.YELLOW, next_picture, _next(report, name))

    width = 148 if link else 182
    yield Shape(Box(0, 157, 190, 36, 5), None, palette.PLAYER["blue"], 0.9)
    yield Text(say("report.home"), Box(4, 159.5, width, 6), 4.2, True)
    idea = idea_for_home(game, report.next_case)
    yield Text(idea, Box(4, 166, width, 18), 4.2)
    if link:
        yield Text(say("report.home.site", title=title, link=link), Box(4, 184, width, 8), SMALL)
    yield Shape(Box(0, 196, 190, 44, 5), None, palette.STEEL, 0.6)
    heading = "report.drawing" if report.comment is None else "report.comment"
    yield Text(say(heading), Box(4, 198, 182, 6), TEXT, True)
    yield Text(" ".join(_grounds(report)), Box(0, 242, 190, 17), SMALL)


def _card(box: Box, colour: str, picture: Art, sentence: str) -> Iterator[Art | Shape | Text]:
    above, below = box.grown(-5).rows(6, 5, gap=4)
    yield Shape(box.rounded(5), palette.mixed(colour, palette.WHITE, 0.92), colour, 0.9)
    yield picture.fitted(above)
    yield Text(sentence, below, min(6, (2000 / len(sentence)) ** 0.5))  # so that it fills its box


def _picture(case: Case | None, otherwise: Art) -> Art:
    if not case:
        return otherwise
    return skill_picture(case) or tile_of(next(g for g in GAMES if case.skill in SKILLS[g]))


# No sentence begins with the name, since an Arabic one would turn its direction.
def _can(report: FamilyReport, name: str) -> str:
    if skills := [case_name(shown.case) for shown in report.can_do]:
        return say(f"report.can.{len(skills)}", name=name, first=skills[0], second=skills[-1])
    if report.checked and not set(report.passed) - {STOPS[0]}:
        return _checked(report.checked, name)
    if report.passed:
        return say("report.passed", name=name, n=len(report.passed))
    if report.tries and 4 * report.right >= 3 * report.tries:
        return say("report.good_start", name=name, right=report.right, n=report.tries)
    return say("report.begun" if report.tries else "report.unseen", name=name, n=report.tries)


def _checked(result: Result, name: str) -> str:
    """Tell what the child did on that day. One check is too little to say what they can do."""
    level, counted = result.check.level, result.check.answer_to("count") or 0
    key = "report.check.gave" if level else "report.check.tried"
    first = say(key, name=name, day=spelt(result.day, with_year=False), n=level)
    return f"{first} {say('report.check.counted', number=counted)}" if counted > 1 else first


def _next(report: FamilyReport, name: str) -> str:
    if not report.next_case:
        return say("report.next.any", name=name)
    key = "report.next.lacked" if report.is_lacked else "report.next.unshown"
    return say(key, name=name, skill=case_name(report.next_case))


def _grounds(report: FamilyReport) -> Iterator[str]:
    """Yield the small print: what was seen, what each claim rests on, and what it works toward."""
    if days := report.days:
        span = {"first": spelt(days[0]), "last": spelt(days[-1]), "days": len(days)}
        yield say("report.seen.days" if days[1:] else "report.seen.day", n=report.tries, **span)
    if report.checked and not report.can_do:
        yield say("report.check.limits")
    for case, right, tries in report.can_do:
        yield say("report.right", skill=case_name(case), right=right, n=tries)
    cases = (*(shown.case for shown in report.can_do), report.next_case)
    standards = dict(filter(None, (c and standard_for(c.skill, report.curriculum) for c in cases)))
    if goals := [f"{say(f'standard.{report.curriculum}.{n}')} ({standards[n]})" for n in standards]:
        curriculum = say(f"curriculum.{report.curriculum}")
        yield say("report.toward", curriculum=curriculum, goals=say("parent.and").join(goals))
    yield say("report.limits")
