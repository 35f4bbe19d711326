"""The "start" step: choose the game to start from."""

from collections.abc import Sequence

from kit import rules
from kit.inventing.game_file import EXAMPLES, example
from kit.inventing.invention import Invention
from kit.rules.race.fields import NINE_GAMES
from kit.scene.race import tile as race_tile
from kit.views.workshop.markup import game_tile, group, own_games, tile
from kit.words import say


def html(draft: Invention | None, aside: Sequence[Invention]) -> str:
    """The children's own games, the nine games and the examples, as buttons."""
    nine = (
        tile(race_tile.tile(rules.game(n)), say(f"game.{n}.title"), "pick", n) for n in NINE_GAMES
    )
    made = (game_tile(example(name), "example", name) for name in EXAMPLES)
    return (
        own_games(aside, draft)
        + group(say("workshop.start.nine"), *nine, kind="kit-shelf")
        + group(say("workshop.start.invented"), *made, kind="kit-shelf")
    )
