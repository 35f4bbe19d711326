"""The lists for tomorrow, as HTML: the small groups, and who starts a new game."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from html import escape

from kit.classroom.overview import Row
from kit.classroom.overview.small_groups import small_groups
from kit.progress.evidence import Child
from kit.progress.readiness import slip_name
from kit.progress.skills import GAMES
from kit.rules.base import GameId
from kit.views.parts.markup import button, words
from kit.views.teacher.markup import choices, game_title, heading, listed, named, paragraph


def tomorrow(rows: Sequence[Row]) -> str:
    """A card for each of the two lists."""
    sharing = [
        (slip_name(group.slip), [_name_button(child, group.game) for child in group.children])
        for group in small_groups(rows)
    ]
    ready = defaultdict(list)
    for row in filter(_about_to_start, rows):
        ready[row.next_game].append(_name_button(row.child, row.next_game))
    starting = [(game_title(game), ready[game]) for game in GAMES if game in ready]
    activities = choices(button(words("groups.show"), "go", "groups")) if sharing else ""
    return _card("teacher.groups", sharing, "groups.none", activities) + _card(
        "teacher.ready", starting, "teacher.nobody"
    )


def _about_to_start(row: Row) -> bool:
    """Whether the child is ready in the game before the next, and not yet judged in that."""
    place = GAMES.index(row.next_game)
    return (
        place > 0
        and row.advice[GAMES[place - 1]].status == "ready"
        and row.advice[row.next_game].status in ("unseen", "not_enough")
    )


def _card(key: str, groups: Iterable[tuple[str, list[str]]], if_none: str, below: str = "") -> str:
    body = "".join(
        f"<div><h3>{escape(title)}</h3>{listed(items, 'kit-chips')}</div>"
        for title, items in groups
    )
    return (
        f'<section class="kit-card">{heading(key)}'
        f'<div class="kit-groups">{body or paragraph(if_none)}</div>{below}</section>'
    )


def _name_button(child: Child, game: GameId) -> str:
    return button(named(child, short=True), child.id, game)
