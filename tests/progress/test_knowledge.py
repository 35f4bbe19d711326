"""The one rule for what a child can do, and the scoring of "give me N"."""

import numpy
import pytest

import kit
from kit.classroom.family_report import report_on
from kit.progress import ChildRecord
from kit.progress.away import on_paper
from kit.progress.evidence import Child
from kit.progress.knowledge import Knowledge
from kit.progress.skills import Case
from tests.progress.sittings import sitting

SMALL = ("take 1", "take 2")
THREE = (*SMALL, *["take 3"] * 6)
MOVES = tuple(text.replace("take", "count") for text in THREE)
OVER = "take 3:took_too_many>4"


def known(*tries, **changes):
    return Knowledge([sitting(0, tries, **changes)])


@pytest.mark.parametrize(
    ("tries", "has", "lacks"),
    [
        (THREE, 3, None),
        (THREE[:-1], 0, None),  # five in a row come by luck once in 240 times
        (["take 3"] * 20, 0, None),  # which a child who always takes three would manage
        (["take 1"] * 8, 1, None),
        ([*SMALL * 20, "zero 0", "zero 0"], 2, None),
        ([*SMALL * 8, OVER, OVER], 2, 3),
        ([*SMALL * 8, OVER, OVER, "take 3"], 2, 3),  # one lucky try changes nothing
        ([*SMALL * 8, *[OVER, OVER, "take 3"] * 20], 2, 3),
        (["take 1:took_too_many>2", "take 2", "take 3:took_too_few>2"] * 20, 0, 1),
        (["take 1", "take 2", "take 3:took_too_few>2"] * 20, 1, 3),  # two is given for any lot
        ([*THREE * 2, OVER, OVER], 3, None),
        ([*THREE * 9, *[OVER] * 5], 2, 3),
        ([*[OVER] * 30, *SMALL, *["take 3"] * 8], 3, None),  # old slips are soon outlived
        (["take"] * 50, 0, None),  # from a release that kept no numbers
    ],
)
def test_a_childs_numbers(tries, has, lacks):
    assert known(*tries).numbers("take") == (has, lacks)
    assert known(*tries).has("take") == (has == 3)


@pytest.mark.parametrize("changes", [{"help": "guided"}, {"help": "shown"}, {"discarded": True}])
def test_help_and_a_discard_show_nothing(changes):
    assert known(*THREE * 3, **changes).shown() == []


@pytest.mark.parametrize(
    ("tries", "is_shown"),
    [
        ([*MOVES, *["six 6"] * 4], True),
        (["six 6"] * 20, False),  # it rests on three
        ([*MOVES, *["six"] * 20], False),
        ([*THREE, *["how_many 7"] * 6], True),
        ([*THREE, *["how_many 3"] * 20], False),  # which can be seen at a glance
        ([*THREE, *["who_has_more 4"] * 7], False),  # a coin does that once in 128 times
        ([*THREE, *["who_has_more 4"] * 8], True),
        ([*THREE, *["zero 0"] * 4], True),
        ([*THREE, *["zero"] * 20], False),  # the hand once gave these away
        ([*THREE, *["finish"] * 20], False),
        (["take 2:took_too_few>0", "zero 0"] * 20, False),  # a child who only presses the button
        ([*MOVES, *["to_the_end 3"] * 20], False),
        (["win"] * 6, True),
    ],
)
def test_a_skill_is_shown_by_its_hardest_case_beyond_luck(tries, is_shown):
    skill = tries[-1].split()[0]
    assert (skill in [case.skill for case in known(*tries).shown()]) == is_shown


def on_a_sheet(*lines):
    tries = (made for n, right, slips in lines for made in on_paper(Case("count", n), right, slips))
    return sitting(0, kind="paper", seen=tuple(tries))


def test_a_tally_has_no_order_and_a_report_counts_it_whole():
    right, slips = (3, 14, {}), (3, 0, {"too_many": 2})
    for lines in ([right, slips], [slips, right], [(3, 14, {"too_many": 2})]):
        report = report_on(Child("ana", "Ana", "Ana", 0), ChildRecord((on_a_sheet(*lines),)))
        assert report.can_do == ((("count", 3), 14, 16),)
    shaky = (3, 10, {}), (3, 0, {"too_many": 5})
    for lines in (shaky, shaky[::-1]):
        assert Knowledge([on_a_sheet(*lines)]).numbers("count").has == 0


def test_on_paper_a_smaller_number_is_taken_on_trust_only_if_it_was_never_asked():
    assert Knowledge([on_a_sheet((3, 8, {}))]).numbers("count").has == 3
    assert Knowledge([on_a_sheet((3, 8, {}), (2, 0, {"too_many": 1}))]).numbers("count").has == 0


@pytest.mark.parametrize(
    ("pairs", "level"),
    [
        ("12 13 11", 0),
        ("11 11 22 22 32 32 32", 1),  # of five twos, three were not asked for
        ("11 22 34 22 35 33", 2),
        ("11 22 33 33 34 45 46", 3),
        ("11 22 33 44 55 67 68", 5),
        ("11 22 33 44 66 66 67", "CP"),
        ("11 23 23 44 66", 1),
        ("11 33 88", "CP"),
    ],
)
def test_a_knower_level(pairs, level):
    assert kit.knower_level((int(a), int(b)) for a, b in pairs.split()) == level


def test_a_tables_columns_are_taken():
    level = kit.knower_level(numpy.array([[1.0, 1.0], [2.0, 5.0]]))
    assert (level, type(level)) == (1, int)


@pytest.mark.parametrize(
    "pairs",
    [3, [3], ["33"], [(1, None)], [(1, -1)], [(1, 1.5)], [(1, float("nan"))], [(1, 2, 3)]],
)
def test_pairs_that_cannot_be_are_refused(pairs):
    with pytest.raises(ValueError, match="pairs of whole numbers"):
        kit.knower_level(pairs)
    with pytest.raises(ValueError, match="nothing to score"):
        kit.knower_level([])
