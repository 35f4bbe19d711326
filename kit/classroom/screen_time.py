"""Works out each child's time on screen this week from their tries, and who has had enough."""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from itertools import pairwise
from typing import Any

from kit.progress.evidence import Evidence

#: The minutes a week that a teacher can allow each child. With 0 there is no cap.
CAPS = (0, 10, 15, 20, 30, 45, 60)
#: A longer wait between two tries is a tablet that was put down, and counts as this long.
LONGEST_WAIT_SECONDS = 180


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def minutes_on_screen(sittings: Iterable[Evidence]) -> dict[str, int]:
    """Return the whole minutes, by child, from the start of each sitting to their last try."""
    seconds = Counter[str]()
    for seen in (seen for seen in sittings if seen.kind != "paper"):
        times = sorted(made.seconds for made in seen.tries if made.seconds is not None)
        waits = (min(end - start, LONGEST_WAIT_SECONDS) for start, end in pairwise([0, *times]))
        seconds[seen.child] += round(sum(waits))
    return {child: total // 60 for child, total in seconds.items()}


def cap_in(settings: Mapping[str, Any]) -> int:
    """Return a class's cap in minutes, or 0. It holds only while the page shows it."""
    cap = settings.get("cap")
    return int(cap) if settings.get("tablets") and cap and cap in CAPS else 0
