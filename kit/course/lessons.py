"""The lessons in order, with what their Markdown does not hold: positions and slips."""

from dataclasses import dataclass
from typing import Final

from kit.rules.base import GameId
from kit.rules.garage import FIRST_STEPS
from kit.words import say
from kit.words.file_names import stem

INVENTING: Final = "inventing"
GRID_GAMES: Final = ("checkers", "tic-tac-toe")


@dataclass(frozen=True)
class Lesson:
    id: GameId
    name: str  # in English, for its figures, which every language shares
    card_position: str
    talk_position: str
    slip_rows: str  # the slip that each row of its table answers; a hyphen joins two in one row

    @property
    def number(self) -> int:
        return LESSONS.index(
            self
        )  # first steps is 0, so that a race's lesson has the game's number

    @property
    def title(self) -> str:
        return say(self._title_key)

    @property
    def file_stem(self) -> str:
        return f"{self.number:02}-{stem(self._title_key)}"

    @property
    def _title_key(self) -> str:
        return "lessons.inventing.title" if self.id == INVENTING else f"game.{self.id}.title"


# fmt: off
LESSONS: Final = (
    Lesson(FIRST_STEPS, "00-first-steps", "bring:3", "more:3,5",
           "took_too_many took_too_few counted_twice wrong_more wrong_total"),
    Lesson(1, "01-fill-your-track", "B:3:5:2", "B:8:6:3",
           "took_too_many took_too_few moved_on_zero past_finish wrong_total"),
    Lesson(2, "02-side-by-side", "R:6:4:3", "B:8:5:",
           "wrong_total larger_total wrong_more took_too_many-took_too_few past_finish"),
    Lesson(3, "03-race-to-the-flagman", "B:4:2:3", "B:5:3:2",
           "counted_start went_to_number too_many-too_few wrong_way past_finish moved_on_zero"),
    Lesson(4, "04-one-road-for-two", "R:5:3:3", "R:7:4:",
           "skipped_occupied counted_start wrong_car both_ends wrong_leader too_few-too_many "
           "went_to_number-wrong_way past_finish"),
    Lesson(5, "05-round-the-loop", "B:7:5:6", "B:14:10:F",
           "stopped_at_three wrong_way wrong_pit pit_is_one teens counted_start-too_few-too_many "
           "went_to_number skipped_occupied past_finish"),
    Lesson(6, "06-two-cars-each", "B:2,4:0,5:3", "B:3,8:1,5:2",
           "did_not_move split_card jumped_block past_finish too_few-too_many counted_start "
           "went_to_number-wrong_way"),
    Lesson(7, "07-roadblock", "B:3,9:4,4:3", "R:1,5:3,5:3",
           "jumped_block third_car did_not_move mixed_pair skipped_occupied "
           "counted_start-too_few-too_many went_to_number-wrong_way past_finish"),
    Lesson(8, "08-two-dice", "B:3,7:0,5:2+1", "B:4,11:0,8:3+2",
           "too_many too_few-stranded_die counted_blank recounts jumped_block "
           "wrong_sum-counted_start went_to_number-wrong_way past_finish"),
    Lesson(9, "09-the-big-race", "B:12,19:5,26:2+1", "B:16,25:9,12:",
           "forgot_flag which_car did_not_move stopped_at_lap past_finish "
           "counted_start-too_few-too_many went_to_number-wrong_way jumped_block"),
    Lesson("checkers", "10-checkers", "B:W15,23,28:B3,10", "B:W18,30:B11",
           "wrong_direction backward missed_jump stopped_mid_chain left_in_danger"),
    Lesson("tic-tac-toe", "11-tic-tac-toe", "R.Y.Y.R..", "YR..Y.R..",
           "missed_win missed_block missed_diagonal bent_line blocked_not_won"),
    Lesson(INVENTING, "12-invent-a-game", "B:1:2:3", "B:9:7:2",
           "changes_rules no_end too_many_rules unfair one_trial"),
)
# fmt: on
