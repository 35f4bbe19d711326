import random
from datetime import datetime

import pytest
import time_machine

from tests.homes import Browser
from tests.pages import Page
from tests.schools import School


@pytest.fixture(autouse=True)
def records_home(tmp_path, monkeypatch):
    """No test sees, or touches, the records of whoever runs it."""
    monkeypatch.setenv("KIT123_HOME", str(tmp_path / "records"))
    return tmp_path / "records"


@pytest.fixture(autouse=True)
def same_luck():
    """A game with no seed takes one from here, so that a test plays the same game each time."""
    random.seed(123)


@pytest.fixture
def device():
    return Browser()


@pytest.fixture
def school(records_home):
    with School(records_home) as made:
        yield made


@pytest.fixture
def calendar():
    """The clock, at nine this morning. `calendar.shift(seconds)` moves it."""
    with time_machine.travel(datetime.now().replace(hour=9).timestamp()) as clock:
        yield clock


@pytest.fixture
def page_for():
    """Opens boards on stand-in pages. A test fails if one shows a problem that it did not clear."""
    pages = []

    def open_page(game=None, kind=Page, **options):
        pages.append(kind(game, **options))
        return pages[-1]

    yield open_page
    for page in pages:
        assert page.problem == ""
        page.close()
