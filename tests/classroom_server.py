"""`kit123 play --classroom` with both servers on loopback, and a pupil who has no browser."""

import json
import re
import subprocess
import sys
import uuid
from contextlib import contextmanager
from urllib.parse import parse_qs, urlsplit

import psutil
import requests
import websocket

from kit.classroom.records import Records
from kit.families import scene_of
from kit.scene.scene import WIDE
from kit.table.targets import NOTHING
from tests.programs import PATIENCE_SECONDS, at_home, free_port, wait_until

SIZE = {"type": "size", "width": 1024, "height": 720, "ratio": 1}


class Link:
    def __init__(self, text):
        parts = urlsplit(text)
        self.port, self.root = parts.port, f"http://{parts.netloc}"
        self.token = parse_qs(parts.query)["token"][0]

    def to(self, path=""):
        return f"{self.root}/{path}?token={self.token}"


class Classroom:
    def __init__(self, process, home):
        self.process, self.home = process, home
        self.records = Records(home / "records")
        links = re.findall(r"http://\S+/\?token=\w+", self.printed)
        self.teacher, self.pupils = Link(links[0]), Link(links[-1])

    @property
    def printed(self):
        return _printed(self.home)

    @property
    def complaints(self):
        """All that the terminal has shown since the last link."""
        return self.printed.partition(self.teacher.to("join"))[2].strip()

    def children(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def status(self):
        with browserless() as session:
            return session.get(self.teacher.to("status")).json()

    def kill(self):
        self.process.kill()
        self.process.wait()


def _printed(home):
    return (home / "server.log").read_text(encoding="utf-8")


@contextmanager
def classroom(home, *arguments, port=None, first=""):
    """`first` is Python for the server to run before it starts."""
    command = [sys.executable, "-c", f"{first}\nimport kit.cli\nkit.cli.main()"]
    command += ["play", "--classroom", "--address", "127.0.0.1"]
    command += ["--no-browser", "--port", str(port or free_port(2)), *arguments]
    environment = at_home(home) | {"KIT123_HOME": str(home / "records"), "PYTHONUTF8": "1"}
    with (home / "server.log").open("w") as log:
        process = subprocess.Popen(command, stdout=log, stderr=log, env=environment, cwd=home)
    try:
        wait_until(lambda: process.poll() is not None or "/join?" in _printed(home))
        assert process.poll() is None, _printed(home)
        yield Classroom(process, home)
    finally:
        process.terminate()
        process.wait(PATIENCE_SECONDS)


def has_ended(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def browserless():
    session = requests.Session()
    session.trust_env = False  # no proxy
    return session


class BoardClient:
    """Opens a board's socket with no browser, and sends it whatever a test likes."""

    def __init__(self, link, path="board", *, tab=None, query="", **settings):
        address = f"{link.to(path)}&tab={tab or uuid.uuid4().hex}{query}".replace("http", "ws", 1)
        self.socket = websocket.create_connection(
            address, timeout=PATIENCE_SECONDS, http_no_proxy=["127.0.0.1"], **settings
        )
        self.heard, self.shown = [], {}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.shutdown()

    def send(self, message):
        self.socket.send(json.dumps(message))

    def tell(self, *messages):
        """Send the messages, and return what the page shows once they are all answered."""
        for message in (*messages, {"type": "ping"}):
            self.send(message)
        while {"type": "pong"} not in self.receive():
            pass
        return self.shown

    def tap(self, screen, target):
        """Tap where `target` is on `screen`, for a board that was sent `SIZE`."""
        x, y = (2, 2) if target == NOTHING else scene_of(screen, WIDE).areas[target].centre
        at = [x / WIDE.width, y / WIDE.height]
        return self.tell({"type": "tap", "at": at, "seconds": len(self.heard)})

    def receive(self):
        messages = json.loads(self.socket.recv())
        self.heard += messages
        for message in messages:
            self.shown |= message.get("changes", {})
        return messages

    def closing_code(self):
        while (frame := self.socket.recv_frame()).opcode != websocket.ABNF.OPCODE_CLOSE:
            pass
        return int.from_bytes(frame.data[:2], "big")
