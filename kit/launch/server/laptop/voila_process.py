"""Runs Voilà for the teacher's page and the workshop, on loopback, until its input closes.

It prints its port and its token. Only `relay` knows them.
"""

import asyncio
import logging
import os
import secrets
import signal
import sys
import tempfile
from typing import Any

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application
from traitlets.config import Config
from voila.app import Voila

from kit.launch.server.voila_pages import handler
from kit.launch.server.voila_pages.message_filter import WidgetsOnlyConnection

EXTENSIONS = [
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "anywidget",
    "ipycanvas",
]
#: Those of Voilà's routes that a page needs. The others list, run and serve files.
ROUTES = (
    *("/api/kernels/", "/voila/api/shutdown/", "/voila/api/themes/"),
    *("/voila/templates/", "/voila/static/", "/voila/labextensions/"),
)
#: For a kernel whose page went without saying so. One with an open page is never ended.
IDLE_SECONDS = 10 * 60
MOST_MESSAGE_BYTES = 100 * 2**20  # for a backup of the records


class ThisPythonSpecManager(KernelSpecManager):
    """Runs kernels in this Python, which has the kit, whatever the user's "python3" is."""

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits, kernel_dirs=[])


class _KernelSocket(KernelWebsocketHandler):
    def write_error(self, status_code: int, **details: Any) -> None:
        """Answer with the status alone: Voilà lacks the files of Jupyter's own page for it."""
        self.finish()


def _voila(folder: str) -> Any:
    config = Config()
    config.VoilaConfiguration.extension_allowlist = EXTENSIONS
    config.VoilaConfiguration.kernel_spec_manager_class = ThisPythonSpecManager
    config.KernelManager.transport_encryption = "auto"
    config.KernelManager.autorestart = False  # a restarted kernel would have no page in it
    config.MappingKernelManager.cull_idle_timeout = IDLE_SECONDS
    # The limit costs time for each frame, and a canvas that misses one stays wrong.
    config.WidgetsOnlyConnection.limit_rate = False
    voila = Voila(
        config=config,
        token=secrets.token_hex(16),
        root_dir=folder,
        connection_dir=folder,
        config_file_paths=[],  # the user's own settings for Voilà could let a page do more
        kernel_websocket_connection_class=WidgetsOnlyConnection,
        log_level="ERROR",
    )
    voila.initialize([])
    return voila


async def _serve(folder: str, language: str | None) -> None:
    # The user's own start-up scripts for IPython have no place in these kernels.
    os.environ["IPYTHONDIR"] = folder
    voila = _voila(folder)
    settings = voila.init_settings()
    routes = [
        # Voilà's own handler hangs the server if a page reconnects by Jupyter's older protocol.
        (r"/api/kernels/(?P<kernel_id>[\w-]+)/channels", _KernelSocket),
        *(route for route in voila.init_handlers() if route[0].startswith(ROUTES)),
        *handler.routes("/", voila.voila_configuration),
    ]
    app = Application(
        routes,
        **settings,
        websocket_max_message_size=MOST_MESSAGE_BYTES,
        log_function=lambda handler: None,
        kit_language=language,
    )
    sockets = bind_sockets(0, "127.0.0.1")
    HTTPServer(app).add_sockets(sockets)
    for name in ("SIGINT", "SIGTERM", "SIGBREAK"):  # Windows sends Ctrl-C to every process
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: None)
    print(sockets[0].getsockname()[1], voila.token, flush=True)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # nobody reads the pipe any more
    await asyncio.to_thread(sys.stdin.read)
    logging.disable()  # a page that is still loading would now fail aloud
    # A clean shutdown sometimes prints a traceback, and each write to the records is whole anyway.
    await voila.kernel_manager.shutdown_all(now=True)


def main() -> None:
    logging.getLogger("tornado").setLevel(logging.ERROR)
    with (
        tempfile.TemporaryDirectory(prefix="kit123-", ignore_cleanup_errors=True) as folder,
        # Windows' usual loop cannot watch a kernel's sockets.
        asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner,
    ):
        runner.run(_serve(folder, sys.argv[1] or None))
