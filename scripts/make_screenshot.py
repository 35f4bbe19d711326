"""Take the README's picture, of a live notebook in JupyterLab: python -m scripts.make_screenshot"""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from kit.course.notebooks import file_name
from kit.table.targets import Target
from tests.browser.harness import STILL, Visitor, launch, serving

SCREENSHOT = Path(__file__).parent.parent / "docs" / "screenshot.png"
GAME, POSITION = 4, "B:2:4:3"

with (
    tempfile.TemporaryDirectory() as home,
    serving(Path(home), "lab", "notebooks") as link,
    sync_playwright() as playwright,
):
    page = launch(playwright).new_page(viewport={"width": 1366, "height": 1000}, **STILL)
    visitor = Visitor(page)
    with page.expect_response(
        lambda reply: reply.request.method == "PUT" and ".ipynb" in reply.url
    ):
        page.goto(link.replace(file_name("welcome"), file_name(GAME)))  # it saves once it is awake
    cell = page.locator(".jp-CodeCell", has_text=f'kit.play({GAME}, position="{POSITION}")')
    visitor.canvas, visitor.caption = cell.locator("canvas").first, cell.locator(".kit-caption")
    heading = page.locator(".jp-MarkdownCell", has_text="Talk about it")
    for _ in range(2):  # the boards above grow as they come into view
        heading.evaluate("heading => heading.scrollIntoView()")
        visitor.settled_pixels()
    visitor.follow(GAME, seed=1, position=POSITION)
    visitor.tap(Target("space", 3), Target("space", 4))
    visitor.settled_pixels()
    Image.open(io.BytesIO(page.screenshot())).save(SCREENSHOT, optimize=True)
