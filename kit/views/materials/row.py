"""Parts side by side."""

import re
from html import escape
from typing import Any

import ipywidgets as widgets

from kit.views.materials.material import Material

_GAP, _WIDEST = 10, 920


class Row(widgets.HBox):
    def __init__(self, parts: tuple[Any, ...]) -> None:
        if not parts or not all(isinstance(part, Material) for part in parts):
            raise ValueError(
                "A row takes one or more of a deck, dice, a track, a tally and a replay; "
                "put other widgets in an ipywidgets.HBox."
            )
        super().__init__(parts, layout={"flex_flow": "row wrap"})

    def close(self) -> None:
        for part in self.children:
            part.close()
        super().close()

    def __repr__(self) -> str:
        return "\n".join(map(repr, self.children))

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        """Return the live widget, and beside it the parts' pictures as one."""
        placed, x, y, right, bottom = [], 0, 0, 0, 0
        for part in self.children:
            picture = part._repr_mimebundle_()["image/svg+xml"]
            width, height = map(int, re.findall(r'width="(\d+)" height="(\d+)"', picture)[0])
            if x and x + width > _WIDEST:
                x, y = 0, bottom + _GAP
            placed.append(f'<g transform="translate({x} {y})">{picture}</g>')
            right, bottom, x = max(right, x + width), max(bottom, y + height), x + width + _GAP
        whole = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{right}" height="{bottom}" '
            f'viewBox="0 0 {right} {bottom}" role="img"><title>{escape(repr(self))}</title>\n'
            f"{''.join(placed)}</svg>"
        )
        live = super()._repr_mimebundle_(**kwargs)
        return {**live, "text/plain": repr(self), "image/svg+xml": whole}
