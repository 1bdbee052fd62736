"""Deck files as people type them give what was meant, on the lines where it was."""

import json
from functools import partial

import pytest
import yaml

from cartes18 import InputError
from cartes18.deck.loading import parse_deck
from tests.files.test_typed import notes


@pytest.mark.parametrize(
    "text",
    [
        "Take card #1 of a district.",
        "#1 is taken",
        "Prenez une carte : elle va en main.",
        "Prenez\xa0: celle-ci",
        "Attention: volez",
        "Effet : volez une carte",
        "Zone: la vôtre",
        "& puis volez",
        "Voir https://example.org/jeu",
        "Jeu:Pirates",
        "Français : dites-le",
        "Take C# card #1",
        "« Volez » : c’est tout",
    ],
)
@pytest.mark.parametrize(
    "form",
    [
        "roles:\n  thief:\n    text:\n      fr: {} # note\n      en: x",
        "rôles :\n  voleur :\n    texte : {}",
        "roles: {{thief: {{text: {{fr: {}, en: x}}}}}}",
        "roles:\n  thief:\n    text:\n      fr: “{}”",
    ],
)
def test_punctuation_in_a_text(form, text):
    assert parse_deck(form.format(text)).roles["thief"].text.fr == text


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("Take # one", "Take"),
        ("Take #one", "Take"),
        ("'Take' #1", "Take"),
        ("#1 of two\n      fr: Take", "Take"),
        ("'“Take”'", "“Take”"),
        ("« Volez » ou « non »", "« Volez » ou « non »"),
        ("Prenez une\n      carte rouge : voilà", "Prenez une carte rouge : voilà"),
        ("\n      Prenez une carte : voilà", "Prenez une carte : voilà"),
        ("|\n      1. Pick: #1\n      • Take  it.", "1. Pick: #1\n• Take it."),
        (">\n      Pick\n      one.", "Pick one."),
        ("un, deux\xa0:\xa0trois", "un, deux\xa0:\xa0trois"),
    ],
)
def test_where_a_text_ends(typed, text):
    assert parse_deck(f"roles:\n  thief:\n    text: {typed}").roles["thief"].text.fr == text


@pytest.mark.parametrize(
    "text",
    [
        '"Hop !" et voilà',
        "'Tis Ana's",
        "- Volez",
        "*Volez* vite",
        "[Action] Volez",
    ],
)
@pytest.mark.parametrize("form", ["\n      fr: %s", "%s", "{fr: %s, en: x}"])
def test_a_text_that_starts_as_yaml_does(form, text):
    deck = parse_deck("roles:\n  thief:\n    text: " + form % text)
    assert (deck.roles["thief"].text.fr, len(deck.notes) > 0) == (text, True)


@pytest.mark.parametrize(
    "card",
    [
        "1. {colour: red, role: thief, zone: left, count: 6}\n",
        "• colour: red\n  role: thief\n  zone: left\n  count: 6\n",
        "-\n  {colour: red, role: thief, zone: left, count: 6}\n",
    ],
)
def test_cards_after_any_mark(card):
    assert [each.role for each in parse_deck(f"cards:\n{card * 2}").cards] == ["thief"] * 12


@pytest.mark.parametrize("text", ["Volez, en silence", "Volez, vite", "Un, en"])
def test_a_comma_between_braces_is_refused(text):
    with pytest.raises(InputError, match=r"^line 3: between braces, .* in straight quotes.$"):
        parse_deck(f"roles:\n  thief:\n    text: {{fr: {text}}}")
    assert parse_deck(f"roles:\n  thief:\n    text: {text}").roles["thief"].text.fr == text


def test_an_unquoted_ink_in_braces_is_told_to_be_quoted():
    with pytest.raises(InputError, match=r"line 2: .*Put it in quotes"):
        parse_deck("colours:\n  red: {ink: #AA2200}")


@pytest.mark.parametrize("typed", ["fr: Volez", "Volez en: Steal", "Volez\n      name: Brigand"])
def test_a_misplaced_key_is_not_swallowed_by_a_text(typed):
    with pytest.raises(InputError, match="not valid YAML"):
        parse_deck(f"roles:\n  thief:\n    text: {typed}")


@pytest.mark.parametrize("ink", ["“#AA2200”", "« #AA2200 »", "‘#AA2200’", '“#AA2200"'])
@pytest.mark.parametrize("form", ["colours:\n  red:\n    ink: %s", "colours: {red: {ink: %s}}"])
def test_curly_quotes_round_an_ink(form, ink):
    deck = parse_deck(form % ink)
    assert deck.colours["red"].ink == "#AA2200"
    assert "typographic quotes" in notes(deck)[0]


@pytest.mark.parametrize(
    "text",
    [
        "Mon jeu\nroles:\n  thief: {name: Brigand}",
        "roles:\n\tthief:\n\t\tname:\tBrigand\t\r\n\x1a",
        "roles:\n\xa0\xa0thief\xa0:\xa0{name\xa0:\u202fBrigand}",
        "roles:\n  thief:\n    name:Brigand",
        "roles:{thief:{name:Brigand}}",
        "```yaml\nroles: {thief: {name: “Brigand”}}\n```",
    ],
)
def test_a_hurried_deck(text):
    assert parse_deck(text) == parse_deck("roles: {thief: {name: Brigand}}")


def test_merge_keys():
    deck = parse_deck(
        "base: &base {colour: red, role: thief, zone: left}\ncards:\n"
        "- &six {<<: *base, count: 6}\n- {role: seer, <<: [{colour: blue}, *six]}"
    )
    faces = [(card.colour, card.role, card.zone) for card in deck.cards]
    assert faces == [("red", "thief", "left")] * 6 + [("blue", "seer", "left")] * 6
    assert notes(deck)[0].startswith("line 1: 'base'")


def test_a_merged_key_gives_way_to_any_spelling_of_it():
    deck = parse_deck(
        "cards:\n- &a {colour: red, role: thief, zone: left, count: 6}\n- {<<: *a, couleur: bleu}"
    )
    assert [card.colour for card in deck.cards] == ["red"] * 6 + ["blue"] * 6


def test_a_stray_tab_is_named_as_a_cause():
    with pytest.raises(
        InputError, match=r"line 3: keys and values are expected.*starts with a tab"
    ):
        parse_deck("roles:\n  thief:\n\tname: Brigand")


@pytest.mark.parametrize(
    "heading", ["Règles maison", "Rules v2", "Mes règles : v2", "Crédits photos : Ana"]
)
def test_a_heading_may_begin_like_a_key_of_format_2(heading):
    assert parse_deck(f"{heading}\ntitle: Pirates").title.fr == "Pirates"


def test_a_link_between_braces_needs_no_quotes():
    deck = parse_deck("credits: {age: 8, link: https://example.org/jeu}")
    assert (deck.credits.link, list(deck.notes)) == ("https://example.org/jeu", [])


@pytest.mark.parametrize("heading", ["", "Mon jeu\n"])
@pytest.mark.parametrize(
    ("fr", "en"),
    [("français: ", "anglais: "), ('"fr": ', "English: "), ("fr:", "en:"), ("Fr :", "en:\xa0")],
)
def test_languages_under_any_of_their_names(heading, fr, en):
    title = parse_deck(f"{heading}titre:\n  {fr}Les Pirates\n  {en}Pirates").title
    assert (title.fr, title.en) == ("Les Pirates", "Pirates")


@pytest.mark.parametrize(
    "dump",
    [
        json.dumps,
        partial(json.dumps, separators=",:"),
        *(partial(yaml.safe_dump, default_flow_style=it, width=30) for it in (None, True, False)),
        partial(yaml.safe_dump, default_style='"', width=30),
    ],
)
def test_plain_yaml_in_any_style_is_read_as_it_stands(dump):
    text = "1. Prenez une carte, puis voyez https://example.org/jeu : c'est tout"
    cards = [{"colour": "red", "role": "thief", "zone": "left", "count": 12}]
    deck = parse_deck(dump({"cards": cards, "roles": {"thief": {"text": {"fr": text, "en": "x"}}}}))
    assert (len(deck.cards), deck.roles["thief"].text.fr) == (12, text)


def test_a_text_with_an_anchor_is_left_alone():
    deck = parse_deck("roles:\n  thief:\n    text: &t |\n      1. Take\n      2. Give")
    assert deck.roles["thief"].text.en == "1. Take\n2. Give"


@pytest.mark.parametrize("text", ["Take card #1", "Prenez une carte : elle va en main"])
def test_a_text_after_an_anchor_is_read_whole(text):
    roles = parse_deck(f"roles:\n  thief:\n    text: &t {text}\n  seer:\n    text: *t").roles
    assert roles["thief"].text.en == roles["seer"].text.en == text
