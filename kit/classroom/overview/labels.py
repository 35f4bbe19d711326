"""The words for a child, a game and a piece of advice, in any form of the overview."""

from collections import Counter
from collections.abc import Sequence

from kit.classroom.overview import Row
from kit.progress.evidence import Advice
from kit.progress.readiness import slip_name
from kit.rules.base import GameId
from kit.words import say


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
    """Full names by id. Namesakes have the numbers that the board gives them."""
    users = Counter(row.child.name.casefold() for row in rows)
    return {
        child.id: child.name if users[child.name.casefold()] == 1 else child.numbered_name
        for child in (row.child for row in rows)
    }
