"""`kit123 play`: the teacher's server on loopback, and a class's on the network."""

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
from kit.launch.server.laptop import network
from kit.launch.server.laptop.kernel_pool import IDLE_SECONDS, KernelPool
from kit.launch.server.laptop.plain_pages import Join, Status
from kit.launch.server.laptop.voila_server import LOOPBACK, Server
from kit.launch.server.laptop.widget_page import WidgetRoute, call
from kit.progress.evidence import RecordsError
from kit.views.page_links import TEACHER_PAGE, WORKSHOP_PAGE
from kit.words import say

#: The teacher's pages, by the variable that makes a board link to each.
TEACHERS_PAGES = {TEACHER_PAGE: "teacher", WORKSHOP_PAGE: "workshop"}
#: For each of the teacher's pages. They are counted apart, so a full class never shuts one out.
TEACHERS_KERNELS = 8
EVERY_ADDRESS = "0.0.0.0"
USUAL_CLASS = 30
KERNEL_BYTES = 80_000_000
MAINTAIN_SECONDS = 0.2
#: A tablet with no camera needs the token typed, so it has no letters that look alike.
TOKEN_LETTERS, TOKEN_LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 12


@dataclass(frozen=True)
class Options:
    """The command's options."""

    port: int
    boards: int
    warm: int | None = None
    classroom: bool = False
    address: str | None = None
    language: str | None = None
    open_browser: bool = False


def serve(options: Options) -> None:
    """Serve until Ctrl-C. Raises `PortError` if there is nowhere to listen."""
    # Tornado warns of each refused request, which is nothing that a teacher can mend.
    logging.getLogger("tornado").setLevel(logging.ERROR)
    _allow_many_files()
    with (
        tempfile.TemporaryDirectory(prefix="kit123-", ignore_cleanup_errors=True) as folder,
        # Windows' usual loop cannot watch a kernel's sockets.
        asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner,
    ):
        asyncio.set_event_loop(runner.get_loop())
        runner.run(_serve(options, Path(folder)))


def warm_size(options: Options) -> int:
    """Return how many kernels to start beforehand: one a child, in half of the free memory."""
    if options.warm is not None:
        return min(options.warm, options.boards)
    if not options.classroom:
        return 1
    children = 0
    with suppress(RecordsError):  # the teacher's page says what is wrong with them
        children = len(Records().children())
    affordable = psutil.virtual_memory().available // 2 // KERNEL_BYTES
    return int(min(children or USUAL_CLASS, options.boards, affordable))


async def _serve(options: Options, folder: Path) -> None:
    teacher = _teachers_server(options, folder)
    pupils = _pupils_server(options, folder) if options.classroom else None
    servers = [server for server in (teacher, pupils) if server]
    warm = warm_size(options)
    boards = _add_menu(pupils or teacher, options, limit=options.boards, warm=warm)
    teacher.add("status", Status, pool=boards)
    stop = _stop_on_signals()  # after the servers are made, because Voilà sets a handler of its own
    try:
        teacher.listen_on(LOOPBACK, options.port)
        if pupils:
            _add_menu(teacher, options, limit=TEACHERS_KERNELS, warm=0)
            pupils.listen_on(options.address or EVERY_ADDRESS, teacher.port + 1)
            teacher.add("join", Join, links=lambda path: _links(pupils, options, path), pool=boards)
        print(say("launch.open", link=teacher.link(), teacher=teacher.link("teacher")), flush=True)
        if pupils:
            _print_invitation(_links(pupils, options), teacher.link("join"), options.boards)
        if options.open_browser:
            # A browser that runs in the terminal would otherwise hold up the server.
            link = teacher.link("join" if pupils else "")
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
        while not stop.is_set():
            for pool in (pool for server in servers for pool in server.pools):
                await pool.maintain()
            await asyncio.sleep(MAINTAIN_SECONDS)
    finally:
        await asyncio.gather(*(server.close() for server in servers))


def _teachers_server(options: Options, folder: Path) -> Server:
    links = {variable: f"/{page}" for variable, page in TEACHERS_PAGES.items()}
    server = Server(
        folder,
        secrets.token_hex(16),
        language=options.language,
        environment=_environment(folder) | links,
        allow_remote_access=False,  # nor under another site's name that is made to point here
        websocket_max_message_size=100 * 2**20,  # for a backup of the records
    )
    for page in TEACHERS_PAGES.values():
        # These pages send no pings, and may hold half-done work, so they last while they are open.
        pool = KernelPool(
            server.kernels, call(page, None), limit=TEACHERS_KERNELS, idle_seconds=math.inf
        )
        server.add_widget_page(page, WidgetRoute(page, pool))
    return server


def _pupils_server(options: Options, folder: Path) -> Server:
    return Server(
        folder,
        "".join(secrets.choice(TOKEN_LETTERS) for _ in range(TOKEN_LENGTH)),
        language=options.language,
        environment=_environment(folder),
        websocket_max_message_size=2**20,
    )


def _add_menu(server: Server, options: Options, *, limit: int, warm: int) -> KernelPool:
    menu = call("menu", options.language)
    pool = KernelPool(server.kernels, menu, limit=limit, idle_seconds=IDLE_SECONDS, warm=warm)
    server.add_widget_page("", WidgetRoute("menu", pool, reads_link=True))
    return pool


def _environment(folder: Path) -> dict[str, str]:
    inherited = {name: value for name, value in os.environ.items() if name not in TEACHERS_PAGES}
    # The user's own start-up scripts for IPython have no place in a child's kernel.
    return inherited | {"IPYTHONDIR": str(folder)}


def _links(pupils: Server, options: Options, path: str = "") -> list[str]:
    """Return a link for each address that the laptop has now, as its network may change."""
    return [
        pupils.link(path, host)
        for host in ([options.address] if options.address else network.addresses())
    ]


def _print_invitation(links: list[str], join: str, limit: int) -> None:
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
    """Return an event that Ctrl-C sets. A second Ctrl-C cannot leave kernels half ended."""
    stop = threading.Event()
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: stop.set())
    return stop


def _allow_many_files() -> None:
    """Raise the limit on open files: a board takes some 15, and macOS allows 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 4096 if hard == resource.RLIM_INFINITY else min(4096, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
