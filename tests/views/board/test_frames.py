"""No frame sends more than 10 kB through Jupyter."""

import json
import random
from functools import partial

import pytest

from kit.scene.art import pieces
from kit.scene.art.ornaments import ORNAMENTS
from kit.scene.scene import Pose, Stamp
from kit.table.targets import AGAIN, DONE, MENU, NOTHING, SHOW_ME
from kit.views import board as widget
from tests.board.test_whiteboard import play_from_the_strip
from tests.pages import Page, TurnedClock

FRAME_BYTES = 10_000
#: What Jupyter wraps round each message, from the browser test that measures real frames.
ENVELOPE_BYTES = 650


class WidgetPage(Page):
    """Talks to the real widget. `frames` has the bytes sent for each message or timer."""

    def __init__(self, game, monkeypatch, **options):
        self._monkeypatch, self.frames = monkeypatch, [0]
        super().__init__(game, **options)
        self.frames = [0]

    def _open(self, table, given):
        self._monkeypatch.setattr(widget, "Board", partial(widget.Board, clock=TurnedClock))
        self._widget = widget.BoardWidget(table, given)
        self._monkeypatch.setattr(type(self._widget.comm), "publish_msg", self._published)
        return self._widget._board

    def _published(self, kind, data=None, metadata=None, buffers=None, **keys):
        size = len(json.dumps(data, default=str)) + sum(len(buffer) for buffer in buffers or ())
        self.frames[-1] += ENVELOPE_BYTES + size
        if "type" in (content := (data or {}).get("content", {})):
            self._receive(content)

    def send(self, kind, **content):
        self.frames.append(0)
        self._widget._controls._handle_custom_msg({"type": kind, **content}, [])

    def _fire(self, callback):
        self.frames.append(0)
        callback()

    def stamps(self):
        return {key: stamp for key, (stamp, _) in self.board._drawing._painter._painted.items()}

    def close(self):
        self._widget.close()


@pytest.fixture
def page_for(page_for, monkeypatch):
    return partial(page_for, kind=WidgetPage, monkeypatch=monkeypatch)


@pytest.mark.parametrize("game", [1, 2, 5, 8, 9])
@pytest.mark.slow
def test_no_frame_sends_more_than_10_kb(page_for, game):
    chance = random.Random(game)
    room, help = [((1024, 720), "count"), ((390, 796), "guided")][game % 2]
    page = page_for(game, room=room, seed=game, help=help, numerals=game > 4)
    for _ in range(400):
        if page.table.state.over:
            break
        right = page.table.activity.right_tap()
        strays = [t for t in page.table.targets() if t not in (AGAIN, MENU, SHOW_ME)]
        page.tap(right if chance.random() < 0.8 else chance.choice([*strays, right]), then=0.3)
    page.wait(3)
    assert len(page.frames) > 200
    assert 2000 < max(page.frames) <= FRAME_BYTES


@pytest.mark.parametrize(
    ("game", "position", "taps"),
    [(1, "B:0:0:3", 6), (2, "B:9:9:1", 1), (5, "B:2:0:6", 9), (7, "B:4,10:9,9:6", 0)],
)
def test_nor_does_the_busiest_slip_or_show_me(page_for, game, position, taps):
    page = page_for(game, position=position, numerals=True)
    for _ in range(taps):
        page.tap(page.table.activity.shortcuts()["move"])
    page.wait(3)
    page.tap(DONE, then=4)
    if SHOW_ME in page.table.targets():
        page.tap(SHOW_ME, then=15)
    assert max(page.frames) <= FRAME_BYTES


@pytest.mark.parametrize("game", [1, 5, 8, "checkers", "tic-tac-toe"])
@pytest.mark.slow
def test_nor_does_any_frame_of_a_game_against_the_computer(page_for, game):
    chance = random.Random(1)
    page = page_for(game, seed=1, against="computer", miscounts=True)
    for _ in range(150):
        if page.table.state.over:
            break
        page.tap(chance.choice([*page.table.cues(), *page.table.cues(), NOTHING]), then=1)
    page.wait(4)
    assert 2000 < max(page.frames) <= FRAME_BYTES


@pytest.mark.parametrize(("game", "position"), [(1, "B:9:9:1"), (7, "B:9,10:8,9:1")])
def test_nor_does_the_win_of_a_car_that_wears_everything(page_for, game, position):
    page = page_for(game, position=position)
    page.table.ornaments = {"blue": ORNAMENTS, "red": ORNAMENTS}
    page.table.pictures = {"blue": 26, "red": 3}  # two of the most detailed
    page.tap(NOTHING, then=2)
    while not page.table.state.over:
        page.tap(page.table.activity.right_tap(), then=1)
    page.wait(3)
    assert 2000 < max(page.frames) <= FRAME_BYTES


def test_too_much_for_one_frame_arrives_whole_over_several(page_for):
    page = page_for(9, position="B:24,40:21,40:", whiteboard=True, hello={"still": True})
    cars = [Stamp(f"extra {n}", pieces.car(), Pose(30 * n, 60)) for n in range(30)]
    stamps, painter = [*page.stamps().values(), *cars], page.board._drawing._painter
    page.frames = [0]
    while not painter.paint(page.presenter.scene.backdrop, stamps):
        page.frames.append(0)
    assert list(page.stamps().values()) == stamps
    assert len(page.frames) > 1
    assert max(page.frames) <= FRAME_BYTES


@pytest.mark.parametrize("game", [2, 9, "checkers"])
@pytest.mark.slow
def test_nor_does_a_game_on_a_whiteboard(page_for, game):
    page = page_for(game, whiteboard=True, seed=1, rows=1, room=(1920, 1032), hello={"still": True})
    play_from_the_strip(page)
    assert 2000 < max(page.frames) <= FRAME_BYTES
