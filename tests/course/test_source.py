"""Reading a source file, and filling its placeholders."""

from pathlib import Path

import pytest

from kit.course.source import LessonError, Source


def filled(text):
    return Source(Path("mine.md"), text).filled({"cards": 23, "card_figure": "!"})


@pytest.mark.parametrize(
    "text",
    [
        "{ } {} {1, 2, 3} {3} }{ {cards {0.__class__} {a:>9}",
        r"\{cards} `{cards}` ``a ` {nothing}``",
        "```\n{nothing}\n```\n\n    {nothing}",
    ],
)
def test_braces_that_are_no_placeholder_stay(text):
    assert filled(f"{text}\n\n{{cards}}") == f"{text}\n\n23"


@pytest.mark.parametrize("written", ["{crads}", "{Cards}", "{ cards }", "{cartes}"])
def test_a_near_miss_is_named_with_its_line_and_what_was_meant(written):
    with pytest.raises(LessonError) as raised:
        filled(f"# Mine\n\nFirst\nthe {written}.")
    expected = f"mine.md, line 4: There is no placeholder {written}; did you mean {{cards}}?"
    assert str(raised.value) == expected


def test_every_unknown_placeholder_is_named_at_once():
    with pytest.raises(LessonError) as raised:
        filled("{pupil}\n{card figure}")
    first, second = str(raised.value).splitlines()
    assert "line 1" in first and "can use {cards}, {card_figure}" in first and r"\{pupil}" in first
    assert "line 2" in second and "mean {card_figure}" in second


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf# Zo\xc3\xa9\r\n\r\na\r\n",
        b"# Zo\xc3\xa9\r\ra\r",
        b"#\xc2\xa0Zoe\xcc\x81\n\na\n",
    ],
)
def test_a_file_from_notepad_or_a_mac_reads_as_a_clean_one(tmp_path, data):
    (tmp_path / "mine.md").write_bytes(data)
    assert Source.read(tmp_path / "mine.md").text == "# Zoé\n\na\n"


@pytest.mark.parametrize(
    ("data", "error"),
    [
        ("a\r\nZoé".encode("cp1252"), "line 2: This is not UTF-8"),
        ("a".encode("utf-16"), "line 1: This is not UTF-8"),
        (b" \r\n", "is empty"),
        (b"a" * 100_001, "up to 100 kB"),
    ],
    ids=["ansi", "utf-16", "empty", "large"],
)
def test_a_file_that_cannot_be_read_is_named(tmp_path, data, error):
    (tmp_path / "mine.md").write_bytes(data)
    with pytest.raises(LessonError, match=f"mine.md.*{error}"):
        Source.read(tmp_path / "mine.md")
