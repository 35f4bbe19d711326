"""One lesson's plan, from its entries in the catalogue."""

from functools import cache

from kit.course import pictures
from kit.course.blocks import (
    Block,
    Card,
    Document,
    Grid,
    Illustrated,
    Paragraph,
    Points,
    cells,
    heading,
)
from kit.course.course import DUELS, STEPS, Lesson
from kit.course.lengths import TURNS
from kit.course.numbers import numbers_for
from kit.words import entries, say

QUESTIONS = ("describe", "reason", "open_out", "record")


def plan(lesson: Lesson) -> Document:
    words = _Words(lesson)
    blocks: tuple[Block, ...] = (
        _card(lesson, words),
        heading("why"),
        *words.labelled("concepts", "why", "before", "words"),
        Paragraph(_standards(lesson), say("plans.label.standards")),
        heading("lesson"),
        *_steps(lesson, words),
        heading("questions"),
        _questions(words),
        heading("slips"),
        _slips(lesson, words),
        heading("stages"),
        *words.labelled("easier", "harder", "access", "ready"),
        heading("beyond"),
        *words.labelled("no_screen", "week", "home"),
    )
    legend = say("plans.legend.duel" if lesson.id in DUELS else "plans.legend.race")
    return Document(lesson.file_stem, lesson.title, _at_a_glance(lesson), blocks, legend)


def slips_of(lesson: Lesson) -> list[str]:
    """The rows of a plan's table of slips, in order. A hyphen joins slips that share a row."""
    prefix = f"plan.{lesson.id}.slip."
    return [key.removeprefix(prefix) for key in _keys() if key.startswith(prefix)]


@cache
def _keys() -> tuple[str, ...]:
    return tuple(entries())


class _Words:
    """A lesson's entries, with their blanks filled."""

    def __init__(self, lesson: Lesson) -> None:
        self._id, self._numbers = lesson.id, numbers_for(lesson)

    def __call__(self, part: str) -> str:
        return say(f"plan.{self._id}.{part}", **self._numbers)

    def labelled(self, *parts: str) -> tuple[Paragraph, ...]:
        return tuple(Paragraph(self(part), say(f"plans.label.{part}")) for part in parts)


def _card(lesson: Lesson, words: _Words) -> Card:
    parts = words.labelled("goal", "set_up", "rules", "say")
    # A square board leaves room beside it for one paragraph more.
    beside = 4 if lesson.id in DUELS else 3
    scene = pictures.shown(lesson)
    opening = Illustrated(parts[:beside], f"{lesson.name}-card", scene, words("shown"))
    watch = Points(say("plans.label.watch"), tuple(words("watch").splitlines()))
    return Card((opening, *parts[beside:], watch))


def _at_a_glance(lesson: Lesson) -> str:
    youngest, oldest = lesson.ages
    facts = [
        say("plans.ages", youngest=youngest, oldest=oldest),
        say("plans.minutes", n=sum(lesson.minutes)),
    ]
    if lesson.id in TURNS:
        facts.append(say("plans.turns", n=TURNS[lesson.id]))
    return " · ".join(facts)


def _standards(lesson: Lesson) -> str:
    codes = (f"{code} ({say(f'plans.standard.{code}')})" for code in lesson.common_core.split())
    parts = [say("plans.common_core", codes=", ".join(codes))]
    if lesson.head_start:
        parts.append(say("plans.head_start", goals=", ".join(map(str, lesson.head_start))))
    if lesson.england:
        parts.append(say("plans.england", goal=say(f"plans.england.{lesson.england}")))
    return f"{say('plans.semicolon')} ".join(parts) + "."


def _steps(lesson: Lesson, words: _Words) -> tuple[Block, ...]:
    *opening, play, talk = (
        Paragraph(words(step), say(f"plans.step.{step}", minutes=minutes))
        for step, minutes in zip(STEPS, lesson.minutes, strict=True)
    )
    closing = Illustrated(
        (play, talk, *words.labelled("answer")),
        f"{lesson.name}-talk",
        pictures.discussed(lesson),
        words("discussed"),
    )
    return *opening, closing


def _questions(words: _Words) -> Grid:
    asked = tuple((say(f"plans.kind.{kind}"), *cells(words(f"ask.{kind}"))) for kind in QUESTIONS)
    return Grid(cells(say("plans.columns.questions")), asked, (12, 42, 46))


def _slips(lesson: Lesson, words: _Words) -> Grid:
    answered = tuple(cells(words(f"slip.{slip}")) for slip in slips_of(lesson))
    return Grid(cells(say("plans.columns.slips")), answered, (27, 28, 45))
