import asyncio
import re
from contextlib import nullcontext

from kit.launch.server.boards.thinking import TurnTakingClock


def test_computers_think_by_turns_with_room_between_and_can_be_cancelled():
    events, clocks = [], {name: TurnTakingClock(nullcontext) for name in "abc"}

    async def think(name):
        for _ in range(3):
            events.append(name)
            await asyncio.sleep(0)

    async def lesson():
        for name, clock in clocks.items():
            clock.run("next", lambda name=name: think(name), lambda: events.append("!"))
        while events.count("!") < 2:
            events.append(".")
            if "c" in events:
                clocks["c"].cancel()
            await asyncio.sleep(0)

    asyncio.run(lesson())
    text = "".join(events)
    assert text.replace(".", "") == "abcabab!!"
    assert not re.search(r"[abc]\.{0,2}[abc]", text)
