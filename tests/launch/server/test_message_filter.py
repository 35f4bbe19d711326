"""Which messages may reach a kernel, in each of the three ways that a page can send one."""

import json

import pytest
from jupyter_server.services.kernels.connection.base import (
    serialize_binary_message,
    serialize_msg_to_ws_v1,
)

from kit.launch.server.voila_pages.message_filter import is_allowed

V1 = "v1.kernel.websocket.jupyter.org"


def encodings(kind, content):
    whole = {"header": {"msg_type": kind}, "parent_header": {}, "metadata": {}, "content": content}
    parts = [json.dumps(part).encode() for part in whole.values()]
    return [
        (serialize_msg_to_ws_v1(parts, "shell"), V1),
        (json.dumps(whole), None),
        (serialize_binary_message(whole | {"buffers": [b"x"]}), None),
    ]


@pytest.mark.parametrize(
    ("kind", "content", "allowed"),
    [
        ("comm_msg", {}, True),
        ("comm_close", {}, True),
        ("comm_info_request", {}, True),
        ("kernel_info_request", {}, True),
        ("comm_open", {"target_name": "jupyter.widget.control"}, True),
        ("comm_open", {"target_name": "jupyter.widget"}, False),
        ("comm_open", {}, False),
        ("comm_open", [], False),
        ("execute_request", {"target_name": "jupyter.widget.control"}, False),
        ("inspect_request", {}, False),
        ("complete_request", {}, False),
        ("history_request", {}, False),
        ("debug_request", {}, False),
        ("shutdown_request", {}, False),
        (["comm_msg"], {}, False),
    ],
)
def test_only_messages_for_widgets_that_exist_are_allowed(kind, content, allowed):
    assert [is_allowed(*sent) for sent in encodings(kind, content)] == [allowed] * 3


@pytest.mark.parametrize("protocol", [V1, None])
@pytest.mark.parametrize(
    "message",
    ["", "words", "[]", "{}", "[" * 100_000, b"", b"\0" * 16, b"\x7f" * 16, b"\1" + b"\0" * 15],
    ids=lambda message: repr(message)[:12],
)
def test_what_is_no_message_is_refused(message, protocol):
    assert not is_allowed(message, protocol)


def test_a_message_in_the_other_protocol_is_refused():
    for message, protocol in encodings("comm_msg", {}):
        assert not is_allowed(message, None if protocol else V1)
