"""Copy what a board tells parents from the lessons into the catalogue `parents`.

A board cannot read the lessons' Markdown: on the site it has only the catalogues.
"""

import re
from collections.abc import Iterator

import polib

from kit.course.documents import parents, plan
from kit.course.lessons import LESSONS
from kit.course.source import MARKDOWN, TEXT
from kit.progress.skills import SLIPS
from kit.words import ENGLISH, FOLDER, LANGUAGES, use_language
from scripts.update_translations import WIDTH

NAME = "parents"


def words() -> dict[str, str]:
    """Return the entries in the current language, by key."""
    found = {"guide.text": "\n".join(_guide())}
    for lesson in (lesson for lesson in LESSONS if lesson.id in SLIPS):
        text = plan(lesson).markdown()
        *_, slips = re.findall(r"(?:^\|.*\n)+", text, re.MULTILINE)
        for names, row in zip(lesson.slip_rows.split(), slips.splitlines()[2:], strict=True):
            for slip in (name for name in names.split("-") if name in SLIPS[lesson.id]):
                found[f"answer.{lesson.id}.{slip}"] = _plain(row.split("|")[-2])
        found[f"kitchen.{lesson.id}"] = _plain(text.rpartition("**")[2])
    return found


def _guide() -> Iterator[str]:
    """Yield the page for parents as lines of text, without its figure."""
    for block in re.sub(r"!\[.*\n\n\*.*\*\n\n", "", parents().markdown()).strip().split("\n\n"):
        if block.startswith("|"):
            head, _, *rows = (row.split("|")[1:-1] for row in block.splitlines())
            yield from (f"{_plain(head[0])} {_plain(a)} → {_plain(b)}" for a, b in rows)
        else:
            yield "# " * block.startswith("#") + _plain(block.lstrip("#"))


def _plain(markdown: str) -> str:
    """Return the text alone. Bold type inside a sentence names a control, so it is quoted."""
    (line,) = MARKDOWN.parseInline(re.sub(r"(?<=\w )\*\*([A-Z].+?)\*\*", r"“\1”", markdown.strip()))
    return "".join(part.content for part in line.children or ())


def main() -> None:
    with use_language(ENGLISH):
        english = words()
    for language in (each for each in LANGUAGES if (TEXT / each).is_dir()):
        is_english = language == ENGLISH
        path = FOLDER / (f"{NAME}.pot" if is_english else f"{language}/{NAME}.po")
        with use_language(language):
            own = {} if is_english else words()
        file = polib.POFile(wrapwidth=WIDTH)
        file.header = "Made from the lessons by scripts/make_parents_words.py."
        file.metadata = polib.pofile(str(path.with_stem("kit"))).metadata
        file.extend(
            polib.POEntry(msgctxt=key, msgid=text, msgstr=own.get(key, ""))
            for key, text in english.items()
        )
        file.save(str(path), newline="\n")


if __name__ == "__main__":
    main()
