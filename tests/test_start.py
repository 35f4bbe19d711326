"""`start.py` names the cause of a failed install. pip here is a script that only complains."""

import sys

import pytest

import start

OFFLINE = """error: subprocess-exited-with-error
  WARNING: Retrying (Retry(total=0)) after connection broken by 'NewConnectionError(...)'
  ERROR: No matching distribution found for hatchling>=1.27
ERROR: Failed to build 'file:///kit' when installing build dependencies"""
STUMBLE = "WARNING: Retrying (Retry(total=4)) after connection broken by 'ReadTimeoutError'\n"


@pytest.mark.parametrize(
    ("complaint", "cause"),
    [
        (OFFLINE, "internet connection"),
        ("connection broken by 'SSLError([SSL: CERTIFICATE_VERIFY_FAILED])'", "certificate"),
        (f"{STUMBLE}ERROR: Failed building wheel for uharfbuzz", "no ready-made build"),
        ("ERROR: No matching distribution found for orjson", "no release that fits"),
        (f"{STUMBLE}OSError: [Errno 28] No space left on device", "disk is full"),
        ("OSError: [WinError 5] Access is denied", "could not be written"),
        ("HINT: this system does not have Windows Long Path support enabled", "too long"),
        ("Something new", "The message above says why"),
    ],
)
def test_a_failed_install_shows_pips_words_and_their_cause(
    complaint, cause, tmp_path, monkeypatch, capsys
):
    (tmp_path / "pip.py").write_text(f"raise SystemExit({complaint!r})", encoding="utf-8")
    monkeypatch.setattr(start, "ROOT", tmp_path)
    monkeypatch.setattr(start, "PYTHON", sys.executable)
    with pytest.raises(SystemExit, match=cause) as ended:
        start.pip_install(".")
    assert ("internet" in str(ended.value)) == (complaint == OFFLINE)
    assert complaint in capsys.readouterr().err
