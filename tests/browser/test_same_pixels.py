"""A notebook's board and the light page draw the same picture, by their two different ways."""

import base64
import io

from PIL import Image, ImageChops

from tests.browser.harness import lab_with
from tests.classroom_server import classroom

#: The two round a shape's place differently, by under a tenth of a pixel. That shades its edge,
#: and strongly at a few sharp corners. The picture has half a million pixels.
MOST_SHADE, MOST_CORNERS = 64, 40
#: Or a hand could appear on one board while the other is being played.
NO_HAND = "import kit.board.hints\nkit.board.hints.IDLE_SECONDS = 1e6"
ROOM = """board => ({
    width: board.clientWidth,
    height: board.closest(".jp-WindowedPanel-outer").clientHeight - 12,
})"""
GAMES = (9, "checkers")


def picture(visitor):
    data = base64.b64decode(visitor.settled_pixels().partition(",")[2])
    return Image.open(io.BytesIO(data)).convert("RGB")


def pixels_that_differ(first, second):
    assert first.size == second.size
    bands = ImageChops.difference(first, second).split()
    return max(sum(band.histogram()[MOST_SHADE:]) for band in bands)


def test_the_pictures_agree_at_the_start_and_in_mid_game(visit, tmp_path):
    cells = [f"{NO_HAND}\nkit.play({game!r}, seed=1)" for game in GAMES]
    (home := tmp_path / "laptop").mkdir()
    with lab_with(tmp_path, *cells) as lab, classroom(home, first=NO_HAND) as laptop:
        notebook = visit()
        page = notebook.page
        page.goto(lab)
        page.get_by_text("| Idle").wait_for()
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.get_by_text("Run All Cells", exact=True).click()
        for place, game in enumerate(GAMES):
            board = page.locator(".kit-board").nth(place)
            notebook.canvas, notebook.caption = map(board.locator, ("canvas", ".kit-caption"))
            notebook.follow(game, seed=1)
            board.evaluate("board => board.scrollIntoView()")
            light = visit({"viewport": board.evaluate(ROOM)}).open(laptop.pupils.to(), game)
            pictures = []
            for visitor in (notebook, light):
                visitor.follow(game, seed=1)
                visitor.tap(visitor.table.activity.right_tap())
                first = picture(visitor)
                while visitor.table.sitting.moves < 2:
                    visitor.tap(visitor.table.activity.right_tap())
                pictures.append((first, picture(visitor)))
            assert max(map(pixels_that_differ, *pictures)) <= MOST_CORNERS, game
            assert pixels_that_differ(*pictures[0]) > 10 * MOST_CORNERS
        page.goto("about:blank")
