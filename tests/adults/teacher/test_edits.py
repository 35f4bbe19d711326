"""The page shows what a list, a move, a join or a merge will do, and can take it back."""

from datetime import date, datetime

import pytest

from kit.classroom.roster import Pupil
from kit.pages.host import Host, InBrowser
from tests.teachers import Teacher

pytestmark = pytest.mark.slow


@pytest.fixture
def owls(tmp_path):
    teacher = Teacher(tmp_path / "here")
    teacher.paste("ID,Name,Class", "101,Iñaki Gil,Owls", "102,Emma Roy,Owls")
    teacher.saw(teacher.records.children()[0], None)
    return teacher


def contents(teacher):
    records = teacher.records
    return {c.title: [e.name for e in records.of(c.id).children()] for c in records.classes.all()}


def test_next_years_list_is_shown_then_made_once_and_then_undone(owls):
    before = contents(owls)
    owls.paste("ID,Name,Class", "101,Inaki Gil,1A", "200,Zoé Lee,1A", "102,Emma Roy,1B")
    assert "Iñaki Gil Moves to 1A, with all their history." in owls.text
    assert contents(owls) == before
    owls.press("Go ahead")
    owls.do("confirm")  # the second of a double click
    assert contents(owls) == {"1A": ["Iñaki Gil", "Zoé Lee"], "1B": ["Emma Roy"], "Owls": []}
    owls.press("Records", "Undo…")
    assert "Zoé Lee This entry goes." in owls.text
    owls.press("Go ahead", "Records")
    assert contents(owls) == before and "Undo…" not in owls.text


def test_a_list_that_names_a_class_goes_there_unless_she_says_otherwise(owls):
    owls.paste("Name,Class", "Al,Foxes", "Bo,Foxes")
    assert "New class: Foxes." in owls.text
    owls.press("Put them in Owls instead", "Go ahead")
    assert contents(owls) == {"Owls": ["Iñaki Gil", "Emma Roy", "Al", "Bo"]}


def test_what_another_tab_changed_meanwhile_is_shown_before_it_is_made(owls):
    owls.paste("ID,Name", "102,Emma Roy", "300,Al Ito")
    owls.records.add([Pupil("Al Ito", "Al", "300")])
    owls.press("Go ahead")
    assert "records have changed" in owls.text and "Al Ito Is already in Owls." in owls.text


def test_a_reload_in_mid_edit_changes_nothing(owls):
    owls.paste("ID,Name,Class", "101,Iñaki Gil,1A")
    again = Teacher(owls.records.path.parent, kept=owls.last("keep")["kept"])
    assert "Go ahead" not in again.text and list(contents(again)) == ["Owls"]


def test_two_entries_are_joined(owls):
    owls.press("Class", "Emma Roy", "Listed twice?", "Iñaki Gil")
    assert "“Iñaki Gil”, but keeps this name until you rename them. Gains 1 sitting." in owls.text
    owls.press("Go ahead")
    (emma,) = owls.records.children()
    assert (emma.name, len(owls.records.evidence(emma.id))) == ("Emma Roy", 1)


def test_a_backup_asks_before_it_brings_an_erased_child_back(owls):
    backup = owls.records.backup()
    owls.records.erase(owls.records.children()[0].id)
    owls.press("Records")
    owls.upload("merge", backup)
    assert "Iñaki Gil (no. 101, 1 sitting) seems to have been erased here." in owls.text
    owls.press("Leave them out", "Go ahead")
    assert contents(owls) == {"Owls": ["Emma Roy"]}


def test_a_search_does_not_hide_newcomers(owls):
    owls.type("search", "emma")
    owls.paste("Al Ito")
    assert "Al Ito" in owls.text and "Iñaki Gil" in owls.text


def test_each_classs_files_have_its_name(owls):
    owls.press("Export CSV", "Records", "Add a class")
    owls.submit("add", "Year 1/2")
    owls.paste("Al")
    owls.press("Export CSV")
    assert list(owls.saved) == [f"class-{date.today()}-{c}.csv" for c in ("Owls", "Year-1-2")]


def test_an_undo_that_another_tab_has_made_is_no_longer_offered(owls, tmp_path):
    owls.paste("Al")
    other = Teacher(tmp_path / "here")
    for each in (owls, other):
        each.press("Records", "Undo…")
    other.press("Go ahead")
    owls.press("Go ahead")
    assert "There is nothing to undo." in owls.text and "Go ahead" not in owls.text


def test_the_other_way_follows_a_change_of_language(owls):
    owls.paste("Name,Class", "Al,Foxes", "Bo,Foxes")
    owls.do("language", "fr")
    assert "Les mettre plutôt dans Owls" in owls.text


def test_on_the_site_a_backup_that_is_opened_is_not_said_to_be_made_then(owls, tmp_path):
    owls.press("Records", "Download a backup")
    browser = InBrowser()
    site = Teacher(tmp_path / "site", Host(browser=browser))
    site.upload("merge", *owls.saved.values(), piece=10**6)
    assert site.last("opened") and not site.last("saved")
    browser.saved, browser.was_opened = datetime(2026, 3, 2), True
    site.press("Today", "Start the lesson")
    assert "Opened from a backup" in site.text and "Last backup" not in site.text
    assert "Live" not in site.text.split()


def test_the_code_for_tablets_is_in_the_top_bar_only_where_they_can_join(owls, tmp_path):
    laptop = Teacher(tmp_path / "here", Host(links={"join": "/join"}))
    assert '<a href="/join" target="_blank">Code for tablets</a>' in laptop.html
    assert "Code for tablets" not in owls.text
