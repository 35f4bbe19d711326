"""The overview as plain text, for `kit123 class`."""

from collections import defaultdict

from kit.classroom.overview import Overview, Pair, Row
from kit.classroom.overview.labels import game_name, label, names
from kit.words import say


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
    return " ".join([*(seen or [say("class.no_games")]), following])


def _pair_line(pair: Pair) -> str:
    blanks = zip(("first", "second", "third"), pair.children, strict=False)
    children = {blank: child.short_name for blank, child in blanks}
    return say(f"class.group_of_{len(children)}", game=game_name(pair.game), **children)
