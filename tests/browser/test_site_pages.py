"""The teacher's page and the workshop on the built site, and the snapshots that speed it up."""

import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from kit.classroom.records import Records
from kit.table.menu import WORKSHOP, Menu, Named
from kit.table.targets import Target
from kit.words import say
from tests.browser import drivers, lesson
from tests.browser.harness import PHONE
from tests.browser.static_host import SUB_PATH, hosting
from tests.pdfs import pages, words
from tests.programs import wait_until
from tests.sittings import STOPS
from tests.teachers import Teacher

pytestmark = pytest.mark.slow

NAMES = ["Ana Ruiz", "ليلى حداد", "王小明", "अनन्या शर्मा"]
SAVED_SEED = "JSON.parse(sessionStorage['kit123.game'] ?? '{}').game?.sitting?.seed"
#: Runs in a worker. The first refuses every write, as a full disk does.
FILL_THE_DISK = """() => {
    self.put ??= IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") };
}"""
FREE_THE_DISK = "() => { IDBObjectStore.prototype.put = self.put }"
#: The browser's private folder stands in for the one that a teacher would choose.
PICKS_A_FILE = """window.chosenFile = async () =>
    (await navigator.storage.getDirectory()).getFileHandle("owls.sqlite", { create: true });
window.showSaveFilePicker = chosenFile;"""
CHOSEN_BYTES = (
    "async () => [...new Uint8Array(await (await (await chosenFile()).getFile()).arrayBuffer())]"
)
SPOIL_THE_SNAPSHOTS = """async (keepsDigest) => {
    const cache = await caches.open((await caches.keys()).find((name) => name.includes("python")));
    for (const address of await cache.keys()) {
        const kept = await cache.match(address);
        const bytes = new Uint8Array(await kept.arrayBuffer()).fill(7, 0, 20);
        const digest = `${new Uint32Array(await crypto.subtle.digest("SHA-1", bytes))}`;
        const headers = keepsDigest ? kept.headers : { "Kit-Digest": digest };
        await cache.put(address, new Response(bytes, { headers }));
    }
}"""
#: A driven WebKit keeps nothing, so this page does the teacher's part, and tells the host.
BY_ITSELF = """<iframe src="teacher/" width="900" height="600"></iframe><script type="module">
const page = () => frames[0].document;
const shows = async (pattern) => {
    while (!pattern.test(page().body?.innerText)) await new Promise((go) => setTimeout(go, 50));
};
const buttons = () => [...page().querySelectorAll("button")];
const click = (text) => buttons().find((each) => each.innerText == text).click();
await shows(/Paste the names|Ana Ruiz/);
const box = page().querySelector("textarea");
if (box) {
    box.value = "Ana Ruiz\\nBen Ito";
    box.dispatchEvent(new Event("input", { bubbles: true }));
    click("Check these names");
    await shows(/Add 2 children/);
    click("Add 2 children");
    await shows(/Added 2 children/);
}
fetch(box ? "added" : "found");
</script>"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, *names):
    for name in names:
        button(page, name).first.click()


def download(page, name):
    with page.expect_download() as arriving:
        press(page, name)
    return Path(arriving.value.path()).read_bytes()


def arrive(page, link):
    page.goto(link)
    page.locator("body:not([data-state=loading])").wait_for()
    assert page.evaluate("document.body.dataset.state") == "playing", page.inner_text("body")
    return page


def load(page, names):
    page.get_by_label(say("teacher.roster.prompt")).fill("\n".join(names))
    press(page, "Check these names")
    page.locator(".kit-preview .kit-main").click()


def test_with_no_host_a_class_is_loaded_played_printed_saved_wiped_and_opened(
    guest, host, tmp_path
):
    child = guest()
    page = child.page.context.new_page()
    page.on("pageerror", lambda error: child.errors.append(error))
    page.goto(host.link)
    page.get_by_role("link", name="Teachers").click()
    expect(page.locator("#offline")).to_have_text(say("site.page.ready"))
    host.is_down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    arrive(page, page.url)
    file = {"name": "owls.csv", "mimeType": "text/csv", "buffer": "\n".join(NAMES).encode()}
    page.locator("input[accept*=csv]").set_input_files(file)
    press(page, "Add 4 children", "Today", "Start the lesson")
    button(page, "End the lesson").wait_for()
    expect(button(page, "Live")).to_have_count(0)

    arrive(child.page, host.link)
    lesson.answer_call(child)
    lesson.play_until(child, lambda table: table.state.over)
    child.page.get_by_role("button", name="Grown-ups").click()
    way_in = child.page.get_by_role("link", name=say("link.teacher"))
    assert way_in.get_attribute("href") is None
    child.page.once("dialog", lambda dialog: dialog.accept("1"))
    way_in.click()
    assert child.page.url == host.link

    press(page, "End the lesson")
    expect(page.get_by_text(say("saving.ask"))).to_be_visible()
    press(page, "Class", "Ana Ruiz")
    expect(page.get_by_text(re.compile(r"Had \d+ tries"))).to_have_count(1)
    press(page, "Print")
    reports = [words(each) for each in pages(download(page, "Download the reports"))]
    assert (len(reports), sum("We saw" in text for text in reports)) == (4, 2)
    expect(page.get_by_role("alert")).to_have_count(0)  # so every name had its font
    saved = download(page, "Download a backup")
    expect(page.get_by_text("Last backup")).not_to_contain_text(say("saving.behind"))
    press(page, "Class")
    table = page.locator(".kit-class").inner_html()

    child.page.goto("about:blank")
    origin = re.match(r"http://[^/]+", host.link)[0]
    wipe = {"origin": origin, "storageTypes": "indexeddb,local_storage"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", wipe)
    arrive(page, page.url)
    with page.expect_file_chooser() as chooser:
        press(page, "Open a backup")
    chooser.value.set_files({"name": "a.sqlite", "mimeType": "text/plain", "buffer": saved})
    expect(page.get_by_text("Added 4 children. Added 2 sittings.")).to_be_visible()
    expect(page.get_by_text("Opened from a backup")).not_to_contain_text(say("saving.behind"))
    assert page.locator(".kit-class").inner_html() == table

    (tmp_path / "class.sqlite").write_bytes(saved)
    assert [each.name for each in Records(tmp_path).children()] == NAMES
    laptop = Teacher(tmp_path)
    laptop.press("Ana Ruiz")
    assert re.search(r"Had \d+ tries", laptop.text)


def test_two_tabs_a_full_disk_and_a_file_that_keeps_up(guest, host, tmp_path, audit):
    first = guest().page
    first.context.add_init_script(PICKS_A_FILE)
    load(arrive(first, f"{host.link}teacher/"), ["Ana", "Ben", "Cai"])
    press(first, say("saving.choose"))
    expect(first.get_by_text("“owls.sqlite” is kept up to date. Last backup")).to_be_visible()
    assert audit(first, "body") == []
    second = arrive(first.context.new_page(), first.url)
    for tab in (first, second):
        press(tab, "Today")
        tab.locator(".kit-away").wait_for()
    for tab, name in ((first, "Ana"), (second, "Ben")):
        button(tab.locator(".kit-away"), name).evaluate(
            "each => setTimeout(() => each.click(), 50)"
        )
    for tab in (first, second):
        expect(tab.get_by_text("1 here, 2 absent")).to_be_visible()

    def absent_in_the_file():
        (tmp_path / "class.sqlite").write_bytes(bytes(first.evaluate(CHOSEN_BYTES)))
        return len(Records(tmp_path).today().absent)

    wait_until(lambda: absent_in_the_file() == 2)
    worker = first.workers[0]
    worker.evaluate(FILL_THE_DISK)
    button(first.locator(".kit-away"), "Cai").click()
    expect(first.get_by_role("alert")).to_contain_text("storage is full")
    expect(first.get_by_text("1 here, 2 absent")).to_be_visible()
    worker.evaluate(FREE_THE_DISK)

    first.evaluate("async () => (await (await chosenFile()).createWritable()).close()")
    button(first.locator(".kit-away"), "Cai").click()
    expect(first.get_by_text("was changed elsewhere")).to_be_visible()
    assert first.evaluate(CHOSEN_BYTES) == []


def test_a_game_is_invented_from_the_map_printed_and_found_beside_the_road(guest, host):
    visitor = guest(PHONE | {"device_scale_factor": 1})
    page = arrive(visitor.page, host.link)
    visitor.press_at(*visitor.where(WORKSHOP, Menu(STOPS)))
    for name in ("Game 3: Race to the Flagman", "5", "Keep"):
        button(page, name).first.tap()
    page.get_by_label("Name your game").fill("Zoom 小明")
    expect(page.get_by_text("stays on this device. Look for")).to_be_visible()
    assert "Zoom" in words(pages(download(page, "Print on A4"))[0])
    page.get_by_role("link", name="Games").tap()
    page.locator(".kit-on-menu").wait_for()
    arrive(page, host.link)
    menu = Menu(STOPS)
    menu.inventions = (Named("Zoom 小明", 3),)
    visitor.press_at(*visitor.where(Target("invention", 0), menu))
    expect(button(page, "Play")).to_have_attribute("aria-pressed", "true")
    expect(visitor.caption).to_have_text(say("lottery.mix"))
    assert not [url for url in visitor.asked if "/lite/" in url]


def test_visits_from_a_snapshot_differ_and_a_bad_one_costs_only_time(guest, host):
    page = guest().page
    page.add_init_script("""window.Worker = class extends Worker { constructor(...all) {
        super(...all);
        this.addEventListener("message", ({ data }) => (window.isWarm ??= data.isWarm));
    } }""")

    def visit():
        page.goto("about:blank")
        arrive(page, f"{host.link}?game=3")
        seed = page.wait_for_function(SAVED_SEED).json_value()
        children = page.wait_for_function("localStorage['kit123.children']").json_value()
        page.locator("body[data-prepared]").wait_for()
        page.evaluate("localStorage.clear(), sessionStorage.clear()")
        return page.evaluate("isWarm"), seed, re.search(r"[0-9a-f]{12}", children)[0]

    are_warm, seeds, ids = zip(visit(), visit(), visit(), strict=True)
    assert (are_warm, len({*seeds}), len({*ids})) == ((False, True, True), 3, 3)
    for keeps_digest in (True, False):
        page.evaluate(SPOIL_THE_SNAPSHOTS, keeps_digest)
        assert not visit()[0]
    assert visit()[0]
    # As if it had taken the tab down twice.
    page.evaluate(
        "name => localStorage['kit123.snapshot'] = JSON.stringify({ [name]: 2 })",
        next(host.folder.glob("board/*-worker.js")).name,
    )
    assert not visit()[0]


@pytest.mark.parametrize(
    "start", [drivers.firefox_at, drivers.webkit_at], ids=["firefox", "webkit"]
)
def test_another_browser_keeps_a_class_across_a_restart(start, built, tmp_path):
    site = tmp_path / "site"
    shutil.copytree(built, site, ignore=shutil.ignore_patterns("lite", "paper"))
    (site / "by-itself.html").write_text(BY_ITSELF)
    with hosting(site) as host:
        for told in ("added", "found"):
            host.not_found.clear()
            with start(tmp_path / "browser", f"{host.link}by-itself.html"):
                wait_until(lambda: {f"{SUB_PATH}added", f"{SUB_PATH}found"} & {*host.not_found})
            assert f"{SUB_PATH}{told}" in host.not_found
