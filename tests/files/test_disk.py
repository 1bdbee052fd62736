import errno
import os
from pathlib import Path

import pytest

from cartes18 import InputError, limits
from cartes18.files.disk import make_folder, read_text, write_file

TEXT = "rôle: cœur d’été\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_usual_encoding_is_read(encoding):
    Path("a").write_bytes(TEXT.encode(encoding))
    assert read_text("a") == TEXT


def test_utf8_cut_inside_a_character_is_not_taken_for_windows_1252():
    Path("a").write_bytes("Chloé, Zoé".encode()[:-1])
    assert read_text("a") == "Chloé, Zo\N{REPLACEMENT CHARACTER}"
    Path("a").write_bytes("Zoé".encode("cp1252"))
    assert read_text("a") == "Zoé"


def test_size_limit():
    Path("a").write_bytes(b"#" * limits.FILE_BYTES)
    assert len(read_text("a")) == limits.FILE_BYTES
    Path("a").write_bytes(b"#" * (limits.FILE_BYTES + 1))
    with pytest.raises(InputError, match="limit of 2 MB"):
        read_text("a")


@pytest.mark.parametrize(
    ("path", "cause"),
    [("absent", "no such file"), (".", "folder"), ("x" * 300, "too long"), ("/dev/zero", "2 MB")],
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
