"""The class view, its exports, and the commands that lead to it."""

import csv
import io
import random
from datetime import UTC, date, datetime

import pytest
from openpyxl import load_workbook

from kit.classroom import commands, roster
from kit.classroom.overview import exports
from kit.classroom.overview import overview as from_summaries
from kit.classroom.overview.labels import as_text
from kit.classroom.overview.small_groups import number_groups, small_groups
from kit.classroom.overview.tally import by_week
from kit.classroom.records import Records
from kit.classroom.summary import summarise
from kit.classroom.today import Today
from kit.progress import ChildRecord
from kit.progress.away import on_paper
from kit.progress.evidence import Child, Evidence, Try
from kit.progress.names import slip_name
from kit.progress.skills import SLIPS, Case, cases_in
from kit.words import use_language
from tests.records import record_of
from tests.sittings import GAMES

SLIP, OTHER_SLIP = SLIPS[3][:2]


def child(name):
    return Child(name, name, name, 0)


def seen(who, game, slip=None):
    """Three days of tries, all right or all with one slip."""
    rights = tuple(made for case in cases_in(game) for made in on_paper(case, 3, {}))
    tries = on_paper(Case("pass_car"), 0, {slip: 6}) if slip else rights
    days = [datetime(2026, 9, day, tzinfo=UTC) for day in (1, 2, 3)]
    return [Evidence(f"{game}{day}", who, game, "paper", day, tries) for day in days]


def overview(children, evidence, overrules):
    children = list(children)
    own = {
        c.id: summarise(ChildRecord(tuple(s for s in evidence if s.child == c.id)))
        for c in children
    }
    verdicts = {c.id: {g: on for (id, g), on in overrules.items() if id == c.id} for c in children}
    notes = {id: record_of((), each).notes for id, each in verdicts.items()}
    return from_summaries(children, own, Today(notes=notes))


def pairs(view):
    return [("".join(each.id for each in pair.children), pair.game) for pair in view.pairs]


@pytest.mark.parametrize(
    ("evidence", "overrules", "game"),
    [
        ([], {}, 1),
        (seen("a", 5)[:1], {}, 5),
        (seen("a", 3) + seen("a", 9)[:1], {}, 4),
        (seen("a", 5) + seen("a", 3, SLIP), {}, 3),
        (seen("a", 5), {("a", 2): False}, 2),
        ([], {("a", 9): True}, "checkers"),
        ([], {("a", game): True for game in GAMES}, 9),
    ],
)
def test_the_next_game(evidence, overrules, game):
    assert overview([child("a")], evidence, overrules).rows[0].next_game == game


def test_partners_do_not_share_a_slip():
    slips = {"a": SLIP, "b": SLIP, "c": OTHER_SLIP, "d": OTHER_SLIP}
    evidence = [sitting for who, slip in slips.items() for sitting in seen(who, 3, slip)]
    view = overview(map(child, "abcd"), evidence, {})
    assert [len({slips[who] for who in pair}) for pair, _ in pairs(view)] == [2, 2]


def test_those_left_over_play_the_easier_game_or_make_a_three():
    assert pairs(overview(map(child, "ab"), seen("a", 4), {})) == [("ba", 1)]
    assert pairs(overview(map(child, "abc"), [], {})) == [("abc", 1)]
    assert pairs(overview(map(child, "abc"), seen("a", 4), {})) == [("bc", 1), ("a", 5)]


def test_everyone_is_placed_once_and_never_beyond_their_next_game():
    chance = random.Random(2)
    for size in range(32):
        ids = [str(n) for n in range(size)]
        view = overview(map(child, ids), [], {(who, chance.choice(GAMES)): True for who in ids})
        placed = [(each.id, pair.game) for pair in view.pairs for each in pair.children]
        limit = {row.child.id: GAMES.index(row.next_game) for row in view.rows}
        assert sorted(who for who, _ in placed) == sorted(ids)
        assert all(GAMES.index(game) <= limit[who] for who, game in placed)
        assert sum(len(pair.children) != 2 for pair in view.pairs) == size % 2


def test_the_report_has_a_line_for_each_child():
    evidence = seen("Ana", 1) + seen("Ana", 2) + seen("Ben", 3, SLIP) + seen("Cy", 3, SLIP)[:1]
    view = overview(map(child, ["Ana", "Ben", "Cy", "Dev"]), evidence, {})
    assert as_text(view).splitlines()[1:5] == [
        "Ana  Game 1, Game 2: ready. Counts out 3. Next: Game 3.",
        f"Ben  Game 3: stuck ({slip_name(SLIP)}). Next: Game 3.",
        f"Cy   Game 3: not enough seen yet (slip: {slip_name(SLIP)}). Next: Game 3.",
        "Dev  Not seen yet. Next: Game 1.",
    ]


AWKWARD = (
    *(roster.Pupil(name, name) for name in ("=1+1", "+A1", "-Bo", "@Cy", "李华")),
    *[roster.Pupil("Ana Gil", "Ana")] * 2,
    roster.Pupil("Mary Ann Lee", "Mary Ann"),
    roster.Pupil("MARIE Dupont", "MARIE"),
    roster.Pupil('Al "Bo", Cy;=3', "Al"),
)


@pytest.fixture
def records(tmp_path, monkeypatch):
    monkeypatch.setenv("KIT123_HOME", str(tmp_path / "home"))
    return Records()


@pytest.fixture
def view(records):
    records.add(AWKWARD)
    evidence = seen(records.children()[0].id, 3, SLIP)
    return overview(records.children(), evidence, {}), evidence


def test_no_cell_of_the_csv_can_run(view):
    rows = list(csv.DictReader(io.StringIO(exports.as_csv(*view).decode("utf-8-sig"))))
    assert (rows[0]["Full name"], rows[0]["Game 3"]) == ("'=1+1", f"stuck ({slip_name(SLIP)})")
    assert not [cell for row in rows for cell in row.values() if cell.startswith(tuple("=+-@"))]


def test_every_cell_of_the_workbook_is_text_but_the_counts(view):
    sheet = load_workbook(io.BytesIO(exports.as_xlsx(*view))).active
    assert (sheet["A2"].value, sheet["G2"].value) == ("=1+1", f"stuck ({slip_name(SLIP)})")
    others = [
        cell.value
        for row in sheet
        for cell in row
        if cell.value is not None and cell.data_type != "s"
    ]
    assert others == [18, 0, 0]


def test_an_export_counts_every_kept_try_on_screen_and_on_paper():
    day = datetime(2026, 9, 1, tzinfo=UTC)
    on_screen = Try("count", "alone", OTHER_SLIP), Try("count", "guided", None)
    evidence = [
        Evidence("1", "a", 3, "play", day, on_screen),
        Evidence("2", "a", 3, "paper", day, on_paper(Case("count", 2), 2, {SLIP: 5})),
        Evidence("3", "a", 3, "paper", day, on_paper(Case("count", 2), 9, {}), discarded=True),
    ]
    data = exports.as_csv(overview([child("a"), child("b")], evidence, {}), evidence)
    assert [row[18:] for row in csv.reader(io.StringIO(data.decode("utf-8-sig")))] == [
        ["Game 3: tries", "Game 3: right", "Game 3: right without help", "Game 3: slips"],
        ["9", "3", "2", f"{slip_name(SLIP)} (5 times); {slip_name(OTHER_SLIP)}"],
        ["", "", "", ""],
    ]


@pytest.mark.parametrize("export", [exports.as_csv, exports.as_xlsx])
@pytest.mark.parametrize("language", ["en", "fr", "es"])
def test_an_export_loads_as_the_same_roster(records, export, language):
    records.add(AWKWARD)
    children = records.children()
    evidence = [each for game in GAMES for each in seen(children[0].id, game, SLIPS[game][0])]
    view = overview(children, evidence, {})
    with use_language(language):
        assert tuple(roster.read(export(view, evidence), "export")) == AWKWARD


def test_importing_twice_adds_nobody_and_namesakes_are_told_apart(records, tmp_path):
    file = tmp_path / "class.csv"
    file.write_text("Ana Gil\nAna Gil\nBen Lee\n")
    assert commands.import_roster(file).endswith("\nAdded 3 children.")
    assert commands.import_roster(file).endswith("\n3 children were already here.")
    lines = commands.report().splitlines()[1:4]
    assert [line.split("  ")[0] for line in lines] == ["Ana Gil 1", "Ana Gil 2", "Ben Lee"]


def test_nothing_is_stored_without_a_roster(records, tmp_path):
    with pytest.raises(roster.RosterError, match=r"missing\.csv could not be opened"):
        commands.import_roster(tmp_path / "missing.csv")
    assert "no children" in commands.report()
    assert not list(tmp_path.iterdir())


def test_small_groups_share_a_slip_across_games_and_hold_five_at_most():
    evidence = [each for who in "abcde" for each in seen(who, 4, SLIP)] + seen("f", 3, SLIP)
    evidence += seen("g", 3, OTHER_SLIP)[:1] + seen("h", 3)
    once = Evidence(
        "1", "i", 3, "paper", evidence[0].when, on_paper(Case("count", 2), 5, {SLIP: 1})
    )
    groups = small_groups(overview(map(child, "abcdefghi"), [*evidence, once], {}).rows)
    assert [(g.slip, g.game, "".join(c.id for c in g.children)) for g in groups] == [
        (SLIP, 3, "fab"),
        (SLIP, 4, "cde"),
        (OTHER_SLIP, 3, "g"),
    ]


def test_tries_are_counted_by_skill_and_by_week_from_monday():
    def on(day, *tries, discarded=False):
        when = datetime(2026, 3, day, tzinfo=UTC)
        return Evidence(str(day), "a", 3, "play", when, tries, discarded)

    right, helped = Try("count", "alone", None), Try("count", "guided", None)
    slip, zero = Try("count", "alone", SLIP), Try("zero", "alone", None)
    weeks = by_week([on(2, right, slip), on(8, helped), on(9, zero), on(20, right, discarded=True)])
    first, second = date(2026, 3, 2), date(2026, 3, 9)
    assert weeks.mondays == [first, second]
    counts = {skill: {day: t[:3] for day, t in own.items()} for skill, own in weeks.skills.items()}
    assert counts == {"zero": {second: (1, 1, 1)}, "count": {first: (3, 2, 1)}}


def test_the_class_is_shown_and_grouped_by_number():
    def knowing(who, has):
        tries = [on_paper(Case("take", n), 9, {}) for n in range(1, has + 1)]
        tries += [on_paper(Case("take", has + 1), 0, {"took_too_many": 3})] * (has < 3)
        return Evidence("1", who, 1, "paper", datetime(2026, 9, 1, tzinfo=UTC), sum(tries, ()))

    view = overview(map(child, "abcde"), list(map(knowing, "abcd", (2, 0, 3, 2))), {})
    groups = [(case, [each.id for each in own]) for case, own in number_groups(view.rows)]
    assert groups == [(("take", 1), ["b"]), (("take", 3), ["a", "d"])]
    assert "Counts out 2. Is learning to count out 3." in as_text(view).splitlines()[1]
