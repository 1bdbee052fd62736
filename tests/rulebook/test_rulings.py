import re
from dataclasses import replace
from functools import partial
from operator import attrgetter

import pytest

from cartes18 import Game
from cartes18.deck.effects import possible_effects
from cartes18.deck.loading import load_deck, parse_deck
from cartes18.rulebook.book import Rulebook
from cartes18.rulebook.conditions import game_conditions, role_conditions, zone_conditions
from cartes18.rulebook.ruling import RULINGS_FILE, most_useful_ids
from cartes18.rulebook.seats import seat_words
from cartes18.rules.house import HouseRules
from cartes18.text.language import LANGUAGES
from cartes18.text.phrases import read_own_yaml
from tests.rulebook.decks import ALL_RULES, WHOLE_GAME, themed
from tests.rulebook.proofs import general, roles
from tests.rulebook.proofs.table import Table
from tests.tables import NAMES

STANDARD, SOURCE = load_deck(), read_own_yaml(RULINGS_FILE)
BOOKS = [Rulebook(STANDARD, rules) for rules in ALL_RULES]
ONE_CHANGE = [
    HouseRules(**change)
    for change in ({}, {"couples": "forward"}, {"effects": "optional"}, {"hand": 4})
]
# About what people see, say or do away from the cards: no move can show these.
BEYOND_THE_ENGINE = {
    *("change-seats", "bad-hand", "winner-starts", "look-at-discards", "count-cards", "peek"),
    *("show-drawn", "lay-face-down", "take-back", "take-back-late", "card-seen", "card-askew"),
    *("wrong-deal", "extra-in-hand", "extra-in-district", "late-discovery", "bluff", "show-cards"),
    *("trade-cards", "join-late", "points", "tie", "who-deals", "payer-chooses", "blind", "secret"),
    "ends-official",
}
TESTED_BELOW = {"colour-count", "twin-cards", "starting-hand"}


def with_effect(effect):
    thief = replace(STANDARD.roles["thief"], effect=effect)
    return replace(STANDARD, roles={**STANDARD.roles, "thief": thief})


def check(proofs, books, keep):
    """Each ruling is proved under each set of house rules that words it differently."""
    proved = set()
    for book in books:
        for ruling in filter(keep, book.rulings.values()):
            wording = ruling.question, ruling.text
            if wording not in proved and ruling.key not in BEYOND_THE_ENGINE | TESTED_BELOW:
                proved.add(wording)
                proof = getattr(proofs, ruling.key.replace("-", "_"))
                assert proof(partial(Table, book.deck, book.rules)) is ruling.yes, ruling.id
    assert proved


@pytest.mark.parametrize("key", sorted(set(SOURCE["general"]) - BEYOND_THE_ENGINE - TESTED_BELOW))
def test_the_engine_agrees_with_a_ruling(key):
    check(general, BOOKS, lambda ruling: ruling.id == key)


@pytest.mark.parametrize("effect", possible_effects(), ids=str)
def test_the_engine_agrees_with_the_rulings_on_any_effect(effect):
    books = [Rulebook(with_effect(effect), rules) for rules in ONE_CHANGE]
    check(roles, books, lambda ruling: ruling.role == "thief")


@pytest.mark.parametrize("card", [1, 2, 3, 4, 5, 9])
def test_the_engine_agrees_with_the_rulings_on_a_zone(card):
    zone, book = STANDARD.by_number[card].zone, Rulebook()
    districts = ("14r", "10r", "11r", "12r", "13r", "15r")
    for count in (3, 4, 5, 6):
        table = Table(
            STANDARD, HouseRules(), count, **dict(zip(NAMES[:count], districts, strict=False))
        )
        cards = {f"{move.card}r" for move in table.play(f"{card}z").choices}
        seats = [seat for seat, laid in enumerate(districts) if laid in cards]
        assert book.rulings[f"{zone}-includes-you"].yes is (0 in seats)
        sentence = rf"With [^:]*{count}[^:]*: {seat_words(seats, count).render('en')}\."
        assert re.search(sentence, book.rulings[f"{zone}-reach"].text.render("en"))


@pytest.mark.parametrize("deal", [1, 2, 3])
def test_the_starting_hand_is_that_of_the_house_rule(deal):
    rules = HouseRules(deal=deal)
    ruling = Rulebook(rules=rules).rulings["starting-hand"]
    assert f"with {Game(NAMES, rules=rules).state.hands['Ana']} card" in ruling.text.render("en")
    assert ruling.is_official is (deal == 2)


def test_the_counts_of_cards_are_claimed_only_of_a_deck_that_has_them():
    for traits in (("role", "zone"), ("colour", "role"), ("colour", "zone")):
        assert len(set(map(attrgetter(*traits), STANDARD.cards))) == 18
    assert {"colour-count", "twin-cards", "two-wilds"} <= set(Rulebook().rulings)
    own = Rulebook(parse_deck(WHOLE_GAME)).rulings
    assert not {"colour-count", "twin-cards", "two-wilds", "defend", "seer-secret"} & set(own)


def test_a_ruling_that_follows_from_a_role_s_effect_is_its_game_s():
    own = Rulebook(parse_deck(WHOLE_GAME)).rulings
    assert own["renovator-from-hand"].is_official
    assert own["bailiff-from-hand"].is_official
    assert "thief-from-hand" not in own
    assert own["bailiff-destination"].question.render("fr").endswith("le rôle Huissier ?")


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_every_ruling_has_an_article_and_reads_in_both_languages(rules):
    book = Rulebook(rules=rules)
    assert sum(len(book.filed_under(article.id)) for article in book) == len(book.rulings)
    for ruling in book.rulings.values():
        assert ruling.rule in book
        assert ruling.question.render("fr").endswith(" ?")
        assert ruling.question.render("en").endswith("?")
        assert ruling.answer.render("fr") != ruling.answer.render("en")
        is_about_ends = re.search("laid as a (role|zone)", ruling.text.render("en"))
        assert rules.cards_have_ends or not is_about_ends, ruling.id


def test_the_file_names_only_known_keys_and_conditions():
    known = set().union(
        *(game_conditions(STANDARD, rules) for rules in ALL_RULES),
        *(role_conditions(with_effect(effect), "thief") for effect in possible_effects()),
        *(zone_conditions(STANDARD, zone) for zone in STANDARD.zones),
    )
    items = [item for part in ("general", "roles", "zones") for item in SOURCE[part].items()]
    assert len(dict(items)) == len(items)
    for key, item in items:
        assert set(item.get("needs", ())) <= known, key
        for name in set(item) - {"rule", "house_rule", "source", "needs"}:
            assert name in ("question", "yes", "no", "answer"), key
            for variant in item[name] if isinstance(item[name], list) else [item[name]]:
                assert set(variant) - {"when"} == set(LANGUAGES), key
                assert set(variant.get("when", ())) <= known, key


def test_the_twenty_most_useful_all_exist():
    assert [ruling.id for ruling in Rulebook().most_useful] == most_useful_ids()
    assert len(set(most_useful_ids())) == 20


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_replaced_name_is_in_no_ruling(lang):
    rulings = Rulebook(themed(lambda id_: id_[::-1].title())).rulings.values()
    whole = " ".join(f"{r.question.render(lang)} {r.text.render(lang)}" for r in rulings)
    for spec in (*STANDARD.roles.values(), *STANDARD.colours.values()):
        assert not re.search(rf"\b{spec.name.render(lang)}e?s?\b", whole, re.IGNORECASE)
    assert "joker" not in whole


@pytest.mark.parametrize(
    ("seats", "count", "words"),
    [
        ([], 3, "personne"),
        ([1, 2], 3, "vos deux voisins"),
        ([1, 2], 4, "votre voisin de gauche et le joueur d’en face"),
        ([1, 2, 3], 4, "tous les autres"),
        ([1, 2], 5, "les deux joueurs à votre gauche"),
        ([0, 2, 3], 5, "vous-même et les deux joueurs d’en face"),
        ([3], 5, "le deuxième joueur à votre droite"),
        ([2, 3, 4], 6, "les trois joueurs d’en face"),
    ],
)
def test_seats_are_said_in_words(seats, count, words):
    assert seat_words(seats, count).render("fr") == words


@pytest.mark.parametrize("count", [3, 4, 5, 6])
def test_no_two_sets_of_seats_read_alike(count):
    sets = [[seat for seat in range(count) if bits >> seat & 1] for bits in range(2**count)]
    assert len({seat_words(seats, count).render("en") for seats in sets}) == len(sets)
