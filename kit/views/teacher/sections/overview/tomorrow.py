"""The lists for tomorrow, as HTML: who is stuck, the pairs, and who starts a new game."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from html import escape

from kit.classroom.overview import Pair, Row
from kit.classroom.overview.labels import game_name, label
from kit.progress.evidence import Child
from kit.progress.readiness import slip_name
from kit.rules.base import GameId
from kit.views.parts.markup import button
from kit.views.teacher.markup import game_title, heading, listed, named, paragraph
from kit.words import say


def tomorrow(rows: Sequence[Row], pairs: Sequence[Pair]) -> str:
    """A card for each of the three lists, in the order of the games."""
    stuck, ready, playing = defaultdict(list), defaultdict(list), defaultdict(list)
    for row in rows:
        for game, advice in row.advice.items():
            if advice.status == "stuck":
                slip = slip_name(advice.slip) if advice.slip else label(advice)
                stuck[game, slip].append(_name_button(row.child, game))
        if _about_to_start(row):
            ready[row.next_game].append(_name_button(row.child, row.next_game))
    for pair in pairs:
        buttons = "".join(_name_button(child, pair.game) for child in pair.children)
        playing[pair.game].append(f'<span class="kit-pair">{buttons}</span>')
    order = list(rows[0].advice).index
    sections = {
        "stuck": {
            say("teacher.in_game", game=game_name(game), what=slip): stuck[game, slip]
            for game, slip in sorted(stuck, key=lambda key: order(key[0]))
        },
        "pairs": {game_title(game): playing[game] for game in sorted(playing, key=order)},
        "ready": {game_title(game): ready[game] for game in sorted(ready, key=order)},
    }
    return "".join(_card(name, groups) for name, groups in sections.items())


def _about_to_start(row: Row) -> bool:
    """Whether the child is ready in the game before the next, and not yet judged in that."""
    games = list(row.advice)
    place = games.index(row.next_game)
    return (
        place > 0
        and row.advice[games[place - 1]].status == "ready"
        and row.advice[row.next_game].status in ("unseen", "not_enough")
    )


def _card(name: str, groups: Mapping[str, list[str]]) -> str:
    body = "".join(
        f"<div><h3>{escape(title)}</h3>{listed(items, 'kit-chips')}</div>"
        for title, items in groups.items()
    )
    return (
        f'<section class="kit-card kit-list-{name}">{heading(f"teacher.{name}")}'
        f'<div class="kit-groups">{body or paragraph("teacher.nobody")}</div></section>'
    )


def _name_button(child: Child, game: GameId) -> str:
    return button(named(child, short=True), child.id, game)
