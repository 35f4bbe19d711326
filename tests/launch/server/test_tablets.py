"""The file of the tablets that have joined."""

import sys
from datetime import timedelta

import pytest

from kit.launch.server.laptop import tablets
from kit.launch.server.laptop.tablets import Tablets

#: Never edit this: every later version must still open it.
FORMAT_1 = """{"format": 1, "tablets": [
    {"number": 3, "token": "abcdefghjkmn", "address": "192.168.1.20:8867", "seen": "2026-03-02"}
]}"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "tablets.json").write_text(FORMAT_1)
    return tmp_path / "tablets.json"


def test_format_1_opens_and_a_newcomer_takes_the_first_free_number(path):
    joined = Tablets(path)
    assert [joined.admit(token, "a") for token in ("abcdefghjkmn", joined.offer())] == [3, 1]
    assert Tablets(path).numbers() == [1, 3]
    assert sys.platform == "win32" or path.stat().st_mode & 0o077 == 0


def test_new_links_drop_every_tablet_for_good(path):
    assert not Tablets(path, renew=True).knows("abcdefghjkmn") and Tablets(path).numbers() == []


@pytest.mark.parametrize("text", ["", "[]", FORMAT_1[:50], FORMAT_1.replace("abcdefghjkmn", "")])
def test_a_damaged_file_lets_nobody_in(path, text):
    path.write_text(text)
    assert Tablets(path).numbers() == [] and not Tablets(path).knows("")


def test_a_damaged_file_is_named_and_a_missing_one_is_not(path, caplog):
    Tablets(path.with_name("none.json"))
    assert caplog.text == ""
    path.write_text(FORMAT_1[:50])
    Tablets(path)
    assert f"Cannot read the list of tablets in {path}" in caplog.text


def test_past_the_limit_the_tablet_that_was_away_longest_goes(path, monkeypatch):
    monkeypatch.setattr(tablets, "MOST_TABLETS", 2)
    joined = Tablets(path)
    for _ in range(2):
        joined.admit(joined.offer(), "a")
    assert (joined.numbers(), joined.knows("abcdefghjkmn")) == ([1, 2], False)


def test_the_code_is_open_for_15_minutes_from_a_start_and_2_from_a_showing(path, time_machine):
    time_machine.move_to("2026-03-02 09:00", tick=False)
    joined = Tablets(path)
    unused = joined.offer()
    joined.code_shown()

    def is_open_after(**time):
        time_machine.shift(timedelta(**time))
        return joined.is_open

    assert is_open_after(minutes=14) and joined.knows(unused)
    assert not is_open_after(minutes=2) and not joined.knows(unused)
    joined.code_shown()
    assert is_open_after(seconds=110) and not joined.knows(unused)
    assert not is_open_after(seconds=20) and joined.knows("abcdefghjkmn")
