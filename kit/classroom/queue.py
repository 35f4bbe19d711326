"""The class's one queue: who waits, and who is called to each board or plays at it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

#: After this, another board may call a child who has not come, or who has made no try.
CALL_SECONDS, GAME_SECONDS = 3 * 60, 10 * 60
#: A board that has done nothing for this long is forgotten, with its winner and its turn.
BOARD_SECONDS = 60 * 60

Ids = tuple[str, ...]


class QueueRules(NamedTuple):
    present: Collection[str]
    groups: Sequence[Ids] = ()  # of the lesson, if there is one; each present child is in one
    most_wins: int = 1  # with no lesson, a winner stays on for this many games
    turn_seconds: float = 0  # in a lesson, a group plays again until this has passed

    def group_of(self, child: str) -> Ids:
        return next((group for group in self.groups if child in group), ())


@dataclass(frozen=True)
class Seat:
    """The children whom one board has."""

    children: Ids = ()
    is_playing: bool = False  # or else they are only called
    since: float = 0  # the call, or the latest sign of play, in seconds since 1970
    turn_began: float | None = None  # when the first of their games began
    winner: str | None = None  # who stays on
    wins: int = 0

    def holds(self, now: float) -> bool:
        return _is_within(now, self.since, GAME_SECONDS if self.is_playing else CALL_SECONDS)

    def without(self, gone: Collection[str]) -> "Seat":
        if not any(id in gone for id in self.children):
            return self
        left = replace(self, children=tuple(id for id in self.children if id not in gone))
        return replace(left, winner=None, wins=0) if self.winner in gone else left


@dataclass(frozen=True)
class Queue:
    """Each method returns a new queue. No child is ever in two seats."""

    waiting: Ids = ()  # the whole class, with whoever has gone longest without a game first
    seats: Mapping[str, Seat] = field(default_factory=dict)  # by the board's name

    def seat(self, board: str) -> Seat:
        return self.seats.get(board, Seat())

    def with_children(self, ids: Sequence[str]) -> "Queue":
        """Follow a changed class: those who remain keep their order, and the new join the back."""
        gone = set(self.waiting).difference(ids)
        waiting = dict.fromkeys((*(id for id in self.waiting if id not in gone), *ids))
        return Queue(tuple(waiting), {b: seat.without(gone) for b, seat in self.seats.items()})

    def call(self, board: str, rules: QueueRules, needed: int, picked: Ids, now: float) -> "Queue":
        """Call `needed` children to `board`, or in a lesson a group. `picked` are there already.

        A call takes nobody from a game at another board. Only a new game does.
        """
        old = self.seat(board)
        old = old if _is_within(now, old.since, BOARD_SECONDS) else Seat()
        if not old.is_playing and _is_whole(old.children, rules, needed, picked):
            return self
        if rules.groups:
            called, stays = self._group_for(board, old, rules, picked, now)
            new = Seat(called, since=now, turn_began=old.turn_began if stays else None)
        else:
            winner = [old.winner] if old.winner and old.winner in rules.present else []
            order = dict.fromkeys((*picked, *winner, *self._free(board, rules, now)))
            called = tuple(order)[:needed]
            new = Seat(called, False, now, None, old.winner, old.wins)
        new = new.without(self._playing_elsewhere(board, now))
        is_same = new.children == old.children and not old.is_playing
        return self if is_same else self._without_idle(now)._with_seat(board, new)

    def sit(self, board: str, children: Ids, now: float) -> "Queue":
        """Seat those who have begun a game, whether or not they were called."""
        old, known = self.seat(board), tuple(id for id in children if id in self.waiting)
        goes_on = _is_within(now, old.turn_began, BOARD_SECONDS) and not set(
            old.children
        ).isdisjoint(known)
        new = Seat(known, True, now, old.turn_began if goes_on else now, old.winner, old.wins)
        return self._with_seat(board, new)

    def to_back(self, children: Collection[str]) -> "Queue":
        return replace(self, waiting=tuple(sorted(self.waiting, key=lambda id: id in children)))

    def finish(self, board: str, winner: str | None, most_wins: int, now: float) -> "Queue":
        """Send the players to the back. The board keeps them, since a pit stop may follow."""
        old = self.seat(board)
        wins = (old.wins + 1 if winner == old.winner else 1) if winner in old.children else 0
        stays = 0 < wins < most_wins
        new = replace(old, since=now, winner=winner if stays else None, wins=wins * stays)
        queue = self.to_back(old.children)._with_seat(board, new)
        return queue.to_back([winner]) if winner and most_wins > 1 else queue

    def leave(self, board: str) -> "Queue":
        """Let other boards call these children, but for a winner who stays on."""
        old = self.seat(board)
        kept = (old.winner,) if old.winner else ()
        return self._with_seat(board, Seat(kept, False, old.since, None, old.winner, old.wins))

    def end_turn(self, board: str) -> "Queue":
        """Send the board's children to the back, whether or not they have played."""
        return self.to_back(self.seat(board).children)._with_seat(board, Seat())

    def delayed(self, seconds: float) -> "Queue":
        """Give back to every turn, call and game the time that a pause has taken."""
        seats = {
            board: replace(
                seat,
                since=seat.since + seconds,
                turn_began=None if seat.turn_began is None else seat.turn_began + seconds,
            )
            for board, seat in self.seats.items()
        }
        return replace(self, seats=seats)

    def next_groups(self, rules: QueueRules, now: float, board: str = "") -> list[Ids]:
        """Return the groups that no other board has, in the order in which they will be called."""
        free = self._free(board, rules, now)
        groups = dict.fromkeys(map(rules.group_of, free))
        return [group for group in groups if group and set(group) <= set(free)]

    def held_up(self, rules: QueueRules, now: float) -> list[Ids]:
        """Return, each alone, those whose partner is at a board without them."""
        free, seats = self._free("", rules, now), [set(s.children) for s in self.seats.values()]
        groups = {id: set(rules.group_of(id)) for id in free}
        # The third of a three is waiting for a turn at their own board.
        apart = (id for id in free if not any(len(s) == 2 and s < groups[id] for s in seats))
        return [(id,) for id in apart if not groups[id] <= set(free)]

    def _group_for(
        self, board: str, old: Seat, rules: QueueRules, picked: Ids, now: float
    ) -> tuple[Ids, bool]:
        """Return whom to call, and whether theirs is the turn that is under way."""
        groups = self.next_groups(rules, now, board)
        own = next(filter(None, map(rules.group_of, old.children)), ())
        has_time = _is_within(now, old.turn_began, rules.turn_seconds)
        if picked:  # their partner comes too, unless in the middle of another game
            busy = self._playing_elsewhere(board, now)
            group = tuple(id for id in rules.group_of(picked[0]) if id not in busy)
        else:
            group = own if has_time and own in groups else next(iter(groups), ())
        order = dict.fromkeys((*picked, *(id for id in self.waiting if id in group)))
        return tuple(order)[:2], has_time and group == own

    def _free(self, board: str, rules: QueueRules, now: float) -> list[str]:
        others = (seat for name, seat in self.seats.items() if name != board and seat.holds(now))
        held = {id for seat in others for id in seat.children}
        return [id for id in self.waiting if id in rules.present and id not in held]

    def _playing_elsewhere(self, board: str, now: float) -> set[str]:
        seats = (seat for name, seat in self.seats.items() if name != board)
        return {id for s in seats if s.is_playing and s.holds(now) for id in s.children}

    def _without_idle(self, now: float) -> "Queue":
        kept = {b: s for b, s in self.seats.items() if _is_within(now, s.since, BOARD_SECONDS)}
        return replace(self, seats=kept)

    def _with_seat(self, board: str, seat: Seat) -> "Queue":
        seat = seat if seat.winner in seat.children else replace(seat, winner=None, wins=0)
        seats = {name: other.without(seat.children) for name, other in self.seats.items()}
        seats[board] = seat
        return replace(self, seats={name: each for name, each in seats.items() if each.children})


def _is_within(now: float, then: float | None, seconds: float) -> bool:
    """Return whether `then` is recent. A time far ahead is from before the clock was set back."""
    return then is not None and abs(now - then) < seconds


def _is_whole(called: Ids, rules: QueueRules, needed: int, picked: Ids) -> bool:
    """Return whether a call can stand. Children who are on their way should not be sent back."""
    if not called or not set(picked) <= set(called) or any(c not in rules.present for c in called):
        return False
    if not rules.groups:
        return len(called) == needed
    group = rules.group_of(called[0])
    return set(called) <= set(group) and len(called) == min(2, len(group))
