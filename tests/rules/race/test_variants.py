import pytest

from kit import rules


@pytest.mark.parametrize("name", [3, "3", "Game 3", " game3 ", "game-03"])
def test_a_game_is_found_by_any_obvious_name(name):
    assert rules.game(name) == rules.game(3)


@pytest.mark.parametrize(
    ("name", "found"),
    [(name, "checkers") for name in ("checkers", "Checkers", " draughts ")]
    + [(name, "tic-tac-toe") for name in ("tic-tac-toe", "tictactoe", "Tic Tac Toe")],
)
def test_the_other_two_games_are_found_by_any_obvious_name(name, found):
    assert rules.game(name).id == found


@pytest.mark.parametrize("name", [0, 12, -1, 2.5, True, None, "chess", "Game 33"])
def test_an_unknown_game_is_refused_with_the_choices(name):
    with pytest.raises(ValueError, match=r"There is no game .*1 to 9.*checkers.*tic-tac-toe"):
        rules.game(name)


@pytest.mark.parametrize(
    ("number", "changes", "follows"),
    [
        (1, {"length": 5}, {"cars": 5}),
        (1, {"fill": False}, {"cars": 1}),
        (3, {"dice": [[1, 2]]}, {"deck": (), "dice": ((1, 2),)}),
        (8, {"deck": [1, 2]}, {"dice": ()}),
        (5, {"length": 12}, {"pits": (1, 8)}),
        (5, {"pits": [9, 2, 9]}, {"pits": (2, 9)}),
        (9, {"track": "straight"}, {"pits": (), "laps": 1}),
    ],
)
def test_fields_that_are_not_named_follow_those_that_are(number, changes, follows):
    record = rules.game(number, **changes).rules
    assert {name: getattr(record, name) for name in follows} == follows


@pytest.mark.parametrize(
    ("number", "changes", "complaint"),
    [
        (3, {"lenght": 5}, "no rule called 'lenght'.*length"),
        (3, {"length": 31}, "2 to 30"),
        (3, {"length": "ten"}, "whole number"),
        (3, {"deck": (0, 0)}, "Nobody could win"),
        (3, {"deck": (2,), "length": 9}, "stuck for good 1 from"),
        (3, {"deck": (2, 3)}, "stuck for good"),
        (3, {"deck": (1, 7)}, "0 to 6"),
        (3, {"deck": range(10**12)}, "at most 100"),
        (3, {"deck": ()}, "deck or dice"),
        (3, {"deck": (1, "F")}, "needs a pit"),
        (3, {"dice": (1, 2, 3)}, "one die or two"),
        (3, {"laps": 2}, "track='loop'"),
        *((3, {"cars": cars}, "1 to 4,") for cars in (0, 5, 31, "two", True)),
        *((1, {"cars": cars}, "10 to 30,") for cars in (0, 31, None)),
        (3, {"laps": True}, "one lap"),
        (5, {"laps": 0}, "1 to 3,"),
        (7, {"room": 0}, "1 to 8 cars, or None"),
        (1, {"room": 0}, "must be None"),
        (3, {"shared": "yes"}, "True or False"),
        (1, {"cars": 4}, "takes 10 cars"),
        (5, {"pits": (20,)}, "1 to 19"),
        (5, {"deck": (1, "F", "F")}, "half"),
        (9, {"length": 4, "room": 1}, "block each other"),
        ("checkers", {"rows": 4}, "1, 2 or 3"),
        ("checkers", {"rows": 0}, "1, 2 or 3"),
        ("checkers", {"rows": True}, "1, 2 or 3"),
        ("checkers", {"first": "blue"}, "'red' or 'yellow'"),
        ("checkers", {"length": 5}, "no rule called 'length'.*rows, first"),
        ("tic-tac-toe", {"first": ["red"]}, "'red' or 'yellow'"),
        ("tic-tac-toe", {"rows": 2}, "no rule called 'rows'.*first"),
    ],
)
def test_a_game_that_could_not_be_played_is_refused(number, changes, complaint):
    with pytest.raises(ValueError, match=complaint):
        rules.game(number, **changes)
