"""One child: the advice and its reason, the teacher's decisions, and each sitting."""

from collections import defaultdict
from functools import partial
from typing import Any

from kit.classroom.family_report import MOST_COMMENT
from kit.classroom.overview.labels import game_name
from kit.classroom.overview.tally import tally
from kit.pages.teacher.afterwards import weeks_of
from kit.pages.teacher.overview import about_mark
from kit.pages.teacher.section import Context, Section
from kit.progress.away import columns_of
from kit.progress.checked import results, with_discarded
from kit.progress.evidence import Advice, Evidence
from kit.progress.knowledge import case_of
from kit.progress.skills import GAMES, STOPS, Case
from kit.rules.base import GameId
from kit.words import LANGUAGES, current_language, say

DECISIONS = {"follow": None, "ready": True, "not_yet": False}


class ChildSection(Section):
    under = "class"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.open("", 1)

    def open(self, *values: Any) -> None:
        self.child: str = values[0]
        self.game: GameId = values[1] if values[1] in GAMES else 1
        self.is_renaming, self.erasing = False, 0
        self.unsaved_comment: str | None = None  # which would replace another tab's

    def press(self, *press: Any) -> None:
        records, child, takes_names = self.records, self.child, not self.page.host.is_public
        match press:
            case "renaming", is_renaming:
                self.is_renaming = bool(is_renaming)
            case "rename", str(id), str(name), _ if takes_names:
                records.rename(id, name)
                self.is_renaming = False
                self.page.inform(say("teacher.rename.done"))
            case "overrule", ready:
                records.overrule(child, self.game, ready)
            case "place", game if game in STOPS:
                records.place(child, game)
                self.page.inform(say("teacher.placed", game=game_name(game)))
            case "discard", sitting, discarded:
                records.revise([child], lambda _, own: with_discarded(own, sitting, discarded))
            case "family_language", language if language in ("", *LANGUAGES):
                records.set_note([child], "language", language or None)
            case "comment", str(id), str(text), str(before) if takes_names:
                self._save_comment(id, text.strip(), before.strip())
            case ("replace_comment",) if self.unsaved_comment is not None:
                records.set_note([child], "comment", self.unsaved_comment or None)
                self.unsaved_comment = None
            case "erase", 3 if self.erasing == 2:
                records.erase(child)
                self.go("class")
                self.page.inform(say("teacher.erase.child.done"))
            case "erase", 0 | 1 | 2 as step:
                self.erasing = step

    def values(self) -> dict[str, Any]:
        row = next((row for row in self.context.now.rows if row.child.id == self.child), None)
        if row is None:
            self.go("class")
            self.page.alert(say("teacher.child.gone"))
            return {}
        record = self.records.record(self.child)
        sittings = (each for each in record.evidence[::-1] if each.game == self.game and each.tries)
        return {
            "row": row,
            "record": record,
            "own_advice": lambda: record.own_advice.get(self.game, Advice("unseen")),
            "sittings": [(each, tally([each]), _by_case(each)) for each in sittings],
            "weeks": weeks_of(record.evidence),
            "about": partial(about_mark, current_language()),
            "decisions": DECISIONS,
            "game_name": game_name,
            "checks": results(record),
            "most_comment": MOST_COMMENT,
        }

    def _save_comment(self, child: str, text: str, before: str) -> None:
        stored = self.records.notes("comment").get(child, "")
        if len(text) > MOST_COMMENT:
            self.page.alert(say("family.too_long", most=MOST_COMMENT))
        elif self.unsaved_comment is not None or stored not in (before, text):
            self.unsaved_comment = text
        else:
            self.records.set_note([child], "comment", text or None)
            if not self.page.is_typing:
                self.page.inform(say("family.saved"))


def _by_case(sitting: Evidence) -> dict[Case, list[bool]]:
    """Return which tries of a tally were right, for the teacher to check against her sheet."""
    found = defaultdict(list)
    for made in sitting.tries if sitting.kind == "paper" else ():
        if (case := case_of(made)) in columns_of(sitting.game):
            found[case].append(not made.slip)
    return found
