import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import axe
from tests.browser.harness import (
    LAPTOP,
    PATIENCE_MS,
    STILL,
    Visitor,
    find_chromium,
    launch,
    serving,
)

NO_CHROMIUM = (
    "!!! NO CHROMIUM: THE BOARDS WERE NOT TESTED IN A BROWSER !!! "
    "Install Chromium, or set KIT123_CHROMIUM to the path of Chromium or Chrome."
)


@pytest.fixture(scope="session")
def chromium():
    if find_chromium() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_CHROMIUM)
    expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def browser(chromium):
    """Not for the session: while Playwright runs, no other test can start an event loop."""
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def link(chromium, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("play"), "play") as printed:
        yield printed


@pytest.fixture
def visit(browser):
    """Opens pages. A test fails if any of them throws, or shows the adult a problem."""
    visitors = []

    def new_visitor(device=LAPTOP, **settings):
        page = browser.new_context(**STILL | device | settings).new_page()
        visitors.append(Visitor(page, touch=device.get("has_touch", False)))
        return visitors[-1]

    yield new_visitor
    for visitor in visitors:
        problems = visitor.page.locator(".kit-has-problem .kit-problem").all_inner_texts()
        visitor.page.goto("about:blank")  # which gives up its place, or ends its kernel
        visitor.page.context.close()
        assert (visitor.errors, problems) == ([], [])


@pytest.fixture(scope="session")
def audit(request):
    """Lists what axe-core finds wrong within a selector."""
    script = axe.fetch(request.config.cache.mkdir("axe"))
    return lambda page, within: axe.violations(page, script, within)
