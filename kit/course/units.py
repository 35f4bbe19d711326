"""Reads a six-week unit's Markdown into its weeks and days, in the current language.

It goes by the order of the paragraphs that open with a bold label, and not by their wording. A week
(`##`) has the goal, what is needed, more time, more challenge, home and any number check. A day
(`###`) has the warm-up, the game, the small group, what to watch and any talk, whose first
quotation is the question for the projector.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Final, Literal, NamedTuple

from kit.course import documents
from kit.course.documents import Document
from kit.course.source import Source
from kit.course.unit_days import CHECKED_WEEKS, SETTINGS, Setting
from kit.rules.base import GameId
from kit.words import say

AGES: Final = tuple(SETTINGS)

_QUOTED = re.compile(r"[“«\"]\s*(.+?)\s*[”»\"]")


class Part(NamedTuple):
    label: str  # such as "Warm up (2 min)."
    markdown: str


class Talk(NamedTuple):
    position: str
    question: str  # for the children, without its answer
    part: Part  # for the teacher: the question, and what to listen for


@dataclass(frozen=True)
class Day:
    number: int  # in its week, from 1
    title: str  # without "Day 1:"
    game: GameId
    sheet: str  # the one-sheet game: "game-1", "first-steps" or "number-line"
    warm_up: Part
    play: Part
    group: Part
    watch: Part
    live: Literal["deck", "dice"] | None  # the game's own, for the warm-up
    launch: str | None  # a position of the game
    talk: Talk | None


@dataclass(frozen=True)
class Week:
    number: int
    title: str  # without "Week 1:"
    goal: Part
    needs: Part
    behind: Part
    ahead: Part
    home: Part
    check: Part | None  # in a week that has the number check
    days: tuple[Day, ...]
    sheets: tuple[str, ...]  # the one-sheet games, of which each pair needs a copy
    new_sheets: tuple[str, ...]  # those that no earlier week used
    document: Document  # this week's text alone


class _Section(NamedTuple):
    line: int  # of its heading, from 1
    title: str
    lines: list[str]  # those after the heading


def weeks(age: int, source: Source | None = None) -> tuple[Week, ...]:
    """The unit for one of `AGES`, from the kit's text or `source`. Raises `LessonError`."""
    document = documents.unit(age)
    document = replace(document, source=source or document.source)
    source = document.source
    whole = _Section(0, "", document.markdown().split("\n"))
    sections = _sections(source, whole, "##", len(SETTINGS[age]))
    found: list[Week] = []
    for number, (section, settings) in enumerate(zip(sections, SETTINGS[age], strict=True), 1):
        days = _sections(source, section, "###", len(settings))
        opening = section._replace(lines=section.lines[: days[0].line - section.line - 1])
        goal, needs, behind, ahead, home, *check = _parts(
            source, opening, 5 + (number in CHECKED_WEEKS)
        )
        sheets = tuple(dict.fromkeys(each.sheet for each in settings))
        new = tuple(each for each in sheets if not any(each in week.sheets for week in found))
        # Empty lines stand for the earlier weeks, so that an error still names the right line.
        own = source.text.split("\n")[section.line - 1 : section.line + len(section.lines)]
        text = "\n" * (section.line - 1) + "\n".join(own)
        found.append(
            Week(
                *(number, section.title, goal, needs, behind, ahead, home),
                check[0] if check else None,
                tuple(_day(source, n + 1, days[n], each) for n, each in enumerate(settings)),
                *(sheets, new, replace(document, source=replace(source, text=text))),
            )
        )
    return tuple(found)


def _day(source: Source, number: int, section: _Section, setting: Setting) -> Day:
    warm_up, play, group, watch, *rest = _parts(source, section, 4 + bool(setting.talk))
    talk = None
    if rest:
        if not (question := _QUOTED.search(rest[0].markdown)):
            raise source.error(section.line, say("units.error.question"))
        talk = Talk(setting.talk, question[1], rest[0])
    return Day(
        *(number, section.title, setting.game, setting.sheet, warm_up, play, group, watch),
        *(setting.live or None, setting.launch or None, talk),
    )


def _sections(source: Source, within: _Section, mark: str, wanted: int) -> list[_Section]:
    found: list[_Section] = []
    for line, text in enumerate(within.lines, within.line + 1):
        if text.startswith(f"{mark} "):
            found.append(_Section(line, text[len(mark) :].split(":", 1)[-1].strip(), []))
        elif found:
            found[-1].lines.append(text)
    if len(found) != wanted:
        problem = say("units.error.headings", mark=mark, wanted=wanted, found=len(found))
        raise source.error(max(within.line, 1), problem)
    return found


def _parts(source: Source, section: _Section, wanted: int) -> list[Part]:
    found = list(_labelled(section.lines))
    if len(found) != wanted:
        raise source.error(section.line, say("units.error.parts", wanted=wanted, found=len(found)))
    return found


def _labelled(lines: list[str]) -> Iterator[Part]:
    """Each part runs from its bold label to the next, or to the figure that ends a day."""
    text = "\n".join(re.sub("^> ?", "", line) for line in lines).partition("\n![")[0]
    pieces = re.split(r"^\*\*(.+?)\*\*", text, flags=re.MULTILINE)
    for label, markdown in zip(pieces[1::2], pieces[2::2], strict=True):
        yield Part(label, markdown.strip())
