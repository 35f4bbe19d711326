"""A week of the unit on the built site, with no network and no child ever at a screen."""

import re

import pytest
from playwright.sync_api import expect

from kit.families import table_for
from kit.table.options import Options
from kit.words import say
from tests.browser.harness import PHONE
from tests.browser.test_site_pages import arrive, button, download, press
from tests.pdfs import pages, words

pytestmark = pytest.mark.slow

OTHERS = [f"{first}{last}" for first in ("Zel", "Yor", "Xim") for last in "aeiouyx"]
NAMES = ["Amara", "Bruno", "Chloé", *OTHERS]
#: What each child gave, request by request; then how far they counted, and where a car stopped.
ANSWERS = {"Amara": "1 2 5 2 4 10", "Bruno": "1 2 3 4 5 6 6 20 7", "Chloé": "4 9 0"}
COUNT_PRESSES = """window.presses = 0;
for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => presses++, true);"""
OUT_OF_SIGHT = """() => [...document.querySelectorAll(".kit-show :is(h1, p, svg, canvas, button)")]
    .filter((each) => {
        const { left, top, right, bottom } = each.getBoundingClientRect();
        const stage = each.closest(".kit-stage")?.getBoundingClientRect();
        return Math.min(left, top) < -1 || right > 1367 || bottom > (stage?.bottom ?? 768) + 1;
    }).map((each) => each.outerHTML.slice(0, 80))"""


def texts(pdf):
    return [words(page) for page in pages(pdf)]


def choose_file(page, label, data):
    with page.expect_file_chooser() as chooser:
        press(page, label)
    chooser.value.set_files({"name": "class.sqlite", "mimeType": "text/plain", "buffer": data})


def check_slide(page, title):
    expect(page.locator("[aria-current]")).to_have_text(title)
    page.wait_for_function("document.fullscreenElement?.className === 'kit-show'")
    assert page.evaluate(OUT_OF_SIGHT) == []
    assert not re.search("|".join(NAMES), page.content())


def test_a_class_is_loaded_checked_taught_noted_and_reported_on(guest, host, audit):
    teacher = guest()
    page, phone = teacher.page, guest(PHONE | {"device_scale_factor": 1}, makes_snapshot=False).page
    for each in (page, phone):
        arrive(each, f"{host.link}teacher/")
        expect(each.locator("#offline")).to_have_text(say("site.page.ready"))
    host.is_down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    press(arrive(page, page.url), "Guide")
    page.get_by_text("Print your first week").click()
    expect(page.locator("details[open] img")).to_have_js_property("naturalWidth", 1280)
    assert audit(page, ".kit-teacher") == []
    press(page, "Add children")
    page.evaluate(COUNT_PRESSES)

    page.locator("textarea").click()
    page.keyboard.insert_text("\n".join(NAMES))
    press(page, "Check these names", "Add 24 children")
    page.get_by_text("Added 24 children").wait_for()
    press(page, "This week", "Age 4")
    week = texts(download(page, "Print this week"))
    expect(page.get_by_text("Sheets of paper: 16.")).to_be_visible()
    assert len(week) == 16 and "Week 1: Just enough cars" in week[0]
    assert sum("Choose a track each" in text for text in week) == 12
    assert audit(page, ".kit-teacher") == []
    press(page, "Show on the projector")
    check_slide(page, "Warm up")
    assert 0 < page.evaluate("presses") <= 10

    press(page, "Close", "Number check")
    page.get_by_role("button", name="Amara").click()
    for name, answers in ANSWERS.items():
        if name != "Amara":
            press(page, f"Next: {name}")
        for number, answer in enumerate(answers.split(), 1):
            page.get_by_text(say("check.step", number=number)).wait_for()
            press(page, answer)
        page.get_by_text("The car is at").wait_for()

    press(page, "This week", "Day 5")
    page.get_by_role("heading", name="How many altogether?").wait_for()
    press(page, "Make this today's step")
    button(page, "Day 5 is done →").wait_for()
    page.goto("about:blank")
    press(arrive(page, f"{host.link}teacher/"), "Show on the projector")
    page.locator(".kit-pile").wait_for()
    page.keyboard.press("ArrowDown")
    expect(page.locator(".kit-dealt title")).to_have_text(re.compile("^[0-3]$"))
    check_slide(page, "Warm up")
    assert audit(page, ".kit-show") == []
    page.keyboard.press("ArrowRight")
    expect(teacher.caption).to_have_attribute("data-position", "B:3:4:2")
    teacher.table = table_for(1, Options(help="count", questions=False), position="B:3:4:2")
    while str(teacher.table.state) == "B:3:4:2":
        teacher.tap(teacher.table.activity.right_tap())
    expect(teacher.caption).to_have_attribute("data-position", "R:5:4:")
    check_slide(page, "Play")
    page.keyboard.press("ArrowRight")  # from the board, which has the keys
    check_slide(page, "Talk")
    expect(page.get_by_role("heading")).to_contain_text("How many cars has Blue parked?")
    page.keyboard.press("Escape")

    # Each browser has its own copy of the class, so it travels as a file.
    choose_file(phone, "Open a backup", download(page, "Download a backup"))
    phone.get_by_text("Added 24 children").wait_for()
    press(phone, "Note tries")
    expect(phone.get_by_role("table")).to_have_count(0)
    for name, outcome in (("Amara", "took too many cars"), ("Bruno", "Right")):
        phone.get_by_role("button", name=name).tap()
        button(phone, "3").tap()
        expect(button(phone, outcome)).to_be_enabled()
        button(phone, outcome).tap()
        expect(phone.locator(".kit-last")).to_contain_text(f"{name} · 3 · {outcome}")
    press(page, "Records")
    choose_file(page, "Open a backup", download(phone, "Download a backup"))
    press(page, "Go ahead")
    page.get_by_text("2 sittings").wait_for()

    press(page, "This week")
    home = texts(download(page, "Print the home sheets"))
    assert [name in text for name, text in zip(NAMES, home, strict=True)] == [True] * 24
    press(page, "Print")
    amara, bruno, chloe, *others = texts(download(page, "Download the reports"))
    assert "Amara gave exactly 2 things" in amara and "We saw 6 tries" in amara
    assert "Amara is learning to count out exactly three things" in amara
    assert "Bruno gave exactly 6 things" in bruno and "We saw 8 tries" in bruno
    assert "Chloé had a go at “give me one”" in chloe and "We saw 2 tries" in chloe
    assert "can now" not in amara + chloe
    assert ["We have yet to see" in text for text in others] == [True] * 21
