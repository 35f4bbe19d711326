"""The class at a glance, as HTML: children by games, and what to do about it tomorrow."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from html import escape

from kit.classroom.overview import Pair, Row, game_name, label
from kit.classroom.overview.tally import tally
from kit.progress.evidence import Advice, Child, Evidence, GameId
from kit.progress.readiness import slip_name
from kit.progress.skills import GAMES
from kit.views.teacher.markup import (
    STATUSES,
    game_title,
    heading,
    listed,
    mark,
    named,
    paragraph,
    pressable,
    words,
)
from kit.words import say

LATEST_SITTINGS = 3


def table(rows: Sequence[Row], evidence: Mapping[str, Sequence[Evidence]]) -> str:
    games = "".join(
        f'<th scope="col" title="{escape(game_title(game))}">{_column(game)}</th>'
        for game in rows[0].advice
    )
    head = (
        f'<tr><th scope="col">{words("teacher.column.child")}</th>{games}'
        f'<th scope="col">{words("teacher.column.slips")}</th></tr>'
    )
    body = "".join(_row(row, evidence.get(row.child.id, ())) for row in rows)
    return f'{_legend()}<table class="kit-class"><thead>{head}</thead><tbody>{body}</tbody></table>'


def game_marks(child: Child, advice: Mapping[GameId, Advice], chosen: GameId) -> str:
    """One child's row, as buttons that choose a game."""
    return "".join(
        pressable(
            f"<span>{_column(game)}</span>{mark(each)}",
            "game",
            game,
            label=_about(child, game, each),
            on=game == chosen,
        )
        for game, each in advice.items()
    )


def game_letters() -> list[str]:
    """For a legend: what the letters stand for, where a game has no number."""
    lettered = (game for game in GAMES if isinstance(game, str))
    return [f"<b>{_column(game)}</b> {escape(game_title(game))}" for game in lettered]


def tomorrow(rows: Sequence[Row], pairs: Sequence[Pair]) -> str:
    stuck, ready, playing = defaultdict(list), defaultdict(list), defaultdict(list)
    for row in rows:
        for game, advice in row.advice.items():
            if advice.status == "stuck":
                slip = slip_name(advice.slip) if advice.slip else label(advice)
                stuck[game, slip].append(_chip(row.child, game))
        if _about_to_start(row):
            ready[row.next_game].append(_chip(row.child, row.next_game))
    for pair in pairs:
        chips = "".join(_chip(child, pair.game) for child in pair.children)
        playing[pair.game].append(f'<span class="kit-pair">{chips}</span>')
    order = list(rows[0].advice).index
    sections = {
        "stuck": {
            say("teacher.in_game", game=game_name(game), what=slip): stuck[game, slip]
            for game, slip in sorted(stuck, key=lambda key: order(key[0]))
        },
        "pairs": {game_title(game): playing[game] for game in sorted(playing, key=order)},
        "ready": {game_title(game): ready[game] for game in sorted(ready, key=order)},
    }
    return "".join(_section(name, groups) for name, groups in sections.items())


def _about_to_start(row: Row) -> bool:
    """Ready in the game before the next one, and not yet judged in that."""
    games = list(row.advice)
    place = games.index(row.next_game)
    return (
        place > 0
        and row.advice[games[place - 1]].status == "ready"
        and row.advice[row.next_game].status in ("unseen", "not_enough")
    )


def _section(name: str, groups: Mapping[str, list[str]]) -> str:
    body = "".join(
        f"<div><h3>{escape(title)}</h3>{listed(items, 'kit-chips')}</div>"
        for title, items in groups.items()
    )
    return (
        f'<section class="kit-card kit-list-{name}">{heading(f"teacher.{name}")}'
        f'<div class="kit-groups">{body or paragraph("teacher.nobody")}</div></section>'
    )


def _row(row: Row, evidence: Sequence[Evidence]) -> str:
    child = row.child
    cells = "".join(_cell(row, game) for game in row.advice)
    name = pressable(named(child), child.id, row.next_game)
    return f'<tr><th scope="row">{name}</th>{cells}<td>{_latest_slips(evidence)}</td></tr>'


def _cell(row: Row, game: GameId) -> str:
    advice, is_next = row.advice[game], game == row.next_game
    about = _about(row.child, game, advice)
    if is_next:
        about += f". {say('teacher.status.next')}"
    button = pressable(mark(advice), row.child.id, game, label=about, stop=False)
    return f'<td class="{"kit-next" if is_next else ""}">{button}</td>'


def _latest_slips(evidence: Sequence[Evidence]) -> str:
    """Shown whatever the advice is, because one slip is worth a word long before a verdict."""
    latest = [each for each in reversed(evidence) if each.observations and not each.discarded]
    by_game = defaultdict(list)
    for each in latest[:LATEST_SITTINGS]:
        by_game[each.game].append(each)
    return "".join(
        f'<div class="kit-slips">{words("teacher.in_game", game=game_name(game), what=text)}</div>'
        for game, sittings in by_game.items()
        if (text := tally(sittings).slips_in_words)
    )


def _legend() -> str:
    items = [f"{mark(Advice(s))}{words(f'teacher.status.{s}')}" for s in reversed(STATUSES[1:])]
    items.append(f"{mark(Advice('ready', overruled=True))}{words('teacher.status.overruled')}")
    items.append(f'<span class="kit-next"></span>{words("teacher.status.next")}')
    return listed(items + game_letters(), "kit-legend")


def _chip(child: Child, game: GameId) -> str:
    return pressable(named(child, short=True), child.id, game)


def _column(game: GameId) -> str:
    return str(game) if isinstance(game, int) else words(f"teacher.column.{game}")


def _about(child: Child, game: GameId, advice: Advice) -> str:
    # Somebody who works by voice says the letters that they can see.
    letters = "" if isinstance(game, int) else ", " + say(f"teacher.column.{game}")
    title = game_name(game) + letters
    return say("teacher.cell", name=child.short_name, game=title, advice=label(advice))
