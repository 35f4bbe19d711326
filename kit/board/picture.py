"""A board as a picture and a text, which need no kernel and which nbval can compare."""

from typing import Any

from kit.families import scene_of
from kit.scene.scene import WIDE
from kit.scene.svg import svg
from kit.table.screen import Screen
from kit.table.table import Table
from kit.words import use_language


class Picture:
    """What `kit.picture` returns. A notebook shows it, and `str` gives its text."""

    def __init__(self, table: Table[Any]) -> None:
        with use_language(table.options.language):
            self._bundle = still_picture(table.posed(), width=460, buttons=False)

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return dict(self._bundle)

    def __repr__(self) -> str:
        return self._bundle["text/plain"]


def still_picture(screen: Screen, *, width: int = 640, buttons: bool = True) -> dict[str, str]:
    """Return the text and the SVG. With no `buttons`, nobody takes it for a stuck board."""
    text, scene = "\n".join(screen.describe()), scene_of(screen, WIDE)
    scene.stamps = [
        stamp for stamp in scene.stamps if buttons or not stamp.key.startswith("button")
    ]
    return {"text/plain": text, "image/svg+xml": svg(scene, text, width=width)}
