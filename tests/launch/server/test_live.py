"""The live view, the whiteboard and the tablets' own links, on a real server with no browser."""

import json
import re
import time
from contextlib import ExitStack
from datetime import date

import pytest
import websocket

from kit.classroom.plan import Group, Plan
from kit.classroom.roster import Pupil
from kit.families import restore_table
from kit.table.options import Options
from kit.table.picker import child
from kit.table.targets import DONE, NOTHING
from kit.words import say
from tests.browser.lesson import is_counted_with_room_to_spare
from tests.classroom_server import SIZE, BoardClient, Link, browserless, classroom
from tests.programs import PATIENCE_SECONDS, wait_until
from tests.records import class_picker
from tests.teachers import text_of

pytestmark = pytest.mark.slow

NAMES = ["<i>Ana", "Ben", "Cai", "Dee"]
HASTE = """
from kit.launch.server.boards import messages
from kit.pages.live import page
from kit.room import open_boards
page.UPDATE_SECONDS, open_boards.HELD_SECONDS, messages.MOST_A_SECOND = 0.03, 0.2, 1e9
"""


class Watcher(BoardClient):
    """The live view's page."""

    def __init__(self, server, name="live"):
        super().__init__(server.teacher, f"{name}/socket")
        self.html = ""
        self.send({"type": "open"})

    def press(self, *press):
        self.send({"type": "press", "press": press})

    def part(self, name):
        """The HTML of a tablet's tile, or of the element with that id, up to the next such."""
        found = re.search(f'(?s)(data-key|id)="{name}".*?(?=<li data-key| id=|\\Z)', self.html)
        return found[0] if found else ""

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            assert time.monotonic() < deadline, self.html
            self.html = json.loads(self.socket.recv()).get("html", self.html)

    def sees(self, part, text):
        self.until(lambda: text in text_of(self.part(part)))


class Children(BoardClient):
    def __init__(self, link, **settings):
        super().__init__(link, **settings)
        self.tell(SIZE)

    def sit(self):
        picker = class_picker(2, is_a_call=True)
        self.tap(picker, child(0))
        self.tap(picker, child(1))
        return self

    def table(self):
        """The table, once the board has saved what it shows."""
        while True:
            saved = next((m["game"] for m in reversed(self.heard) if m["type"] == "save"), None)
            if saved and saved["sitting"]:
                return restore_table(saved["sitting"], Options(**saved["options"]))
            self.receive()

    def play(self, target):
        table = self.table()
        self.heard = [{"type": "old"}] * len(self.heard)
        self.tap(table, target)

    def miscount(self):
        while not is_counted_with_room_to_spare(table := self.table()):
            self.play(NOTHING if table.activity.pause else table.activity.right_tap())
        last = table.activity.steps[-1]
        self.play(last._replace(number=last.number + 1))
        self.play(DONE)


def join(server):
    with browserless() as session:
        return Link(session.get(server.pupils.to()).url)


@pytest.fixture
def lesson(tmp_path):
    def start(first=""):
        server = stack.enter_context(classroom(tmp_path, first=HASTE + first))
        server.records.add(Pupil(name, name) for name in NAMES)
        a, b, c, d = (each.id for each in server.records.children())
        groups = Group((a, b), 3, "count"), Group((c, d), 1)
        server.records.change_plan(lambda _: Plan(groups, date.today().isoformat()))
        servers.append(server)
        return (
            server,
            stack.enter_context(Watcher(server)),
            stack.enter_context(Children(join(server))),
        )

    servers = []
    with ExitStack() as stack:
        yield start
    assert servers[0].complaints == ""


def test_a_repeated_slip_rises_until_it_is_dealt_with_and_an_erased_child_leaves_no_trace(lesson):
    server, live, board = lesson()
    board.sit().miscount()
    board.miscount()
    live.sees("tablet 1", "Again: counted too many")
    assert "<i>" not in live.html and "&lt;i&gt;Ana" in live.part("tablet 1")
    (who,) = (
        each for each in server.records.children() if re.search(f"seen[^>]*{each.id}", live.html)
    )
    live.press("seen", who.id)
    live.until(lambda: "Again:" not in live.html)
    live.press("replay", who.id)
    live.sees("showing", "a slip")
    server.records.erase(who.id)
    live.until(lambda: "a slip" not in live.html)
    with Watcher(server) as fresh:
        fresh.sees("tablet 1", "Calling")
        assert who.id not in fresh.html and who.name[-3:] not in text_of(fresh.html)


def test_a_quiet_board_rises_with_words_to_say(lesson):
    _, live, board = lesson("page.QUIET_SECONDS = 0.5")
    live.sees("tablet 1", say("live.say.not_come"))
    board.sit()
    live.sees("tablet 1", say("live.say.quiet"))


def test_a_paused_board_takes_no_tap_even_after_a_reload(lesson):
    server, live, board = lesson()
    live.press("pause", True)
    live.sees("pause", say("live.go_on"))
    with Children(join(server)) as late:
        for each in (board, late):
            assert each.sit().shown["caption"] == say("picker.1")
            assert [m["cover"]["words"] for m in each.heard if m["type"] == "pause"] == [
                "Eyes on me!"
            ]
    live.press("pause", False)
    live.sees("pause", "Eyes on me")
    assert board.sit().table().game_id == 3


def test_another_game_holds_for_the_lesson_and_the_next_pair_can_be_called_at_once(lesson):
    server, live, board = lesson()
    board.sit()
    live.sees("tablet 1", "4:5")
    began = wait_until(lambda: server.records.today().queue.seat("tablet 1").turn_began)
    live.press("pause", True)
    live.sees("pause", say("live.go_on"))
    live.press("pause", False)
    wait_until(lambda: server.records.today().queue.seat("tablet 1").turn_began > began)
    ana, _, cai, _ = (each.id for each in server.records.children())
    server.records.change_plan(lambda today: today.plan.with_work(ana, 4).join(cai, ana))
    live.sees("tablet 1", "Takes turns with them: Cai Next: Game 4")
    server.records.change_plan(lambda today: today.plan.join(cai, today.plan.groups[1].children[0]))
    live.sees("next", "Cai")
    live.press("game", "tablet 1", "checkers")
    wait_until(lambda: server.records.today().plan.groups[0].game == "checkers")
    wait_until(lambda: board.tell() and board.table().game_id == "checkers")
    for _ in range(2):  # a double click, which must not skip the next pair
        live.press("next", "tablet 1", ana)
    live.press("pause", True)
    live.sees("pause", say("live.go_on"))
    live.sees("tablet 1", "Calling Cai Dee")
    live.sees("next", "<i>Ana Ben")


def test_a_child_whose_partner_is_in_another_game_is_shown_as_waiting(lesson):
    server, live, board = lesson()
    board.sit()
    live.sees("tablet 1", "4:5")
    _, ben, cai, _ = (each.id for each in server.records.children())
    server.records.change_plan(lambda today: today.plan.swap(ben, cai))
    live.sees("next", f"{say('live.waiting', n=2)} Cai Dee")


def test_the_children_of_a_tablet_that_has_gone_are_called_by_another(lesson):
    server, live, board = lesson()
    with Children(join(server)), Children(join(server)):
        live.sees("tablet 3", say("live.nobody"))
        board.sit().socket.close()
        live.sees("tablet 3", "Calling <i>Ana Ben")


def test_the_whiteboard_gets_the_board_but_never_a_name(lesson):
    server, live, board = lesson()
    with Watcher(server, "whiteboard") as whiteboard:
        drawn = [whiteboard.socket.recv()]
        live.press("show", "tablet 1")
        live.sees("showing", "a board")
        board.sit().miscount()
        live.press("figure", "5 talk")
        deadline = time.monotonic() + PATIENCE_SECONDS
        while '"size":[1024,639]' not in drawn[-1]:
            assert time.monotonic() < deadline
            drawn.append(whiteboard.socket.recv())
    assert len(drawn) > 4 and "fillText" not in "".join(drawn)


@pytest.mark.parametrize("text", ["{", '["pause", true]'])
def test_a_press_that_no_page_sends_ends_only_that_socket(lesson, text):
    _, live, board = lesson()
    live.socket.send(text)
    assert live.closing_code() == 1008 and board.sit().table().game_id == 3


def test_a_tablet_on_the_map_hears_of_a_lesson_with_no_live_view_open(tmp_path):
    with classroom(tmp_path) as server, Children(server.pupils) as board:
        server.records.add([Pupil("Ana", "Ana")])
        server.records.change_plan(lambda _: Plan((), date.today().isoformat()))
        wait_until(lambda: board.tell()["caption"] == say("picker.1"))


def opens(link):
    try:
        with BoardClient(link) as board:
            return board.tell(SIZE) and next(
                m["name"] for m in board.heard if m["type"] == "joined"
            )
    except websocket.WebSocketBadStatusException:
        return "refused"
    except json.JSONDecodeError:
        return "dropped just now"


def test_each_tablet_keeps_its_link_until_it_or_all_are_dropped(tmp_path):
    with classroom(tmp_path) as server, browserless() as session:
        first, second = Link(session.get(server.pupils.to() + "&game=3").url), join(server)
        join(server)  # a link's preview, which opens no board
        again = session.get(server.pupils.to() + "&position=B:1:2:1+2")
        assert again.url == first.to() + "&position=B%3A1%3A2%3A1%2B2"
        assert [opens(link) for link in (first, second)] == ["Tablet 1", "Tablet 2"]
    with classroom(tmp_path, port=server.teacher.port) as server, Watcher(server) as live:
        assert "no longer at" not in server.printed
        with Children(first) as playing:
            live.press("drop", 1)
            assert playing.closing_code() == 4001
        assert [opens(link) for link in (first, second)] == ["refused", "Tablet 2"]
        live.press("drop", None)
        wait_until(lambda: opens(second) == opens(server.pupils) == "refused")
    with classroom(tmp_path, port=server.teacher.port) as restarted:
        assert opens(second) == opens(server.pupils) == "refused"
        assert opens(join(restarted)) == "Tablet 1"


def test_when_the_laptops_address_changes_the_teacher_is_told_until_a_tablet_joins(tmp_path):
    with classroom(tmp_path) as old:
        opens(join(old))
    warning = say("serve.moved", address=f"127.0.0.1:{old.pupils.port}")
    with (
        classroom(tmp_path, port=old.pupils.port + 1) as server,
        Watcher(server) as live,
        browserless() as session,
    ):
        assert warning in server.printed and warning in text_of(
            session.get(server.teacher.to("join")).text
        )
        live.until(lambda: warning in text_of(live.html))
        opens(join(server))
        live.until(lambda: warning not in text_of(live.html))


def test_a_kit_that_is_stopped_with_a_full_disk_says_whose_tries_are_lost(tmp_path):
    full = """
from kit.classroom.records import Records, RecordsError
def update(*_): raise RecordsError("The disk is full.")
Records.update = update
"""
    with classroom(tmp_path, first=HASTE + full) as server:
        server.records.add(Pupil(name, name) for name in NAMES[1:3])
        pair = tuple(each.id for each in server.records.children())
        server.records.change_plan(lambda _: Plan((Group(pair, 3),), date.today().isoformat()))
        with Children(join(server)) as board:
            board.sit().miscount()
            assert "The disk is full." in board.tell()["problem"]["sentence"]
    assert server.process.returncode == 1
    assert re.search(r"kit123: \d+ tr.* lost\. .* by (Ben|Cai).* The disk is full", server.printed)
