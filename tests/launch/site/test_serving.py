"""`kit123 site --serve`."""

import mimetypes
import socket
import threading
from contextlib import closing
from http.client import HTTPConnection

import pytest

from kit.cli import main
from kit.launch.site import building, serving
from kit.launch.site.programs import SiteError
from tests.programs import free_port


@pytest.fixture
def get(tmp_path):
    (tmp_path / "404.html").write_text("<p>100% lost, perdú</p>", encoding="utf-8")

    def get(path):
        with closing(HTTPConnection(*server.server_address)) as connection:
            connection.request("GET", path)
            answer = connection.getresponse()
            return answer.status, answer.getheader("Content-Type"), answer.read().decode()

    with serving.listen(tmp_path, free_port()) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield get
        server.shutdown()


@pytest.mark.parametrize(
    ("name", "kind"),
    [("a.mjs", "text/javascript"), ("a.js", "text/javascript"), ("a.wasm", "application/wasm")],
)
def test_types_are_right_whatever_the_system_says(get, tmp_path, monkeypatch, name, kind):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    (tmp_path / name).write_text("1", encoding="utf-8")
    assert get(f"/{name}?v=2") == (200, kind, "1")


def test_a_wrong_address_gets_the_sites_own_page(get):
    status, kind, text = get("/no/such/page")
    assert (status, kind.split(";")[0], text) == (404, "text/html", "<p>100% lost, perdú</p>")


def test_a_port_in_use_gives_way_to_the_next_or_is_named(tmp_path, monkeypatch):
    port = free_port(2)
    with socket.create_server(("127.0.0.1", port)):
        with serving.listen(tmp_path, port) as server:
            assert server.server_address == ("127.0.0.1", port + 1)
        monkeypatch.setattr(serving, "PORTS_TO_TRY", 1)
        with pytest.raises(SiteError, match=f"no port from {port} to {port}"):
            serving.listen(tmp_path, port)


def test_the_command_builds_and_then_serves_until_ctrl_c(tmp_path, monkeypatch, capsys):
    def press_ctrl_c(server):
        raise KeyboardInterrupt

    built, port = [], free_port()
    monkeypatch.setattr(building, "build", built.append)
    monkeypatch.setattr(serving._Server, "serve_forever", press_ctrl_c)
    main(["site", str(tmp_path), "--serve", "--no-browser", "--port", str(port)])
    assert built == [tmp_path.resolve()]
    assert f"http://127.0.0.1:{port}/" in capsys.readouterr().out
