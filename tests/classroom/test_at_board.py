"""The class as a board asks for it."""

from datetime import UTC, datetime

import pytest

from kit.classroom.at_board import ClassAtBoard
from kit.classroom.records import Records, RecordsError
from kit.classroom.roster import Pupil
from kit.progress.evidence import Evidence, Observation


def test_accents_do_not_change_the_order():
    names = ["Ana", "Élodie", "emma", "Íñigo", "Łucja", "Øyvind", "Paul", "Zoé"]
    Records().add(Pupil(name, name) for name in reversed(names))
    assert [child.name for child in ClassAtBoard().children()] == names


def test_a_file_that_is_moved_away_is_reported_until_it_is_back(tmp_path):
    records, at_board = Records(), ClassAtBoard()
    records.add([Pupil("Ana", "Ana")])
    (ana,) = at_board.children()
    seen = Evidence(
        "s", ana.id, 3, "play", datetime.now(UTC), (Observation("move", "alone", None),)
    )
    away = records.path.rename(tmp_path / "away")
    for use in (lambda: at_board.save(seen), at_board.children, at_board.children):
        with pytest.raises(RecordsError, match="no longer in"):
            use()
    assert not records.path.exists()
    away.rename(records.path)
    at_board.save(seen)
    assert (at_board.children(), records.evidence()) == ((ana,), (seen,))
