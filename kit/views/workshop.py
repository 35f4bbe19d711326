"""The widget that `kit.workshop` returns."""

from typing import Any

from kit.pages.workshop.drawings import four_signs
from kit.pages.workshop.page import WorkshopPage
from kit.rules.race.game import RaceGame
from kit.views.page import PageWidget
from kit.views.still import only_a_picture
from kit.words import use_language


class Workshop(PageWidget):
    """Only `game` is public."""

    _page: WorkshopPage

    def __init__(self, language: str | None = None) -> None:
        super().__init__(WorkshopPage, language)

    @property
    def game(self) -> RaceGame:
        """The game being edited, for `kit.play`. Raises `ValueError` if it cannot be played."""
        invention = self._page.drafts.current
        if fault := invention.fault:
            raise fault
        return invention.game

    def __repr__(self) -> str:
        return "<workshop>"

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        """The live widget, and beside it the four signs, which need no kernel."""
        with use_language(self._page.language):
            still = {"text/plain": repr(self), "image/svg+xml": only_a_picture(str(four_signs()))}
        return {**super()._repr_mimebundle_(**kwargs)[0], **still}
