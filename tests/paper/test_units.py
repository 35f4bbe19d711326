"""The units on paper: whole, and a week at a time among other sheets."""

import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from kit.course import documents, units
from kit.paper import plans
from kit.paper.pdf.sheets import Sheets
from kit.paper.plans.weeks import add_week
from kit.words import LANGUAGES, use_language
from tests.pdfs import without_paths


def texts(data):
    return [without_paths(page).extract_text() for page in PdfReader(BytesIO(data)).pages]


def letters(text):
    return re.sub(r"\W", "", text)


def test_a_week_shares_a_pdf_with_other_sheets():
    sheets = Sheets("a4", "Week 1")
    sheets.headed_page("Before", "")
    assert add_week(sheets, units.weeks(4)[0]) == 2
    sheets.headed_page("After", "")
    before, first, second, after = texts(sheets.finish())
    assert "Before" in before and "After" in after
    assert "Day 1: Spin, take, park" in first and "Day 5: How many altogether?" in second
    assert "Week 2" not in first + second


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("age", [3, 4, 5])
def test_every_week_is_whole_on_two_pages_of_the_shorter_paper(age, language):
    with use_language(language):
        sheets, weeks = Sheets("letter", ""), units.weeks(age)
        counts = [add_week(sheets, week) for week in weeks]
    assert max(counts) <= 2
    pages = [letters(text) for text in texts(sheets.finish())]
    assert len(pages) == sum(counts)
    for day in (day for week in weeks for day in week.days):
        parts = [
            day.warm_up,
            day.play,
            day.group,
            day.watch,
            *([day.talk.part] if day.talk else []),
        ]
        assert any(all(letters(part.markdown) in page for part in parts) for page in pages), day


def test_a_teachers_copy_may_have_another_day_and_each_week_still_starts_a_page(tmp_path):
    text = documents.unit(3).source.text.partition("## Week 3")[0]
    extra = "### Day 6: Our trip\n\nCount the buses.\n\n## Week 2"
    (tmp_path / "unit-age-3.md").write_text(text.replace("## Week 2", extra), encoding="utf-8")
    files, warnings = plans.own_pdfs("a4", tmp_path)
    assert (list(files), warnings) == (["unit-age-3.pdf"], [])
    pages = texts(files["unit-age-3.pdf"])
    (trip,) = (n for n, page in enumerate(pages) if "Count the buses." in page)
    assert "Week 2" not in pages[trip] and "Week 2: Meeting three" in pages[trip + 1]
