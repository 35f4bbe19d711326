"""`kit123 site --serve`: sends a built site to this computer's own browser."""

import errno
import webbrowser
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from kit.launch.site.programs import SiteError
from kit.words import say

PORTS_TO_TRY = 50
#: Most static hosts send the page of this name for an address that they do not have.
NOT_FOUND = "404.html"
#: Not from `mimetypes`, which on Windows repeats whatever any program has put in the registry.
TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".ico": "image/x-icon",
    ".ipynb": "application/json",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class _Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path: Any) -> str:
        return TYPES.get(Path(path).suffix.lower(), "application/octet-stream")

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        if code == HTTPStatus.NOT_FOUND:
            page = Path(self.directory, NOT_FOUND).read_text(encoding="utf-8")
            self.error_message_format = page.replace("%", "%%")
        super().send_error(code, message, explain)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # so that a new build is seen
        super().end_headers()

    def handle(self) -> None:
        with suppress(ConnectionError):  # a page that was closed while it loaded
            super().handle()

    def log_message(self, format: str, *arguments: Any) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows, this option would let two programs listen on one port.
    allow_reuse_address = not hasattr(errno, "WSAEADDRINUSE")


def listen(folder: Path, port: int) -> ThreadingHTTPServer:
    """Return a server on the first free port from `port`, or raise `SiteError`."""
    last = min(port + PORTS_TO_TRY - 1, 65535)
    for each in range(port, last + 1):
        with suppress(OSError):
            return _Server(("127.0.0.1", each), partial(_Handler, directory=str(folder)))
    raise SiteError(say("site.no_port", first=port, last=last))


def serve(folder: Path, port: int, *, browser: bool) -> None:
    """Serve `folder` until Ctrl+C."""
    with listen(folder, port) as server, suppress(KeyboardInterrupt):
        link = f"http://127.0.0.1:{server.server_port}/"
        print(say("site.serving", link=link), flush=True)
        if browser:
            webbrowser.open(link)
        server.serve_forever()
