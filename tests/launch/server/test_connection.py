"""A page that closes while its kernel is sending leaves no traceback in the teacher's terminal."""

import asyncio
import gc
from types import SimpleNamespace

from tornado.websocket import WebSocketClosedError

from kit.launch.server.connection import NoDelayConnection


def test_a_write_to_a_page_that_has_closed_is_dropped_in_silence():
    sent, reported = [], []

    async def closes_meanwhile():
        raise WebSocketClosedError

    def write(message, binary):
        sent.append((message, binary))
        if len(sent) > 1:
            raise WebSocketClosedError
        return asyncio.ensure_future(closes_meanwhile())

    async def send_twice():
        asyncio.get_running_loop().set_exception_handler(lambda _, what: reported.append(what))
        connection = SimpleNamespace(websocket_handler=SimpleNamespace(write_message=write))
        NoDelayConnection.write_message(connection, b"first", binary=True)
        NoDelayConnection.write_message(connection, "second")
        await asyncio.sleep(0.01)
        gc.collect()

    asyncio.run(send_twice())
    assert sent == [(b"first", True), ("second", False)]
    assert reported == []
