"""Only a teacher's documents say which file they were made from."""

import pytest

from kit.course.documents import overview, parents
from kit.paper.plans import document_pdf
from kit.words import LANGUAGES, use_language
from tests.pdfs import pages, words


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_for_parents_names_no_file_and_the_overview_does(language):
    with use_language(language):
        theirs, hers = (pages(document_pdf(each, "a4"))[0] for each in (parents(), overview()))
    assert "kit/course" not in words(theirs)
    assert f"kit/course/text/{language}/" in words(hers)
