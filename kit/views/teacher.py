"""The widget that `kit.teacher` returns."""

from typing import Any

from kit.pages.teacher.page import TeacherPage
from kit.views.page import PageWidget
from kit.words import say, use_language


class Teacher(PageWidget):
    def __init__(self, language: str | None = None) -> None:
        super().__init__(TeacherPage, language)

    def __repr__(self) -> str:
        """A fixed text, because a notebook is saved with it and must hold no child's name."""
        with use_language(self._page.language):
            return say("teacher.plain")

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        return {**super()._repr_mimebundle_(**kwargs)[0], "text/plain": repr(self)}
