"""Each notebook's exercise: untouched, with its own solution, and with a typical wrong answer."""

import re

import pytest

import kit
from kit.course import notebooks
from kit.course.exercises.cases import CASES
from kit.progress.skills import GAMES

#: A wrong answer, and the first case that shows it.
WRONG = {
    "first-steps": ("list(range(cars))", "(3) gives [0, 1, 2], but the game says [1, 2, 3]"),
    1: ("cars + card < 10", "fits(7, 3) gives False, but the game says True"),
    2: ("blue - red", "how_many_more(1, 2) gives -1, but the game says 1"),
    3: ("min(space + card, 10)", "lands_on(8, 3) gives 10, but the game says 8"),
    4: ("range(space, space + card)", "(2, 3) gives [2, 3, 4], but the game says [3, 4, 5]"),
    5: ("min([1, 8, 15], key=lambda pit: abs(pit - space))", "(5) gives 8, but the game says 1"),
    6: ("back + card != front", "can_move(1, 2, 2) gives True, but the game says False"),
    7: ("space + card == block", "is_blocked(1, 2, 2) gives False, but the game says True"),
    8: (
        "sum(a + b == total for a in [1, 2, 3] for b in [0, 1, 2, 3])",
        "ways(1) gives 1, but the game says 2",
    ),
    9: ("distance % 20", "space_of(20) gives 0, but the game says 20"),
    "checkers": ('len(move.split("x"))', "pieces_taken('9-13') gives 1, but the game says 0"),
    "tic-tac-toe": (
        "[move for move in game.actions(state) if game.apply(state, move).over]",
        "but the game says []",
    ),
}


@pytest.fixture(scope="module")
def sources():
    return notebooks.sources()


def exercise_and_solution(sources, game):
    cells = [source for _, source in sources[notebooks.file_name(game)]]
    (exercise,) = (cell for cell in cells if "kit.exercise(" in cell)
    (solution,) = re.findall(r"```py\n.*\n    return (.*)\n```", "\n".join(cells))
    return exercise, solution


def answer(cell, line):
    *definition, call = cell.replace("...", line).split("\n")
    exec("\n".join(definition), names := {"kit": kit})
    return eval(call, names)


@pytest.mark.parametrize("game", GAMES)
def test_an_exercise_tells_untouched_from_solved_from_wrong(sources, game):
    cell, solution = exercise_and_solution(sources, game)
    untouched = answer(cell, "...")
    assert untouched.status == "untouched" and str(untouched).startswith("Not tried yet.")
    assert answer(cell, solution).status == "right"
    line, words = WRONG[game]
    wrong = answer(cell, line)
    assert wrong.status == "wrong" and words in str(wrong)
    assert ("<svg" in wrong._repr_mimebundle_()["text/html"]) == (game != 8)


def test_every_exercise_is_in_a_notebook(sources):
    cells = [exercise_and_solution(sources, game)[0] for game in GAMES]
    assert [re.match(r"def (\w+)", cell)[1] for cell in cells] == list(CASES)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("None", "fits(0, 1) gives nothing back"),
        ("cars + crad", "fits(0, 1) stops with NameError"),
        ("'<b>'", "fits(0, 1) gives '<b>'"),
    ],
)
def test_a_broken_answer_is_told_and_does_not_raise(sources, line, words):
    verdict = answer(exercise_and_solution(sources, 1)[0], line)
    assert verdict.status == "wrong" and words in str(verdict)
    assert "<b>" not in verdict._repr_mimebundle_()["text/html"]


def test_the_verdict_is_in_the_language_that_was_asked_for():
    def fits(cars, card):
        return ...

    assert str(kit.exercise(fits, language="es")).startswith("Aún sin probar.")


@pytest.mark.parametrize("given", [3, "fits", print, lambda: 1])
def test_anything_else_is_refused_with_the_names(given):
    with pytest.raises(
        ValueError, match=r"An exercise is a function with one of the names .*fits, "
    ):
        kit.exercise(given)


def test_a_moves_text_is_as_good_as_the_move_and_other_text_is_shown_as_text(sources):
    cell, _ = exercise_and_solution(sources, "tic-tac-toe")
    as_text = "(str(move) for move in game.actions(state) if game.apply(state, move).winner)"
    assert answer(cell, as_text).status == "right"
    verdict = answer(exercise_and_solution(sources, 4)[0], "['3', '4', '5']")
    assert "gives ['3', '4', '5'], but the game says [3, 4, 5]" in str(verdict)


def test_the_word_return_is_asked_for_only_where_there_is_none():
    def fits(cars, card):  # noqa: RET503
        if cars + card <= 10:
            return True

    assert "fits(8, 3) gives nothing back. Your function returns" in str(kit.exercise(fits))

    def lands_on(space, card):
        print(space + card)

    assert str(kit.exercise(lands_on)).endswith("Put the word return before your answer.")
