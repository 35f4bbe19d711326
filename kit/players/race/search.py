"""The race games: end the turn needing as few turns as possible, and the rival as many."""

from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Final

from kit.players.race.pace import pace_of
from kit.players.thinking import BudgetSpent, Thinking, Work
from kit.rules.race.driving import cars_out
from kit.rules.race.fields import FLAT
from kit.rules.race.game import RaceGame
from kit.rules.race.position import Action, Move, Pass, RaceState, other

BUDGET = 2_000
WON: Final = -1e6  # costs less than any position in which the race is still open

Cost = Callable[[RaceState], Work[float]]  # of a position in which a turn has just ended


def think(game: RaceGame, state: RaceState, level: int, generator: Random) -> Thinking[Action]:
    """Yield any action at once, and then better ones as they are found."""
    actions = list(game.actions(state))
    generator.shuffle(actions)  # the first of equal actions is kept
    yield actions[0]
    # Level 2 takes care only at the finish. Care at random times plays worse than none in Game 9.
    if level == 2 and not any(_brings_home(game, action) for action in actions):
        return
    search = _Search(game, state.turn)
    yield from search.pace.prepare()
    with suppress(BudgetSpent):
        # The quick answer stands if a crowded invented game is too big for the careful one.
        for cost in (search.own_turns, search.turns_behind):
            costs = {}
            for action in actions:
                costs[action] = yield from search.cost_of(state, action, cost)
            yield min(costs, key=costs.__getitem__)


def _brings_home(game: RaceGame, action: Action) -> bool:
    if not isinstance(action, Move) or action.face == FLAT:
        return False
    return action.car.counts_from + action.face >= game.rules.goal


class _Search:
    def __init__(self, game: RaceGame, colour: str) -> None:
        self.game = game
        self.colour = colour
        self.pace = pace_of(game.rules)
        self.visited = 0
        self.known: dict[RaceState, float] = {}
        self.reach = sum(
            max((face for face in faces if face != FLAT), default=0) for faces in game.rules.sources
        )

    def cost_of(self, state: RaceState, action: Action, cost: Cost) -> Work[float]:
        """The mean cost at the end of the turn, if the rest of it is played well."""
        self.visited += 1
        if self.visited > BUDGET:
            raise BudgetSpent
        yield
        after = self.game.after(state, action)
        if isinstance(action, (Move, Pass)) and not after.faces:
            return (yield from cost(after))
        return (yield from self._rest_of_turn(after, cost))

    def own_turns(self, state: RaceState) -> Work[float]:
        return self._by_pace(self.colour)(state)

    def turns_behind(self, state: RaceState) -> Work[float]:
        if state.winner:
            won = not cars_out(self.game.rules, state, self.colour)
            return WON if won else (yield from self.own_turns(state))
        own = yield from self._turns_needed(state, self.colour)
        if not self.game.rules.shared:
            return own
        return own - (yield from self._turns_needed(state, other(self.colour)))

    def _rest_of_turn(self, state: RaceState, cost: Cost) -> Work[float]:
        mean = 0.0
        for chance, odds in self.game.chances(state):
            mean += float(odds) * (yield from self.cost_of(state, chance, cost))
        costs = []
        for action in self.game.actions(state):
            costs.append((yield from self.cost_of(state, action, cost)))
        return min(costs, default=mean)

    def _turns_needed(self, state: RaceState, colour: str) -> Work[float]:
        """Estimate turns to get home, playing out the next if a pile or block matters."""
        if not self.game.rules.deck and not self._faces_block(state, colour):
            return self.pace.turns(state.cars(colour))
        state = state._replace(turn=colour)
        if state not in self.known:
            self.known[state] = 1 + (yield from self._rest_of_turn(state, self._by_pace(colour)))
        return self.known[state]

    def _by_pace(self, colour: str) -> Cost:
        def cost(state: RaceState) -> Work[float]:
            yield
            return self.pace.turns(state.cars(colour))

        return cost

    def _faces_block(self, state: RaceState, colour: str) -> bool:
        rules = self.game.rules
        full = self.game.road.full_spaces(state._replace(turn=colour))
        return bool(full) and any(
            rules.space_at(car.counts_from + step) in full
            for car in cars_out(rules, state, colour)
            for step in range(1, self.reach + 1)
        )
