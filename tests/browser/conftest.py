import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from filelock import FileLock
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
from tests.browser.static_host import hosting
from tests.programs import needed

PYTHON_MS = 180_000
NO_CHROMIUM = (
    "!!! NO CHROMIUM: THE BOARDS WERE NOT TESTED IN A BROWSER !!! "
    "Install Chromium, or set KIT123_CHROMIUM to the path of Chromium or Chrome."
)
#: A snapshot costs seconds to make, and serves only a next visit.
NO_SNAPSHOT = """Worker = new Proxy(Worker, { construct: (real, [address, options]) =>
    options?.name?.includes("makeSnapshot") ? {} : new real(address, options) })"""


@pytest.fixture(scope="session")
def chromium():
    if find_chromium() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_CHROMIUM)
    expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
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


@pytest.fixture(scope="session")
def built(chromium, request, tmp_path_factory):
    """The folder of a site, which is built once. KIT123_SITE may name a build to test."""
    if given := os.environ.get("KIT123_SITE"):
        return Path(given).resolve()
    needed("npm")
    shared = tmp_path_factory.getbasetemp()
    site = (shared.parent if hasattr(request.config, "workerinput") else shared) / "jeux d'été"
    environment = {"KIT123_CACHE": str(request.config.cache.mkdir("site"))} | os.environ
    with FileLock(site.with_suffix(".lock")):  # one build for all the workers
        if not site.exists():
            subprocess.run([sys.executable, "-m", "kit", "site", site], env=environment, check=True)
    return site


@pytest.fixture
def host(built):
    with hosting(built) as serving:
        yield serving


@pytest.fixture
def guest(host, visit):
    """Like `visit`. A test also fails if a page, or a worker of its, asks another host."""
    asked = []

    def new_guest(device=LAPTOP, *, makes_snapshot=True, **settings):
        visitor = visit(device, **settings)
        if not makes_snapshot:
            visitor.page.context.add_init_script(NO_SNAPSHOT)
        visitor.asked = asked
        visitor.page.set_default_timeout(PYTHON_MS)
        visitor.page.context.on("request", lambda request: asked.append(request.url))
        visitor.page.on("websocket", lambda socket: asked.append(socket.url))
        return visitor

    yield new_guest
    hosts = {urlsplit(url).netloc for url in asked if url.startswith(("http", "ws"))}
    assert hosts == {urlsplit(host.link).netloc}
