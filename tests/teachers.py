"""The adults' pages, driven by the messages that a browser sends."""

import asyncio
import json
import re
from base64 import b64decode, b64encode
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from html import unescape

from kit.classroom.records import Records
from kit.pages.host import Host
from kit.pages.teacher.page import TeacherPage
from kit.progress.evidence import Evidence, Try


def text_of(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


class Adult:
    """Uses only what is on show, and finds it by its label."""

    def __init__(self, make, **browser):
        self.html, self.saved, self.heard, self._pieces = "", {}, [], b""
        self.page = make(self._receive)
        self.send("open", **browser)

    def _receive(self, message):
        self.heard.append(message := json.loads(json.dumps(message, default=list)))
        self.html = message.get("html", self.html)
        if message["type"] == "download":
            self._pieces += b64decode(message["piece"])
            if message["is_last"]:
                self.saved[message["name"]], self._pieces = self._pieces, b""

    def send(self, kind, **content):
        """Send a message, and wait for any work that it starts."""

        async def answer():
            self.page.receive({"type": kind, **content})
            await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

        with ThreadPoolExecutor(1) as thread:  # Playwright may have a loop running in this one
            thread.submit(asyncio.run, answer()).result()

    def last(self, kind):
        return next((each for each in self.heard[::-1] if each["type"] == kind), {})

    @property
    def text(self):
        return text_of(self.html)

    def controls(self, pattern):
        """Yield the press of each match, with the other groups. Its first is the attributes."""
        for attributes, *rest in re.findall(pattern, self.html, re.DOTALL):
            if press := re.search(r'data-press="(.*?)"', attributes):
                yield json.loads(unescape(press[1])), unescape(attributes), *rest

    def press(self, *labels):
        for label in labels:
            buttons = self.controls(r"<button([^>]*)>(.*?)</button>")
            named = re.compile(f'(aria-label|title)="{re.escape(label)}')
            found = [
                p for p, more, inner in buttons if text_of(inner) == label or named.search(more)
            ]
            assert found, f"There is no {label!r} in: {self.text}"
            self.do(*found[0])

    def do(self, *press, **more):
        self.send("press", press=list(press), **more)

    def field(self, action):
        """Return the press of the field or the form that does `action`."""
        fields = self.controls(r"<(?:input|textarea|form)([^>]*)>()")
        return next(press for press, *_ in fields if press[0] == action)

    def type(self, action, text, before="", **more):
        self.do(*self.field(action), text, before, **more)

    def submit(self, action, name=None, **fields):
        self.do(*self.field(action), fields or {"name": name})

    def upload(self, action, data, name="", piece=1000):
        for start in range(0, len(data) or 1, piece):
            about = {"name": name, "size": len(data), "start": start}
            part = b64encode(data[start : start + piece]).decode()
            self.send("file", press=self.field(action), piece=part, **about)

    def choose(self, label, text):
        """Choose from the list that has this label."""
        pattern = r"([^<>]*(?:</span>)?\s*<select[^>]*)>(.*?)</select>"
        for press, around, options in self.controls(pattern):
            if around.strip().startswith(label) or f'aria-label="{label}' in around:
                found = re.findall(r'value="(.*?)".*?>(.*?)</option>', options)
                return self.do(*press, next(v for v, t in found if unescape(t).startswith(text)))
        raise LookupError(label)

    def wait(self):
        """The browser asks for news, as it does every few seconds."""
        self.send("ping")


class Teacher(Adult):
    def __init__(self, home, host=None, **browser):
        self.records = Records(home)
        super().__init__(
            lambda send: TeacherPage(send, host or Host(), None, Records(home)), **browser
        )

    def paste(self, *names):
        self.press("Add children")
        self.preview(*names)
        self.do("add")

    def preview(self, *lines):
        self.type("pasted", "\n".join(lines))
        self.press("Check these names")

    def tick(self, text):
        rows = self.controls(r'<input type="checkbox"([^>]*)>(.*?)</label>')
        (press,) = (press for press, _, rest in rows if f"<bdi>{text}" in rest)
        self.do(*press)

    def saw(self, child, slip, day=1, tries=1):
        seen = (Try("move", "alone", slip),) * tries
        when = datetime(2026, 3, day, tzinfo=UTC)
        self.records.save(Evidence(f"s{day}", child.id, 3, "play", when, seen))
