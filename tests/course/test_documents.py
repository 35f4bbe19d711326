"""What every plan must hold, and that the committed files are current."""

import posixpath
import re
from collections import defaultdict

import polib
import pytest

from kit.course import pictures
from kit.course.blocks import Card, Grid, Illustrated, Paragraph, Points
from kit.course.course import LESSONS
from kit.course.documents import documents
from kit.course.numbers import numbers_for
from kit.course.plan import plan, slips_of
from kit.progress.readiness import SLIPS
from kit.words import FOLDER as WORDS
from kit.words import LANGUAGES, entries, say, use_language
from scripts import make_lesson_plans
from tests.sittings import GAMES

FOLDER = make_lesson_plans.FOLDER
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)


@pytest.fixture(scope="module")
def files():
    return make_lesson_plans.files()


def prose(blocks):
    """Every text but the headings, the labels and the kinds of question."""
    for block in blocks:
        match block:
            case Paragraph(text):
                yield text
            case Points(_, points):
                yield from points
            case Grid(_, rows):
                yield from (
                    cell for row in rows for cell in row if " " in cell and cell != "Open out"
                )
            case Illustrated():
                yield from (*prose(block.paragraphs), block.caption)
            case Card(inner):
                yield from prose(inner)


def test_the_committed_files_are_current(files):
    committed = {
        path.relative_to(FOLDER).as_posix(): path.read_text(encoding="utf-8")
        for path in FOLDER.rglob("*.*")
        if path.suffix in (".md", ".svg")
    }
    stale = sorted(name for name in files | committed if files.get(name) != committed.get(name))
    assert not stale, "Run scripts/make_lesson_plans.py, and delete what it no longer writes."


def test_every_link_leads_to_a_file_and_the_overview_leads_to_every_page(files):
    links = {
        name: {
            posixpath.normpath(posixpath.join(posixpath.dirname(name), link))
            for link in re.findall(r"\]\((?!http)([^)]+)\)", text)
        }
        for name, text in files.items()
    }
    assert set().union(*links.values()) == set(files)
    overviews = {name for name in files if name.endswith("README.md")}
    assert len(overviews) == len(LANGUAGES)
    for overview in overviews:
        beside = {name for name in files if posixpath.dirname(name) == posixpath.dirname(overview)}
        assert links[overview] == (beside | overviews) - {overview}


def test_a_figure_shows_no_words_so_every_language_can_share_it(files):
    figures = [text for name, text in files.items() if name.endswith(".svg")]
    assert len(figures) == 2 * len(LESSONS)
    assert not any("<text" in figure for figure in figures)


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_translation_keeps_the_numbers_and_links_that_are_checked_in_english(language):
    def facts(text):
        return set(re.findall(r"http[^)]+|\d+", text))

    for entry in polib.pofile(WORDS / language / "plans.po"):
        if entry.msgctxt.startswith("plan.") or entry.msgctxt.endswith(("tasks", "sources")):
            assert facts(entry.msgid) <= facts(entry.msgstr), entry.msgctxt


def test_there_is_a_plan_for_each_game_and_one_for_inventing():
    assert [lesson.id for lesson in LESSONS] == [*GAMES, "inventing"]


def test_no_sentence_appears_in_two_plans():
    found_in = defaultdict(set)
    for lesson in LESSONS:
        for text in prose(plan(lesson).blocks):
            for sentence in re.split(r"(?<=[.?!])[”*]*\s+", text):
                found_in[" ".join(re.findall(r"\w+", sentence.lower()))].add(lesson.id)
    assert len(found_in) > 1000
    assert {sentence: ids for sentence, ids in found_in.items() if len(ids) > 1} == {}


@each_lesson
def test_a_plan_opens_with_its_card_and_answers_every_slip_that_the_records_name(lesson):
    assert isinstance(plan(lesson).blocks[0], Card)
    answered = {slip for row in slips_of(lesson) for slip in row.split("-")}
    assert answered >= set(SLIPS.get(lesson.id, ()))
    assert len(answered) >= 5


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_row_has_a_cell_for_each_column(language):
    with use_language(language):
        grids = [block for page in documents() for block in page.blocks if isinstance(block, Grid)]
    assert len(grids) > 2 * len(LESSONS)
    for grid in grids:
        assert {len(row) for row in (grid.header, *grid.rows)} == {len(grid.shares)}, grid.header


def test_every_entry_of_a_plan_is_used(files):
    text = "".join(files.values())
    for key, entry in entries().items():
        if key.startswith("plan."):
            assert all(part in text for part in re.split(r"\{\w+\}|\n", entry.msgid)), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_settings_that_the_plans_name_are_on_the_board(language):
    settings = [key for key in entries() if key.startswith(("option.", "button."))]
    with use_language(language):
        on_the_board = {re.sub(r" \(.*|\s?: .*", "", say(key)) for key in settings}
        texts = [
            say(f"plan.{lesson.id}.{part}", **numbers_for(lesson))
            for lesson in LESSONS
            for part in ("set_up", "easier", "harder")
        ]
    named = {name for text in texts for name in re.findall(r"\*\*(.+?)\*\*", text)}
    assert len(named) > 10
    assert named <= on_the_board


@each_lesson
def test_a_figure_has_its_pieces_and_no_buttons(lesson):
    for scene in (pictures.shown(lesson), pictures.discussed(lesson)):
        kinds = {stamp.key.split()[0] for stamp in scene.stamps}
        assert kinds & {"car", "piece"}
        assert not any(kind.startswith("button") for kind in kinds)


def test_the_pages_for_teachers_and_parents_promise_no_gain(files):
    for name in ("README.md", "parents.md"):
        assert re.search("no classroom trial, and promises? no learning gain", files[name])
