"""One child: the advice and its reason, the teacher's own say, and each sitting."""

from collections.abc import Sequence
from html import escape
from typing import Any

from kit.classroom.overview import overview
from kit.classroom.overview.tally import tally
from kit.progress.evidence import Advice, Child, Evidence, GameId
from kit.progress.readiness import advise, explain
from kit.views.teacher.class_markup import game_letters, game_marks
from kit.views.teacher.desk import Desk, Eraser, box
from kit.views.teacher.markup import (
    dated,
    game_title,
    heading,
    listed,
    mark,
    named,
    paragraph,
    pressable,
    words,
)
from kit.views.teacher.paper_form import PaperForm
from kit.words import say

DECISIONS = {"follow": None, "ready": True, "not_yet": False}


class ChildPart:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._child = ""
        self._game: GameId = 1
        self._top = desk.sheet(self._press)
        self._advice = desk.sheet(self._press).add_class("kit-card")
        self._sittings = desk.sheet(self._press).add_class("kit-card")
        self.paper = PaperForm(desk, self._show)
        self._eraser = Eraser(desk, self._erase)
        self.box = box(
            "kit-stack",
            self._top,
            box("kit-halves", box("kit-stack", self._advice, self._sittings), self.paper.box),
            self._eraser.sheet,
        )

    def open(self, *values: Any) -> None:
        if values[0] != self._child:
            self._clear()  # or a failed read would leave one child's name over another's buttons
        self._child, self._game = values
        self.paper.start(self._child, self._game)
        self._show()

    def _press(self, action: str, *values: Any) -> None:
        records = self._desk.records
        if action == "back":
            self._desk.go("class", self._child, self._game)
        elif action == "game":
            self._desk.go("child", self._child, *values)
        elif action == "ask_name":
            self._show(renaming=True)
        elif action == "rename":
            records.rename(self._child, *values)
            self._desk.tell(say("teacher.rename.done"))
            self._desk.go("child", self._child, self._game)
        elif action == "overrule":
            records.overrule(self._child, self._game, *values)
            self._show()
        elif action == "discard":
            sitting, discarded = values
            records.discard(sitting, self._child, discarded)
            self._show()

    def _show(self, *, renaming: bool = False) -> None:
        records, game = self._desk.records, self._game
        child = next((each for each in records.children() if each.id == self._child), None)
        if child is None:
            self._desk.go("class")
            self._desk.refuse(say("teacher.child.gone"))
            return
        evidence, overrules = records.evidence(child.id), records.overrules()
        (row,) = overview([child], evidence, overrules).rows
        self._top.html = (
            '<div class="kit-child">'
            f"{pressable(words('teacher.back'), 'back')}<h2>{named(child)}</h2>"
            f'<div class="kit-grow">{pressable(words("teacher.rename"), "ask_name")}</div>'
            f'<div class="kit-chooser"><div class="kit-games">{game_marks(child, row.advice, game)}'
            f"</div>{listed(game_letters(), 'kit-legend')}</div></div>"
            f"{_name_form(child, game) if renaming else ''}"
        )
        self._advice.html = _advice(
            game, row.advice[game], evidence, overrules.get((child.id, game))
        )
        self._sittings.html = _sittings(
            [each for each in evidence if each.game == game and each.observations]
        )
        self._eraser.offer(
            say("teacher.erase.child"), say("teacher.erase.child.ask", name=child.short_name)
        )

    def _clear(self) -> None:
        for sheet in (self._top, self._advice, self._sittings, self._eraser.sheet):
            sheet.html = ""

    def _erase(self) -> None:
        self._desk.records.erase(self._child)
        self._clear()
        self._desk.go("class")
        self._desk.tell(say("teacher.erase.child.done"))


def _name_form(child: Child, game: GameId) -> str:
    return (
        f'<form class="kit-card kit-ask" data-action="rename"><label>{words("teacher.rename.name")}'
        f'<input value="{escape(child.name)}" dir="auto" autocomplete="off" spellcheck="false">'
        f'</label><button class="kit-main">{words("teacher.rename.save")}</button>'
        f"{pressable(words('teacher.rename.cancel'), 'game', game)}</form>"
    )


def _advice(
    game: GameId, advice: Advice, evidence: Sequence[Evidence], decision: bool | None
) -> str:
    reason = f"<p>{escape(explain(advice))}</p>"
    if advice.overruled:
        reason += paragraph("teacher.advice.own", reason=explain(advise(game, evidence)))
    choices = "".join(
        pressable(words(f"teacher.overrule.{name}"), "overrule", value, on=value is decision)
        for name, value in DECISIONS.items()
    )
    return (
        f"<h2>{escape(game_title(game))}</h2>"
        f'<div class="kit-verdict">{mark(advice)}{words(f"teacher.status.{advice.status}")}</div>'
        f'{reason}<h3>{words("teacher.overrule")}</h3><div class="kit-choices">{choices}</div>'
    )


def _sittings(evidence: Sequence[Evidence]) -> str:
    if not evidence:
        return heading("teacher.sittings") + paragraph("teacher.sittings.none")
    items = [_sitting(each) for each in reversed(evidence)]
    return (
        heading("teacher.sittings") + paragraph("teacher.sittings.why") + listed(items, "kit-lines")
    )


def _sitting(evidence: Evidence) -> str:
    seen = tally([evidence])
    when = evidence.when.date() if evidence.kind == "paper" else evidence.when
    title = dated(f"teacher.sitting.{evidence.kind}", when)
    if evidence.discarded:
        title = f"<s>{title}</s> {words('teacher.sitting.discarded')}"
    score = words("teacher.sitting.score", right=seen.right, n=seen.tries)
    if helped := seen.right - seen.alone:
        score += f" {words('teacher.sitting.helped', n=helped)}"
    button = pressable(
        words("teacher.restore" if evidence.discarded else "teacher.discard"),
        "discard",
        evidence.sitting,
        not evidence.discarded,
    )
    found = f'<div class="kit-slips">{escape(seen.slips_in_words)}</div>'
    return f"<div><b>{title}</b><div>{score}</div>{found}</div>{button}"
