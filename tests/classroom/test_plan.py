"""The proposed groups, the teacher's changes to them, and the work that follows for a child."""

import random
from dataclasses import replace

import pytest

from kit.classroom.plan import Group, Plan
from kit.classroom.today import Today
from kit.progress import Note
from kit.progress.evidence import Child

DAY = "2026-03-02"


def plan(text):
    """A text such as "ab3 cd1"."""
    return Plan(tuple(Group(tuple(word[:-1]), int(word[-1])) for word in text.split()))


def today(ids, groups="", absent="", **pinned):
    notes = {
        id: {"pin game": Note(pinned.get(id)), "absent": Note(DAY * (id in absent))} for id in ids
    }
    children = tuple(Child(id, id, id, 0) for id in ids)
    return Today(1, DAY, children, notes, replace(plan(groups), day=DAY))


def mended(day, **next_games):
    return Plan(replace(day, unplanned=next_games).plan.groups)


@pytest.mark.parametrize(
    ("change", "result"),
    [
        (lambda p: p.swap("a", "d"), "db3 ca1 e2"),
        (lambda p: p.join("e", "a"), "abe3 cd1"),
        (lambda p: p.join("e", "a").join("c", "a"), "abe3 cd1"),
        (lambda p: p.with_computer("c"), "ab3 d1 c1 e2"),
        (lambda p: p.with_work("b", game=7), "ab7 cd1 e2"),
        (lambda p: p.swap("a", "gone").join("gone", "a").with_computer("gone"), "ab3 cd1 e2"),
    ],
)
def test_a_change(change, result):
    assert change(plan("ab3 cd1 e2")) == plan(result)


def test_children_are_paired_at_their_next_game_and_the_absent_are_left_out():
    assert mended(today("abcde", absent="e"), a=4, c=4) == plan("bd1 ac4")


def test_an_absence_changes_only_the_groups_that_it_must():
    assert mended(today("abcdef", "ab3 cd5 ef7", absent="bd")) == plan("ef7 ac3")
    assert mended(today("abcde", "ab3 cd3 e3", absent="b")) == plan("cd3 e3 a3")
    day = today("ab", "ab3", absent="b")
    assert mended(replace(day, planned=day.planned.with_work("a", help="count"))).groups == (
        Group(("a",), 3, "count"),
    )
    assert mended(today("abc", "ab1")) == plan("abc1")
    assert mended(today("abcd", "cd5 a3"), b=3) == plan("cd5 ab3")


def test_a_pinned_child_is_never_taken_down_to_a_partners_game():
    assert mended(today("ab"), b=4) == plan("ab1")
    assert mended(today("ab", b=4)) == plan("a1 b4")


@pytest.mark.parametrize("seed", range(40))
def test_whatever_is_changed_each_present_child_is_in_one_group_of_three_at_most(seed):
    chance, ids = random.Random(seed), "abcdefghi"
    absent, stored, pin = set(), Plan(day=DAY), chance.randint(1, 9)
    for _ in range(25):
        one, other = chance.sample(ids, 2)
        absent ^= {one} if chance.random() < 0.3 else set()
        day = replace(today(ids, absent=absent, a=pin), planned=stored, unplanned={"b": 3, "c": 5})
        now = day.plan
        now = chance.choice([now.swap(one, other), now.join(one, other), now.with_computer(one)])
        assert sorted(id for g in now.groups for id in g.children) == sorted(set(ids) - absent)
        assert all(1 <= len(group.children) <= 3 for group in now.groups)
        stored = day.planning(now)
        assert set(replace(day, planned=stored).plan.groups) == set(now.groups)


def test_an_absence_that_is_taken_back_restores_the_pair_even_after_another_change():
    day = today("abcdef", "ab3 cd5 ef7", absent="bd")
    stored = day.planning(day.plan.with_work("e", game=2))
    assert set(mended(replace(today("abcdef"), planned=stored)).groups) == set(
        plan("ab3 cd5 ef2").groups
    )


def test_a_childs_options_are_their_pins_and_once_the_lesson_starts_their_groups():
    pins = {"pin game": Note(5), "pin help": Note("alone"), "pin numerals": Note(True)}
    day = replace(today("abc"), notes={"a": pins}, planned=plan("ab3 c1"))
    assert day.options_for("a") == {"game": 5, "help": "alone", "numerals": True}
    day = replace(day, planned=replace(day.planned.with_work("a", help="guided"), day=DAY))
    assert day.options_for("a") == {"game": 3, "help": "guided", "numerals": True}
    assert list(day.rules.groups) == [("a", "b"), ("c",)]
