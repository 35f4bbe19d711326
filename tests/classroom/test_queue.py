"""The one queue, by examples and against a model of what a class must be able to count on."""

import random
from collections import Counter

import pytest

from kit.classroom.queue import CALL_SECONDS, GAME_SECONDS, Queue, QueueRules


def called(queue, board="one"):
    return "".join(queue.seat(board).children)


def after_a_game(queue, rules, winner=None, board="one", now=0):
    queue = queue.sit(board, queue.seat(board).children, now)
    return queue.finish(board, winner, rules.most_wins, now).call(board, rules, 2, (), now)


def opened(rules, *boards):
    queue = Queue(tuple(sorted(rules.present)))
    for board in boards or ["one"]:
        queue = queue.call(board, rules, 2, (), 0)
    return queue


@pytest.mark.parametrize("size", [2, 5, 6])
def test_everyone_rotates_whoever_wins(size):
    rules, games = QueueRules("abcdef"[:size]), Counter()
    queue = opened(rules)
    for _ in range(size):
        games.update(called(queue))
        queue = after_a_game(queue, rules, called(queue)[0])
    assert games == dict.fromkeys("abcdef"[:size], 2)


def test_the_winner_stays_on_up_to_the_limit():
    rules, turns = QueueRules("abcde", most_wins=3), []
    queue = opened(rules)
    for winner in "bbbeea":
        turns.append(called(queue))
        queue = after_a_game(queue, rules, winner)
    assert turns == ["ab", "bc", "bd", "ea", "ec", "ed"]


def test_a_draw_sends_both_back_and_a_winner_who_leaves_loses_the_streak():
    rules = QueueRules("abcde", most_wins=3)
    queue = after_a_game(opened(rules), rules, "b")
    assert called(after_a_game(queue, rules)) == "de"
    queue = queue.sit("two", ("b", "e"), 0).call("one", rules, 2, (), 0)
    assert (called(queue), queue.seat("one").wins) == ("cd", 0)


def test_a_child_who_sits_down_out_of_turn_costs_the_waiting_nothing():
    rules = QueueRules("abcd")
    queue = opened(rules).call("one", rules, 2, ("d",), 0)
    assert called(queue) == "da"
    assert called(after_a_game(queue.sit("one", ("d", "c"), 0), rules)) == "ab"


def test_a_changed_class_keeps_its_order():
    queue = Queue(tuple("cab")).sit("one", ("a", "b"), 0).with_children("bcd")
    assert (queue.waiting, called(queue)) == (tuple("cbd"), "b")


def test_a_tablet_that_nobody_comes_to_or_plays_at_lets_its_children_go():
    rules = QueueRules("abcd")
    idle = opened(rules)
    left = idle.sit("one", ("a", "b"), 0)
    for queue, seconds in ((idle, CALL_SECONDS), (left, GAME_SECONDS)):
        assert called(queue.call("two", rules, 2, (), seconds - 1), "two") == "cd"
        late = queue.call("two", rules, 2, (), seconds + 1)
        assert (called(late, "two"), called(late)) == ("ab", "")


def test_a_group_keeps_its_tablet_until_its_time_is_up_and_a_three_takes_turns():
    rules = QueueRules("abcdef", [tuple("abc"), tuple("de"), ("f",)], turn_seconds=300)
    queue, turns = opened(rules), []
    for now in (0, 100, 299, 301, 700, 1100):
        turns.append(called(queue))
        queue = queue.sit("one", queue.seat("one").children, now - 10 * bool(now))
        queue = queue.finish("one", None, 1, now).call("one", rules, 2, (), now)
    assert turns == ["ab", "ca", "bc", "ab", "de", "de"]


def test_a_child_who_picks_their_picture_brings_their_partner_unless_the_partner_is_playing():
    rules = QueueRules("abcd", [tuple("ab"), tuple("cd")])
    queue = opened(rules, "one", "two")
    moved = queue.call("two", rules, 2, ("b",), 0)
    assert (called(moved, "two"), called(moved)) == ("ba", "")
    assert called(queue.sit("one", ("a",), 0).call("two", rules, 2, ("b",), 0), "two") == "b"


@pytest.mark.parametrize("seed", range(150))
@pytest.mark.slow
def test_nobody_is_called_twice_or_left_out(seed):
    """Tablets come, go and reload, and children go home and come late, in any order."""
    chance = random.Random(seed)
    ids = list("abcdefghijklm"[: chance.randint(2, 13)])
    groups, rest = [], chance.sample(ids, len(ids))
    while seed % 2 and rest:
        size = chance.choice([1, 2, 2, 2, 3])
        groups, rest = [*groups, rest[:size]], rest[size:]
    most_wins, turn = chance.choice([1, 1, 3]), chance.choice([0, 4])
    queue, absent, tablets, now = Queue(tuple(ids)), set(), {}, 0  # a tablet has its players

    def rules():
        here = [tuple(id for id in group if id not in absent) for group in groups]
        return QueueRules(
            set(ids) - absent, list(filter(None, here)), 1 if groups else most_wins, turn
        )

    def play(name):
        nonlocal queue, now
        now += 1
        if players := tablets[name]:
            queue = queue.finish(name, chance.choice(players), rules().most_wins, now)
            tablets[name] = ()
        elif players := queue.seat(name).children:
            queue, tablets[name] = queue.sit(name, players, now), players
        settle()
        return players

    def settle():
        nonlocal queue
        for name in [name for name, players in tablets.items() if not players] * 2:
            queue = queue.call(name, rules(), 2, (), now)
        calls = [id for name in tablets if not tablets[name] for id in called(queue, name)]
        seated = [id for players in tablets.values() for id in players]
        assert len(set(calls + seated)) == len(calls + seated)
        assert not absent.intersection(calls)
        for name in tablets:
            assert not groups or any(set(called(queue, name)) <= set(group) for group in groups)

    for _ in range(60):
        name, event = chance.choice("1234"), chance.random()
        if name not in tablets:
            tablets[name] = ()
        elif event < 0.1:
            del tablets[name]
            queue = (
                queue.end_turn(name) if chance.random() < 0.5 else queue.leave(name).end_turn(name)
            )
        elif event < 0.25:
            absent ^= {chance.choice(ids)}
        elif event < 0.4 and tablets[name]:
            before, queue = queue.seat(name), queue.sit(name, tablets[name], now)  # a reload
            assert (queue.seat(name).wins, queue.seat(name).turn_began) == (
                before.wins,
                before.turn_began,
            )
        else:
            play(name)
        settle()

    tablets.setdefault("1", ())
    settle()
    played = set()
    for _ in range(6 * len(ids)):
        played.update(*(play(name) for name in list(tablets)))
    assert played >= set(ids) - absent


def test_those_whose_partners_are_elsewhere_are_held_up_but_the_third_of_a_three_is_not():
    rules = QueueRules("abcdefghi", [("a", "b"), ("c", "d"), ("e", "f", "g"), ("h", "i")])
    queue = Queue(tuple("abcdefghi")).sit("one", ("a", "c"), 0).sit("two", ("e", "f"), 0)
    assert queue.held_up(rules, 1) == [("b",), ("d",)]
