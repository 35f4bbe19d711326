"""The form that adds what the teacher saw a child do away from the screen."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date, datetime, timedelta
from uuid import uuid4

from kit.classroom.records import Records, RecordsError
from kit.progress.away import MOST_ON_PAPER, on_paper, slips_at
from kit.progress.evidence import Evidence
from kit.progress.skills import SLIPS, cases_in
from kit.rules.base import GameId
from kit.words import say

RECENT = timedelta(400)


class PaperForm:
    most = MOST_ON_PAPER

    def __init__(self) -> None:
        self.day: date | None = None  # kept from child to child, for copying out one sheet
        self.start("", 1)

    def start(self, child: str, game: GameId) -> None:
        self._child, self._game, self.cases, self.case = child, game, cases_in(game), 0
        self.key = uuid4().hex  # of this filling-in, which a double click must not add twice
        self._added = 0

    @property
    def slips(self) -> dict[str, str]:
        """The slips that can be made at the case, each with its letter on the observation sheet."""
        own = slips_at(self.cases[self.case], self._game)
        return {s: chr(ord("a") + n) for n, s in enumerate(SLIPS[self._game]) if s in own}

    def add(self, records: Records, key: str, fields: Mapping[str, str]) -> int:
        """Store one line, and return its number of tries. The lines of one day make one sitting.

        A double click's second press has the old key or an empty form, and gets the same answer.
        """
        is_empty = not any(fields.get(name) for name in ("right", *self.slips))
        if self._added and (key != self.key or is_empty):
            return self._added
        try:
            day = date.fromisoformat(fields["day"])
        except ValueError:
            day = date.min
        counts = {name: fields.get(name) or "0" for name in ("right", *self.slips)}
        if not all(text.isdecimal() and int(text) <= self.most for text in counts.values()):
            raise RecordsError(say("teacher.paper.bad_count", most=self.most))
        slips = {name: int(text) for name, text in counts.items()}
        seen = on_paper(self.cases[self.case], slips.pop("right"), slips)
        if not seen:
            raise RecordsError(say("teacher.paper.nothing"))
        if not date.today() - RECENT <= day <= date.today():
            raise RecordsError(say("teacher.paper.bad_day"))
        record = records.record(self._child)
        own = (s for s in record.sittings(self._game) if (s.kind, s.when.date()) == ("paper", day))
        if not (last := next(own, None)):
            when = datetime.combine(day, datetime.now().time()).astimezone()
            order = record.next_stamp() if day == date.today() else 0
            last = Evidence(uuid4().hex, self._child, self._game, "paper", when, (), order=order)
        records.save(replace(last, tries=last.tries + seen))
        self.key, self._added = uuid4().hex, len(seen)
        self.day = day if day != date.today() else None
        return len(seen)
