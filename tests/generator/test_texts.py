"""A deck's own words reach the paper as typed, or are refused."""

import json
from itertools import pairwise
from pathlib import Path

import pytest

from cartes18_generator.drawing.fonts import BODY, text_width
from cartes18_generator.drawing.typesetting import Span, set_text
from tests.generator.reading import read


def print_thief(cartes18, *words, **looks):
    Path("my.yaml").write_text(json.dumps({"roles": {"thief": looks}}), encoding="utf-8")
    return cartes18("print", "--deck", "my.yaml", "--only", 3, *words)


@pytest.mark.parametrize(
    "text", ["<joueur> a<b &amp;", '<img src="x.png"/>', "(a) \\ ) Tj {0} %s", "Вор Κλέφτης"]
)
def test_text_is_printed_as_typed(cartes18, text):
    assert print_thief(cartes18, "--rule-sheet", name=text, text=text).status == 0
    cards, *_, rules = read()
    assert cards.text.count(text) == 2
    assert f"{text}." in rules.text


def test_a_line_break_is_printed_as_a_break(cartes18):
    print_thief(cartes18, text="Q one\nQ two\nQ three")
    tops = [letter.area.top for letter in read()[0].letters() if letter.character == "Q"]
    assert [b - a for a, b in pairwise(tops)] == pytest.approx([3.2, 3.2], abs=0.2)


def test_a_combining_accent_is_composed(cartes18):
    print_thief(cartes18, name="De\u0301trousseur")
    assert "Détrousseur" in read()[0].text


def test_a_long_text_shrinks_and_keeps_every_word(cartes18):
    text = " ".join(f"word{number}" for number in range(24))
    assert print_thief(cartes18, text=text).status == 0
    page = read()[0]
    assert text in page.text
    assert {round(letter.size, 2) for letter in page.letters() if letter.character == "w"} == {7}


@pytest.mark.parametrize("text", ["mot " * 200, "m" * 60])
def test_a_text_that_cannot_fit_is_named_and_the_old_file_survives(cartes18, text):
    Path("deck.pdf").write_text("old")
    status, out, err = print_thief(cartes18, text=text)
    assert (status, out) == (2, "")
    assert "\nmy.yaml, line 1: roles.thief.text: 'm" in err
    assert "Shorten" in err
    assert Path("deck.pdf").read_text() == "old"


def test_all_missing_letters_are_named_at_once(cartes18):
    status, _, err = print_thief(cartes18, name="泥棒", text="Steal ☃")
    assert status == 2
    assert "roles.thief.name" in err
    assert "'泥' (U+6CE5)" in err
    assert "'☃' (U+2603)" in err


@pytest.mark.parametrize("space", [" ", "\u00a0", "\u202f"])
def test_french_punctuation_never_starts_or_ends_a_line(space):
    text = f"un «{space}mot{space}»{space}! et{space}: deux"
    lines = set_text([Span(text)], 10, text_width("un «", BODY, 10)).lines
    assert [line[0].text.split() for line in lines] == [
        ["un"], ["«", "mot", "»", "!"], ["et", ":"], ["deux"],
    ]  # fmt: skip


def test_a_word_is_broken_only_when_asked_and_loses_no_letter():
    word = "Anticonstitutionnellement"
    assert len(set_text([Span(word)], 10, 15).lines) == 1
    broken = set_text([Span(word)], 10, 15, break_words=True)
    assert "".join(line[0].text for line in broken.lines) == word
    assert broken.width <= 15


def test_roles_too_long_for_one_aid_take_one_more_card(cartes18):
    roles = ("collector", "conjurer", "thief", "renovator", "snoop", "seer")
    text = "some words here " * 11
    looks = {role: {"name": "Long name " * 3 + role, "text": text} for role in roles}
    Path("my.yaml").write_text(json.dumps({"roles": looks}))
    assert "21 cards" in cartes18("print", "--deck", "my.yaml", "--aids").out
    assert all(f"name {role}." in read()[2].text for role in roles)


@pytest.mark.parametrize(("lang", "place"), [("fr", "ligne 4 "), ("en", "line 5")])
def test_an_unprintable_text_is_found_under_any_spelling_of_its_keys(cartes18, lang, place):
    deck = "Rôles:\n  Voleur:\n    nom:\n      fr: 泥\n      anglais: 棒\n"
    Path("my.yaml").write_text(deck, encoding="utf-8")
    err = cartes18("print", "--deck", "my.yaml", "--lang", lang).err
    assert err.startswith(f"my.yaml, {place}: roles.thief.name")


def test_a_text_that_only_the_other_language_would_refuse_gets_a_note(cartes18):
    Path("my.yaml").write_text(
        "roles:\n  thief:\n    name:\n      fr: 泥\n      en: Pirate\n", "utf-8"
    )
    status, _, err = cartes18("cards", "--deck", "my.yaml")
    assert status == 0
    assert "my.yaml, line 4: in French, the deck would not print. roles.thief.name" in err
