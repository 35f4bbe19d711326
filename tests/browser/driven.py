"""The harness's visitor, in a browser of drivers.py."""

from types import SimpleNamespace

from kit.words import say
from tests.browser.harness import Visitor
from tests.programs import wait_until

CANVAS = 'document.querySelector(".kit-board canvas")'
CAPTION = 'document.querySelector(".kit-caption")'
NOTE_ERRORS = """void (window.kitErrors = [], ["error", "unhandledrejection"].forEach((type) =>
    addEventListener(type, (event) => kitErrors.push(String(event.message ?? event.reason)))))"""


class DrivenVisitor(Visitor):
    def __init__(self, browser):
        self.browser = browser
        self.canvas = SimpleNamespace(bounding_box=self._canvas_box)
        self._last_tap = (None, (0, 0), 0)

    def arrive(self, link):
        self.browser.goto(link)
        self.browser.evaluate(NOTE_ERRORS)
        self.wait_for_paint()

    def wait_for_paint(self):
        painted = (
            f"{CANVAS}?.width > 2 && {CANVAS}.getContext('2d').getImageData(2, 2, 1, 1).data[3]"
        )
        wait_until(lambda: self.browser.evaluate(painted), self.problems)
        # The site paints its board behind the page that shows the progress.
        wait_until(lambda: self.browser.evaluate("document.body.dataset.state") != "loading")

    def words(self):
        return self.browser.evaluate(f"{CAPTION}.textContent")

    def agree(self):
        def shown():
            return self.browser.evaluate(f"[{CAPTION}.textContent, {CAPTION}.dataset.position]")

        def agrees():
            words, position = shown()
            is_said = self.table.activity.pause is not None or words.split() == prompt.split()
            return is_said and position == str(self.table.state)

        key, values = self.table.prompt()
        prompt = say(key, **values)
        wait_until(agrees, lambda: f"{shown()} is not {prompt!r} at {self.table.state}")

    def wait_until_kept(self):
        wait_until(lambda: self.browser.evaluate(self._is_kept()))

    def press_at(self, x, y):
        self.browser.press(x, y)

    def pixels(self):
        return self.browser.evaluate(f"{CANVAS}.toDataURL()")

    def fits_the_window(self):
        """The board takes most of the window, and nothing scrolls."""
        box = self._canvas_box()
        root = "document.documentElement"
        window, page = self.browser.evaluate(
            f"[[innerWidth, innerHeight], [{root}.scrollWidth, {root}.scrollHeight]]"
        )
        return page == window and box["width"] * box["height"] > 0.7 * window[0] * window[1]

    def problems(self):
        """What the page has thrown since it loaded, and what the board shows the adult."""
        shown = 'document.querySelectorAll(".kit-has-problem .kit-problem, .kit-lost")'
        return self.browser.evaluate(f"[...kitErrors, ...[...{shown}].map((p) => p.textContent)]")

    def _canvas_box(self):
        return self.browser.evaluate(f"{CANVAS}.getBoundingClientRect().toJSON()")
