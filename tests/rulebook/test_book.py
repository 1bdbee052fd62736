import re
from dataclasses import replace
from pathlib import Path

import pytest

from cartes18.deck.loading import load_deck, parse_deck
from cartes18.deck.settings import SETTINGS
from cartes18.rulebook.book import RULEBOOK_FILE, Rulebook
from cartes18.rulebook.conditions import game_conditions
from cartes18.rules.house import HouseRules, describe_setting
from cartes18.text.language import LANGUAGES
from cartes18.text.phrases import read_own_yaml
from tests.rulebook.decks import ALL_RULES, WHOLE_GAME, themed

# The ids are public, and so is which of them are the game's rule and which only our ruling.
RULE_ONLY = {"first-player", "draw"}
RULING_ONLY = {
    *("visibility", "win-timing", "empty-piles", "pass", "sides", "effects-mandatory"),
    *("no-target", "mistakes", "table-talk", "leaving", "scoring", "card-location"),
}
BOTH = {
    *("players", "deck", "deal", "win", "wild", "turn", "reshuffle", "play", "discard"),
    *("hand-limit", "district-limit", "couple", "two-effects", "target", "zoneless"),
    *("collector", "conjurer", "thief", "renovator", "snoop", "seer"),
    *("zone-neighbours", "zone-distant", "zone-left", "zone-right", "zone-opposite"),
    "zone-everyone",
}
USUAL = HouseRules().settings
SOURCE = read_own_yaml(RULEBOOK_FILE)


def reading(article, lang="en"):
    return "\n".join(part.text.render(lang) for part in article.parts)


def book_with_deck(text):
    Path("my.yaml").write_text(text, encoding="utf-8")
    return Rulebook(load_deck("my.yaml"))


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_every_id_has_its_parts_under_every_setting(rules):
    book = Rulebook(rules=rules)
    assert {article.id for article in book if article.rule} == RULE_ONLY | BOTH
    assert {article.id for article in book if article.whole_ruling} == RULING_ONLY | BOTH
    assert [article for topic in book.topics for article in topic.articles] == list(book)
    for article in book:
        assert reading(article, "fr") != reading(article, "en")


@pytest.mark.parametrize("item", SOURCE["articles"], ids=lambda item: item["id"])
def test_every_text_has_both_languages_and_a_known_condition(item):
    parts = ("title", "rule", "ruling", "details", "example")
    deck = load_deck()
    conditions = set().union(*(game_conditions(deck, rules) for rules in ALL_RULES))
    assert set(item) <= {"id", "topic", "house_rule", *parts}
    for part in filter(None, map(item.get, parts)):
        for variant in part if isinstance(part, list) else [part]:
            assert set(variant) - {"when", "needs"} == set(LANGUAGES)
            assert all(variant.values())
            assert set(variant.get("when", ())) <= conditions


def test_no_id_is_repeated():
    assert len(SOURCE["articles"]) == len(list(Rulebook()))


@pytest.mark.parametrize(
    ("rule", "value"), [(r, v) for r in SETTINGS for v in SETTINGS[r] if v != USUAL[r]]
)
def test_an_article_that_a_setting_changes_says_so_and_how_to_switch(rule, value):
    default, switched = Rulebook(), Rulebook(rules=HouseRules(**{rule: value}))
    changed = [article for article in switched if reading(article) != reading(default[article.id])]
    assert changed
    for article in changed:
        assert article.rule == default[article.id].rule or "house rule" in reading(article)
        assert f"In force: {describe_setting(value).render('en')}." in reading(article)
        assert "--rule" not in reading(article)
        assert f"--rule {rule}={USUAL[rule]}" in article.setting.flags.render("fr")
        assert f"--rule {rule}={value}" not in article.setting.flags.render("en")


@pytest.mark.parametrize("couples", ["forward", "backward", "crossed"])
def test_without_ends_no_article_lays_a_card_as_a_role_or_a_zone(couples):
    for article in Rulebook(rules=HouseRules(couples=couples)):
        own_words = replace(article, setting=None)
        assert not [way for way in ("as a role", "as a zone") if way in reading(own_words)]
        assert not [way for way in ("en rôle", "en zone") if way in reading(own_words, "fr")]


def test_aiming_at_yourself_is_forced_only_when_effects_are_mandatory():
    assert "must aim at you" in reading(Rulebook()["target"])
    assert "must" not in reading(Rulebook(rules=HouseRules(effects="optional"))["target"])


def test_the_ruling_shown_includes_the_details_that_the_sheet_leaves_out():
    article = Rulebook()["wild"]
    assert "stolen" not in article.ruling.render("en")
    assert [part.kind for part in article.parts] == ["rule", "ruling", "example"]
    assert article.whole_ruling.render("en").startswith(article.ruling.render("en"))
    assert "stolen" in article.whole_ruling.render("en")


def test_the_sheet_gets_the_setting_in_a_few_words():
    setting = Rulebook(rules=HouseRules(effects="optional"))["effects-mandatory"].setting
    assert setting.summary.render("en") == "Effects: optional"


def test_zones_take_their_seats_from_the_deck():
    assert "With 3 or 4 players: your left neighbour." in reading(Rulebook()["zone-left"])
    assert "neither left nor right" in reading(Rulebook()["zone-left"])
    left = reading(book_with_deck("zones: {left: {seats: {4: [1, 2], 5: []}}}")["zone-left"])
    assert "With 4 players: your left neighbour and the player facing you." in left
    assert "With 5 players: nobody." in left
    assert "neither left nor right" not in left
    assert "Bob" not in left


def test_a_renamed_role_keeps_its_name_as_typed():
    book = book_with_deck("roles: {thief: {name: {fr: 'Pirate {0}', en: Pirate}}}")
    assert book["thief"].title.render("fr") == "Pirate {0}"


def test_nothing_is_claimed_of_the_cards_of_another_deck():
    cards = "\n".join(["cards:", *["- {colour: red, role: thief, zone: left}"] * 12])
    assert "three cards" in reading(Rulebook()["deck"])
    assert "three cards" not in reading(book_with_deck(cards)["deck"])


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_replaced_name_is_printed_nowhere(rules, lang):
    deck = load_deck()
    book = Rulebook(themed(lambda id_: id_[::-1].title()), rules)
    texts = [f"{each.title.render(lang)} {each.reference} {reading(each, lang)}" for each in book]
    whole = "\n".join(texts)
    for id_, spec in {**deck.roles, **deck.colours}.items():
        assert not re.search(rf"\b({spec.name.render(lang)}|{id_})e?s?\b", whole, re.IGNORECASE)
    # In lower case, these are ordinary words.
    for id_, spec in deck.zones.items():
        assert not re.search(rf"{spec.name.render(lang)}\b|zone-{id_}", whole)
    assert "joker" not in whole


def test_a_new_name_of_any_gender_reads_well():
    book = Rulebook(themed(lambda id_: "Espionne"))
    assert "L’échange du rôle Espionne reste permis." in reading(book["hand-limit"], "fr")
    assert "deux cartes Espionne dans" in reading(book["win"], "fr")
    assert "Ana has an Espionne laid as a role." in reading(book["couple"])
    assert "L’échange du Prestidigitateur" in reading(Rulebook()["hand-limit"], "fr")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_changed_or_new_role_reads_as_its_card_and_no_article_says_what_it_did(lang):
    deck = parse_deck(WHOLE_GAME)
    book = Rulebook(deck)
    for role in ("thief", "bailiff", "guard"):
        assert book[role].rule.render(lang).startswith(deck.roles[role].text.render(lang))
    thief = deck.roles["thief"].name.render(lang)
    assert [article.id for article in book if thief in reading(article, lang)] == []
    assert book["zone-self"].rule.render(lang).startswith(deck.zones["self"].text.render(lang))
    assert "With 3, 4, 5 or 6 players: you." in reading(book["zone-self"])


def test_the_numbers_follow_the_house_rules():
    book = Rulebook(rules=HouseRules(hand=5, deal=1))
    assert "a hand of 1 card." in reading(book["deal"])
    assert "no more than 5 cards" in reading(book["hand-limit"])
    assert "Three" not in book["hand-limit"].title.render("en")
