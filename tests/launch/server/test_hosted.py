"""The names that deployed settings use. tests/browser runs Binder's settings and a real hub."""

import re
import sys

import pytest

from kit.launch.school import School, SchoolError, read_school
from kit.words import say
from tests.classroom_server import Link, PageClient
from tests.programs import at_home, free_port, is_listening, running, wait_until

LAYOUT = {
    "_model_name": "LayoutModel",
    "_view_name": "LayoutView",
    **dict.fromkeys(("_model_module", "_view_module"), "@jupyter-widgets/base"),
    **dict.fromkeys(("_model_module_version", "_view_module_version"), "2.0.0"),
}


class HostedClient(PageClient):
    @staticmethod
    def kernel_and_key(page):
        return re.search(r'"kernelId": "([\w-]+)"', page)[1], ""


@pytest.mark.slow
def test_a_server_for_play_alone_runs_no_code_and_builds_no_widget(tmp_path):
    port, mark = free_port(), tmp_path / "ran"
    command = [
        *(sys.executable, "-m", "jupyter_server", "--allow-root"),
        *("--ip=127.0.0.1", f"--port={port}", "--IdentityProvider.token=secret"),
        "--ServerApp.jpserver_extensions=kit.launch.hosted=True",
        "--ServerApp.reraise_server_extension_failures=True",
        "--KitPages.play_only=True",
    ]
    with running(command, tmp_path / "log", "is running at", cwd=tmp_path, env=at_home(tmp_path)):
        wait_until(lambda: is_listening(port))  # Jupyter logs that before it listens
        pupil = HostedClient(Link(f"http://127.0.0.1:{port}/?token=secret"), "play").connect()
        assert pupil.ask("GET", "teacher").text == say("hub.play_only")
        before = set(pupil.widgets())
        pupil.send("execute_request", code=f"open({str(mark)!r}, 'w')", silent=False)
        widget = {"comm_id": "new", "target_name": "jupyter.widget", "data": {"state": LAYOUT}}
        pupil.send("comm_open", metadata={"version": "2.1.0"}, **widget)
        assert set(pupil.widgets()) == before != set()
        assert not mark.exists()
        pupil.leave()


def test_a_hubs_settings_can_read_the_schools_file(tmp_path):
    with pytest.raises(SchoolError, match="Cannot read"):
        read_school(tmp_path / "school.toml")
    (tmp_path / "school.toml").write_text('pupils = ["room1"]')
    assert read_school(tmp_path / "school.toml") == School(set(), {"room1"}, "en", 8000)
