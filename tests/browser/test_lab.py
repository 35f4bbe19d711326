"""The graded notebooks in JupyterLab."""

import re
import shutil
from contextlib import closing
from pathlib import Path
from urllib.parse import unquote

import nbformat
import pytest
from nbformat.sign import NotebookNotary
from playwright.sync_api import expect

from kit.course import notebooks
from kit.table.targets import cell
from kit.words import LANGUAGES, say, use_language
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
RENAMED, STRANGERS = "my-copy.ipynb", "downloads/from-a-stranger.ipynb"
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
    (folder / STRANGERS).parent.mkdir()
    nbformat.write(yesterday, folder / STRANGERS)
    noted = with_a_note(saved_yesterday((folder / NOTED).read_text("utf-8")))
    for each in noted.cells:
        each.source = each.source.replace("kit.play(5)", "kit.play(5, seed=5)")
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


def run_all(page):
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.get_by_text("Run All Cells", exact=True).click()


def sent_by(page):
    """The list of what the page will send to its kernel."""
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda data: sent.append(str(data))))
    return sent


def test_an_exercise_is_done_and_after_a_restart_the_boards_are_alive(visit, tmp_path):
    def exercise(page):
        found = page.locator(".jp-CodeCell", has_text="def spaces_counted")
        page.locator(".jp-WindowedPanel-outer").evaluate("e => e.scrollTo(0, e.scrollHeight)")
        return found

    with serving(tmp_path, "lab", "mine") as link:
        page = visit().page
        with saving(page, UNCHANGED):
            open_notebook(page, link, UNCHANGED)
        exercise(page).locator(".cm-line", has_text="return").click()
        for key in ("End", "Backspace", "Backspace", "Backspace"):
            page.keyboard.press(key)
        page.keyboard.type("range(space + 1, space + card + 1)")
        page.keyboard.press("Shift+Enter")
        expect(exercise(page)).to_contain_text("Right!")
        with saving(page, UNCHANGED):
            page.keyboard.press("Control+s")
        page.goto("about:blank")

    with serving(tmp_path, "lab", "mine") as link:
        visitor = visit()
        sent = sent_by(page := visitor.page)
        with saving(page, UNCHANGED):
            open_notebook(page, link, UNCHANGED)
        assert not any("spaces_counted" in each for each in sent)
        find_the_game(visitor)
        make_the_first_tap(visitor, 4)
        expect(page.locator(".kit-board")).to_have_count(4)
        expect(exercise(page)).to_contain_text("Right!")  # as she left it
        exercise(page).locator(".cm-line", has_text="return").click()
        page.keyboard.press("End")
        page.keyboard.type("[:1]")
        page.keyboard.press("Shift+Enter")
        expect(exercise(page)).to_contain_text("gives [3], but the game says [3, 4, 5]")
        page.goto("about:blank")


def test_her_own_board_stays_a_picture_and_so_does_what_needs_it(visit, lab):
    sent = sent_by(page := visit().page)
    with saving(page, NOTED):
        open_notebook(page, lab, NOTED)
    assert not any("seed=5" in each for each in sent)
    for code in ("seed=5", "kit.replay(board)"):
        found = page.locator(".jp-CodeCell", has_text=code)
        found.evaluate("cell => cell.scrollIntoView()")
        assert "only a picture" in unquote(
            found.locator(".jp-RenderedSVG img").get_attribute("src")
        )
    expect(games_cell(page).locator(".cm-content")).to_be_hidden()
    later = page.locator(".jp-CodeCell", has_text="position=").first
    later.evaluate("cell => cell.scrollIntoView()")
    expect(later.locator(".kit-caption")).to_have_text(re.compile(r"\w"))
    expect(page.get_by_text(re.compile("NameError|model not found"))).to_have_count(0)


def test_nothing_runs_in_another_folder_where_yesterdays_board_is_a_picture(visit, lab):
    sent = sent_by(page := visit().page)
    open_notebook(page, lab, STRANGERS)
    page.get_by_text("| Idle").wait_for()
    expect(games_cell(page).locator(".jp-RenderedSVG img")).to_be_visible()
    page.wait_for_timeout(1500)
    assert any("comm_info_request" in each for each in sent)
    assert not any("import kit" in each for each in sent)
    expect(page.get_by_text("model not found")).to_have_count(0)


def test_a_copy_wakes_and_its_warm_up_fits_and_takes_the_switches_with_no_tap(visit, lab):
    page = visit().page
    with saving(page, RENAMED):
        open_notebook(page, lab, RENAMED)
    row = page.locator(".kit-tracks-beside")
    expect(row.locator(".kit-material-caption").last).to_contain_text("Tap the next space")
    assert row.bounding_box()["height"] < 500  # which leaves room for a browser's own bars
    page.keyboard.press("2")
    expect(row).to_contain_text("How many?")  # a card is drawn
    for key in ("Enter", "2", "1"):
        page.locator(".jp-RenderedMarkdown", has_text="Read aloud").click()
        page.keyboard.press(key)
    expect(page.locator(".jp-mod-dirty, .jp-mod-editMode")).to_have_count(0)
    page.locator(".jp-RenderedMarkdown", has_text="Read aloud").click()
    for key in ("Escape", "Enter"):  # an adult at the keyboard
        page.keyboard.press(key)
    expect(page.locator(".jp-mod-editMode")).to_have_count(1)


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_the_menus_have_each_entry_that_a_notebook_names(visit, tmp_path, language):
    with use_language(language):
        texts = [text for cells in notebooks.sources().values() for _, text in cells]
        named = set(re.findall(r"\*\*(\w+) ▸ (.+?)\*\*", "\n".join(texts)))
        assert "".join(texts).count("▸") == len(re.findall(r"\*\*\w+ ▸ ", "".join(texts)))
        assert tuple(say("still.menu").split(" ▸ ")) in named
        assert say("board.lost_notebook").endswith(f" {say('still.menu')}.")
    page = visit().page
    with serving(tmp_path, "lab", "mine", "--language", language) as link:
        page.goto(link)
        page.locator(".jp-Notebook .jp-RenderedMarkdown").first.click()
        for menu, entry in sorted(named):
            page.get_by_role("menuitem", name=menu, exact=True).click()
            expect(page.locator(".lm-Menu").get_by_text(entry, exact=True)).to_be_visible()
            page.keyboard.press("Escape")
        page.goto("about:blank")


def test_a_game_from_run_all_survives_a_reload_and_is_played_to_a_win(visit, lab):
    visitor = visit()
    page = visitor.page
    with saving(page, LESSON):
        open_notebook(page, lab, LESSON)
    with saving(page, LESSON):  # with the new boards, in place of those that woke by themselves
        run_all(page)
    expect(page.locator(".jp-InputPrompt", has_text="*")).to_have_count(0)
    find_the_game(visitor)
    visitor.follow(3, seed=3)
    while visitor.table.sitting.moves < 2 or not getattr(visitor.table.activity, "steps", None):
        visitor.tap(visitor.table.activity.right_tap())
    visitor.settled_pixels()
    inked = visitor.canvas.evaluate(INKED)
    assert inked > 500

    expect(page.locator(".jp-mod-dirty")).to_have_count(0)
    page.reload()
    find_the_game(visitor)
    assert visitor.canvas.evaluate(INKED) > 0.9 * inked
    visitor.play_to_the_end()
    expect(visitor.caption).to_contain_text("wins the trophy")


def test_a_card_grows_the_tally_and_a_move_fires_an_observer(visit, lab):
    visitor = visit()
    page = visitor.page
    open_notebook(page, lab, "parts.ipynb")
    page.get_by_text("| Idle").wait_for()
    run_all(page)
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
    run_all(page)
    page.get_by_role("button", name="Grown-ups").click()
    page.get_by_role("button", name="Guided").wait_for()
    for selector in PAGES:
        page.locator(f"{selector} button:visible").first.scroll_into_view_if_needed()
        assert audit(page, selector) == []
