"""Five minutes from a lesson plan, for a small group of children who share a slip."""

import re
from typing import NamedTuple

from kit.course.documents import plan
from kit.course.lessons import LESSONS
from kit.course.source import MARKDOWN
from kit.progress.names import answer_to
from kit.rules.base import GameId

MINUTES = 5


class GroupWork(NamedTuple):
    warm_up: str
    minutes: int  # of the warm-up; the rest are for a move each
    answer: str  # the words for the slip


def work_for(game: GameId, slip: str) -> GroupWork:
    text = plan(next(lesson for lesson in LESSONS if lesson.id == game)).markdown()
    # In every language, the warm-up is the first paragraph whose bold label gives its minutes.
    minutes, paragraph = re.findall(r"^\*\*.*?\((\d).*?\*\* (.+)", text, re.MULTILINE)[0]
    (line,) = MARKDOWN.parseInline(paragraph)
    warm_up = "".join(part.content for part in line.children or ())
    return GroupWork(warm_up, int(minutes), answer_to(game, slip))
