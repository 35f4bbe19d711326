"""What a pupil's link can and cannot do, and what one board cannot do to another, on loopback."""

import json
import signal
import socket
import sqlite3
import sys
from contextlib import ExitStack, closing, suppress
from datetime import UTC, datetime
from urllib.parse import urlencode

import psutil
import pytest
import websocket

from kit.classroom.roster import Pupil
from kit.families import table_for
from kit.progress.evidence import Evidence, Try
from kit.table.options import Options
from kit.table.picker import child
from kit.table.targets import NOTHING
from kit.words import say, use_language
from tests.classroom_server import SIZE, BoardClient, browserless, classroom, has_ended
from tests.programs import free_port, wait_until
from tests.records import class_picker

pytestmark = pytest.mark.slow

SECRET = "the teacher's own words"
ENTER, RIGHT = ({"type": "key", "key": key} for key in ("Enter", "ArrowRight"))
GROWN_UPS = {"type": "command", "name": "grown_ups"}
#: One key makes a board raise, and the computer never stops thinking.
FAULTS = """
import itertools, kit.players
from kit.board.input import keyboard
press = keyboard.press
keyboard.press = lambda board, key: 1 / 0 if key == "Raise" else press(board, key)
kit.players._thinking = lambda *_: print('thinking', flush=True) or itertools.repeat(None)
"""


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    home = tmp_path_factory.mktemp("classroom")
    for name in ("notes.txt", "photo.svg", "mine.ipynb"):
        (home / name).write_text(SECRET)
    with classroom(home, "--boards", "100") as server:
        server.records.add([Pupil("Zoé Surname", "Zoé", "90417"), Pupil("Ben Surname", "Ben")])
        first, seen = server.records.children()[0].id, (Try("move", "alone", None),)
        server.records.save(Evidence("earlier", first, 3, "play", datetime.now(UTC), seen))
        yield server
        assert server.children() == []  # no pupil has started a kernel
    assert server.complaints == ""


@pytest.fixture
def session():
    with browserless() as opened:
        yield opened


@pytest.fixture
def neighbour(school):
    """A board that must still answer when the test is over."""
    with BoardClient(school.pupils) as board:
        board.tell(SIZE)
        yield board
        assert board.tell(GROWN_UPS)["panel"]


@pytest.mark.parametrize(
    "path",
    [
        *("teacher", "join", "status", "lab", "tree", "terminals/1"),
        *("live", "live/socket", "whiteboard", "whiteboard/socket"),
        *("api/contents", "api/kernels", "teacher/socket", "notes.txt", "files/photo.svg"),
    ],
)
def test_a_pupil_finds_no_file_no_kernel_and_no_page_of_the_teachers(school, session, path):
    for method in ("GET", "POST", "PUT", "DELETE"):
        assert session.request(method, school.pupils.to(path)).status_code == 404


@pytest.mark.parametrize(
    "path",
    ["", "teacher", "join", "status", "teacher/socket", "live", "live/socket", "whiteboard/socket"],
)
def test_nothing_that_a_pupil_holds_opens_the_teachers_server(school, session, path):
    session.get(school.pupils.to()).raise_for_status()  # a cookie does not know ports apart
    for query in ("", f"?token={school.pupils.token}"):
        answer = session.get(f"{school.teacher.root}/{path}{query}")
        assert answer.status_code == 403 and say("serve.wrong") in answer.text


def test_the_teachers_server_answers_to_no_other_name(school, session):
    assert session.get(school.teacher.to("status")).json()["limit"] == 100
    answer = session.get(school.teacher.to("status"), headers={"Host": "school.example"})
    assert answer.status_code == 403


@pytest.mark.parametrize("query", ["", "?token=yesterday", "?token=é", "setup", "workshop"])
def test_without_the_token_there_is_a_picture(school, session, query):
    text = session.get(f"{school.pupils.root}/{query}").text
    assert say("serve.wrong") in text and "<svg" in text


@pytest.mark.parametrize(
    "wrong", [{"query": "&token=yesterday"}, {"origin": "http://school.example"}], ids=str
)
def test_a_socket_needs_the_token_and_the_pages_own_origin(school, wrong):
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        BoardClient(school.pupils, **wrong)


def test_a_pupil_gets_first_names_and_no_link_to_the_teachers_page(school):
    before = school.records.children(), school.records.evidence()
    with BoardClient(school.pupils) as board:
        board.tell(SIZE | {"link": "?game=3"}, RIGHT, GROWN_UPS)
    held = json.dumps(board.heard, ensure_ascii=False)
    assert "Ben" in held and say("heading.access") in held
    for private in ("Surname", "90417", "/teacher", school.teacher.token, str(school.home)):
        assert private not in held
    assert (school.records.children(), school.records.evidence()) == before


def test_a_link_cannot_name_a_file_as_its_game(school):
    with BoardClient(school.pupils) as board:
        shown = board.tell(SIZE | {"link": urlencode({"game": school.home / "notes.txt"})})
    assert shown["on_menu"] and shown["problem"]
    assert SECRET not in str(board.heard)


@pytest.mark.parametrize(
    ("texts", "code"),
    [
        (["not a message"], 1008),
        (['{"type": "execute_request"}'], 1008),
        (['{"type": "tap", "at": "here", "seconds": 1}'], 1008),
        (['{"type": "ping"}'] * 20_000, 1008),
        ([json.dumps(SIZE | {"link": "x" * 2_200_000})], 1009),
    ],
    ids=["unreadable", "kind", "field", "rate", "size"],
)
def test_a_bad_message_ends_that_board_alone(school, neighbour, texts, code):
    wait_until(lambda: school.status()["open"] == 1)
    with BoardClient(school.pupils) as board:
        board.tell(SIZE)
        with suppress(ConnectionError):  # it may be closed before all is sent
            for text in texts:
                board.socket.send(text)
        wait_until(lambda: school.status()["open"] == 1)
        assert board.closing_code() == code


def test_a_page_from_another_release_is_told_to_load_again(school):
    with BoardClient(school.pupils, query="&version=older") as board:
        assert board.closing_code() == 4001


def test_a_tab_that_comes_back_ends_the_board_that_it_left(school):
    with BoardClient(school.pupils, tab="same") as old:
        old.tell(SIZE)
        with BoardClient(school.pupils, tab="same") as new:
            assert new.tell(SIZE)["on_menu"]
            assert old.closing_code() == 1001


def test_a_tablet_that_reads_nothing_is_dropped_and_holds_up_no_other(tmp_path):
    no_rate_limit = "from kit.launch.server.boards import messages\nmessages.MOST_A_SECOND = 1e9"
    small_buffer = [(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)]
    with (
        classroom(tmp_path, first=no_rate_limit) as server,
        BoardClient(server.pupils) as other,
        BoardClient(server.pupils, sockopt=small_buffer) as slow,
    ):
        other.tell(SIZE)

        def is_dropped():
            with suppress(ConnectionError):
                for _ in range(20):
                    slow.send(SIZE)
            assert other.tell(GROWN_UPS, GROWN_UPS)["on_menu"]
            return server.status()["open"] == 1

        wait_until(is_dropped)


def test_connections_past_what_windows_can_watch_are_closed(school, neighbour):
    address = "127.0.0.1", school.pupils.port
    with ExitStack() as stack:
        opened = [stack.enter_context(socket.create_connection(address)) for _ in range(320)]
        assert opened[-1].recv(1) == b""
        assert school.status()["open"] >= 1
        assert len(psutil.Process(school.process.pid).net_connections()) <= 310


def test_a_board_that_raises_and_computers_that_think_hold_up_no_other(tmp_path):
    with classroom(tmp_path, first=FAULTS) as server, ExitStack() as stack:
        raising, other, *thinking = (
            stack.enter_context(BoardClient(server.pupils)) for _ in range(5)
        )
        for board in thinking:
            board.tell(SIZE | {"link": "?game=tic-tac-toe&against=computer&level=3&seed=1"})
            table = table_for("tic-tac-toe", Options(against="computer", level=3), seed=1)
            board.tap(table, NOTHING)  # past the opening
            while not table.computer.has_the_turn:
                board.tap(table, target := table.activity.right_tap())
                table.tap(target)
        wait_until(lambda: server.complaints.count("thinking") == 3)
        problem = raising.tell(SIZE, {"type": "key", "key": "Raise"})["problem"]
        assert "ZeroDivisionError" in problem["sentence"]
        for board in (raising, other):
            assert not board.tell(SIZE, RIGHT, ENTER)["on_menu"]
        assert other.shown["problem"] is None
        assert {board.tell()["position"] for board in thinking} == {str(table.state)}
        assert "ZeroDivisionError" in server.complaints


def test_while_the_records_are_locked_a_game_starts_and_is_stored_afterwards(school):
    def stored():
        return [seen for seen in school.records.evidence() if seen.sitting != "earlier"]

    with BoardClient(school.pupils) as first:
        first.tell(SIZE)
    with closing(sqlite3.connect(school.records.path)) as lock, BoardClient(school.pupils) as board:
        lock.execute("BEGIN EXCLUSIVE")
        assert board.tell(SIZE | {"link": "?game=3&seed=1"})["caption"] == say("picker.1")
        for place in range(2):
            board.tap(class_picker(2), child(place))
        table = table_for(3, Options(help="guided"), seed=1)
        board.tap(table, NOTHING)  # past the opening
        while table.sitting.moves < 2:
            board.tap(table, target := table.activity.right_tap())
            table.tap(target)
        assert (board.shown["position"], board.shown["problem"]) == (str(table.state), None)
        lock.rollback()
    wait_until(stored)


def test_a_pdf_is_made_in_a_process_that_then_ends_and_boards_play_meanwhile(tmp_path, session):
    with classroom(tmp_path) as server, BoardClient(server.pupils) as board:
        page = session.get(server.teacher.to("teacher") + "&language=es")
        assert page.url == f"{server.teacher.root}/teacher?language=es"
        server.records.add([Pupil("Ana", "Ana")])
        with BoardClient(server.teacher, "teacher/socket") as teacher:
            teacher.send({"type": "open"})
            for press in (["go", "print"], ["make"]):
                teacher.send({"type": "press", "press": press})
            (job,) = wait_until(
                lambda: [p for p in server.children() if "spawn_main" in str(p.cmdline())]
            )
            assert board.tell(SIZE)["on_menu"] and not has_ended(job)
            while "name-cards.pdf" not in teacher.socket.recv():
                pass
        assert has_ended(job)


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there")
def test_a_taken_port_is_passed_over_and_ctrl_c_leaves_nothing(tmp_path, monkeypatch, session):
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    port = free_port(3)
    with (
        socket.create_server(("127.0.0.1", port)),
        classroom(tmp_path, "--language", "fr", port=port) as server,
        BoardClient(server.pupils) as playing,
    ):
        assert port < server.teacher.port < server.pupils.port
        assert playing.tell(SIZE)["language"] == "fr"
        with use_language("fr"):
            assert say("serve.wrong") in session.get(server.pupils.to("nowhere")).text
            assert say("launch.open", link="", teacher="").splitlines()[0] in server.printed
        session.get(server.teacher.to("teacher")).raise_for_status()
        for _ in range(2):
            server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
    assert (server.complaints, list(temporary.iterdir())) == ("", [])
