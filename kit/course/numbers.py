"""Works out from the rules the numbers that fill a plan's placeholders."""

from collections import Counter
from itertools import product

from kit import rules
from kit.course.lengths import INVENTED, TURNS
from kit.course.lessons import INVENTING, Lesson
from kit.rules.race.fields import DOUBLE_THREE, FLAT, Rules
from kit.rules.tictactoe.game import LINES


def numbers_for(lesson: Lesson) -> dict[str, int]:
    if lesson.id == INVENTING:
        invented = {f"turns_{name}": TURNS[name] for name in INVENTED}
        return invented | {"turns": TURNS[3]}
    if lesson.id == "checkers":
        game = rules.game("checkers")
        return {"openings": len(game.actions(game.start()))}
    if lesson.id == "tic-tac-toe":
        through = Counter(cell for line in LINES for cell in line)
        return {"lines": len(LINES), "corner": through[0], "side": through[1], "centre": through[4]}
    race = rules.game(int(lesson.id)).rules
    return (_of_dice(race) if race.dice else _of_cards(race)) | {"goal": race.goal}


def _of_cards(race: Rules) -> dict[str, int]:
    cards = Counter(race.deck)
    return {
        "cards": cards.total(),
        "zeros": cards[0],
        "doubles": cards[DOUBLE_THREE],
        "flats": cards[FLAT],
    }


def _of_dice(race: Rules) -> dict[str, int]:
    plain, with_blank = race.dice
    totals = Counter(int(first) + int(second) for first, second in product(plain, with_blank))
    return {
        "throws": totals.total(),
        "threes_and_fours": totals[3] + totals[4],
        "sixes": totals[6],
        "ones_plain": plain.count(1),
        "ones_blank": with_blank.count(1),
    }
