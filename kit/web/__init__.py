"""The scripts and the style of a board's page, whatever its host. They hold no rule of any game."""

from pathlib import Path

#: Each may use the names of those before it.
_BOARD_SCRIPTS = (
    "storage",
    "languages",
    "input",
    "size",
    "clips",
    "effects",
    "voice",
    "connection",
    "bar",
    "panel",
    "board",
)


def read(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def board_script() -> str:
    """Return the scripts as one, since a widget is one module. A host calls its `startBoard`."""
    return "".join(read(f"{name}.js") + "\n" for name in _BOARD_SCRIPTS)


def light_script() -> str:
    """Return the scripts of the light page as one. A host calls its `startLightBoard`."""
    return board_script() + read("replay.js") + read("light.js")


def light_style() -> str:
    return read("board.css") + read("light.css")
