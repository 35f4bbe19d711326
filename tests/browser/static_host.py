"""A static host on loopback, which serves a folder under a sub-path and notes what it sends."""

import gzip
import mimetypes
import threading
import time
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

SUB_PATH = "/school/123-kit/"
TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}
PACKED_ALREADY = (".whl", ".zip", ".woff2", ".png")
PIECE = 2**16


class StaticHost(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder, bits_per_second, delay):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder = folder
        self.link = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.sent = []  # each path, with the size of its body as it travelled
        self.not_found = []
        self.lost = ()  # endings of paths that get an error
        self.is_down = False
        self.caching = "max-age=600"  # as on GitHub Pages
        self.delay = delay  # seconds, before each answer
        self.python_may_come = threading.Event()
        self.python_may_come.set()
        self.bits_per_second = bits_per_second
        self.line = threading.Lock()  # all connections share its speed


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self):
        host, name = self.server, unquote(urlsplit(self.path).path)
        name += "index.html" * name.endswith("/")
        path = (host.folder / name.removeprefix(SUB_PATH)).resolve()
        if host.is_down:
            self.close_connection = True
            return None
        time.sleep(host.delay)
        if name.endswith(host.lost):
            return self.send_error(503)
        is_found = path.is_relative_to(host.folder) and path.is_file()
        if not is_found:
            host.not_found.append(name)
            path = host.folder / "404.html"
        if path.suffix == ".wasm":
            host.python_may_come.wait()
        body = body_of(path)
        self.send_response(200 if is_found else 404)
        kind = TYPES.get(path.suffix) or mimetypes.guess_type(path)[0]
        self.send_header("Content-Type", kind or "application/octet-stream")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", host.caching if is_found else "no-store")
        if path.suffix not in PACKED_ALREADY:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        host.sent.append((path, len(body)))
        for start in range(0, len(body), PIECE):
            piece = body[start : start + PIECE]
            if host.bits_per_second:
                with host.line:
                    time.sleep(8 * len(piece) / host.bits_per_second)
            self.wfile.write(piece)
        return None

    def log_message(self, *_):
        pass


@cache
def body_of(path):
    data = path.read_bytes()
    return data if path.suffix in PACKED_ALREADY else gzip.compress(data, 6)


@contextmanager
def hosting(folder, bits_per_second=None, delay=0):
    with StaticHost(folder.resolve(), bits_per_second, delay) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.python_may_come.set()
            host.shutdown()
