"""What a pupil's link can and cannot do, and how kernels end, on a real server on loopback."""

import json
import signal
import socket
import sys
from datetime import UTC, datetime
from urllib.parse import urlencode

import psutil
import pytest
import websocket
from jupyter_server.services.kernels.connection.base import (
    deserialize_binary_message,
    serialize_binary_message,
)
from kit.launch.server.laptop.widget_page import STATIC_URL

from kit.classroom.roster import Pupil
from kit.progress.evidence import Evidence, Observation
from kit.words import say, use_language
from tests.classroom_server import PageClient, browserless, classroom, has_ended
from tests.programs import free_port, wait_until

pytestmark = pytest.mark.slow

SECRET = "the teacher's own words"
ROOM = {"type": "room", "width": 1024, "height": 720, "ratio": 1}


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    home = tmp_path_factory.mktemp("classroom")
    for name in ("notes.txt", "photo.svg", "mine.ipynb"):
        (home / name).write_text(SECRET)
    with classroom(home, "--warm", "0", "--boards", "2") as server:
        server.records.add([Pupil("Zoé Surname", "Zoé", "90417"), Pupil("Ben Surname", "Ben")])
        child, seen = server.records.children()[0].id, (Observation("move", "alone", None),)
        server.records.save(Evidence("earlier", child, 3, "play", datetime.now(UTC), seen))
        yield server
    assert server.complaints == ""


@pytest.fixture(scope="module")
def pupil(school):
    client = PageClient(school.pupils).connect()
    yield client
    client.leave()


def tell_the_board(pupil, message):
    surface = next(name for name, state in pupil.widgets().items() if "caption" in state)
    pupil.send("comm_msg", comm_id=surface, data={"method": "custom", "content": message})
    pupil.replies()


def test_the_server_and_its_kernels_listen_on_loopback_alone(school, pupil):
    processes = [psutil.Process(school.process.pid), *school.kernels()]
    sockets = [each for process in processes for each in process.net_connections()]
    assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1"}


def test_a_pupil_cannot_run_code(school, pupil):
    mark = school.home / "ran"
    code = f"open({str(mark)!r}, 'w')"
    before = set(pupil.widgets())
    for channel in ("shell", "control"):
        pupil.send("execute_request", channel, code=code, silent=False)
        pupil.send("inspect_request", channel, code="kit", cursor_pos=3, detail_level=1)
        pupil.send("complete_request", channel, code="open('/", cursor_pos=7)
        pupil.send("debug_request", channel, command="evaluate", arguments={"expression": code})
        pupil.send("shutdown_request", channel, restart=False)
    pupil.send("comm_open", comm_id="new", target_name="jupyter.widget", data={"state": {}})
    pupil.socket.send("not a message")
    pupil.socket.send_binary(b"nor is this")
    assert {request for request, *_ in pupil.replies()} <= {
        "comm_info_request",
        "kernel_info_request",
    }
    assert not mark.exists()
    assert set(pupil.widgets()) == before


def test_a_page_that_reconnects_by_the_older_protocol_plays_and_runs_no_code(school):
    client, mark = PageClient(school.pupils).connect(), school.home / "ran again"
    surface = next(name for name, state in client.widgets().items() if "caption" in state)
    client.socket.close()
    client.connect(protocols=())

    def message(kind, **content):
        header = {"msg_id": kind, "msg_type": kind, "session": "t", "version": "5.3"}
        return {"header": header, "parent_header": {}, "metadata": {}, "content": content}

    code = message("execute_request", code=f"open({str(mark)!r}, 'w')", silent=False)
    client.socket.send(json.dumps(code))
    client.socket.send_binary(serialize_binary_message(code | {"buffers": [b"x"]}))
    client.socket.send_binary(b"\x7f\xff\xff\xff")
    room = message("comm_msg", comm_id=surface, data={"method": "custom", "content": ROOM})
    client.socket.send(json.dumps(room | {"channel": "shell"}))
    while isinstance(frame := client.socket.recv(), str):
        assert "execute" not in json.loads(frame)["parent_header"].get("msg_type", "")
    assert deserialize_binary_message(frame)["buffers"]  # the board's picture
    assert not mark.exists()
    client.leave()


@pytest.mark.parametrize(
    "path",
    [
        *("teacher", "workshop", "join", "status", "lab", "tree", "terminals/1"),
        *("api/contents", "api/kernels", "api/sessions", "api/kernelspecs", "voila/tree"),
        *("notes.txt", "photo.svg", "files/photo.svg", "voila/files/photo.svg"),
        *("voila/render/mine.ipynb", "voila/files/records/class.sqlite"),
    ],
)
def test_a_pupil_finds_no_file_and_no_page_of_the_teachers(pupil, path):
    for method in ("GET", "POST", "PUT", "DELETE"):
        assert pupil.ask(method, path).status_code == 404


@pytest.mark.parametrize("folder", ["voila/labextensions", "api/themes", STATIC_URL[1:]])
def test_the_folders_of_scripts_lead_nowhere_else(school, pupil, folder):
    notes = (school.home / "notes.txt").as_posix().replace("/", "%2F")
    for path in (notes, "..%2F" * 20 + notes, "%00", "x" * 5000):
        answer = pupil.ask("GET", f"{folder}/{path}")
        assert answer.status_code in (400, 403, 404)
        assert SECRET not in answer.text


@pytest.mark.parametrize("path", ["", "teacher", "workshop", "join", "status"])
def test_nothing_that_a_pupil_holds_opens_the_teachers_server(school, pupil, path):
    kernels = school.kernels()
    # The pupil's cookies go too, since a cookie does not know ports apart.
    for query in ("", f"?token={school.pupils.token}"):
        answer = pupil.session.get(f"{school.teacher.root}/{path}{query}")
        assert say("serve.wrong") in answer.text
    assert school.kernels() == kernels


def test_the_teachers_server_answers_to_no_other_name(school):
    with browserless() as session:
        answer = session.get(school.teacher.to("status"), headers={"Host": "school.example"})
    assert answer.status_code == 403


@pytest.mark.parametrize("query", ["", "?token=yesterday", "setup"])
def test_without_todays_token_there_is_a_picture_and_no_kernel(school, query):
    kernels = school.kernels()
    with browserless() as session:
        assert say("serve.wrong") in session.get(f"{school.pupils.root}/{query}").text
    assert school.kernels() == kernels


def test_a_pupil_gets_first_names_and_cannot_reach_the_records(school, pupil):
    before = school.records.children(), school.records.evidence()
    tell_the_board(pupil, ROOM | {"link": "?game=3"})
    tell_the_board(pupil, {"type": "key", "key": "ArrowRight"})
    held = json.dumps(pupil.widgets(), ensure_ascii=False)
    assert "Ben" in held
    for private in ("Surname", "90417", "earlier", school.teacher.token, str(school.home)):
        assert private not in held
    for name, state in pupil.widgets().items():
        if state["_model_name"] == "ButtonModel":  # "Grown-ups" is one
            click = {"method": "custom", "content": {"event": "click"}}
            pupil.send("comm_msg", comm_id=name, data=click)
    held = json.dumps(pupil.widgets(), ensure_ascii=False)
    assert say("heading.access") in held
    assert "/teacher" not in held
    assert (school.records.children(), school.records.evidence()) == before


def test_a_link_cannot_name_a_file_as_its_game(school):
    other = PageClient(school.pupils).connect()
    tell_the_board(other, ROOM | {"link": urlencode({"game": school.home / "notes.txt"})})
    widgets = other.widgets()
    other.leave()
    assert any(state.get("on_menu") for state in widgets.values())
    assert SECRET not in str(widgets)


def test_a_pupil_can_neither_join_nor_end_anothers_board(school, pupil):
    other = PageClient(school.pupils)
    with pytest.raises(websocket.WebSocketBadStatusException, match="404"):
        other.connect(pupil.kernel_id)
    assert other.ask("POST", f"voila/api/shutdown/{pupil.kernel_id}").status_code == 404
    assert other.ask("DELETE", f"api/kernels/{pupil.kernel_id}").status_code == 405
    other.leave()
    assert pupil.widgets()


def test_an_idle_kernel_ends_and_no_kernel_outlives_a_server_that_is_killed(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    with classroom(tmp_path, "--warm", "0", idle_seconds=0.3) as server:
        # A page is idle only once it has connected, and the second never does.
        pages = PageClient(server.pupils), PageClient(server.pupils)
        idle, loading = (server.kernel(page.wait_for_kernel().kernel_id) for page in pages)
        pages[0].connect()
        while pages[0].socket.recv():  # until the server closes it
            pass
        wait_until(lambda: has_ended(idle))
        assert server.status()["open"] == 1
        pages[0].leave()

        assert not has_ended(loading)
        server.process.kill()
        wait_until(lambda: has_ended(loading))


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there")
def test_a_taken_port_is_passed_over_and_ctrl_c_leaves_nothing_behind(tmp_path, monkeypatch):
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    port = free_port(3)
    with (
        socket.create_server(("127.0.0.1", port)),
        classroom(tmp_path, "--warm", "1", "--language", "fr", port=port) as server,
    ):
        assert port < server.teacher.port < server.pupils.port
        playing = PageClient(server.pupils).connect()
        assert any(state.get("language") == "fr" for state in playing.widgets().values())
        with use_language("fr"):
            assert say("serve.wrong") in playing.ask("GET", "nowhere").text
            assert say("launch.open", link="", teacher="").splitlines()[0] in server.printed
        PageClient(server.teacher)  # whose kernel is still starting at the Ctrl-C
        wait_until(lambda: len(server.kernels()) > 1)
        kernels = server.kernels()
        assert list(temporary.iterdir())
        for _ in range(2):
            server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
    assert all(map(has_ended, kernels))
    assert (server.complaints, list(temporary.iterdir())) == ("", [])
