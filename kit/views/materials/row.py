"""Parts side by side."""

from html import escape
from typing import Any

import ipywidgets as widgets

from kit.views.materials.material import Material
from kit.views.materials.track import Track
from kit.views.still import only_a_picture, size_of
from kit.words import use_language

_GAP, _WIDEST = 10, 920


class Row(widgets.HBox):
    def __init__(self, parts: tuple[Any, ...]) -> None:
        if not parts or not all(isinstance(part, Material) for part in parts):
            raise ValueError(
                "A row takes one or more of a deck, dice, a track, a tally and a replay; "
                "put other widgets in an ipywidgets.HBox."
            )
        super().__init__(parts, layout={"flex_flow": "row wrap"})
        # A track is so wide that it would wrap, and the row would be higher than a laptop's screen.
        self._is_beside = {isinstance(part, Track) for part in parts[1:]} == {True}
        self._is_beside &= not isinstance(parts[0], Track)
        if self._is_beside:
            self.add_class("kit-tracks-beside")

    def close(self) -> None:
        for part in self.children:
            part.close()
        super().close()

    def __repr__(self) -> str:
        return "\n".join(map(repr, self.children))

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        """Return the live widget, and beside it the parts' pictures as one."""
        placed: list[str] = []
        x = y = right = bottom = x_of_last = y_below = 0
        for part in self.children:
            width, height = size_of(picture := part._picture())
            if self._is_beside and len(placed) > 1:
                x, y = x_of_last, y_below
            elif x and x + width > _WIDEST and not self._is_beside:
                x, y = 0, bottom + _GAP
            x_of_last, y_below = x, y + height + _GAP
            placed.append(f'<g transform="translate({x} {y})">{picture}</g>')
            right, bottom, x = max(right, x + width), max(bottom, y + height), x + width + _GAP
        scale = min(1, _WIDEST / right)
        whole = (
            f'<svg width="{right * scale:.0f}" height="{bottom * scale:.0f}" '
            f'viewBox="0 0 {right} {bottom}" role="img"><title>{escape(repr(self))}</title>\n'
            f"{''.join(placed)}</svg>"
        )
        with use_language(self.children[0]._language):
            whole = only_a_picture(whole)
        live = super()._repr_mimebundle_(**kwargs)
        return {**live, "text/plain": repr(self), "image/svg+xml": whole}
