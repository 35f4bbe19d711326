"""Reads the scripts and style sheets of widgets."""

from pathlib import Path

_VIEWS = Path(__file__).parent


def source(*names: str) -> str:
    """The text of these files of `kit/views`, joined.

    A widget is given text, because anywidget would watch a file from a thread.
    """
    return "".join((_VIEWS / name).read_text(encoding="utf-8") for name in names)
