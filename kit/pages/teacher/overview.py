"""The "Class" tab: the children by games and numbers, a screenful at a time."""

from functools import lru_cache, partial
from typing import Any

from kit.classroom.alphabet import folded
from kit.classroom.overview import Overview, Row, exports, labels
from kit.classroom.overview.small_groups import number_groups, small_groups
from kit.classroom.overview.tally import slips_in_words
from kit.pages.teacher.section import Section
from kit.progress.evidence import Advice, Child
from kit.progress.skills import COUNTS, GAMES
from kit.rules.base import GameId
from kit.words import current_language, say

PAGE_SIZE = 40


class OverviewSection(Section):
    first = 0

    def press(self, *press: Any) -> None:
        match press:
            case "search", str(text), _:
                self.context.search, self.first = text, 0
            case "first", int(first):
                self.first = first
            case "export", "csv" | "xlsx" as suffix:
                name = f"{self.context.file_name('teacher.file.class')}.{suffix}"
                table = Overview(self.context.now.rows), self.records.evidence()
                if suffix == "csv":
                    self.page.download(name, exports.as_csv(*table))
                else:
                    job = partial(exports.as_xlsx, *table)
                    self.page.make(job, partial(self.page.download, name))

    def values(self) -> dict[str, Any]:
        wanted = folded(self.context.search.strip())
        found = [row for row in self.context.now.rows if wanted in folded(row.child.name)]
        self.first = self.first if 0 <= self.first < len(found) else 0
        rows = found[self.first : self.first + PAGE_SIZE]
        starting = [row for row in rows if _is_about_to_start(row)]
        return {
            "rows": rows,
            "found": len(found),
            "previous": (self.first or len(found))
            - 1
            - ((self.first or len(found)) - 1) % PAGE_SIZE,
            "by_number": number_groups(rows),
            "by_slip": small_groups(rows),
            "starting": {g: [r.child for r in starting if r.next_game == g] for g in GAMES},
            "counts": COUNTS,
            "about": partial(about_mark, current_language()),
            "labels": labels,
            "slips_in_words": slips_in_words,
        }


@lru_cache(maxsize=2048)
def about_mark(language: str, child: Child, game: GameId, advice: Advice) -> str:
    """Return a mark's label in the current `language`. One who works by voice says its letters."""
    letters = "" if isinstance(game, int) else ", " + say(f"teacher.column.{game}")
    title = labels.game_name(game) + letters
    return say("teacher.cell", name=child.short_name, game=title, advice=labels.label(advice))


def _is_about_to_start(row: Row) -> bool:
    """Return whether the child is ready in the game before the next, and not yet judged in that."""
    place = GAMES.index(row.next_game)
    return (
        place > 0
        and row.advice[GAMES[place - 1]].status == "ready"
        and row.advice[row.next_game].status in ("unseen", "not_enough")
    )
