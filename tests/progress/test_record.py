"""The one merge of a child's records."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from kit.progress import ChildRecord, Note, Try, standing
from tests.progress.sittings import days, sitting
from tests.records import placed, record_of

COPIES = st.lists(st.sets(st.integers(0, 9), min_size=1), min_size=1, max_size=4)


@given(COPIES)
@settings(derandomize=True, max_examples=50)
def test_copies_of_a_sitting_merge_to_each_try_once_in_any_order(copies):
    old = Try("count", "count", None)
    tries = [Try("count", "count", None, position="B:0:0:1", turn=turn) for turn in range(10)]
    parts = [sitting(0, seen=(old, *(tries[turn] for turn in turns))) for turns in copies]
    whole = (old, *(tries[turn] for turn in sorted(set().union(*copies))))
    for order in (parts * 2, parts[::-1] * 2):
        assert [seen.tries for seen in record_of(order).evidence] == [whole]


def test_the_later_note_stands_and_in_a_tie_ours():
    ours = ChildRecord(notes={"a": Note(1, 5), "b": Note(1, 5), "c": Note(1, 5)})
    theirs = ChildRecord(notes={"a": Note(2, 4), "b": Note(2, 5), "c": Note(None, 6)})
    assert [ours.merged(theirs).note(name) for name in "abc"] == [1, 1, None]


def test_a_finished_game_counts_once_and_a_merge_keeps_the_higher_count():
    one = ChildRecord().finishing("first")
    two = one.merged(one.finishing("second"))
    assert two.merged(two.finishing("second")).games_finished() == 2
    assert one.merged(two).games_finished() == two.merged(one).games_finished() == 2


def test_a_discard_takes_a_pass_away_and_restoring_it_brings_the_pass_back():
    first, *_ = played = days(3)
    discarded = record_of([*played, replace(first, discarded=True, decided=1)])
    assert (standing(record_of(played)), standing(discarded)) == (4, 3)
    assert standing(discarded.with_sitting(replace(first, decided=2))) == 4


def test_sittings_from_two_machines_can_pass_a_game_but_not_one_that_the_car_was_put_back_to():
    here, there = record_of(days(2)), record_of(days(1, first=2))
    assert standing(here.merged(there)) == 4
    put_back = placed(record_of(days(2, first=1)), 3)
    assert standing(put_back.merged(record_of(days(3)))) == 3
    assert standing(put_back.merged(record_of(days(3))).with_sitting(sitting(3))) == 4
