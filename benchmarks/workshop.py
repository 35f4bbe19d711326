"""The workshop's test of each game: the simulation beside the exact odds, and the time of each."""

import time

from kit.inventing.analysis import Simulation
from kit.inventing.game_file import EXAMPLES, example
from kit.inventing.invention import Invention
from kit.inventing.odds import exact_odds
from kit.inventing.outcomes import Outcomes
from kit.players.thinking import result_of
from kit.rules.race.fields import NINE_GAMES
from kit.rules.race.position import BLUE


def figures(outcomes: Outcomes | None) -> str:
    return f"{outcomes.share(BLUE):.1%}, {outcomes.mean_turns:.1f}" if outcomes else "too large"


def main() -> None:
    games = {f"Game {number}": Invention.of(number) for number in NINE_GAMES}
    games |= {invention.name: invention for invention in map(example, EXAMPLES)}
    largest = Invention.of(9).with_rule("length", 30).with_rule("laps", 3).with_rule("cars", 4)
    games["Game 9 with 30 spaces, 3 laps and 4 cars"] = largest
    print("| Game | Games played | Played: Blue wins, turns | Exact: Blue wins, turns | Seconds |")
    print("|---|---|---|---|---|")
    for name, invention in games.items():
        began = time.process_time()
        played = result_of(Simulation(invention.game, seed=1).run())
        exact = result_of(exact_odds(invention.game))
        seconds = time.process_time() - began
        row = name, f"{played.total:,.0f}", figures(played), figures(exact), f"{seconds:.1f}"
        print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
