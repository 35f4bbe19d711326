"""The turn of a race game: draw or throw, move or pass, and who has won."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import product

from kit.rules.base import IllegalAction, Reason
from kit.rules.race import notation
from kit.rules.race.driving import cars_after, cars_out, outcome
from kit.rules.race.fields import Face, Rules
from kit.rules.race.position import (
    BLUE,
    COLOURS,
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
        moves = self._possible_moves(state)
        if not moves:
            return (Pass(self._why_stuck(state)),)
        # Ruling: the whole throw must be used if there is any way to use it.
        if len(state.faces) == 2 and 0 not in state.faces:
            whole = tuple(move for move in moves if self._can_move(self._moved(state, move)))
            return whole or moves
        return moves

    def chances(self, state: RaceState) -> Odds:
        if state.over or state.faces or self._must_choose_die(state):
            return ()
        if self.rules.dice:
            return self._throws[state.die]
        draws = self.draws(state.pile)
        cards = sum(count for _, count, _ in draws)
        return tuple((Draw(face), Fraction(count, cards)) for face, count, _ in draws)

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
        match offered:
            case Draw(face):
                pile = self._without(self._pile_to_draw_from(state.pile), face)
                return replace(state, faces=(face,), pile=pile)
            case Throw(faces):
                return replace(state, faces=faces, die=None)
            case ChooseDie(die):
                return replace(state, die=die)
            case Move() as move:
                after = self._moved(state, move)
                # A blank die beside another needs no action.
                return after if any(after.faces) else self._next_turn(after)
            case Pass():
                return self._next_turn(state)

    def forfeit(self, state: RaceState) -> RaceState:
        """The position after the turn is lost to one of the penalties of the dice games."""
        if state.over:
            raise IllegalAction("The game is over, so no turn can be lost.", Reason("game_over"))
        return self._next_turn(state)

    def parse(self, text: str) -> RaceState:
        state = notation.read(self.rules, text)
        pile = self._full_pile
        if self.rules.deck and state.faces:
            pile = self._without(pile, state.faces[0])
        return self._with_result(replace(state, pile=pile))

    def notation(self, state: RaceState) -> str:
        return str(state)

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
        undecided = len(self.rules.dice) == 2 and state.die is None
        return undecided and len(cars_out(self.rules, state, state.turn)) == 1

    def _outcomes(self, state: RaceState) -> dict[Move, Car | Reason]:
        """Each face on each car, and what would come of it."""
        cars = cars_out(self.rules, state, state.turn)
        moves = dict.fromkeys(Move(face, car) for car in cars for face in state.faces)
        return {move: outcome(self.rules, state, move) for move in moves}

    def _possible_moves(self, state: RaceState) -> tuple[Move, ...]:
        return tuple(move for move, end in self._outcomes(state).items() if isinstance(end, Car))

    def _can_move(self, state: RaceState) -> bool:
        cars = cars_out(self.rules, state, state.turn)
        moves = (Move(face, car) for car in cars for face in state.faces)
        return any(isinstance(outcome(self.rules, state, move), Car) for move in moves)

    def _why_stuck(self, state: RaceState) -> Reason:
        reasons = [end for end in self._outcomes(state).values() if isinstance(end, Reason)]
        return min(reasons, key=lambda reason: _PASS_REASONS_BEST_FIRST.index(reason.kind))

    def _moved(self, state: RaceState, move: Move) -> RaceState:
        end = outcome(self.rules, state, move)
        assert isinstance(end, Car)
        faces = list(state.faces)
        faces.remove(move.face)
        blue, red = cars_after(self.rules, state, move.car, end)
        # Here and below, `replace` would take a third of a simulation's time.
        return RaceState(state.turn, blue, red, tuple(faces), None, state.pile, state.winner)

    def _next_turn(self, state: RaceState) -> RaceState:
        state = self._with_result(
            RaceState(other(state.turn), state.blue, state.red, pile=state.pile)
        )
        if not state.over and state.turn == state.winner:
            return replace(state, turn=other(state.turn))
        return state

    def _with_result(self, state: RaceState) -> RaceState:
        home = [colour for colour in COLOURS if not cars_out(self.rules, state, colour)]
        if not home:
            return state
        if len(home) == 2:
            # The second to finish has just moved, so the turn has come back to the first.
            return replace(state, winner=state.turn, over=True)
        return replace(state, winner=home[0], over=not self.rules.both_finish)

    def _offered(self, state: RaceState, action: Action | str) -> Action:
        offers = self.actions(state) or tuple(chance for chance, _ in self.chances(state))
        for offer in offers:
            if offer == action or (isinstance(action, str) and str(offer) == action):
                return offer
        allowed = f"choose from {', '.join(map(str, offers))}" if offers else "the game is over"
        raise IllegalAction(
            f"{str(action)!r} cannot be played at {state}; {allowed}.",
            self._why_not(state, str(action)),
        )

    def _why_not(self, state: RaceState, text: str) -> Reason:
        if state.over:
            return Reason("game_over")
        for move, end in self._outcomes(state).items():
            if str(move) == text:
                return end if isinstance(end, Reason) else Reason("strands_die")
        return Reason("must_move" if text == "pass" and state.faces else "not_offered")
