"""A child is never doubled or fused, and each edit can be tried first and undone."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from random import Random

import pytest

from kit.classroom import edit_words
from kit.classroom.records import Records, RecordsError
from kit.classroom.records.edits import InDoubt
from kit.classroom.records.enrolling import joining, listing, moving
from kit.classroom.records.merge import merging
from kit.classroom.records.undo import UNDO
from kit.classroom.roster import Pupil
from kit.progress.evidence import Evidence, Try
from tests.records import add, load, merge, move


def pupils(text):
    """From "Ana Ruiz 101, Ben"."""
    rows = (each.split() for each in text.split(", "))
    numbered = (row if row[-1].isdecimal() else [*row, ""] for row in rows)
    return [Pupil(" ".join(words), words[0], number) for *words, number in numbered]


def school(home, **lists):
    load(records := Records(home), {name: pupils(text) for name, text in lists.items()})
    return records


def everyone(records):
    return [c for each in records.classes.all() for c in records.of(each.id).children()]


def id_of(records, name, nth=0):
    return [child.id for child in everyone(records) if child.name == name][nth]


def play(records, name, sitting, nth=0):
    when, tries = datetime(2026, 3, 2, tzinfo=UTC), (Try("count", "alone", None),)
    records.save(Evidence(sitting, id_of(records, name, nth), 3, "play", when, tries))


def contents(records):
    """Each child's name and sittings, by class."""
    return {
        each.title: [
            " ".join([c.name, *sorted(seen.sitting for seen in records.evidence(c.id))])
            for c in records.of(each.id).children()
        ]
        for each in records.classes.all()
    }


def questions(records, edit):
    before = records.path.read_bytes()
    with pytest.raises(InDoubt) as doubt:
        records.apply(edit)
    assert records.path.read_bytes() == before
    return [edit_words.asking(each) for each in doubt.value.outcome.open_questions]


@pytest.fixture
def here(tmp_path):
    records = school(tmp_path / "here", Reception="Iñaki Gil 101, Emma Roy 102, Ben Ito 103")
    play(records, "Iñaki Gil", "a")
    play(records, "Emma Roy", "b")
    return records


NEXT_YEAR = {
    "1A": pupils("Inaki Gil 00101, Ben Itoh 103, Zoé Lee 200"),
    "1B": pupils("Emma Roy 102"),
}


def test_next_years_list_moves_known_numbers_with_their_history(here):
    here.set_setting("curriculum", "england")
    here.set_setting("site", "https://example.org/kit/")
    here.set_note([id_of(here, "Emma Roy")], "comment", "A good year")
    before = here.path.read_bytes()
    told = dict(edit_words.about_children(here.rehearse(listing(NEXT_YEAR))))
    assert here.path.read_bytes() == before
    moves = (
        "Moves to 1A, with all their history. "
        "Is the same child as “{}”, but keeps this name until you rename them."
    )
    assert told == {
        "Iñaki Gil": moves.format("Inaki Gil"),
        "Ben Ito": moves.format("Ben Itoh"),
        "Emma Roy": "Moves to 1B, with all their history. Your comment for the family is cleared.",
        "Zoé Lee": "Joins 1A.",
    }
    load(here, NEXT_YEAR)
    assert contents(here) == {
        "1A": ["Iñaki Gil a", "Ben Ito", "Zoé Lee"],
        "1B": ["Emma Roy b"],
        "Reception": [],
    }
    new = here.of(here.classes.named("1B").id)
    assert new.settings() == {"curriculum": "england", "site": "https://example.org/kit/"}
    assert new.notes("comment") == {}


@pytest.mark.parametrize(
    ("name", "listed", "asked"),
    [
        ("1A", "Olu Ade 102", "Olu Ade (no. 102)"),  # a number that the school has used again
        ("1A", "Emma Roy", "Emma Roy"),
        ("Reception", "Emma Roy 555", "Emma Roy (no. 555)"),
        ("Reception", "Inaki Gil", "Inaki Gil"),
        ("Reception", "Emma Roy, Al, Bo, Cy", "Emma Roy"),  # or else next year's class
    ],
)
def test_doubt_is_a_question_and_either_answer_holds(here, name, listed, asked):
    edit, size = listing({name: pupils(listed)}), len(pupils(listed))
    assert questions(here, edit) == [f"Is {asked} already here?"]
    assert (here.rehearse(edit, True).new, here.rehearse(edit, False).new) == (size - 1, size)


def test_another_class_with_a_common_name_and_its_lines_numbered_asks_nothing(tmp_path):
    records = school(tmp_path, Owls="Emma 1, Ben 2, Cy 3")
    assert load(records, {"Foxes": pupils("Emma 1, Dan 2, Eve 3")}).new == 3


def test_a_class_that_moves_up_with_no_numbers_is_asked_about(tmp_path):
    records = school(tmp_path, Owls="Emma, Ben, Cy, Di")
    edit = listing({"Foxes": pupils("Emma, Ben, Cy, Eve")})
    assert len(questions(records, edit)) == 3
    records.apply(edit, True)
    assert contents(records) == {"Foxes": ["Emma", "Ben", "Cy", "Eve"], "Owls": ["Di"]}


def test_a_list_names_the_class_that_had_no_name(tmp_path):
    (records := Records(tmp_path)).add(pupils("Ana, Ben"))
    load(records, {"Owls": pupils("Ana, Ben, Cy")})
    assert contents(records) == {"Owls": ["Ana", "Ben", "Cy"]}


@pytest.mark.parametrize("way", ["list", "move", "backup"])
def test_a_new_class_never_goes_into_an_archived_one(here, tmp_path, way):
    there = school(tmp_path / "there", Reception="Al")
    load(here, {"Other": pupils("Al")} if way == "move" else {})
    here.classes.archive(here.classes.named("Reception").id)
    edits = {
        "list": lambda: listing({"Reception": pupils("Al")}),
        "move": lambda: moving([id_of(here, "Al")], "Reception"),
        "backup": lambda: merging(there.backup()),
    }
    here.apply(edits[way]())
    assert contents(here)["Reception"] == ["Al"]
    assert not here.classes.named("Reception").is_archived
    assert len(contents(here)["Reception (archived)"]) == 3


def test_a_colleagues_class_that_shares_an_emma_stays_apart(tmp_path):
    here, there = Records(tmp_path / "a"), Records(tmp_path / "b")
    here.add(pupils("Ana, Ben, Emma, Cy, Di"))
    there.add(pupils("Emma, Fay, Gus, Hal, Ivy"))
    play(there, "Emma", "hers")
    before = here.children()
    assert [merge(here, there.backup()) for _ in range(2)] == [(5, 1), (0, 0)]
    assert (here.children(), here.evidence()) == (before, ())
    assert here.of(2).children()[0].picture == there.children()[0].picture


def test_namesakes_loaded_on_two_computers_are_asked_about_once(tmp_path):
    here, there = (school(tmp_path / each, Owls="Sam, Sam, Ana") for each in "ab")
    play(there, "Sam", "first")
    edit = merging(there.backup())
    assert questions(here, edit) == ["Is Sam (1 sitting) already here?", "Is Sam already here?"]
    here.apply(edit, {0: id_of(here, "Sam", 1), 1: id_of(here, "Sam", 0)})
    play(there, "Sam", "second", nth=1)
    merge(here, there.backup())
    assert contents(here) == {"Owls": ["Sam second", "Sam first", "Ana"]}


def test_an_older_backup_follows_two_children_whose_names_were_swapped(tmp_path):
    here, there = school(tmp_path / "a", Owls="Ana, Ben"), Records(tmp_path / "b")
    merge(there, here.backup())
    play(there, "Ana", "s")
    ana, ben = id_of(here, "Ana"), id_of(here, "Ben")
    here.rename(ana, "Ben")
    here.rename(ben, "Ana")
    merge(here, there.backup())
    assert [len(here.evidence(id)) for id in (ana, ben)] == [1, 0]


def test_a_renamed_childs_old_name_is_a_question(tmp_path):
    records = school(tmp_path, Owls="Sam, Ana")
    records.rename(id_of(records, "Sam"), "Samir")
    assert questions(records, listing({"": pupils("Sam")})) == ["Is Sam already here?"]
    assert add(records, pupils("Sam, Samir, Ana")) == (1, 2)


@pytest.mark.parametrize(("answer", "size"), [(True, 3), (False, 2)])
def test_an_erased_child_comes_back_only_when_she_says_so(here, answer, size):
    edit = merging(here.backup())
    here.erase(id_of(here, "Emma Roy"))
    assert b"Emma" not in here.path.read_bytes() and not here.can_undo()
    assert questions(here, edit) == [
        "Emma Roy (no. 102, 1 sitting) seems to have been erased here."
    ]
    here.apply(edit, answer)
    assert len(here.children()) == size


def test_a_backup_opens_on_the_class_that_was_in_use(here, tmp_path):
    load(here, {"Foxes": pupils("Al")})
    here.classes.use(here.classes.named("Foxes").id)
    fresh, busy = Records(tmp_path / "fresh"), school(tmp_path / "busy", Owls="Zoé")
    for records, first in ((fresh, "Al"), (busy, "Zoé")):
        merge(records, here.backup())
        assert records.children()[0].name == first


def test_two_entries_are_joined_and_an_older_backup_does_not_part_them(here):
    here.add(pupils("Em"))
    play(here, "Em", "c")
    old = here.backup()
    here.apply(joining(id_of(here, "Emma Roy"), id_of(here, "Em")))
    assert merge(here, old) == (0, 0)
    assert contents(here) == {"Reception": ["Iñaki Gil a", "Emma Roy b c", "Ben Ito"]}


def tables(records):
    with closing(sqlite3.connect(records.path)) as database:
        names = ("classes", "children", "sittings", "notes")
        return [sorted(database.execute(f"SELECT * FROM {name}")) for name in names]


@pytest.mark.parametrize("seed", range(12))
def test_any_edit_does_what_was_shown_and_is_undone_whole(here, tmp_path, seed):
    chance, there = Random(seed), school(tmp_path / "b", Reception="Emma Roy, Ben Ito, Al")
    play(there, "Emma Roy", "x")
    here.set_note([id_of(here, "Ben Ito")], "comment", "Bravo")
    for step in range(4):
        ids = chance.sample([child.id for child in everyone(here)], 2)
        edits = [listing(NEXT_YEAR), merging(there.backup()), moving(ids, f"Class {step}x")]
        edit, answer = chance.choice([*edits, joining(*ids)]), chance.random() < 0.5
        before, shown = tables(here), here.rehearse(edit, answer)
        assert here.apply(edit, answer) == shown
        if tables(here) != before:
            here.apply(UNDO)
            assert tables(here) == before and not here.can_undo()
            here.apply(edit, answer)
        if len(everyone(here)) < 2:
            break


def test_undoing_keeps_what_was_played_since_or_refuses(here):
    load(here, NEXT_YEAR)
    play(here, "Ben Ito", "later")
    here.rename(id_of(here, "Ben Ito"), "Benji Ito")
    here.apply(UNDO)
    assert contents(here) == {"Reception": ["Iñaki Gil a", "Emma Roy b", "Benji Ito later"]}
    assert b"Zo" not in here.path.read_bytes()
    load(here, NEXT_YEAR, True)
    play(here, "Zoé Lee", "new")
    with pytest.raises(RecordsError, match=r"lose .* Zoé Lee"):
        here.apply(UNDO)


def test_one_child_who_changes_class_keeps_the_comment(here):
    load(here, {"Foxes": pupils("Al")})
    here.set_note([ben := id_of(here, "Ben Ito")], "comment", "Bravo")
    move(here, [ben], here.classes.named("Foxes").id)
    assert here.record(ben).note("comment") == "Bravo"
