import pytest

from tests.homes import Device


@pytest.fixture
def device(monkeypatch):
    return Device(monkeypatch)
