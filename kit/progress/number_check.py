"""The number check: what to ask next, and what the answers show. The order is model-written."""

from bisect import bisect
from typing import Final, NamedTuple

from kit.progress.away import TOP_NUMBER, knower_level
from kit.progress.evidence import Try
from kit.rules.base import GameId
from kit.rules.garage import FIRST_STEPS

#: It is larger than any request, or giving everything would be right.
HEAP = 10
MOST_REQUESTS = 14
#: The paper form. Its last round is only for a number that was right once and wrong once.
ROUNDS: Final = ((1, 3, 2, 4, 6), (2, 1, 4, 3, 6), (1, 2, 3, 4, 6))
MOST_COUNTED = 20
MOVE_FROM, MOVE_BY, LAST_SPACE = 4, 3, 10
#: The lowest level of each band. A level alone is too unsure to show.
BANDS: Final = (0, 1, 3, TOP_NUMBER)
#: The check asks nothing of the later games.
FURTHEST_STOP = 3


class Question(NamedTuple):
    kind: str  # "give", "count" or "move"
    number: int  # that is asked for
    most: int  # that can be answered
    may_skip: bool = True


class Check(NamedTuple):
    """The answers so far. One that was not asked or not given is None."""

    is_form: bool = False  # the requests come in the paper form's order
    answers: tuple[int | None, ...] = ()

    @property
    def asked(self) -> list[tuple[Question, int | None]]:
        """Each question so far, with its answer."""
        asked: list[tuple[Question, int | None]] = []
        for answer in self.answers:
            if question := _following(asked, self.is_form):
                asked.append((question, answer))
        return asked

    @property
    def question(self) -> Question | None:
        """The next question, or None when the check is over."""
        return _following(self.asked, self.is_form)

    def answering(self, answer: int | None) -> "Check":
        """Return the check with one more answer, if that is an answer to its question."""
        if not (question := self.question):
            return self
        fits = question.may_skip if answer is None else answer in range(question.most + 1)
        return self._replace(answers=(*self.answers, answer)) if fits else self

    @property
    def tries(self) -> tuple[Try, ...]:
        return tuple(
            Try("take", "alone", _slip(asked, given), asked, given)
            for asked, given in _pairs(self.asked)
        )

    @property
    def level(self) -> int:
        """The highest number that was known, where `TOP_NUMBER` is any small set."""
        return _level(_pairs(self.asked))

    @property
    def band(self) -> int:
        return bisect(BANDS, self.level) - 1

    def answer_to(self, kind: str) -> int | None:
        return next((answer for question, answer in self.asked if question.kind == kind), None)

    @property
    def stop(self) -> GameId:
        """Where the child should start. It errs low: a game that is too easy is soon passed."""
        if self.level < TOP_NUMBER:
            return FIRST_STEPS if self.level < 3 else 1
        return FURTHEST_STOP if self.answer_to("move") == MOVE_FROM + MOVE_BY else 2


def _following(asked: list[tuple[Question, int | None]], is_form: bool) -> Question | None:
    pairs, last = _pairs(asked), asked[-1][0].kind if asked else "give"
    if last == "give":
        request = _on_the_form(asked) if is_form else _titrated(pairs)
        return request or Question("count", 0, MOST_COUNTED)
    if last == "count" and _level(pairs) == TOP_NUMBER:
        return Question("move", MOVE_BY, LAST_SPACE)
    return None


def _titrated(pairs: list[tuple[int, int]]) -> Question | None:
    """Go up one after a success and down one after a miss, until both sides are seen twice."""
    level, (last, given) = _level(pairs), pairs[-1] if pairs else (0, 0)
    against = sum(level + 1 in pair and pair[0] != pair[1] for pair in pairs)
    is_bounded = level == TOP_NUMBER or (against > 1 and sum(a == level + 1 for a, _ in pairs) > 1)
    if len(pairs) >= MOST_REQUESTS or (is_bounded and (not level or pairs.count((level,) * 2) > 1)):
        return None
    number = level if is_bounded else min(last + (1 if given == last else -1), level + 1)
    return Question("give", max(1, number), HEAP, may_skip=False)


def _on_the_form(asked: list[tuple[Question, int | None]]) -> Question | None:
    always = [*ROUNDS[0], *ROUNDS[1]]
    first = _pairs(asked[: len(always)])
    left = [*always, *(n for n in ROUNDS[2] if first.count((n, n)) == 1)][len(asked) :]
    return Question("give", left[0], HEAP, len(asked) >= len(always)) if left else None


def _pairs(asked: list[tuple[Question, int | None]]) -> list[tuple[int, int]]:
    return [(q.number, given) for q, given in asked if q.kind == "give" and given is not None]


def _level(pairs: list[tuple[int, int]]) -> int:
    level = knower_level(pairs) if pairs else 0
    return TOP_NUMBER if level == "CP" else level


def _slip(asked: int, given: int) -> str | None:
    return None if given == asked else "took_too_few" if given < asked else "took_too_many"
