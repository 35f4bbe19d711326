"""The teacher's page, driven by the messages that its front end sends."""

import json
import re
from datetime import UTC, datetime
from html import escape, unescape

import ipywidgets as widgets

from kit.classroom.records import Records
from kit.progress.evidence import Evidence, Try
from kit.views.parts.files import Upload
from kit.views.parts.html_view import HtmlView
from kit.views.teacher import TeacherPage


def text_of(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


class Teacher:
    """Uses only what is on show, and finds it by its label."""

    def __init__(self, home):
        self.records = Records(home)
        self.page = TeacherPage(Records(home))
        self.saved = {}
        self.page.context.downloader.save = self.saved.__setitem__

    def shown(self, kind, within=None):
        for widget in (within or self.page).children:
            if widget.layout.display != "none":
                if isinstance(widget, kind):
                    yield widget
                elif isinstance(widget, widgets.Box):
                    yield from self.shown(kind, widget)

    @property
    def html(self):
        return "".join(view.html for view in self.shown(HtmlView))

    @property
    def text(self):
        return text_of(self.html)

    def press(self, *labels):
        for label in labels:
            next(self._pressers(label))()

    def _pressers(self, label):
        yield from (b.click for b in self.shown(widgets.Button) if b.description == label)
        for view in self.shown(HtmlView):
            for press, more, inner in re.findall(
                r'<button[^>]*? data-press="(.*?)"(.*?)>(.*?)</button>', view.html, re.DOTALL
            ):
                if text_of(inner) == label or f'aria-label="{label}' in more:
                    message = {"press": json.loads(unescape(press))}
                    yield lambda s=view, m=message: s._handle_custom_msg(m, [])

    def upload(self, label, data, name="", piece=1000):
        (upload,) = (each for each in self.shown(Upload) if each.label == label)
        for start in range(0, len(data) or 1, piece):
            message = {"name": name, "size": len(data), "start": start}
            upload._handle_custom_msg(message, [memoryview(data[start : start + piece])])

    def paste(self, *names):
        self.press("Add children")
        self.preview(*names)
        self.send("add")

    def preview(self, *lines):
        self.upload("Check these names", "\n".join(lines).encode())

    def send(self, *press):
        (view,) = (each for each in self.shown(HtmlView) if "kit-preview" in each._dom_classes)
        view._handle_custom_msg({"press": press}, [])

    def tick(self, text):
        rows = re.findall(r'<label><input[^>]* data-press="(.*?)"(.*?)</label>', self.html)
        (press,) = (press for press, rest in rows if f"<bdi>{text}" in rest)
        self.send(*json.loads(unescape(press)))

    def choose(self, label, text):
        """Choose from the list that has this label."""
        for view in self.shown(HtmlView):
            for before, press, more, options in re.findall(
                r'([^<>]*)<select data-press="(.*?)"(.*?)>(.*?)</select>', view.html
            ):
                if unescape(before) == label or f'aria-label="{escape(label)}' in more:
                    found = re.findall(r'<option value="(.*?)".*?>(.*?)</option>', options)
                    value = next(
                        value for value, shown in found if unescape(shown).startswith(text)
                    )
                    view._handle_custom_msg({"press": [*json.loads(unescape(press)), value]}, [])
                    return
        raise LookupError(label)

    def submit(self, action, text):
        (view,) = (each for each in self.shown(HtmlView) if f'data-action="{action}"' in each.html)
        view._handle_custom_msg({"press": [action, text]}, [])

    def wait(self):
        """The page asks whether the kit is there, as it does every few seconds."""
        self.page.children[0]._handle_custom_msg({}, [])

    def saw(self, child, slip, day=1, tries=1):
        seen = (Try("move", "alone", slip),) * tries
        when = datetime(2026, 3, day, tzinfo=UTC)
        self.records.save(Evidence(f"s{day}", child.id, 3, "play", when, seen))
