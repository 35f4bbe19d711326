"""The graded notebooks in JupyterLab."""

import re
import shutil
from contextlib import closing
from pathlib import Path

import nbformat
import pytest
from nbformat.sign import NotebookNotary
from playwright.sync_api import expect

from kit.course import notebooks
from kit.table.targets import cell
from kit.words import say
from tests.browser.harness import serving
from tests.browser.notebook_page import (
    OLDER_SAFARI,
    find_the_game,
    games_cell,
    make_the_first_tap,
    saved_yesterday,
    scrolled,
    with_a_note,
)

COMMITTED = Path(__file__).parents[2] / "notebooks"
LESSON, UNCHANGED, NOTED = map(notebooks.file_name, (3, 4, 5))
RENAMED = "from-a-colleague.ipynb"
PAGES = {
    ".kit-board": "kit.play(3)",
    ".kit-teacher": "kit.teacher()",
    ".kit-workshop": "kit.workshop()",
}
PARTS = (
    "import ipywidgets, kit\ndeck = kit.deck(3)\nipywidgets.HBox([deck, kit.tally(deck)])",
    'board, label = kit.play("tic-tac-toe", seed=1), ipywidgets.Label()\n'
    'board.observe(lambda change: setattr(label, "value", f"Now {change.new}"), "state")\n'
    "ipywidgets.VBox([board, label])",
)
#: How many pixels have the red of Red's car and stars, which are pieces and not backdrop.
INKED = """canvas => new Uint32Array(
    canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer
).filter(pixel => pixel === 0xff2b2bd9).length"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """The user's notebooks: the kit's, some that she has changed, and one of her own."""
    folder = tmp_path_factory.mktemp("lab") / "mine"
    shutil.copytree(COMMITTED, folder)
    edited = (folder / LESSON).read_text("utf-8").replace("kit.play(3)", "kit.play(3, seed=3)")
    nbformat.write(nbformat.reads(edited, 4), folder / LESSON)
    cells = map(nbformat.v4.new_code_cell, ["import kit", *PAGES.values()])
    every_page = nbformat.v4.new_notebook(
        cells=[*cells], metadata=nbformat.reads(edited, 4).metadata
    )
    nbformat.write(every_page, folder / "pages.ipynb")
    every_page.cells = [*map(nbformat.v4.new_code_cell, PARTS)]
    nbformat.write(every_page, folder / "parts.ipynb")
    yesterday = saved_yesterday((folder / UNCHANGED).read_text("utf-8"))
    nbformat.write(yesterday, folder / UNCHANGED)
    nbformat.write(yesterday, folder / RENAMED)
    noted = with_a_note(saved_yesterday((folder / NOTED).read_text("utf-8")))
    nbformat.write(noted, folder / NOTED)
    # JupyterLab tries to show a widget only in a trusted notebook.
    (data := folder.with_name("JUPYTER_DATA_DIR")).mkdir()
    with closing(NotebookNotary(data_dir=str(data))) as notary:
        for notebook in (yesterday, noted):
            notary.sign(notebook)
    return folder


@pytest.fixture(scope="module")
def lab(browser, folder):
    with serving(folder.parent, "lab", "mine") as link:
        yield link


def open_notebook(page, lab, name):
    page.goto(lab.replace("00-welcome.ipynb", name) + "&reset")


def saving(page, name):
    return page.expect_response(lambda reply: reply.request.method == "PUT" and name in reply.url)


def test_an_unchanged_notebook_opens_alive_at_its_top_and_a_reload_keeps_the_game(visit, lab):
    visitor = visit()
    page = visitor.page
    page.add_init_script(OLDER_SAFARI)
    with saving(page, UNCHANGED):  # which it does once every cell has run
        open_notebook(page, lab, UNCHANGED)
    page.locator(".kit-board").last.wait_for(state="attached")
    assert scrolled(page) == 0
    find_the_game(visitor)
    words = make_the_first_tap(visitor, 4)
    expect(page.locator(".jp-mod-dirty")).to_have_count(0)

    with page.expect_response("**/kit123/*/entry.js") as script:
        page.reload()
    assert script.value.headers["cache-control"] == "no-cache"  # so a newer kit's will be fetched
    find_the_game(visitor)
    expect(visitor.caption).to_have_text(words)
    expect(page.get_by_text(re.compile("model not found|Jupyter news"))).to_have_count(0)


@pytest.mark.parametrize("name", [NOTED, RENAMED])
def test_any_other_notebook_does_not_run_and_shows_yesterdays_board_as_a_picture(visit, lab, name):
    page, sent = visit().page, []
    page.on("websocket", lambda socket: socket.on("framesent", lambda data: sent.append(str(data))))
    open_notebook(page, lab, name)
    page.get_by_text("| Idle").wait_for()
    expect(games_cell(page).locator(".jp-RenderedSVG img")).to_be_visible()
    page.wait_for_timeout(1500)
    assert any("comm_info_request" in each for each in sent)
    assert not any("import kit" in each for each in sent)
    expect(page.get_by_text("model not found")).to_have_count(0)


def test_the_menus_are_in_the_language_that_was_asked_for(visit, folder, tmp_path):
    page = visit().page
    with serving(tmp_path, "lab", str(folder), "--language", "es") as link:
        page.goto(link)
        expect(page.get_by_role("menuitem", name="Archivo")).to_be_visible()
        page.goto("about:blank")


def test_a_game_survives_a_reload_and_is_played_to_a_win(visit, lab):
    visitor = visit()
    page = visitor.page
    open_notebook(page, lab, LESSON)
    page.get_by_text("| Idle").wait_for()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.get_by_text("Run All Cells", exact=True).click()
    page.locator(".kit-board").first.wait_for(state="attached")
    expect(page.locator(".jp-InputPrompt", has_text="*")).to_have_count(0)
    find_the_game(visitor)
    visitor.follow(3, seed=3)
    while visitor.table.sitting.moves < 2 or not getattr(visitor.table.activity, "steps", None):
        visitor.tap(visitor.table.activity.right_tap())
    visitor.settled_pixels()
    inked = visitor.canvas.evaluate(INKED)
    assert inked > 500

    with saving(page, LESSON):
        page.keyboard.press("Control+s")
    page.reload()
    find_the_game(visitor)
    assert visitor.canvas.evaluate(INKED) > 0.9 * inked
    visitor.play_to_the_end()
    expect(visitor.caption).to_contain_text("wins the trophy")


def test_a_card_grows_the_tally_a_move_fires_an_observer_and_the_code_is_folded(visit, lab):
    visitor = visit()
    page = visitor.page
    open_notebook(page, lab, "parts.ipynb")
    page.get_by_text("| Idle").wait_for()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.get_by_text("Run All Cells", exact=True).click()
    deck, tally = page.locator(".kit-material").nth(0), page.locator(".kit-material").nth(1)
    expect(tally).to_contain_text(say("tally.total", n=0))
    visitor.canvas = tally.locator("canvas")
    for drawn in (1, 2):
        before = visitor.settled_pixels()
        box = deck.locator("canvas").bounding_box()
        deck.locator("canvas").click(position={"x": box["width"] / 4, "y": box["height"] / 3})
        expect(tally).to_contain_text(say("tally.total", n=drawn))
        assert visitor.settled_pixels() != before

    visitor.canvas = page.locator(".kit-board canvas")
    page.locator(".kit-board").evaluate("board => board.scrollIntoView()")
    visitor.follow("tic-tac-toe", seed=1)
    visitor.tap(cell(4))
    expect(page.get_by_text("Now ....R....", exact=True)).to_be_attached()

    open_notebook(page, lab, NOTED)
    expect(games_cell(page).locator(".jp-RenderedSVG img")).to_be_visible()
    expect(games_cell(page).locator(".cm-content")).to_be_hidden()


def test_axe_finds_nothing_on_any_page_in_the_dark_theme(visit, lab, audit):
    visitor = visit()
    page = visitor.page
    open_notebook(page, lab, "pages.ipynb")
    page.get_by_text("| Idle").wait_for()
    page.get_by_role("menuitem", name="Settings").click()
    page.locator(".lm-Menu").get_by_text("Theme", exact=True).click()
    page.get_by_text("JupyterLab Dark", exact=True).click()
    page.locator("body[data-jp-theme-light=false]").wait_for(state="attached")
    page.add_style_tag(content="html, body { height: 100% }")  # or axe takes all to be out of sight
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.get_by_text("Run All Cells", exact=True).click()
    page.get_by_role("button", name="Grown-ups").click()
    page.get_by_role("button", name="Guided").wait_for()
    for selector in PAGES:
        page.locator(f"{selector} button:visible").first.scroll_into_view_if_needed()
        assert audit(page, selector) == []
