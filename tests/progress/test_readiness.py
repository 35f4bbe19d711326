"""The advice on moving on: its rule, its reasons, and simulated children."""

from dataclasses import replace
from datetime import timedelta, timezone
from random import Random

import pytest

from benchmarks.children import always, at_random, right
from benchmarks.courses import FIRST_DAY, Pool, Schedule, called_ready, course, pool
from benchmarks.readiness import DAILY, shares
from kit.progress.evidence import Advice, Evidence, Observation
from kit.progress.readiness import SKILLS, SLIPS, advise, explain, on_paper, slip_name
from kit.words import say

EASY = ("count",) * 5
ALL = (*SKILLS[3], "count", "count")


def sitting(day, tries=ALL, help="alone", **changes):
    """A sitting of Game 3. A try is a skill, or "skill:slip"."""
    parts = (made.partition(":") for made in tries)
    seen = tuple(Observation(skill, help, slip or None) for skill, _, slip in parts)
    when = FIRST_DAY + timedelta(days=day)
    return replace(Evidence(f"day {day}", "ana", 3, "play", when, seen), **changes)


def days(count, tries=ALL, help="alone", first=0):
    return [sitting(day, tries, help) for day in range(first, first + count)]


def tallied(day, rightly, **slips):
    return sitting(day, kind="paper", observations=on_paper(3, rightly, slips))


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


@pytest.mark.parametrize(("slips", "status"), [(2, "ready"), (3, "practising")])
def test_nine_tries_in_ten_must_be_right(slips, status):
    first = sitting(0, ("count:too_few",) * slips + ("count",) * (10 - slips))
    assert verdict([first, *days(2, first=1)])[0] == status


def test_many_easy_counts_do_not_hide_one_hard_move():
    evidence = [*days(3, (*EASY * 3, "zero")), sitting(3, ("finish:past_finish",))]
    assert verdict(evidence) == ("practising", "skill", "past_finish")
    again = days(2, (*EASY * 3, "finish:past_finish"), first=4)
    assert verdict(evidence + again) == ("stuck", "stuck", "past_finish")
    assert verdict(evidence + days(2, first=4))[0] == "ready"


def test_old_slips_fade_and_new_ones_take_the_advice_back_in_any_order():
    wrong = ("count:too_few",) * 5
    assert verdict(days(4, first=9) + days(9, wrong))[0] == "ready"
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


# These are small runs of benchmarks/readiness.py, whose figures are in docs/readiness.md.


@pytest.mark.parametrize("game", SLIPS)
def test_a_child_who_is_nearly_always_right_is_called_ready_within_five_games(game):
    """A few sittings would hold too few slips by luck, or too many, so the slips are dealt in."""
    chance, faultless = Random(1), pool(game, right(1), size=2, seed=1)

    def slipping(seen):
        slips = (chance.choice(SLIPS[game]) if chance.random() < 0.05 else None for _ in seen)
        return tuple(replace(made, slip=slip) for made, slip in zip(seen, slips, strict=True))

    sittings = {kind: [*map(slipping, each * 100)] for kind, each in faultless.sittings.items()}
    assert called_ready(Pool(game, sittings), DAILY, children=100, seed=1) >= 0.9


@pytest.mark.slow
def test_the_simulation_tells_the_children_apart():
    tapper, slipper, firm, _, unchecked, shaky = shares(3, sittings=6, children=10, seed=1)
    assert tapper == slipper == unchecked == 0 and shaky < 0.5 and firm >= 0.9


@pytest.mark.parametrize("game", SLIPS)
def test_a_child_who_taps_at_random_is_not_called_ready(game):
    played = pool(game, at_random, size=1, seed=1)
    assert called_ready(played, Schedule(10, quiz_days=range(10)), children=3, seed=1) == 0


@pytest.mark.parametrize("game", SLIPS)
def test_a_child_who_always_makes_the_newest_slip_is_found_stuck_on_it(game):
    slip = SLIPS[game][-1]
    played = pool(game, always(slip), size=1, seed=1)
    advice = list(course(played, Schedule(10, quiz_days=range(10)), Random(1)))
    assert "ready" not in {each.status for each in advice}
    assert (advice[-1].status, advice[-1].slip) == ("stuck", slip)
