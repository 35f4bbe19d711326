"""The system's own Firefox and WebKit. Playwright drives only builds that it has patched.

Firefox speaks WebDriver BiDi itself, and WebKitGTK has a classic WebDriver.
"""

import base64
import itertools
import json
import re
import socket
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

import websocket

from tests.programs import PATIENCE_SECONDS, at_home, free_port, needed, running, wait_until

WIDTH, HEIGHT = 1024, 768
#: Firefox would call its maker's hosts. With this it can look up no name.
FIREFOX_SETTINGS = 'user_pref("network.dns.disabled", true);\n'
#: Optimising WebAssembly, and compositing with no graphics card, would take most of its time.
WEBKIT_SETTINGS = {
    "GDK_BACKEND": "x11",
    "JSC_useOMGJIT": "0",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
}


def _press(x, y, pointer):
    steps = [
        {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    source = {"type": "pointer", "id": pointer, "parameters": {"pointerType": pointer}}
    return [source | {"actions": steps}]


class Firefox:
    def __init__(self, connection):
        self._connection, self._numbers = connection, itertools.count()
        self.version = self._ask("session.new", capabilities={})["capabilities"]["browserVersion"]
        self._tab = self._ask("browsingContext.create", type="tab")["context"]
        viewport = {"width": WIDTH, "height": HEIGHT}
        self._ask("browsingContext.setViewport", context=self._tab, viewport=viewport)

    def _ask(self, method, **params):
        number = next(self._numbers)
        self._connection.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := json.loads(self._connection.recv())).get("id") != number:
            pass
        assert answer["type"] == "success", answer
        return answer["result"]

    def goto(self, link):
        self._ask("browsingContext.navigate", context=self._tab, url=link, wait="complete")

    def evaluate(self, expression):
        answer = self._ask(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self._tab},
            awaitPromise=False,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def press(self, x, y):
        self._ask("input.performActions", context=self._tab, actions=_press(x, y, "touch"))

    def screenshot(self):
        answer = self._ask("browsingContext.captureScreenshot", context=self._tab)
        return base64.b64decode(answer["data"])


class WebKit:
    def __init__(self, port):
        self._port, self._session = port, "/session"
        session = self._ask("", capabilities={})
        self._session += f"/{session['sessionId']}"
        self.version = session["capabilities"]["browserVersion"]
        self._ask("/window/rect", width=WIDTH, height=HEIGHT)

    def _ask(self, path, method="POST", **body):
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE_SECONDS)) as driver:
            driver.request(method, self._session + path, json.dumps(body) if body else None)
            answer = driver.getresponse()
            value = json.load(answer)["value"]
        assert answer.status == 200, value
        return value

    def goto(self, link):
        self._ask("/url", url=link)

    def evaluate(self, expression):
        return self._ask("/execute/sync", script=f"return ({expression})", args=[])

    def press(self, x, y):
        # WebKitGTK's driver has no touch.
        self._ask("/actions", actions=_press(x, y, "mouse"))

    def screenshot(self):
        return base64.b64decode(self._ask("/screenshot", "GET"))

    def close(self):
        self._ask("", "DELETE")


@contextmanager
def firefox(home):
    program, port, profile = needed("firefox-esr", "firefox"), free_port(), home / "profile"
    profile.mkdir(parents=True, exist_ok=True)
    (profile / "user.js").write_text(FIREFOX_SETTINGS)
    command = [program, "--headless", "--no-remote", "--profile", profile]
    command += ["--remote-debugging-port", str(port)]
    with running(command, home / "firefox.log", "BiDi listening", env=at_home(home)):
        connection = websocket.create_connection(
            f"ws://127.0.0.1:{port}/session", PATIENCE_SECONDS, suppress_origin=True
        )
        with closing(connection):
            yield Firefox(connection)


@contextmanager
def webkit(home):
    program, port = needed("WebKitWebDriver"), free_port()
    home.mkdir(parents=True, exist_ok=True)

    def listens():
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    with _webkit_environment(home) as settings:
        command = [program, "--host=127.0.0.1", f"--port={port}"]
        with running(command, home / "webkit.log", "", env=settings):
            wait_until(listens)
            with closing(WebKit(port)) as browser:
                yield browser


@contextmanager
def firefox_at(home, link):
    with firefox(home) as browser:
        browser.goto(link)
        yield


@contextmanager
def webkit_at(home, link):
    """WebKit's own small browser with no driver, since only then does it store anything."""
    needed("WebKitWebDriver")
    program = max(Path("/usr").glob("lib*/*/webkit*gtk-*/MiniBrowser"))
    home.mkdir(parents=True, exist_ok=True)
    with (
        _webkit_environment(home) as settings,
        running([program, link], home / "webkit.log", "", env=settings),
    ):
        yield


@contextmanager
def _webkit_environment(home):
    """WebKitGTK has no headless mode. Xvfb finds a free display, and prints its number."""
    command = [needed("Xvfb"), "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
    log = home / "screen.log"
    with running(command, log, ""):
        number = wait_until(lambda: re.search(r"^(\d+)\n", log.read_text(), re.M), log.read_text)
        yield at_home(home) | WEBKIT_SETTINGS | {"DISPLAY": f":{number[1]}"}
