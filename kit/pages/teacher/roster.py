"""The "Add children" tab: previews, and then adds, the children of a pasted or uploaded list."""

from typing import Any

from kit.classroom import roster
from kit.classroom.records.classes import checked_name
from kit.classroom.records.edits import Edit, Outcome
from kit.classroom.records.enrolling import listing
from kit.classroom.records.identity import plain
from kit.pages.page import megabytes
from kit.pages.teacher.preview import Preview
from kit.pages.teacher.section import Proposal, Section
from kit.words import say

#: Up to this many, each child of a class has a picture of a different thing.
MOST_PICTURES = 32


class RosterSection(Section):
    preview: Preview | None = None
    pasted = ""
    asks_name = False  # of a new class

    def open(self, *_: Any) -> None:
        self.asks_name = False

    def press(self, *press: Any) -> None:
        match press:
            case "pictures", {"count": str(count)} if count.isdecimal():
                names = (say("name.child", n=n + 1) for n in range(min(int(count), MOST_PICTURES)))
                self._add({"": [roster.Pupil(name, name) for name in names]})
            case _ if self.page.host.is_public:
                pass
            case "pasted", text, _:  # a long one comes as a file
                self.pasted = text if isinstance(text, str) else text.decode()
            case ("check",):
                self._start(roster.read_text(self.pasted))
            case "list", bytes(data), name:
                self._start(roster.read(data, name))
            case _ if self.preview:
                self._press_preview(self.preview, *press)

    def values(self) -> dict[str, Any]:
        return {"roster": roster, "megabytes": megabytes, "most_pictures": MOST_PICTURES}

    def _start(self, class_list: roster.ClassList) -> None:
        self.preview = Preview(class_list)
        self.go("roster")

    def _press_preview(self, preview: Preview, *press: Any) -> None:
        was_asking = self.asks_name
        self.open()
        match press:
            case ("cancel",):
                self.preview = None
                self.go("roster")
            case ("ask_name",):
                self.asks_name = True
            case "new_class", {"name": name} if was_asking:
                self.asks_name = True  # still, if the name is refused
                self._add({checked_name(name): preview.pupils()})
            case ("add",) if preview.pupils():
                self._add_listed(preview)
            case _:
                preview.press(*press)

    def _add_listed(self, preview: Preview) -> None:
        pupils, now = preview.pupils(), self.context.now
        shown = next((each for each in now.classes if each.id == self.context.class_id), None)
        named = preview.named_class()
        if preview.classes() or not (named and shown):
            self._add(preview.classes() or {named: pupils})
        elif plain(named) == plain(shown.name) or shown.is_archived:
            self._add({named: pupils})
        else:
            own = shown.title, listing({"": pupils}, shown.id)
            self._add({named: pupils}, own)

    def _add(
        self, lists: dict[str, list[roster.Pupil]], instead: tuple[str, Edit] | None = None
    ) -> None:
        def is_plain(outcome: Outcome) -> bool:
            """The preview has shown them all as newcomers, and where they go."""
            is_kept = outcome.before.classes.items() <= outcome.after.classes.items()
            return is_kept and not instead and outcome.new == len(outcome.steps)

        def then() -> None:
            self.preview, self.pasted = None, ""

        edit = listing(lists, self.context.class_id)
        self.context.propose(Proposal(edit, ("roster",), is_plain, then, instead))
