"""Which of a page's messages may reach a kernel that must run no visitor's code.

Jupyter's `allowed_message_types` is not enough, since it reads only a message's type. A page needs
`comm_open` to ask for its widgets, but with another target ipywidgets builds whatever widget the
page describes.
"""

import json
from typing import Any

from jupyter_server.services.kernels.connection.base import (
    deserialize_binary_message,
    deserialize_msg_from_ws_v1,
)

from kit.launch.server.connection import NoDelayConnection

ALLOWED_TYPES = ("comm_msg", "comm_close", "comm_info_request", "kernel_info_request")
#: The one target of a `comm_open` that is allowed.
WIDGET_CONTROL = "jupyter.widget.control"
V1_PROTOCOL = "v1.kernel.websocket.jupyter.org"
MOST_PARTS = 1000


class WidgetsOnlyConnection(NoDelayConnection):
    """A kernel's websocket that drops every message but those for widgets that exist."""

    def handle_incoming_message(self, incoming_msg: str) -> None:
        if is_allowed(incoming_msg, self.subprotocol):
            super().handle_incoming_message(incoming_msg)


def is_allowed(message: str | bytes, protocol: str | None) -> bool:
    """Return whether `message` may reach the kernel. One that cannot be read may not."""
    try:
        header, content = _read(message, is_v1=protocol == V1_PROTOCOL)
        if header["msg_type"] == "comm_open":
            return bool(content["target_name"] == WIDGET_CONTROL)
        return header["msg_type"] in ALLOWED_TYPES
    except (ValueError, TypeError, LookupError, RecursionError):
        return False


def _read(message: str | bytes, *, is_v1: bool) -> tuple[Any, Any]:
    """Return the header and the content, as Jupyter will read them."""
    if isinstance(message, bytes):
        # It begins with the number of its parts, which Jupyter would count up to unchecked.
        number = message[:8][::-1] if is_v1 else message[:4]
        if not 0 < int.from_bytes(number, "big") <= min(MOST_PARTS, len(message) // 8):
            raise ValueError("not a message")
    if not is_v1:
        read: Any = deserialize_binary_message if isinstance(message, bytes) else json.loads
        whole = read(message)
        return whole["header"], whole["content"]
    if isinstance(message, str):
        raise ValueError("not a message")
    _, (header, _, _, content, *_) = deserialize_msg_from_ws_v1(message)
    return json.loads(header), json.loads(content)
