"""Boards call children from one queue, and give each their own work."""

import random
from datetime import date

import pytest

from kit.board.board import Board
from kit.classroom import roster
from kit.classroom.file_store import FileStore
from kit.classroom.plan import Group, Plan
from kit.classroom.records import Records
from kit.flow.stores import Stores
from kit.table.menu import WHO, Menu
from kit.table.picker import EVERYONE, GUEST, Picker, child
from kit.table.quiz.table import QuizTable
from kit.table.targets import AGAIN, NEXT
from tests.pages import Page, TurnedClock
from tests.sittings import right_taps, tile

NAMES = ["Ana", "Ben", "Cai", "Dee", "Eve", "Fay", "Gus"]


class Tablet(Page):
    def __init__(self, name="one", link="", kept=None, options=()):
        self.name, self.link, self.options = name, link, options
        memory = {"format": 1, "options": dict(options)}
        super().__init__(hello={"link": link, "kept": kept, "memory": memory, "still": True})

    def _open(self, table, given):
        return Board(self._receive, stores=Stores(FileStore(), name=self.name), clock=TurnedClock)

    def reloaded(self):
        self.wait(0.1)
        self.close()
        return Tablet(self.name, self.link, self.kept, self.options)

    @property
    def called(self):
        return self.names(self.table.activity.called if self.is_calling else ())

    @property
    def is_calling(self):
        return isinstance(self.table, Picker)

    @property
    def playing(self):
        return self.names(self.flow.seating.known if self.flow.seating else ())

    def names(self, ids):
        present = self.flow.children.today.present
        return [present[id].short_name for id in ids if id in present]

    def finish(self, then=AGAIN):
        """Play to the end, and return the winner's name."""
        self.help_by_name()
        self.board.change(lambda: list(right_taps(self.table)))
        winner = self.names([self.flow.seating.by_colour().get(self.state.winner)])
        self.wait(2)
        self.tap(then)
        assert self.problem == ""
        return winner[0] if winner else None

    def help_by_name(self):
        while not self.table.colours():
            self.tap(self.table.activity.right_tap())
        playing = self.flow.seating.by_colour()
        return {self.names([id])[0]: self.table.help_for(colour) for colour, id in playing.items()}


class Teacher:
    def __init__(self):
        self.records = Records()
        self.records.add(roster.read_text("\n".join(NAMES)))
        self.ids = {each.name: each.id for each in self.records.children()}

    def start(self, *groups, minutes=0):
        made = [Group(tuple(self.ids[n] for n in names.split()), *work) for names, *work in groups]
        self.records.set_setting("minutes", minutes)
        self.records.change_plan(lambda _: Plan(tuple(made), date.today().isoformat()))

    def note(self, name, note, value):
        self.records.set_note([self.ids[name]], note, value)

    def mark_absent(self, name, is_absent=True):
        self.note(name, "absent", date.today().isoformat() if is_absent else None)


@pytest.fixture
def teacher():
    return Teacher()


LESSON = ("Ana Ben", 3), ("Cai Dee", 1, "alone"), ("Eve", 2), ("Fay Gus", "tic-tac-toe")


def test_two_tablets_call_different_children_and_nobody_who_is_absent(teacher):
    teacher.mark_absent("Ben")
    teacher.note("Cai", "absent", "2020-01-01")
    one, two = Tablet("one", "?game=1"), Tablet("two", "?game=1")
    assert (one.called, two.called) == (["Ana", "Cai"], ["Dee", "Eve"])
    assert "Ben" not in [tag.name for tag in one.table.activity.tags]


def test_a_winner_and_their_streak_outlast_a_reload_at_any_moment(teacher):
    teacher.records.set_most_wins(3)
    tablet = Tablet(link="?game=1").pick("Ana", "Ben").reloaded()
    first = tablet.finish()
    tablet = tablet.reloaded()
    assert tablet.called == [first, "Cai"]
    second = tablet.pick(first, "Cai").reloaded().finish()
    seat = teacher.records.today().queue.seat("one")
    assert (seat.winner, seat.wins) == (teacher.ids[second], 2 if second == first else 1)


def test_in_a_lesson_each_tablet_calls_a_group_to_its_own_game_and_then_the_next(teacher):
    teacher.start(*LESSON)
    one, two, three = (Tablet(name, "?game=9") for name in ("one", "two", "three"))
    assert [each.called for each in (one, two, three)] == [["Ana", "Ben"], ["Cai", "Dee"], ["Eve"]]
    assert one.table.targets() == (child(0), child(1), EVERYONE)
    for tablet in (one, two, three):
        tablet.pick(*tablet.called)
    assert [each.table.game_id for each in (one, two, three)] == [3, 1, 2]
    assert [each.table.computer.is_playing for each in (one, two, three)] == [False, False, True]
    assert two.help_by_name() == {"Cai": "alone", "Dee": "alone"}
    two.finish()
    assert two.called == ["Fay", "Gus"]
    assert two.pick("Gus", "Fay").table.game_id == "tic-tac-toe"


def test_a_pair_plays_on_until_its_time_is_up(teacher):
    teacher.start(*LESSON, minutes=5)
    tablet = Tablet().pick("Ana", "Ben")
    tablet.finish()
    assert tablet.reloaded().called == ["Ana", "Ben"]


def test_a_pit_stop_keeps_both_children_at_their_tablet_and_then_the_next_are_called(teacher):
    teacher.start(("Ana Ben", 3), ("Cai Dee Eve", 1), ("Fay Gus", 1))
    one, *_ = Tablet("one").pick("Ana", "Ben"), Tablet("two"), Tablet("three")
    one.finish(then=NEXT)
    assert isinstance(one.table, QuizTable) and Tablet("four").called == []
    while isinstance(one.table, QuizTable):
        one.tap(one.table.cues()[0] if one.table.is_over else one.table.activity.right_tap())
    assert one.called == ["Ana", "Ben"]


def test_a_child_who_picks_their_picture_gets_their_own_work_on_any_tablet(teacher):
    teacher.start(*LESSON)
    tablet = Tablet()
    tablet.tap(EVERYONE)
    assert tablet.pick("Gus").called == ["Gus", "Fay"]
    assert tablet.pick("Fay").table.game_id == "tic-tac-toe"
    other = Tablet("two")
    other.tap(EVERYONE)
    assert other.pick("Ana", "Dee").table.game_id == 1


def test_a_game_that_an_adult_ends_or_whose_child_has_gone_frees_the_tablet(teacher):
    tablet = Tablet(link="?game=1").pick("Ana", "Ben")
    tablet.command("menu")
    assert (tablet.playing, Tablet("two", "?game=1").called) == ([], ["Ana", "Ben"])
    teacher.start(*LESSON)
    tablet = Tablet().pick("Cai", "Dee")
    teacher.mark_absent("Cai")
    assert tablet.reloaded().table.targets() == (child(2), EVERYONE)


def test_guests_get_the_map(teacher):
    teacher.start(*LESSON)
    tablet = Tablet()
    tablet.tap(EVERYONE, GUEST, GUEST)
    tablet.board.follow_store()
    assert isinstance(tablet.table, Menu) and Tablet("two").called == ["Ana", "Ben"]


@pytest.mark.parametrize("has_lesson", [False, True])
def test_pins_follow_a_child_through_a_reload_and_never_reach_the_next_pair(teacher, has_lesson):
    for name, value in {"small_cards": True, "language": "fr", "help": "alone"}.items():
        teacher.note("Ben", f"pin {name}", value)
    if has_lesson:
        teacher.start(*LESSON)
    tablet = Tablet(link="?game=3", options={"numerals": True}).pick("Ana", "Ben")
    assert tablet.said[-1].startswith("Roule jusqu")
    tablet = tablet.reloaded()
    assert (set(tablet.table.rules.deck) - {0}, tablet.shown["language"]) == ({1, 2}, "fr")
    assert tablet.help_by_name() == {"Ana": "guided", "Ben": "alone"}
    tablet.finish()
    tablet.pick("Cai", "Dee")
    assert (3 in tablet.table.rules.deck, tablet.shown["language"]) == (True, "en")
    assert tablet.table.options.numerals
    assert all("options" not in settings for settings in tablet.stored)


def test_a_child_can_have_no_sound_and_no_motion_on_any_tablet(teacher, page_for):
    for name in ("quiet", "still"):
        teacher.note("Ana", f"pin {name}", True)
    for first, is_calm in ((0, True), (2, False)):
        page = page_for(3, seed=1)
        page.tap(child(first), child(1))
        del page.said[:], page.sounds[:], page.drawn[:]
        while not page.table.sitting.moves:
            page.tap(page.table.activity.right_tap())
        signs = page.said, page.sounds, [each for each in page.drawn if not each["still"]]
        assert [not sign for sign in signs] == [is_calm] * 3


def test_with_no_lesson_a_pinned_game_is_lit_on_the_childs_map(teacher):
    teacher.note("Cai", "pin game", "checkers")
    tablet = Tablet()
    tablet.tap(WHO)
    assert tablet.pick("Cai").table.cues() == (tile("checkers"),)


def test_a_board_follows_the_lesson_an_absence_and_an_erasure(teacher):
    def after(change):
        change()
        tablet.board.follow_store()
        return tablet.called

    tablet = Tablet()
    assert after(lambda: teacher.start(*LESSON)) == ["Ana", "Ben"]
    tablet.pick("Ana", "Ben")
    assert after(lambda: teacher.mark_absent("Ana")) == ["Ben"]
    tablet.pick("Ben")
    assert after(lambda: teacher.records.erase(teacher.ids["Ben"])) == ["Cai", "Dee"]
    tablet.wait(1)
    assert teacher.ids["Ben"] not in str(tablet.kept)
    after(lambda: teacher.records.change_plan(lambda _: Plan()))
    assert isinstance(tablet.table, Menu)


def test_another_game_goes_to_the_same_children_and_a_pause_holds_up_the_computer(teacher):
    teacher.start(("Ana", "tic-tac-toe"))
    tablet = Tablet().pick("Ana")
    tablet.board.order(3)
    while not tablet.table.computer.has_the_turn:
        tablet.tap(tablet.table.activity.right_tap())
    tablet.board.pause(True)
    tablet.wait(60)
    assert (tablet.table.game_id, tablet.playing) == (3, ["Ana"])
    assert tablet.table.computer.has_the_turn
    tablet.board.pause(False)
    tablet.wait(60)
    assert not tablet.table.computer.has_the_turn


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_over_tablets_reloads_and_absences_nobody_is_called_twice_or_left_out(teacher, seed):
    chance, absent, played = random.Random(seed), set(), set()
    if seed % 2:
        teacher.start(("Ana Ben Cai", 1), ("Dee Eve", 3), ("Fay Gus", 1))
    teacher.records.set_most_wins(chance.choice([1, 2]))
    tablets = {name: Tablet(name, "?game=1") for name in "abc"[: chance.randint(2, 3)]}

    def step(tablet):
        if tablet.playing:
            tablet.finish()
        elif isinstance(tablet.table, Menu):  # an absence has ended its game
            tablet.tap(tile(1))
        elif tablet.called:
            played.update(tablet.called)
            tablet.pick(*tablet.called)
            if tablet.is_calling:
                tablet.tap(GUEST)

    def check():
        for tablet in [*tablets.values()] * 2:
            tablet.board.follow_store()
        calls = [name for tablet in tablets.values() for name in tablet.called]
        everyone = calls + [name for tablet in tablets.values() for name in tablet.playing]
        assert len(everyone) == len(set(everyone)) and not absent.intersection(calls)

    for _ in range(24):
        name, event = chance.choice(list(tablets)), chance.random()
        before = tablets[name].called, tablets[name].playing
        if event < 0.3:
            tablets[name] = tablets[name].reloaded()
            assert absent.intersection(before[1]) or before == (
                tablets[name].called,
                tablets[name].playing,
            )
        elif event < 0.45:
            absent ^= {who := chance.choice(NAMES[1:])}
            teacher.mark_absent(who, who in absent)
        else:
            step(tablets[name])
        check()
    played = {name for tablet in tablets.values() for name in tablet.playing}
    for tablet in [*tablets.values()] * 8:
        step(tablet)
        check()
    assert played >= set(NAMES) - absent
