"""The site's board, on loopback under a sub-path. test_site_notebooks.py has JupyterLite."""

import gzip
import json
import math
import re
import shutil
import subprocess
import zipfile
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from kit.launch.site import front
from kit.launch.site.library import Python
from kit.table.menu import Menu
from kit.table.targets import MENU
from kit.words import say, use_language
from tests.browser import drivers
from tests.browser.driven import DrivenVisitor
from tests.browser.harness import PHONE, TABLET
from tests.browser.static_host import SUB_PATH
from tests.programs import PATIENCE_SECONDS, needed, wait_until
from tests.sittings import GAMES, STOPS, tile

pytestmark = pytest.mark.slow

#: What Pyodide's own files come to, gzipped, with no kit.
BARE_PYODIDE_BYTES = 6_300_000
RELEASED_GAME = json.loads((Path(__file__).parents[1] / "flow/kept_format_1.json").read_bytes())
OFFLINE = 'document.getElementById("offline").dataset.text'
BUILD = 'document.querySelector("[name=kit123-build]").content'
REFUSALS = {
    "forbidden": """for (const name of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, { get() { throw new Error("SecurityError") } });
    }
    delete Navigator.prototype.serviceWorker;""",
    "full": """Storage.prototype.setItem = () => { throw new Error("QuotaExceededError") }""",
}
#: An iPad's Safari calls itself a Mac's.
IPAD = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/18.3 Safari/605.1.15"
)
#: Counts the modules that compile with the wasm-gc instruction struct.new or ref.test.
COUNT_GC_MODULES = """self.gcModules = 0;
{
    const note = (bytes, module) => {
        const code = [...new Uint8Array(bytes.byteLength < 4096 ? bytes : [])].join();
        if (/,251,(0|20|21),/.test(code)) gcModules++;
        return module;
    };
    const { compile, Module } = WebAssembly;
    WebAssembly.compile = async (bytes) => note(bytes, await compile(bytes));
    WebAssembly.Module = new Proxy(Module, { construct: (_, [b]) => note(b, new Module(b)) });
}
"""
ON_THE_CUT_LIBRARY = """
import { readFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide({ lockFileContents: readFileSync("lock.json", "utf8") });
pyodide.runPython(readFileSync("every_screen.py", "utf8"));
console.log(await pyodide.runPythonAsync("await main()").catch((e) => JSON.stringify([e.message])));
process.exit(0);
"""


def wait_for_the_board(visitor):
    visitor.page.locator("body:not([data-state=loading])").wait_for()
    failure = visitor.page.locator("#failure")
    assert failure.is_hidden(), failure.inner_text()


def arrive(visitor, link):
    visitor.page.goto(link)
    wait_for_the_board(visitor)


def wait_until_stored(page):
    page.wait_for_function(f"{OFFLINE} !== 'site.offline.coming'")
    assert page.evaluate(OFFLINE) == "site.offline.ready"


def cut_the_network(page, host):
    host.is_down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def pressed(page):
    buttons = page.get_by_role("button", pressed=True)
    return [button.get_attribute("value") for button in buttons.all()]


def python_of(site):
    """The files of a built site's worker."""
    (worker,) = site.glob("board/*-worker.js")
    facts = json.loads(re.match(r"const PYTHON = (.*);", worker.read_text(encoding="utf-8"))[1])
    files = {name: (site / "board" / path).read_bytes() for name, path in facts["files"].items()}
    own = {
        name: files.pop(name)
        for name in list(files)
        if name.endswith(".bin") and name != "library.bin"
    }
    return Python(files, facts["info"], "", own)


def library_of(python):
    with zipfile.ZipFile(BytesIO(gzip.decompress(python.files["library.bin"]))) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files):
    output = BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return output.getvalue()


def test_a_game_is_picked_while_python_loads_and_won_with_no_network(guest, host, audit):
    visitor = guest(TABLET)
    page = visitor.page
    host.python_may_come.clear()
    page.goto(f"{host.link}?seed=3&questions=false")
    page.get_by_role("button", name=say("game.3.title")).tap()
    expect(page.get_by_role("status")).to_have_text(say("site.loading"))
    assert pressed(page) == ["3", "friend"]
    assert int(page.get_by_role("progressbar").get_attribute("aria-valuenow")) < 70
    assert audit(page, "#waiting") == []

    host.python_may_come.set()
    wait_for_the_board(visitor)
    before_speech = {path: size for path, size in host.sent if "-speech-" not in path.name}
    assert sum(before_speech.values()) < 1.1 * BARE_PYODIDE_BYTES
    assert any(url.endswith(".wasm") for url in visitor.asked), "the worker is not watched"
    visitor.follow(3, seed=3, questions=False)
    visitor.play_into_a_count()
    wait_until_stored(page)
    assert [path for path, _ in host.sent if "lite" in path.relative_to(host.folder).parts] == []

    assert {path.name[-6:] for path, _ in host.sent if "-speech-" in path.name} == {"en.bin"}

    cut_the_network(page, host)
    page.reload()
    wait_for_the_board(visitor)
    page.wait_for_function("kit123Speech.en?.clips")
    visitor.agree()
    visitor.play_to_the_end()
    expect(visitor.caption).to_contain_text("wins the trophy")

    for game in reversed(GAMES):  # or Game 1 would ask a new child's age
        visitor.press_at(*visitor.where(MENU))
        expect(page.locator(".kit-on-menu")).to_have_count(1)
        visitor.press_at(*visitor.where(tile(game), Menu(STOPS)))
        kept = "JSON.parse(sessionStorage['kit123.game']).game.sitting"
        page.wait_for_function(f"{kept}?.game === {json.dumps(game)}")
        visitor.follow(game, seed=page.evaluate(f"{kept}.seed"), questions=False)
    assert host.not_found == []


@pytest.mark.parametrize("start", [drivers.firefox, drivers.webkit], ids=["firefox", "webkit"])
def test_other_browsers_win_a_race_with_no_network(start, host, tmp_path):
    host.caching = "no-store"  # so that only the service worker can have the files
    with start(tmp_path) as browser:
        visitor, link = DrivenVisitor(browser), f"{host.link}?game=3&seed=1"
        visitor.arrive(link)
        visitor.follow(3, seed=1)
        assert visitor.fits_the_window()
        visitor.play_into_a_count()
        wait_until(lambda: browser.evaluate(OFFLINE) != "site.offline.coming")
        assert browser.evaluate(OFFLINE) == "site.offline.ready"
        host.is_down = True
        visitor.arrive(link)
        visitor.agree()
        visitor.play_to_the_end()
        assert visitor.table.state.winner
        assert visitor.problems() == []


def test_a_new_build_arrives_whole_and_never_in_mid_game(guest, host, built, tmp_path):
    python = python_of(built)
    library = library_of(python)
    words = json.loads(library["kit/words/kit-.json"])
    words[0]["button.grown_ups"] = ["Adults"]
    library["kit/words/kit-.json"] = json.dumps(words).encode()
    python.files["library.bin"] = gzip.compress(zipped(library), 1)
    front.write(tmp_path.resolve(), python)

    visitor = guest()
    page = visitor.page

    def seen():
        """The page's build, and a word of the library's."""
        wait_for_the_board(visitor)
        return page.evaluate(BUILD), page.locator(".kit-grown-ups").inner_text()

    def installation():
        """Has the browser look for a new build, and returns how that ended."""
        return page.evaluate("""async () => {
            const registration = await navigator.serviceWorker.ready;
            await registration.update();
            const keeper = registration.installing ?? registration.waiting;
            while (keeper?.state === "installing") await new Promise((go) => setTimeout(go, 20));
            return keeper?.state ?? "redundant";
        }""")

    page.goto(f"{host.link}?game=3&seed=1")
    old = seen()
    visitor.follow(3, seed=1)
    visitor.play_into_a_count()
    wait_until_stored(page)

    host.folder, host.lost = tmp_path.resolve(), ("library.bin",)
    assert installation() == "redundant"
    page.goto(host.link)
    assert seen() == old

    host.lost = ()
    host.sent.clear()
    page.go_back()
    assert seen() == old
    assert installation() == "installed"
    # Speech that is first asked for now must outlast the old build too.
    french = next(built.glob("board/*-speech-fr.bin")).relative_to(built).as_posix()
    page.evaluate("file => fetch(file).then((answer) => answer.blob())", french)
    holders = """async (file) => (await Promise.all((await caches.keys()).map((cacheName) =>
        caches.match(file, { cacheName })))).filter(Boolean).length"""
    wait_until(lambda: page.evaluate(holders, french) == 2)
    assert [path for path, _ in host.sent if path.suffix == ".wasm"] == []
    cut_the_network(page, host)
    page.reload()
    assert seen() == old
    visitor.agree()

    other_tab = page.context.new_page()
    other_tab.goto(host.link)
    other_tab.locator("body[data-state=playing]").wait_for()
    assert other_tab.evaluate(BUILD) == old[0]
    other_tab.close()

    visitor.asked.clear()
    page.goto(host.link, wait_until="commit")
    page.wait_for_function(f"document.body && {BUILD} !== '{old[0]}'")
    build, word = seen()
    assert word == "Adults"
    page.wait_for_function("kit123Speech.en?.clips")
    assert page.evaluate(holders, french) == 1
    (old_worker,) = built.glob("board/*-worker.js")
    assert not any(url.endswith(old_worker.name) for url in visitor.asked)
    builds = [name for name in page.evaluate("caches.keys()") if name.startswith("kit123 ")]
    assert builds == [f"kit123 {host.link} {build}"]


def test_files_that_another_site_has_deleted_are_stored_again(guest, host):
    visitor = guest()
    page = visitor.page
    arrive(visitor, host.link)
    wait_until_stored(page)
    page.evaluate("async () => Promise.all((await caches.keys()).map((n) => caches.delete(n)))")
    arrive(visitor, host.link)
    wait_until_stored(page)
    cut_the_network(page, host)
    page.goto(f"{host.link}index.html?game=2", wait_until="commit")
    page.locator("body[data-state=playing]").wait_for()


def test_the_games_are_not_called_ready_for_no_network_without_their_speech(guest, host):
    visitor = guest()
    visitor.page.add_init_script("""const { fetch } = window;
        window.fetch = (to, how) => /speech/.test(to) ? Promise.reject() : fetch(to, how);""")
    arrive(visitor, host.link)
    expect(visitor.page.locator("#offline")).to_have_text(say("site.offline.failed"))


def test_the_games_still_need_no_network_after_the_notebooks_are_opened(guest, host):
    visitor = guest()
    page = visitor.page
    arrive(visitor, host.link)
    wait_until_stored(page)
    page.goto(f"{host.link}lite/lab/index.html")
    own = f"{host.link}lite/service-worker.js"
    page.wait_for_function(
        "a => navigator.serviceWorker.controller?.scriptURL.startsWith(a)", arg=own
    )
    cut_the_network(page, host)
    arrive(visitor, host.link)
    page.wait_for_function("kit123Speech.en?.clips")


@pytest.mark.parametrize(("agent", "modules"), [(IPAD, 0), (None, 2)], ids=["iPad", "Chromium"])
def test_python_starts_on_an_ipad_with_no_wasm_gc(guest, host, agent, modules):
    visitor = guest(makes_snapshot=False, user_agent=agent, service_workers="block")
    page = visitor.page

    def count_modules(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=COUNT_GC_MODULES + answer.text())

    page.context.route("**/*-pyodide.js", count_modules)
    arrive(visitor, f"{host.link}?game=3&seed=1")
    visitor.follow(3, seed=1)
    visitor.play_into_a_count()
    assert page.workers[0].evaluate("gcModules") == modules

    page.context.route("**/python/pyodide.mjs", count_modules)
    page.goto(f"{host.link}lite/lab/index.html?path=00-welcome.ipynb")
    page.locator(".kit-board").first.wait_for(state="attached")
    assert [worker.evaluate("self.gcModules") for worker in page.workers] == [modules]
    # JupyterLite throws this when its service worker is blocked.
    visitor.errors[:] = [error for error in visitor.errors if error.message != "undefined"]


def test_a_returning_child_sees_their_car_at_their_stop_while_python_loads(guest, host):
    visitor = guest(PHONE, makes_snapshot=False, service_workers="block")
    page = visitor.page
    arrive(visitor, f"{host.link}#car=3fa85f64c1d2.3.6.2")
    page.wait_for_function("localStorage['kit123.place']?.includes('svg')")
    host.python_may_come.clear()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{host.link}?quiet=true")
    expect(page.locator("#menu .own")).to_have_attribute("value", "6")
    car, stop = (page.locator(each).bounding_box() for each in ("#own", "#menu .own"))
    centres = [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in (car, stop)]
    assert math.dist(*centres) < 1.3 * stop["width"]
    assert page.evaluate("own.decode().then(() => document.body.dataset.state)") == "loading"
    host.python_may_come.set()


def test_a_french_phone_plays_the_computer_and_follows_the_links_in_spanish(guest, host, built):
    visitor = guest(PHONE, makes_snapshot=False, locale="fr-CA")
    page = visitor.page
    with use_language("fr"):
        arrive(visitor, f"{host.link}?game=tic-tac-toe&seed=1&against=computer&level=3")
        visitor.follow("tic-tac-toe", seed=1, against="computer", level=3)
        visitor.play_to_the_end()
        visitor.press_at(*visitor.where(MENU))
        expect(page.locator(".kit-on-menu")).to_have_count(1)

    page.locator(".kit-language").select_option("es")
    with use_language("es"):
        page.get_by_role("button", name=say("button.grown_ups")).tap()
        address = page.get_by_role("link", name=say("site.open_notebooks")).evaluate("a => a.href")
        assert address.startswith(f"{host.link}lite/lab/index.html?path=es/")
        name = page.evaluate("link => new URL(link).searchParams.get('path')", address)
        assert (built / "lite/files" / name).is_file()
        with page.expect_popup() as paper:
            page.get_by_role("link", name=say("site.open_paper")).tap()
        paper.value.get_by_role("heading", name=say("site.paper.title")).wait_for()
        with page.expect_popup() as notices:
            page.get_by_role("link", name=say("site.notices")).tap()
    for text in ("Mozilla Public License 2.0", "PYTHON SOFTWARE FOUNDATION", "ipycanvas 0.14.3"):
        expect(notices.value.locator("main")).to_contain_text(text)


def test_the_releases_settings_and_tab_open_and_outlive_wrong_links(guest, host):
    visitor = guest()
    page = visitor.page
    settings = {"format": 1, "game": 8, "muted": True, "options": {"language": "fr"}}
    tab = {"link": f"{SUB_PATH}lite/repl/index.html?game=8", "game": RELEASED_GAME}
    page.goto(f"{host.link}gmaes/old.html?game=8")
    page.locator("main div svg").wait_for()
    expect(page.get_by_text(say("site.not_found"))).to_be_visible()
    page.evaluate(
        "([a, b]) => { localStorage.kit123 = a; sessionStorage['kit123.game'] = b }",
        [json.dumps(settings), json.dumps(tab)],
    )
    page.get_by_role("link").click()
    expect(visitor.caption).to_have_attribute("data-position", "B:0,9:0,7:2+1")
    expect(page.locator(".kit-mute")).to_have_attribute("aria-pressed", "true")

    arrive(visitor, f"{host.link}?game=12")
    with use_language("fr"):
        expect(page.get_by_role("alert")).to_contain_text(say("problem.link", error=""))
    expect(page.locator(".kit-on-menu")).to_have_count(1)
    page.locator(".kit-problem button").click()
    page.locator(".kit-language").select_option("es")  # which is stored as the menu is saved
    page.wait_for_function("localStorage.kit123.includes('\"es\"')")
    page.wait_for_timeout(200)
    page.goto(f"{host.link}lite/repl/?game=8")
    expect(visitor.caption).to_have_attribute("data-position", "B:0,9:0,7:2+1")


@pytest.mark.parametrize("lost", ["worker.js", "pyodide.asm.js", "pyodide.asm.wasm", "library.bin"])
def test_a_file_that_does_not_come_gives_a_picture_and_a_button(guest, host, lost):
    visitor = guest(locale="es-MX")
    page, host.lost = visitor.page, (lost,)
    page.goto(f"{host.link}?game=2")
    page.locator("#failure div svg").wait_for()
    with use_language("es"):
        expect(page.get_by_role("alert")).to_have_text(say("site.failed"))
        assert lost in page.locator("#cause").inner_text()
        retry = page.get_by_role("button", name=say("site.retry"))
    cut_the_network(page, host)
    retry.click()  # a reload would now bring the browser's own page of text
    page.locator("#failure div svg").wait_for()
    host.lost, host.is_down = (), False
    host.python_may_come.clear()
    with page.expect_navigation():
        retry.click()
    assert pressed(page) == ["2", "friend"]


@pytest.mark.parametrize(
    ("storage", "ending", "button"),
    [
        ("forbidden", "setTimeout(() => { throw new Error('No memory') })", "site.retry"),
        ("full", "setTimeout(close)", "board.go_on"),
    ],
)
def test_with_no_storage_a_game_outlives_its_worker(guest, host, storage, ending, button):
    visitor = guest()
    page = visitor.page
    page.add_init_script(REFUSALS[storage])
    page.goto(f"{host.link}gone")
    quota = {"origin": host.link.removesuffix(SUB_PATH), "quotaSize": 100_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.goto(f"{host.link}?game=4&seed=1&position=B:2:0:3")
    expect(page.get_by_text(say("board.no_storage"))).to_be_visible()
    page.wait_for_function(f"{OFFLINE} === 'site.offline.failed'")
    visitor.follow(4, seed=1, position="B:2:0:3")
    while not visitor.table.sitting.moves:
        visitor.tap(visitor.table.activity.right_tap())

    worker = page.workers[0]  # a second one makes the snapshot
    worker.evaluate(f"() => void setTimeout(() => {ending}, 500)")  # after the game is saved
    page.get_by_role("button", name=say(button)).click()
    wait_for_the_board(visitor)
    visitor.agree()
    visitor.tap(visitor.table.activity.right_tap())


def test_a_page_that_cannot_work_says_why(visit, built, host):
    page = visit(locale="de-DE").page
    page.goto((built / "index.html").as_uri())
    expect(page.get_by_role("alert")).to_have_text(say("site.no_host"))
    page.add_init_script("delete window.WebAssembly")
    page.goto(f"{host.link}?language=FR")
    with use_language("fr"):
        expect(page.get_by_role("alert")).to_have_text(say("site.too_old"))


def test_the_manifest_and_its_icons_suit_a_home_screen(guest, host, built):
    page = guest().page
    host.python_may_come.clear()
    page.goto(host.link)
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["startUrl"]) == ([], host.link)
    manifest = json.loads(found["data"])
    assert manifest["display"] == "standalone"
    sizes = {icon["sizes"]: Image.open(built / icon["src"]).size for icon in manifest["icons"]}
    assert sizes == {"192x192": (192, 192), "512x512": (512, 512)}


def faults_on(library, python, folder):
    """Runs every_screen.py with this library alone."""
    files = {
        "pyodide.mjs": python.files["pyodide.js"],
        "pyodide.asm.mjs": python.files["pyodide.asm.js"],
        "pyodide.asm.wasm": python.files["pyodide.asm.wasm"],
        "python_stdlib.zip": zipped(library),
        "lock.json": json.dumps({"info": python.info, "packages": {}}).encode(),
        "run.mjs": ON_THE_CUT_LIBRARY.encode(),
    }
    for name, data in files.items():
        (folder / name).write_bytes(data)
    shutil.copy(Path(__file__).with_name("every_screen.py"), folder)
    command = [needed("node"), "run.mjs"]
    done = subprocess.run(command, cwd=folder, capture_output=True, timeout=2 * PATIENCE_SECONDS)
    assert done.returncode == 0, done.stderr.decode()[-2000:]
    return json.loads(done.stdout.splitlines()[-1])


def test_no_board_needs_a_module_that_was_cut(built, tmp_path):
    python = python_of(built)
    library = library_of(python)
    unwanted = re.compile(
        r"(kit/(views|paper)|kit/launch/server|IPython|ipy|polib|unittest|email|sqlite3)"
    )
    assert list(filter(unwanted.match, library)) == []
    assert faults_on(library, python, tmp_path) == []

    del library["fractions.pyc"]
    assert "fractions" in faults_on(library, python, tmp_path)[0]
