"""Makes the graded notebooks from the Markdown in `text/*/notebooks/`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from kit.course.notebooks import placeholders
from kit.course.notebooks.cells import cell_sources, notebook_text
from kit.course.notebooks.placeholders import TOPICS, file_name, teacher_name
from kit.course.source import kit_source
from kit.words import LANGUAGES, use_language
from kit.words.file_names import place

__all__ = ["file_name", "files", "notebooks", "sources", "teacher_name"]

#: For each notebook, what gives its file's name and what gives its placeholders' values.
_NOTEBOOKS: list[tuple[Callable[[], str], Callable[[], dict[str, str]]]] = [
    (partial(file_name, "welcome"), placeholders.for_welcome),
    *((partial(file_name, topic), partial(placeholders.for_topic, topic)) for topic in TOPICS),
    (teacher_name, placeholders.for_teacher),
]


def notebooks() -> dict[str, str]:
    """The text of each notebook in the current language, by its file's name."""
    return {name(): notebook_text(_markdown(name, values())) for name, values in _NOTEBOOKS}


def sources() -> dict[str, list[tuple[str, str]]]:
    """Each cell's kind and source in each of `notebooks`. No cell is run, so this is quick."""
    return {name(): cell_sources(_markdown(name, values())) for name, values in _NOTEBOOKS}


def files() -> dict[str, str]:
    """The text of every language's notebooks, by the paths where their links expect them."""
    texts: dict[str, str] = {}
    for language in LANGUAGES:
        with use_language(language):
            texts |= {place(name): text for name, text in notebooks().items()}
    return texts


def _markdown(name: Callable[[], str], values: dict[str, str]) -> str:
    source = kit_source(lambda: f"notebooks/{Path(name()).stem}.md")
    return source.filled(placeholders.shared() | values)
