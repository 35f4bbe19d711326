"""One child's name form, advice and sittings, as HTML."""

from collections.abc import Sequence
from html import escape

from kit.classroom.overview.tally import tally
from kit.progress import ChildRecord
from kit.progress.evidence import Advice, Child, Evidence
from kit.progress.readiness import advise, explain
from kit.progress.skills import ROAD
from kit.rules.base import GameId
from kit.views.parts.markup import button, words
from kit.views.teacher.markup import dated, game_title, heading, listed, mark, paragraph, text_form
from kit.words import say

DECISIONS = {"follow": None, "ready": True, "not_yet": False}


def name_form(child: Child, game: GameId) -> str:
    """The form that renames a child."""
    label, save = say("teacher.rename.name"), say("teacher.rename.save")
    return text_form("rename", label, child.name, save, "game", game)


def advice_card(game: GameId, advice: Advice, record: ChildRecord) -> str:
    """The advice on one game, its reason, and the buttons that overrule it or start there."""
    evidence, decision = record.evidence, record.overrules.get(game)
    reason = f"<p>{escape(explain(advice))}</p>"
    if advice.overruled:
        reason += paragraph("teacher.advice.own", reason=explain(advise(game, evidence)))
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
