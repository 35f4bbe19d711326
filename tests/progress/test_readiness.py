"""The advice on moving on: its rule and its reasons."""

from dataclasses import replace
from datetime import timedelta, timezone

import pytest

from kit.progress import ChildRecord
from kit.progress.away import on_paper
from kit.progress.evidence import Advice
from kit.progress.names import answer_to, explain, slip_name
from kit.progress.record import in_order
from kit.progress.skills import GAMES, SLIPS, Case, cases_in
from kit.words import LANGUAGES, entries, say, use_language
from tests.progress.sittings import ALL, EASY, FIRST_DAY, days, sitting
from tests.records import overruled


def advise(game, evidence, verdict=None):
    return overruled(ChildRecord(in_order(evidence)), {game: verdict}).advice(game)


def tallied(day, cases, rightly, **slips):
    tries = tuple(made for case in cases for made in on_paper(case, rightly, slips))
    return sitting(day, kind="paper", seen=tries)


def verdict(evidence, overruled=None):
    advice = advise(3, evidence, overruled)
    return advice.status, advice.reason, advice.slip


def test_no_sitting_of_this_game_is_unseen():
    assert advise(4, days(3)) == Advice("unseen")


@pytest.mark.parametrize("help", ["alone", "count"])
def test_three_right_sittings_on_two_days_are_enough(help):
    evidence = [sitting(day, help=help) for day in (0, 0.1, 1)]
    assert advise(3, evidence) == Advice("ready", "ready", None, 24, 24)


@pytest.mark.parametrize(
    ("evidence", "reason"),
    [
        (days(2, ALL * 10), "few"),
        (days(3, ALL[2:5]), "few"),
        ([sitting(hours / 24) for hours in range(5)], "one_day"),
        (days(5, help="guided"), "helped"),
        (days(5, help="shown"), "helped"),
        (days(5, EASY), "check"),
        (days(9, (*EASY, *["zero 0", "finish 3", "to_the_end 3"] * 2)), "check"),
    ],
)
def test_not_enough_seen_yet(evidence, reason):
    assert verdict(evidence) == ("not_enough", reason, None)
    assert explain(advise(3, evidence)).startswith("Not enough seen yet")


def test_a_day_is_the_classrooms_own():
    """These sittings lie on both sides of midnight in Greenwich."""
    morning = FIRST_DAY.replace(tzinfo=timezone(timedelta(hours=10)))
    evidence = [sitting(n, when=morning + timedelta(hours=n)) for n in range(3)]
    assert verdict(evidence) == ("not_enough", "one_day", None)


def test_scattered_slips_are_practising():
    slips = ("too_few", "too_many", "wrong_way", "too_few")
    evidence = [sitting(day, (f"count 3:{slip}", *ALL[:5])) for day, slip in enumerate(slips)]
    assert verdict(evidence) == ("practising", "share", "too_few")


def test_a_slip_that_keeps_coming_back_is_stuck_with_or_without_help():
    for help in ("alone", "guided"):
        evidence = days(3, ("count 3:counted_start",) * 2 + ALL, help)
        assert verdict(evidence) == ("stuck", "stuck", "counted_start")


@pytest.mark.parametrize(
    ("tries", "allowed"), [(15, 0), (16, 1), (18, 1), (19, 2), (27, 2), (28, 3), (36, 4), (90, 10)]
)
def test_a_short_run_is_allowed_fewer_slips(tries, allowed):
    in_game_4 = days(4, first=-9, game=4)
    for slips, status in ((allowed, "ready"), (allowed + 1, "practising")):
        first = sitting(0, ("pass_car:too_few",) * slips + ("pass_car",) * (tries - 10 - slips))
        assert verdict([*in_game_4, first, *days(2, ALL[:5], first=1)])[0] == status


def test_what_other_games_have_shown_counts_but_each_skill_must_come_up_in_this_one():
    easy = [*days(4, first=-9, game=4), *days(3, EASY)]
    assert verdict(easy) == ("not_enough", "check", None)
    assert verdict([*easy, sitting(4, ALL[2:5], kind="check")])[0] == "ready"


def test_a_later_game_does_not_change_the_advice_on_an_earlier_one():
    later = days(3, ("count 3:too_few",) * 5, first=5, game=5)
    assert verdict([*days(3), *later])[0] == "ready"


def test_a_number_that_is_lacking_is_named_before_a_commoner_slip():
    tries = ("take 1", "take 3:took_too_many", *["how_many 8:wrong_total"] * 2)
    assert advise(1, days(4, tries, game=1)).slip == "took_too_many"


def test_many_easy_counts_do_not_hide_one_hard_move():
    evidence = [*days(3, (*EASY * 3, "zero 0")), sitting(3, ("finish 3:past_finish",))]
    assert verdict(evidence) == ("practising", "skill", "past_finish")
    again = days(2, (*EASY * 3, "finish 3:past_finish"), first=4)
    assert verdict(evidence + again) == ("stuck", "stuck", "past_finish")
    assert verdict(evidence + days(3, first=4))[0] == "ready"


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


def test_play_on_paper_counts_as_any_other():
    assert verdict([tallied(day, cases_in(3), 2) for day in range(3)])[0] == "ready"
    stuck = [tallied(day, [Case("count", 3)], 3, counted_start=2) for day in range(3)]
    assert verdict(stuck) == ("stuck", "stuck", "counted_start")
    twos = [tallied(day, [Case("count", 2)], 5) for day in range(3)]
    assert verdict(twos) == ("not_enough", "check", None)


def test_the_reason_gives_the_figures_and_the_slip():
    evidence = [*days(2, EASY), sitting(2, ("count:too_few", "count:too_few", *EASY))]
    assert explain(advise(3, evidence)) == (
        "Still practising: too many first tries go astray. "
        "Lately had 17 tries without help, and got 15 right. Commonest slip: counted too few."
    )


def test_every_slip_has_a_name_of_its_own():
    slips = {slip for game in SLIPS for slip in SLIPS[game]}
    assert len({say(f"slip_name.{slip}") for slip in slips}) == len(slips)
    assert slip_name("from_a_later_kit") == "from a later kit"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_slip_has_words_of_its_own_in_every_game(language):
    slips = [key.partition(".")[2] for key in entries() if key.startswith("slip_name.")]
    with use_language(language):
        answers = {answer_to(game, slip) for game in GAMES for slip in slips}
        assert "skipped" in slips and say("advice.answer") not in answers
