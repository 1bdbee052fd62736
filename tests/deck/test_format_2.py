"""Effects, new roles and zones, house rules and credits in a deck file; and writing one back."""

from dataclasses import replace

import pytest

from cartes18 import HouseRules, InputError, load_deck
from cartes18.deck.effects import RoleEffect, possible_effects
from cartes18.deck.loading import parse_deck
from cartes18.deck.model import Credits
from cartes18.deck.wording import word_effect
from cartes18.deck.words import RESERVED_IDS
from cartes18.deck.writing import deck_text
from cartes18.files.bundled import STANDARD_DECK_FILE
from cartes18.record.reading import parse_record
from cartes18.record.writing import record_text
from cartes18.rulebook.book import Rulebook
from cartes18.rules.house import house_rules
from cartes18.rules.table import Setup
from cartes18.text.language import LANGUAGES

STANDARD = load_deck()
ENGLISH = """
rules: {couples: crossed, hand: 4, deal: 1}
credits: {author: Les Amis du Jeu, age: 8, link: "https://example.org/jeu"}
zones:
  self: {name: Soi, text: Vous seul, seats: {3: [0], 4: [0], 5: [0], 6: [0]}}
roles:
  thief: {effect: {take: district, to: discard, then: draw}}
  bailiff:
    name: {fr: Huissier, en: Bailiff}
    effect: {take: district, to: owner}
  guard: {name: Gardien, text: Personne ne vous vole., effect: manual, zone: false}
cards:
  - {colour: red, role: bailiff, zone: self, count: 6}
  - {colour: red, role: thief, zone: left, count: 0}
  - {colour: blue, role: guard, zone: left, count: 6}
"""
FRENCH = """
règles: {couples: croisés, main: 4, donne: 1}
crédits: {auteur: Les Amis du Jeu, âge: 8 ans, lien: example.org/jeu}
zones:
  self: {nom: Soi, texte: Vous seul, places: {3: [0], 4: [0], 5: [0], 6: [0]}}
rôles:
  Voleur: {effet: {prend: quartier, vers: défausse, puis: pioche}}
  Bailiff:
    nom: {fr: Huissier, en: Bailiff}
    effet: {prend: quartier, vers: propriétaire}
  guard: {nom: Gardien, texte: Personne ne vous vole., effet: manuel, zone: non}
cartes:
  - {couleur: rouge, rôle: huissier, zone: soi, nombre: 6}
  - {couleur: bleu, rôle: gardien, zone: gauche, nombre: 6}
"""


def notes(deck):
    return [note.render("en") for note in deck.notes]


def test_a_whole_game_in_either_language():
    deck = parse_deck(ENGLISH)
    assert deck == parse_deck(FRENCH)
    assert [card.role for card in deck.cards] == ["bailiff"] * 6 + ["guard"] * 6
    assert list(deck.by_number) == list(range(1, 13))
    assert deck.roles["thief"].effect == RoleEffect("district", "discard", then_draw=True)
    assert deck.roles["guard"].effect == RoleEffect(zoneless=True)
    assert deck.credits == Credits("Les Amis du Jeu", 8, "https://example.org/jeu")
    assert deck.seats("self", 5) == (0,)
    assert not deck.notes


def test_house_rules_come_from_the_settings_then_the_deck_then_the_defaults():
    rules = house_rules(parse_deck(ENGLISH), {"hand": "5", "deal": "2"}, {"deal": "3"})
    assert rules == HouseRules(couples="crossed", hand=5, deal=3)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_written_deck_reads_back(lang):
    theme = """
title: "Oui: non"
rules: {couples: backward, effects: optional, win: after_effects}
colours: {red: {name: "123", ink: "#101010", symbol: star}, yellow: {symbol: heart}}
zones: {left: {seats: {3: [2]}}, right: {text: {fr: Tribord}}}
"""
    for deck in (STANDARD, parse_deck(ENGLISH), parse_deck(theme)):
        assert parse_deck(deck_text(deck, lang)) == deck
    assert deck_text(STANDARD, lang) == "format: 2\n"


@pytest.mark.parametrize("effect", possible_effects(), ids=str)
def test_every_effect_is_worded_written_and_saved(effect):
    role = replace(STANDARD.roles["thief"], effect=effect, text=word_effect(effect))
    deck = replace(STANDARD, roles={**STANDARD.roles, "thief": role})
    assert role.text.fr != role.text.en
    assert all(parse_deck(deck_text(deck, lang)) == deck for lang in LANGUAGES)
    assert parse_record(record_text(Setup(tuple("ABC"), deck), [])).setup.deck == deck
    assert (deck.code is None) == (effect == STANDARD.roles["thief"].effect)


def test_each_effect_has_its_own_words_and_its_own_code():
    effects = [effect for effect in possible_effects() if not effect.is_manual]
    assert len({word_effect(effect) for effect in effects}) == len(effects)
    one, other = (
        parse_deck(f"roles: {{seer: {{effect: {{take: discard, to: {place}}}}}}}").code
        for place in ("hand", "pile")
    )
    assert len({one, other, None}) == 3


def test_a_standard_text_that_no_longer_fits_is_reworded():
    copy = STANDARD_DECK_FILE.read_text(encoding="utf-8")
    assert not parse_deck(copy).notes
    copy = copy.replace("{take: district, to: hand}", "{take: district, to: owner}")
    deck = parse_deck(copy.replace("5: [1, 2], 6: [1, 2]", "5: [1], 6: [1]"))
    assert deck.roles["thief"].text.en.startswith("Send a card from the district")
    assert deck.zones["left"].text.fr == "Votre voisin de gauche"
    assert ["no longer fits" in note for note in notes(deck)] == [True, True]
    odd = parse_deck("zones: {left: {seats: {4: [2]}}}")
    assert odd.zones["left"].text.en == "The seats marked on the diagrams"


def test_a_new_text_over_the_same_meaning_gets_a_note():
    deck = parse_deck("roles: {thief: {text: Take two cards.}}\nzones: {left: {text: All}}")
    assert deck.roles["thief"].text.en == "Take two cards."
    role, zone = notes(deck)
    assert role.startswith("line 1: ") and "change its 'effect'" in role
    assert zone.startswith("line 2: ") and "change its 'seats'" in zone


def test_a_new_role_needs_only_its_effect():
    role = parse_deck("roles: {médecin légiste: {effet: {prend: main, vers: pioche}}}").roles
    assert role["medecin-legiste"].name.en == "Médecin légiste"
    assert role["medecin-legiste"].text.fr.startswith("Mélangez à la pioche")


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("theif: {name: Pirate}", "needs an effect.*did you mean 'thief'"),
        ("spy: {effect: steal}", "district, discard, hand, hands or pile"),
        ("spy: {effect: {}}", "district, discard, hand, hands or pile"),
        ("spy: {effect: {to: hand}}", "needs 'take'"),
        ("spy: {effect: {take: sleeve, to: hand}}", "district, discard, hand, hands or pile"),
        ("spy: {effect: {take: district}}", "hand, discard, pile or owner"),
        ("spy: {effect: {take: discard, to: owner}}", "'to' must be hand or pile"),
        ("spy: {effect: {take: hand, to: pile, give_back: true}}", "'give_back' goes only"),
        ("spy: {effect: {take: hand, to: hand, give_back: maybe}}", "neither true nor false"),
        ("spy: {effect: {take: hand, to: hand, among: 2}}", "'among' can only"),
        ("spy: {effect: {take: pile, to: hand, among: 3}}", "from 1 to 2"),
        ("spy: {effect: {take: pile, to: hand, then: dance}}", "draw"),
        ("spy: {effect: {take: hand, to: hand}, zone: false}", "'zone' goes only"),
        ("spy: {effect: manual}", "only its 'text'"),
        ("thief: {effect: manual}", "only its 'text'"),
        ("spy: {name: Voleur, effect: {take: pile, to: hand}}", "is taken by 'thief'"),
        ("draw: {effect: {take: pile, to: hand}}", "already means something"),
        ("pioche: {effect: {take: pile, to: hand}}", "already means something"),
        ("rouge: {effect: {take: pile, to: hand}}", "already means something"),
        ("left: {effect: {take: pile, to: hand}}", "already means something"),
        ("7up: {effect: {take: pile, to: hand}}", "cannot be the key"),
    ],
)
def test_a_wrong_role_says_what_is_possible(entry, message):
    with pytest.raises(InputError, match=f"^line 2: .*{message}") as caught:
        parse_deck(f"roles:\n  {entry}\n")
    assert len(caught.value.problems) == 1
    assert caught.value.message("fr") != caught.value.message("en")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("zones: {self: {seats: {3: [0], 5: [0]}}}", "seats for 4 and 6 players"),
        ("rules: {hand: 6}", "3, 4 or 5"),
        ("rules: {deal: 0}", "1, 2 or 3"),
        ("credits: {link: 'javascript:alert(1)'}", "not a web address"),
        ("credits: {age: old}", "from 1 to 99"),
    ],
)
def test_other_mistakes(text, message):
    with pytest.raises(InputError, match=message):
        parse_deck(text)


def test_up_to_twelve_roles():
    def with_new(count):
        entries = (f"  new{n}: {{effect: {{take: pile, to: hand}}}}\n" for n in range(count))
        return parse_deck("roles:\n" + "".join(entries))

    assert len(with_new(6).roles) == 12
    with pytest.raises(InputError, match=r"line 8: .*The limit is 12"):
        with_new(7)


def test_no_new_role_can_take_the_id_of_a_rule():
    ids = [each.id for each in Rulebook() if each.id not in STANDARD.roles]
    assert [id_ for id_ in ids if not (RESERVED_IDS.find(id_) or id_.startswith("zone-"))] == []
