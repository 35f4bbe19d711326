"""`kit.match` and `kit.player`."""

import random
import subprocess
import sys
import traceback
from xml.etree import ElementTree

import pytest

import kit
from kit import rules
from kit.players.match import chance_of_gap, interval
from kit.views.match import progress


def first(game, state):
    return game.actions(state)[0]


def any_move(game, state):
    return str(random.choice(game.actions(state)))


def test_the_players_take_turns_to_start():
    # Filling the cells in order, whoever starts completes the diagonal 2, 4, 6.
    assert kit.match("tic-tac-toe", first, first, games=7).wins == (4, 3)
    assert kit.match(rules.game(3, deck=[1]), first, first, games=3).wins == (2, 1)


def test_a_seed_fixes_a_match_and_leaves_the_callers_chance_alone():
    rival, before = kit.player(0), random.getstate()
    scores = [kit.match(7, any_move, rival, games=30, seed=seed).wins for seed in (1, 1, 2, 3)]
    assert scores[0] == scores[1] and len(set(scores)) > 1
    assert random.getstate() == before


@pytest.mark.slow
def test_the_best_player_never_loses_at_tic_tac_toe_and_that_is_no_luck():
    result = kit.match("tic-tac-toe", kit.player(0), kit.player(3), games=40, seed=1)
    assert result.wins[0] == 0 and result.wins[1] + result.draws == result.games == 40
    assert not result.could_be_luck
    assert repr(result).endswith("kit.player(3) won more, and the gap is unlikely to be luck.")


@pytest.mark.parametrize("game", [1, 5, 9, "checkers"])
def test_every_family_can_be_played(game):
    result = kit.match(game, kit.player(0), kit.player(1), games=2, seed=1)
    assert sum(result.wins) + result.draws == 2


def test_the_chart_has_the_figures_and_the_verdict_in_its_language():
    def named(game, state):
        return first(game, state)

    named.__name__ = "<b>&"
    result = kit.match("tic-tac-toe", named, first, games=3, language="es")
    picture = ElementTree.fromstring(result._repr_mimebundle_()["image/svg+xml"])
    words = " ".join(each.text for each in picture.findall("{*}text"))
    assert "<b>& 2 (67 %, probablemente de 21 a 94)" in words
    assert "<b>& ganó más, pero la diferencia podría ser suerte." in words


def test_the_statistics_match_values_worked_by_hand():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert chance_of_gap((9, 1)) == pytest.approx(22 / 1024)
    assert chance_of_gap((2, 8)) == pytest.approx(112 / 1024)
    assert chance_of_gap((5, 5)) == chance_of_gap((0, 0)) == 1


def test_an_interrupt_keeps_the_games_that_are_over_and_progress_was_shown(monkeypatch, capsys):
    monkeypatch.setattr(progress, "EVERY_SECONDS", 0)
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    starts = []

    def tiring(game, state):
        starts.extend([state] * (state == game.start()))
        if len(starts) == 4:
            raise KeyboardInterrupt
        return first(game, state)

    result = kit.match("tic-tac-toe", tiring, tiring, games=1000)
    assert result.wins == (2, 1) and "stopped after 3 of 1000" in repr(result)
    assert "Games played: 3 of 1000" in capsys.readouterr().err


def test_a_failing_player_stops_the_match_with_position_action_and_reason():
    def jumper(game, state):
        return "move 6 from 0"

    def broken(game, state):
        return {}["move"]

    short = rules.game(3, deck=[6, 1], length=5)
    with pytest.raises(ValueError, match=r"jumper returned 'move 6 from 0' at B:0:0:[16]"):
        kit.match(short, jumper, first)
    with pytest.raises(ValueError, match=r"'place 0' at R\.+, which is not allowed \(occupied\)"):
        kit.match("tic-tac-toe", first, lambda game, state: "place 0")
    with pytest.raises(ValueError, match=r"broken .* at \.{9}, .*KeyError\('move'\)") as caught:
        kit.match("tic-tac-toe", broken, first)
    assert isinstance(cause := caught.value.__cause__, KeyError)
    assert [each.name for each in traceback.extract_tb(cause.__traceback__)] == ["broken"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "quoted", "sentence"),
    [
        ("random.choice([])", "línea 2:\n    return random.choice([])", "mine no dio ninguna"),
        ("game.apply(state, 7)", "línea 2:\n    return game.apply(state, 7)", "mine no dio"),
        ("'place 9'", "línea 1:\n    def mine(game, state):", "mine devolvió 'place 9'"),
    ],
)
def test_a_notebook_shows_a_players_own_line_and_none_of_the_kits(line, quoted, sentence, tmp_path):
    cell = f"def mine(game, state):\n    return {line}\nimport kit, random\n"
    cell += "kit.match('tic-tac-toe', mine, mine, language='es')"
    command = [sys.executable, "-Xutf8", "-m", "IPython", f"--ipython-dir={tmp_path}", "-c", cell]
    shown = subprocess.run(command, capture_output=True, encoding="utf-8").stdout
    assert shown.startswith(f"En mine, en la {quoted}\nValueError: {sentence}")
    assert shown.count("\n") == 3


@pytest.mark.parametrize("game", [7, "checkers", "tic-tac-toe"])
@pytest.mark.parametrize("action", [None, 3, [], "nonsense"])
def test_anything_else_that_a_player_returns_is_refused(game, action):
    with pytest.raises(ValueError, match=r"not allowed .*; return one of"):
        kit.match(game, lambda game, state: action, first)


@pytest.mark.parametrize(
    ("call", "allowed"),
    [
        (lambda: kit.match(12, first, first), "1 to 9"),
        (lambda: kit.match(7, 2, first), r"function of \(game, state\)"),
        (lambda: kit.match(7, first, kit.player), r"such as kit.player\(2\)"),
        (lambda: kit.match(7, first, first, games=0), "1 to 1,000,000"),
        (lambda: kit.match(7, first, first, games=1e3), "whole number"),
        (lambda: kit.match(7, first, first, seed="a"), "whole number"),
        (lambda: kit.match(7, first, first, language="tlh"), "'en'"),
        (lambda: kit.player(4), "0, 1, 2 or 3"),
        (lambda: kit.player(0)(rules.game(3), rules.game(3).start()), "a draw or a throw is due"),
    ],
)
def test_bad_input_gets_one_sentence(call, allowed):
    with pytest.raises(ValueError, match=allowed) as caught:
        call()
    assert ". " not in str(caught.value)
