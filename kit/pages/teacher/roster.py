"""The "Add children" tab: previews, and then adds, the children of a pasted or uploaded list."""

from typing import Any

from kit.classroom import roster
from kit.classroom.importing import by_destination, what_was_added
from kit.classroom.records.classes import checked_name
from kit.pages.page import megabytes
from kit.pages.teacher.preview import Preview
from kit.pages.teacher.section import Section
from kit.words import say

#: Up to this many, each child of a class has a picture of a different thing.
MOST_PICTURES = 32


class RosterSection(Section):
    preview: Preview | None = None
    pasted = ""
    doubled = 0  # how many are in the class under other numbers, while the page asks about them
    asks_name = False  # of a new class

    def open(self, *_: Any) -> None:
        self.doubled, self.asks_name = 0, False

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
        self.preview = Preview(class_list, self.records)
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
            case "add", *same_children:
                lists = by_destination(self.records, preview.classes()) or {"": preview.pupils()}
                doubled = sum(self.records.would_double(lists[name], name) for name in lists)
                if doubled and not same_children:
                    self.doubled = doubled
                else:
                    self._add(lists, by_name=any(same_children))
            case _:
                preview.press(*press)

    def _add(self, lists: dict[str, list[roster.Pupil]], *, by_name: bool = False) -> None:
        added = self.records.add_to_classes(lists, by_name=by_name)
        self.preview, self.pasted = None, ""
        if first := next(iter(added)):
            self.context.choose_class(self.records.classes.named(first).id)
        self.go("class")
        self.page.inform(" ".join(what_was_added(name, each) for name, each in added.items()))
