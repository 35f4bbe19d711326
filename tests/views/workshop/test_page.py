"""The workshop, worked by the buttons that it shows."""

import asyncio
import json
import re
import sys
from html import unescape
from random import Random

import pytest

import kit
from kit import rules
from kit.classroom.folder import FILE_NAME
from kit.inventing import game_file
from kit.inventing.invention import Invention
from kit.rules.race.position import BLUE, RED
from kit.scene import palette
from kit.scene.art import inventing as pictures
from kit.scene.race.backdrop import backdrop
from kit.scene.race.layout import layout_for
from kit.scene.scene import TALL, WIDE
from kit.scene.shapes import Polygon
from kit.table.targets import space
from kit.views.workshop import markup
from kit.views.workshop import page as workshop_page
from tests.pages import TurnedClock

pytestmark = pytest.mark.slow


class Inventor:
    def __init__(self, monkeypatch, **options):
        monkeypatch.setattr(workshop_page, "Clock", TurnedClock)
        self.workshop, self.files, self.draft = kit.workshop(**options), {}, None
        monkeypatch.setattr(self.workshop._downloader, "save", self.files.__setitem__)
        monkeypatch.setattr(self.workshop._script, "send", self._sent)

    def _sent(self, message):
        self.last_sent = message
        self.draft = message.get("draft", self.draft)

    @property
    def html(self):
        parts = (self.workshop._steps, *self.workshop._body.children)
        return "".join(getattr(part, "html", "") for part in parts)

    @property
    def text(self):
        return unescape(re.sub("<[^>]+>", " ", self.html))

    @property
    def notice(self):
        return unescape(self.workshop._notice.html)

    @property
    def table(self):
        return self.workshop._board._board.table

    def shows(self, picture):
        return markup.drawn(picture) in self.html

    def run_test(self, guess):
        self.press("go", "test")
        self.press("guess", guess)
        self.workshop._clock.due.pop("comparison")[1]()

    def buttons(self):
        found = re.findall(r'data-press="([^"]+)"([^>]*)', self.html)
        return [json.loads(unescape(press)) for press, rest in found if "disabled" not in rest]

    def press(self, *press, times=1):
        for _ in range(times):
            assert list(press) in self.buttons()
            self.workshop._view._handle_custom_msg({"press": press}, [])

    def greet(self, **hello):
        self.workshop._script._handle_custom_msg(hello, [])

    def upload(self, data):
        message = {"name": "ours.txt", "size": len(data), "start": 0}
        self.workshop._body.children[-1]._handle_custom_msg(message, [data])


@pytest.fixture
def inventor_for(monkeypatch):
    inventors = []

    def new_inventor(**options):
        inventors.append(Inventor(monkeypatch, **options))
        return inventors[-1]

    yield new_inventor
    for each in inventors:
        assert "<details>" not in each.notice
        each.workshop.close()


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
    assert inventor.workshop.game == rules.game(number, **changes)
    assert f"Your change: {sign.title()}." in inventor.text
    inventor.press("undo")
    assert inventor.workshop.game == rules.game(number)


@pytest.mark.parametrize("number", [1, 5, 9])
def test_no_run_of_presses_breaks_the_page(inventor, number):
    random, games = Random(number), set()
    inventor.press("pick", number)
    for _ in range(50):
        press = random.choice([each for each in inventor.buttons() if each[0] != "go"])
        inventor.press(*press)
        assert inventor.notice == "", press
        games.add(inventor.workshop._drafts.current)
    assert len(games) > 15


@pytest.mark.parametrize("mend", [("count", 0, 1, 1), ("set", "exact", False)])
def test_a_game_that_cannot_be_won_is_explained_and_waits_to_be_mended(inventor, mend):
    inventor.press("pick", 3)
    inventor.press("sign", "cards")
    inventor.press("count", 0, 1, -1, times=6)
    assert "A car on 9 would be stuck for ever" in inventor.workshop._script.status
    assert ["go", "play"] not in inventor.buttons()
    inventor.workshop._press("go", "play")  # a dimmed button can still be pressed
    assert "A car on 9 would be stuck for ever" in inventor.text
    assert inventor.last_sent == {"why": True} and inventor.shows(pictures.too_many(1, 2, None))
    with pytest.raises(ValueError, match="stuck for good"):
        kit.play(inventor.workshop.game)
    inventor.press("sign", "track")
    inventor.press(*mend)
    assert ["go", "play"] in inventor.buttons()


def test_the_game_is_played_on_the_usual_board_which_is_closed_on_leaving(inventor):
    inventor.press("example", "number-line")
    inventor.press("go", "play")
    inventor.press("against", "computer")
    (board,) = inventor.workshop._body.children
    table = board._board.table
    assert (table.game, table.options.counting) == (inventor.workshop.game, "spaces")
    assert table.computer.is_playing
    inventor.press("go", "change")
    assert repr(board) == "<closed board>"


def test_a_test_shows_its_progress_and_then_both_games_side_by_side(inventor):
    inventor.press("pick", 3)
    inventor.press("length", 5)
    inventor.press("go", "test")
    inventor.press("guess", "quicker")
    assert "<progress" in inventor.html
    inventor.workshop._clock.due.pop("comparison")[1]()
    assert "<progress" not in inventor.html and inventor.html.count('class="kit-plot"') == 4
    assert inventor.text.count("2000 games played. Worked out exactly") == 2
    assert "Blue wins 56.2%" in inventor.text and "Just as you guessed!" in inventor.text
    assert "quicker than Game 3" in inventor.workshop._script.status


@pytest.mark.parametrize("number", range(1, 10))
def test_the_board_marks_a_stuck_car(number):
    sound = Invention.of(number).with_rule("length", 9).with_rule("deck", [1, 2])
    stuck = sound.with_rule("exact", True).with_rule("deck", [4])
    assert stuck.fault.kind == "stuck"
    assert markup.preview(stuck).count("dasharray") > markup.preview(sound).count("dasharray")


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


def test_a_race_that_may_be_recorded_is_not_handed_to_the_next_children(
    inventor, monkeypatch, tmp_path
):
    monkeypatch.setattr(workshop_page, "default_home", lambda: tmp_path)
    (tmp_path / FILE_NAME).touch()
    inventor.press("go", "play")
    first = inventor.table
    inventor.press("go", "play")
    assert inventor.table is not first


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
    ours = markup.preview(inventor.workshop._drafts.current)
    for other in (("pick", 4), ("example", "pit-stop"), ("pick", 2)):
        inventor.press("go", "start")
        assert ours in inventor.html
        inventor.press(*other)
        assert ours in inventor.html and ["resume", 1] not in inventor.buttons()
    inventor.press("length", 5)
    inventor.press("resume", 0)
    assert inventor.workshop.game == rules.game(4, length=20)
    inventor.press("undo")
    assert inventor.workshop.game == rules.game(2, length=5) and ours in inventor.html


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
        workshop = kit.workshop()
        for press in (("pick", 9), ("go", "test"), ("guess", "unsure")):
            workshop._press(*press)
        comparison = workshop._comparison
        async with asyncio.timeout(60):
            while not comparison.progress:
                await asyncio.sleep(0)
        workshop._press("go", "change")
        progress = comparison.progress
        await asyncio.sleep(0.05)
        workshop.close()
        assert 0 < progress == comparison.progress

    asyncio.run(leave())


def test_a_game_is_named_saved_printed_and_opened_again(inventor, inventor_for):
    inventor.press("pick", 4)
    inventor.press("longer", 1)
    inventor.press("go", "keep")
    inventor.workshop._name.value = "<i>Zoë"
    inventor.press("save")
    inventor.press("print", "a4")
    assert inventor.files["i-Zoë.pdf"].startswith(b"%PDF")
    other = inventor_for()
    other.upload(inventor.files["i-Zoë.txt"])
    assert other.workshop.game == rules.game(4, length=11)
    assert "<i>Zoë" in other.text and "<i>" not in other.html
    other.press("go", "start")
    assert "<i>Zoë" in other.text and "<i>" not in other.html


def test_a_wrong_file_is_named_by_its_field_and_the_game_being_edited_stays(inventor):
    inventor.press("pick", 7)
    inventor.press("go", "start")
    inventor.upload(b"format: 1\nfrom: 3\nlength: <b>")
    assert (
        "Line 3, “length”: “<b>”" in inventor.notice and "<b>" not in inventor.workshop._notice.html
    )
    assert inventor.workshop.game == rules.game(7)


def test_with_no_pdf_library_printing_says_what_to_do(inventor, monkeypatch):
    monkeypatch.setitem(sys.modules, "kit.paper.invented", None)
    inventor.press("go", "keep")
    inventor.press("print", "letter")
    assert "cannot make PDFs" in inventor.notice and not inventor.files


def test_a_changed_game_outlives_a_reload_and_a_stray_tap(inventor, inventor_for):
    inventor.press("pick", 6)
    inventor.press("length", 20)
    inventor.press("go", "start")
    inventor.press("pick", 1)
    inventor.press("go", "start")
    inventor.press("example", "pit-stop")
    reloaded, confused = inventor_for(), inventor_for()
    reloaded.greet(draft=inventor.draft)
    assert reloaded.workshop.game == rules.game(6, length=20)
    confused.greet(draft=inventor.draft.replace(f"format: {game_file.FORMAT}", "format: 99"))
    assert (confused.workshop.game, confused.notice) == (rules.game(3), "")


@pytest.mark.parametrize(("given", "word"), [(None, "Choisir"), ("es", "Elegir")])
def test_the_language_follows_the_browser_unless_it_is_given(inventor_for, given, word):
    inventor = inventor_for(language=given)
    inventor.greet(languages=["fr-CA"])
    assert word in inventor.text


@pytest.mark.parametrize(
    ("given", "linked", "word"),
    [(None, "es", "Elegir"), ("en", "es", "Elegir"), (None, "de", "Choisir")],
)
def test_the_links_language_comes_first_if_the_kit_has_it(inventor_for, given, linked, word):
    inventor = inventor_for(language=given)
    inventor.greet(linked=linked, languages=["fr"])
    assert word in inventor.text


def test_a_language_picked_on_the_board_stays_and_so_does_the_race(inventor_for):
    inventor = inventor_for(language="en")
    inventor.press("example", "pit-stop")
    inventor.press("go", "play")
    race = inventor.table
    inventor.workshop._board._board.receive({"type": "option", "name": "language", "value": "es"})
    inventor.greet(picked="es")
    inventor.press("go", "change")
    assert "Deshacer" in inventor.text and "Parada en el taller" in inventor.text
    inventor.press("go", "play")
    assert inventor.table is race and inventor.workshop._board._board.language == "es"


def test_undo_takes_back_a_rule_and_leaves_each_game_its_name(inventor):
    for press in (("pick", 3), ("length", 5), ("length", 20), ("go", "keep")):
        inventor.press(*press)
    inventor.workshop._name.value = "Zoom"
    inventor.press("go", "start")
    inventor.press("example", "pit-stop")
    for length in (20, 5, 10):
        inventor.press("undo")
        assert inventor.workshop.game == rules.game(3, length=length)
        assert "Zoom" in inventor.text and "Pit stop" not in inventor.text
    assert "name: Zoom" in inventor.draft


def test_a_name_that_is_too_long_is_cut_only_with_a_warning(inventor):
    warning = f"at most 60 letters, so the game is called “{'a' * 60}”"
    inventor.press("go", "keep")
    inventor.workshop._name.value = "a" * 61
    assert warning in inventor.notice
    inventor.press("save")
    assert warning in inventor.notice
    inventor.workshop._name.value = "a" * 60
    assert inventor.notice == ""


def test_an_error_in_a_callback_is_shown_with_its_details_until_it_is_closed(
    inventor, monkeypatch, caplog
):
    monkeypatch.setattr(Invention, "with_rule", lambda *_: 1 / 0)
    inventor.press("pick", 3)
    inventor.press("length", 5)
    assert "ZeroDivisionError" in inventor.notice and "Traceback" in inventor.notice
    assert [record.levelname for record in caplog.records] == ["ERROR"]
    inventor.workshop._notice._handle_custom_msg({"press": []}, [])
    assert inventor.notice == ""
