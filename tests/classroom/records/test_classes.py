"""Several classes in one file: keeping them apart, moving children, and merging."""

from dataclasses import replace
from datetime import UTC, date, datetime

import pytest

from kit.classroom.plan import Group, Plan
from kit.classroom.records import Records, RecordsError
from kit.classroom.roster import Pupil
from kit.progress.evidence import Evidence, Try
from tests.records import load, merge, move, overrules


def pupils(names):
    return [Pupil(name, name) for name in names.split()]


def school(home, **lists):
    records = Records(home)
    load(records, {name: pupils(names) for name, names in lists.items()})
    return records


def of(records, name):
    return records.of(records.classes.named(name).id)


def who(records, class_name, name):
    return next(each.id for each in of(records, class_name).children() if each.name == name)


def play(records, child, sitting="s"):
    seen = (Try("count", "alone", None),)
    records.save(Evidence(sitting, child, 3, "play", datetime(2026, 3, 2, tzinfo=UTC), seen))


def contents(records):
    """Each child's name with their number of sittings, by class."""
    return {
        each.title: [
            f"{c.name}{len(records.evidence(c.id))}" for c in records.of(each.id).children()
        ]
        for each in records.classes.all()
    }


@pytest.fixture
def here(tmp_path):
    return school(tmp_path / "here", Owls="Ana Sam", Foxes="Sam Zoé")


def test_each_class_has_its_own_children_pictures_sittings_and_rules(here):
    play(here, who(here, "Foxes", "Sam"))
    of(here, "foxes ").set_most_wins(3)
    assert contents(here) == {"Foxes": ["Sam1", "Zoé0"], "Owls": ["Ana0", "Sam0"]}
    assert [(c.short_name, c.picture) for c in of(here, "Foxes").children()] == [
        ("Sam", 0),
        ("Zoé", 1),
    ]
    assert (of(here, "Owls").evidence(), of(here, "Owls").today().most_wins) == ((), 1)


def test_the_class_in_use_is_the_last_used_that_is_not_archived(here):
    foxes = here.classes.named("Foxes").id
    assert here.children()[0].name == "Ana"
    here.classes.use(foxes)
    assert Records(here.path.parent).children()[0].name == "Sam"
    here.classes.archive(foxes)
    assert (here.children()[0].name, len(here.of(foxes).children())) == ("Ana", 2)
    with pytest.raises(RecordsError, match="Foxes is archived"):
        here.classes.use(foxes)


@pytest.mark.parametrize(
    ("name", "cause"), [(" OWLS", "already"), ("\u200b", "60"), ("x" * 61, "60")]
)
def test_a_name_that_is_taken_blank_or_long_is_refused(here, name, cause):
    foxes = here.classes.named("Foxes").id
    for change in (here.classes.add, lambda name: here.classes.rename(foxes, name)):
        with pytest.raises(RecordsError, match=cause):
            change(name)
    assert list(contents(here)) == ["Foxes", "Owls"]


def test_a_child_moves_with_their_history_and_leaves_the_old_plan_and_queue(here):
    ana, sam = (each.id for each in here.children())
    play(here, ana)
    here.overrule(ana, 3, True)
    here.set_note([ana], "pin game", 5)
    here.change_plan(lambda _: Plan((Group((ana, sam), 1),), date.today().isoformat()))
    here.update((), lambda today: today.queue.sit("one", (ana, sam), 0))
    foxes = of(here, "Foxes")
    move(here, [ana], foxes.today().class_id)
    assert contents(here) == {"Foxes": ["Ana1", "Sam0", "Zoé0"], "Owls": ["Sam0"]}
    assert (overrules(foxes), foxes.today().pins) == ({(ana, 3): True}, {ana: {"game": 5}})
    assert len({each.picture for each in foxes.children()}) == 3
    assert ana not in str(here.settings())


def test_a_lesson_and_an_absence_end_with_their_day(here):
    ana, sam = (each.id for each in here.children())
    here.set_note([ana], "absent", "2026-03-02")
    here.change_plan(lambda _: Plan((Group((ana, sam), 1),), "2026-03-02"))
    assert (here.today().absent, here.today().plan) == (frozenset(), Plan())


def test_erasing_leaves_nothing_in_the_plan_the_queue_the_pins_or_the_comments(here):
    ana, sam = (each.id for each in here.children())
    play(here, ana)
    here.set_note([ana], "comment", "A careful counter")
    here.change_plan(lambda _: Plan((Group((ana, sam), 1),)))
    stale = here.update(
        (), lambda today: today.queue.sit("one", (ana, sam), 0).finish("one", ana, 3, 0)
    )
    here.erase(ana)
    here.update((), lambda _: stale.queue)
    here.change_plan(lambda today: replace(today.plan, groups=(Group((ana, sam), 2),)))
    here.set_note([ana], "pin game", 3)
    assert [trace in here.path.read_bytes() for trace in (ana.encode(), b"Ana", b"careful")] == [
        False
    ] * 3
    assert here.today().plan.groups == (Group((sam,), 2),)


def test_a_backup_moves_every_class_with_its_notes_and_settings(here, tmp_path):
    zoe, there = who(here, "Foxes", "Zoé"), Records(tmp_path / "there")
    play(here, zoe)
    here.set_note([zoe], "comment", "Bravo")
    of(here, "Foxes").set_setting("curriculum", "england")
    here.classes.archive(here.classes.named("Owls").id)
    assert merge(there, here.backup()) == (4, 1)
    assert (contents(there), there.classes.all()) == (contents(here), here.classes.all())
    assert (there.notes("comment"), there.settings()) == ({zoe: "Bravo"}, {"curriculum": "england"})
    old = here.backup()
    here.set_note([zoe], "comment", None)
    before = here.path.read_bytes()
    assert merge(here, old) == (0, 0) and here.path.read_bytes() == before


def test_namesakes_in_two_machines_classes_stay_two(tmp_path):
    here, there = school(tmp_path / "a", Owls="Sam"), school(tmp_path / "b", Foxes="Sam")
    play(there, who(there, "Foxes", "Sam"))
    merge(here, there.backup())
    assert contents(here) == {"Foxes": ["Sam1"], "Owls": ["Sam0"]}


def test_a_renamed_class_and_a_moved_child_are_not_doubled_in_either_direction(here, tmp_path):
    there = Records(tmp_path / "there")
    merge(there, here.backup())
    play(there, who(there, "Owls", "Ana"))
    move(here, [who(here, "Owls", "Ana")], here.classes.named("Foxes").id)
    here.classes.rename(here.classes.named("Foxes").id, "Cubs")
    assert (merge(here, there.backup()), merge(there, here.backup())) == ((0, 1), (0, 0))
    assert contents(here) == {"Cubs": ["Ana1", "Sam0", "Zoé0"], "Owls": ["Sam0"]}
    assert contents(there) == {"Foxes": ["Sam0", "Zoé0"], "Owls": ["Ana1", "Sam0"]}


def test_last_years_sam_is_not_taken_for_this_years(tmp_path):
    here = school(tmp_path, Owls="Ana Sam")
    play(here, who(here, "Owls", "Sam"))
    last_year = here.backup()
    move(here, [each.id for each in here.children()], here.classes.add("Year 1"))
    here.add(pupils("Sam Ben"))
    assert merge(here, last_year) == (0, 0)
    assert contents(here) == {"Owls": ["Sam0", "Ben0"], "Year 1": ["Ana0", "Sam1"]}


def test_an_unnamed_backup_finds_its_class_by_its_children_or_else_is_a_new_one(here, tmp_path):
    for folder, names in (("a", "Zoé Sam Bo"), ("b", "Eve Fay Sam")):
        there = Records(tmp_path / folder)
        there.add(pupils(names))
        for _ in range(2):
            merge(here, there.backup())
    assert contents(here) == {
        "Class 3": ["Eve0", "Fay0", "Sam0"],
        "Foxes": ["Sam0", "Zoé0", "Bo0"],
        "Owls": ["Ana0", "Sam0"],
    }
