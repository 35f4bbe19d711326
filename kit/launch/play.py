"""`kit123 play`: the teacher's door on loopback and, for a class, the pupils' on the network."""

import asyncio
import io
import logging
import math
import os
import secrets
import signal
import sys
import tempfile
import threading
import webbrowser
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil
import segno

from kit.classroom.records import Records
from kit.launch import network
from kit.launch.door import LOOPBACK, Door
from kit.launch.plain_pages import Join, Status
from kit.launch.seats import IDLE_SECONDS, Seats
from kit.launch.widget_page import Showing, call
from kit.progress.evidence import RecordsError
from kit.words import say

#: The teacher's pages, by the variable that makes a board link to each.
TEACHERS_PAGES = {"KIT123_TEACHER_PAGE": "teacher", "KIT123_WORKSHOP_PAGE": "workshop"}
#: For each of the teacher's pages. They are counted apart, so a full class never shuts one out.
TEACHERS_SEATS = 8
EVERY_ADDRESS = "0.0.0.0"
USUAL_CLASS = 30
KERNEL_BYTES = 80_000_000
TEND_SECONDS = 0.2
#: A tablet with no camera needs the token typed, so it has no letters that look alike.
TOKEN_LETTERS, TOKEN_LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 12


@dataclass(frozen=True)
class Plan:
    port: int
    boards: int
    warm: int | None = None
    classroom: bool = False
    address: str | None = None
    language: str | None = None
    open_browser: bool = False


def serve(plan: Plan) -> None:
    # Tornado warns of each refused request, which is nothing that a teacher can mend.
    logging.getLogger("tornado").setLevel(logging.ERROR)
    _allow_many_files()
    with (
        tempfile.TemporaryDirectory(prefix="kit123-", ignore_cleanup_errors=True) as folder,
        # Windows' usual loop cannot watch a kernel's sockets.
        asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner,
    ):
        asyncio.set_event_loop(runner.get_loop())
        runner.run(_serve(plan, Path(folder)))


def warm_size(plan: Plan) -> int:
    """Unless it is given: a kernel for each child, within half of the memory that is free."""
    if plan.warm is not None:
        return min(plan.warm, plan.boards)
    if not plan.classroom:
        return 1
    children = 0
    with suppress(RecordsError):  # the teacher's page says what is wrong with them
        children = len(Records().children())
    affordable = psutil.virtual_memory().available // 2 // KERNEL_BYTES
    return int(min(children or USUAL_CLASS, plan.boards, affordable))


async def _serve(plan: Plan, folder: Path) -> None:
    teacher = _teachers_door(plan, folder)
    pupils = _pupils_door(plan, folder) if plan.classroom else None
    doors = [door for door in (teacher, pupils) if door]
    warm = warm_size(plan)
    boards = _show_menu(pupils or teacher, plan, limit=plan.boards, warm=warm)
    teacher.add("status", Status, seats=boards)
    stop = _stop_on_signals()  # after the doors are made, because Voilà sets a handler of its own
    try:
        teacher.open(LOOPBACK, plan.port)
        if pupils:
            _show_menu(teacher, plan, limit=TEACHERS_SEATS, warm=0)
            pupils.open(plan.address or EVERY_ADDRESS, teacher.port + 1)
            teacher.add("join", Join, links=lambda path: _links(pupils, plan, path), seats=boards)
        print(say("launch.open", link=teacher.link(), teacher=teacher.link("teacher")), flush=True)
        if pupils:
            _invite(_links(pupils, plan), teacher.link("join"), plan.boards)
        if plan.open_browser:
            # A browser that runs in the terminal would otherwise hold up the server.
            link = teacher.link("join" if pupils else "")
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
        while not stop.is_set():
            for seats in (seats for door in doors for seats in door.seats):
                await seats.tend()
            await asyncio.sleep(TEND_SECONDS)
    finally:
        await asyncio.gather(*(door.close() for door in doors))


def _teachers_door(plan: Plan, folder: Path) -> Door:
    links = {variable: f"/{page}" for variable, page in TEACHERS_PAGES.items()}
    door = Door(
        folder,
        secrets.token_hex(16),
        language=plan.language,
        environment=_environment(folder) | links,
        allow_remote_access=False,  # nor under another site's name that is made to point here
        websocket_max_message_size=100 * 2**20,  # for a backup of the records
    )
    for page in TEACHERS_PAGES.values():
        # These pages send no pings, and may hold half-done work, so they last while they are open.
        seats = Seats(door.kernels, call(page, None), limit=TEACHERS_SEATS, idle_seconds=math.inf)
        door.show(page, Showing(page, seats))
    return door


def _pupils_door(plan: Plan, folder: Path) -> Door:
    return Door(
        folder,
        "".join(secrets.choice(TOKEN_LETTERS) for _ in range(TOKEN_LENGTH)),
        language=plan.language,
        environment=_environment(folder),
        websocket_max_message_size=2**20,
    )


def _show_menu(door: Door, plan: Plan, *, limit: int, warm: int) -> Seats:
    menu = call("menu", plan.language)
    seats = Seats(door.kernels, menu, limit=limit, idle_seconds=IDLE_SECONDS, warm=warm)
    door.show("", Showing("menu", seats, reads_link=True))
    return seats


def _environment(folder: Path) -> dict[str, str]:
    inherited = {name: value for name, value in os.environ.items() if name not in TEACHERS_PAGES}
    # The user's own start-up scripts for IPython have no place in a child's kernel.
    return inherited | {"IPYTHONDIR": str(folder)}


def _links(pupils: Door, plan: Plan, path: str = "") -> list[str]:
    """Read afresh each time, since the laptop may have joined another network."""
    return [
        pupils.link(path, host)
        for host in ([plan.address] if plan.address else network.addresses())
    ]


def _invite(links: list[str], join: str, limit: int) -> None:
    print()
    if links:
        print(_terminal_code(links[0]))
        print(say("serve.invite", n=limit, links="\n    ".join(links), join=join), flush=True)
    else:
        print(f"{say('serve.no_network')}\n\n    {join}", flush=True)


def _terminal_code(link: str) -> str:
    code, text = segno.make_qr(link), io.StringIO()
    if "utf" not in (sys.stdout.encoding or "").lower():
        return ""  # the blocks would come out as escapes, and the page has the code too
    code.terminal(text, compact=True)
    if not sys.stdout.isatty():
        return text.getvalue()
    # White on black whatever the terminal's colours, since some cameras read no inverted code.
    return "".join(f"\033[97;40m{line}\033[0m\n" for line in text.getvalue().splitlines())


def _stop_on_signals() -> threading.Event:
    """A second Ctrl-C changes nothing, so it cannot leave kernels half ended."""
    stop = threading.Event()
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: stop.set())
    return stop


def _allow_many_files() -> None:
    """Each open board takes some 15 files here, and macOS allows 256 unless asked."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 4096 if hard == resource.RLIM_INFINITY else min(4096, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
