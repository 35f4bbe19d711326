"""Puts widgets in boxes, and hides them."""

from typing import Any

import ipywidgets as widgets


def box(kind: str, *children: Any) -> Any:
    """A box of widgets, with the CSS classes in `kind`."""
    return widgets.Box(children, _dom_classes=kind.split())


def set_visible(widget: Any, shown: object) -> None:
    widget.layout.display = None if shown else "none"
