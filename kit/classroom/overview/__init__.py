"""The class at a glance: each child's advice for each game, and pairs for tomorrow."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from kit.classroom.overview.pairs import Pair, Row, next_game, pairs
from kit.classroom.overview.tally import Tally, tally
from kit.progress.evidence import Advice, Child, Evidence, GameId
from kit.progress.readiness import advise, slip_name
from kit.progress.skills import GAMES
from kit.words import say

__all__ = ["Overview", "Pair", "Row", "as_text", "game_name", "label", "overview"]


@dataclass(frozen=True)
class Overview:
    rows: tuple[Row, ...]
    pairs: tuple[Pair, ...]
    tallies: dict[tuple[str, GameId], Tally]  # by child and game, without the discarded


def overview(
    children: Iterable[Child],
    evidence: Iterable[Evidence],
    overrules: Mapping[tuple[str, GameId], bool],
) -> Overview:
    sittings: defaultdict[str, list[Evidence]] = defaultdict(list)
    kept: defaultdict[tuple[str, GameId], list[Evidence]] = defaultdict(list)
    for sitting in evidence:
        sittings[sitting.child].append(sitting)
        if sitting.observations and not sitting.discarded:
            kept[sitting.child, sitting.game].append(sitting)
    rows = []
    for child in children:
        advice = {
            game: advise(game, sittings[child.id], overrules.get((child.id, game)))
            for game in GAMES
        }
        rows.append(Row(child, advice, next_game(advice)))
    return Overview(tuple(rows), pairs(rows), {key: tally(each) for key, each in kept.items()})


def label(advice: Advice) -> str:
    """A few words for one cell of the class view."""
    if advice.slip and advice.status != "ready":
        key = "class.stuck_on" if advice.status == "stuck" else "class.with_slip"
        words = say(key, status=say(f"class.{advice.status}"), slip=slip_name(advice.slip))
    else:
        words = say(f"class.{advice.status}")
    return say("class.overruled", advice=words) if advice.overruled else words


def game_name(game: GameId) -> str:
    return say("class.game", number=game) if isinstance(game, int) else say(f"game.{game}.title")


def names(rows: Sequence[Row]) -> dict[str, str]:
    """Full names by id. Namesakes go by the numbered names that the board gives them."""
    users = Counter(row.child.name.casefold() for row in rows)
    return {
        child.id: child.name if users[child.name.casefold()] == 1 else child.short_name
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
    return " ".join([*(seen or [say("class.no_games")]), following])


def _pair_line(pair: Pair) -> str:
    blanks = zip(("first", "second", "third"), pair.children, strict=False)
    children = {blank: child.short_name for blank, child in blanks}
    return say(f"class.group_of_{len(children)}", game=game_name(pair.game), **children)
