"""Shows one child: the advice and its reason, the teacher's decision, and each sitting."""

from collections.abc import Sequence
from html import escape
from typing import Any

from kit.classroom.overview import overview
from kit.classroom.overview.tally import tally
from kit.classroom.today import Today
from kit.progress import ChildRecord
from kit.progress.evidence import Advice, Child, Evidence
from kit.progress.names import case_name, explain
from kit.progress.skills import ROAD
from kit.rules.base import GameId
from kit.views.parts.html_view import HtmlView
from kit.views.parts.markup import button, words
from kit.views.teacher.boxes import box
from kit.views.teacher.context import Context
from kit.views.teacher.erase_button import EraseButton
from kit.views.teacher.markup import (
    dated,
    game_title,
    heading,
    listed,
    mark,
    named,
    paragraph,
    text_form,
)
from kit.views.teacher.sections.afterwards import graph
from kit.views.teacher.sections.child.family_form import FamilyForm
from kit.views.teacher.sections.child.paper_form import PaperForm
from kit.views.teacher.sections.overview.table import game_letters, game_marks
from kit.words import say


class ChildSection:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._child = ""
        self._game: GameId = 1
        self._top = context.view(self._press)
        self._advice = context.view(self._press).add_class("kit-card")
        self._sittings = context.view(self._press).add_class("kit-card")
        self.paper = PaperForm(context, self._show)
        self._family = FamilyForm(context)
        self._graph = HtmlView().add_class("kit-card")
        self._erase_button = EraseButton(context, self._erase)
        self.box = box(
            "kit-stack",
            self._top,
            box(
                "kit-halves",
                box("kit-stack", self._advice, self._sittings),
                box("kit-stack", self.paper.box, self._family.view),
            ),
            self._graph,
            self._erase_button.view,
        )

    def open(self, *values: Any) -> None:
        if values[0] != self._child:
            self._clear()  # or a failed read would leave one child's name over another's buttons
        self._child, self._game = values
        self.paper.start(self._child, self._game)
        self._family.start(self._child)
        self._show()

    def _press(self, action: str, *values: Any) -> None:
        records = self._context.records
        if action == "back":
            self._context.go("class", self._child, self._game)
        elif action == "game":
            self._context.go("child", self._child, *values)
        elif action == "go":
            self._context.go(*values, self._child)
        elif action == "ask_name":
            self._show(renaming=True)
        elif action == "rename":
            records.rename(self._child, *values)
            self._context.notice.inform(say("teacher.rename.done"))
            self._context.go("child", self._child, self._game)
        elif action == "overrule":
            records.overrule(self._child, self._game, *values)
            self._show()
        elif action == "place":
            records.place(self._child, *values)
            self._context.notice.inform(say("teacher.placed", game=values[0]))
            self._show()
        elif action == "discard":
            sitting, discarded = values
            records.discard(sitting, self._child, discarded)
            self._show()

    def _show(self, *, renaming: bool = False) -> None:
        records, game = self._context.records, self._game
        child = next((each for each in records.children() if each.id == self._child), None)
        if child is None:
            self._context.go("class")
            self._context.notice.alert(say("teacher.child.gone"))
            return
        record = records.record(child.id)
        evidence, noted = record.evidence, Today(notes={child.id: record.notes})
        (row,) = overview([child], records.summaries([child.id]), noted).rows
        buttons = button(words("teacher.rename"), "ask_name")
        buttons += button(words("pins.short"), "go", "pins")
        if len(records.classes.active()) > 1:
            buttons += button(words("move.child"), "go", "move")
        self._graph.html = graph(evidence) if evidence else ""
        self._top.html = (
            '<div class="kit-child">'
            f"{button(words('teacher.back'), 'back')}<h2>{named(child)}</h2>"
            f'<div class="kit-grow">{buttons}</div>'
            f'<div class="kit-chooser"><div class="kit-games">{game_marks(child, row.advice, game)}'
            f"</div>{listed(game_letters(), 'kit-legend')}</div></div>"
            f"{name_form(child, game) if renaming else ''}"
        )
        self._advice.html = advice_card(game, row.advice[game], record)
        self._sittings.html = sittings_card(
            [each for each in evidence if each.game == game and each.tries]
        )
        self._erase_button.reset(
            say("teacher.erase.child"), say("teacher.erase.child.ask", name=child.short_name)
        )

    def _clear(self) -> None:
        own = self._top, self._advice, self._sittings, self._graph
        for view in (*own, self._family.view, self._erase_button.view):
            view.html = ""

    def _erase(self) -> None:
        self._context.records.erase(self._child)
        self._clear()
        self._context.go("class")
        self._context.notice.inform(say("teacher.erase.child.done"))


DECISIONS = {"follow": None, "ready": True, "not_yet": False}


def name_form(child: Child, game: GameId) -> str:
    """The form that renames a child."""
    label, save = say("teacher.rename.name"), say("teacher.rename.save")
    return text_form("rename", label, child.name, save, "game", game)


def advice_card(game: GameId, advice: Advice, record: ChildRecord) -> str:
    """The advice on one game, its reason, and the buttons that overrule it or start there."""
    decision, known = record.overrules.get(game), record.knowledge
    reason = f"<p>{escape(explain(advice))}</p>"
    if advice.overruled:
        reason += paragraph(
            "teacher.advice.own", reason=explain(record.own_advice.get(game, Advice("unseen")))
        )
    shown = [case_name(case) for case in known.shown()]
    unshown = [case_name(case) for case in known.still_to_show(game)]
    for key, cases in (("parent.can", shown), ("teacher.advice.unshown", unshown)):
        reason += paragraph(key, skills=say("parent.and").join(cases)) if cases else ""
    choices = "".join(
        button(words(f"teacher.overrule.{name}"), "overrule", value, on=value is decision)
        for name, value in DECISIONS.items()
    )
    place = button(words("teacher.start_at", game=game), "place", game) if game in ROAD else ""
    return (
        f"<h2>{escape(game_title(game))}</h2>"
        f'<div class="kit-verdict">{mark(advice)}{words(f"teacher.status.{advice.status}")}</div>'
        f'{reason}<h3>{words("teacher.overrule")}</h3><div class="kit-choices">{choices}</div>'
        f'<div class="kit-choices">{place}</div>'
    )


def sittings_card(evidence: Sequence[Evidence]) -> str:
    """Each sitting, the latest first, with a button that discards or restores it."""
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
    discard = button(
        words("teacher.restore" if evidence.discarded else "teacher.discard"),
        "discard",
        evidence.sitting,
        not evidence.discarded,
    )
    found = f'<div class="kit-slips">{escape(seen.slips_in_words)}</div>'
    return f"<div><b>{title}</b><div>{score}</div>{found}</div>{discard}"
