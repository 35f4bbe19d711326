"""Children, their evidence, erasing, and moving between machines."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta, timezone
from pathlib import Path

import pytest

from kit.classroom.records import Records, RecordsError
from kit.classroom.roster import MAX_CHILDREN, Pupil
from kit.progress.evidence import Child, Evidence, Try
from kit.scene.art.portraits import PORTRAITS, portrait
from tests.records import add, merge, overrules

MONDAY = datetime(2026, 3, 2, 9, tzinfo=timezone(timedelta(hours=1)))
RIGHT = Try("move", "alone", None)


def pupils(*names):
    return [Pupil(name, name.split()[0]) for name in names]


def played(child, sitting="s", tries=1, when=MONDAY):
    return Evidence(sitting, child.id, 3, "play", when, (RIGHT,) * tries)


def unstamped(evidence):
    return tuple(replace(seen, decided=0) for seen in evidence)


@pytest.fixture
def here(tmp_path):
    return Records(tmp_path / "here #1?")


@pytest.fixture
def there(tmp_path):
    return Records(tmp_path / "there")


def test_with_no_roster_nothing_is_stored(here, tmp_path):
    assert add(here, []) == (0, 0)
    here.save(played(Child("x", "X", "X", 0)))
    here.overrule("x", 3, True)
    here.discard("s", "x")
    here.erase_all()
    assert (here.children(), here.evidence(), overrules(here), here.settings()) == ((), (), {}, {})
    for refused in (here.backup, lambda: here.set_most_wins(2)):
        with pytest.raises(RecordsError, match="Load a class list"):
            refused()
    assert not list(tmp_path.iterdir())


def test_the_environment_chooses_the_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("KIT123_HOME", str(tmp_path))
    Records().add(pupils("Ana"))
    assert [path.name for path in tmp_path.iterdir()] == ["class.sqlite"]


def test_namesakes_stay_two_and_a_roster_loaded_again_adds_nobody(here):
    assert add(here, pupils("Sam Lee", "Zoé Roy", "Sam Lee")) == (3, 0)
    before = here.children()
    assert add(here, pupils("ZOE\u0301  ROY", "Sam Lee", "Sam Lee")) == (0, 3)
    assert add(here, pupils("Ben Ito", "Sam Lee", "Sam Lee", "Zoé Roy")) == (1, 3)
    assert here.children()[:3] == before
    assert add(here, pupils("Sam Lee", "Sam Lee", "Sam Lee")) == (1, 2)


def test_school_numbers_tell_namesakes_apart(here):
    here.add(pupils("Sam Lee"))
    assert add(here, [Pupil("Sam Lee", "Sam", "71")]) == (0, 1)
    assert add(here, [Pupil("Sam Lee", "Sam", "72")], False) == (1, 0)
    assert add(here, pupils("Sam Lee", "Sam Lee")) == (0, 2)


def test_short_names_are_as_short_as_tells_children_apart(here):
    names = {
        "Ana Ruiz": "Ana",
        "Ben Ito": "Ben I.",
        "Ben Cole": "Ben Co.",
        "Ben Cruz": "Ben Cr.",
        "Sam 1": "Sam 1",
    }
    here.add(pupils(*names, "Sam", "Sam"))
    assert [child.short_name for child in here.children()] == [*names.values(), "Sam 2", "Sam 3"]
    assert [child.numbered_name for child in here.children()] == [*names, "Sam 2", "Sam 3"]


@pytest.mark.parametrize(
    ("names", "on_the_board"),
    [
        (["Ben Cole", "Ben Cox"], ["Ben 1", "Ben 2"]),
        (["Sam Lee", "Sam Lee", "Sam Roy"], ["Sam 1", "Sam 2", "Sam R."]),
        (["Mei Li", "Mei Lu"], ["Mei 1", "Mei 2"]),
        (["Ana de la Cruz", "Ana del Río"], ["Ana C.", "Ana R."]),
        (["ana ruiz", "ana gil"], ["ana r.", "ana g."]),
        (["Tom O'Neil", "Tom O'Hara"], ["Tom 1", "Tom 2"]),
        (["さくら 田中", "さくら 山本"], ["さくら 1", "さくら 2"]),
    ],
)
def test_no_short_name_has_a_surname(here, names, on_the_board):
    here.add(pupils(*names))
    assert [child.short_name for child in here.children()] == on_the_board


def test_pictures_differ_until_they_run_out_and_then_still_differ_for_namesakes(here):
    here.add(pupils("Sam Lee", *(f"Child{n}" for n in range(PORTRAITS - 1))))
    assert len({portrait(child.picture) for child in here.children()}) == PORTRAITS
    here.add(pupils("Sam Roy"))
    first, *_, last = here.children()
    assert portrait(first.picture) != portrait(last.picture)


@pytest.mark.slow
def test_the_limit_on_children(here):
    crowd = pupils(*(f"Child{n}" for n in range(MAX_CHILDREN + 1)))
    with pytest.raises(RecordsError, match=f"at most {MAX_CHILDREN:,}"):
        here.add(crowd)
    assert not here.path.exists()
    here.add(crowd[2:])
    with pytest.raises(RecordsError, match="Nobody was added"):
        here.add(crowd[:2])
    assert add(here, crowd[1:]) == (1, MAX_CHILDREN - 1)


def test_saving_adds_to_a_sitting_and_keeps_it_discarded(here):
    here.add(pupils("Ana", "Ben"))
    ana, ben = here.children()
    later = played(ana, "later", when=datetime(2026, 3, 2, 8, 30, tzinfo=UTC))
    for evidence in (later, played(ana), played(ben)):
        here.save(evidence)
    here.discard("s", ana.id)
    here.save(played(ana, tries=2))
    assert unstamped(here.evidence(ana.id)) == (
        replace(played(ana, tries=2), discarded=True),
        later,
    )
    assert here.evidence(ben.id) == (played(ben),)


def test_erasing_takes_the_name_out_of_the_file(here):
    here.add(pupils(*(f"Given{n:03} Family{n:03}" for n in range(300))))
    children = here.children()
    for child in children[:300:40]:
        here.save(played(child))
        here.overrule(child.id, "checkers", True)
        assert child.name.encode() in here.path.read_bytes()
        here.erase(child.id)
        here.save(played(child))
        for trace in (*child.name.split(), child.id):
            assert trace.encode() not in here.path.read_bytes()
    assert (len(here.children()), here.evidence(), overrules(here)) == (292, (), {})
    here.erase_all()
    assert not list(here.path.parent.iterdir())


def test_a_backup_moves_everything(here, there):
    here.add(pupils("Gone", "Sam", "Sam"))
    gone, first, second = here.children()
    here.erase(gone.id)
    here.save(played(first))
    here.save(played(second, tries=2))
    here.discard("s", second.id)
    here.overrule(first.id, "checkers", False)
    here.set_most_wins(3)
    assert merge(there, here.backup()) == (2, 2)
    for view in (Records.children, Records.evidence, overrules):
        assert view(there) == view(here)
    assert there.today().most_wins == 3


@pytest.mark.parametrize("numbered", [False, True])
def test_merging_a_class_loaded_on_both_machines_doubles_nothing(here, there, numbered):
    here.add(pupils("Ana", "Sam", "Sam"))
    names = ["Sam", "Sam", "Ben", "Ana"]
    there.add(Pupil(name, name, str(n) if numbered else "") for n, name in enumerate(names))
    for records, sitting in ((here, "a"), (there, "b")):
        for child in records.children():
            records.save(played(child, f"{sitting} {child.short_name}"))
    _, first, second = (child.id for child in here.children())
    assert merge(here, there.backup(), {0: first, 1: second}) == (1, 4)
    assert merge(there, here.backup()) == (0, 3)
    for records, other in ((here, there), (there, here)):
        for child in records.children():
            assert {e.sitting[2:] for e in records.evidence(child.id)} == {child.short_name}
        assert len({child.picture for child in records.children()}) == 4
        before = records.path.read_bytes()
        assert merge(records, other.backup()) == (0, 0)
        assert (len(records.evidence()), records.path.read_bytes()) == (7, before)


def test_an_old_backup_undoes_nothing_and_a_new_one_brings_later_decisions(here, there):
    here.add(pupils("Ana"))
    (ana,) = here.children()
    here.save(played(ana))
    here.discard("s", ana.id)
    here.overrule(ana.id, 3, True)
    old = here.backup()
    merge(there, old)
    here.save(played(ana, tries=4))
    here.discard("s", ana.id, False)
    here.overrule(ana.id, 3, None)
    merge(here, old)
    merge(there, here.backup())
    for records in (here, there):
        assert (unstamped(records.evidence()), overrules(records)) == ((played(ana, tries=4),), {})


@pytest.mark.parametrize(
    ("before", "typed", "name", "on_the_board"),
    [
        (Pupil("Jhon Roy", "Jhon"), " John\u200b  Roy ", "John Roy", "John"),
        (Pupil("Marry Ann Roy", "Marry Ann"), "Mary Ann Roy", "Mary Ann Roy", "Mary Ann"),
        (Pupil("Mary Ann", "Mary Ann"), "Mary Ann Roy", "Mary Ann Roy", "Mary Ann"),
        (Pupil("Liam (Billy) Roy", "Liam (Billy)"), "Billy Roy", "Billy Roy", "Billy"),
        (Pupil("Ruiz Ana", "Ruiz"), "Ana Ruiz", "Ana Ruiz", "Ana"),
    ],
)
def test_a_rename_changes_only_the_name(here, before, typed, name, on_the_board):
    here.add([before, *pupils("Ben")])
    child, ben = here.children()
    here.save(played(child))
    here.rename(child.id, typed)
    assert here.children() == (replace(child, name=name, short_name=on_the_board), ben)
    assert here.evidence() == (played(child),)


@pytest.mark.parametrize("name", ["", " \u200b", ",", "x" * 121])
def test_a_rename_to_no_name_is_refused(here, name):
    here.add(pupils("Ana"))
    before = here.children()
    with pytest.raises(RecordsError, match="up to 120 characters"):
        here.rename(before[0].id, name)
    assert here.children() == before


@pytest.mark.parametrize("place", [0, 1])
def test_a_renamed_child_is_known_by_number_in_either_list_and_in_a_merge(here, there, place):
    old = [Pupil("Sam Lee", "Sam", number) for number in ("71", "72")] + pupils("Ana")
    corrected = [replace(p, name="Sam Li") if n == place else p for n, p in enumerate(old)]
    here.add(old)
    there.add(old)
    there.save(played(there.children()[place]))
    here.rename(here.children()[place].id, "Sam Li")
    assert add(here, old) == add(here, corrected) == (0, 3)
    assert merge(here, there.backup()) == (0, 1)
    assert [child.name for child in here.children() if here.evidence(child.id)] == ["Sam Li"]
    assert merge(there, here.backup()) == (0, 0)
    assert {child.name for child in there.children()} == {"Sam Lee", "Ana"}


def test_format_1_opens_whole(tmp_path, there):
    records = Records(tmp_path)
    with closing(sqlite3.connect(records.path)) as database:
        database.executescript(Path(__file__).with_name("format_1.sql").read_text("utf-8"))
    merge(there, records.path.read_bytes())
    slip = Try("move", "count", "counted_start")
    for each in (records, there):
        assert each.children() == (Child("a1", "Zoé Roy", "Zoé", 0), Child("b2", "Sam", "Sam", 5))
        assert unstamped(each.evidence()) == (
            Evidence("s1", "a1", 3, "play", MONDAY, (RIGHT, slip)),
            Evidence("s2", "b2", "checkers", "paper", MONDAY + timedelta(1), (RIGHT,), True),
        )
        assert (overrules(each), each.today().most_wins) == ({("a1", 2): True}, 3)
        assert add(each, [Pupil("Zoé Roy", "Zoé", "72")], False) == (1, 0)


@pytest.mark.parametrize(
    ("first", "resaved"), [("00412", "412"), ("412", "00412"), ("1412", "1,412")]
)
def test_a_number_that_a_spreadsheet_resaved_is_the_same_number(here, there, first, resaved):
    here.add([Pupil("Sam Lee", "Sam", first)])
    there.add([Pupil("Sam Lee", "Sam", resaved)])
    assert merge(here, there.backup()) == (0, 0)
    here.rename(here.children()[0].id, "Sam Li")
    assert add(here, [Pupil("Sam Lee", "Sam", resaved)]) == (0, 1)


def pictures(records):
    return {child.name: child.picture for child in records.children()}


@pytest.mark.parametrize("listed", ["Dev Cleo Ben Ana", "New Ben Cleo Dev Ana"])
@pytest.mark.parametrize("has_played", [False, True])
def test_a_list_and_then_a_backup_keeps_the_pictures_on_printed_cards(
    here, there, listed, has_played
):
    there.add(pupils("Ana", "Ben", "Cleo", "Dev"))
    here.add(pupils(*listed.split()))
    if has_played:
        there.save(played(there.children()[0]))
        here.save(played(here.children()[0], "later", when=MONDAY + timedelta(30)))
    merge(here, there.backup())
    assert pictures(there).items() <= pictures(here).items()
    assert len(set(pictures(here).values())) == len(here.children())


def test_a_younger_backup_changes_no_picture_here_and_as_few_of_its_own_as_it_can(here, there):
    here.add(pupils("Ana", "Eve", "Fay"))
    here.save(played(here.children()[0]))
    there.add(pupils("Ben", "Fay", "Eve", "Cleo", "Ana"))
    merge(here, there.backup())
    assert pictures(here) == {"Ana": 0, "Eve": 1, "Fay": 2, "Cleo": 3, "Ben": 4}
