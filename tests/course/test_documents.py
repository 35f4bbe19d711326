"""What every plan must hold, and that the committed files are current."""

import posixpath
import re
from collections import defaultdict

import pytest
from markdown_it.tree import SyntaxTreeNode

from kit.course import figures, markdown_files
from kit.course.documents import overview, plan
from kit.course.lessons import LESSONS
from kit.course.source import MARKDOWN
from kit.progress.skills import SLIPS
from kit.scene.shapes import Box
from kit.words import LANGUAGES, entries, say, use_language
from scripts.make_lesson_plans import FOLDER

each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)


@pytest.fixture(scope="module")
def files():
    return markdown_files.files()


def blocks(document):
    return SyntaxTreeNode(MARKDOWN.parse(document.markdown())).children


def rows(table):
    return [[cell.children[0].content for cell in row.children] for row in table.children[1]]


def prose(lesson):
    """Every text but the headings, labels, figures, timings, standards and kinds of question."""
    for node in (node for block in blocks(plan(lesson))[2:] for node in block.walk()):
        if node.type == "inline" and node.parent.type in ("paragraph", "td"):
            text = node.content
            if node.parent.type == "td":
                yield from [text] if " " in text and text != "Open out" else []
            elif node.parent.parent.type == "list_item":
                yield text
            elif not text.startswith(("![", "**Works toward", "**Watch for")):
                yield re.sub(r"^\*\*.+?\*\* |^\*|\*$", "", text)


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
    for index in overviews:
        beside = {name for name in files if posixpath.dirname(name) == posixpath.dirname(index)}
        assert links[index] == (beside | overviews) - {index}


def test_a_figure_shows_no_words_so_every_language_can_share_it(files):
    drawn = [text for name, text in files.items() if name.endswith(".svg")]
    assert len(drawn) == 2 * len(LESSONS) + 30  # the units have thirty talks
    assert not any("<text" in figure for figure in drawn)


def test_each_page_but_the_families_ends_by_naming_its_source(files):
    pages = {name: text for name, text in files.items() if name.endswith(".md")}
    assert pages["fr/07-le-barrage.md"].endswith(": kit/course/text/fr/07-le-barrage.md*\n")
    for name in ("parents.md", "fr/parents.md", "es/familias.md"):
        assert "kit/course" not in pages.pop(name)
    named = {re.search(r": (\S+)\*\n$", text)[1] for text in pages.values()}
    assert len(named) == len(pages)
    assert all((FOLDER.parent / path).is_file() for path in named)


def test_there_is_a_plan_for_each_game_and_one_for_inventing():
    others = ["checkers", "tic-tac-toe", "inventing"]
    assert [lesson.id for lesson in LESSONS] == ["first-steps", *range(1, 10), *others]
    assert [lesson.file_stem[:2] for lesson in LESSONS] == [f"{n:02}" for n in range(13)]


def test_no_sentence_appears_in_two_plans():
    found_in = defaultdict(set)
    for lesson in LESSONS:
        for text in prose(lesson):
            for sentence in re.split(r"(?<=[.?!])[”*]*\s+", text):
                found_in[" ".join(re.findall(r"\w+", sentence.lower()))].add(lesson.id)
    assert len(found_in) > 1000
    assert {sentence: ids for sentence, ids in found_in.items() if len(ids) > 1} == {}


@each_lesson
def test_a_plan_opens_with_its_card_and_answers_every_slip_that_the_records_name(lesson):
    page = blocks(plan(lesson))
    assert [block.type for block in page[:3]] == ["heading", "paragraph", "blockquote"]
    _, slips = (block for block in page if block.type == "table")
    assert len(rows(slips)) == len(lesson.slip_rows.split()) >= 5
    assert set(re.split("[ -]", lesson.slip_rows)) >= set(SLIPS.get(lesson.id, ()))


@each_lesson
def test_a_plans_steps_add_up_to_its_length(lesson):
    text = plan(lesson).source.text
    steps = [int(minutes) for minutes in re.findall(r"\((\d+) min\)", text)]
    assert len(steps) == 4
    assert f" · {sum(steps)} minutes" in text


def test_the_overview_gives_each_plan_the_standards_that_the_plan_gives():
    table = next(block for block in blocks(overview()) if block.type == "table")
    for lesson, (_, link, codes, goals, england) in zip(LESSONS, rows(table), strict=True):
        expected = f"Common Core {codes}"
        expected += f"; Head Start P-MATH {goals}" if goals else ""
        expected += f"; England's early learning goal {england}" if england else ""
        assert lesson.name in link
        assert f"**Works toward** {expected}." in re.sub(r" \(.*?\)", "", plan(lesson).source.text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_settings_that_the_plans_name_are_on_the_board(language):
    settings = [key for key in entries() if key.startswith(("option.", "button."))]
    named = set()
    for lesson in LESSONS:
        english = plan(lesson).source.text.split("\n\n")
        with use_language(language):
            paragraphs = plan(lesson).source.text.split("\n\n")
        set_up = paragraphs[2].splitlines()[2]
        stages = [
            p for e, p in zip(english, paragraphs, strict=True) if re.match(r"..(Eas|Hard)", e)
        ]
        assert len(stages) == 2
        for text in (set_up, *stages):
            named.update(re.findall(r"\*\*(.+?)\*\*", text)[1:])  # the first is its label
    with use_language(language):
        on_the_board = {re.sub(r" \(.*|\s?: .*", "", say(key)) for key in settings}
    assert len(named) > 10
    assert named <= on_the_board


@each_lesson
def test_a_figure_has_its_pieces_and_no_buttons(lesson):
    for scene in (figures.for_the_card(lesson), figures.for_the_talk(lesson)):
        kinds = {stamp.key.split()[0] for stamp in scene.stamps}
        assert kinds & {"car", "piece", "toy"}
        assert not any(kind.startswith("button") for kind in kinds)
        page = Box(0, 0, *scene.size).grown(1)
        for box in (scene.backdrop.bounds, *(stamp.bounds for stamp in scene.stamps)):
            assert not page.distance(box.x, box.y) and not page.distance(box.right, box.bottom)


def test_the_pages_for_teachers_and_parents_promise_no_gain(files):
    for name in ("README.md", "parents.md"):
        assert re.search("no classroom trial, and promises? no learning gain", files[name])
