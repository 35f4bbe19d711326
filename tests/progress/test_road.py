"""Where a child stands, their help, and what follows each game."""

import pytest

from kit.progress import (
    ChildRecord,
    EasierGame,
    Practice,
    RoadOpens,
    Watch,
    help_level,
    slip_to_watch,
    standing,
    starting_game,
    stops,
    what_follows,
)
from kit.progress.placement import next_task, placed
from tests.progress.sittings import ALL, EASY, days, sitting
from tests.records import overruled, record_of
from tests.records import placed as put_at

GARAGE = "first-steps"
WRONG = ("count 3:counted_start",) * 5


def test_a_new_child_stands_at_the_start_with_nothing_to_show():
    new = ChildRecord()
    assert (standing(new), new.knowledge.shown(), slip_to_watch(new)) == (1, [], None)
    assert list(stops(new).values()) == [0] * 12


@pytest.mark.parametrize(
    ("age", "game"), [(None, 1), (2, GARAGE), (4, GARAGE), (5, 3), (7, 5), (12, 5)]
)
def test_a_child_starts_by_age(age, game):
    assert standing(put_at(ChildRecord(), starting_game(age))) == game


@pytest.mark.parametrize("age", [-1, "5", 4.5, True])
def test_an_age_that_cannot_be_is_refused(age):
    with pytest.raises(ValueError, match="whole number of years"):
        starting_game(age)


def test_a_stop_fills_as_the_child_plays_and_is_full_only_when_passed():
    along = [stops(record_of(days(count)))[3] for count in range(4)]
    assert 0 == along[0] < along[1] < along[2] < along[3] == 1
    one_day = record_of(sitting(hours / 24, ALL * 3) for hours in range(9))
    assert stops(one_day)[3] < 1 and standing(one_day) == 3


def test_a_bad_day_changes_the_advice_but_does_not_close_the_road():
    progress = record_of(days(3) + days(2, WRONG, first=3))
    assert (standing(progress), progress.advice(3).status) == (4, "stuck")
    assert slip_to_watch(progress) == Watch(3, "counted_start")


def test_a_sitting_that_began_well_and_ended_badly_passes_nothing():
    in_mid_game = record_of(days(3))
    assert in_mid_game.has_passed(3)
    at_its_end = in_mid_game.with_sitting(sitting(2, ALL + WRONG))
    assert not at_its_end.has_passed(3) and len(at_its_end.evidence) == 3


@pytest.mark.parametrize(("game", "watched"), [(2, Watch(3, "counted_start")), (1, None)])
def test_a_slip_is_still_watched_during_the_easier_game_that_it_led_to(game, watched):
    assert slip_to_watch(record_of(days(3, WRONG) + days(2, first=3, game=game))) == watched


def test_the_adult_outranks_the_evidence():
    ready = record_of(days(3))
    held = overruled(ready, {3: False})
    assert standing(held) == 3
    assert standing(overruled(held, {3: None})) == 4
    assert standing(put_at(held, 7)) == 7
    assert standing(put_at(overruled(ready, {6: True}), 2)) == 2
    assert standing(overruled(ready, {9: True})) == 9
    assert what_follows(held, sitting(3, EASY)) is None
    assert what_follows(record_of((), {3: True}), sitting(0, WRONG)) is None
    with pytest.raises(ValueError, match="1 to 9, not 10"):
        ready.placing(10)


def test_help_fades_a_level_at_a_time_and_comes_back_after_repeated_slips():
    games = [
        ALL * 4 + ("count_on 2", "count_on 3") * 4,
        EASY,
        EASY,
        ("count:too_few", *EASY),
        WRONG,
        WRONG,
        WRONG,
        EASY,
    ]
    played = [sitting(day, tries) for day, tries in enumerate(games)]
    levels = [help_level(record_of(played[:count]), 3) for count in range(len(played) + 1)]
    assert " ".join(levels) == "guided count count alone alone count guided guided count"
    assert help_level(record_of(played[:3]), 4) == "guided"


def test_the_numerals_stay_until_three_is_shown():
    assert help_level(record_of(days(9, EASY)), 3) == "count"


def test_help_does_not_fade_on_moves_that_were_shown():
    assert help_level(record_of(days(3, help="shown")), 3) == "guided"


def asked_after(*sittings):
    step = what_follows(record_of(sittings[:-1]), sittings[-1])
    return step and [f"{skill} {n}" for skill, n in zip(step.skills, step.numbers, strict=True)]


def test_a_pit_stop_asks_what_is_least_known():
    assert asked_after(sitting(0, EASY * 2)) == ["count 3", "zero 0", "finish None"] * 2
    assert asked_after(sitting(0, ALL[:4] * 6)) == ["finish None"] * 4
    assert asked_after(sitting(0, ALL[2:] * 3)) == ["count 1", "count 2"]
    assert asked_after(sitting(0, ALL * 3)) is None


def test_a_child_who_was_led_gets_a_short_pit_stop_and_a_pit_stop_gets_none():
    assert asked_after(sitting(0, EASY, "guided")) == ["count 3", "zero 0", "finish None"]
    assert asked_after(sitting(0, ("zero 0",), kind="check")) is None


def test_a_child_who_lacks_a_number_is_asked_it_once_and_nothing_that_rests_on_it():
    tries = ("count 1",) * 8 + ("count 3:too_many", "count 3:skipped") + ("zero 0",) * 4
    assert asked_after(sitting(0, tries)) == ["count 2", "count 3", "count 2"]


@pytest.mark.parametrize("kind", ["play", "check"])
def test_the_road_opens_once_whether_or_not_the_sitting_was_stored(kind):
    before, last = record_of(days(2)), sitting(2, kind=kind)
    after = before.with_sitting(last)
    assert what_follows(before, last) == what_follows(after, last) == RoadOpens(3, 4)
    assert what_follows(after, sitting(3)) is what_follows(after, sitting(3, ())) is None
    assert what_follows(put_at(before, 6), last) == RoadOpens(3, None)


@pytest.mark.parametrize(
    ("game", "easier"),
    [
        (3, EasierGame(2)),
        (1, EasierGame("first-steps")),
        ("checkers", EasierGame("tic-tac-toe")),
        ("tic-tac-toe", None),
    ],
)
def test_a_stuck_child_practises_and_only_if_that_fails_is_offered_an_easier_game(game, easier):
    played = [sitting(day, WRONG, game=game) for day in range(3)]
    assert what_follows(record_of(played), played[-1]) == (
        EasierGame(GARAGE) if game in (1, 3) else Practice(game, "counted_start")
    )
    stuck = overruled(record_of(played), {GARAGE: True})
    assert what_follows(stuck, played[-1]) == Practice(game, "counted_start")
    assert what_follows(stuck, sitting(3, EASY[:3], game=game, kind="check")) is None
    assert what_follows(stuck, sitting(3, WRONG[:3], game=game, kind="check")) == easier


@pytest.mark.parametrize("first", [1, 3, 5])
@pytest.mark.parametrize("secure_to", range(10))
def test_a_drive_with_no_luck_in_it_finds_the_very_game(secure_to, first):
    answers = []
    while game := next_task(answers, first):
        assert game <= max([first, *(each + 1 for each, right in answers if right)])
        assert not answers or answers[-1][1] or game <= answers[-1][0]
        answers.append((game, game <= secure_to))
    assert placed(answers) == min(9, secure_to + 1) and len(answers) <= 30
