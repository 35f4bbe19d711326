"""One Voilà on one port. Two servers share no token, no cookie secret and no kernel."""

import errno
import socket
from pathlib import Path
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application
from traitlets.config import Config
from voila.app import Voila

from kit.launch.server.laptop import kernel_handlers, plain_pages
from kit.launch.server.laptop.assets import Asset
from kit.launch.server.laptop.bundles import BundleHandler, bundles
from kit.launch.server.laptop.kernel_pool import KernelPool
from kit.launch.server.laptop.kernels import Kernels, ThisPythonSpecManager
from kit.launch.server.laptop.widget_page import STATIC_URL, WidgetPage, WidgetRoute
from kit.launch.server.message_filter import WidgetsOnlyConnection
from kit.launch.server.voila_settings import TEMPLATE
from kit.words import say

LOOPBACK = "127.0.0.1"
PORTS_TRIED = 50
#: A socket that answers no ping for three of these is closed, as that of a sleeping tablet is.
PING_SECONDS = 10
MOST_REQUEST_BYTES = 64 * 1024
EXTENSIONS = [
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "anywidget",
    "ipycanvas",
]
_KERNEL = r"(?P<kernel_id>[\w-]+)"


class PortError(Exception):
    """A sentence that says why nothing could be listened on."""


class Server(Voila):
    """Serves the pages that are added to it, to those who have its token."""

    def __init__(
        self,
        folder: Path,
        token: str,
        *,
        language: str | None,
        environment: dict[str, str],
        **settings: Any,
    ) -> None:
        config = Config()
        config.VoilaConfiguration.extension_allowlist = EXTENSIONS
        config.VoilaConfiguration.kernel_spec_manager_class = ThisPythonSpecManager
        config.KernelManager.transport_encryption = "auto"
        config.KernelManager.autorestart = False  # a restarted kernel would have no board in it
        # The limit costs time for each frame, and a canvas that misses one stays wrong.
        config.WidgetsOnlyConnection.limit_rate = False
        config.IdentityProvider.cookie_options = {"samesite": "Lax", "expires_days": None}
        super().__init__(
            config=config,
            token=token,
            root_dir=str(folder),
            connection_dir=str(folder),
            config_file_paths=[],  # the user's own settings for Voilà could let pupils do more
            identity_provider_class=kernel_handlers.StrictTokenProvider,
            kernel_websocket_connection_class=WidgetsOnlyConnection,
            log_level="ERROR",
        )
        self.initialize([])
        self.template_paths: list[str] = [
            *map(str, (TEMPLATE, plain_pages.FOLDER)),
            *self.template_paths,
        ]
        self.pools: list[KernelPool] = []
        self.bundles = bundles(self.static_paths, self.labextensions_path)
        settings = self.init_settings() | settings
        self.app = Application(
            self._routes(),
            **settings,
            compress_response=True,
            default_handler_class=plain_pages.NotFound,
            ws_ping_interval=1000 * PING_SECONDS,
            log_function=lambda handler: None,
            kit_language=language,
            kit_pools=self.pools,
        )
        self.kernels = Kernels(self.kernel_manager, environment)
        self._http_server = HTTPServer(self.app, max_body_size=MOST_REQUEST_BYTES)

    def add(self, path: str, handler: type, **details: Any) -> None:
        self.app.add_handlers(".*", [(f"/{path}", handler, details)])

    def add_widget_page(self, path: str, route: WidgetRoute) -> None:
        self.pools.append(route.pool)
        self.add(path, WidgetPage, route=route)

    def link(self, path: str = "", host: str = LOOPBACK) -> str:
        return f"http://{host}:{self.port}/{path}?token={self.token}"

    def listen_on(self, address: str, first_port: int) -> None:
        sockets = _bind(address, first_port)
        self.port: int = sockets[0].getsockname()[1]
        self._http_server.add_sockets(sockets)

    async def close(self) -> None:
        self._http_server.stop()
        for pool in self.pools:
            await pool.close()

    def _routes(self) -> list[Any]:
        """Return the routes that replace Voilà's own, which serve files and any kernel."""
        themes = next(route for route in self.init_handlers() if "/themes/" in route[0])
        static = {"folders": self.static_paths}
        return [
            (f"/api/kernels/{_KERNEL}", kernel_handlers.KernelInfoHandler),
            (f"/api/kernels/{_KERNEL}/channels", kernel_handlers.SocketHandler),
            (f"/voila/api/shutdown/{_KERNEL}", kernel_handlers.ShutdownHandler),
            ("/give-up", kernel_handlers.ReleaseHandler),
            (f"{STATIC_URL}/(.*)", Asset, static),
            (r"/voila/templates/lab/static/(voila-style\.js)", Asset, static),
            ("/voila/labextensions/(.*)", Asset, {"folders": self.labextensions_path}),
            *((bundle.path, BundleHandler, {"bundle": bundle}) for bundle in self.bundles),
            themes,
            ("/login", plain_pages.WrongLink),
            ("/setup", plain_pages.SetUp),
            ("/setup/echo", plain_pages.Echo),
        ]


def _bind(address: str, first_port: int) -> list[socket.socket]:
    # Windows refuses access to a port that it has reserved, as other systems do to low ones.
    passed_over = (errno.EADDRINUSE, errno.EACCES)
    for port in range(first_port, min(first_port + PORTS_TRIED, 65536)):
        try:
            return bind_sockets(port, address, socket.AF_INET)
        except OSError as error:
            if error.errno not in passed_over:
                raise PortError(say("serve.no_address", address=address)) from error
    raise PortError(say("serve.no_port", port=first_port))
