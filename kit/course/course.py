"""The twelve lessons in order: ages, timings, standards and the positions that they picture."""

from dataclasses import dataclass
from typing import Final

from kit.progress.evidence import GameId
from kit.words import say
from kit.words.file_names import stem

INVENTING: Final = "inventing"
DUELS: Final = ("checkers", "tic-tac-toe")
STEPS: Final = ("warm_up", "launch", "play", "talk")


@dataclass(frozen=True)
class Lesson:
    id: GameId
    name: str  # in English, for its figures, which every language shares
    ages: tuple[int, int]
    minutes: tuple[int, int, int, int]  # for each of `STEPS`
    shown: str  # the position on the card
    discussed: str  # the position for the closing talk
    common_core: str  # codes, parted by spaces
    head_start: tuple[int, ...] = ()  # P-MATH goals
    england: str = ""  # an early learning goal

    @property
    def title(self) -> str:
        return say(self._title_key)

    @property
    def file_stem(self) -> str:
        return f"{LESSONS.index(self) + 1:02}-{stem(self._title_key)}"

    @property
    def _title_key(self) -> str:
        return "plan.inventing.title" if self.id == INVENTING else f"game.{self.id}.title"


# fmt: off
LESSONS: Final = (
    Lesson(1, "01-fill-your-track", (3, 4), (3, 4, 8, 3), "B:3:5:2", "B:8:6:3",
           "K.CC.A.3 K.CC.B.4 K.CC.B.5", (1, 2, 3), "number"),
    Lesson(2, "02-side-by-side", (3, 4), (3, 4, 8, 3), "R:6:4:3", "B:8:5:",
           "K.CC.C.6 K.OA.A.4", (4,), "patterns"),
    Lesson(3, "03-race-to-the-flagman", (4, 6), (3, 4, 10, 3), "B:4:2:3", "B:5:3:2",
           "K.CC.A.2 K.CC.B.4 1.OA.C.5", (3,)),
    Lesson(4, "04-one-road-for-two", (4, 6), (3, 4, 10, 3), "R:5:3:3", "R:7:4:",
           "K.CC.C.7 K.G.A.1", (4,), "patterns"),
    Lesson(5, "05-round-the-loop", (4, 6), (3, 5, 12, 3), "B:7:5:6", "B:14:10:F",
           "K.CC.B.5 K.OA.A.1 K.OA.A.3", (), "number"),
    Lesson(6, "06-two-cars-each", (5, 7), (3, 4, 12, 3), "B:2,4:0,5:3", "B:3,8:1,5:2",
           "K.OA.A.4 1.OA.C.5 MP1"),
    Lesson(7, "07-roadblock", (5, 7), (3, 4, 12, 4), "B:3,9:4,4:3", "R:1,5:3,5:3",
           "K.G.A.1 MP1 MP3"),
    Lesson(8, "08-two-dice", (5, 7), (4, 4, 14, 3), "B:3,7:0,5:2+1", "B:4,11:0,8:3+2",
           "K.OA.A.1 K.OA.A.2 K.OA.A.3 K.OA.A.5 1.OA.B.3 1.OA.C.5", (), "number"),
    Lesson(9, "09-the-big-race", (5, 7), (2, 4, 25, 4), "B:12,19:5,26:2+1", "B:16,25:9,12:",
           "K.OA.A.5 1.OA.C.6 MP1 MP6"),
    Lesson("checkers", "10-checkers", (5, 7), (3, 5, 14, 3), "B:W15,23,28:B3,10", "B:W18,30:B11",
           "K.G.A.1 K.CC.C.6 MP1 MP7"),
    Lesson("tic-tac-toe", "11-tic-tac-toe", (4, 7), (3, 4, 8, 3), "R.Y.Y.R..", "YR..Y.R..",
           "K.G.A.1 MP3 MP7"),
    Lesson(INVENTING, "12-invent-a-game", (5, 7), (3, 5, 17, 5), "B:1:2:3", "B:9:7:2",
           "MP1 MP3 MP8"),
)
# fmt: on
