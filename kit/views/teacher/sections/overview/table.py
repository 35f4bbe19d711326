"""The table of children by games, as HTML."""

from collections.abc import Mapping, Sequence
from html import escape

from kit.classroom.overview import Row
from kit.classroom.overview.labels import NUMBERS, game_name, label, numbers_in_words
from kit.classroom.overview.tally import slips_in_words
from kit.progress.evidence import Advice, Child
from kit.progress.knowledge import Numbers
from kit.progress.skills import COUNTS, GAMES
from kit.rules.base import GameId
from kit.views.parts.markup import button, words
from kit.views.teacher.markup import STATUSES, game_title, listed, mark, named
from kit.words import say


def table(rows: Sequence[Row]) -> str:
    """The legend, and a row for each child with a mark for each game."""
    games = "".join(
        f'<th scope="col" title="{escape(game_title(game))}">{_column(game)}</th>'
        for game in rows[0].advice
    )
    head = (
        f'<tr><th scope="col">{words("teacher.column.child")}</th>{games}'
        + "".join(
            f'<th scope="col" class="kit-numbers">{words(f"numbers.{s}")}</th>' for s in COUNTS
        )
        + f'<th scope="col">{words("teacher.column.slips")}</th></tr>'
    )
    body = "".join(map(_row, rows))
    return f'{_legend()}<table class="kit-class"><thead>{head}</thead><tbody>{body}</tbody></table>'


def game_marks(child: Child, advice: Mapping[GameId, Advice], chosen: GameId) -> str:
    """One child's row, as buttons that choose a game."""
    return "".join(
        button(
            f"<span>{_column(game)}</span>{mark(each)}",
            "game",
            game,
            label=_about(child, game, each),
            tooltip=True,
            on=game == chosen,
        )
        for game, each in advice.items()
    )


def game_letters() -> list[str]:
    """The items of a legend that explain the letters of games with no number."""
    lettered = (game for game in GAMES if isinstance(game, str))
    return [f"<b>{_column(game)}</b> {escape(game_title(game))}" for game in lettered]


def _row(row: Row) -> str:
    child = row.child
    cells = "".join(_cell(row, game) for game in row.advice)
    cells += "".join(map(_numbers, COUNTS, row.summary.numbers))
    name = button(named(child), child.id, row.next_game)
    return f'<tr><th scope="row">{name}</th>{cells}<td>{_latest_slips(row)}</td></tr>'


def _numbers(skill: str, numbers: Numbers) -> str:
    """Each number is filled if the child has it, ringed if they lack it, and otherwise faint."""
    kinds = {
        n: "has" if n <= numbers.has else "lacks" * (n == numbers.lacks) for n in NUMBERS[skill]
    }
    chips = "".join(_chip(number, kind) for number, kind in kinds.items())
    about = escape(numbers_in_words(skill, numbers) or say("numbers.unknown"))
    picture = f'<span role="img" title="{about}" aria-label="{about}">{chips}</span>'
    return f'<td class="kit-numbers" data-heading="{words(f"numbers.{skill}")}">{picture}</td>'


def _chip(number: int, kind: str) -> str:
    return f'<b class="kit-number" data-kind="{kind}">{number}</b>'


def _cell(row: Row, game: GameId) -> str:
    advice, is_next = row.advice[game], game == row.next_game
    about = _about(row.child, game, advice)
    if is_next:
        about += f". {say('teacher.status.next')}"
    inner = button(mark(advice), row.child.id, game, label=about, tooltip=True, tab_stop=False)
    return f'<td class="{"kit-next" if is_next else ""}">{inner}</td>'


def _latest_slips(row: Row) -> str:
    """The slips of the latest sittings, which are worth a word long before there is advice."""
    lines = (
        words("teacher.in_game", game=game_name(game), what=slips_in_words(slips))
        for game, slips in row.summary.latest_slips().items()
    )
    return "".join(f'<div class="kit-slips">{line}</div>' for line in lines)


def _legend() -> str:
    items = [f"{mark(Advice(s))}{words(f'teacher.status.{s}')}" for s in reversed(STATUSES[1:])]
    items.append(f"{mark(Advice('ready', overruled=True))}{words('teacher.status.overruled')}")
    items.append(f'<span class="kit-next"></span>{words("teacher.status.next")}')
    items += [f"{_chip(3, kind)}{words(f'numbers.{kind}')}" for kind in ("has", "lacks")]
    return listed(items + game_letters(), "kit-legend")


def _column(game: GameId) -> str:
    return str(game) if isinstance(game, int) else words(f"teacher.column.{game}")


def _about(child: Child, game: GameId, advice: Advice) -> str:
    # Somebody who works by voice says the letters that they can see.
    letters = "" if isinstance(game, int) else ", " + say(f"teacher.column.{game}")
    title = game_name(game) + letters
    return say("teacher.cell", name=child.short_name, game=title, advice=label(advice))
