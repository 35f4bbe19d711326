"""The computer at the table."""

import pytest

from kit import players
from kit.table.computer import ChoosingLevel
from kit.table.race.counting import AskingIfRight
from kit.table.targets import DONE, NO, NOTHING, PILE, YES, Target, level
from tests.sittings import GAMES, computers_taps, right_taps, sit, tap, think


def against(game, position=None, **options):
    return sit(game, position, against="computer", **options)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("strength", players.LEVELS)
@pytest.mark.slow
def test_the_computer_plays_every_game_to_its_end(game, strength):
    table = against(game, level=strength, rows=1, help="alone")
    list(right_taps(table))
    movers = {entry.by for entry in table.sitting.entries} - {None}
    assert table.computer.colour in movers
    assert len(movers) == 2
    assert table.computer.colour not in {attempt.colour for attempt in table.sitting.attempts}


@pytest.mark.parametrize("game", GAMES)
def test_a_child_picks_a_level_only_where_there_is_something_to_choose(game):
    table = against(game)
    asked = any(
        isinstance(table.activity, ChoosingLevel)
        for _ in zip(range(20), right_taps(table), strict=False)
    )
    assert asked == (game not in range(1, 6))
    assert ("miscounts" in table.settings()) == (not asked)


def test_the_level_that_is_picked_is_the_one_that_plays():
    table = against("tic-tac-toe", "R...Y....")
    tap(table, level(3), 1)
    assert computers_taps(table) == [Target("cell", 2)]


def test_it_counts_its_steps_as_a_child_does_and_no_child_can_count_for_it():
    table = against(4, "B:2:4:1", seed=2, questions=False)
    tap(table, 3, DONE, PILE)
    assert str(table.state) == "R:3:4:"
    touched = computers_taps(table)
    landed = table.state.red[0].distance
    assert landed > 5
    assert touched == [PILE, *(Target("space", n) for n in range(5, landed + 1)), DONE]


@pytest.mark.parametrize("taps_made", [0, 2, 99])
def test_undo_takes_back_its_move_with_the_childs(taps_made):
    table = against(4, "B:2:4:1", seed=2)
    tap(table, 3, DONE)
    for _ in range(taps_made):
        if table.computer.has_the_turn:
            think(table)
            table.computer.tap()
    table.undo()
    assert str(table.state) == "B:2:4:1"


def test_it_is_shown_no_card_early_and_changes_none(monkeypatch):
    seen = []
    choose = players.choose

    def watched(strategy, game, state, *rest):
        seen.append((state, table.state))
        return choose(strategy, game, state, *rest)

    monkeypatch.setattr(players, "choose", watched)
    draws = []
    for opponent in ("friend", "computer"):
        table = sit(7, against=opponent, level=3)
        list(right_taps(table))
        draws.append([entry.actions for entry in table.sitting.entries if not entry.by][:12])
    assert draws[0] == draws[1]
    assert seen
    assert all(given == showing for given, showing in seen)


@pytest.mark.parametrize("game", range(1, 6))
@pytest.mark.parametrize("answer", [YES, NO])
def test_a_deliberate_miscount_is_asked_about_and_never_played(game, answer):
    verdicts = []
    for seed in range(4):
        table = against(game, seed=seed, miscounts=True)
        honest = against(game, seed=seed)
        list(right_taps(honest))
        while not table.state.over:
            computers_taps(table)
            if isinstance(table.activity, AskingIfRight):
                counting = table.activity.counting
                verdicts.append(counting.counted == table.state.faces[0])
                assert table.activity.right_tap() == (YES if verdicts[-1] else NO)
                tap(table, answer)
                assert (counting.miss is None) == (verdicts[-1] and answer == YES)
                tap(table, NOTHING)
            elif not table.state.over:
                tap(table, table.activity.right_tap())
        assert table.state == honest.state
    assert set(verdicts) == {True, False}
