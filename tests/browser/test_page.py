"""The page that `kit123 play` serves: fit, touch, memory and privacy."""

import time
import urllib.request

import numpy
import pytest
from PIL import Image
from playwright.sync_api import expect

from kit.board.input.pointer import BOUNCE_SECONDS
from kit.table.menu import Menu
from kit.table.targets import DONE, NOTHING, PILE, Target
from tests.browser.harness import LAPTOP, MOVING, PHONE, TABLET
from tests.sittings import STOPS, tile

#: Gathers each different picture, frame by frame.
NOTE_PICTURES = """canvas => {
    window.pictures = new Set();
    const small = Object.assign(document.createElement("canvas"), { width: 160, height: 90 });
    const look = () => {
        small.getContext("2d").drawImage(canvas, 0, 0, 160, 90);
        pictures.add(small.toDataURL());
        requestAnimationFrame(look);
    };
    look();
}"""


def space(number):
    return Target("space", number)


@pytest.mark.parametrize("device", [LAPTOP, TABLET, PHONE], ids=["laptop", "tablet", "phone"])
def test_the_board_fills_the_first_screen_sharply_with_no_code_in_sight(visit, link, device):
    visitor = visit(device).open(link)
    width, height = device["viewport"].values()
    box = visitor.canvas.bounding_box()
    scrolled = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert visitor.page.evaluate(scrolled) == [width, height]
    assert width - 8 < box["width"] <= box["x"] + box["width"] <= width
    assert height - 50 < box["height"] < box["y"] + box["height"] <= height
    pixels = visitor.canvas.evaluate("canvas => canvas.width")
    assert pixels == round(box["width"] * device.get("device_scale_factor", 1))
    assert "kit.menu" not in visitor.page.inner_text("body")


def test_turning_the_tablet_keeps_the_half_made_move(visit, link):
    visitor = visit(TABLET).open(link, 4, position="B:2:0:2")
    visitor.tap(space(3))
    visitor.page.set_viewport_size({"width": 768, "height": 1024})
    visitor.page.wait_for_function("document.querySelector('canvas').clientHeight > 900")
    visitor.tap(space(4), DONE)
    expect(visitor.caption).to_have_attribute("data-position", "R:4:0:")


def test_the_device_remembers_the_childs_help(visit, link):
    visitor = visit().open(link)
    page = visitor.page
    visitor.press_at(*visitor.where(tile(4), Menu(STOPS)))
    expect(visitor.caption).to_contain_text("Drive to the Flagman.")
    page.get_by_role("button", name="Grown-ups").click()
    page.get_by_role("button", name="Alone").click()
    page.wait_for_function("localStorage['kit123.children']?.includes('alone')")
    visitor.open(link, seed=2)  # the same link would go on with the same game
    page.keyboard.press("Enter")  # the keyboard starts on the stop that is lit
    expect(visitor.caption).to_contain_text("race cars of your own")
    page.get_by_role("button", name="Grown-ups").click()
    expect(page.get_by_role("heading", name="Game 1")).to_be_visible()
    expect(page.get_by_role("button", name="Alone", pressed=True)).to_be_visible()


def test_a_resting_palm_neither_taps_nor_blocks_a_finger(visit, link):
    visitor = visit(TABLET).open(link, 4, position="B:2:0:2")
    touch = visitor.page.context.new_cdp_session(visitor.page)

    def contact(target, id, radius):
        x, y = visitor.where(target)
        return {"x": x, "y": y, "id": id, "radiusX": radius, "radiusY": radius}

    def send(kind, *points):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    palm, wrist = contact(space(9), 0, 120), contact(space(7), 1, 10)
    send("touchStart", palm, wrist)
    for number in (3, 4):
        send("touchStart", palm, wrist, contact(space(number), 2, 65))  # a flat finger
        send("touchEnd", contact(space(number), 2, 65))
    visitor.page.wait_for_timeout(1600)
    send("touchEnd")
    visitor.press_at(*visitor.where(DONE))
    expect(visitor.caption).to_have_attribute("data-position", "R:4:0:")


def test_dragging_moves_a_car_and_a_double_click_is_one_tap(visit, link):
    visitor = visit().open(link, 4, position="B:2:0:3")
    mouse = visitor.page.mouse
    mouse.move(*visitor.where(space(2)))
    mouse.down()
    mouse.move(*visitor.where(space(4)), steps=4)
    mouse.up()
    # With its own times, so that a busy machine cannot pull the two clicks apart.
    (x, y), now = visitor.where(DONE), time.time()
    tools = visitor.page.context.new_cdp_session(visitor.page)
    for number, kind in enumerate(["mousePressed", "mouseReleased"] * 2):
        click = {"type": kind, "x": x, "y": y, "button": "left", "timestamp": now + number / 1000}
        tools.send("Input.dispatchMouseEvent", click)
    # The panel opens only once the board has dealt with both clicks.
    visitor.page.get_by_role("button", name="Grown-ups").click()
    close = visitor.page.get_by_role("button", name="Close")
    expect(close).to_be_visible()
    assert "goes further" in visitor.caption.text_content()  # a second miss says "together"
    close.click()
    time.sleep(BOUNCE_SECONDS)  # or the next click on the button would be a bounce
    mouse.move(*visitor.where(space(2)))
    mouse.down()
    mouse.move(*visitor.where(space(5)), steps=2)
    mouse.up()
    mouse.click(*visitor.where(DONE))
    expect(visitor.caption).to_have_attribute("data-position", "R:5:0:")


def test_a_tap_on_nothing_gets_a_visible_answer(visit, link):
    visitor = visit().open(link, 4, position="B:2:0:")
    before = visitor.pixels()
    visitor.tap(NOTHING)
    visitor.page.wait_for_function(
        "old => document.querySelector('canvas').toDataURL() != old", arg=before, timeout=8000
    )


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_motion_stops_for_a_visitor_who_asks(visit, link, motion):
    visitor = visit(reduced_motion=motion).open(link, 4, position="B:2:0:")
    visitor.settled_pixels()
    visitor.canvas.evaluate(NOTE_PICTURES)
    visitor.tap(PILE)
    visitor.settled_pixels()
    between = visitor.page.evaluate("pictures.size") - 2
    assert between == 0 if motion == "reduce" else between > 1


def test_the_page_makes_few_requests_and_none_to_another_host(visit, link):
    visitor, asked = visit(), []
    visitor.page.on("request", lambda request: asked.append(request.url))
    visitor.open(link, 1)
    assert {url.split("/")[2] for url in asked if url.startswith("http")} == {link.split("/")[2]}
    assert len(asked) <= 4


def test_patches_add_up_to_the_picture_that_a_whole_repaint_gives(visit, link):
    visitor = visit(**MOVING).open(link, 5, position="B:5:7:3")
    visitor.tap(space(6), space(7), DONE, space(6), space(7), space(8))
    patched = visitor.settled_pixels()
    # A mark on the canvas, which only the whole repaint takes away.
    visitor.canvas.evaluate("canvas => canvas.getContext('2d').clearRect(0, 0, 4, 4)")
    visitor.page.emulate_media(reduced_motion="reduce")  # any such change repaints all
    visitor.wait_for_paint()
    first, second = (decoded(picture) for picture in (patched, visitor.settled_pixels()))
    differing = (abs(first - second) > 96).any(axis=2).sum()
    assert differing <= 3  # under a clip, Chromium shades a sharp corner differently


def decoded(data_url):
    return numpy.array(Image.open(urllib.request.urlopen(data_url)), dtype=int)
