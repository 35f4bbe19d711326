"""The overview in words: its labels, and the plain text of `kit123 class`."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from kit.classroom.overview import Overview, Pair, Row
from kit.progress.evidence import Advice
from kit.progress.knowledge import Numbers
from kit.progress.names import slip_name
from kit.progress.skills import COUNTS
from kit.rules.base import GameId
from kit.words import say

NUMBERS = {"take": tuple(range(1, 11)), "count": (1, 2, 3, 6)}


def label(advice: Advice) -> str:
    """A few words for one cell of the class view."""
    if advice.slip and advice.status != "ready":
        key = "class.stuck_on" if advice.status == "stuck" else "class.with_slip"
        words = say(key, status=say(f"class.{advice.status}"), slip=slip_name(advice.slip))
    else:
        words = say(f"class.{advice.status}")
    return say("class.overruled", advice=words) if advice.overruled else words


def numbers_in_words(skill: str, numbers: Numbers) -> str:
    """Return what a child has and lacks at one of `COUNTS`, if anything is known."""
    found = zip(("has", "lacks"), numbers, strict=True)
    return " ".join(say(f"numbers.{skill}.{kind}", number=n) for kind, n in found if n)


def game_name(game: GameId) -> str:
    return say("class.game", number=game) if isinstance(game, int) else say(f"game.{game}.title")


def names(rows: Sequence[Row]) -> dict[str, str]:
    """Full names by id. Namesakes have the numbers that the board gives them."""
    users = Counter(row.child.name.casefold() for row in rows)
    return {
        child.id: child.name if users[child.name.casefold()] == 1 else child.numbered_name
        for child in (row.child for row in rows)
    }


def as_text(view: Overview) -> str:
    """A line for each child, and then one for each pair."""
    if not view.rows:
        return say("class.empty")
    called = names(view.rows)
    width = min(max(map(len, called.values())), 30)
    lines = [say("class.heading", n=len(view.rows))]
    lines += [f"{called[row.child.id]:{width}}  {_summary(row)}" for row in view.rows]
    return "\n".join([*lines, "", say("class.pairs"), *map(_pair_line, view.pairs)])


def _summary(row: Row) -> str:
    games_by_label = defaultdict(list)
    for game, advice in row.advice.items():
        if advice.status != "unseen":
            games_by_label[label(advice)].append(game_name(game))
    seen = [
        say("class.at_games", games=", ".join(games), advice=words)
        for words, games in games_by_label.items()
    ]
    following = say("class.next", game=game_name(row.next_game))
    numbers = filter(None, map(numbers_in_words, COUNTS, row.summary.numbers))
    return " ".join([*(seen or [say("class.no_games")]), *numbers, following])


def _pair_line(pair: Pair) -> str:
    blanks = zip(("first", "second", "third"), pair.children, strict=False)
    children = {blank: child.short_name for blank, child in blanks}
    return say(f"class.group_of_{len(children)}", game=game_name(pair.game), **children)
