"""The workshop that `kit123 play` serves, by touch and by the keyboard alone."""

import json
from pathlib import Path

from playwright.sync_api import expect

from kit import rules
from kit.inventing.game_file import load
from tests.browser.harness import LAPTOP, PATIENCE_MS, PHONE
from tests.sittings import sit

PAGE = ".kit-workshop"


def open_workshop(visit, link, device=LAPTOP, **settings):
    visitor = visit(device, **settings)
    visitor.page.goto(link.replace("/?", "/workshop?"))
    button(visitor.page, "pick", 1).wait_for()
    return visitor


def button(page, *press):
    return page.locator(f"[data-press='{json.dumps(press)}']").first


def status(page):
    return page.locator(f"{PAGE} .kit-step > [role=status]")


def eventually(locator, text):
    expect(locator).to_contain_text(text, timeout=PATIENCE_MS)


def key_to(page, *press, key="Tab"):
    enter_on(button(page, *press), key)


def enter_on(wanted, key="Tab"):
    """Reach an element by the keyboard, and press it."""
    page = wanted.page
    wanted.wait_for()
    for _ in range(60):
        if wanted.evaluate("button => button === document.activeElement"):
            return page.keyboard.press("Enter")
        page.keyboard.press(key)
    raise AssertionError(f"The keyboard cannot reach {wanted}.")


def test_a_game_is_changed_tested_saved_and_played_by_the_keyboard(visit, link, audit):
    visitor = open_workshop(visit, link)
    page = visitor.page
    assert audit(page, PAGE) == []
    key_to(page, "pick", 3)
    expect(button(page, "go", "change")).to_be_focused(timeout=PATIENCE_MS)
    key_to(page, "length", 5)
    eventually(status(page), "Your change: Track.")
    expect(button(page, "length", 5)).to_be_focused()
    assert audit(page, PAGE) == []

    key_to(page, "go", "test", key="Shift+Tab")
    key_to(page, "guess", "quicker")
    eventually(status(page), "It is quicker than Game 3.")
    eventually(page.locator(".kit-result").first, "Blue wins 56.2%")
    assert audit(page, PAGE) == []

    key_to(page, "go", "keep")
    name = page.get_by_label("Name your game")
    name.wait_for()
    page.keyboard.press("Tab")
    page.keyboard.type("$x$ Zoë")
    expect(name).to_have_value("$x$ Zoë")
    assert audit(page, PAGE) == []
    with page.expect_download() as download:
        key_to(page, "save")
    saved = load(Path(download.value.path()))
    assert (saved.name, saved.game) == ("$x$ Zoë", rules.game(3, length=5))

    key_to(page, "go", "play", key="Shift+Tab")
    visitor.wait_for_paint()
    assert audit(page, PAGE) == []
    asked = visitor.caption.inner_text()
    enter_on(visitor.canvas)
    expect(visitor.caption).not_to_have_text(asked, timeout=PATIENCE_MS)


def test_on_a_phone_a_file_is_opened_broken_mended_and_kept_across_a_reload(visit, link, audit):
    visitor = open_workshop(visit, link, PHONE, locale="fr-CA")
    page = visitor.page

    def upload(text):
        file = {"name": "jeu.txt", "mimeType": "text/plain", "buffer": text.encode("cp1252")}
        page.locator("input[type=file]").set_input_files(file)

    upload("format: 1\nfrom: 3\nlength: dix")
    eventually(page.get_by_role("alert"), "length")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    upload("format: 1\nname: Éclair\nfrom: 3\nlength: 9\ndeck: 1 2")
    expect(page.get_by_role("heading", name="Éclair")).to_be_in_viewport()
    button(page, "sign", "cards").tap()
    button(page, "count", 0, 1, -1).tap()
    eventually(status(page), "Une voiture sur 8")
    expect(page.locator(".kit-fault")).to_be_in_viewport(ratio=1)
    assert audit(page, PAGE) == []
    mend = button(page, "mend", "loose")
    for way in (button(page, "why"), button(page, "go", "play")):
        page.locator(".kit-steps").scroll_into_view_if_needed()
        expect(mend).not_to_be_in_viewport()
        way.tap(force=True)  # Playwright would wait for a dimmed button
        for part in (mend, page.locator(".kit-standing .kit-preview")):
            expect(part).to_be_in_viewport(ratio=0.99, timeout=PATIENCE_MS)
        expect(button(page, "why")).to_be_focused()
        page.wait_for_function("!document.getAnimations().length")
    mend.tap()
    eventually(status(page), "Arrivée")

    page.reload()
    expect(page.get_by_role("heading", name="Éclair")).to_be_visible()
    page.goto(page.url)
    page.get_by_role("button", name="Éclair").tap()
    button(page, "go", "play").tap()
    visitor.wait_for_paint()
    expect(visitor.canvas).to_be_in_viewport(ratio=0.99)
    assert page.locator(PAGE).evaluate("page => page.scrollWidth") <= PHONE["viewport"]["width"]
    # The workshop shrinks the board, and a finger must still find what it aims at.
    table, asked = sit(rules.game(3, length=9)), visitor.caption.inner_text()
    visitor.press_at(*visitor.where(table.activity.right_tap(), table))
    expect(visitor.caption).not_to_have_text(asked, timeout=PATIENCE_MS)

    reached = visitor.caption.inner_text()
    button(page, "go", "test").tap()
    button(page, "guess", "same").wait_for()
    assert audit(page, PAGE) == []
    button(page, "go", "play").tap()
    visitor.wait_for_paint()
    expect(visitor.caption).to_have_text(reached)
    page.reload()
    visitor.wait_for_paint()
    expect(visitor.caption).to_have_text(reached)


def test_the_oldest_of_a_whole_class_s_named_games_can_be_opened(visit, link):
    page = open_workshop(visit, link).page
    games = [{"name": f"G{n}", "text": f"format: 1\nfrom: 3\nname: G{n}"} for n in range(40)]
    stored = json.dumps({"format": 1, "games": games})
    page.evaluate("stored => localStorage.setItem('kit123.inventions', stored)", stored)
    page.reload()
    button(page, "named", "G39").click()
    eventually(page.locator(".kit-title"), "G39")


def test_the_language_comes_from_the_link_or_the_device_and_stays_once_picked(visit, link):
    visitor = visit()
    page, plain = visitor.page, link.replace("/?", "/workshop?")
    page.goto(f"{plain}&language=es")
    eventually(button(page, "go", "start"), "Elegir")
    button(page, "go", "play").click()
    visitor.wait_for_paint()
    page.get_by_role("button", name="Adultos").click()
    page.get_by_role("combobox", name="Idioma").select_option("fr")
    eventually(button(page, "go", "start"), "Choisir")
    button(page, "go", "change").click()
    eventually(button(page, "undo"), "Annuler")
    button(page, "go", "play").click()
    visitor.wait_for_paint()
    expect(page.locator(".kit-board")).to_have_attribute("lang", "fr")
    for come_back in (page.reload, lambda: page.goto(plain)):
        come_back()
        eventually(button(page, "go", "start"), "Choisir")


def test_the_way_in_from_a_spanish_board_keeps_its_language(visit, link):
    visitor = visit()
    page = visitor.page
    page.goto(f"{link}&language=es")
    visitor.wait_for_paint()
    page.get_by_role("button", name="Adultos").click()
    page.goto(page.locator("a[href*=workshop]").evaluate("link => link.href"))
    eventually(button(page, "go", "start"), "Elegir")
