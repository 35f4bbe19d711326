"""`kit123 play` and `kit123 lab` ask no other host for anything: not the page, and not Python.

scripts/check_installed.py runs these again on an installed kit, which KIT123_INSTALLED then names.
"""

import os
import re
import sys
from contextlib import contextmanager

from playwright.sync_api import expect

from kit.launch.notebooks import welcome_name
from kit.words import say
from tests.browser.watching import PythonWatch, hosts_of_page
from tests.programs import at_home, free_port, running, wait_until


@contextmanager
def watched(page, home, command):
    """Yields the link that `command` prints."""
    installed = os.environ.get("KIT123_INSTALLED")
    program = [installed] if installed else [sys.executable, "-m", "kit"]
    python = PythonWatch(home / "watch", "" if installed else os.environ.get("PYTHONPATH", ""))
    hosts, log = hosts_of_page(page), home / "server.log"
    arguments = [command, "--no-browser", "--port", str(free_port())]
    settings = at_home(home) | {"PYTHONPATH": python.path}
    with running([*program, *arguments], log, "token=", cwd=home, env=settings):
        yield wait_until(lambda: re.search(r"(http://127\S+token=\w+)\s", log.read_text()))[1]
        page.goto("about:blank")
    assert hosts == python.hosts() == {"127.0.0.1"}


def test_play_and_the_teachers_pages_ask_no_other_host(visit, tmp_path):
    visitor = visit()
    page = visitor.page
    with watched(page, tmp_path, "play") as link:
        visitor.open(link, "tic-tac-toe").play_to_the_end()
        for name in ("teacher", "workshop"):
            page.goto(link.replace("/?", f"/{name}?"))
            page.locator(f".kit-{name}").wait_for()


def test_lab_asks_no_other_host_and_keeps_an_edited_notebook(visit, tmp_path):
    edited = tmp_path / "123-kit" / "teacher.ipynb"
    edited.parent.mkdir()
    edited.write_text("edited")
    visitor = visit()
    page = visitor.page
    with watched(page, tmp_path, "lab") as link:
        page.goto(link)
        visitor.wait_for_paint()
        expect(visitor.caption).to_have_text(say("menu.prompt"))
    assert edited.with_name(welcome_name()).exists()
    assert edited.read_text() == "edited"
