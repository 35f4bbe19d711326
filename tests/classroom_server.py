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
from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)

from kit.classroom.records import Records
from tests.programs import PATIENCE_SECONDS, at_home, free_port, wait_until

#: Runs the command with a short idle time, so that a test need not wait out the real one.
_WITH_IDLE_TIME = """
import kit.cli, kit.launch.server.laptop.kernel_pool as pool
pool.IDLE_SECONDS = {seconds}
kit.cli.main()
"""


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

    def kernels(self):
        return psutil.Process(self.process.pid).children()

    def kernel(self, kernel_id):
        return next(k for k in self.kernels() if kernel_id in " ".join(k.cmdline()))

    def status(self):
        with browserless() as session:
            return session.get(self.teacher.to("status")).json()


def _printed(home):
    return (home / "server.log").read_text(encoding="utf-8")


@contextmanager
def classroom(home, *arguments, port=None, idle_seconds=None):
    start = ["-c", _WITH_IDLE_TIME.format(seconds=idle_seconds)] if idle_seconds else ["-m", "kit"]
    command = [sys.executable, *start, "play", "--classroom", "--address", "127.0.0.1"]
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


class PageClient:
    """Opens a link with no browser, and sends its kernel whatever a test likes."""

    def __init__(self, link, path=""):
        self.link, self.session = link, browserless()
        page = self.session.get(link.to(path))
        page.raise_for_status()
        self.kernel_id, self.key = self.kernel_and_key(page.text)
        self.socket = None

    @staticmethod
    def kernel_and_key(page):
        return re.search(r'releaseOnLeaving\("(\S+)", "(\w+)"', page).groups()

    def wait_for_kernel(self):
        self.ask("GET", f"api/kernels/{self.kernel_id}").raise_for_status()
        return self

    def ask(self, method, path, **details):
        return self.session.request(method, self.link.to(path), **details)

    def connect(self, kernel_id=None, protocols=("v1.kernel.websocket.jupyter.org",)):
        address = self.link.to(f"api/kernels/{kernel_id or self.kernel_id}/channels")
        self.socket = websocket.create_connection(
            address.replace("http", "ws", 1),
            cookie=f"kit123-key={self.key}",
            subprotocols=list(protocols),
            timeout=PATIENCE_SECONDS,
            http_no_proxy=["127.0.0.1"],
        )
        return self

    def send(self, kind, channel="shell", metadata=None, **content):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "t", "version": "5.3"}
        parts = [json.dumps(part).encode() for part in (header, {}, metadata or {}, content)]
        self.socket.send_binary(serialize_msg_to_ws_v1(parts, channel))
        return header["msg_id"]

    def replies(self):
        """Return the kind of request, kind and content of all that the kernel has sent."""
        last, messages = self.send("comm_info_request"), []
        while True:
            _, parts = deserialize_msg_from_ws_v1(self.socket.recv())
            header, parent, _, content = map(json.loads, parts[:4])
            if parent.get("msg_id") != last:
                messages.append((parent.get("msg_type"), header["msg_type"], content))
            elif content.get("execution_state") == "idle":
                return messages

    def widgets(self):
        """The state of each, by its id."""
        control = uuid.uuid4().hex
        opening = {"comm_id": control, "target_name": "jupyter.widget.control", "data": {}}
        self.send("comm_open", metadata={"version": "1.0.0"}, **opening)
        self.send("comm_msg", comm_id=control, data={"method": "request_states"})
        said = (content for *_, content in self.replies() if content.get("comm_id") == control)
        return {name: widget["state"] for name, widget in next(said)["data"]["states"].items()}

    def leave(self):
        if self.socket:
            self.socket.close()
        self.ask("POST", "give-up", data={"key": self.key})
        self.session.close()
