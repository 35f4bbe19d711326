"""Gives the front page the driver's place on the road, to show next time while Python loads."""

from collections.abc import Callable
from typing import Any

from kit.classroom.device import Device
from kit.progress import standing
from kit.scene.art import pieces
from kit.scene.art.ornaments import earned
from kit.scene.art.things import picture_of
from kit.scene.scene import Scene, Size
from kit.scene.svg import svg

#: The side of the square that holds a car with any ornaments, in the car's own units.
CAR_ROOM = 200


class PlaceKeeper:
    def __init__(self, device: Device, send: Callable[[dict[str, Any]], None]) -> None:
        self._device, self._send = device, send
        self._told: object = ...

    def tell(self) -> None:
        """Send the driver's stop and their car, if either has changed. With no driver, neither."""
        driver = self._device.driver
        record = self._device.record(driver or "")
        place = driver and (standing(record), record.note("picture"), record.games_finished())
        if place == self._told:
            return
        self._told, shown = place, {}
        if place:
            game, picture, finished = place
            car = pieces.car("blue", earned(finished), picture_of(picture))
            scene = Scene(Size(CAR_ROOM, CAR_ROOM), car.at(CAR_ROOM / 2, CAR_ROOM / 2))
            shown = {"game": str(game), "car": svg(scene, "", width=CAR_ROOM)}
        self._send({"type": "place", "place": shown})
