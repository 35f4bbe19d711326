"""The site's notebooks and workshop in JupyterLite, and its paper sets."""

import json
import re
import zipfile
from pathlib import Path
from urllib.parse import unquote, urljoin

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from kit.course import notebooks
from kit.launch.lab import fingerprints
from kit.words import LANGUAGES, say, use_language
from tests.browser.conftest import PYTHON_MS
from tests.browser.harness import PHONE
from tests.browser.notebook_page import (
    OLDER_SAFARI,
    find_the_game,
    games_cell,
    make_the_first_tap,
    saved_yesterday,
    scrolled,
    with_a_note,
)

RELEASED = Path(__file__).parents[1] / "launch" / "lab" / "first_release_teacher.json"
RUN_CELLS = """async (sources) => {
    const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
    const shown = [];
    for (const code of sources) {
        const running = kernel.requestExecute({ code });
        let text = null;
        running.onIOPub = ({ header, content }) => {
            if (header.msg_type === "execute_result") text = content.data["text/plain"];
        };
        const { content } = await running.done;
        shown.push(content.status === "ok" ? text : `${content.ename}: ${content.evalue}`);
    }
    return shown;
}"""
SAVE = """([path, content]) =>
    jupyterapp.serviceManager.contents.save(path, { type: "notebook", format: "json", content })"""
READ = (
    "async (path) => (await jupyterapp.serviceManager.contents.get(path, {content: true})).content"
)


def expose_the_app(page, own=None):
    """Give the page `jupyterapp`. `own` has the fingerprints by which another build differs."""

    def change(route):
        config = route.fetch().json()
        config["jupyter-config-data"]["exposeAppInBrowser"] = True
        config["jupyter-config-data"]["kit123"]["own"] |= own or {}
        route.fulfill(json=config)

    page.route("**/lite/jupyter-lite.json", change)


def link_to(host, name):
    return f"{host.link}lite/lab/index.html?path={name}"


def stored_results(built):
    """What each code cell shows as text, for each notebook that stands for the others."""
    # A translated notebook differs by one argument.
    for pattern in ("*.ipynb", "*/01-*.ipynb", "*/[a-z]*.ipynb"):
        for path in sorted(built.glob(f"lite/files/{pattern}")):
            for cell in json.loads(path.read_bytes())["cells"]:
                # The long matches would take a minute here.
                is_slow = "tags" in cell["metadata"] or "result." in "".join(cell["source"])
                if cell["cell_type"] == "code" and not is_slow and path.name[:2] != "16":
                    results = (o for o in cell["outputs"] if o["output_type"] == "execute_result")
                    texts = ("".join(each["data"]["text/plain"]) for each in results)
                    yield "".join(cell["source"]), next(texts, None)


def test_a_notebook_opens_alive_and_every_cell_shows_what_it_has_stored(guest, host, built):
    visitor = guest()
    page = visitor.page
    expose_the_app(page)
    host.python_may_come.clear()
    page.goto(link_to(host, notebooks.file_name(3)), wait_until="domcontentloaded")
    page.locator(".jp-RenderedSVG img").first.wait_for()  # before there is any Python
    host.python_may_come.set()
    page.locator(".kit-board").first.wait_for(state="attached")
    expect(page.locator(".jp-mod-dirty")).to_have_count(0, timeout=PYTHON_MS)  # all has run
    assert scrolled(page) == 0
    find_the_game(visitor)
    make_the_first_tap(visitor, 3)
    page.wait_for_function("kit123Speech.en?.clips?.clips.has('take a card.')")

    cells = list(stored_results(built))
    for language in LANGUAGES[1:]:
        with use_language(language):
            assert (f'kit.teacher(language="{language}")', say("site.no_records")) in cells
    sources = [source for source, _ in cells]
    assert list(zip(sources, page.evaluate(RUN_CELLS, sources), strict=True)) == cells
    assert page.evaluate(RUN_CELLS, ["kit.link(4)"]) == [f"'{host.link}?game=4'"]


def test_the_study_says_why_it_cannot_run_and_keeps_its_plots(guest, host):
    page = guest().page
    page.goto(link_to(host, notebooks.file_name("my_class")))
    page.get_by_text(say("study.on_the_site")).wait_for()
    page.locator(".jp-WindowedPanel-outer").evaluate("(all) => all.scrollTo(0, all.scrollHeight)")
    page.locator(".jp-RenderedImage img").last.wait_for()
    expect(page.get_by_text("NameError")).to_have_count(0)


def test_the_workshop_fills_an_older_french_phone_and_plays_tests_and_saves(guest, host):
    visitor = guest(PHONE)
    page = visitor.page
    page.add_init_script(OLDER_SAFARI)

    def press(*button):
        page.wait_for_timeout(600)  # each is scrolled to one spot, so two could make a double tap
        page.locator(f".kit-workshop [data-press='{json.dumps(button)}']").first.tap()

    with use_language("fr"):
        page.goto(link_to(host, f"fr/{notebooks.file_name('workshop')}"))
        page.get_by_role("menuitem", name="Fichier").wait_for()
        press("pick", 3)
        width = page.locator(".kit-workshop").bounding_box()["width"]
        assert 0.75 < width / PHONE["viewport"]["width"] <= 1
        press("go", "play")
        visitor.wait_for_paint()
        press("go", "test")
        press("guess", "same")
        page.get_by_role("heading", name=say("workshop.verdict.same", game=3)).wait_for()
        press("go", "keep")
        expect(page.locator(".kit-link")).to_have_text(f"{host.link}?game=3")
        with page.expect_download() as saved:
            press("save")
        assert saved.value.suggested_filename.endswith(".txt")
        press("print", "a4")
        page.get_by_text(say("workshop.print.missing")).wait_for()


def test_a_newer_build_replaces_the_copies_that_were_never_edited(guest, host, built):
    def built_as(name):
        return (built / "lite" / "files" / name).read_text("utf-8")

    def sources(notebook):
        return ["".join(cell["source"]) for cell in notebook["cells"]]

    def older(name):
        notebook = saved_yesterday(built_as(name))
        notebook.cells[0].source += " (as an older build had it)"
        for cell in notebook.cells:
            cell.metadata.trusted = True  # JupyterLite saves this, and nbformat drops it
        return notebook

    unedited, edited, released = *map(notebooks.file_name, (1, 2)), notebooks.teacher_name()
    copies = {
        unedited: older(unedited),
        edited: with_a_note(older(edited)),
        released: json.loads(RELEASED.read_bytes()),
        "my-own.ipynb": older(unedited),
    }
    assert all(sources(copies[n]) != sources(json.loads(built_as(n))) for n in (unedited, released))
    page = guest().page
    page.add_init_script("delete Navigator.prototype.serviceWorker")  # which would hide the routes
    host.python_may_come.clear()
    own = {n: fingerprints.of_notebook(json.dumps(older(n)).encode()) for n in (unedited, edited)}
    expose_the_app(page, own)
    page.goto(f"{host.link}lite/lab/index.html")
    page.locator(".jp-Launcher").wait_for()
    for copy in copies.items():
        page.evaluate(SAVE, list(copy))

    expose_the_app(page)
    page.goto(link_to(host, edited))
    page.locator(".jp-RenderedMarkdown", has_text="My own note").wait_for()
    expect(games_cell(page).locator(".jp-RenderedSVG img")).to_be_visible()
    wanted = copies | {name: json.loads(built_as(name)) for name in (unedited, released)}
    for name, notebook in wanted.items():
        assert sources(page.evaluate(READ, name)) == sources(notebook), name


@pytest.mark.parametrize(
    ("locale", "own", "width"), [("es-MX", "es/letter", 612), ("fr-FR", "fr/a4", 595)]
)
def test_a_teacher_finds_every_plan_and_paper_set_in_her_language_and_size(
    guest, host, built, audit, locale, own, width
):
    page = guest(PHONE, locale=locale).page
    page.goto(f"{host.link}paper/index.html")
    page.wait_for_url(f"**/paper/{own}/index.html")
    with use_language(locale[:2]):
        expect(page.get_by_role("heading", name=say("game.3.title"))).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    assert audit(page, "body") == []

    links = re.findall(r'(?:href|src)="(?!data:)([^"?]+)', page.content())
    linked = {built / unquote(urljoin(page.url, each)).removeprefix(host.link) for each in links}
    assert [path for path in linked if not path.is_file()] == []
    pdfs = set((built / "paper" / own).glob("*.pdf"))
    assert len(pdfs) > 24 and pdfs <= linked
    (archive,) = (path for path in linked if path.suffix == ".zip")
    with zipfile.ZipFile(archive) as everything:
        assert set(everything.namelist()) == {path.name for path in pdfs}
    assert round(min(PdfReader(min(pdfs)).pages[0].mediabox[2:])) == width
