"""The names that deployed settings use. tests/browser runs Binder's settings and a real hub."""

import sys

import pytest
import websocket

from kit.launch.school import School, SchoolError, read_school
from kit.words import say
from tests.classroom_server import SIZE, BoardClient, Link, browserless
from tests.programs import at_home, free_port, is_listening, running, wait_until


@pytest.mark.slow
def test_a_server_for_play_alone_has_boards_for_its_own_user_and_no_kernel(tmp_path):
    port = free_port()
    command = [
        *(sys.executable, "-m", "jupyter_server", "--allow-root"),
        *("--ip=127.0.0.1", f"--port={port}", "--IdentityProvider.token=secret"),
        "--ServerApp.jpserver_extensions=kit.launch.hosted=True",
        "--ServerApp.reraise_server_extension_failures=True",
        "--KitPages.play_only=True",
    ]
    with running(command, tmp_path / "log", "is running at", cwd=tmp_path, env=at_home(tmp_path)):
        wait_until(lambda: is_listening(port))  # Jupyter logs that before it listens
        link = Link(f"http://127.0.0.1:{port}/?token=secret")
        with BoardClient(link, "play/board") as board:
            assert board.tell(SIZE)["caption"] == say("menu.prompt")
        for wrong in ({"query": "&token=wrong"}, {"origin": "http://school.example"}):
            with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
                BoardClient(link, "play/board", **wrong)
        with browserless() as session:
            assert session.get(link.to("teacher")).text == say("hub.play_only")
            assert session.post(link.to("api/kernels")).status_code == 403
    assert "Traceback" not in (tmp_path / "log").read_text()


def test_a_hubs_settings_can_read_the_schools_file(tmp_path):
    with pytest.raises(SchoolError, match="Cannot read"):
        read_school(tmp_path / "school.toml")
    (tmp_path / "school.toml").write_text('pupils = ["room1"]')
    assert read_school(tmp_path / "school.toml") == School(set(), {"room1"}, "en", 8000)
