"""A child's place on the road as a short text with no name, which a link carries to any host."""

import re
from hashlib import sha256
from typing import NamedTuple

from kit.classroom.device import MOST_CHILDREN, PICTURES, Device
from kit.progress import ChildRecord, Note, standing
from kit.progress.skills import STOPS
from kit.rules.base import GameId


class Car(NamedTuple):
    child: str  # an id, so that a link which is opened twice makes one child
    picture: int
    stop: int  # its place in `STOPS`, which for a race is its number
    finished: int  # games, for which it has ornaments

    def __str__(self) -> str:
        return ".".join(map(str, self))


def car_of(device: Device, child: str) -> Car:
    record = device.record(child)
    return Car(child, record.note("picture"), _stop(standing(record)), record.games_finished())


def car_for_family(child: str, picture: int, game: GameId, finished: int) -> Car:
    """Return the car of a child in a class, under an id that their records cannot be found by."""
    return Car(sha256(child.encode()).hexdigest()[:12], picture % PICTURES, _stop(game), finished)


def _stop(game: GameId) -> int:
    return STOPS.index(game) if game in STOPS else len(STOPS) - 1


def link_to(device: Device, *children: str) -> str:
    """Return a link that brings these children. A browser sends no host what follows a "#"."""
    cars = "_".join(str(car_of(device, child)) for child in children)
    if device.launch_link:
        return device.launch_link + f"%3Fcar%3D{cars}" * bool(cars)
    return f"#car={cars}" * bool(cars)


def read_cars(text: object) -> list[Car]:
    """Return the cars of a link. Raises `ValueError` if it is cut short or has been changed."""
    cars = []
    for each in str(text).split("_", MOST_CHILDREN - 1):
        found = re.fullmatch(r"([0-9a-f]{1,32})\.([0-9]{1,2})\.([0-9])\.([0-9]{1,5})", each)
        if not found or int(found[2]) >= PICTURES:
            raise ValueError(each)
        cars.append(Car(found[1], *map(int, found.groups()[1:])))
    return cars


def bring(device: Device, car: Car) -> bool:
    """Add a car's child, or move one who is here forward. Return False if there is no room."""
    if is_new := car.child not in device.records:
        if len(device.records) >= MOST_CHILDREN:
            return False
        free = device.free_pictures()
        device.add(car.child, car.picture if car.picture in free else free[0])
    record = device.record(car.child)
    changes = [ChildRecord(notes={"finished": Note("a link", car.finished)})] * bool(car.finished)
    if car.stop > _stop(standing(record)) or (is_new and not car.stop):
        changes.append(record.placing(STOPS[car.stop]))
    device.update([(car.child, change) for change in changes])
    return True
