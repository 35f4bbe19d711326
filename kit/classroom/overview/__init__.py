"""Works out the class overview: each child's advice for each game, and pairs for the next lesson.

`labels` writes it as text, and `exports` as a spreadsheet.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from kit.classroom.alphabet import folded
from kit.classroom.family_report import FamilyReport, report_on
from kit.classroom.plan import Loose, Plan, paired
from kit.classroom.records import Records
from kit.classroom.summary import Summary
from kit.classroom.today import Today
from kit.progress import ChildRecord
from kit.progress.evidence import Advice, Child
from kit.progress.readiness import with_verdict
from kit.progress.skills import GAMES, ROAD
from kit.rules.base import GameId
from kit.rules.garage import FIRST_STEPS


@dataclass(frozen=True)
class Row:
    child: Child
    advice: dict[GameId, Advice]  # for every game, in the menu's order
    next_game: GameId
    summary: Summary
    is_pinned: bool = False  # the teacher has chosen the next game


@dataclass(frozen=True)
class Pair:
    children: tuple[Child, ...]  # two; one who is left over makes a three, or is alone
    game: GameId


@dataclass(frozen=True)
class Overview:
    rows: tuple[Row, ...]

    @property
    def pairs(self) -> tuple[Pair, ...]:
        by_id = {row.child.id: row.child for row in self.rows}
        groups = proposal(self.rows).groups
        return tuple(Pair(tuple(by_id[id] for id in each.children), each.game) for each in groups)


def overview(children: Iterable[Child], summaries: Mapping[str, Summary], today: Today) -> Overview:
    """The advice and the next game for each of `children`. A pinned game is their next."""
    rows = []
    for child in children:
        own, pinned = summaries[child.id], today.pins.get(child.id, {}).get("game")
        noted = ChildRecord(notes=today.notes.get(child.id, {}))
        verdicts = {g: (noted.overrules.get(g), noted.has_passed(g)) for g in GAMES}
        advice = {g: with_verdict(own.advice(g), *verdicts[g]) for g in GAMES}
        rows.append(Row(child, advice, pinned or next_game(advice, noted), own, bool(pinned)))
    return Overview(tuple(rows))


def next_game(advice: Mapping[GameId, Advice], noted: ChildRecord) -> GameId:
    """The game after the furthest race that the child has mastered, unless one holds them back."""
    if noted.needs_first_steps:
        return FIRST_STEPS
    placed = noted.note("start")
    # From where a child was placed, only what they have passed since then counts.
    games = GAMES[GAMES.index(noted.start) :]
    ready = [
        g for g in games if advice[g].status == "ready" and (not placed or noted.has_passed(g))
    ]
    if not (races := [game for game in ready if game in ROAD]):
        return placed or next((game for game in ROAD if advice[game].status != "unseen"), ROAD[0])
    place = games.index(races[-1])
    held_back = [game for game in games[:place] if _holds_back(advice[game])]
    return [*held_back, *(game for game in games[place:] if game not in ready), races[-1]][0]


def proposal(rows: Iterable[Row]) -> Plan:
    """Pair the children. The partner checks the count, so the two should not share a slip."""
    ranked = sorted(rows, key=_neediest_first)
    return Plan(tuple(paired([Loose(r.child.id, r.next_game, r.is_pinned) for r in ranked])))


def read_overview(records: Records, *, as_listed: bool = False) -> Overview:
    """The overview of a class, in alphabetical order or `as_listed`. It reads no sitting."""
    today = records.today()
    by_name = sorted(today.children, key=lambda child: folded(child.name))
    children = records.children() if as_listed else by_name
    summaries = records.summaries([child.id for child in children])
    return overview(children, summaries, today)


def family_reports(records: Records) -> list[FamilyReport]:
    """Return a report for each child of the class, in alphabetical order."""
    curriculum, site = (str(records.settings().get(name) or "") for name in ("curriculum", "site"))
    rows = read_overview(records).rows
    reports = (report_on(row.child, records.record(row.child.id), row.next_game) for row in rows)
    return [
        replace(r, comment=str(r.comment or ""), curriculum=curriculum, site=site) for r in reports
    ]


def _holds_back(advice: Advice) -> bool:
    return advice.status == "stuck" or (advice.overruled and advice.status != "ready")


def _neediest_first(row: Row) -> tuple[bool, str, float]:
    advice = row.advice[row.next_game]
    stuck = advice.status == "stuck"
    share = advice.right / advice.seen if advice.seen else 0
    return not stuck, (advice.slip or "") if stuck else "", share
