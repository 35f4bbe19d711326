"""The requests about a kernel, each allowed only to the page that the kernel was given to."""

from hmac import compare_digest
from typing import Any

from jupyter_server.auth.identity import IdentityProvider
from jupyter_server.base.handlers import APIHandler, JupyterHandler
from jupyter_server.services.kernels.handlers import KernelHandler
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from tornado import web

from kit.launch.server.laptop.kernel_pool import KernelPool, PooledKernel

KEY_COOKIE = "kit123-key"


class StrictTokenProvider(IdentityProvider):
    """Refuses a link with another token, even in a browser that has logged in before."""

    def get_user(self, handler: web.RequestHandler) -> Any:
        token = self.get_token(handler)
        if token and not compare_digest(token.encode(), self.token.encode()):
            return None
        return super().get_user(handler)


def set_key_cookie(handler: JupyterHandler, kernel: PooledKernel) -> None:
    """Set the key as a cookie for this kernel's paths alone, so that each tab has its own."""
    for path in ("/api/kernels", "/voila/api/shutdown"):
        # `set_cookie` keeps only the last cookie of a name.
        scope = f"Path={path}/{kernel.kernel_id}; HttpOnly; SameSite=Strict"
        handler.add_header("Set-Cookie", f"{KEY_COOKIE}={kernel.key}; {scope}")


def _own_kernel(handler: JupyterHandler, kernel_id: str) -> tuple[KernelPool, PooledKernel]:
    """Return the kernel and its pool, or answer 404 if the request lacks the kernel's key."""
    key = handler.get_cookie(KEY_COOKIE, "").encode()
    for pool in handler.settings["kit_pools"]:
        if (kernel := pool.taken.get(kernel_id)) and compare_digest(key, kernel.key.encode()):
            return pool, kernel
    raise web.HTTPError(404)


class KernelInfoHandler(KernelHandler):
    """Describes a kernel once it has started. A page asks this before it connects."""

    SUPPORTED_METHODS = ("GET",)

    @web.authenticated
    async def get(self, kernel_id: str) -> None:
        pool, kernel = _own_kernel(self, kernel_id)
        if not await pool.wait_for(kernel):
            raise web.HTTPError(404)
        await super().get(kernel_id)  # type: ignore[misc]


class ShutdownHandler(APIHandler):
    """Ends the kernel of a page that has closed."""

    @web.authenticated
    def post(self, kernel_id: str) -> None:
        pool, kernel = _own_kernel(self, kernel_id)
        pool.release(kernel)
        self.set_status(204)
        self.finish()


class ReleaseHandler(APIHandler):
    """Ends a reloaded page's old kernel, in case its request for a shutdown was lost."""

    @web.authenticated
    def post(self) -> None:
        for pool in self.settings["kit_pools"]:
            pool.release_by_key(self.get_body_argument("key"))
        self.set_status(204)
        self.finish()


class SocketHandler(KernelWebsocketHandler):
    """Connects a page to its kernel.

    Voilà's own handler hangs the server if a page reconnects by Jupyter's older protocol.
    """

    async def pre_get(self) -> None:
        self._pool, self._kernel = _own_kernel(self, self.kernel_id)
        if not await self._pool.wait_for(self._kernel):
            raise web.HTTPError(404)
        await super().pre_get()  # type: ignore[no-untyped-call]

    async def open(self, kernel_id: str) -> None:
        self._kernel.sockets.add(self)
        await super().open(kernel_id)  # type: ignore[no-untyped-call]

    def on_message(self, message: str | bytes) -> None:
        self._pool.mark_active(self._kernel)
        super().on_message(message)  # type: ignore[no-untyped-call]

    def on_close(self) -> None:
        self._kernel.sockets.discard(self)
        self._pool.mark_active(self._kernel)
        super().on_close()  # type: ignore[no-untyped-call]

    def write_error(self, status_code: int, **details: Any) -> None:
        """Send the status alone. Jupyter's own page for it needs files that are not served."""
