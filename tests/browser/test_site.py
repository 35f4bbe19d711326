"""The static site, on loopback under a sub-path. KIT123_SITE may name a build to test."""

import json
import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import quote, urlsplit

import pytest
from playwright.sync_api import expect

from kit.launch import notebooks
from kit.table.menu import Menu
from kit.table.targets import MENU
from kit.words import LANGUAGES, say, use_language
from tests.browser.harness import LAPTOP, PHONE, TABLET
from tests.browser.static_host import hosting
from tests.programs import needed
from tests.sittings import GAMES, tile

PYTHON_MS = 180_000
FIRST_VISIT_BYTES = 14_500_000
RUN_CELLS = """async (sources) => {
    const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
    const shown = [];
    for (const code of sources) {
        const running = kernel.requestExecute({ code });
        let text = null;
        running.onIOPub = ({ content }) => (text = content.data?.["text/plain"] ?? text);
        const { content } = await running.done;
        shown.push(content.status === "ok" ? text : `${content.ename}: ${content.evalue}`);
    }
    return shown;
}"""


@pytest.fixture(scope="module")
def built(browser, request, tmp_path_factory):
    if given := os.environ.get("KIT123_SITE"):
        return Path(given)
    needed("npm")
    site = tmp_path_factory.mktemp("site") / "jeux d'été"
    environment = {"KIT123_CACHE": str(request.config.cache.mkdir("site"))} | os.environ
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

    def new_guest(device=LAPTOP, *, framed=True, **settings):
        visitor = visit(device, **settings)
        visitor.asked = asked
        visitor.page.set_default_timeout(PYTHON_MS)
        visitor.page.context.on("request", lambda request: asked.append(request.url))
        visitor.page.on("websocket", lambda socket: asked.append(socket.url))
        if framed:
            visitor.frame = visitor.page.frame_locator("iframe")
            visitor.canvas = visitor.frame.locator(".kit-board canvas")
            visitor.caption = visitor.frame.locator(".kit-caption")
        return visitor

    yield new_guest
    hosts = {urlsplit(url).netloc for url in asked if url.startswith(("http", "ws"))}
    assert hosts == {urlsplit(host.link).netloc}


def wait_for_the_board(visitor):
    visitor.page.locator("body:not([data-state=loading])").wait_for()
    failure = visitor.page.locator("#failure")
    assert failure.is_hidden(), failure.inner_text()
    expect(visitor.frame.locator(".kit-has-problem")).to_have_count(0)


def pressed(page):
    buttons = page.get_by_role("button", pressed=True)
    return [button.get_attribute("value") for button in buttons.all()]


def test_a_game_is_picked_while_python_loads_and_won_after_a_reload(guest, host, audit):
    visitor = guest(TABLET)
    page = visitor.page
    host.python_may_come.clear()
    page.goto(f"{host.link}?seed=3&questions=false", wait_until="domcontentloaded")
    page.get_by_role("button", name=say("game.3.title")).tap()
    expect(page.get_by_role("status")).to_have_text(say("site.loading"))
    assert pressed(page) == ["3", "friend"]
    page.wait_for_function("road.ariaValueNow > 15")  # some of Python's files have come
    assert int(page.get_by_role("progressbar").get_attribute("aria-valuenow")) < 70
    assert any(path.parent.name == "menu" for path, _ in host.sent)
    assert audit(page, "#waiting") == []

    host.python_may_come.set()
    wait_for_the_board(visitor)
    assert sum(size for _, size in host.sent) < FIRST_VISIT_BYTES
    assert any(url.endswith(".wasm") for url in visitor.asked), "the worker is not watched"
    words = (visitor.frame.locator(part).inner_text().split() for part in ("body", ".kit-board"))
    assert next(words) == next(words), "something besides the board is in sight"
    visitor.follow(3, seed=3, questions=False)
    while visitor.table.sitting.moves < 2:
        visitor.tap(visitor.table.activity.right_tap())
    visitor.wait_until_kept()

    page.reload()
    wait_for_the_board(visitor)
    visitor.agree()
    visitor.play_to_the_end()
    expect(visitor.caption).to_contain_text("wins the trophy")
    assert host.not_found == []


def test_a_french_phone_plays_the_computer_and_then_changes_its_mind(guest, host):
    visitor = guest(PHONE, locale="fr-CA")
    page = visitor.page
    with use_language("fr"):
        page.goto(f"{host.link}?game=tic-tac-toe&seed=1&against=computer&level=3")
        expect(page.get_by_role("status")).to_have_text(say("site.loading"))
        wait_for_the_board(visitor)
        visitor.follow("tic-tac-toe", seed=1, against="computer", level=3)
        visitor.play_to_the_end()
        visitor.press_at(*visitor.where(MENU))
        expect(visitor.frame.locator(".kit-on-menu")).to_have_count(1)

    visitor.frame.locator(".kit-language").select_option("es")
    with use_language("es"):
        visitor.frame.get_by_role("button", name=say("button.grown_ups")).tap()
        link = visitor.frame.get_by_role("link", name=say("site.open_notebooks"))
        assert link.get_attribute("href").endswith(f"?path=es/{notebooks.welcome_name()}")
        visitor.frame.get_by_role("button", name=say("button.close")).tap()
        expect(link).to_be_hidden()
        visitor.press_at(*visitor.where(tile(5), Menu(GAMES)))
        page.wait_for_function("JSON.parse(sessionStorage['kit123.game']).game.sitting?.game === 5")

        with page.expect_navigation():  # as "Go on" does, when a kernel is lost
            visitor.canvas.evaluate("() => setTimeout(() => location.reload())")
        expect(page.get_by_role("status")).to_have_text(say("site.loading"))
        assert pressed(page) == ["5", "computer"]
        page.get_by_role("button", name=say("game.tic-tac-toe.title")).tap()
        wait_for_the_board(visitor)
        visitor.follow("tic-tac-toe", seed=1, against="computer", level=3)


@pytest.mark.parametrize(
    ("lost", "cause"),
    [("repl/index.html", ""), ("bundle.js", "bundle.js"), (".wasm", "pyodide.asm.wasm: 503")],
)
def test_a_file_that_does_not_come_gives_a_picture_and_a_button(guest, host, lost, cause):
    visitor = guest(locale="es-MX")
    page, host.lost = visitor.page, (lost,)
    page.goto(f"{host.link}?game=2")
    page.locator("#failure div svg").wait_for()
    with use_language("es"):
        expect(page.get_by_role("alert")).to_have_text(say("site.failed"))
        assert cause in page.locator("#cause").inner_text()
        host.lost = ()
        with page.expect_navigation():
            page.get_by_role("button", name=say("site.retry")).click()
    assert pressed(page) == ["2", "friend"]
    page.goto("about:blank")
    visitor.errors.clear()  # JupyterLite's own, about the same file


def test_a_page_that_cannot_work_says_why(visit, built, host):
    page = visit(locale="de-DE").page
    page.goto((built.resolve() / "index.html").as_uri())
    expect(page.get_by_role("alert")).to_have_text(say("site.no_host"))
    page.add_init_script("delete window.WebAssembly")
    page.goto(f"{host.link}?language=FR")
    with use_language("fr"):
        expect(page.get_by_role("alert")).to_have_text(say("site.too_old"))


def test_every_cell_of_the_notebooks_shows_on_the_site_what_it_has_stored(guest, host, built):
    cells = {}
    # A translated notebook differs by one argument, so the first and the teacher's stand for all.
    patterns = ("*.ipynb", "*/01-*.ipynb", "*/[a-z]*.ipynb")
    for path in (path for each in patterns for path in built.glob(f"lite/files/{each}")):
        for cell in json.loads(path.read_bytes())["cells"]:
            if cell["cell_type"] == "code":
                texts = ("".join(output["data"]["text/plain"]) for output in cell["outputs"])
                cells["".join(cell["source"])] = next(texts, None)
    for language in LANGUAGES[1:]:
        with use_language(language):
            assert cells[f'kit.teacher(language="{language}")'] == say("site.no_records")
    assert {"kit.play(9)", "kit.workshop()", "import kit"} < set(cells)
    visitor = guest()
    visitor.page.goto(host.link)
    wait_for_the_board(visitor)
    shown = visitor.page.frames[1].evaluate(RUN_CELLS, list(cells))
    assert dict(zip(cells, shown, strict=True)) == cells


def run_all_cells(page):
    page.get_by_text("| Idle").wait_for()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.get_by_text("Run All Cells", exact=True).click()


def test_the_front_page_leads_to_notebooks_in_the_browsers_language(guest, host):
    visitor = guest(framed=False, locale="es-ES")
    page = visitor.page
    host.python_may_come.clear()
    page.goto(host.link, wait_until="domcontentloaded")
    with use_language("es"):
        page.get_by_role("link", name=say("site.notebooks")).click()
        page.get_by_role("heading", name=say("welcome.title")).wait_for()
        page.locator(".jp-RenderedSVG img").wait_for()  # before there is any Python
        host.python_may_come.set()
        run_all_cells(page)
        page.get_by_role("heading", name=say("welcome.title")).scroll_into_view_if_needed()
        page.get_by_role("button", name=say("button.grown_ups")).wait_for()
        visitor.wait_for_paint()
        page.get_by_role("link", name=say("game.3.title")).click()
        page.get_by_role("heading", name=say("game.3.title")).wait_for()


def test_the_workshop_plays_tests_and_saves_and_says_that_it_cannot_print(guest, host, built):
    visitor = guest(framed=False, locale="fr-FR")
    page = visitor.page
    (path,) = built.glob("lite/files/fr/12-*.ipynb")
    page.goto(f"{host.link}lite/lab/index.html?path=fr/{quote(path.name)}")
    run_all_cells(page)

    def press(*button):
        page.locator(f".kit-workshop [data-press='{json.dumps(button)}']").first.click()

    with use_language("fr"):
        press("pick", 3)
        press("go", "play")
        visitor.wait_for_paint()
        press("go", "test")
        press("guess", "same")
        page.get_by_role("heading", name=say("workshop.verdict.same", game=3)).wait_for()
        press("go", "keep")
        with page.expect_download() as saved:
            press("save")
        assert saved.value.suggested_filename.endswith(".txt")
        press("print", "a4")
        page.get_by_text(say("workshop.print.missing")).wait_for()
