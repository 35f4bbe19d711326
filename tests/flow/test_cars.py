"""A link carries a child's picture, place and ornaments to a device that has never seen them."""

import pytest

from kit.progress import standing
from kit.table.menu import WORKSHOP
from kit.table.targets import Target
from tests.homes import Browser, HomePage, play_on
from tests.sittings import tile


def cars_of(page):
    return page.shown["cars"].removeprefix("#car=")


def test_a_link_has_no_name_and_brings_each_child_once_and_never_back(device):
    page = device.open()
    page.add_child(4, age=6)
    page.control("name", "Zoé")
    page.command("grown_ups")
    page.tap(tile(4))
    play_on(page)
    child, early = page.home.driver, cars_of(page)
    assert early == f"{child}.4.4.1"
    page.control("standing", 6)

    other = Browser()
    for cars, game in ((early, 4), (cars_of(page), 6), (early, 6)):
        there = other.open(cars=cars)
        there.wait(1)
        assert there.table.driver[:3] == (4, ("balloon",), game)
        assert list(other.storage["children"]) == [child]
    assert not there.home.record(child).knowledge.shown()


def test_a_child_whose_picture_is_taken_gets_another_and_drives(device):
    page = device.open()
    own = page.add_child(4, age=3)
    page.wait(1)
    page = device.open(cars="abc.4.3.0", link="?game=3")
    assert page.home.driver == "abc" and page.home.record("abc").note("picture") != 4
    assert [standing(page.home.record(id)) for id in (own, "abc")] == ["first-steps", 3]


@pytest.mark.parametrize(
    "cars", ["abc.4.3", "abc.32.3.0", "abc.4.10.0", "<b>.1.1.1", "a.1.1.1_" * 9]
)
def test_a_link_that_is_cut_or_changed_says_so_and_adds_nobody(device, cars):
    page = device.open(cars=cars)
    assert "cut short or changed" in page.problem and not page.home.records


def test_a_full_device_says_so(device):
    device.open(cars="_".join(f"{n}.{n}.1.0" for n in range(8))).wait(1)
    page = device.open(cars="abc.9.3.0")
    assert "holds 8 children" in page.problem and "abc" not in page.home.records


def test_the_workshop_and_its_latest_games_are_a_tap_away(device, monkeypatch):
    heard, receive = [], HomePage._receive
    monkeypatch.setattr(HomePage, "_receive", lambda *both: (heard.append(both[1]), receive(*both)))
    names = ["Zoé & co", None, "Whizz", "Too old"]
    page = device.open(inventions=[{"name": name, "origin": 5} for name in names])
    page.tap(WORKSHOP, Target("invention", 0))
    assert [each["address"] for each in heard if each["type"] == "visit"] == [
        "/workshop?language=en",
        "/workshop?language=en&play=Zo%C3%A9+%26+co",
    ]
    assert [each.name for each in page.table.inventions] == ["Zoé & co", "Whizz"]
