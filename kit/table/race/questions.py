"""The question on which a turn now and then ends."""

import random
from dataclasses import dataclass

from kit.rules.race.fields import FLAT, Rules
from kit.rules.race.position import COLOURS
from kit.table.activity import Activity, Pause, Recount, Saying, saying
from kit.table.race.arrangement import Arrangement
from kit.table.race.pieces import RacePieces
from kit.table.targets import Target, answer, place_of

WRONG_ANSWERS = {
    "how_many": "wrong_total",
    "who_has_more": "wrong_more",
    "who_is_ahead": "wrong_leader",
    "dice_sum": "wrong_sum",
}


@dataclass(frozen=True)
class Question:
    kind: str  # "how_many", "who_has_more", "who_is_ahead" or "dice_sum"
    choices: tuple[int | str, ...]  # numbers, or the two colours
    right: int | str


def question_for(
    rules: Rules, arrangement: Arrangement, mover: str, chance: random.Random
) -> Question | None:
    """A question about the move that `mover` has just made, if there is a fair one."""
    front = {colour: max(arrangement.state.cars(colour)).counts_from for colour in COLOURS}
    dots = [face for face in arrangement.shown if face is not None and face != FLAT]
    if len(dots) == 2:
        return _how_many("dice_sum", sum(dots), chance)
    questions = []
    if rules.fill:
        questions.append(_how_many("how_many", front[mover], chance))
    # On a second lap, or with a car home, the car that looks ahead may not be.
    if len(set(front.values())) == 2 and max(front.values()) < rules.length:
        kind = "who_has_more" if rules.fill else "who_is_ahead"
        questions.append(Question(kind, COLOURS, max(COLOURS, key=front.__getitem__)))
    return chance.choice(questions) if questions else None


def _how_many(kind: str, right: int, chance: random.Random) -> Question:
    lowest = max(0, right - chance.randrange(3))
    return Question(kind, tuple(range(lowest, lowest + 3)), right)


class Asking(Activity):
    is_a_turn = False

    def __init__(self, table: RacePieces, player: str, question: Question) -> None:
        self.table = table
        self._recount: Recount | None = None
        self.player = player
        self.question = question
        self.tried: set[int] = set()  # a wrong answer fades, and the board shows the count
        self._meanings = {answer(index): index for index in range(len(question.choices))}
        if question.kind == "who_is_ahead":  # a child may well tap the car itself
            for index, colour in enumerate(COLOURS):
                front = place_of(table.rules, colour, max(table.state.cars(colour)))
                self._meanings[front] = index

    @property
    def recount(self) -> Recount | None:
        return self._recount

    def prompt(self) -> Saying:
        return saying(f"{'look' if self.tried else 'ask'}.{self.question.kind}")

    def targets(self) -> tuple[Target, ...]:
        return tuple(target for target, i in self._meanings.items() if i not in self.tried)

    def cues(self) -> tuple[Target, ...]:
        return tuple(target for target in self.targets() if target.kind == "answer")

    def pointers(self) -> tuple[Target, ...]:
        return ()  # a child would take the hand for the answer

    def right_tap(self) -> Target:
        return answer(self.question.choices.index(self.question.right))

    def tap(self, target: Target) -> bool:
        if target not in self.targets():
            return False
        kind, chosen = self.question.kind, self.question.choices[self._meanings[target]]
        is_right = chosen == self.question.right
        slip = None if is_right else WRONG_ANSWERS[kind]
        asked, given = self._as_number(self.question.right), self._as_number(chosen)
        self.table.add_attempt(self.player, kind, "alone", slip, asked=asked, given=given)
        if is_right:
            self.table.activity = Answered(self)
        else:
            self.tried.add(self._meanings[target])
            self._count_aloud()
        return True

    def _count_aloud(self) -> None:
        right, is_of_dice = self.question.right, self.question.kind == "dice_sum"
        if isinstance(right, int) and right:
            total = saying("total.dots" if is_of_dice else "total.cars", n=right)
            self._recount = Recount(range(1, right + 1), total)
        if is_of_dice:  # so the move that follows has had help
            self.table.counted_cards.add(self.table.arrangement.draws)

    def _as_number(self, choice: int | str) -> int:
        """Return an answer, or for a colour how far that side has come."""
        return choice if isinstance(choice, int) else max(self.table.state.cars(choice)).counts_from


class Answered(Pause):
    pause = 1.8

    def __init__(self, asked: Asking) -> None:
        self.table = asked.table
        self.player = asked.player
        self.question = asked.question

    def prompt(self) -> Saying:
        right = self.question.right
        key = f"yes.{self.question.kind}"
        return saying(key, n=right) if isinstance(right, int) else saying(key, player=right)

    def tap(self, target: Target) -> bool:
        self.table.go_on()
        return True
