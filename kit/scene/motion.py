"""Animates stamps. The scene changes first and the picture catches up, so no tap need wait."""

from collections.abc import Iterable
from dataclasses import dataclass

from kit.scene.scene import Entrance, Pose, Stamp

SLIDE_SECONDS = 0.26
LEAN = 9  # degrees


@dataclass(frozen=True)
class Flight:
    """A stamp's entrance or slide, and when it began."""

    entrance: Entrance
    began: float

    def progress(self, now: float) -> float:
        """Return the share of the way that is done: below 0 while it waits, 1 on arrival."""
        return (now - self.began - self.entrance.delay) / self.entrance.seconds


class Motion:
    """Where each stamp is at any moment, on its way to the latest scene."""

    def __init__(self) -> None:
        self._stamps: dict[str, Stamp] = {}
        self._flights: dict[str, Flight] = {}

    def aim(self, stamps: Iterable[Stamp], now: float, *, still: bool = False) -> None:
        """Head for `stamps`, from wherever each is now. With `still`, arrive at once."""
        showing = {stamp.key: stamp.pose for stamp in self.frame(now)}
        before, flights = self._stamps, self._flights
        self._stamps = {stamp.key: stamp for stamp in stamps}
        self._flights = {}
        for key, stamp in self._stamps.items():
            if still or not stamp.slides:
                continue
            if key not in before:
                if stamp.entrance:
                    self._flights[key] = Flight(stamp.entrance, now)
            elif stamp.pose != before[key].pose and key in showing:
                start = _turned_the_short_way(showing[key], stamp.pose)
                self._flights[key] = Flight(_slide(start, stamp), now)
            elif key in flights:
                self._flights[key] = flights[key]

    def flight(self, key: str, now: float) -> Flight | None:
        """Return how the stamp is on its way, unless it has arrived."""
        flight = self._flights.get(key)
        return flight if flight and flight.progress(now) < 1 else None

    def moving(self, now: float) -> bool:
        """Return whether any stamp has yet to arrive."""
        return any(flight.progress(now) < 1 for flight in self._flights.values())

    def frame(self, now: float) -> list[Stamp]:
        """Return the stamps as they are at `now`."""
        frame = []
        for key, stamp in self._stamps.items():
            flight = self._flights.get(key)
            if flight is None or flight.progress(now) >= 1:
                frame.append(stamp)
            elif flight.progress(now) >= 0:
                frame.append(_on_the_way(stamp, flight.entrance, flight.progress(now)))
        return frame


def _slide(start: Pose, stamp: Stamp) -> Entrance:
    end = stamp.pose
    if not stamp.leans or abs(end.x - start.x) <= abs(end.y - start.y):
        return Entrance(start, SLIDE_SECONDS)
    leaning = end._replace(angle=end.angle + (-LEAN if end.x > start.x else LEAN))
    return Entrance(start, 1.4 * SLIDE_SECONDS, via=(leaning,))


def _turned_the_short_way(start: Pose, end: Pose) -> Pose:
    return start._replace(angle=end.angle + (start.angle - end.angle + 180) % 360 - 180)


def _on_the_way(stamp: Stamp, entrance: Entrance, progress: float) -> Stamp:
    poses = (entrance.start, *entrance.via, stamp.pose)
    leg, part = divmod(progress * (len(poses) - 1), 1)
    eased = 1 - (1 - part) ** 2
    start, end = poses[int(leg)], poses[int(leg) + 1]
    stamp = stamp._replace(
        pose=Pose(*(a + (b - a) * eased for a, b in zip(start, end, strict=True)))
    )
    if entrance.back is None:
        return stamp
    side = entrance.back if progress < 0.5 else stamp.art
    return stamp._replace(art=side, squeeze=max(0.04, abs(1 - 2 * progress)))
