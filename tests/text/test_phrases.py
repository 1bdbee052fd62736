import pytest

from cartes18.text.language import preferred_language
from cartes18.text.phrases import Bilingual, fill


@pytest.mark.parametrize(
    ("template", "value", "english", "french"),
    [
        ("{x:card|cards}", 0, "cards", "card"),
        ("{x:card|cards}", 1, "card", "card"),
        ("{x:card|cards}", ["a", "b"], "cards", "cards"),
        ("{x}", ["a", "b", Bilingual("fr", "en")], "a, b and en", "a, b et fr"),
        ("{x:or}", ["a", "b"], "a or b", "a ou b"),
        ("{x:,}", ["a", "b"], "a, b", "a, b"),
        ("{x:,}", 20000, "20,000", "20 000"),
        ("{x:.1f}", 2.5, "2.5", "2,5"),
        ("{x:quote}", "a\x1b[2J", r"'a\x1b[2J'", r"« a\x1b[2J »"),
        ("{x}", "{0} {x.__class__}", "{0} {x.__class__}", "{0} {x.__class__}"),
    ],
)
def test_formats(template, value, english, french):
    assert fill(template, "en", {"x": value}) == english
    assert fill(template, "fr", {"x": value}) == french


def test_french_elides_before_a_vowel():
    said = [fill("{x:de}", "fr", {"x": name}) for name in ("Ana", "Éloi", "Bob")]
    assert said == ["d’Ana", "d’Éloi", "de Bob"]


@pytest.mark.parametrize(
    ("environment", "lang"),
    [
        ({}, "en"),
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "fr_FR.UTF-8", "LC_ALL": "en_GB.UTF-8"}, "en"),
        ({"LANG": "fr_FR.UTF-8", "CARTES18_LANG": "en"}, "en"),
        ({"CARTES18_LANG": "FR"}, "fr"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "de:fr:en"}, "fr"),
    ],
)
def test_preferred_language(monkeypatch, environment, lang):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert preferred_language() == lang
