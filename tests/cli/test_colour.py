"""Colour goes to a screen that wants it, and nowhere else."""

import sys

import click
import pytest

YELLOW_STAR = "\x1b[38;2;242;185;43m★"  # The ink "#F2B92B" of cards.yaml.


@pytest.fixture
def on_screen(cartes18, monkeypatch):
    def run(*words):
        monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
        return cartes18(*words).out

    return run


def test_a_screen_gets_the_inks_of_the_cards(cartes18, on_screen):
    piped, shown = cartes18("cards").out, on_screen("cards")
    assert YELLOW_STAR in shown
    assert click.unstyle(shown) == piped


@pytest.mark.parametrize("setting", [("NO_COLOR", "1"), ("TERM", "dumb")])
def test_a_screen_may_decline_colour(on_screen, monkeypatch, setting):
    monkeypatch.setenv(*setting)
    assert "\x1b" not in on_screen("cards")
