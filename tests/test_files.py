"""A file is written whole or not at all."""

import errno
import os
import stat

import pytest

from kit.files import write_whole

posix = pytest.mark.skipif(os.name != "posix", reason="needs links, pipes and permission bits")


def test_a_file_is_made_and_replaced_with_nothing_left_beside_it(tmp_path):
    path = tmp_path / "a.pdf"
    write_whole(path, b"first\n")
    write_whole(path, b"2\n")
    assert path.read_bytes() == b"2\n"
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("before", [{}, {"a.pdf": b"old"}])
def test_a_full_disk_changes_nothing_and_the_error_names_the_file(tmp_path, monkeypatch, before):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    for name, data in before.items():
        (tmp_path / name).write_bytes(data)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space") as raised:
        write_whole(tmp_path / "a.pdf", b"new")
    assert raised.value.filename == str(tmp_path / "a.pdf")
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_missing_folder_is_reported_by_the_name_of_the_file(tmp_path):
    with pytest.raises(FileNotFoundError) as raised:
        write_whole(tmp_path / "no" / "a.pdf", b"new")
    assert raised.value.filename == str(tmp_path / "no" / "a.pdf")


@posix
def test_a_link_is_followed_and_permissions_are_kept(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.write_bytes(b"old")
    real.chmod(0o600)
    link.symlink_to(real)
    write_whole(link, b"new")
    assert link.is_symlink()
    assert (real.read_bytes(), stat.S_IMODE(real.stat().st_mode)) == (b"new", 0o600)


@posix
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_whole(pipe, b"new")
        assert reader.read() == b"new"
    assert pipe.is_fifo()
