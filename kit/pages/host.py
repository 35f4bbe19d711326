"""What a host tells a page, and does for it."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

Job = Callable[[], Any]


async def run_here(job: Job) -> Any:
    await asyncio.sleep(0)  # so that the page can first say that it is busy
    return job()


@dataclass
class InBrowser:
    """Records that a browser holds, and may lose."""

    saved: datetime | None = None  # when they were last saved to a file
    was_opened: bool = False  # `saved` is when they were opened from one, whose age is unknown
    is_saved: bool = False  # nothing has changed since
    can_keep_file: bool = False  # the browser can write to a file by itself
    file: str = ""  # the name of the one that it does
    file_fault: str = ""  # why it cannot now: "permission", "changed" or "failed"


@dataclass(frozen=True)
class Host:
    #: Does slow work, such as making a PDF, where it holds up no board.
    run: Callable[[Job], Awaitable[Any]] = run_here
    #: The addresses of those that it has: "games", "live", "join", "whiteboard" and "paper".
    #: In a notebook, which needs no way back to the games, theirs is "play".
    links: Mapping[str, str] = field(default_factory=dict)
    #: It is neither the school's nor the family's, so it must be sent no child's name.
    is_public: bool = False
    browser: InBrowser | None = None
    #: Returns the host and port of each address at which a class's tablets reach the games.
    for_tablets: Callable[[], Sequence[str]] = tuple
