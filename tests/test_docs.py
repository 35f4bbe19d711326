"""The manual's links lead somewhere, and it keeps in step with the code."""

import argparse
import re
from pathlib import Path

import pytest

import kit
from kit.cli import make_parser
from scripts import make_guide, make_options_table

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_somewhere(page):
    for link in re.findall(r"]\((?!https?:)(.+?)\)", page.read_text(encoding="utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_leads_to_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    paths = [page.relative_to(ROOT).as_posix() for page in PAGES[1:]]
    assert [path for path in paths if f"({path})" not in readme] == []


def test_every_page_that_the_code_names_is_there():
    folders = (".github", "benchmarks", "binder", "hub", "kit", "my_notebooks", "scripts")
    files = (path for folder in folders for path in (ROOT / folder).rglob("*.*"))
    kinds = (".py", ".js", ".j2", ".md", ".pot", ".po", ".toml", ".yml")
    text = "".join(path.read_text("utf-8") for path in files if path.suffix in kinds)
    named = set(re.findall(r"\bdocs/[\w-]+\.md", text))
    assert "docs/serving.md" in named
    assert [page for page in named if not (ROOT / page).exists()] == []


def test_the_reference_has_every_public_name_command_and_flag():
    reference = (ROOT / "docs" / "reference.md").read_text("utf-8")
    assert [name for name in kit.__all__ if not re.search(rf"kit[. ].*\b{name}\b", reference)] == []

    def check(parser, command):
        for action in parser._actions:
            if isinstance(action, argparse._SubParsersAction):
                for name, subcommand in action.choices.items():
                    check(subcommand, f"{command} {name}")
            elif action.dest not in ("help", "language"):
                (row,) = re.findall(rf"^\| `{command}\b.*", reference, re.MULTILINE)
                assert all(f"`{flag}`" in row for flag in action.option_strings), action

    check(make_parser(), "kit123")


def test_the_copies_of_the_teachers_guide_are_fresh():
    for path, text in make_guide.copies().items():
        assert path.read_text("utf-8") == text, "Run python -m scripts.make_guide"


def test_the_table_of_options_is_made_from_their_declarations():
    page = make_options_table.PAGE.read_text(encoding="utf-8")
    assert page == make_options_table.with_table(page), "Run python -m scripts.make_options_table"
    assert '| `help` | `"auto"`, `"guided"`, `"count"`, `"alone"` |' in page
