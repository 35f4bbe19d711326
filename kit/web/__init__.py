"""The scripts and the style of boards and pages, whatever their host. They hold no game's rule."""

from pathlib import Path

#: Each may use the names of those before it.
_BOARD_SCRIPTS = (
    "storage",
    "cars",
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
_PAGE_STYLES = {
    "teacher": (
        "board",
        *(f"pages/{n}" for n in ("teacher", "class", "preview", "planning", "noting", "week")),
        "pages/guide",
    ),
    "workshop": ("board", "pages/workshop"),
    "live": ("pages/live",),
    "whiteboard": (),
}


def read(name: str) -> str:
    return (Path(__file__).parent / name).read_text(encoding="utf-8")


def board_script() -> str:
    """Return the scripts as one, since a widget is one module. A host calls its `startBoard`."""
    return "".join(read(f"{name}.js") + "\n" for name in _BOARD_SCRIPTS)


def light_script() -> str:
    """Return the scripts of the light page as one. A host calls its `startLightBoard`."""
    return board_script() + read("replay.js") + read("light.js")


def page_script() -> str:
    """Return the scripts of the adults' pages as one. A host calls its `startPage`."""
    return light_script() + "".join(read(f"pages/{n}.js") for n in ("morph", "controls", "page"))


def page_style(*pages: str) -> str:
    """Return the style of these pages, by their names."""
    sheets = ["pages/page", *(sheet for page in pages for sheet in _PAGE_STYLES[page])]
    return "".join(read(f"{sheet}.css") for sheet in dict.fromkeys(sheets))


def light_style() -> str:
    return read("board.css") + read("light.css")
