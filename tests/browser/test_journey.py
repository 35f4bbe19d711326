"""A family's phone on the site: a child's first days, and the parent's page."""

import json
from pathlib import Path

from playwright.sync_api import expect

from kit.families import restore_table
from kit.table.garage.tasks import car
from kit.table.menu import Menu
from kit.table.options import Options
from kit.table.quiz.table import QuizTable
from kit.table.targets import DONE, NEXT, NOTHING, Target
from kit.words import say
from tests.browser.harness import LAPTOP, PHONE
from tests.browser.test_site_pages import arrive
from tests.homes import is_over
from tests.pdfs import pages, words
from tests.sittings import STOPS, tile

#: Their clocks are 25 hours apart, so the second is always on a later day.
TWO_DAYS = ("Pacific/Pago_Pago", "Pacific/Kiritimati")
SAMPLE = Path(__file__).parents[1] / "flow" / "children_format_1.json"
SAVED = "JSON.parse(sessionStorage['kit123.game'] ?? '{}').game?.sitting"
CHILD = "Object.values(JSON.parse(localStorage['kit123.children']).children)[0]"
SMALL_PHONE = PHONE | {"device_scale_factor": 1}


def take_up_the_table(visitor, condition):
    """Make the visitor's table the one that the tab has saved, once that meets `condition`."""
    saved = visitor.page.wait_for_function(f"(s => s && {condition} && s)({SAVED})").json_value()
    visitor.table = restore_table(saved, Options())


def play_what_is_on_the_table(visitor):
    take_up_the_table(visitor, f"s.seed !== {(visitor.table and visitor.table.sitting.seed) or 0}")
    table = visitor.table
    while not is_over(table):
        visitor.tap(table.activity.right_tap())
        if table.recorded_as == "play" and table.colours() and not table.childrens_help:
            table.set_help(visitor.page.wait_for_function(f"{SAVED}?.help").json_value())


def tap_what_is_lit(visitor):
    if not isinstance(visitor.table, QuizTable):
        visitor.page.locator(".kit-has-news").wait_for()
    before = visitor.caption.text_content()
    visitor.press_with_no_bounce(visitor.canvas.evaluate(LIT))
    expect(visitor.caption).not_to_have_text(before)


#: Finds what to tap as a child does: by its ring of the yellow that means "touch this".
LIT = """canvas => {
    const { width, height } = canvas, box = canvas.getBoundingClientRect();
    const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
    const pixels = new Uint32Array(data.buffer);
    const isYellow = (x, y) => pixels[Math.round(y) * width + Math.round(x)] === 0xff33c5ff;
    const turns = [0, 1, 2, 3, 4, 5, 6, 7].map((n) => (n * Math.PI) / 4);
    for (let y = height - 30; y > 30; y--) for (let x = 30; x < width - 30; x++) {
        for (let r = 28; r < 54; r += 3) {
            const isRing = turns.every((a) => isYellow(x + r * Math.cos(a), y + r * Math.sin(a)));
            if (isRing && !isYellow(x + r / 2, y)) return [box.x + x, box.y + y];
        }
    }
}"""


def play_a_game_and_what_follows(visitor):
    """Return the caption of the first screen after them that is not a task or a picture."""
    play_what_is_on_the_table(visitor)
    while True:
        tap_what_is_lit(visitor)
        if visitor.caption.text_content() == say("home.picture"):
            box = visitor.canvas.bounding_box()
            visitor.press_with_no_bounce((box["x"] + 50, box["y"] + 50))
            expect(visitor.caption).not_to_have_text(say("home.picture"))
        said = visitor.caption.text_content()
        if said in map(say, ("menu.prompt", "menu.passed", "lottery.mix")):
            return said
        play_what_is_on_the_table(visitor)


def test_a_new_child_plays_with_no_adult_and_goes_on_from_there_the_next_day(guest, host):
    def visit_in(zone, stored=None):
        visitor = guest(SMALL_PHONE, makes_snapshot=False, timezone_id=zone, storage_state=stored)
        arrive(visitor.page, host.link)
        visitor.wait_for_paint()
        return visitor

    visitor = visit_in(TWO_DAYS[0])
    visitor.tell_age(5)
    assert play_a_game_and_what_follows(visitor) != say("menu.passed")
    visitor.page.wait_for_function(f"{CHILD}.notes.has_chosen[0]")

    visitor = visit_in(TWO_DAYS[1], visitor.page.context.storage_state())
    expect(visitor.caption).to_have_text(say("menu.prompt"))
    visitor.press_with_no_bounce(visitor.canvas.evaluate(LIT))
    visitor.page.wait_for_function(f"{SAVED}?.game === 3")


def test_a_new_child_who_grabs_handfuls_succeeds_in_first_steps_within_40_taps(guest, host):
    visitor = guest(SMALL_PHONE, makes_snapshot=False)
    page, taps = visitor.page, ["the lit stop", "the cake"]
    arrive(page, host.link)
    visitor.wait_for_paint()

    def tap(target, screen, then):
        taps.append(target)
        visitor.press_with_no_bounce(visitor.where(target, screen), target)
        expect(visitor.caption).to_contain_text(then, timeout=15_000)

    def in_garage(*steps):
        take_up_the_table(visitor, "s.game === 'first-steps'")
        for target, then in steps:
            tap(target, visitor.table, then)
            visitor.table.tap(target)
            while visitor.table.activity.pause:
                visitor.table.tap(NOTHING)

    visitor.tell_age(3)
    expect(visitor.caption).to_contain_text("your garage")
    in_garage(
        (Target("activity", 1), "together. Bring me 1 car."),
        *((car(n), "Tap the green button") for n in range(4)),  # a handful, of which one comes
        (DONE, "Tap the arrow"),
        (NEXT, "Bring me 1 car."),
        *((car(n), "Bring me 1 car.") for n in range(4)),
        (DONE, "together. Bring me 1 car."),
        (car(6), "Tap the green button"),
        (DONE, "You got there!"),
    )
    page.wait_for_function(f"JSON.stringify({CHILD}).includes('took_too_many')")
    tries = [(help, slip) for _, _, help, slip, *_ in page.evaluate(f"{SAVED}.tries")]
    assert tries == [("guided", None), ("alone", "took_too_many")]
    assert len(taps) <= 40


def test_a_parent_loads_names_saves_and_erases_on_a_phone(visit, link, audit):
    page = visit(SMALL_PHONE).open(link).page
    page.get_by_role("button", name="Grown-ups").tap()
    page.get_by_text(say("parent.storage")).tap()
    page.locator("input[type=file]").set_input_files(SAMPLE)
    expect(page.get_by_role("heading", name="Zoé", exact=True)).to_be_visible()
    expect(page.get_by_text(say("board.not_lasting"))).to_be_attached()
    page.get_by_text(say("parent.change")).last.tap()
    page.get_by_label(say("parent.name")).last.fill("<b>Léo")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="<b>Léo")).to_be_visible()
    assert audit(page, ".kit-board") == []

    page.wait_for_function("localStorage['kit123.children'].includes('Léo')")
    with page.expect_download() as saving:
        page.get_by_role("button", name=say("parent.file.save")).tap()
    saved = json.loads(Path(saving.value.path()).read_bytes())
    assert [child["notes"]["name"][0] for child in saved["children"].values()] == ["Zoé", "<b>Léo"]
    page.get_by_role("button", name=say("button.erase")).dblclick(delay=200)  # then "Keep"
    page.get_by_role("button", name=say("button.erase")).tap()
    page.get_by_role("button", name="Erase <b>Léo for good").tap()
    page.wait_for_function("!localStorage['kit123.children'].includes('Léo')")
    page.get_by_role("button", name=say("button.guide")).tap()
    expect(page.get_by_role("heading", name="Counting games at home")).to_be_in_viewport()


def test_damaged_storage_is_told_and_set_aside_and_a_game_begins(visit, link):
    visitor = visit(SMALL_PHONE)
    page = visitor.page
    page.add_init_script("""if (location.host) localStorage["kit123.children"] ??= '{"chil'""")
    visitor.open(link)
    expect(page.get_by_role("alert")).to_contain_text("cannot be read")
    page.locator(".kit-problem button").tap()
    visitor.press_at(*visitor.where(tile(1), Menu(STOPS)))
    page.wait_for_function("localStorage['kit123.children'].includes('picture')")
    assert "chil" in page.evaluate("localStorage['kit123.children.damaged']")


def test_a_parent_prints_the_report_on_one_page_from_the_site(guest, host):
    page = guest(LAPTOP, makes_snapshot=False).page
    arrive(page, host.link)
    page.get_by_role("button", name="Grown-ups").click()
    page.get_by_text(say("parent.storage")).click()
    page.locator("input[type=file]").set_input_files(SAMPLE)
    page.get_by_role("button", name=say("button.report")).first.click()
    page.evaluate("() => { window.print = () => { window.printed = true } }")
    page.get_by_role("button", name=say("parent.print"), exact=True).click()
    page.wait_for_function("window.printed")
    (text,) = map(words, pages(page.pdf(format="Letter")))
    assert "Zoé" in text and say("report.home") in text and "Grown-ups" not in text
