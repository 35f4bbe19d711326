"""The teacher's guide. All that it puts in bold is a name on the real pages, in each language."""

import re
from base64 import b64decode
from html import unescape
from io import BytesIO

import pytest
from PIL import Image

from kit.course.source import TEXT
from kit.pages.host import Host, InBrowser
from kit.pages.live.page import LivePage
from kit.words import say, use_language
from tests.pdfs import pages, words
from tests.schools import School
from tests.teachers import Teacher

NAMES = [f"{first}{last}" for first in ("Zel", "Yor", "Xim", "Wab") for last in "aeiouy"]
LINKS = {"games": "/", "live": "/live", "join": "/join", "whiteboard": "/whiteboard"}
#: On pages that a host makes: the projector's, and a board's bar.
ELSEWHERE = ("serve.setup", "button.grown_ups")
each_language = pytest.mark.parametrize("language", ["en", "fr", "es"])


def guide(language):
    return (TEXT / language / "teachers.md").read_text("utf-8")


def bold(text):
    return [" ".join(name.split()) for name in re.findall(r"\*\*(.+?)\*\*", text)]


def follow_the_first_steps(teacher, language, age=4):
    """Press what the first two parts' numbered steps name, in their order, and nothing else."""
    steps = re.findall(r"^\d\. .*", "".join(guide(language).split("\n## ")[1:3]), re.MULTILINE)
    first, *others = bold("\n".join(steps))
    teacher.press(first)
    teacher.type("pasted", "\n".join(NAMES))
    teacher.press(*(re.sub(r"\b4\b", str(age), name) for name in others))


@pytest.mark.parametrize(("language", "age"), [("en", 3), ("fr", 4), ("es", 5)])
def test_its_steps_set_up_a_class_and_print_the_first_week(tmp_path, language, age):
    teacher = Teacher(tmp_path, languages=[language])
    follow_the_first_steps(teacher, language, age)
    (week,) = ([words(page) for page in pages(pdf)] for pdf in teacher.saved.values())
    assert 12 < len(week) <= 16
    assert any(all(name in sheet for name in NAMES) for sheet in week)


@each_language
def test_every_name_in_bold_is_on_a_page(tmp_path, language):
    host = Host(links=LINKS, browser=InBrowser(can_keep_file=True))
    teacher = Teacher(tmp_path / "site", host, languages=[language])
    follow_the_first_steps(teacher, language)
    child = teacher.records.children()[0]
    for day in (1, 2, 3):
        teacher.saw(child, "too_many", day, tries=4)
    for press in (("go", "week", 1), ("tablets", True), ("go", "today"), ("start",)):
        teacher.do(*press)
    for section in ("today", "class", "study", "note", "print", "records"):
        teacher.do("go", section)
        if section == "note":
            teacher.do("card", 0)
    teacher.do("go", "child", child.id, 3)
    with School(tmp_path / "laptop") as school:
        live = LivePage(teacher.heard.append, host, language, school.room)
        school.run(live.receive, {"type": "open"})
        school.run(live.close)

    html = "".join(message.get("html", "") for message in teacher.heard)
    shown = {unescape(text) for text in re.findall(r">([^<>]+)</(?:button|a|h2|li|th)>", html)}
    with use_language(language):
        shown |= {*map(say, ELSEWHERE)}
    named = bold(guide(language))
    assert len(named) > 40
    assert set(named) - {" ".join(text.split()) for text in shown} == set()


@pytest.mark.parametrize(
    ("language", "tab", "part"),
    [
        ("en", "Guide", "Set up your class"),
        ("fr", "Guide", "Créer votre classe"),
        ("es", "Manual", "Cree su clase"),
    ],
)
def test_it_opens_on_an_empty_page_with_its_pictures_inside(tmp_path, language, tab, part):
    teacher = Teacher(tmp_path, languages=[language])
    teacher.press(tab)
    assert f"<summary>{part}</summary>" in teacher.html
    pictures = re.findall(r'<img src="data:image/webp;base64,(.+?)" alt=".', teacher.html)
    assert [Image.open(BytesIO(b64decode(each))).width for each in pictures] == [1280] * 4
    assert len(teacher.html) < 250_000
    assert not re.search(r"[^!]\[", guide(language)), "A link would lead nowhere with no network."
    assert len(guide(language).split()) <= 2500
