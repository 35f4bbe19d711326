"""A notebook's page, in JupyterLab or JupyterLite."""

import re

import nbformat
from nbformat import v4
from playwright.sync_api import expect

#: Safari before 17.4.
OLDER_SAFARI = "delete AbortSignal.any"
WIDGET = "application/vnd.jupyter.widget-view+json"


def saved_yesterday(text):
    """The notebook as it is saved after a run. Its widgets' kernel has gone."""
    notebook = nbformat.reads(text, 4)
    for cell in notebook.cells:
        if cell.cell_type == "code" and "kit.play(" in cell.source and cell.outputs:
            cell.outputs[0].data[WIDGET] = {"model_id": "0" * 32, "version_major": 2}
    return notebook


def with_a_note(notebook):
    notebook.cells.insert(0, v4.new_markdown_cell("My own note"))
    return notebook


def scrolled(page):
    return page.locator(".jp-Notebook:visible .jp-WindowedPanel-outer").evaluate("e => e.scrollTop")


def games_cell(page):
    """Scroll to the cell that plays the game from its start, and return it."""
    cell = page.locator(".jp-CodeCell", has_text=re.compile(r"kit\.play\(\d(, seed=\d)?\)")).first
    cell.evaluate("cell => cell.scrollIntoView()")
    return cell


def find_the_game(visitor):
    """Make the board of `games_cell` the visitor's."""
    cell = games_cell(visitor.page)
    visitor.canvas, visitor.caption = cell.locator("canvas").first, cell.locator(".kit-caption")
    expect(visitor.caption).to_have_text(re.compile(r"\w"))
    # The widgets above it may still be arriving, and each pushes it down the page.
    place, before = visitor.canvas.bounding_box, None
    while True:
        cell.locator(".kit-board").evaluate("board => board.scrollIntoView()")
        scrolled_to = place()
        visitor.settled_pixels()
        after = place()
        if before == scrolled_to == after:
            return
        before = after


def make_the_first_tap(visitor, game):
    """Return the words that the board then shows. That tap is the same whatever the seed."""
    visitor.follow(game, seed=1)
    before = visitor.caption.text_content()
    visitor.press_with_no_bounce(visitor.where(visitor.table.activity.right_tap()))
    expect(visitor.caption).not_to_have_text(before)
    visitor.settled_pixels()
    return visitor.caption.text_content()
