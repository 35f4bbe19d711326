"""`kit123 play`: the teacher's server on loopback, and a class's on the network."""

import asyncio
import gc
import io
import logging
import signal
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import segno

from kit.classroom.device import Device
from kit.classroom.folder import default_home
from kit.classroom.shared_records import SharedRecords
from kit.launch.server.boards import page
from kit.launch.server.boards.limit import ConnectionLimit
from kit.launch.server.boards.socket import BoardSettings
from kit.launch.server.laptop import handlers, network, tablets, tokens
from kit.launch.server.laptop.server import LOOPBACK, Server
from kit.launch.server.pages import shell, socket
from kit.room.open_boards import BESIDE_TABLETS, OpenBoards
from kit.words import current_language, say

#: In a classroom, the laptop's own boards are counted apart, so a full class never shuts them out.
TEACHERS_BOARDS = 8
EVERY_ADDRESS = "0.0.0.0"
STOP_SECONDS = 0.1


@dataclass(frozen=True)
class Flags:
    """The command's options."""

    port: int
    boards: int
    classroom: bool = False
    address: str | None = None
    language: str | None = None
    open_browser: bool = False
    new_links: bool = False


def serve(options: Flags) -> None:
    """Serve until Ctrl-C. Raises `PortError`, or `RecordsError` if any tries were not saved."""
    # Tornado warns of each refused request, which is nothing that a teacher can mend.
    logging.getLogger("tornado").setLevel(logging.ERROR)
    _allow_many_files()
    # On Windows' usual loop, Tornado would watch its sockets from a second thread.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(_serve(options))


async def _serve(options: Flags) -> None:
    stop = _stop_on_signals()
    room, token = OpenBoards(SharedRecords()), _tokens(options)
    joined = tablets.Tablets(default_home() / tablets.FILE_NAME, renew=options.new_links)
    teacher, pupils = _servers(options, room, token, joined)
    for name, each in socket.pages_of(room, "/", "/", joined if pupils else None).items():
        teacher.add_page(name, each)
    if pupils:
        pupils.add_page("workshop", socket.pages_of(room, "/", "/")["workshop"])
    try:
        teacher.listen_on(LOOPBACK, options.port)
        if pupils:
            pupils.listen_on(options.address or EVERY_ADDRESS, teacher.port + 1)
            _add_joining(teacher, pupils, options, token, joined)
        else:
            teacher.add("status", handlers.Status, places=teacher.places)
        page.prepare(current_language(), (pupils or teacher).places.limit)
        shell.shell("teacher", current_language(), "/speech")
        socket.prepare("parts", *(f"teacher/{n}" for n in ("page", "parts", "class", "roster")))
        await room.records.refresh()
        gc.freeze()  # so that no collection in mid-lesson goes through all that is loaded by now
        print(say("launch.open", link=teacher.link(), teacher=teacher.link("teacher")), flush=True)
        if pupils:
            if old_address := joined.moved_from():
                print(f"\n{say('serve.moved', address=old_address)}")
            _print_invitation(_links(pupils, options), teacher.link("join"), options.boards)
        if options.open_browser:
            # A browser that runs in the terminal would otherwise hold up the server.
            link = teacher.link("join" if pupils else "")
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
        while not stop.is_set():
            await asyncio.sleep(STOP_SECONDS)
    finally:
        await asyncio.gather(*(server.close() for server in (teacher, pupils) if server))
        room.records.close()


def _servers(
    options: Flags, room: OpenBoards, token: tokens.Tokens, joined: tablets.Tablets
) -> tuple[Server, Server | None]:
    """Return the teacher's server, and in a classroom the pupils'."""
    given = {"language": options.language} if options.language else {}
    limit = TEACHERS_BOARDS if options.classroom else options.boards
    links = {name: f"/{name}" for name in ("teacher", "workshop")}
    own = BoardSettings(
        room,
        ConnectionLimit(limit),
        given,
        links,
        *((None, BESIDE_TABLETS) if options.classroom else (Device, "laptop")),
    )
    teacher = Server(token.teacher, own, options.language)
    if not options.classroom:
        return teacher, None
    boards = BoardSettings(room, ConnectionLimit(options.boards), given, {"workshop": "/workshop"})
    return teacher, Server(token.pupils, boards, options.language, joined)


def _add_joining(
    teacher: Server, pupils: Server, options: Flags, token: tokens.Tokens, joined: tablets.Tablets
) -> None:
    """Add the projector's page, and let the teacher drop tablets."""

    def dropped(everyone: bool) -> None:
        if everyone:  # or any of them could join again, by the link in its history
            new = token._replace(pupils=tokens.new_pupils_token())
            pupils.change_token(new.pupils)
            with _warning_if_not_stored() as path:
                tokens.store(path, new)
        pupils.end_refused_boards()

    links = partial(_links, pupils, options)
    joined.addresses = lambda: [urlsplit(link).netloc for link in links()]
    joined.on_drop = dropped
    teacher.add("join", handlers.Join, links=links, places=pupils.places, tablets=joined)
    teacher.add("status", handlers.Status, places=pupils.places, links=links, tablets=joined)


def _tokens(options: Flags) -> tokens.Tokens:
    with _warning_if_not_stored() as path:
        return tokens.stored_tokens(path, renew=options.new_links)
    return tokens.new_tokens()


@contextmanager
def _warning_if_not_stored() -> Iterator[Path]:
    path = default_home() / tokens.FILE_NAME
    try:
        yield path
    except OSError as error:
        print(say("serve.links_not_stored", path=path, cause=error.strerror), file=sys.stderr)


def _links(pupils: Server, options: Flags, path: str = "") -> list[str]:
    """Return a link for each address that the laptop has now, as its network may change."""
    return [
        pupils.link(path, host)
        for host in ([options.address] if options.address else network.addresses())
    ]


def _print_invitation(links: list[str], join: str, limit: int) -> None:
    print()
    if links:
        print(_terminal_code(links[0]))
        print(say("serve.invite.time", n=tablets.START_MINUTES))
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
    """Return an event that Ctrl-C sets. A second Ctrl-C cannot cut the last writes short."""
    stop = threading.Event()
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: stop.set())
    return stop


def _allow_many_files() -> None:
    """Raise the limit on open files: macOS allows 256, which a large class could pass."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 4096 if hard == resource.RLIM_INFINITY else min(4096, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
