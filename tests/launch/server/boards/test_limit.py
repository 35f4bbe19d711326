from unittest.mock import Mock

from kit.launch.server.boards.limit import ConnectionLimit


def test_a_place_is_held_for_a_reloading_tab_and_then_given_to_another():
    clock, first = Mock(return_value=0), Mock()
    places = ConnectionLimit(1, clock)
    assert places.take("first", first)
    assert not places.take("late", Mock())
    places.leave("first", first)
    assert not places.take("late", Mock())
    assert places.take("first", first)
    places.leave("first", first)
    clock.return_value = 11
    assert places.take("late", Mock())
