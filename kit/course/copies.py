"""A teacher's own copies of the lessons: what they hold at first, and reading them back."""

from dataclasses import replace
from pathlib import Path

from kit.course.documents import Document, documents
from kit.course.source import LessonError, Source, kit_source, near_miss
from kit.words import LANGUAGES, current_language, say, use_language
from kit.words.command import spelled

#: Says how to edit and print the copies beside it.
README = "README.md"


def files() -> dict[str, str]:
    """The text of each copy, by its path: each language has a folder."""
    texts: dict[str, str] = {}
    for language in LANGUAGES:
        with use_language(language):
            texts |= {f"{language}/{each.name}.md": each.source.text for each in documents()}
            texts[f"{language}/{README}"] = spelled(kit_source(lambda: README).text)
    return texts


def read(folder: Path) -> tuple[list[Document], list[str]]:
    """The documents of which `folder` has a copy, and a warning for each file that is passed over.

    `folder` holds the copies, or a folder for each language. Raises `LessonError`.
    """
    if not folder.is_dir():
        raise LessonError(say("lessons.error.folder", path=folder))
    if (folder / current_language()).is_dir():
        inside = [*sorted((folder / current_language()).iterdir()), *sorted(folder.iterdir())]
    else:
        inside = sorted(folder.iterdir())
    wanted = {f"{each.name}.md": each for each in documents()}
    copies, warnings = [], []
    for path in filter(_looks_like_a_lesson, inside):
        if document := wanted.pop(path.name.lower(), None):
            copies.append(replace(document, source=Source.read(path)))
        else:
            warnings.append(_passed_over(path))
    if not copies:
        warnings.append(say("lessons.warning.none", path=folder))
    return copies, warnings


def _looks_like_a_lesson(path: Path) -> bool:
    """Notepad may save 07-roadblock.md as 07-roadblock.md.txt."""
    is_text = path.suffix.lower() in (".md", ".markdown", ".txt")
    return is_text and path.name != README and not path.name.startswith(".")


def _passed_over(path: Path) -> str:
    names = [f"{each.name}.md" for each in documents()]
    if path.name.lower() in names:
        return say("lessons.warning.twice", path=path)
    if meant := near_miss(path.name, names):
        return say("lessons.warning.near_miss", path=path, meant=meant)
    return say("lessons.warning.name", path=path)
