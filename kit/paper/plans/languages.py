"""Tells which language a teacher's copies of the lessons are in."""

from contextlib import suppress
from pathlib import Path

from kit.course import copies
from kit.course.source import LessonError, Source
from kit.words import LANGUAGES, current_language


def languages_in(folder: Path) -> list[str]:
    """Those of her edited copies or, if none is edited, of any. The current language is first."""
    originals = copies.files()
    found, edited = set(), set()
    for path in (each for inner in (".", *LANGUAGES) for each in (folder / inner).glob("*")):
        places = {each: f"{each}/{path.name.lower()}" for each in LANGUAGES}
        texts = {each: originals[place] for each, place in places.items() if place in originals}
        if texts:
            hers = ""
            with suppress(LessonError):  # which is reported when it is printed
                hers = Source.read(path).text
            # Two languages may have one name for a file, such as parents.md.
            shared = {each: len({*text.split()} & {*hers.split()}) for each, text in texts.items()}
            language = path.parent.name if path.parent.name in texts else ""
            found.add(language := language or max(shared, key=shared.__getitem__))
            if hers != texts[language]:
                edited.add(language)
    return sorted(edited or found, key=lambda each: (each != current_language(), each))
