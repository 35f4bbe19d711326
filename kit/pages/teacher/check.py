"""The number check: the class by bands, one child's questions, and then their result."""

from collections.abc import Callable
from functools import partial
from typing import Any

from kit import paper
from kit.classroom.overview import Row
from kit.classroom.overview.small_groups import teaching_groups
from kit.pages.teacher.seen import SeenSection, padded
from kit.pages.templates import TEMPLATES
from kit.progress import ChildRecord, checked, standing
from kit.progress.checked import Result
from kit.progress.evidence import NUMBER_CHECK
from kit.progress.number_check import BANDS, HEAP, MOVE_BY, MOVE_FROM, ROUNDS, Check
from kit.words import say

TEMPLATES.globals["MOVE"] = {"start": MOVE_FROM, "by": MOVE_BY}


class CheckSection(SeenSection):
    """Each answer is stored at once, and a press names the answers that it follows."""

    def open(self, *values: Any) -> None:
        self.child, self.is_form, day = padded(values, "", False, "")
        self.choose_day(day)

    def press(self, *press: Any) -> None:
        match press:
            case "way", bool(is_form):
                self.open("", is_form)
            case "day", str(text), _:
                self.choose_day(text)
            case "answer", str(child), list(before), int() | None as answer:
                self._change(child, before, lambda check: check.answering(answer))
            case "back", str(child), list(before):
                self._change(child, before, lambda c: c._replace(answers=c.answers[:-1]))
            case "abandon", str(child):
                self.records.revise([child], lambda _, record: checked.without_answers(record))
                self.go("check", "", self.is_form, self.earlier)
            case "reopen", str(child), str(sitting):
                self.records.revise([child], partial(_reopened, sitting))
            case "discard", str(child), str(sitting):
                self.records.revise([child], lambda _, own: checked.with_discarded(own, sitting))
                self.go("check", "", self.is_form, self.earlier)
                self.page.inform(say("check.discarded"))
            case "form", size if size in paper.PAPERS:
                self.page.make(partial(paper.check_form, size, self.records.children()), self._give)
        self.keep("check", self.child, self.is_form, self.earlier)

    def values(self) -> dict[str, Any]:
        rows = self.as_listed
        records = {row.child: self._record_if_checked(row) for row in rows}
        done = {child for child, record in records.items() if self._of_the_day(record)}
        if row := next((row for row in rows if row.child.id == self.child), None):
            place, present = rows.index(row), self.context.now.today.present
            others = (each.child for each in (*rows[place + 1 :], *rows[:place]))
            waiting = (c for c in others if c not in done and (self.is_form or c.id in present))
            return self._of_child(row) | {"following": next(waiting, None)}
        latest = {child: checked.results(record)[-1:] for child, record in records.items()}
        bands = {child: own[0].check.band if own else None for child, own in latest.items()}
        twice = {c: both for c, own in records.items() if (both := checked.before_and_after(own))}
        return {
            "child": None,
            "by_band": {n: [c for c in bands if bands[c] == n] for n in (None, *range(len(BANDS)))},
            "done": done,
            "begun": {child for child, record in records.items() if checked.under_way(record)},
            "twice": [(c, *(each.check.band for each in both)) for c, both in twice.items()],
            "days": [sorted(both[n].day for both in twice.values()) for n in (0, 1)],
            "sizes": paper.PAPERS,
        }

    def _of_child(self, row: Row) -> dict[str, Any]:
        record = self.record_of(row)
        begun, groups = checked.under_way(record), teaching_groups(self.context.now.rows)
        return {
            "child": row.child,
            "result": None if begun else self._of_the_day(record),
            "check": begun or Check(self.is_form),
            "car": standing(record),
            "group": next((name for name in groups if row.child in groups[name]), ""),
            "heap": HEAP,
            "in_a_round": len(ROUNDS[0]),
        }

    def _record_if_checked(self, row: Row) -> ChildRecord:
        """The sittings of a child who has had no check need not be read."""
        notes = self.context.now.today.notes.get(row.child.id, {})
        has_check = any(name.startswith(NUMBER_CHECK) for name in notes)
        return self.record_of(row) if has_check else ChildRecord(notes=notes)

    def _of_the_day(self, record: ChildRecord) -> Result | None:
        return next((each for each in checked.results(record)[::-1] if each.day == self.day), None)

    def _change(self, child: str, before: list[Any], change: Callable[[Check], Check]) -> None:
        def revised(child: str, record: ChildRecord) -> ChildRecord:
            begun = checked.under_way(record)
            check = begun or Check(self.is_form)
            if list(check.answers) != before or (not begun and self._of_the_day(record)):
                return record
            if not (check := change(check)).answers:
                return checked.without_answers(record)
            return checked.with_check(record, child, check, self.day)

        self.records.revise([child], revised)

    def _give(self, made: tuple[bytes, tuple[str, ...]]) -> None:
        self.page.download(f"{self.context.file_name('check.file')}.pdf", made[0])
        if made[1]:
            self.page.alert(" ".join(made[1]))


def _reopened(sitting: str, child: str, record: ChildRecord) -> ChildRecord:
    """Discard a finished check, and take it up again at its last question."""
    for _, day, check in (each for each in checked.results(record) if each.sitting == sitting):
        record = checked.with_discarded(record, sitting)
        record = checked.with_check(record, child, check._replace(answers=check.answers[:-1]), day)
    return record
