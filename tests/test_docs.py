"""Every link in the manual leads to a file, and to a heading if it names one."""

import re
from pathlib import Path

import pytest

from scripts import make_options_table

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for link in re.findall(r"]\((?!https?:)(.+?)\)", page.read_text(encoding="utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_leads_to_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[2:] if f"(docs/{page.name})" not in readme] == []


def test_the_table_of_options_is_made_from_their_declarations():
    page = make_options_table.PAGE.read_text(encoding="utf-8")
    assert page == make_options_table.with_table(page), "Run python -m scripts.make_options_table"
    assert '| `help` | `"auto"`, `"guided"`, `"count"`, `"alone"` |' in page
