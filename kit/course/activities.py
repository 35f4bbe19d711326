"""Five minutes from a lesson plan, for a small group of children who share a slip."""

import re
from typing import NamedTuple

from kit.course.documents import plan
from kit.course.lessons import LESSONS
from kit.course.source import MARKDOWN
from kit.progress.readiness import answer_to
from kit.rules.base import GameId


class Activity(NamedTuple):
    warm_up: str  # three minutes, away from the board
    answer: str  # the words for two minutes of turns at it


def activity_for(game: GameId, slip: str) -> Activity:
    text = plan(next(lesson for lesson in LESSONS if lesson.id == game)).markdown()
    # In every language, the warm-up opens the second section, after a label in bold.
    paragraph = re.split(r"^## .*\n\n", text, flags=re.MULTILINE)[2].partition("\n")[0]
    (line,) = MARKDOWN.parseInline(paragraph.split("**", 2)[-1].strip())
    return Activity("".join(part.content for part in line.children or ()), answer_to(game, slip))
