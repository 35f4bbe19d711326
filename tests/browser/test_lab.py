"""The graded notebooks in JupyterLab."""

import nbformat
import pytest
from playwright.sync_api import expect

from kit.course import notebooks
from tests.browser.harness import serving

LESSON = notebooks.file_name(3)
PAGES = {
    ".kit-board": "kit.play(3)",
    ".kit-teacher": "kit.teacher()",
    ".kit-workshop": "kit.workshop()",
}
#: How many pixels have the red of Red's car and stars, which are pieces and not backdrop.
INKED = """canvas => new Uint32Array(
    canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer
).filter(pixel => pixel === 0xff2b2bd9).length"""


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    """A lab in which the user has edited Game 3's notebook, to give it a seed."""
    home = tmp_path_factory.mktemp("lab")
    (home / "mine").mkdir()
    edited = notebooks.notebooks()[LESSON].replace("kit.play(3)", "kit.play(3, seed=3)")
    nbformat.write(nbformat.reads(edited, 4), home / "mine" / LESSON)
    cells = map(nbformat.v4.new_code_cell, ["import kit", *PAGES.values()])
    every_page = nbformat.v4.new_notebook(
        cells=[*cells], metadata=nbformat.reads(edited, 4).metadata
    )
    nbformat.write(every_page, home / "mine" / "pages.ipynb")
    with serving(home, "lab", "mine") as link:
        yield link


def test_a_notebook_shows_its_board_before_it_is_run(visit, lab):
    page = visit().page
    page.goto(lab)
    expect(page.get_by_role("heading", name="The 1,2,3 kit")).to_be_visible(timeout=60_000)
    expect(page.locator(".jp-RenderedSVG img")).to_be_visible()
    page.get_by_text("| Idle").wait_for()
    expect(page.get_by_text("Jupyter news")).to_have_count(0)


def test_a_game_survives_a_reload_and_is_played_to_a_win(visit, lab):
    visitor = visit()
    page = visitor.page
    page.goto(lab.replace(notebooks.WELCOME, LESSON) + "&reset")
    page.get_by_text("| Idle").wait_for()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.get_by_text("Run All Cells", exact=True).click()

    def find_the_board():
        page.get_by_role("heading", name="Play").evaluate("heading => heading.scrollIntoView()")
        visitor.wait_for_paint()
        page.locator(".kit-board").first.evaluate("board => board.scrollIntoView()")
        visitor.settled_pixels()

    page.get_by_text("[4]:").first.wait_for(state="attached")
    find_the_board()
    visitor.follow(3, seed=3)
    while visitor.table.sitting.moves < 2 or not getattr(visitor.table.activity, "steps", None):
        visitor.tap(visitor.table.activity.right_tap())
    visitor.settled_pixels()
    inked = visitor.canvas.evaluate(INKED)
    assert inked > 1000

    with page.expect_response(
        lambda response: response.request.method == "PUT" and LESSON in response.url
    ):
        page.keyboard.press("Control+s")
    page.reload()
    find_the_board()
    assert visitor.canvas.evaluate(INKED) > 0.9 * inked
    visitor.play_to_the_end()
    expect(visitor.caption).to_contain_text("wins the trophy")


def test_axe_finds_nothing_on_any_page_in_the_dark_theme(visit, lab, audit):
    visitor = visit()
    page = visitor.page
    page.goto(lab.replace(notebooks.WELCOME, "pages.ipynb") + "&reset")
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
