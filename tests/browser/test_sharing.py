"""A game is invented in the workshop, and is played from its link in a new browser."""

import json
from io import BytesIO

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from kit import rules
from tests.browser.harness import PHONE, TABLET

pytestmark = pytest.mark.slow

NAME = "<img src=x onerror=alert(1)> Zoë & 王"


def invent(page):
    """Shorten Game 3 to five spaces, and name it."""
    for press in (["pick", 3], ["length", 5], ["go", "keep"]):
        page.locator(f"[data-press='{json.dumps(press)}']").first.click()
    unnamed = page.locator(".kit-link").inner_text()
    page.get_by_label("Name your game").fill(NAME)
    expect(page.locator(".kit-link")).not_to_have_text(unnamed)


def scanned(page):
    (code,) = zxingcpp.read_barcodes(Image.open(BytesIO(page.locator(".kit-code").screenshot())))
    assert code.text == page.locator(".kit-link").inner_text()
    return code.text


def open_invention(family, link):
    family.page.goto(f"{link}&seed=1&questions=false")
    expect(family.page.locator(".kit-game-name")).to_have_text(NAME, timeout=120_000)
    expect(family.canvas).to_be_in_viewport(ratio=0.995)
    family.wait_for_paint()
    family.follow(rules.game(3, length=5), seed=1, questions=False)


def test_on_the_site_a_family_scans_the_code_and_plays_the_game_to_its_end(guest, host, audit):
    page = guest(makes_snapshot=False).page
    page.goto(f"{host.link}workshop/")
    invent(page)
    assert audit(page, ".kit-workshop") == []
    link = scanned(page)
    page.goto("about:blank")

    open_invention(family := guest(PHONE, makes_snapshot=False), f"{link}&fbclid=IwAR0")
    family.play_to_the_end()
    assert "5" in family.caption.get_attribute("data-position").split(":")


def test_on_the_laptop_the_link_has_a_token_only_if_the_adult_gives_one(visit, link):
    page = visit().page
    page.goto(link.replace("/?", "/workshop?"))
    invent(page)
    assert scanned(page).startswith(link.replace("?", "?game=own1").partition("token")[0])
    assert "token" not in scanned(page)
    page.get_by_label("Where the link should lead").fill(link)
    expect(page.locator(".kit-link")).to_contain_text(link)
    page.reload()
    open_invention(visit(TABLET), scanned(page))
