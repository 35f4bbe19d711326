"""A kernel's websocket, with no wait before small messages and no traceback when its page goes."""

from contextlib import suppress
from typing import Any

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from tornado.websocket import WebSocketClosedError


class NoDelayConnection(ZMQChannelsWebsocketConnection):
    """Sets TCP_NODELAY, without which a tap that follows another message waits some 40 ms."""

    def connect(self) -> Any:
        self.websocket_handler.set_nodelay(True)
        return super().connect()

    def write_message(self, message: Any, binary: bool = False) -> None:
        # Jupyter never awaits a write, so asyncio would print the error of one to a closed page.
        with suppress(WebSocketClosedError):
            writing = self.websocket_handler.write_message(message, binary=binary)
            writing.add_done_callback(lambda done: done.cancelled() or done.exception())
