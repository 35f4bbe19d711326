"""What the site's worker gives the front page, for a returning child's place."""

import json

from kit.classroom.device import Device
from kit.launch.site.in_worker.place import PlaceKeeper


def test_the_place_follows_the_driver_and_is_sent_only_when_it_changes():
    device, sent = Device(), []
    keeper = PlaceKeeper(device, lambda message: sent.append(json.loads(json.dumps(message))))
    keeper.tell()
    for child, picture, game in (("a", 3, 4), ("b", 5, 7)):
        device.add(child, picture)
        device.update([(child, device.record(child).placing(game))])
        device.driver = child
        keeper.tell()
        keeper.tell()
    device.erase("b")
    keeper.tell()
    device.erase("a")
    keeper.tell()
    places = [message["place"] for message in sent]
    assert [place.get("game") for place in places] == [None, "4", "7", "4", None]
    assert places[1]["car"] == places[3]["car"] != places[2]["car"]
