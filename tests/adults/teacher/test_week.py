"""This week on the teacher's page: the day, the show, the paper, and the minutes on screen."""

import re
from collections import Counter
from datetime import date, datetime, time, timedelta

import pytest

from kit.classroom.records import day
from kit.pages.host import Host, InBrowser
from kit.pages.teacher import week
from kit.progress.evidence import Evidence, Try
from tests.pdfs import pages, words
from tests.teachers import Teacher, text_of

CLASS = [f"{first}{last}" for first in ("Zel", "Yor", "Xim", "Wen") for last in "aeiouy"]
SIZE = {"type": "size", "width": 1366, "height": 720, "ratio": 1}


@pytest.fixture
def teacher(tmp_path):
    teacher = Teacher(tmp_path)
    teacher.paste(*CLASS)
    teacher.press("This week", "Age 4")
    return teacher


def again(teacher, *, is_reload=False):
    kept = teacher.last("keep")["kept"] if is_reload else None
    return Teacher(teacher.records.path.parent, kept=kept)


def printed(teacher, label):
    teacher.saved.clear()
    teacher.press(label)
    (pdf,) = teacher.saved.values()
    return [words(page) for page in pages(pdf)]


def dealt(teacher, label):
    teacher.press(label)
    return tuple(re.findall(r"<title>(\d)</title>", teacher.html))


def board_of(teacher, **facts):
    """Return what a new board says of itself, once the browser has given it its size."""
    teacher.page.sections["show"].board._clock.set = lambda *_: None
    teacher.send("board", message=SIZE | facts)
    told = (each["message"] for each in teacher.heard[::-1] if each["type"] == "board")
    return next(each["changes"] for each in told if each["type"] == "show")


def test_the_page_opens_on_the_class_until_a_unit_is_picked_and_then_on_its_first_day(tmp_path):
    teacher = Teacher(tmp_path)
    teacher.press("This week")
    assert "Add your children first" in teacher.text
    teacher.paste("Ana", "Ben")
    assert "Week 1" not in again(teacher).text
    teacher.press("This week", "Age 4")
    text = again(teacher).text
    assert "Week 1: Just enough cars" in text and "Spin, take, park" in text
    assert "Watch. Who takes a handful without counting?" in text


def test_todays_step_outlasts_a_look_ahead_a_reload_and_a_holiday(teacher, monkeypatch):
    teacher.press("Day 1 is done →", "Day 2 is done →", "2")
    assert "Week 2: Who has more?" in again(teacher, is_reload=True).text

    class Later(date):
        @classmethod
        def today(cls):
            return date.today() + timedelta(17)

    for module in (day, week):
        monkeypatch.setattr(module, "date", Later)
    assert "Day 2 ✓ done Day 3 today Day 4 Day 5 Zero is a turn" in again(teacher).text
    teacher.press("Make this today's step")
    assert re.search("Week 2: .* Day 1 today", again(teacher).text)


@pytest.mark.parametrize("label", ["Note tries", "Enter a sheet"])
def test_noting_opens_on_the_days_game(teacher, label):
    teacher.press("3", label)
    assert '<option value="3" selected>' in teacher.html


def test_a_tab_that_is_behind_does_not_skip_a_day(teacher):
    behind = again(teacher)
    for tab in (teacher, behind):
        tab.press("Day 1 is done →")
    assert "Day 2 today" in again(teacher).text


def test_another_unit_keeps_the_place_and_the_last_day_ends_the_unit(teacher):
    teacher.press("6", "Day 5", "Make this today's step", "Change the unit", "Age 5")
    assert re.search("Week 6: Join or split .* Day 5 today", teacher.text)
    teacher.press("Day 5 is done →")
    assert "The six weeks are done" in teacher.text
    teacher.press("Start again at week 1")
    assert "Week 1: Count the hops" in teacher.text and "are done" not in teacher.text


def test_a_backup_keeps_the_place_and_next_years_class_picks_its_own_unit(teacher, tmp_path):
    teacher.press("Day 1 is done →")
    elsewhere = Teacher(tmp_path / "elsewhere")
    elsewhere.upload("merge", teacher.records.backup(), piece=10**6)
    assert "Day 2 today" in again(elsewhere).text
    teacher.records.classes.rename(1, "Owls")
    teacher.paste("Name,Class", *(f"{name},Foxes" for name in CLASS))
    teacher.press("They are all the same children", "Go ahead")
    teacher.press("This week")
    assert "Foxes Owls" in teacher.text
    assert "Pick a unit" in teacher.text


@pytest.mark.parametrize(
    ("name", "value", "shown"),
    [("unit", 9, "Pick a unit"), ("unit", [4], "Pick a unit"), ("step", "x", "Day 1 today")],
)
def test_a_setting_that_this_version_does_not_know_is_passed_over(teacher, name, value, shown):
    teacher.records.set_setting(name, value)
    teacher.press("This week")
    assert shown in teacher.text


@pytest.mark.parametrize("kept", [["show", 30, 0], ["show", 0, 2], ["show", [], "x"], ["week", -1]])
def test_a_tab_that_has_kept_no_real_day_comes_back_to_today(teacher, tmp_path, kept):
    assert "Day 1 today Day 2" in Teacher(tmp_path, kept=[1, *kept]).text


def test_the_show_has_the_warm_up_the_launch_and_the_talk_and_no_name(teacher):
    teacher.records.classes.rename(1, "Owls")
    teacher.records.classes.add("Foxes")
    teacher.press("Day 5")
    assert "Owls" in teacher.text
    before = teacher.records.backup()
    teacher.heard.clear()
    teacher.press("Show on the projector", "Back", "Draw a card ↓")
    assert "Warm up (3 min). Spin a number, and stand up that many children." in teacher.text
    teacher.press("Next")
    shown = board_of(teacher, memory={"format": 1, "options": {"language": "es"}})
    assert (shown["position"], shown["language"]) == ("B:3:4:2", "en")
    teacher.press("Next", "Next")
    for tab in (teacher, again(teacher, is_reload=True)):
        assert "How many cars has Blue parked? How can we be sure?" in tab.text
        assert "Listen for" not in tab.text
    assert not re.search("|".join(["Owls", *CLASS]), str(teacher.heard))
    teacher.press("Close")
    assert "Day 1 today Day 2 Day 3 Day 4 Day 5 How many altogether?" in teacher.text
    assert teacher.records.backup() == before


def test_the_warm_up_deals_the_games_own_deck_and_dice_and_can_hide_them(teacher):
    teacher.press("Day 2", "Show on the projector")
    for _ in range(2):
        cards = Counter(dealt(teacher, "Draw a card ↓")[0] for _ in range(20))
        assert cards == {"0": 2, "1": 6, "2": 6, "3": 6}
    card = dealt(teacher, "Draw a card ↓")
    assert (dealt(teacher, f"{card[0]} Hide ↑"), dealt(teacher, "Look again ↑")) == ((), card)
    teacher.press("Close", "Change the unit", "Age 5", "6", "Show on the projector")
    white, dark = zip(*(dealt(teacher, "Throw the dice ↓") for _ in range(120)), strict=True)
    assert ({*white}, {*dark}) == ({*"123"}, {*"0123"})


@pytest.mark.slow
@pytest.mark.parametrize("age", [3, 4, 5])
def test_every_day_of_a_unit_can_be_shown(teacher, age):
    teacher.press("Change the unit", f"Age {age}")
    for place in range(30):
        teacher.do("go", "show", place)
        teacher.do("deal")
        assert "<svg" in teacher.html and not teacher.page.notice, place
        teacher.press("Next")
        assert board_of(teacher)["problem"] is None, place
        teacher.press("Next")
        assert not teacher.page.notice, place


@pytest.mark.slow
@pytest.mark.parametrize(("age", "language"), [(3, "en"), (4, "fr"), (5, "es")])
def test_week_1_for_24_children_is_at_most_16_sheets_and_says_how_many(teacher, age, language):
    teacher.do("unit", age)
    teacher.do("language", language)
    assert re.search(r"(at most|au plus|como máximo) 16 ", teacher.text, re.IGNORECASE)
    teacher.do("print", 0)
    (pdf,) = teacher.saved.values()
    texts = [words(page) for page in pages(pdf)]
    assert 14 < len(texts) <= 16
    assert len({*texts[-12:]}) == 1 and texts[-13] != texts[-1]
    assert any(all(name in text for name in CLASS) for text in texts)
    assert re.search(rf": {len(texts)}\.", text_of(teacher.page.notice.sentence))


@pytest.mark.slow
def test_a_class_of_31_is_told_of_the_second_pages_and_the_sheet_for_its_odd_child(teacher):
    teacher.paste(*(f"Vol{last}" for last in "aeiouyx"))
    teacher.press("This week")
    assert "At most 22 sheets" in teacher.text
    assert len(printed(teacher, "Print this week")) == 2 + 2 + 2 + 16


def test_a_browser_that_holds_the_class_asks_to_save_it_when_a_day_is_done(teacher, tmp_path):
    on_site = Teacher(tmp_path, Host(browser=InBrowser()))
    assert "Download a backup before you go?" not in on_site.text
    on_site.press("Day 1 is done →")
    assert "Download a backup before you go?" in on_site.text


@pytest.mark.slow
def test_a_later_week_prints_no_game_sheet_twice_unless_asked_and_keeps_the_paper_size(teacher):
    teacher.press("Letter", "4")
    teacher = again(teacher, is_reload=True)
    assert len(few := printed(teacher, "Print this week")) <= 3
    assert [float(n) for n in pages(*teacher.saved.values())[0].mediabox[2:]] == [612, 792]
    teacher.do("earlier", True)
    assert "12 × Game 3: Race to the Flagman, one to a pair" in teacher.text  # noqa: RUF001
    assert len(printed(teacher, "Print this week")) == len(few) + 12


@pytest.mark.slow
def test_each_family_has_a_sheet_and_a_message_in_its_language(tmp_path):
    teacher = Teacher(tmp_path)
    teacher.paste("Ana", "Ben")
    teacher.records.rename(teacher.records.children()[0].id, "Ana <b>")
    teacher.records.set_note([teacher.records.children()[1].id], "language", "es")
    teacher.press("This week", "Age 4", "2")
    messages = dict(re.findall(r'kit-message" lang="(\w+)">(.*?)</p>', teacher.html, re.DOTALL))
    assert {tag: text.count("\n") for tag, text in messages.items()} == {"en": 1, "es": 1}
    assert "semana 2" in messages["es"].lower() and "Ana <b>" not in teacher.html
    ana, ben = printed(teacher, "Print the home sheets")
    assert (
        "Ana <b>" in ana and "week 2" in ana.lower() and "Ben" in ben and "semana 2" in ben.lower()
    )


def test_pairs_play_on_paper_until_she_says_that_she_has_tablets(teacher):
    assert "Minutes on screen" not in teacher.text
    teacher.press("Today")
    assert "They play on paper" in teacher.text
    assert "Start the lesson" not in teacher.text and "Game for" not in teacher.html
    teacher.press("This week", "We have tablets too", "Today", "Start the lesson")
    teacher.press("This week", "On paper", "Today", "End the lesson")
    assert "They play on paper" in teacher.text


def test_the_minutes_are_this_weeks_on_screen_and_a_capped_child_plays_on_paper(tmp_path):
    teacher = Teacher(tmp_path)
    teacher.paste("Ana", "Ben", "Cai")
    ana, ben, _ = teacher.records.children()
    monday = datetime.combine(date.today() - timedelta(date.today().weekday()), time()).astimezone()
    for number, (child, kind, when, seconds) in enumerate(
        [
            (ana, "play", monday, (100, 200, 300, 400)),
            (ana, "check", monday, (20, 9000)),  # a long wait counts as three minutes
            (ben, "play", monday, (70, 130)),
            (ben, "play", monday - timedelta(minutes=1), (100, 200)),
            (ben, "paper", monday, (100, None)),
        ]
    ):
        tries = tuple(Try("move", "alone", None, seconds=each) for each in seconds)
        teacher.records.save(Evidence(f"s{number}", child.id, 3, kind, when, tries))
    teacher.press("This week", "Age 4", "We have tablets too")
    assert "Ana 10 min Ben 2 min Cai 0 min" in teacher.text
    teacher.choose("Cap for each child", "10 min")
    assert "Ana At the cap: 10 min Ben 2 min" in teacher.text
    assert "Ana" in teacher.text.partition("Who plays with whom")[2].partition("Mark absences")[0]
    teacher.press("Today")
    assert "3 here" in teacher.text and "their minutes on screen Ana A turn" in teacher.text
    assert "Game for Ana" not in teacher.html
    teacher.press("This week", "On paper")
    assert teacher.records.today().capped == set()


def test_today_shows_no_list_and_four_pins_until_more_is_asked_for(teacher):
    def lists_in_sight():
        folded = re.sub(r"<details(?![^>]* open).*?</details>", "", teacher.html, flags=re.DOTALL)
        return re.findall(r'<select data-press[^>]*aria-label="(.*?)"', folded)

    teacher.press("We have tablets too", "Today")
    assert lists_in_sight() == []
    teacher.press("Pin…")
    assert len(lists_in_sight()) == 4
    teacher.do("pin", "numerals", "True")
    assert len(lists_in_sight()) == 13
