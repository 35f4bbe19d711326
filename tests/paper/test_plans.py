"""The plans on paper, measured in the PDFs themselves."""

import re
from functools import cache
from io import BytesIO
from itertools import product

import pytest
from pypdf import PdfReader

from kit.course.documents import documents, plan
from kit.course.lessons import LESSONS
from kit.paper.plans import kit_pdfs
from kit.words import LANGUAGES, use_language
from tests.pdfs import without_paths

pytestmark = pytest.mark.slow
POINTS = {"a4": (595, 842), "letter": (612, 792)}


@cache
def read_back(paper, language):
    """Each document's pages, in the order of `documents`."""
    return [PdfReader(BytesIO(data)).pages for data in kit_pdfs(paper).values()]


@pytest.fixture(params=list(product(POINTS, LANGUAGES)), ids="-".join)
def printed(request):
    paper, language = request.param
    with use_language(language):
        yield paper, read_back(paper, language)


def runs(page):
    """Each run of text, with its size and its height above the foot of the page."""
    found = []

    def note(text, outer, inner, font, size):
        if text.strip():
            found.append((text.strip(), size * outer[3] * inner[3], outer[5] + inner[5]))

    without_paths(page).extract_text(visitor_text=note)
    return found


def letters(text):
    return re.sub(r"\W", "", text)


def test_a_plan_is_two_pages_and_the_parents_have_one(printed):
    paper, files = printed
    overview, *plans, parents = map(len, files[:-3])
    assert max(map(len, files[-3:])) <= 1 + 6 * 2  # a unit's first page, and its weeks
    assert (plans, parents) == ([2] * len(LESSONS), 1)
    assert overview <= 3
    sheets = [page.mediabox for pages in files for page in pages]
    assert {(round(sheet.width), round(sheet.height)) for sheet in sheets} == {POINTS[paper]}


def test_the_card_ends_in_the_top_half_of_the_first_page(printed):
    paper, files = printed
    for lesson, pages in zip(LESSONS, files[1:-4], strict=True):
        heights = {text: y for text, _, y in runs(pages[0])}
        source = plan(lesson).source.text
        heading = re.search("^## (.+)", source, re.MULTILINE)[1]
        watch = re.search(r"^> \*\*([^*]+)\*\*$", source, re.MULTILINE)[1]
        # The card lies above this heading, whose letters rise 12 points from their line.
        below_the_card = heights[heading] + 12
        assert heights[" ".join(watch.split())] > below_the_card > POINTS[paper][1] / 2, lesson.id


@pytest.mark.parametrize("language", LANGUAGES)
def test_all_text_is_large_enough_to_read_and_none_is_lost(language):
    with use_language(language):
        printed = zip(documents(), read_back("letter", language), strict=True)
    for document, pages in printed:
        found = [run for page in pages for run in runs(page)]
        assert min(size for _, size, _ in found) >= 9.5
        text = "".join("".join(words.split()) for words, _, _ in found)
        body = "".join(letters(words) for words, _, height in found if 38 < height < 792 - 38)
        # ReportLab prints a black square for a letter that its font lacks.
        assert not any(mark in text for mark in ("**", "](", "{", "■")), document.name
        written = document.markdown().replace("kit123", "python start.py")
        for piece in re.split(r"\n|\|", re.sub(r"!\[.*|\]\(.*?\)", "", written)):
            assert letters(piece) in body, piece
        is_named = f"kit/course/text/{language}/{document.name}.md" in text
        assert is_named != (document.name in ("parents", "familias"))
