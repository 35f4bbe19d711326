"""Any mix of taps, options, reloads, tabs, orders and days, against books that the test keeps.

It sends only messages, and looks only at what a child can see: the table and its pictures.
"""

import os
import random
import tempfile
from collections import Counter
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path

import pytest
import time_machine
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from kit.table.menu import Menu
from kit.table.picker import Picker
from kit.table.quiz.table import QuizTable
from kit.table.table import Table
from kit.table.targets import NOTHING
from tests.homes import Browser
from tests.schools import DAY, NAMES, School
from tests.sittings import tile

EXAMPLES = int(os.environ.get("KIT123_EXAMPLES", 6))
ANY = st.integers(0, 59)
HELPS = st.sampled_from(["guided", "count", "alone"])
OPTIONS = [
    *((name, on) for name in ("small_cards", "both_finish", "numerals") for on in (True, False)),
    *(("rows", 1), ("counting", "spaces"), ("against", "computer"), ("against", "friend")),
]


def one_of(items, n):
    return list(items)[n % len(items)]


class AnyDay(RuleBasedStateMachine):
    """A child is known here by their picture."""

    totals: Counter

    def __init__(self):
        super().__init__()
        self.stack = ExitStack()
        self.folder = Path(self.stack.enter_context(tempfile.TemporaryDirectory()))
        self.stack.enter_context(pytest.MonkeyPatch.context()).setenv(
            "KIT123_HOME", str(self.folder)
        )
        morning = datetime.now().replace(hour=9).timestamp()
        self.calendar = self.stack.enter_context(time_machine.travel(morning))
        self.books = {}  # each first try, by its child, its game and its place in the game
        self.helps = {}  # what an adult has chosen for each child
        self.pages, self.steps = [], 0

    @initialize(seed=ANY)
    def shuffle(self, seed):
        random.seed(seed)

    def teardown(self):
        self.totals["tries"] += len(self.books)
        self.stack.close()

    def tap(self, page, target):
        """Tap, and book any try under the child whose picture is on that side."""
        table = page.table
        if getattr(table.activity, "has_next", False) is None:  # the win has yet to show
            page.wait(2)
        if isinstance(table, Table):
            sitting, pictures = table.sitting, dict(table.pictures)
            known = len(sitting.attempts)
        (x, y), size = (
            page.board.scene.areas[target].centre if target != NOTHING else (2, 2),
            page.board.scene.size,
        )
        page.send("tap", at=[x / size.width, y / size.height], seconds=page.clock.time)
        page.wait(0.3 if table.targets() else 2)
        for made in (
            sitting.attempts[known:] if isinstance(table, Table) and table.recorded_as else ()
        ):
            if (child := pictures.get(made.colour)) is not None:
                help = "guided" if made.help == "together" else made.help
                key = child, sitting.seed, made.position, made.skill, made.turn
                self.books.setdefault(key, (help, made.slip, made.asked, made.given))
                if made.counting and child in self.helps and not isinstance(table, QuizTable):
                    counted = ["guided"] * (made.turn in getattr(table, "counted_cards", ()))
                    assert made.help in (self.helps[child], "shown", "together", *counted)
                    self.totals["with chosen help"] += 1

    @rule(
        n=ANY,
        taps=st.sampled_from([4, 12, 40, 120]),
        game=st.sampled_from([1, 3, 4, "tic-tac-toe"]),
    )
    def play(self, n, taps, game):
        page = one_of(self.pages, n)
        for _ in range(taps if self.can_be_tapped(page) else 0):
            screen = page.table
            if isinstance(screen, Picker):
                picking = screen.activity
                free = [
                    t for t in screen.targets() if t.number not in picking.places(picking.picked)
                ]
                target = [*screen.cues(), *free, *screen.targets()][0]
            elif not screen.targets():
                target = NOTHING
            elif isinstance(screen, Menu):
                target = (
                    screen.cues()[0] if screen.driver and screen.driver.half_played else tile(game)
                )
            else:
                page.wait(2 * screen.is_over)
                target = screen.activity.right_tap()
            self.tap(page, target)
        self.settle()

    @rule(n=ANY, choices=st.lists(ANY, min_size=1, max_size=4))
    def tap_anything(self, n, choices):
        page = one_of(self.pages, n)
        for choice in choices * self.can_be_tapped(page):
            live = [t for t in page.table.targets() if t.kind not in ("show_me", "workshop")]
            self.tap(page, one_of(live or [NOTHING], choice))
        self.settle()

    @rule(n=ANY, option=st.sampled_from(OPTIONS))
    def choose(self, n, option):
        one_of(self.pages, n).send("option", name=option[0], value=option[1])
        self.settle()

    @rule(n=ANY, name=st.sampled_from(["undo", "undo", "again", "menu", "quiz"]))
    def press(self, n, name):
        page = one_of(self.pages, n)
        page.command(*[name] * (1 if name == "undo" else 2))
        self.settle()

    @rule(n=ANY)
    def reload(self, n):
        def seen(page):
            screen = page.table
            sides = dict(screen.pictures) if isinstance(screen, Table) else None
            helps = dict(screen.childrens_help) if isinstance(screen, Table) else None
            return type(screen), sides, helps, isinstance(screen, Table) and str(screen.state)

        n %= len(self.pages)
        self.pages[n].wait(0.1)
        before, self.pages[n] = seen(self.pages[n]), self.pages[n].reloaded()
        assert seen(self.pages[n]) == before
        self.settle()

    @rule(days=st.sampled_from([1, 1, -365]))
    def change_the_day(self, days):
        self.calendar.shift(days * DAY)
        self.settle()

    @invariant()
    def children_play_on_between_any_two_events(self):
        self.steps += 1
        self.play(self.steps, 5, 3)

    @invariant()
    def every_first_try_is_stored_once_under_its_child_with_the_help_that_they_saw(self):
        stored = Counter(
            (
                child,
                made.position,
                made.skill,
                made.turn,
                made.help,
                made.slip,
                made.asked,
                made.given,
            )
            for child, evidence in self.stored().items()
            for seen in evidence
            for made in seen.tries
        )
        assert stored == Counter(
            (child, *key, *rest) for (child, _, *key), rest in self.books.items()
        )

    @invariant()
    def nobody_plays_in_two_places(self):
        tables = [page.table for page in self.pages if isinstance(page.table, Table)]
        places = Counter(child for table in tables for child in table.pictures.values())
        assert set(places.values()) <= {1}

    @invariant()
    def every_screen_has_a_way_on(self):
        for page in self.pages:
            assert page.problem == ""
            assert page.table.targets() or "next" in page.clock.due or not self.can_be_tapped(page)
            is_last_look = getattr(page.table.activity, "has_next", False) is None
            assert is_last_look or set(page.table.targets()) <= set(page.board.scene.areas)

    def can_be_tapped(self, page):
        return True


class AtHome(AnyDay):
    def __init__(self):
        super().__init__()
        self.browser = Browser()
        self.pages = [self.browser.open(still=True)]
        self.helps = {3: "alone", 12: "guided"}
        for picture, help in self.helps.items():
            self.pages[0].add_child(picture, age=5)
            self.pages[0].send("option", name="help", value=help)

    def settle(self):
        """Each tab stores what it has, and the others hear of it, until none has any more."""
        for _ in range(4):
            before = repr(self.browser.storage)
            for page in self.pages:
                page.wait(0.1)
            for page in self.pages:
                page.hear_other_tabs()
            if repr(self.browser.storage) == before:
                return
        raise AssertionError("The tabs never agree.")

    def records(self):
        return self.browser.open().home.records if self.browser.storage else {}

    def stored(self):
        return {record.note("picture"): record.evidence for record in self.records().values()}

    @rule(n=ANY, is_a_copy=st.booleans())
    def open_a_tab(self, n, is_a_copy):
        kept = one_of(self.pages, n).kept if is_a_copy else None
        self.pages = [*self.pages[-2:], self.browser.open(kept=kept, still=True)]
        self.settle()

    @rule(n=ANY, which=ANY, help=HELPS)
    def choose_a_childs_help(self, n, which, help):
        page = one_of(self.pages, n)
        page.panel()
        if own := [
            b["child"] for b in page.shown["panel"] if b.get("name") == "help" and "picture" in b
        ]:
            child = one_of(own, which)
            page.send("child", name="help", value=help, id=child)
            self.helps[self.records()[child].note("picture")] = help
        page.command("grown_ups")
        self.settle()

    @rule(n=ANY, which=ANY)
    def erase_a_child(self, n, which):
        if len(records := self.records()) > 1:
            page, child = one_of(self.pages, n), one_of(records, which)
            for name in ("erase", "really_erase"):
                page.control(name, child=child)
            page.command("grown_ups")
            picture = records[child].note("picture")
            self.books = {key: made for key, made in self.books.items() if key[0] != picture}
            self.helps.pop(picture, None)
            self.settle()


class InAClass(AnyDay):
    def __init__(self):
        super().__init__()
        self.school = self.stack.enter_context(School(self.folder))
        self.settle, self.away = self.school.settle, []
        self.school.press("One game", "Start the lesson")
        self.pages = [self.school.tablet(1), self.school.tablet(2)]
        self.pin_help(0, "alone")

    def can_be_tapped(self, page):
        return not page.is_covered

    def stored(self):
        records = self.school.records
        return {child.picture: records.evidence(child.id) for child in records.children()}

    @rule(n=ANY)
    def put_a_tablet_away_or_bring_one_back(self, n):
        if self.away:
            tablet = self.away.pop()
            self.pages.append(self.school.tablet(tablet.number, tablet.kept))
        elif len(self.pages) > 1:
            self.away.append(self.pages.pop(n % len(self.pages)))
            self.away[0].close()
            self.settle()

    @rule(n=ANY, is_a_copy=st.booleans())
    def open_another(self, n, is_a_copy):
        if len(self.pages) < 4:
            old = one_of(self.pages, n)
            self.pages.append(self.school.tablet(*(old.number, old.kept) if is_a_copy else [3]))

    @rule(name=st.sampled_from(NAMES))
    def mark_absent_or_here(self, name):
        self.school.press(name)

    @rule()
    def start_or_end_the_lesson(self):
        self.school.press(
            "End the lesson" if self.school.records.today().has_lesson else "Start the lesson"
        )

    @rule(which=ANY, help=HELPS)
    def pin_help(self, which, help):
        child = one_of(self.school.records.children(), which)
        self.school.records.set_note([child.id], "pin help", help)
        self.helps[child.picture] = help
        self.settle()

    @rule(n=ANY, order=st.sampled_from(["pause", "go on", "go on", "next", "game"]))
    def give_an_order(self, n, order):
        board = one_of(self.pages, n).opened
        if order == "game":
            self.school.order("send_game", board.name, 3)
        elif order == "next":
            for child in (board.playing() or board.called())[:1]:
                self.school.order("end_turn", board.name, child.id)
        else:
            self.school.order("pause", order == "pause")

    @invariant()
    def nobody_is_called_twice_or_when_absent(self):
        names = [name for page in self.pages for name in (*page.called, *page.playing)]
        present = {child.name for child in self.school.records.today().present.values()}
        assert len(names) == len(set(names)) and set(names) <= present


@pytest.mark.slow
@pytest.mark.parametrize("place", [AtHome, InAClass])
def test_the_books_balance(place, monkeypatch):
    monkeypatch.setattr("kit.progress.stored.MOST_SITTINGS", 999)  # so that none is too old to keep
    place.totals = Counter()
    chosen = settings(
        max_examples=EXAMPLES,
        stateful_step_count=30,
        derandomize=True,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(place, settings=chosen)
    assert place.totals["tries"] > 100 and place.totals["with chosen help"] > 10, place.totals
