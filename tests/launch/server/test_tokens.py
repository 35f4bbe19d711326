import sys

import pytest

from kit.launch.server.laptop.tokens import stored_tokens

FORMAT_1 = '{"format": 1, "teacher": "00112233445566778899aabbccddeeff", "pupils": "abcdefgh2345"}'


def test_a_file_of_format_1_keeps_its_links_until_new_ones_are_asked_for(tmp_path):
    (path := tmp_path / "tokens.json").write_text(FORMAT_1)
    old = stored_tokens(path)
    assert old == ("00112233445566778899aabbccddeeff", "abcdefgh2345")
    new = stored_tokens(path, renew=True)
    assert not set(old) & set(new)
    assert stored_tokens(path) == new
    assert sys.platform == "win32" or path.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    "text",
    ["", "[]", "\x00", FORMAT_1[:40], FORMAT_1.replace("abcdefgh2345", ""), "[" * 10**5],
    ids=lambda text: repr(text[:12]),
)
def test_a_damaged_file_gives_new_tokens_and_never_weak_ones(tmp_path, text, caplog):
    (path := tmp_path / "tokens.json").write_text(text)
    teacher, pupils = stored_tokens(path)
    assert (len(teacher), len(pupils)) == (32, 12)
    assert f"Cannot read the links in {path}" in caplog.text


def test_a_first_start_has_nothing_to_complain_of(tmp_path, caplog):
    assert stored_tokens(tmp_path / "tokens.json") == stored_tokens(tmp_path / "tokens.json")
    assert caplog.text == ""
