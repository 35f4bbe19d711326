"""A child's progress as plain data."""

import json
from copy import deepcopy
from pathlib import Path

import pytest

from kit.progress import ChildRecord, Try, from_json, standing, to_json
from kit.progress.skills import GAMES, SKILLS, SLIPS
from tests.progress.sittings import ALL, days, sitting
from tests.records import record_of

SAMPLE = json.loads((Path(__file__).parent / "format-1.json").read_text(encoding="utf-8"))


def stored(progress):
    return from_json(json.loads(json.dumps(to_json(progress))), "ana")


def test_progress_comes_back_as_it_was():
    evidence = [*days(3), sitting(4, ("zero:moved_on_zero",), "guided", kind="check")]
    progress = record_of(evidence, {"checkers": True, 5: False})
    assert stored(progress) == progress


def test_format_1_opens():
    progress = from_json(SAMPLE, "ana")
    assert (standing(progress), progress.overrules) == (4, {"checkers": True})
    assert progress.evidence == (
        sitting(0, ("count", "count:too_few", "count"), "count"),
        sitting(1, ("zero",), kind="check"),
    )


@pytest.mark.slow
def test_years_of_play_stay_small():
    def long_sitting(day, game):
        tries = [f"{skill}:{slip}" for skill in SKILLS[game] for slip in ("", *SLIPS[game])] * 8
        return sitting(day, tries[-100:], game=game, sitting=f"{day}{game}".rjust(32, "0"))

    progress = ChildRecord(tuple(long_sitting(day, game) for game in GAMES for day in range(30)))
    assert len(json.dumps(to_json(progress), separators=(",", ":"))) < 110_000
    assert len(stored(progress).evidence) == 24 * 12


@pytest.mark.slow
@pytest.mark.parametrize(("tries", "kept"), [(11, 24), (100, 3)])
def test_tries_with_their_positions_stay_small_and_only_very_long_games_are_kept_fewer(tries, kept):
    seen = tuple(
        Try("count", "count", None, 3, 3, "steps", f"B:{turn:02},17:10,15:3", turn, 600.5)
        for turn in range(tries)
    )
    played = (
        sitting(day, seen=seen, game=game, sitting=f"{day}{game}".rjust(32, "0"))
        for day in range(30)
        for game in GAMES
    )
    back = stored(ChildRecord(tuple(played)))
    assert len(json.dumps(to_json(back), separators=(",", ":"))) < 200_000
    assert (len(back.sittings(9)), back.evidence[-1].tries) == (kept, seen[-80:])


def test_leaving_out_old_sittings_closes_no_road_and_forgets_no_day():
    later = [sitting(9 + minutes / 1440, ALL) for minutes in range(40)]
    progress = stored(record_of(days(3) + later))
    assert progress.note("passed 3") == "day 2" and progress.advice(3).status == "ready"


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": 3}, "format 3"),
        ({"format": True}, "not a child's progress"),
        ({"start": 10}, "not 10"),
        ({"passed": [[12, "a"]]}, "no game 12"),
        ({"tries": []}, "0 is missing"),
        ({"sittings": [[]] * 1000}, "1000 entries"),
        ({"sittings": [["a", 3, "play", "2030-01-07T09:00:00", []]]}, "no time zone"),
        ({"sittings": [["a", 3, "race", "2030-01-07T09:00:00+00:00", []]]}, "'race'"),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_cause(changes, cause):
    with pytest.raises(ValueError, match=cause):
        from_json(SAMPLE | changes, "ana")


def places(data, path=()):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield (*path, key)
            yield from places(data[key], (*path, key))


@pytest.mark.parametrize("junk", [None, True, -1, 1e99, "", "x" * 999, [], [[]], {}])
def test_junk_in_any_place_is_refused_or_harmless(junk):
    refused = 0
    for *path, last in places(SAMPLE):
        holder = damaged = deepcopy(SAMPLE)
        for key in path:
            holder = holder[key]
        holder[last] = junk
        try:
            progress = from_json(damaged, "ana")
        except ValueError:
            refused += 1
        else:
            assert stored(progress).advice(3) == progress.advice(3)
    assert refused > 30
