"""The board's link to the page: pointers, keys, size, speech and storage. See `page/`."""

from pathlib import Path

import anywidget
import traitlets

from kit.words import LANGUAGES, current_language, say

_HERE = Path(__file__).parent
#: A widget is one module, so these are joined. Each may use the names of those before it.
_SCRIPTS = ("memory", "input", "room", "voice", "lifeline", "bar", "surface")
_WORDS = ("label", "language", "again", "mute", "no_voice", "lost", "lost_notebook", "go_on")


class Surface(anywidget.AnyWidget):
    """It shows the caption, and listens on the canvas that shares its board."""

    # As text, because anywidget would watch a file from a thread.
    _esm = "\n".join((_HERE / f"page/{name}.js").read_text(encoding="utf-8") for name in _SCRIPTS)
    _css = (_HERE / "board.css").read_text(encoding="utf-8")

    caption = traitlets.Unicode().tag(sync=True)
    position = traitlets.Unicode().tag(sync=True)
    player = traitlets.Unicode().tag(sync=True)
    narration = traitlets.Unicode().tag(sync=True)
    #: A serial number, so that the same words can be said twice; the words; the step of a count.
    speech = traitlets.Tuple(default_value=(0, "", 0)).tag(sync=True)
    on_menu = traitlets.Bool().tag(sync=True)
    language = traitlets.Unicode().tag(sync=True)
    languages = traitlets.Tuple(default_value=LANGUAGES).tag(sync=True)
    words = traitlets.Dict().tag(sync=True)

    def reword(self) -> None:
        with self.hold_sync():
            self.language = current_language()
            self.words = {name: say(f"board.{name}") for name in _WORDS}
