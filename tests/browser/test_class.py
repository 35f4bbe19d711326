"""From a class list to a slip in the class view, on the teacher's page and a board."""

import csv
import io
import re
from datetime import date, timedelta
from pathlib import Path
from zipfile import ZipFile

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from kit.classroom.records import Records
from kit.pages.teacher.page import TABS
from kit.progress.names import slip_name
from kit.table.picker import child
from kit.table.race.driving import Driving
from kit.table.targets import DONE, MIX, square
from kit.words import say, use_language
from tests.browser.harness import LAPTOP, PHONE, serving
from tests.programs import wait_until
from tests.records import class_picker, merge

ROSTER = "École des Tilleuls\r\n\r\nNom;Prénom\r\nMartin;Zoé\r\nRuiz;Ana\r\nIto;Ben\r\n;=1+1\r\n"
ON_THE_BOARD = ["=1+1", "Ana", "Ben", "Zoé"]


@pytest.fixture(scope="module")
def school(browser, tmp_path_factory):
    """A server of its own, because a class would put the picker before every other test's game."""
    home = tmp_path_factory.mktemp("school")
    with serving(home, "play") as link:
        yield link, Records(home / "KIT123_HOME")


def open_with_a_class(visitor, school):
    link, records = school
    records.erase_all()
    page = visitor.page
    page.goto(link.replace("/?", "/teacher?"))
    file = {"name": "classe.csv", "mimeType": "text/csv", "buffer": ROSTER.encode("cp1252")}
    page.locator("input[accept*=csv]").set_input_files(file)
    page.locator(".kit-preview .kit-main").click()
    expect(page.locator(".kit-class tbody tr")).to_have_count(4)
    return page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def download(page, name):
    with page.expect_download() as arriving:
        button(page, name).click()
    return arriving.value.suggested_filename, Path(arriving.value.path()).read_bytes()


def play_with_one_miscount(visitor, link):
    """Zoé and Ana play Game 3. Returns the name of the one who went a space too far."""
    visitor.page.goto(f"{link}&game=3&seed=1&help=count")
    visitor.wait_for_paint()
    picker = class_picker(len(ON_THE_BOARD))
    for name, prompt in (("Zoé", "picker.1"), ("Ana", "picker.2")):
        expect(visitor.caption).to_have_text(say(prompt))
        visitor.press_at(*visitor.where(child(ON_THE_BOARD.index(name)), picker))
    visitor.follow(3, seed=1, help="count")
    table = visitor.table
    visitor.tap(MIX, square(0))  # the second child picks a square
    anas_colour = table.activity.player
    while not (isinstance(table.activity, Driving) and table.activity.steps):
        visitor.tap(table.activity.right_tap())
    while (target := table.activity.right_tap()) != DONE:
        visitor.tap(target)
    miscounter = "Ana" if table.activity.player == anas_colour else "Zoé"
    last = table.activity.steps[-1]
    visitor.tap(last._replace(number=last.number + 1), DONE)
    visitor.play_to_the_end()
    return miscounter


def test_a_miscount_in_a_game_is_found_in_the_class_view_and_its_downloads(visit, school, tmp_path):
    page = open_with_a_class(visit(), school)
    expect(page.get_by_role("status")).to_have_text("Added 4 children.")
    miscounter = play_with_one_miscount(visit(), school[0])

    slip = slip_name("too_many")
    expect(page.locator(".kit-class .kit-slips")).to_have_text([f"Game 3: {slip}"])
    expect(page.locator(".kit-class tbody tr", has_text=slip)).to_contain_text(miscounter)

    name, data = download(page, "Export CSV")
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert name.endswith(".csv")
    assert [row["First name"] for row in rows if slip in row["Game 3"]] == [miscounter]
    _, data = download(page, "Export XLSX")
    cell = load_workbook(io.BytesIO(data)).active["A2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")
    button(page, "Records").click()
    elsewhere = Records(tmp_path / "elsewhere")
    merge(elsewhere, download(page, "Download a backup")[1])
    assert len(elsewhere.evidence()) == 2
    assert elsewhere.evidence() == school[1].evidence()

    button(page, "Print").click()
    button(page, "Make the files").click()
    _, pdf = download(page, "name-cards.pdf")
    packed = ZipFile(io.BytesIO(download(page, "Download all as a ZIP")[1]))
    assert pdf.startswith(b"%PDF-")
    assert packed.read("name-cards.pdf") == pdf


def test_the_page_speaks_the_browsers_language_and_works_by_keyboard(visit, school):
    page = open_with_a_class(visit(locale="fr-CA"), school)
    focus = page.locator(".kit-teacher :focus")

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    with use_language("fr"):
        expect(page.locator(".kit-teacher")).to_have_attribute("lang", "fr")
        expect(focus).to_have_text(say("teacher.tab.class"))
        button(page, "=1+1").first.focus()
        press("Tab", "ArrowDown", "ArrowRight", "ArrowRight")
        about = focus.get_attribute("title")
        assert about.startswith(f"Ben, {say('class.game', number=2)}")
        press("Enter")
        expect(page.locator(".kit-games :focus")).to_have_attribute("aria-label", about)

        page.get_by_label(say("teacher.paper.day")).fill(f"{(day := date.today() - timedelta(40))}")
        page.get_by_label(say("teacher.paper.right")).fill("3")
        press("Tab")
        button(page, say("teacher.paper.add")).press("Enter")
        expect(page.locator("time")).to_contain_text(re.compile(rf" {day.day} \S+ {day.year}"))
        button(page, say("teacher.discard")).press("Enter")
        expect(focus).to_have_text(say("teacher.restore"))
        button(page, say("teacher.erase.child")).press("Enter")
        expect(focus).to_have_text(say("teacher.erase.keep"))
        button(page, say("teacher.back")).press("Enter")
        expect(page.locator(".kit-class :focus")).to_have_count(1)
        assert focus.get_attribute("title").startswith(about[:12])

        button(page, say("teacher.tab.roster")).press("Enter")
        page.get_by_label(say("teacher.roster.prompt")).fill("Inés")
    page.get_by_role("combobox").select_option(label="Español")
    with use_language("es"):
        expect(page.locator(".kit-teacher")).to_have_attribute("lang", "es")
        button(page, say("teacher.roster.check")).press("Enter")
        button(page, say("teacher.preview.add", n=1)).press("Enter")
        expect(page.get_by_role("status")).to_contain_text(say("roster.newcomers", names="Inés"))
    page.reload()
    expect(page.locator(".kit-teacher")).to_have_attribute("lang", "es")


def test_a_name_is_corrected_by_keyboard_and_stays_text(visit, school, audit):
    page = open_with_a_class(visit(), school)
    ids = [each.id for each in school[1].children()]
    button(page, "Ana Ruiz").click()
    button(page, "Rename").press("Enter")
    field, name = page.get_by_label(say("teacher.rename.name")), 'Anna "<b>" Ruiz'
    expect(field).to_be_focused()
    expect(field).to_have_value("Ana Ruiz")
    assert audit(page, ".kit-teacher") == []
    field.fill(" ")
    button(page, "Done").click()
    expect(page.get_by_role("alert")).to_contain_text("The name was not changed")
    field.fill(name)
    field.press("Enter")
    expect(page.locator(".kit-child h2")).to_have_text(name)
    button(page, "Rename").click()
    expect(field).to_have_value(name)
    button(page, "Done").click()
    expect(field).to_have_count(0)
    assert [each.id for each in school[1].children()] == ids
    assert school[1].children()[1].name == name


def test_axe_finds_nothing_on_the_teachers_page(visit, school, audit):
    page = open_with_a_class(visit(), school)
    assert audit(page, ".kit-teacher") == []
    button(page, "Ana Ruiz").click()
    button(page, say("teacher.back")).wait_for()
    assert audit(page, ".kit-teacher") == []
    for tab in (each for each in TABS[1:] if each != "live"):
        button(page, say(f"teacher.tab.{tab}")).first.click()
        expect(page.locator("nav [aria-pressed=true]")).to_have_text(say(f"teacher.tab.{tab}"))
        assert audit(page, ".kit-teacher") == []


def test_a_list_is_corrected_before_it_is_saved(visit, school, audit):
    page = open_with_a_class(visit(), school)
    button(page, "Add children").click()
    page.get_by_label(say("teacher.roster.prompt")).fill("Gil,Eva,pupil\nRoy,Bo,pupil\nLee,Al,left")
    button(page, "Check these names").click()
    page.get_by_label("Column 1").select_option(label="Last name")
    expect(page.get_by_label("Gil", exact=True)).to_be_checked()
    page.get_by_label("Column 2").select_option(label="First name")
    page.get_by_label("Eva Gil").press("Space")
    expect(button(page, "Add 1 child")).to_be_visible()
    expect(page.get_by_label("Eva Gil")).to_be_focused()
    page.get_by_text("Al Lee").click()
    assert audit(page, ".kit-teacher") == []
    assert len(school[1].children()) == 4
    button(page, "Add 2 children").click()
    expect(page.get_by_role("status")).to_contain_text("New in the class: Bo Roy, Al Lee.")


def test_the_teachers_page_and_the_workshop_say_when_the_kit_has_stopped(visit, tmp_path):
    pages = {"teacher": visit().page, "workshop": visit().page}
    with serving(tmp_path, "play") as link:
        for name, page in pages.items():
            page.goto(link.replace("/?", f"/{name}?"))
            page.locator(f".kit-{name} nav button").first.wait_for()
            expect(page.locator(".kit-paused-page")).to_be_empty()
    for name, page in pages.items():
        page.get_by_text("The kit is not answering").wait_for()
        expect(page.locator(f"[inert] .kit-{name} nav").first).to_be_attached()


def test_typing_focus_and_scroll_survive_an_update_and_a_field_saves_by_itself(visit, school):
    page, records = open_with_a_class(visit(PHONE), school), school[1]
    button(page, "Ana Ruiz").click()
    count, comment = (
        page.get_by_label(say("teacher.paper.right")),
        page.get_by_label("Your comment"),
    )
    count.fill("7")
    comment.press_sequentially("Counts care")
    for _ in "care":
        page.keyboard.press("ArrowLeft")
    top = comment.bounding_box()["y"]
    ana = next(each.id for each in records.children() if each.name == "Ana Ruiz")
    records.overrule(ana, 1, True)
    expect(button(page, "Ready")).to_have_attribute("aria-pressed", "true")
    assert abs(comment.bounding_box()["y"] - top) < 2
    page.keyboard.type("with ")
    wait_until(lambda: records.notes("comment") == {ana: "Counts with care"})
    expect(count).to_have_value("7")
    page.reload()
    expect(comment).to_have_value("Counts with care")
    button(page, "Print").click()
    page.get_by_label(say("reports.site")).press_sequentially("school.example")
    wait_until(lambda: records.settings().get("site") == "https://school.example/")


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_a_lists_questions_are_answered_and_a_name_is_edited(visit, school, audit, device):
    link, records = school
    records.erase_all()
    page = visit(device).page
    page.goto(link.replace("/?", "/teacher?"))
    text = 'Name,Age,Left on\n"Gil, Eva",5,\n"Moss, Ivy (epilepsy)",4,\n"Wu, Cy",5,2 May'
    file = {"name": "class.csv", "mimeType": "text/csv", "buffer": text.encode()}
    page.locator("input[accept*=csv]").set_input_files(file)
    for answer in ("The first name", "No, leave it off", "Leave out those who have it"):
        expect(page.locator(".kit-preview .kit-main")).to_have_count(0)
        button(page, answer).click()
    expect(button(page, "Add 2 children")).to_be_visible()
    button(page, "Edit the names").click()
    page.get_by_label("Name on line 2").fill("Ève Gil")
    assert audit(page, ".kit-preview") == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.get_by_label("Name on line 3").fill("Ivy Mossman")
    button(page, "Add 2 children").click()  # at once, while the field still has the focus
    expect(page.locator(".kit-class tbody tr")).to_have_count(2)
    assert [each.name for each in records.children()] == ["Ève Gil", "Ivy Mossman"]
