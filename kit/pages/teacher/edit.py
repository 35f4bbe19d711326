"""Shows what an edit will do to each child, asks what is in doubt, and then makes it."""

from typing import Any

from kit.classroom import edit_words
from kit.classroom.records import RecordsError
from kit.pages.teacher.section import Proposal, Section
from kit.words import say

SHOWN_AT_A_TIME = 200


class EditSection(Section):
    proposal: Proposal | None = None

    def propose(self, proposal: Proposal) -> None:
        self.answers: dict[int, str] = {}
        self.outcome, self.shown = self.records.rehearse(proposal.edit), SHOWN_AT_A_TIME
        self.proposal = proposal
        self.under = "roster" if proposal.back == ("roster",) else "records"
        if not self.outcome.questions and proposal.is_plain(self.outcome):
            self._apply(proposal)
        else:
            self.go("edit")

    def press(self, *press: Any) -> None:
        if not (proposal := self.proposal):
            return
        match press:
            case "answer", int(place), str(answer):
                self._answer(proposal, {place: answer})
            case "all", is_same:  # but among namesakes she says which
                asked = (q for q in self.outcome.open_questions if not (is_same and q.options[1:]))
                self._answer(proposal, {q.place: q.options[0] if is_same else "" for q in asked})
            case ("instead",) if proposal.instead:
                self.propose(proposal._replace(edit=proposal.instead[1], instead=None))
            case ("more",):
                self.shown += SHOWN_AT_A_TIME
            case ("cancel",):
                self.proposal = None
                self.go(*proposal.back)
            case ("confirm",):
                seen = edit_words.about_children(self.outcome), self.outcome.questions
                try:
                    self._answer(proposal, {})
                except RecordsError:  # it can no longer be made, so it must not stay on offer
                    self.press("cancel")
                    raise
                if seen == (edit_words.about_children(self.outcome), self.outcome.questions):
                    self._apply(proposal)
                else:
                    self.page.alert(say("edit.changed"))

    def values(self) -> dict[str, Any]:
        if not self.proposal:  # as after a reload
            self.go("class")
        return {"words": edit_words}

    def _answer(self, proposal: Proposal, answers: dict[int, str]) -> None:
        self.answers |= answers
        self.outcome = self.records.rehearse(proposal.edit, self.answers)

    def _apply(self, proposal: Proposal) -> None:
        outcome, self.proposal = self.records.apply(proposal.edit, self.answers), None
        proposal.then()
        self.context.search = ""  # or it would hide them
        # A backup has every class, so the page stays with the one that it was showing.
        homes = [step.after.class_id for step in outcome.steps if step.after]
        if homes and not proposal.edit.has_sittings and self.context.class_id not in homes:
            self.context.choose_class(homes[0])
        self.go("class")
        is_changed = outcome.before != outcome.after
        undo = say("edit.undo.how") if is_changed and not proposal.edit.is_undo else ""
        self.page.inform(f"{edit_words.summary(outcome, proposal.edit)} {undo}".strip())
