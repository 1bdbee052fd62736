import errno
import os
import subprocess
import sys
import time
from contextlib import nullcontext
from pathlib import Path

import pytest

from cartes18 import InputError, limits
from cartes18.files.disk import explain, make_folder, read_text, remove_leftovers, write_file


def test_size_limit():
    Path("a").write_bytes(b"#" * limits.FILE_BYTES)
    assert len(read_text("a")) == limits.FILE_BYTES
    Path("a").write_bytes(b"#" * (limits.FILE_BYTES + 1))
    with pytest.raises(InputError, match="limit of 2 MB"):
        read_text("a")


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("absent", "no such file"),
        ("a\0b", "not the name of a file"),
        (".", "folder"),
        ("x" * 300, "too long"),
        ("/dev/zero", "2 MB"),
    ],
)
def test_what_cannot_be_read_is_named(path, cause):
    with pytest.raises(InputError, match=cause):
        read_text(path)


@pytest.mark.parametrize(
    ("path", "cause"), [("absent/a", "no such file"), (".", "folder"), ("x" * 300, "too long")]
)
def test_what_cannot_be_written_is_named(path, cause):
    with pytest.raises(InputError, match=cause):
        write_file(path, b"new")


@pytest.mark.parametrize(
    ("failure", "raised"),
    [(OSError(errno.ENOSPC, "full"), InputError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_failed_write_leaves_the_old_file_and_no_other(monkeypatch, failure, raised):
    def fail(descriptor):
        raise failure

    Path("a").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(raised):
        write_file("a", b"new")
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {"a": b"old"}


def test_a_write_keeps_links_and_permissions():
    Path("real").write_bytes(b"old")
    Path("real").chmod(0o640)
    Path("link").symlink_to("real")
    write_file("link", b"new")
    assert Path("link").is_symlink()
    assert Path("real").read_bytes() == b"new"
    assert Path("real").stat().st_mode & 0o777 == 0o640


def test_a_file_is_no_folder():
    Path("a").touch()
    with pytest.raises(InputError, match="it is a file"):
        make_folder("a")


def names():
    return sorted(path.name for path in Path().iterdir())


def test_what_a_kill_left_goes_at_the_next_write():
    killed = (
        "import os, cartes18.files.disk as disk; os.fsync = os._exit; disk.write_file('a', b'1')"
    )
    subprocess.run([sys.executable, "-c", killed], check=False)
    assert [name[-4:] for name in names()] == [".tmp"]
    Path("mine.tmp").touch()
    write_file("b", b"2")
    assert names() == ["b", "mine.tmp"]


def test_a_write_under_way_is_no_leftover(monkeypatch):
    seen = []

    def sweep(descriptor):
        remove_leftovers(Path())
        seen.append(names())

    monkeypatch.setattr(os, "fsync", sweep)
    write_file("a", b"new")
    assert [name[-4:] for name in seen[0]] == [".tmp"]
    assert Path("a").read_bytes() == b"new"


@pytest.mark.parametrize(("refusals", "content"), [(3, b"new"), (99, b"old")])
def test_a_file_that_a_scanner_holds_is_tried_again(monkeypatch, refusals, content):
    waits, replace = [], Path.replace

    def held(source, target):
        if len(waits) < refusals:
            raise PermissionError(errno.EACCES, "in use")
        return replace(source, target)

    Path("a").write_bytes(b"old")
    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(time, "sleep", waits.append)
    with nullcontext() if content == b"new" else pytest.raises(InputError, match="has it open"):
        write_file("a", b"new")
    assert (names(), Path("a").read_bytes()) == (["a"], content)
    assert 0.05 < sum(waits) < 2


def test_a_name_that_windows_does_not_allow():
    assert "does not allow" in explain(OSError(errno.EINVAL, "Invalid", "*.yml")).render("en")
