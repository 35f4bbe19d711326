"""A stored summary says what the sittings themselves say, whatever has been done to them."""

import random
from datetime import UTC, datetime, timedelta

import pytest

from kit.classroom.overview import read_overview
from kit.classroom.records import Records, rows
from kit.classroom.roster import Pupil
from kit.progress import help_level
from kit.progress.evidence import Evidence, Try
from kit.progress.skills import GAMES, cases_in
from tests.records import merge

FIRST_DAY = datetime(2026, 3, 2, tzinfo=UTC)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.slow
def test_after_any_saves_discards_and_merges(tmp_path, seed):
    chance, records, elsewhere = random.Random(seed), Records(), Records(tmp_path / "elsewhere")
    for each in (records, elsewhere):
        each.add([Pupil("Ana", "Ana")])
    child, saved, readies = records.children()[0].id, {}, 0
    for step in range(45):
        event, game = chance.random(), chance.choice([1, 3, 3])
        slip = "too_many" if chance.random() < 0.12 else None
        tries = tuple(
            Try(skill, "alone", slip, 5 if n is None else n) for skill, n in cases_in(game) * 2
        )
        when = FIRST_DAY + timedelta(step - 20 * (event < 0.1), step)
        if event > 0.9 and saved:
            records.discard(chance.choice(list(saved)), child, chance.random() < 0.7)
        elif event > 0.7 and saved:  # a sitting grows, and it is usually the latest
            old = saved[chance.choice([*list(saved)[-1:] * 3, *list(saved)[:1]])]
            more = (*old.tries, Try("count", "alone", "too_few"))
            records.save(Evidence(old.sitting, child, old.game, "play", old.when, more))
        else:
            saved[str(step)] = Evidence(str(step), child, game, "play", when, tries)
            (elsewhere if event > 0.65 else records).save(saved[str(step)])
            if event > 0.65:
                merge(records, elsewhere.backup())
        summary, truth = records.summaries([child])[child], records.record(child)
        assert [summary.advice(game) for game in GAMES] == [truth.advice(game) for game in GAMES]
        assert summary.help(3) == help_level(truth, 3)
        readies += truth.advice(3).status == "ready"
    assert readies


def test_opening_a_class_reads_no_sitting(monkeypatch):
    records = Records()
    records.add([Pupil("Ana", "Ana")])
    tries = (Try("count", "alone", "too_few"),)
    records.save(Evidence("s", records.children()[0].id, 3, "play", FIRST_DAY, tries))
    read_overview(records)
    records.save(Evidence("t", records.children()[0].id, 3, "play", FIRST_DAY, tries))
    monkeypatch.delattr(rows, "evidence")
    assert read_overview(records).rows[0].summary.latest_slips() == {3: {"too_few": 2}}
