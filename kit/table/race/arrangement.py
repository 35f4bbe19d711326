"""A position as it lies on the table, with what the rules have no need to remember."""

from dataclasses import dataclass, replace

from kit.rules.race.fields import Face, Rules
from kit.rules.race.position import COLOURS, Car, RaceState


@dataclass(frozen=True)
class Arrangement:
    state: RaceState
    #: Each colour's cars in a lasting order, so that the same car is seen to slide.
    cars: dict[str, tuple[Car, ...]]
    #: The last card, or each die's last face. None for a die that was not thrown.
    shown: tuple[Face | None, ...] = ()
    draws: int = 0

    @staticmethod
    def of(rules: Rules, state: RaceState) -> "Arrangement":
        shown: tuple[Face | None, ...] = state.faces
        if len(rules.dice) == 2 and len(state.faces) == 1:
            face = state.faces[0]
            shown = (face, None) if face in rules.dice[0] else (None, face)
        return Arrangement(state, {colour: state.cars(colour) for colour in COLOURS}, shown)

    def after_chance(self, state: RaceState, die: int | None) -> "Arrangement":
        shown: tuple[Face | None, ...] = state.faces
        if die is not None:
            shown = (state.faces[0], None) if die == 1 else (None, state.faces[0])
        return replace(self, state=state, shown=shown, draws=self.draws + 1)

    def after_move(self, state: RaceState) -> "Arrangement":
        cars = {colour: _followed(self.cars[colour], state.cars(colour)) for colour in COLOURS}
        return replace(self, state=state, cars=cars)

    def unused_dice(self) -> tuple[int, ...]:
        """The indexes into `shown` of the faces that are still to be used."""
        left, unused = list(self.state.faces), []
        for index, face in reversed(list(enumerate(self.shown))):
            if face is not None and face in left:
                left.remove(face)
                unused.append(index)
        return tuple(sorted(unused))


def _followed(before: tuple[Car, ...], after: tuple[Car, ...]) -> tuple[Car, ...]:
    """`after`, in the order of `before`. Of two cars that stood together, the first has moved."""
    arrived, stayed = list(after), set()
    for index in reversed(range(len(before))):
        if before[index] in arrived:
            arrived.remove(before[index])
            stayed.add(index)
    return tuple(car if index in stayed else arrived.pop(0) for index, car in enumerate(before))
