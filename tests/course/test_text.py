"""Every language's Markdown has the English one's structure, placeholders, numbers and code."""

import re
import shutil
from pathlib import Path

import pytest
from markdown_it.rules_block.table import escapedSplit

from kit.course import notebooks, source
from kit.course.documents import documents, plan
from kit.course.lessons import LESSONS
from kit.course.notebooks.placeholders import TOPICS
from kit.course.source import MARKDOWN, TEXT
from kit.words import LANGUAGES, use_language

#: A language that has no folder yet is shown in English.
TRANSLATED = [language for language in LANGUAGES[1:] if (TEXT / language).is_dir()]


def names(language):
    with use_language(language):
        books = (
            notebooks.file_name("welcome"),
            *map(notebooks.file_name, TOPICS),
            notebooks.teacher_name(),
        )
        return [
            *(f"{document.name}.md" for document in documents()),
            *(f"notebooks/{Path(name).stem}.md" for name in books),
            "notebooks/shared.md",
            "README.md",
            "teachers.md",
        ]


def read(language):
    return {name: (TEXT / language / name).read_text("utf-8") for name in names(language)}


#: The words on a graph, and the names of the simulated checks.
LABELS = re.compile(r'"[A-ZÉ].*?"|(?<=names = ).*')


def outline(text):
    """Each block's kind, with the placeholders of its text or the whole of its Python."""
    return [
        (token.type, token.tag, sorted(re.findall(r"\{\w+\}", token.content)))
        if not token.info.startswith(("py", "output"))
        else (token.info, LABELS.sub("", token.content) if "data" in token.info else token.content)
        for token in MARKDOWN.parse(text)
    ]


def facts(text):
    """Each block's numbers and addresses."""
    return [set(re.findall(r"http[^)]+|\d+", token.content)) for token in MARKDOWN.parse(text)]


def test_the_three_languages_of_the_box_have_their_files_and_no_others():
    assert {"es", "fr"} <= set(TRANSLATED)
    for language in ("en", *TRANSLATED):
        found = (path.relative_to(TEXT / language) for path in (TEXT / language).rglob("*.*"))
        assert sorted(path.as_posix() for path in found) == sorted(names(language))


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_translation_has_the_same_headings_blocks_placeholders_and_code(language):
    for english, (name, text) in zip(read("en").values(), read(language).items(), strict=True):
        assert outline(text) == outline(english), name


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_plan_keeps_the_numbers_and_links_that_are_checked_in_english(language):
    for english, (name, text) in zip(read("en").values(), read(language).items(), strict=True):
        if "/" not in name:
            for ours, theirs in zip(facts(english), facts(text), strict=True):
                assert ours <= theirs, name


@pytest.mark.parametrize(
    ("old", "new"),
    [("## The lesson", "### The lesson"), ("{cards}", "23"), ("{talk_figure}", "{card_figure}")],
)
def test_the_outline_notices_a_changed_heading_or_placeholder(old, new):
    text = (TEXT / "en" / "07-roadblock.md").read_text("utf-8")
    assert outline(text.replace(old, new)) != outline(text)


@pytest.mark.parametrize("language", ["en", *TRANSLATED])
def test_every_row_has_a_cell_for_each_column(language):
    tables = re.findall(r"(?:^\|.*\n)+", "\n".join(read(language).values()), re.MULTILINE)
    assert len(tables) > 2 * len(LESSONS)
    for table in tables:
        assert len({len(escapedSplit(row)) for row in table.splitlines()}) == 1, table


def test_french_punctuation_cannot_start_a_line():
    for name, text in read("fr").items():
        words = [token.content for token in MARKDOWN.parse(text) if token.type == "inline"]
        assert not re.search(r"« | [?!;:»](\s|$|\*)", "\n".join(words)), name


def test_a_language_with_no_files_has_english_prose_under_its_own_titles(tmp_path, monkeypatch):
    shutil.copytree(TEXT / "en", tmp_path / "en")
    monkeypatch.setattr(source, "TEXT", tmp_path)
    with use_language("fr"):
        document = plan(LESSONS[7])
        assert document.name == "07-le-barrage"
        assert document.markdown().startswith("# Jeu\u00a07\u00a0: Le barrage\n\nAges 5 to 7")
