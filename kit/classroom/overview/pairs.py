"""Which game each child should play next, and with whom."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from kit.classroom.summary import Summary
from kit.progress.evidence import Advice, Child
from kit.progress.skills import GAMES
from kit.rules.base import GameId

#: The games that follow one another. The others stand beside them.
NINE_GAMES = GAMES[:9]


@dataclass(frozen=True)
class Row:
    child: Child
    advice: dict[GameId, Advice]  # for every game, in the menu's order
    next_game: GameId
    summary: Summary
    is_pinned: bool = False  # the teacher has chosen the next game


@dataclass(frozen=True)
class Pair:
    children: tuple[Child, ...]  # two; one who is left over makes a three, or is alone
    game: GameId


def next_game(advice: Mapping[GameId, Advice]) -> GameId:
    """The game after the furthest race that the child has mastered, unless one holds them back."""
    ready = [game for game in NINE_GAMES if advice[game].status == "ready"]
    if not ready:
        # An older child may have been placed further on, and never play Game 1.
        return next((game for game in NINE_GAMES if advice[game].status != "unseen"), GAMES[0])
    place = GAMES.index(ready[-1])
    held_back = [game for game in GAMES[:place] if _holds_back(advice[game])]
    ahead = [game for game in GAMES[place:] if advice[game].status != "ready"]
    return [*held_back, *ahead, ready[-1]][0]


def _holds_back(advice: Advice) -> bool:
    return advice.status == "stuck" or (advice.overruled and advice.status != "ready")


def pairs(rows: Sequence[Row]) -> tuple[Pair, ...]:
    """Pair the children: everyone once, and nobody at a game beyond their next or off their pin."""
    made: list[Pair] = []
    spare: Row | None = None
    for game in GAMES:
        group = sorted((row for row in rows if row.next_game == game), key=_neediest_first)
        if len(group) % 2:
            surest = next((row for row in reversed(group) if not row.is_pinned), group[-1])
            group.remove(surest)
            if spare and not surest.is_pinned:
                made.append(Pair((spare.child, surest.child), spare.next_game))
                spare = None
            else:
                _add_spare(made, spare)
                spare = surest
        # The partner checks the count, so the two should not share a slip.
        half = len(group) // 2
        partners = zip(group[:half], group[half:], strict=True)
        made += [Pair((one.child, other.child), game) for one, other in partners]
    _add_spare(made, spare)
    return tuple(sorted(made, key=lambda pair: GAMES.index(pair.game)))


def _add_spare(made: list[Pair], spare: Row | None) -> None:
    """Make a three with a pair at the child's game, or else leave them on their own."""
    if spare:
        joined = next((pair for pair in reversed(made) if pair.game == spare.next_game), None)
        if joined:
            made.remove(joined)
        made.append(Pair((*(joined.children if joined else ()), spare.child), spare.next_game))


def _neediest_first(row: Row) -> tuple[bool, str, float]:
    advice = row.advice[row.next_game]
    stuck = advice.status == "stuck"
    share = advice.right / advice.seen if advice.seen else 0
    return not stuck, (advice.slip or "") if stuck else "", share
