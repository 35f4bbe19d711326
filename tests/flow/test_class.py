"""Children pick themselves, their counts are kept, and the next pair is called."""

import pytest

from kit import rules
from kit.board.board import Board
from kit.classroom import queue, roster
from kit.classroom.file_store import FileStore
from kit.classroom.records import Records
from kit.flow.stores import Stores
from kit.progress.evidence import RecordsError
from kit.scene.art.portraits import portrait
from kit.table.menu import WHO
from kit.table.picker import GUEST, MORE, Picker, child
from kit.table.race.driving import Driving
from kit.table.targets import AGAIN, DONE, MIX, NOTHING, square
from tests.pages import Page, TurnedClock
from tests.sittings import right_taps, tile


def enrol(names="Ana\nBen\nCai\nDee"):
    records = Records()
    records.add(roster.read_text(names))
    return records


def play_on(page, until=lambda table: table.state.over):
    while not until(page.table):
        page.tap(page.table.activity.right_tap())


def names_shown(page):
    return {key: stamp.label.text for key, stamp in page.stamps().items() if stamp.label}


def seen(records):
    names = {pupil.id: pupil.name for pupil in records.children()}
    return {names[evidence.child]: evidence for evidence in records.evidence()}


def test_with_no_roster_nobody_is_asked_and_nothing_is_stored(page_for, records_home):
    page = page_for(3)
    play_on(page)
    assert not records_home.exists()


@pytest.mark.parametrize("seed", range(4))
def test_a_slip_is_kept_at_once_under_the_child_who_made_it(page_for, seed):
    records = enrol()
    page = page_for(3, seed=seed)
    page.tap(child(2), child(0), NOTHING)
    assert names_shown(page) == {"name lottery": "Cai"}
    page.tap(MIX)
    assert names_shown(page) == {"name lottery": "Ana"}
    page.tap(square(0))
    anas_colour = page.table.activity.player
    play_on(page, lambda table: isinstance(table.activity, Driving) and not table.activity.stuck)
    mover = page.table.activity.player
    assert names_shown(page)[f"name {anas_colour}"] == "Ana"
    page.tap(DONE)
    (name,) = seen(records)
    assert name == ("Ana" if mover == anas_colour else "Cai")
    assert [o.slip for o in seen(records)[name].tries] == ["did_not_move"]


def test_after_a_game_the_next_pair_is_called_and_takes_over_in_two_taps(page_for):
    records = enrol()
    page = page_for()
    page.tap(tile(1))
    assert page.table.cues() == (child(0), child(1))
    page.tap(child(0), child(1))
    play_on(page)
    page.tap(AGAIN)
    assert page.table.cues() == (child(2), child(3))
    page.tap(child(2), child(3))
    play_on(page)
    sittings = {name: evidence.sitting for name, evidence in seen(records).items()}
    assert sittings["Ana"] == sittings["Ben"] != sittings["Cai"] == sittings["Dee"]


def test_the_winner_can_stay_on(page_for):
    enrol().set_most_wins(2)
    page = page_for("tic-tac-toe")
    page.tap(child(0), child(1))
    play_on(page)
    winner = ["Ana", "Ben"].index(names_shown(page)[f"name {page.state.winner}"])
    page.tap(AGAIN)
    assert page.table.cues() == (child(winner), child(2))


def called_after_a_game(page, *pair):
    page.tap(*map(child, pair))
    play_on(page)
    page.tap(AGAIN)
    return [target.number for target in page.table.cues()]


def test_a_new_page_calls_those_who_have_waited_longest(page_for, monkeypatch):
    enrol("Ana\nBen\nCai\nDee\nEve")
    monkeypatch.setattr(queue, "CALL_SECONDS", 0)
    assert called_after_a_game(page_for(1), 0, 2) == [1, 3]
    called = called_after_a_game(page_for(1), 1, 3)
    assert called[0] == 4 and called[1] in (0, 2)


def test_a_board_calls_nobody_who_is_playing_at_another(page_for):
    enrol()
    here, there = page_for(1), page_for(1)
    there.tap(child(2), child(3))
    play_on(there)
    assert called_after_a_game(here, 0, 1) == [0, 1]


def test_no_two_of_a_class_of_32_have_the_same_thing_for_a_picture():
    children = enrol("\n".join(f"Child{n}" for n in range(32))).children()
    assert len({portrait(pupil.picture).shapes[1:] for pupil in children}) == 32


def test_the_whiteboard_needs_no_names_and_stops_the_recording_at_once(page_for):
    records = enrol()
    page = page_for(3)
    page.choose("whiteboard", True)
    assert not isinstance(page.table, Picker)
    page = page_for(3)
    page.tap(child(0), child(1))
    page.choose("whiteboard", True)
    page.presenter.change(lambda: list(right_taps(page.table)))
    assert records.evidence() == ()


def test_a_guest_and_the_computer_leave_no_record(page_for):
    records = enrol()
    page = page_for(3, seed=1)
    page.tap(GUEST, child(1))
    play_on(page)
    page = page_for(3, seed=1, against="computer")
    page.tap(child(3))
    while not page.state.over:
        page.tap(page.table.activity.right_tap() if page.table.targets() else NOTHING)
    assert set(seen(records)) == {"Ben", "Dee"}


def test_a_check_is_kept_as_one_childs_evidence(page_for):
    records = enrol()
    page = page_for(3)
    page.tap(GUEST, GUEST)
    page.command("quiz")
    page.tap(child(1))
    while not page.table.is_over:
        page.tap(page.table.activity.right_tap())
        assert names_shown(page) == {"name blue": "Ben"}
    (evidence,) = records.evidence()
    assert (set(seen(records)), evidence.kind, evidence.game) == ({"Ben"}, "check", 3)
    assert len(evidence.tries) >= 5


@pytest.mark.parametrize("game", [3, rules.game(3, length=4)])
def test_a_whiteboard_records_nothing(page_for, game):
    records = enrol()
    page = page_for(game, seed=1, whiteboard=True)
    assert not isinstance(page.table, Picker)
    page.presenter.change(lambda: list(right_taps(page.table)))
    assert page.table.sitting.attempts
    assert records.evidence(with_aside=True) == ()


@pytest.mark.parametrize("room", [(1024, 720), (390, 796)])
def test_a_large_class_is_shown_a_page_at_a_time_on_tiles_that_a_child_can_hit(page_for, room):
    enrol("\n".join(f"Child{n:02}" for n in range(40)))
    page = page_for(1, room=room)
    areas = [area.bounds for area in page.presenter.scene.areas.values()]
    assert min(min(box.width, box.height) for box in areas) >= (80 if room[0] > 400 else 44)
    page.tap(child(3), MORE, child(39), NOTHING)
    assert names_shown(page) == {"name lottery": "Child03"}


def test_damaged_records_are_reported_and_the_children_play_on(page_for, records_home):
    enrol()
    (path,) = (path for path in records_home.iterdir() if path.stat().st_size)
    path.write_bytes(b"not a database" * 500)
    page = page_for(3)
    assert "not being recorded" in page.problem
    page.command("dismiss")
    play_on(page)
    assert path.read_bytes() == b"not a database" * 500


def test_a_failed_save_is_told_until_it_is_made_good_and_no_game_is_lost(page_for, monkeypatch):
    records = enrol()
    page = page_for(3, seed=1, hello={"still": True})
    page.tap(child(0), child(1))

    def fail(*_):
        raise RecordsError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(Records, "update", fail)
        play_on(page)
    assert "The disk is full." in page.problem and not records.evidence()
    page.tap(AGAIN)
    assert (page.problem, set(seen(records))) == ("", {"Ana", "Ben"})


def test_a_file_that_is_moved_away_is_reported_until_it_is_back(page_for, tmp_path):
    records, page = enrol(), page_for(3, seed=1)
    away = records.path.rename(tmp_path / "away")
    page.board.follow_store()
    assert "no longer in" in page.problem and not records.path.exists()
    away.rename(records.path)
    page.board.follow_store()
    assert (page.problem, page.table.cues()) == ("", (child(0), child(1)))


def test_accents_do_not_change_the_order(page_for):
    names = ["Ana", "Élodie", "emma", "Íñigo", "Łucja", "Øyvind", "Paul", "Zoé"]
    Records().add(roster.Pupil(name, name) for name in reversed(names))
    assert [tag.name for tag in page_for(1).table.activity.tags] == names


def test_each_game_asks_again_for_records_that_could_not_be_read(page_for, records_home):
    records = enrol()
    (path,) = (path for path in records_home.iterdir() if path.stat().st_size)
    sound = path.read_bytes()
    path.write_bytes(b"not a database" * 500)
    page = page_for(3, seed=1, hello={"still": True})
    for _ in range(2):
        assert "not being recorded" in page.problem
        page.command("dismiss")
        play_on(page)
        page.tap(AGAIN)
    page.command("dismiss")
    play_on(page)
    path.write_bytes(sound)
    page.tap(AGAIN, child(0), child(1))
    play_on(page)
    assert set(seen(records)) == {"Ana", "Ben"}


class SiteTab(Page):
    def _open(self, table, given):
        stores = Stores(FileStore(), name="browser")
        return Board(self._receive, table, given, stores=stores, clock=TurnedClock)


@pytest.mark.parametrize("kind", [Page, SiteTab], ids=["tablets", "site"])
def test_a_picker_that_is_left_open_takes_no_pick_and_no_game_from_another(page_for, kind):
    records = enrol("Ana\nBen\nCai\nDee\nEve")
    left = page_for(kind=kind)
    left.tap(WHO)
    used = page_for(3, kind=kind)
    for name in ("Eve", "Dee"):
        used.pick(name)
        before = records.today().queue
        for page in (left, used) * 2:
            page.board.follow_store()
        assert records.today().queue == before
    names = {each.id: each.name for each in records.children()}
    assert [names[id] for id in used.flow.seating.known] == ["Eve", "Dee"]
    left.pick("Cai")
    assert names[left.flow.children.driver] == "Cai"
