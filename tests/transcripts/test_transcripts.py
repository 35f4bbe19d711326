"""Every game, quiz and puzzle set plays as its transcript says. See `player.py` for the format."""

from pathlib import Path

import pytest

from scripts.print_scripts import script
from tests.transcripts.player import BOARDS, header, replayed

HERE = Path(__file__).parent


def test_every_game_quiz_and_puzzle_set_has_a_transcript_and_none_is_left_unplayed():
    stored = {path.name: header(path.read_text("utf-8"))[:2] for path in HERE.glob("*.txt")}
    assert stored == BOARDS


@pytest.mark.parametrize("name", BOARDS)
def test_the_taps_of_a_transcript_give_its_results(name):
    stored = (HERE / name).read_text(encoding="utf-8")
    assert replayed(stored) == stored


def test_a_transcript_is_printed_as_a_script_in_another_language_than_its_own():
    lines = list(script("game-2", "es"))  # whose transcript is in French
    at = lines.index("[pip 2, pip 2, pip 3, pip 1]")
    assert lines[at + 1 : at + 4] == ["    1", "    2", "    ¡3! ¡3 autos!"]
