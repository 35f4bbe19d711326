"""Carries the messages of a page, or of a board that calls the browser's class."""

import importlib
import json
import re
from collections.abc import Awaitable, Callable
from dataclasses import fields
from datetime import datetime
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from kit import pages
from kit.classroom.device import Device
from kit.classroom.records import Records, RecordsError
from kit.classroom.shared_records import SharedRecords
from kit.flow.stores import Stores
from kit.launch.site.in_worker import board_host
from kit.pages.host import Host, InBrowser, Job
from kit.pages.teacher import unit
from kit.pages.teacher.page import TeacherPage
from kit.pages.templates import TEMPLATES
from kit.pages.workshop.page import WorkshopPage
from kit.paper import PaperError
from kit.words import LANGUAGES, say, use_language

Post = Callable[[str], None]
#: Where records.js puts the class's file.
HOME = Path("/class")
_LINKS = {"games": "../", "paper": "../paper/index.html"}
#: The font for these is larger than all the rest of the site's Python.
_CHINESE = re.compile("[\u2e80-\ud7ff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]")


def warm_up(role: str) -> None:
    """Fill the caches that a first page would, before a snapshot is made."""
    if role == "class":
        board_host.warm_up()
        return
    for path in Path(pages.__file__).with_name(role).glob("*.j2"):
        TEMPLATES.get_template(f"{role}/{path.name}")
    if role == "teacher":  # most visits open on This week
        importlib.import_module("kit.paper.week")
        for language, age in product(LANGUAGES, unit.AGES):
            with use_language(language):
                unit.steps(age)
    with TemporaryDirectory() as nowhere:
        own = {"records": Records(Path(nowhere))} if role == "teacher" else {}
        kind = TeacherPage if role == "teacher" else WorkshopPage
        kind(lambda message: None, Host(), **own).receive({"type": "open"})  # type: ignore[arg-type]


def open_page(role: str, post: Post, unpack: Callable[[str], Awaitable[None]]) -> Any:
    """Return the function that takes each message, with how safe the class is if it is known."""

    async def run(job: Job) -> Any:
        try:
            for name in ("paper.bin", *["chinese.bin"] * bool(_CHINESE.search(repr(job)))):
                await unpack(name)
        except Exception as error:
            raise PaperError(say("site.no_paper")) from error
        importlib.invalidate_caches()
        return job()

    browser, send = InBrowser(), board_host.as_json(post)
    host = Host(run, _LINKS, browser=browser)
    page = (
        TeacherPage(send, host, None, Records(HOME))
        if role == "teacher"
        else WorkshopPage(send, host)
    )

    def receive(text: str, safety: str = "{}") -> None:
        told = json.loads(safety)
        told["saved"] = told.get("saved") and datetime.fromtimestamp(told["saved"] / 1000)
        for field in fields(browser):
            setattr(browser, field.name, told.get(field.name) or field.default)
        page.receive(json.loads(text))

    return receive


async def open_board(post: Post, with_records: Callable[[Any], Awaitable[None]]) -> Post:
    """`with_records` calls a function with the class's file in place, and then stores that."""

    async def run(work: Callable[[], Any]) -> Any:
        done = []
        try:
            await with_records(lambda *_: done.append(work()))
        except Exception as error:
            raise RecordsError(say("saving.refused", cause=error)) from error
        return done[0]

    school = SharedRecords(Records(HOME), run)
    # One browser is one screen, so its tabs share a seat in the queue.
    board = board_host.new_board(post, Stores(school, Device(), name="browser"))
    await school.refresh()
    school.follow(board.follow_store)
    return lambda text: board.receive(json.loads(text))
