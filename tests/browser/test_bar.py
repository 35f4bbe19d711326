"""The bar and the adult's panel: all text shows whole, and the keys come back to the board."""

from collections import defaultdict
from contextlib import closing

import pytest
from playwright.sync_api import expect

from kit import web
from kit.board import bar
from kit.table.targets import DONE, Target
from kit.words import LANGUAGES, entries, say, use_language
from tests.browser.harness import PHONE
from tests.pages import Page

ENGLISH = entries()
SIZES = [(360, 640), (390, 844), (844, 390), (760, 1000), (768, 1024), (1024, 768), (1366, 768)]
#: The keys of the lines to read aloud begin with these.
PROMPTS = (
    *("lottery.", "shuffle.", "penalty.", "fill.", "drive.", "stuck.", "slip.", "ask.", "look."),
    *("card.", "total.", "introduction."),
    *("yes.", "finished.", "computer.", "miscount.", "hint.", "checkers.", "puzzle.", "task."),
    "leaving.ask",
)
START = """first => {
    const [board, signal] = [document.querySelector("main"), new AbortController().signal];
    window.board = startLightBoard({ board, first, send() {}, speech: () => "data:,", signal });
}"""
#: Shows each of `changes`, and lists what is cut off, covered or too small to read.
FAULTS = """changes => changes.flatMap((each) => {
    board.receive({ type: "show", changes: each });
    for (const fold of document.querySelectorAll("details")) fold.open = true;
    const others = each.panel ? ", button, select, p, h2, label, legend, summary" : "";
    const texts = document.querySelectorAll(`.kit-caption${others}`);
    return [...texts].filter((text) => text.offsetParent).flatMap((text) => {
        text.scrollIntoView({ block: "nearest" });
        const { left, top, width, height, right } = text.getBoundingClientRect();
        const at = (part) => document.elementFromPoint(left + width * part, top + height / 2);
        const faults = {
            cut: text.scrollHeight > text.clientHeight + 1 || text.scrollWidth > width + 1,
            outside: left < 0 || right > innerWidth,
            covered: !text.contains(at(0.1)) || !text.contains(at(0.9)),
            tiny: parseFloat(getComputedStyle(text).fontSize) < 11,
        };
        const names = Object.keys(faults).filter((name) => faults[name]);
        return names.map((name) => `${name}: ${text.textContent.trim() || text.className}`);
    });
})"""


def captions(language):
    keys = [key for key in ENGLISH if key.startswith(PROMPTS) and key.count(".") <= 2]
    with use_language(language):
        return [say(key, player="yellow", n=12) for key in keys if not _has_other_blanks(key)]


def _has_other_blanks(key):
    blanks = defaultdict(str)
    ENGLISH[key].msgid.format_map(blanks)
    return set(blanks) - {"player", "n"}


def bars(game, language):
    """What a board shows with its panel closed, and then open."""
    with closing(Page(game, language=language)) as page:
        closed = dict(page.shown)
        page.panel()
        return closed, page.shown


@pytest.fixture
def bare_page(visit):
    """Opens the light page's scripts with no host. The test gives them what to show."""

    def open_page(width, height):
        page = visit({"viewport": {"width": width, "height": height}}).page
        page.set_content(f"<!doctype html><style>{web.light_style()}</style><main></main>")
        page.add_script_tag(content=web.light_script())
        page.evaluate(START, bar.blank())
        return page

    return open_page


@pytest.mark.parametrize(("width", "height"), SIZES)
def test_no_text_is_cut_or_covered_in_any_language(bare_page, width, height):
    page = bare_page(width, height)
    for language in LANGUAGES:
        closed, opened = bars(8, language)  # Game 8 has the most buttons and settings
        lines = [{"caption": caption} for caption in captions(language)]
        assert len(lines) > 80
        assert page.evaluate(FAULTS, [closed, *lines, opened]) == []
        expect(page.locator(".kit-language")).to_be_visible()


def test_the_search_for_cut_text_finds_some(bare_page):
    closed, _ = bars(8, "en")
    faults = bare_page(390, 844).evaluate(FAULTS, [closed | {"caption": "many words " * 40}])
    assert {fault.partition(":")[0] for fault in faults} == {"cut", "tiny"}


def test_the_keys_work_again_after_each_of_the_adults_controls(visit, link):
    visitor = visit().open(link, 4, position="B:0:0:3")
    page = visitor.page

    def counts_a_step(to):
        page.keyboard.press("Enter")
        page.wait_for_function(f"sessionStorage['kit123.game']?.includes('tap space {to}')")

    page.get_by_role("button", name="Mute").click()
    counts_a_step(1)
    page.get_by_role("button", name="Grown-ups").click()
    page.get_by_role("button", name="Close").click()
    expect(visitor.canvas).to_be_focused()
    counts_a_step(2)
    page.get_by_role("button", name="Grown-ups").click()
    page.get_by_text("More settings").click()
    page.get_by_label("Numerals on the cards").check()
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Close")).to_be_hidden()
    counts_a_step(3)


def test_a_phone_changes_its_language_in_mid_game(visit, link):
    visitor = visit(PHONE).open(link, 4, position="B:2:0:2")
    visitor.page.get_by_role("button", name="Grown-ups").click()
    visitor.page.get_by_label("Language").select_option(label="Español")
    expect(visitor.page.get_by_role("button", name="Cerrar")).to_be_visible()


def test_with_storage_full_the_game_goes_on_and_the_adult_is_told(visit, link):
    visitor = visit()
    refuse = (
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
    )
    visitor.page.add_init_script(refuse)
    visitor.open(link, 4, position="B:2:0:1")
    expect(visitor.page.locator(".kit-note")).to_have_text(say("board.no_storage"))
    visitor.tap(Target("space", 3), DONE)
    expect(visitor.caption).to_have_attribute("data-position", "R:3:0:")
