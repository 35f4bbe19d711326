"""The workshop, worked by the buttons that it shows."""

import asyncio
import json
import sys
from pathlib import Path
from random import Random

import pytest

import kit
from kit import rules
from kit.classroom.records import Records
from kit.classroom.roster import Pupil
from kit.flow.holders import read_inventions
from kit.inventing import game_file
from kit.inventing.invention import Invention
from kit.pages.host import Host, InBrowser
from kit.pages.workshop import drawings, plots
from kit.pages.workshop.page import WorkshopPage
from kit.rules.race.position import BLUE, RED
from kit.scene import palette
from kit.scene.art import inventing as pictures
from kit.scene.race.backdrop import backdrop
from kit.scene.race.layout import layout_for
from kit.scene.scene import TALL, WIDE
from kit.scene.shapes import Polygon
from kit.table.targets import space
from tests.sittings import computers_taps
from tests.teachers import Adult, text_of

pytestmark = pytest.mark.slow


class Inventor(Adult):
    def __init__(self, language=None, **browser):
        super().__init__(lambda send: WorkshopPage(send, Host(), language), **browser)

    @property
    def game(self):
        return self.page.drafts.current.game

    @property
    def notice(self):
        return text_of(self.html.partition("kit-notices")[2].partition(">")[2])

    @property
    def draft(self):
        return self.last("draft")["text"]

    @property
    def table(self):
        return self.page.board.table

    def shows(self, picture):
        return drawings.fitted(picture) in self.html

    def run_test(self, guess):
        self.press("go", "test")
        self.press("guess", guess)

    def buttons(self):
        found = self.controls("<button([^>]*)>()")
        return [press for press, attributes, _ in found if "disabled" not in attributes]

    def press(self, *press, times=1):
        for _ in range(times):
            assert list(press) in self.buttons()
            self.do(*press)

    def kept(self):
        """The texts that the browser has been told to keep, the latest first."""
        games = {}
        for told in (each for each in self.heard if each["type"] == "invention"):
            games = {told["name"]: None} | games | {told["name"]: told["text"]}
        return [text for text in games.values() if text]


@pytest.fixture
def inventor_for(caplog):
    yield Inventor
    assert not caplog.get_records("call")


@pytest.fixture
def inventor(inventor_for):
    return inventor_for()


@pytest.mark.parametrize(
    ("number", "sign", "press", "changes"),
    [
        (1, "track", ("length", 30), {"length": 30}),
        (2, "cars", ("set", "fill", False), {"fill": False}),
        (3, "track", ("set", "shared", True), {"shared": True}),
        (3, "track", ("set", "track", "loop"), {"track": "loop", "pits": [1, 8]}),
        (4, "finish", ("set", "exact", False), {"exact": False}),
        (4, "cards", ("dice", 1), {"dice": [[1, 1, 2, 2, 3, 3]]}),
        (5, "track", ("pit", 8), {"pits": [1, 15]}),
        (6, "cars", ("set", "cars", 4), {"cars": 4}),
        (7, "cars", ("set", "room", None), {"room": None}),
        (8, "cards", ("count", 1, 0, -1), {"dice": [[1, 1, 2, 2, 3, 3], [1, 1, 1, 2, 3]]}),
        (9, "track", ("set", "laps", 3), {"laps": 3}),
    ],
)
def test_one_press_changes_one_thing_and_can_be_undone(inventor, number, sign, press, changes):
    inventor.press("pick", number)
    inventor.press("sign", sign)
    inventor.press(*press)
    assert inventor.game == rules.game(number, **changes)
    assert f"Your change: {sign.title()}." in inventor.text
    inventor.press("undo")
    assert inventor.game == rules.game(number)


@pytest.mark.parametrize("number", [1, 5, 9])
def test_no_run_of_presses_breaks_the_page(inventor, number):
    random, games = Random(number), set()
    inventor.press("pick", number)
    for _ in range(50):
        press = random.choice([each for each in inventor.buttons() if each[0] != "go"])
        inventor.press(*press)
        assert inventor.notice == "", press
        games.add(inventor.page.drafts.current)
    assert len(games) > 10


@pytest.mark.parametrize("mend", [("mend", "one"), ("mend", "loose")])
def test_a_game_that_cannot_be_won_is_explained_and_waits_to_be_mended(inventor, mend):
    inventor.press("pick", 3)
    inventor.press("sign", "cards")
    inventor.press("count", 0, 1, -1, times=6)
    assert ["go", "play"] not in inventor.buttons()
    inventor.do("go", "play")  # a dimmed button can still be pressed
    assert "A car on 9 would be stuck for ever" in inventor.text
    assert inventor.last("show")["focus"] == '["why"]' and inventor.shows(
        pictures.too_many(1, 2, None)
    )
    inventor.press("sign", "track")
    inventor.press(*mend)
    assert ["go", "play"] in inventor.buttons()


def test_a_file_whose_game_cannot_end_opens_with_its_mends(inventor):
    inventor.upload("open", b"format: 1\nfrom: 5\ndeck: 1 6 F F F F")
    assert "Too many flat tires" in inventor.text
    inventor.press("mend", "flats")
    assert inventor.game == rules.game(5, deck=[1, 6, "F", "F"])
    inventor.press("go", "start")
    inventor.upload("open", b"format: 1\nfrom: 5\npits:\ncars: 99")
    assert "Line 3" in inventor.notice


def test_the_bars_are_the_exact_figures_and_a_sure_win_is_called_one(inventor):
    inventor.upload("open", b"format: 1\nfrom: 3\ndeck: 1")
    inventor.run_test("unsure")
    for text in ("Blue wins 56%, and Red 44%.", "Blue wins 100%, and Red 0%.", "Blue always wins."):
        assert text in inventor.html
    assert "more often" not in inventor.text


@pytest.mark.parametrize(
    ("figures", "text"),
    [((0.998, 0.998), "99%"), ((0.0001, 0.0001, 1), "0.1%"), ((0.516, 0.572), "51\u201358%")],
)
def test_rounding_claims_no_more_than_is_known(figures, text):
    assert plots.percent(*figures) == text


def test_no_game_that_was_set_aside_is_dropped_even_by_a_reload(inventor, inventor_for):
    for number in range(1, 7):
        for press in (("pick", number), ("length", 5), ("go", "start")):
            inventor.press(*press)
    inventor = inventor_for(kept=inventor.last("keep")["kept"])
    inventor.press("go", "start")
    inventor.press("resume", 4)
    assert inventor.game == rules.game(1, length=5)


def test_the_game_is_played_on_the_usual_board_which_calls_no_class(inventor):
    Records().add([Pupil("Ana", "Ana")])
    inventor.press("example", "number-line")
    inventor.press("go", "play")
    inventor.press("against", "computer")
    inventor.send("board", message={"type": "size", "width": 800, "height": 600, "ratio": 1})
    assert inventor.page.board.screen is inventor.table and inventor.last("board")
    assert (inventor.table.game, inventor.table.options.counting) == (inventor.game, "spaces")
    assert inventor.table.computer.is_playing


def test_a_test_shows_its_progress_and_then_both_games_side_by_side(inventor):
    inventor.press("pick", 3)
    inventor.press("length", 5)
    inventor.run_test("quicker")
    assert any("<progress" in each.get("html", "") for each in inventor.heard)
    assert "<progress" not in inventor.html and inventor.html.count('class="kit-plot"') == 4
    assert inventor.text.count("2000 games played. Worked out exactly") == 2
    for text in ("Blue wins 56.2%", "Just as you guessed!", "quicker than Game 3"):
        assert text in inventor.text


@pytest.mark.parametrize("number", range(1, 10))
def test_the_board_marks_a_stuck_car(number):
    sound = Invention.of(number).with_rule("length", 9).with_rule("deck", [1, 2])
    stuck = sound.with_rule("exact", True).with_rule("deck", [4])
    assert stuck.fault.kind == "stuck"
    assert drawings.preview(stuck).count("dasharray") > drawings.preview(sound).count("dasharray")


def test_a_race_goes_on_until_the_game_or_the_opponent_changes_or_it_is_won(inventor):
    def table_after(*presses):
        for press in (*presses, ("go", "play")):
            inventor.press(*press)
        return inventor.table

    first = table_after(("pick", 3), ("length", 5))
    assert table_after(("go", "test")) is first
    assert table_after(("go", "change"), ("longer", 1), ("undo",)) is first
    second = table_after(("against", "computer"))
    third = table_after(("against", "friend"))
    longer = table_after(("go", "change"), ("longer", 1))
    assert first is not second is not third is not longer
    while not longer.state.over:
        longer.tap(longer.activity.right_tap())
    assert not table_after(("go", "keep")).state.over


def test_a_race_and_its_opponent_outlive_a_reload(inventor, inventor_for):
    for press in (("pick", 3), ("length", 20), ("go", "play"), ("against", "computer")):
        inventor.press(*press)
    while inventor.table.sitting.moves < 3:
        inventor.table.tap(inventor.table.activity.right_tap())
        computers_taps(inventor.table)
    inventor.press("go", "keep")
    kept = json.loads(json.dumps(inventor.last("keep")["kept"]))
    reloaded = inventor_for(kept=kept)
    reloaded.press("go", "play")
    assert reloaded.table.state == inventor_for(kept=["play", *kept[1:]]).table.state
    assert reloaded.table.sitting.moves >= 3 and reloaded.table.computer.is_playing
    assert inventor_for(kept=["play", *kept[1:4], {"seed": []}]).table.sitting.moves == 0


def test_every_named_game_of_a_large_class_can_be_opened(inventor_for):
    texts = [f"format: 1\nfrom: 3\nname: Game {n}\nlength: {n // 2 + 2}" for n in range(40)]
    inventor = inventor_for(inventions=texts)
    inventor.press("named", "Game 39")
    assert inventor.game == rules.game(3, length=21)


def test_the_result_pictures_the_winner_and_the_guess(inventor):
    inventor.press("pick", 3)
    inventor.press("length", 5)
    inventor.run_test("slower")
    assert inventor.shows(pictures.winners(BLUE)) and not inventor.shows(
        pictures.winners(BLUE, RED)
    )
    assert inventor.shows(pictures.pace("quicker")) and not inventor.shows(pictures.icon("right"))
    assert inventor.shows(pictures.thought(pictures.pace("slower")))


def test_an_invention_stays_in_sight_when_another_game_is_chosen(inventor):
    inventor.press("pick", 4)
    inventor.press("length", 20)
    ours = drawings.preview(inventor.page.drafts.current)
    for other in (("pick", 4), ("example", "pit-stop"), ("pick", 2)):
        inventor.press("go", "start")
        assert ours in inventor.html
        inventor.press(*other)
        assert ours in inventor.html and ["resume", 1] not in inventor.buttons()
    inventor.press("length", 5)
    inventor.press("resume", 0)
    assert inventor.game == rules.game(4, length=20)
    inventor.press("undo")
    assert inventor.game == rules.game(2, length=5) and ours in inventor.html


@pytest.mark.parametrize("size", [WIDE, TALL])
@pytest.mark.parametrize(
    ("number", "length", "folds"),
    [(4, 15, []), (5, 30, []), (4, 21, [(BLUE, 10)]), (3, 30, [(BLUE, 15), (RED, 15)])],
)
def test_an_arrow_leads_from_the_end_of_a_row_to_the_next(size, number, length, folds):
    layout = layout_for(Invention.of(number).with_rule("length", length).rules, size)
    shapes = backdrop(layout).shapes
    paths = [
        s.outline for s in shapes if s.stroke == palette.YELLOW and isinstance(s.outline, Polygon)
    ]
    for path, (colour, last) in zip(paths, folds, strict=True):
        for point, n in ((path.points[0], last), (path.points[-1], last + 1)):
            assert layout.cell(space(layout.rules, colour, n)).outline.distance(*point) == 0


def test_leaving_a_test_stops_it():
    async def leave():
        workshop = WorkshopPage(lambda message: None, Host())
        for press in (("pick", 9), ("go", "test"), ("guess", "unsure")):
            workshop.press(*press)
        comparison = workshop.comparison
        async with asyncio.timeout(60):
            while not comparison.progress:
                await asyncio.sleep(0)
        workshop.press("go", "change")
        progress = comparison.progress
        await asyncio.sleep(0.05)
        workshop.close()
        assert 0 < progress == comparison.progress

    asyncio.run(leave())


def test_a_game_is_named_saved_printed_and_opened_again(inventor, inventor_for):
    inventor.press("pick", 4)
    inventor.press("longer", 1)
    inventor.press("go", "keep")
    inventor.type("name", "<i>Zoë")
    inventor.press("save")
    inventor.press("print", "a4")
    assert inventor.saved["i-Zoë.pdf"].startswith(b"%PDF")
    other = inventor_for()
    other.upload("open", inventor.saved["i-Zoë.txt"])
    assert other.game == rules.game(4, length=11)
    assert "<i>Zoë" in other.text and "<i>" not in other.html
    other.press("go", "start")
    assert "<i>Zoë" in other.text and "<i>" not in other.html


def test_a_wrong_file_is_named_by_its_field_and_the_game_being_edited_stays(inventor):
    inventor.press("pick", 7)
    inventor.press("go", "start")
    inventor.upload("open", b"format: 1\nfrom: 3\nlength: <b>")
    assert "Line 3, “length”: “<b>”" in inventor.notice and "<b>" not in inventor.html
    assert inventor.game == rules.game(7)


def test_with_no_pdf_library_printing_says_what_to_do(inventor, monkeypatch):
    monkeypatch.setitem(sys.modules, "kit.paper.invented", None)
    inventor.press("go", "keep")
    inventor.press("print", "letter")
    assert "cannot make PDFs" in inventor.notice and not inventor.saved


def test_a_changed_game_outlives_a_reload_and_a_stray_tap(inventor, inventor_for):
    inventor.press("pick", 6)
    inventor.press("length", 20)
    inventor.press("go", "start")
    inventor.press("pick", 1)
    inventor.press("go", "start")
    inventor.press("example", "pit-stop")
    reloaded = inventor_for(draft=inventor.draft)
    assert reloaded.game == rules.game(6, length=20)
    confused = inventor_for(
        draft=inventor.draft.replace(f"format: {game_file.FORMAT}", "format: 99")
    )
    assert (confused.game, confused.notice) == (rules.game(3), "")


@pytest.mark.parametrize(("given", "word"), [(None, "Choisir"), ("es", "Elegir")])
def test_the_language_follows_the_browser_unless_it_is_given(inventor_for, given, word):
    inventor = inventor_for(given, languages=["fr-CA"])
    assert word in inventor.text


@pytest.mark.parametrize(
    ("given", "linked", "word"),
    [(None, "es", "Elegir"), ("en", "es", "Elegir"), (None, "de", "Choisir")],
)
def test_the_links_language_comes_first_if_the_kit_has_it(inventor_for, given, linked, word):
    inventor = inventor_for(given, linked=linked, languages=["fr"])
    assert word in inventor.text


def test_a_language_picked_on_the_board_stays_and_so_does_the_race(inventor_for):
    inventor = inventor_for(language="en")
    inventor.press("example", "pit-stop")
    inventor.press("go", "play")
    race = inventor.table
    inventor.send("board", message={"type": "option", "name": "language", "value": "es"})
    inventor.press("go", "change")
    assert "Deshacer" in inventor.text and "Parada en el taller" in inventor.text
    inventor.press("go", "play")
    assert inventor.table is race and inventor.page.board.language == "es"


def test_undo_takes_back_a_rule_and_leaves_each_game_its_name(inventor):
    for press in (("pick", 3), ("length", 5), ("length", 20), ("go", "keep")):
        inventor.press(*press)
    inventor.type("name", "Zoom")
    inventor.press("go", "start")
    inventor.press("example", "pit-stop")
    for length in (20, 5, 10):
        inventor.press("undo")
        assert inventor.game == rules.game(3, length=length)
        assert "Zoom" in inventor.text and "Pit stop" not in inventor.text
    assert "name: Zoom" in inventor.draft


def test_a_name_that_is_too_long_is_cut_only_with_a_warning(inventor):
    warning = f"at most 60 letters, so the game is called “{'a' * 60}”"
    inventor.press("go", "keep")
    inventor.type("name", "a" * 61)
    assert warning in inventor.notice
    inventor.type("name", "a" * 60)
    assert inventor.notice == ""


def test_an_error_is_shown_with_its_details_until_it_is_closed(monkeypatch, caplog):
    monkeypatch.setattr(Invention, "with_rule", lambda *_: 1 / 0)
    inventor = Inventor()
    inventor.press("pick", 3)
    inventor.press("length", 5)
    assert "ZeroDivisionError" in inventor.notice and "Traceback" in inventor.notice
    assert [record.levelname for record in caplog.records] == ["ERROR"]
    inventor.press("close")
    assert inventor.notice == ""


def invent(inventor, length, *names):
    for press in (("go", "change"), ("length", length), ("go", "keep")):
        inventor.press(*press)
    for name in names:
        inventor.type("name", name)


def test_a_named_game_stays_once_however_it_is_typed_and_opens_from_the_map(inventor):
    invent(inventor, 20, "Zo", "Zom", "Zoom")
    invent(inventor, 5, "Zoo", "Whizz")  # the next child, who starts from that game
    later = Inventor(inventions=inventor.kept(), play="Zoom")
    assert list(later.page.shelf.games) == ["Whizz", "Zoom"]
    assert later.table.game == rules.game(3, length=20)
    later.press("go", "change")
    later.press("length", 30)
    reloaded = Inventor(inventions=inventor.kept(), play="Zoom", kept=later.last("keep")["kept"])
    assert (reloaded.page.step, reloaded.game) == ("change", rules.game(3, length=30))


def test_a_named_game_is_replaced_or_removed_only_when_that_is_asked(inventor):
    invent(inventor, 20, "Zoom")
    invent(inventor, 5)
    assert "already a game called “Zoom”" in inventor.text and "length: 20" in inventor.kept()[0]
    inventor.press("replace")
    (text,) = inventor.kept()
    assert "length: 5" in text
    inventor.press("remove", "Zoom")
    assert inventor.kept() == []


def test_the_widget_gives_the_game_unless_it_cannot_be_played():
    widget = kit.workshop()
    for press in (["pick", 3], ["length", 5]):
        widget._handle_custom_msg({"type": "press", "press": press}, [])
    assert widget.game == rules.game(3, length=5)
    for _ in range(6):
        widget._handle_custom_msg({"type": "press", "press": ["count", 0, 1, -1]}, [])
    with pytest.raises(ValueError, match="stuck for good"):
        kit.play(widget.game)


def test_format_1_of_a_devices_named_games_opens():
    sample = Path(__file__).parents[2] / "flow" / "inventions_format_1.json"
    texts = [each["text"] for each in json.loads(sample.read_bytes())["games"]]
    assert Inventor(inventions=texts, play="Zoé\u2019s race").table.game == rules.game(5, length=24)


def test_a_game_keeps_its_place_and_picture_beside_the_road_as_others_are_named():
    stored, maps = [], []  # as the browser has them, the latest first
    for length, name in zip((5, 20, 30, 5, 20), "ABCDE", strict=True):
        texts, places = [e["text"] for e in stored], {e["name"]: e["place"] for e in stored}
        inventor = Inventor(inventions=texts, places=places)
        invent(inventor, length, f"{name}x", name)
        stored.insert(0, inventor.last("invention"))
        maps.append("".join(each.name for each in read_inventions(stored)))
    assert maps == ["A", "AB", "ABC", "DBC", "DEC"]
    plates = [pictures.plate(each.place) for each in read_inventions(stored)]
    assert len({type(each[0]) for each in plates}) == len({each.fill for each in plates}) == 3


def test_a_game_is_played_under_its_name_and_is_not_the_devices_last_game(inventor):
    invent(inventor, 20, "Zoom")
    inventor.press("go", "play")
    inventor.send("board", message={"type": "size", "width": 1024, "height": 720, "ratio": 1})
    inventor.send("board", message={"type": "option", "name": "language", "value": "fr"})
    told = [each["message"] for each in inventor.heard if each["type"] == "board"]
    remembered = [each["settings"] for each in told if each["type"] == "remember"]
    assert remembered == [{"options": {"language": "fr"}}]
    assert "Zoom" in inventor.text


@pytest.mark.parametrize("share", [0.575, 0.425, 0.125, 0.005, 0.995, 0.01, 0, 1])
def test_the_two_shares_of_the_wins_add_up(share):
    assert sum(int(each.rstrip("%")) for each in plots.both_percents(share, share)) == 100


def shared_link(adult):
    return text_of(
        adult.html.partition('class="kit-link"')[2].partition("</p>")[0].partition(">")[2]
    )


@pytest.mark.parametrize(
    ("host", "start", "is_public"),
    [
        (Host(links={"games": "/"}), "http://127.0.0.1:8000/", False),
        (Host(links={"play": "/user/a/play"}), "http://127.0.0.1:8000/user/a/play/", False),
        (
            Host(links={"games": "/"}, for_tablets=lambda: ["10.0.0.2:81"]),
            "http://10.0.0.2:81/",
            False,
        ),
        (Host(links={"games": "../"}, browser=InBrowser()), "https://example.org/kit/", True),
    ],
)
def test_a_games_link_leads_to_this_host_and_says_who_can_open_it(host, start, is_public, page_for):
    here = "https://example.org/kit/workshop/" if is_public else "http://127.0.0.1:8000/workshop"
    adult = Adult(lambda send: WorkshopPage(send, host), address=here)
    for press in (("pick", 3), ("length", 7), ("go", "keep"), ("name", "<b>Zoë", "")):
        adult.do(*press)
    before, _, query = shared_link(adult).partition("?")
    assert (before, "give a public address" in adult.text) == (start, not is_public)
    page = page_for(hello={"link": query})
    assert (page.table.game, page.shown["name"]) == (rules.game(3, length=7), "<b>Zoë")


def test_an_address_for_the_link_is_checked_and_remembered_and_gives_away_no_token(records_home):
    inventor = Inventor()
    inventor.do("go", "keep")
    assert not shared_link(inventor) and not records_home.exists()
    inventor.do("address", "our site", "")
    assert "not a web address" in inventor.text
    inventor.do("address", "example.org/kit?token=secret", "")
    again = Inventor(site=inventor.last("site")["site"])
    again.do("go", "keep")
    assert shared_link(inventor) == shared_link(again) == "https://example.org/kit/?game=3"
