"""The advice on moving on: its rule and its reasons."""

from dataclasses import replace
from datetime import timedelta, timezone

import pytest

from kit.progress.evidence import Advice
from kit.progress.readiness import SKILLS, SLIPS, advise, explain, on_paper, slip_name
from kit.words import say
from tests.progress.sittings import ALL, EASY, FIRST_DAY, days, sitting


def tallied(day, rightly, **slips):
    return sitting(day, kind="paper", seen=on_paper(3, rightly, slips))


def verdict(evidence, overruled=None):
    advice = advise(3, evidence, overruled)
    return advice.status, advice.reason, advice.slip


def test_no_sitting_of_this_game_is_unseen():
    assert advise(4, days(3)) == Advice("unseen")


@pytest.mark.parametrize("help", ["alone", "count"])
def test_three_right_sittings_on_two_days_are_enough(help):
    evidence = [sitting(day, help=help) for day in (0, 0.1, 1)]
    assert advise(3, evidence) == Advice("ready", "ready", None, 15, 15)


@pytest.mark.parametrize(
    ("evidence", "reason"),
    [
        (days(2, ALL * 10), "few"),
        (days(3, SKILLS[3]), "few"),
        ([sitting(hours / 24) for hours in range(5)], "one_day"),
        (days(5, help="guided"), "helped"),
        (days(5, help="shown"), "helped"),
        (days(5, EASY), "check"),
    ],
)
def test_not_enough_seen_yet(evidence, reason):
    assert verdict(evidence) == ("not_enough", reason, None)
    assert explain(advise(3, evidence)).startswith("Not enough seen yet")


def test_a_day_is_the_classrooms_own():
    """These sittings lie on both sides of midnight in Greenwich."""
    morning = FIRST_DAY.replace(tzinfo=timezone(timedelta(hours=10)))
    evidence = [sitting(0, when=morning + timedelta(hours=n)) for n in range(3)]
    assert verdict(evidence) == ("not_enough", "one_day", None)


def test_scattered_slips_are_practising():
    slips = ("too_few", "too_many", "wrong_way", "too_few")
    evidence = [sitting(day, (f"count:{slip}", *ALL)) for day, slip in enumerate(slips)]
    assert verdict(evidence) == ("practising", "share", "too_few")


def test_a_slip_that_keeps_coming_back_is_stuck_with_or_without_help():
    for help in ("alone", "guided"):
        evidence = days(3, ("count:counted_start", "count:counted_start", *ALL), help)
        assert verdict(evidence) == ("stuck", "stuck", "counted_start")


@pytest.mark.parametrize(
    ("tries", "allowed"), [(15, 0), (16, 1), (18, 1), (19, 2), (27, 2), (28, 3), (36, 4), (90, 10)]
)
def test_a_short_run_is_allowed_fewer_slips(tries, allowed):
    for slips, status in ((allowed, "ready"), (allowed + 1, "practising")):
        first = sitting(0, ("count:too_few",) * slips + ("count",) * (tries - 10 - slips))
        assert verdict([first, *days(2, first=1)])[0] == status


def test_a_skill_must_be_right_twice():
    once = [sitting(0), *days(3, EASY, first=1)]
    assert verdict(once) == ("not_enough", "check", None)
    assert verdict([*once, sitting(4, ("zero", "finish"), kind="check")])[0] == "ready"


def test_ten_short_sittings_are_enough_to_forget_the_slips_before_them():
    early = days(3, ("count:too_few", "count:wrong_way", "count:too_many"))
    short = [sitting(3 + n, (("zero", "finish")[n % 2], "count")) for n in range(10)]
    assert verdict(early + short[:-1])[0] == "practising"
    assert verdict(early + short)[0] == "ready"


def test_many_easy_counts_do_not_hide_one_hard_move():
    evidence = [*days(3, (*EASY * 3, "zero")), sitting(3, ("finish:past_finish",))]
    assert verdict(evidence) == ("practising", "skill", "past_finish")
    again = days(2, (*EASY * 3, "finish:past_finish"), first=4)
    assert verdict(evidence + again) == ("stuck", "stuck", "past_finish")
    assert verdict(evidence + days(2, first=4))[0] == "ready"


def test_old_slips_fade_and_new_ones_take_the_advice_back_in_any_order():
    wrong = ("count:too_few",) * 5
    assert verdict(days(7, first=9) + days(9, wrong))[0] == "ready"
    assert verdict(days(2, wrong, first=9) + days(9))[0] == "stuck"


def test_a_discarded_sitting_counts_for_nothing():
    wrong_child = sitting(3, ("count:too_few",) * 5)
    assert verdict([*days(3), wrong_child])[0] == "practising"
    assert advise(3, [*days(3), replace(wrong_child, discarded=True)]) == advise(3, days(3))
    assert verdict([*days(2), sitting(2, discarded=True)])[0] == "not_enough"


@pytest.mark.parametrize(
    ("evidence", "held_back"),
    [([], "practising"), (days(3), "practising"), (days(3, ("count:too_few",) * 5), "stuck")],
)
def test_the_teacher_has_the_last_word(evidence, held_back):
    yes, no = advise(3, evidence, True), advise(3, evidence, False)
    assert (yes.status, yes.slip, no.status) == ("ready", None, held_back)
    for advice in (yes, no):
        assert advice.overruled and "teacher's judgement" in explain(advice)
        assert advice.seen == advise(3, evidence).seen


def test_play_on_paper_is_evidence_by_itself():
    assert verdict([tallied(day, 4) for day in range(3)])[0] == "ready"
    stuck = [tallied(day, 3, counted_start=2) for day in range(3)]
    assert verdict(stuck) == ("stuck", "stuck", "counted_start")
    assert verdict([*days(3, EASY), tallied(3, 2)]) == ("not_enough", "check", None)


@pytest.mark.parametrize(
    ("game", "rightly", "slips", "cause"),
    [
        (10, 1, {}, "no game 10"),
        (3, -1, {}, "not -1"),
        (3, 201, {}, "not 201"),
        (3, True, {}, "not True"),
        (3, 1, {"too_few": 1.5}, "not 1.5"),
        (3, 1, {"jumped_block": 1}, "no slip 'jumped_block'"),
    ],
)
def test_a_tally_that_cannot_be_is_refused(game, rightly, slips, cause):
    with pytest.raises(ValueError, match=cause):
        on_paper(game, rightly, slips)


def test_the_reason_gives_the_figures_and_the_slip():
    evidence = [*days(2), sitting(2, ("count:too_few", "count:too_few", *EASY))]
    assert explain(advise(3, evidence)) == (
        "Still practising: too many first tries go astray. "
        "Lately had 17 tries without help, and got 15 right. Commonest slip: counted too few."
    )


def test_every_slip_has_a_name_of_its_own():
    slips = {slip for game in SLIPS for slip in SLIPS[game]}
    assert len({say(f"slip_name.{slip}") for slip in slips}) == len(slips)
    assert slip_name("from_a_later_kit") == "from a later kit"
