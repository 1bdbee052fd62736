import sys

from cartes18.companion.failures import report_failure
from cartes18.storage.disk import DiskStorage
from cartes18.storage.memory import MemoryStorage


def raised(error):
    try:
        raise error
    except type(error) as caught:
        return caught


def test_each_traceback_is_added_to_the_file_that_the_sentence_names():
    storage = DiskStorage()
    report_failure(raised(KeyError("first")), storage)
    sentence = report_failure(raised(ValueError("second")), storage)
    log = (storage.games_folder / "errors.log").read_text(encoding="utf-8")
    assert "KeyError: 'first'" in log
    assert "ValueError: second" in log
    assert "raise error" in log
    assert "~/cartes18/games/errors.log" in sentence.render("en")
    assert "~/cartes18/games/errors.log" in sentence.render("fr")


def test_a_log_that_cannot_be_written_is_not_named():
    storage = DiskStorage()
    (storage.games_folder / "errors.log").mkdir(parents=True)
    sentence = report_failure(raised(KeyError("first")), storage).render("en")
    assert "errors.log" not in sentence
    assert "KeyError" in sentence


def test_in_a_browser_the_console_has_the_traceback(monkeypatch, capsys):
    monkeypatch.setattr(sys, "platform", "emscripten")
    storage = MemoryStorage()
    assert "console" in report_failure(raised(KeyError("first")), storage).render("en")
    assert "KeyError: 'first'" in capsys.readouterr().err
    assert not storage.contents
