"""The form with a family's language and the teacher's comment, for their report."""

from html import escape
from typing import Any

from kit.classroom.family_report import MOST_COMMENT
from kit.views.parts.markup import select, words
from kit.views.teacher.context import Context
from kit.views.teacher.markup import explained, field, language_name
from kit.words import LANGUAGES, say


class FamilyForm:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._child = ""
        self._stored = ""  # the comment, as this tab last knew it
        self.view = context.view(self._press).add_class("kit-card")

    def start(self, child: str, draft: str | None = None) -> None:
        records, self._child = self._context.records, child
        self._stored = str(records.notes("comment").get(child, ""))
        names = {"": say("family.language.same")} | {tag: language_name(tag) for tag in LANGUAGES}
        language = select(names, records.notes("language").get(child, ""), "language")
        text = escape(self._stored if draft is None else draft)
        comment = f'<textarea maxlength="{MOST_COMMENT}" dir="auto">{text}</textarea>'
        self.view.html = (
            f"{explained('teacher.family')}{field('family.language', language)}"
            f'<form data-action="comment">{field("family.comment", comment, most=MOST_COMMENT)}'
            f'<button class="kit-main">{words("family.save")}</button></form>'
        )

    def _press(self, action: str, text: Any) -> None:
        """The form is not drawn again, or choosing a language would lose a half-typed comment."""
        records, notice, text = self._context.records, self._context.notice, str(text).strip()
        if action == "language":
            records.set_note([self._child], "language", text or None)
        elif len(text) > MOST_COMMENT:
            notice.alert(say("family.too_long", most=MOST_COMMENT))
        elif (now := records.notes("comment").get(self._child, "")) not in (self._stored, text):
            self.start(self._child, text)
            notice.alert(say("family.changed", comment=now))
        else:
            records.set_note([self._child], "comment", text or None)
            self._stored = text
            notice.inform(say("family.saved"))
