from typing import NamedTuple

import pytest
from hypothesis import settings

from cartes18_cli.main import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def own_machine(tmp_path, monkeypatch):
    """Each test has an empty folder, an empty home and an English system."""
    monkeypatch.chdir(tmp_path)
    for name in ("CARTES18_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LC_PAPER", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.delenv("CARTES18_DECK", raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLUMNS", "100")
    for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "home"))


@pytest.fixture
def cartes18(capsys):
    """Runs the command line in this process."""

    def run(*words):
        status = main([str(word) for word in words])
        outcome = Outcome(status, *capsys.readouterr())
        assert status != 70, outcome.err
        return outcome

    return run
