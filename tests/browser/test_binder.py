"""The links of `kit123 link`, on a server that is set up and started as Binder's is.

scripts/check_binder.py runs these again in a clean build, which KIT123_BINDER_BUILD then names.
"""

import os
import re
import secrets
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from urllib.parse import parse_qs, urljoin, urlsplit

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from playwright.sync_api import expect

from kit.links import LinkOptions, binder_lab, binder_play
from kit.links.repositories import repository
from kit.words import say, use_language
from tests.browser.harness import PATIENCE_MS, TABLET
from tests.browser.test_sharing import invent, open_invention, scanned
from tests.browser.watching import hosts_of_page
from tests.programs import at_home, free_port, is_listening, needed, running, wait_until

ROOT = Path(__file__).parents[2]
REPOSITORY = repository("https://github.com/school/123-kit")
BASE_URL = "/user/school-123-kit-4x7k2p9q/"
SAMPLE = ROOT / "tests/flow/children_format_1.json"
LAUNCH, REQUEST = "http://127.0.0.1/binder/", "v2/gh/school/123-kit/HEAD"
TOKEN = secrets.token_hex(16)
STOPPABLE = """window.WebSocket = class extends WebSocket {
    constructor(to) {
        super(window.isStopped ? `${to}`.replace("/play", "/gone") : to);
        window.socket = this;
    }
}"""


def environment(home, programs):
    path = f"{programs}{os.pathsep}{os.environ['PATH']}"
    return at_home(home) | {"PATH": path, "BINDER_LAUNCH_HOST": LAUNCH, "BINDER_REQUEST": REQUEST}


def build_without_installing(home):
    for folder in ("binder", "notebooks"):
        shutil.copytree(ROOT / folder, home / folder)
    steps = re.sub(r".*pip install.*", "", (ROOT / "binder/postBuild").read_text())
    settings = environment(home, Path(sys.executable).parent)
    subprocess.run([needed("bash"), "-c", steps], cwd=home, env=settings, check=True)
    return settings


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    if build := os.environ.get("KIT123_BINDER_BUILD"):
        home = Path(build, "home")
        settings = environment(home, Path(build, "environment/bin")) | {"PYTHONPATH": ""}
    else:
        settings = build_without_installing(home := tmp_path_factory.mktemp("binder"))
    port = free_port()
    command = [
        shutil.which("jupyter-lab", path=settings["PATH"]),
        *("--ip=127.0.0.1", f"--port={port}", "--no-browser", "--allow-root"),
        *(f"--ServerApp.base_url={BASE_URL}", f"--ServerApp.token={TOKEN}"),
        "--ServerApp.trust_xheaders=True",
    ]
    with running(command, home / "server.log", "is running at", cwd=home, env=settings):
        wait_until(lambda: is_listening(port))  # Jupyter logs that before it listens
        yield f"http://127.0.0.1:{port}{BASE_URL}"


def launched(server, link):
    """Where Binder sends the visitor to `link`, once their server is up."""
    (path,) = parse_qs(urlsplit(link).query)["urlpath"]
    return f"{urljoin(server, path)}{'&' if '?' in path else '?'}token={TOKEN}"


def test_the_menu_link_shows_no_code_and_asks_no_other_host(visit, server):
    visitor = visit(TABLET)
    page, hosts, missing = visitor.page, hosts_of_page(visitor.page), []
    page.on("response", lambda answer: answer.status >= 400 and missing.append(answer.url))
    page.goto(launched(server, binder_play(REPOSITORY, LinkOptions())))
    visitor.wait_for_paint()
    expect(visitor.caption).to_have_text(say("menu.prompt"), timeout=PATIENCE_MS)
    assert not re.search(r"import|kit\.menu", page.inner_text("body"))
    assert page.evaluate("document.documentElement.scrollHeight") == TABLET["viewport"]["height"]
    assert (hosts, missing) == ({"127.0.0.1"}, [])
    assert page.request.get(f"{server}api/kernels?token={TOKEN}").json() == []


def test_a_link_carries_its_game_and_language_and_a_reload_keeps_the_game(visit, server):
    visitor = visit()
    link = launched(server, binder_play(REPOSITORY, LinkOptions("tic-tac-toe", "fr")))
    visitor.page.goto(f"{link}&seed=1")
    visitor.wait_for_paint()
    with use_language("fr"):
        visitor.follow("tic-tac-toe", seed=1)
        while visitor.table.sitting.moves < 2:
            visitor.tap(visitor.table.activity.right_tap())
        visitor.wait_until_kept()
        visitor.page.reload()
        visitor.wait_for_paint()
        visitor.agree()
        visitor.play_to_the_end()
    assert visitor.table.sitting.moves >= 5


def test_the_workshops_link_starts_another_server_with_the_invented_game(visit, server):
    page = visit().page
    page.goto(f"{server}workshop?token={TOKEN}")
    invent(page)
    link = scanned(page)
    assert link.startswith(f"{LAUNCH}{REQUEST}?urlpath=play%3Fgame%3Down1") and TOKEN not in link
    open_invention(visit(), launched(server, link))


def test_the_second_link_opens_a_trusted_notebook_in_jupyterlab(visit, server):
    page = visit().page
    hosts = hosts_of_page(page)
    page.goto(launched(server, binder_lab(REPOSITORY, LinkOptions(3, "es"))))
    with use_language("es"):
        page.get_by_role("heading", name=say("game.3.title")).wait_for()
    page.locator(".jp-RenderedSVG img").first.wait_for()
    page.locator(".kit-board canvas").first.wait_for(state="attached")  # with no Run All
    expect(page.get_by_text("Jupyter news")).to_have_count(0)
    assert hosts == {"127.0.0.1"}


def test_the_teachers_page_has_a_class_of_pictures_and_starts_no_kernel(visit, server):
    page = visit().page
    page.goto(f"{server}teacher?token={TOKEN}")
    page.get_by_role("note").get_by_text(say("teacher.public.title")).wait_for()
    page.get_by_role("button", name=say("teacher.pictures.add")).click()
    expect(page.locator(".kit-class tbody tr")).to_have_count(12)
    for name in ("Records", "Erase all records", "Yes, erase", "Erase for good"):
        page.get_by_role("button", name=name, exact=True).click()
    page.get_by_text(say("teacher.erase.all.done")).wait_for()


def test_no_name_is_sent_and_once_binder_has_stopped_one_button_brings_the_children(visit, server):
    visitor, sent, asked = visit(), [], []
    page = visitor.page
    page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    page.add_init_script(STOPPABLE)
    page.goto(f"{server}play?token={TOKEN}")
    page.get_by_role("button", name="Grown-ups").click()
    expect(page.get_by_text(say("parent.public"))).to_be_visible()
    page.locator("input[type=file]").set_input_files(SAMPLE)
    link = page.get_by_label(say("parent.carry.all")).input_value()
    assert link.startswith(f"{LAUNCH}{REQUEST}?urlpath=play%3Fcar%3D")
    assert "Zoé" in SAMPLE.read_text("utf-8") and "Zoé" not in "".join(sent)
    places = page.get_by_text("Now at").all_inner_texts()

    page.route(f"{server}play?*", lambda route: (asked.append(1), route.fulfill(status=424)))
    page.route(f"{LAUNCH}**", lambda route: route.fulfill(body="Starting"))
    page.evaluate("window.isStopped = true; socket.close()")
    expect(page.get_by_text(say("serve.ended"))).to_be_visible()
    times = len(asked)
    page.wait_for_timeout(2500)
    assert len(asked) == times
    with page.expect_navigation():
        page.get_by_role("button", name=say("board.go_on")).click()
    assert page.url.startswith(link)

    elsewhere = visit().page  # as on another of Binder's hosts, with empty storage
    elsewhere.goto(launched(server, page.url))
    elsewhere.get_by_role("button", name="Grown-ups").click()
    expect(elsewhere.get_by_text("Now at")).to_have_text(places)
    assert len(places) == 2


def test_without_the_token_there_is_no_page(visit, server):
    for name in ("play", "teacher", "workshop"):
        assert "/login" in visit().page.request.get(f"{server}{name}").url


def test_binders_pins_satisfy_the_project():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lines = (ROOT / "binder/requirements.txt").read_text().splitlines()
    pins = dict(line.split("==") for line in lines if not line.startswith("#"))
    for wanted in map(Requirement, project["dependencies"]):
        if wanted.marker and not wanted.marker.evaluate({"sys_platform": "linux"}):
            continue
        pinned = pins.get(canonicalize_name(wanted.name))
        assert pinned and pinned in wanted.specifier, (
            f"Pin {wanted}: run python -m scripts.pin_binder."
        )
    python = (ROOT / "binder/runtime.txt").read_text().strip().removeprefix("python-")
    assert python in Requirement(f"python{project['requires-python']}").specifier
