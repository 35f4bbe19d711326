"""Makes the graded notebooks from the Markdown in `text/*/notebooks/`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from kit.course.notebooks import placeholders
from kit.course.notebooks.cells import notebook_text
from kit.course.notebooks.names import TOPICS, WELCOME, file_name, teacher_name, welcome_name
from kit.course.source import kit_source
from kit.words import LANGUAGES, use_language
from kit.words.file_names import place

__all__ = ["WELCOME", "file_name", "notebooks", "teacher_name", "welcome_name", "write_all"]

#: For each notebook, what gives its file's name and what gives its placeholders' values.
_NOTEBOOKS: list[tuple[Callable[[], str], Callable[[], dict[str, str]]]] = [
    (welcome_name, placeholders.for_welcome),
    *((partial(file_name, topic), partial(placeholders.for_topic, topic)) for topic in TOPICS),
    (teacher_name, placeholders.for_teacher),
]


def notebooks() -> dict[str, str]:
    """The text of each notebook in the current language, by its file's name."""
    return {name(): _make(name, values()) for name, values in _NOTEBOOKS}


def write_all(folder: Path, *, overwrite: bool) -> list[Path]:
    """Write every language's notebooks where their links expect them, and return those written."""
    written = []
    for language in LANGUAGES:
        with use_language(language):
            (folder / place("")).mkdir(parents=True, exist_ok=True)
            for name, values in _NOTEBOOKS:
                path = folder / place(name())
                if overwrite or not path.exists():
                    path.write_text(_make(name, values()), encoding="utf-8", newline="\n")
                    written.append(path)
    return written


def _make(name: Callable[[], str], values: dict[str, str]) -> str:
    source = kit_source(lambda: f"notebooks/{Path(name()).stem}.md")
    markdown = source.filled(placeholders.shared() | values)
    return notebook_text(f"{markdown}\n*{source.credit}*")
