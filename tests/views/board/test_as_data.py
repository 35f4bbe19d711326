"""A board from code: its trait, `apply`, its history, a replay, own tasks and own players."""

import random
from itertools import pairwise

import pytest

import kit
from kit import rules
from kit.classroom.records import Records
from kit.classroom.roster import Pupil
from kit.families import game_ids
from kit.table.targets import DONE, HINT, NEXT, NOTHING, PILE, Target, cell
from kit.views.board import table_of
from tests.pages import Page, TurnedClock


@pytest.fixture
def page_of(monkeypatch):
    """Puts a widget's own board on a stand-in page, whose clock the test turns."""
    monkeypatch.setitem(kit.views.board.Board.__init__.__kwdefaults__, "clock", TurnedClock)

    def open_page(widget):
        class WidgetPage(Page):
            def _open(self, table, given):
                widget._board._send = self._receive
                return widget._board

        return WidgetPage()

    return open_page


def spaces(*numbers, colour=""):
    return [Target("space", number, colour) for number in numbers]


def test_an_observer_hears_each_move_once_whether_tapped_or_applied(page_of):
    board, heard = kit.play("tic-tac-toe"), []
    board.observe(lambda change: heard.append((str(change.old), str(change.new))), "state")
    page = page_of(board)
    page.tap(cell(4), cell(4))
    board.apply("place 0")
    assert page.shown["position"] == "Y...R...."
    page.click("undo")
    empty, one, two = ".........", "....R....", "Y...R...."
    assert heard == [(empty, one), (one, two), (two, one)]


def test_an_observer_may_answer_with_a_move_and_its_error_is_shown(page_of):
    board = kit.play("tic-tac-toe")
    board.observe(lambda change: change.new.turn == "yellow" and board.apply("place 0"), "state")
    page = page_of(board)
    page.tap(NOTHING, cell(4))
    assert (str(board.state), page.problem) == ("Y...R....", "")
    page.tap(cell(5))
    assert "that cell is taken" in page.problem


def test_the_history_has_a_childs_tries_and_none_for_chance_or_code(page_of):
    board = kit.play(4, position="B:2:6:3", questions=False)
    page = page_of(board)
    page.tap(*spaces(3, 4), DONE)
    page.tap(*spaces(3, 4, 5), DONE)
    board.apply("draw 2")
    board.apply("move 2 from 6")
    assert board.history == (
        ("blue", "move 3 from 2", "R:5:6:", 2, ("too_few",)),
        ("red", "draw 2", "R:5:6:2", 0, ()),
        ("red", "move 2 from 6", "B:5:8:", 0, ()),
    )
    # pandas takes a named tuple's fields for its columns.
    assert board.history[0]._fields == ("turn", "action", "position", "tries", "slips")
    assert {attempt.colour for attempt in table_of(board).sitting.attempts} == {"blue"}


@pytest.mark.parametrize("name", [1, 5, 8, "checkers", "tic-tac-toe"])
def test_a_game_played_from_code_can_be_replayed_from_its_history(name):
    game, board, chance = rules.game(name), kit.play(name), random.Random(1)
    replay, states = kit.replay(board), [game.start()]
    while not (state := states[-1]).over:
        action = chance.choice(game.actions(state) or [each for each, _ in game.chances(state)])
        board.apply(action)
        states.append(game.apply(state, action))
    assert board.state == states[-1]
    assert [(r.turn, r.position) for r in board.history] == [
        (before.turn, str(after)) for before, after in pairwise(states)
    ]
    assert table_of(board).sitting.attempts == []
    for step in (0, 3, replay.slider.max):
        replay.slider.value = step
        assert replay.state == states[step] and str(states[step]) in repr(replay)
        assert replay._repr_mimebundle_()["image/svg+xml"]
    assert replay.state.over


def test_a_tapped_sum_and_a_chosen_die_are_actions_that_the_rules_take(page_of):
    board = kit.play(8, position="B:3,20:0,0:", seed=1, questions=False)
    page = page_of(board)
    while table_of(board).sitting.moves < 4:
        page.tap(page.table.activity.right_tap())
    game = rules.game(8)
    state = game.parse("B:3,20:0,0:")
    for record in board.history:
        assert record.turn == state.turn
        assert record.position == str(state := game.apply(state, record.action))
    assert state == board.state and len(board.history) > len(table_of(board).sitting.entries)


def test_a_refused_action_changes_nothing():
    board = kit.play(7, position="B:2,3:4,4:3")
    with pytest.raises(rules.IllegalAction, match="choose from pass"):
        board.apply("move 3 from 2")
    assert (str(board.state), board.history) == ("B:2,3:4,4:3", ())
    for other in (kit.menu(), kit.check(3)):
        with pytest.raises(ValueError, match="a game on it"):
            other.apply("pass")


def test_a_changed_game_takes_an_action_while_it_asks_who_is_playing(page_of):
    Records().add([Pupil("Ana", "Ana"), Pupil("Ben", "Ben")])
    board = kit.play(rules.game(3, length=6), position="B:0:0:")
    page = page_of(board)
    board.apply("draw 2")
    assert str(page.pick("Ana", "Ben").table.state) == "B:0:0:2"


def test_a_quiz_of_ones_own_keeps_each_first_try(page_of):
    quiz = kit.check(4, positions=["B:2:4:3", "R:2:4:1"])
    page = page_of(quiz)
    assert quiz.results == ()
    page.tap(*spaces(3, 4), DONE)
    missed = ("B:2:4:3", "pass_car", False, "too_few")
    assert quiz.results == (missed,)
    page.tap(*spaces(3, 4, 5), DONE, NEXT, *spaces(5), DONE, NEXT)
    assert quiz.results == (missed, ("R:2:4:1", "count", True, None))
    assert [record.tries for record in quiz.history] == [2, 1]
    assert table_of(quiz).is_over and page.problem == ""
    assert "R:2:4:1" in quiz._repr_mimebundle_()["text/plain"]


@pytest.mark.parametrize(
    ("game", "position", "skill"),
    [
        (1, "B:3:4:2", "take"),
        (8, "B:3,7:0,5:2+3", "two_dice"),
        (rules.game(3, length=15), "B:11:0:2", "count"),
        ("tic-tac-toe", "RR.YY....", "win"),
        ("checkers", "B:W15,30:B10", "jump"),
    ],
)
def test_every_family_takes_tasks_of_ones_own(page_of, game, position, skill):
    quiz = kit.check(game, positions=[position] * 10)
    page = page_of(quiz)
    for _ in range(20):
        if not quiz.results:
            page.tap(page.table.activity.right_tap())
    assert quiz.results == ((position, skill, True, None),)


@pytest.mark.parametrize(
    ("game", "positions", "allowed"),
    [
        (4, "B:2:4:3", "a list of 1 to 10"),
        (4, [], "a list of 1 to 10"),
        (4, ["B:2:4:3"] * 11, "a list of 1 to 10"),
        (4, ["B:2:4:"], "a card or a throw"),
        (4, ["B:12:4:1"], "0 to 10"),
        ("tic-tac-toe", ["........."], "a line to finish"),
        ("checkers", ["W:W15:B10"], "Red, 'B', can move"),
    ],
)
def test_a_position_that_sets_no_task_is_refused(game, positions, allowed):
    with pytest.raises(ValueError, match=allowed):
        kit.check(game, positions=positions)


def last(game, state):
    return game.actions(state)[-1]


def test_ones_own_player_answers_and_the_hint_stays_the_kits(page_of):
    board = kit.play("tic-tac-toe", against=last, position="YY.R....R")
    page = page_of(board)
    page.tap(HINT)
    assert page.table.cues() == (cell(2),)
    page.tap(cell(4), then=3)
    assert [(r.action, r.tries) for r in board.history] == [("place 4", 1), ("place 7", 0)]


def test_ones_own_player_chooses_the_car_in_a_race(page_of):
    board = kit.play(6, against=last, position="B:0,0:1,4:0", questions=False)
    page = page_of(board)
    board.apply("pass")
    board.apply("draw 2")
    page.wait(20)
    assert str(board.state) == "B:0,0:1,6:" and PILE in page.table.targets()


@pytest.mark.parametrize("player", [lambda game, state: "place 4", lambda game, state: 1 / 0])
def test_a_live_board_shows_the_sentence_that_stops_a_match(page_of, player):
    with pytest.raises(ValueError, match=r"at \.\.\.\.R") as caught:
        kit.match("tic-tac-toe", lambda game, state: "place 4", player)
    page = page_of(kit.play("tic-tac-toe", against=player))
    page.tap(NOTHING, cell(4), then=3)
    assert page.problem == str(caught.value)


def test_a_live_board_quotes_a_players_own_line_in_its_language(page_of):
    def careless(game, state):
        return game.actions(state)[99]

    page = page_of(kit.play("tic-tac-toe", against=careless, language="es"))
    page.tap(NOTHING, cell(4), then=3)
    assert page.problem.startswith("careless no dio ninguna jugada")
    assert page.shown["problem"]["details"].endswith("\n    return game.actions(state)[99]")


def test_ones_own_player_is_still_there_after_the_map_and_only_for_its_game(page_of):
    board = kit.play("tic-tac-toe", against=last)
    page = page_of(board)
    for game, is_hers in (("checkers", False), ("tic-tac-toe", True)):
        page.command("grown_ups", "menu")
        page.tap(Target("game", game_ids().index(game)), then=1)
        assert (page.table.game_id, bool(page.table.computer.player)) == (game, is_hers)
    page.tap(NOTHING, cell(4), then=3)
    assert [record.action for record in board.history] == ["place 4", "place 8"]


def test_what_is_no_player_is_refused():
    with pytest.raises(ValueError, match=r"function of \(game, state\)"):
        kit.play(7, against=lambda state: None)
    with pytest.raises(ValueError, match="leave it out"):
        kit.play(7, against=last, level=2)
