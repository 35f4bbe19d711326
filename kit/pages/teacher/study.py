"""Exports a class's tries, turns a code back into a name, and sets a check for the class."""

from typing import Any

from kit import families
from kit.classroom import tries
from kit.classroom.records import RecordsError
from kit.classroom.records.rows import GAMES
from kit.classroom.today import SetCheck
from kit.pages.teacher.section import Section
from kit.progress import ChildRecord
from kit.rules.base import GameId
from kit.table.quiz.table import MOST_TASKS
from kit.table.table import LONGEST_STUDY
from kit.words import say

_WITH_QUIZ = {text: game for text, game in GAMES.items() if families.look_up(game)[0].quiz}


class StudySection(Section):
    under = "class"

    def open(self, *_: Any) -> None:
        self.found = ""  # the child whose code was asked for

    def press(self, *press: Any) -> None:
        context, records = self.context, self.records
        match press:
            case ("export",):
                data = tries.as_csv(tries.tries_of(records, [context.class_id]))
                self.page.download(f"{context.file_name('study.file')}.csv", data)
            case "who", {"name": str(code)}:
                self.found = ""
                self.found = code.strip() and records.name_for(code)
            case "set", {"name": str(name), "game": str(game), "positions": str(positions)}:
                records.set_setting("check", _checked(name, _WITH_QUIZ[game], positions))
                self.page.focus("go", "class")  # since the form has gone
            case ("end",):
                records.set_setting("check", context.now.today.check._replace(name=""))
                self.page.inform(say("study.ended"))
            case "again", child, sitting:
                records.discard(sitting, child)

    def values(self) -> dict[str, Any]:
        today = self.context.now.today
        check, children = today.check, today.children if today.check.name else ()
        own = ((c, ChildRecord(self.records.evidence(c.id, with_aside=True))) for c in children)
        sittings = {child: record.sitting_for(check.name, check.game) for child, record in own}
        return {
            "check": check,
            "games": _WITH_QUIZ.values(),
            "longest": LONGEST_STUDY,
            "most": MOST_TASKS,
            "done": {child: seen for child, seen in sittings.items() if seen},
            "waiting": [child for child, seen in sittings.items() if not seen],
        }


def _checked(name: str, game: GameId, text: str) -> SetCheck:
    """Return the check as it is stored, or raise `RecordsError` for what is wrong with it."""
    quiz, positions = families.quiz_for(game, seed=0), text.split()
    example = quiz.tasks[0].position
    try:
        quiz.record_under(name)
    except ValueError as error:
        raise RecordsError(str(error)) from None
    if len(positions) > MOST_TASKS:
        raise RecordsError(say("study.too_many", most=MOST_TASKS))
    for position in positions:
        try:
            quiz.pose(quiz.game, [position])
        except ValueError:
            problem = say("study.bad_task", position=position[:60], example=example)
            raise RecordsError(problem) from None
    return SetCheck(quiz.study, game, " ".join(positions))
