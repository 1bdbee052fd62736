"""The decisions taken on Windows, against a stand-in that has its documented values."""

import ctypes
import errno
import json
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from cartes18.text.language import preferred_language, system_paper
from tests.tables import write

ENGLISH_US, FRENCH_FRANCE = 0x0409, 0x040C
LETTER, LEGAL, A3, A4 = "1", "5", "8", "9"
ENABLE_VIRTUAL_TERMINAL_PROCESSING = 0x4


@pytest.fixture
def windows(cartes18, monkeypatch):
    """The state of a Windows machine, with the calls of kernel32 that read and change it."""
    cartes18("check", "--help"), cartes18("cards")  # Libraries load for the real system.
    machine = SimpleNamespace(display=ENGLISH_US, paper=A4, mode=0x3, has_escapes=True)

    def get_locale_info(name, kind, buffer, size):
        assert (name, kind) == (None, 0x100A)  # The user's locale, and LOCALE_IPAPERSIZE.
        buffer.value = machine.paper
        return 2

    def get_mode(handle, mode):
        mode.contents.value = machine.mode
        return handle == "screen"

    def set_mode(handle, mode):
        if machine.has_escapes:
            machine.mode = mode
        return machine.has_escapes

    kernel32 = SimpleNamespace(
        GetUserDefaultUILanguage=lambda: machine.display,
        GetLocaleInfoEx=get_locale_info,
        GetStdHandle={-11: "screen"}.get,
        GetConsoleMode=get_mode,
        SetConsoleMode=set_mode,
    )
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.delenv("LANG")
    return machine


@pytest.mark.parametrize(("display", "lang"), [(ENGLISH_US, "en"), (FRENCH_FRANCE, "fr")])
@pytest.mark.parametrize(
    ("size", "paper"), [(LETTER, "letter"), (LEGAL, "letter"), (A3, "a4"), (A4, "a4"), ("", "a4")]
)
def test_the_paper_follows_the_region_and_not_the_display(windows, display, lang, size, paper):
    windows.display, windows.paper = display, size
    assert (preferred_language(), system_paper()) == (lang, paper)


def test_only_a_variable_meant_for_paper_overrules_the_region(windows, monkeypatch):
    monkeypatch.setenv("LANG", "en_US.UTF-8")
    assert system_paper() == "a4"
    monkeypatch.setenv("LC_PAPER", "en_US.UTF-8")
    assert system_paper() == "letter"


def test_the_classic_console_is_asked_for_colour(windows, cartes18, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert "\x1b[" in cartes18("cards").out
    assert windows.mode == 0x3 | ENABLE_VIRTUAL_TERMINAL_PROCESSING


def test_a_console_without_colour_gets_plain_text(windows, cartes18, monkeypatch):
    windows.has_escapes = False
    piped = cartes18("cards").out
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert cartes18("cards").out == piped


@pytest.mark.parametrize(
    ("pattern", "files"),
    [
        ("*.yaml", ["a.yaml", "B.yaml", "c1.yaml", "c[1].yaml"]),
        ("?.yaml", ["a.yaml", "B.yaml"]),
        ("c[1].yaml", ["c[1].yaml"]),
        ("c[1]*", ["c[1].yaml"]),
        ("*.yml", ["*.yml"]),
    ],
)
def test_wildcards_are_expanded(windows, cartes18, pattern, files):
    for name in ("c1.yaml", "B.yaml", "c[1].yaml", "a.yaml"):
        write("players: [Ana, Bob, Dan]", name)
    lines = cartes18("check", pattern, "--json").out.splitlines()
    assert [json.loads(line)["file"] for line in lines] == files


def test_a_tilde_is_the_home_folder(windows, cartes18, monkeypatch):
    Path("home").mkdir(exist_ok=True)
    monkeypatch.setenv("USERPROFILE", str(Path("home").resolve()))
    write("players: [Ana, Bob, Dan]", "home/a.yaml")
    assert cartes18("check", "~/*.yaml").status == 0


@pytest.mark.skipif(sys.platform == "win32", reason="is about the other systems")
def test_elsewhere_a_pattern_that_the_shell_left_is_a_name(cartes18):
    write("players: [Ana, Bob, Dan]", "a.yaml")
    assert cartes18("check", "*.yaml").status == 2


@pytest.mark.parametrize(("file", "status"), [(None, 141), ("a?.txt", 2)])
def test_a_closed_pipe_is_an_invalid_argument(windows, cartes18, monkeypatch, file, status):
    def refuse(text):
        raise OSError(errno.EINVAL, "Invalid argument", file)

    with Path("pipe").open("w") as pipe, monkeypatch.context() as patch:
        patch.setattr(pipe, "write", refuse)
        patch.setattr(sys, "stdout", pipe)
        outcome = cartes18("cards")
    assert (outcome.status, bool(outcome.err)) == (status, status == 2)
