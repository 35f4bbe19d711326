"""The turn of a race game: draw or throw, move or pass, and who has won."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import product

from kit.rules.base import IllegalAction, Reason
from kit.rules.race import notation
from kit.rules.race.driving import Cars, Road, cars_out, road_of
from kit.rules.race.fields import Face, Rules
from kit.rules.race.position import (
    BLUE,
    RED,
    Action,
    Car,
    ChooseDie,
    Draw,
    Move,
    Pass,
    RaceState,
    Throw,
    other,
)

Odds = tuple[tuple[Action, Fraction], ...]
Pile = tuple[int, ...]

# A pass gives the reason that teaches most, where different cars have different ones.
_PASS_REASONS_BEST_FIRST = ("blocked", "too_many", "in_pit", "no_pit", "zero")


@dataclass(frozen=True)
class RaceGame:
    """Any race game. `Game` describes the methods; `rules` holds all that varies."""

    rules: Rules
    id: int  # which of the nine it is, or was made from

    def start(self) -> RaceState:
        cars = (Car(0),) * (1 if self.rules.fill else self.rules.cars)
        return RaceState(BLUE, cars, cars, pile=self._full_pile)

    def actions(self, state: RaceState) -> tuple[Action, ...]:
        if state.over:
            return ()
        if not state.faces:
            return (ChooseDie(1), ChooseDie(2)) if self._must_choose_die(state) else ()
        full = self.road.full_spaces(state)
        drives = self.road.open_drives(state, full)
        if not drives:
            return (Pass(self._why_stuck(state)),)
        # Ruling: the whole throw must be used if there is any way to use it.
        if len(state.faces) == 2 and 0 not in state.faces:
            whole = [
                move
                for move, _, _, with_both in drives
                if (with_both and full.isdisjoint(with_both)) or self._leaves_a_move(state, move)
            ]
            if whole:
                return tuple(whole)
        return tuple([drive.move for drive in drives])

    def chances(self, state: RaceState) -> Odds:
        if state.over or state.faces or self._must_choose_die(state):
            return ()
        if self.rules.dice:
            return self._throws[state.die]
        return _odds_of(self._deck_faces, self._pile_to_draw_from(state.pile))

    def draws(self, pile: Pile) -> tuple[tuple[Face, int, Pile], ...]:
        """Each card that can come next, how many of it there are, and the pile that it leaves."""
        pile = self._pile_to_draw_from(pile)
        return tuple(
            (face, count, self._without(pile, face))
            for face, count in zip(self._deck_faces, pile, strict=True)
            if count
        )

    def apply(self, state: RaceState, action: Action | str) -> RaceState:
        return self.after(state, self._offered(state, action))

    def after(self, state: RaceState, offered: Action) -> RaceState:
        """`apply` without its check, for an action that came from `actions` or `chances`."""
        turn, blue, red, faces, _, pile, winner, _ = state
        match offered:
            case Move():
                blue, red = self.road.cars_after(state, offered.car, offered.face)
                faces = faces[1:] if faces[0] == offered.face else faces[:1]
                if any(faces):  # a blank die beside another needs no action
                    return RaceState(turn, blue, red, faces, None, pile, winner)
            case Draw():
                pile = self._without(self._pile_to_draw_from(pile), offered.face)
                return RaceState(turn, blue, red, (offered.face,), None, pile, winner)
            case Throw():
                return RaceState(turn, blue, red, offered.faces, None, pile, winner)
            case ChooseDie():
                return RaceState(turn, blue, red, faces, offered.die, pile, winner)
        return self._next_turn(turn, blue, red, pile)

    def forfeit(self, state: RaceState) -> RaceState:
        """The position after the turn is lost to one of the penalties of the dice games."""
        if state.over:
            raise IllegalAction("The game is over, so no turn can be lost.", Reason("game_over"))
        return self._next_turn(state.turn, state.blue, state.red, state.pile)

    def parse(self, text: str) -> RaceState:
        state = notation.read(self.rules, text)
        pile = self._full_pile
        if self.rules.deck and state.faces:
            pile = self._without(pile, state.faces[0])
        return self._with_result(state._replace(pile=pile))

    def notation(self, state: RaceState) -> str:
        return str(state)

    @cached_property
    def road(self) -> Road:
        return road_of(self.rules)

    @cached_property
    def _home(self) -> Car:
        return Car(self.rules.goal)

    @cached_property
    def _deck_faces(self) -> tuple[Face, ...]:
        return tuple(sorted(set(self.rules.deck), key=str))

    @cached_property
    def _full_pile(self) -> Pile:
        return tuple(self.rules.deck.count(face) for face in self._deck_faces)

    @cached_property
    def _throws(self) -> dict[int | None, Odds]:
        """The odds for all the dice together (`None`), and for each die alone."""

        def odds(*dice: tuple[Face, ...]) -> Odds:
            ways = Counter(product(*dice))
            return tuple(
                (Throw(faces), Fraction(ways[faces], ways.total()))
                for faces in sorted(ways, key=lambda faces: tuple(map(str, faces)))
            )

        dice = self.rules.dice
        return {None: odds(*dice)} | {n: odds(die) for n, die in enumerate(dice, start=1)}

    def _pile_to_draw_from(self, pile: Pile) -> Pile:
        return pile if any(pile) else self._full_pile

    def _without(self, pile: Pile, card: Face) -> Pile:
        at = self._deck_faces.index(card)
        return (*pile[:at], pile[at] - 1, *pile[at + 1 :])

    def _must_choose_die(self, state: RaceState) -> bool:
        if len(self.rules.dice) < 2 or state.die:
            return False
        cars = state.cars(state.turn)
        return cars.count(self._home) == len(cars) - 1

    def _outcomes(self, state: RaceState) -> list[tuple[Move, Car | Reason]]:
        """Each face on each car, and what would come of it."""
        cars = cars_out(self.rules, state, state.turn)
        moves = [Move(face, car) for car in cars for face in state.faces]
        return [(move, self.road.outcome(state, move)) for move in moves]

    def _leaves_a_move(self, state: RaceState, move: Move) -> bool:
        after = self.after(state, move)
        return bool(self.road.open_drives(after, self.road.full_spaces(after)))

    def _why_stuck(self, state: RaceState) -> Reason:
        reasons = [end for _, end in self._outcomes(state) if isinstance(end, Reason)]
        return min(reasons, key=lambda reason: _PASS_REASONS_BEST_FIRST.index(reason.kind))

    def _next_turn(self, turn: str, blue: Cars, red: Cars, pile: Pile) -> RaceState:
        state = self._with_result(RaceState(other(turn), blue, red, (), None, pile))
        if state.turn == state.winner and not state.over:
            return state._replace(turn=turn)
        return state

    def _with_result(self, state: RaceState) -> RaceState:
        # The cars are in order, so all are home once the last one is.
        blue, red = state.blue[0] == self._home, state.red[0] == self._home
        if blue and red:
            # The second to finish has just moved, so the turn has come back to the first.
            return state._replace(winner=state.turn, over=True)
        if blue or red:
            return state._replace(winner=BLUE if blue else RED, over=not self.rules.both_finish)
        return state

    def _offered(self, state: RaceState, action: Action | str) -> Action:
        offers = self.actions(state) or tuple(chance for chance, _ in self.chances(state))
        names: Sequence[object] = [*map(str, offers)] if isinstance(action, str) else offers
        if action in names:
            return offers[names.index(action)]
        allowed = f"choose from {', '.join(map(str, offers))}" if offers else "the game is over"
        raise IllegalAction(
            f"{str(action)!r} cannot be played at {state}; {allowed}.",
            self._why_not(state, str(action)),
        )

    def _why_not(self, state: RaceState, text: str) -> Reason:
        if state.over:
            return Reason("game_over")
        for move, end in self._outcomes(state):
            if str(move) == text:
                return end if isinstance(end, Reason) else Reason("strands_die")
        return Reason("must_move" if text == "pass" and state.faces else "not_offered")


@lru_cache(8192)
def _odds_of(faces: tuple[Face, ...], pile: Pile) -> Odds:
    cards = zip(faces, pile, strict=True)
    return tuple((Draw(face), Fraction(count, sum(pile))) for face, count in cards if count)
