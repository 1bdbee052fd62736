"""Questions that are easily read as their opposite, or past what a deck says."""

import itertools

import pytest

from cartes18.deck.loading import parse_deck
from cartes18.record.reading import parse_record
from cartes18.record.replay import replay
from cartes18.referee.answer import answer
from cartes18.referee.flags import Flags, answer_flags
from cartes18.rulebook.book import Rulebook
from cartes18.rules.house import HouseRules

GUARDED = """
roles: {guard: {name: Gardien, text: Personne ne vous vole., effect: manual, zone: false}}
cards:
  - {colour: green, role: thief, zone: neighbours, count: 8}
  - {colour: blue, role: guard, zone: left, count: 8}
"""
WRECKING_THIEF = "roles: {thief: {effect: {take: district, to: discard}}}"


def game(districts, *moves, deck=None, rules="{}"):
    position = f"{{turn: Léa, hands: {{Léa: 2, Hugo: 2, Zoé: 1, Max: 1}}, districts: {districts}}}"
    lines = "".join(f"  - {move}\n" for move in (f"position: {position}", *moves))
    text = f"players: [Léa, Hugo, Zoé, Max]\nrules: {rules}\nmoves:\n{lines}"
    moment = replay(parse_record(text, deck=deck and parse_deck(deck))).timeline.now
    return Rulebook(moment.table.setup.deck, moment.table.setup.rules), None, moment


def said(found):
    return [fact.text.render("en") for fact in found.facts]


def test_no_stated_card_is_dropped_from_a_district():
    words = {"a red": ["red"], "two reds": ["red"] * 2, "a blue": ["blue"], "the 13": ["red"]}
    words |= {"the 5": ["green"], "two greens": ["green"] * 2}
    book, verdicts = Rulebook(), 0
    for parts in (each for size in (2, 3) for each in itertools.permutations(words, size)):
        down = [colour for part in parts for colour in words[part]]
        question = f"I have {' and '.join(parts)} down, do I win if I lay a wild?"
        if verdict := answer(question, book).verdict:
            assert verdict.fact.yes == (len(down) == 2 and len(set(down)) == 1), question
            verdicts += 1
    assert verdicts
    found = answer("j'ai deux rouges et une bleue posées, si je pose un joker je gagne ?", book)
    assert "two red cards and one blue card in your district, you cannot lay" in said(found)[0]


@pytest.mark.parametrize(
    "hand",
    ["ma main n'est pas pleine", "j'ai moins de 3 cartes en main", "je n'ai pas 3 cartes en main"],
)
def test_a_size_that_is_denied(hand):
    found = answer(f"{hand}, je peux piocher ?", Rulebook())
    assert said(found)[0].startswith("With at most 2 cards in hand, you may draw")
    assert not found.rulings_first


def test_how_many_cards_a_role_takes_is_not_how_many_bear_it():
    assert "draw two cards" in said(answer("le voyant pioche combien de cartes ?", Rulebook()))[0]


def test_the_end_matters_where_effects_come_first():
    table = game("{Léa: [7 as role, 6 as zone]}", rules="{win: after_effects}")
    as_role = answer("si je pose le 18 en rôle je gagne ?", *table)
    assert as_role.facts[0].yes is False
    assert "the effects come first" in said(as_role)[0]
    assert answer("si je pose le 18 en zone je gagne ?", *table).facts[0].yes
    assert "the 18 (wild) as a zone would win" in said(answer("le 18 fait gagner Léa ?", *table))[0]


@pytest.mark.parametrize("question", ["Léa peut voler le 9 ?", "Léa peut voler Hugo ?"])
def test_the_text_of_a_manual_role_comes_before_the_engine(question):
    table = game("{Léa: [1 as role], Hugo: [9 as role]}", "Léa: play 2 as zone", deck=GUARDED)
    found = answer(question, *table)
    assert found.verdict is None
    assert "Personne ne vous vole." in said(found)[0]


def test_a_thief_steals_whatever_the_deck_makes_it_do():
    districts = "{Léa: [3 as role], Hugo: [9 as role]}"
    table = game(districts, "Léa: play 8 as zone", deck=WRECKING_THIEF)
    assert answer("Léa peut voler le 9 ?", *table).verdict.fact.yes


def test_a_colour_is_looked_for_at_the_player_who_is_named():
    districts = "{Léa: [3 as role], Hugo: [9 as role], Max: [14 as zone]}"
    found = answer("je peux voler une rouge à Hugo ?", *game(districts, "Léa: play 7 as zone"))
    assert said(found)[0].startswith("Hugo holds 2 cards")


def test_who_comes_after_a_player():
    assert said(answer("qui joue après Hugo ?", *game("{}")))[0] == "After Hugo comes Zoé."


def test_flags_say_which_card_they_took_from_the_real_table():
    found = answer_flags(Flags(play="9z"), *game("{Hugo: [9 as role]}"))
    assert "in Hugo's district" in said(found)[1].replace("’", "'")


def test_on_a_game_declared_won_nothing_says_that_it_goes_on():
    won = game("{Léa: [13 as role]}", "Léa: win")
    for found in (answer_flags(Flags(hand="1"), *won), answer("qui a gagné ?", *won)):
        assert [(fact.yes, fact.players) for fact in found.facts] == [(True, ["Léa"])]


THEFT = "{Léa: [13 as role], Hugo: [9 as zone, 10 as zone]}"


@pytest.mark.parametrize(
    ("question", "moves", "start"),
    [
        ("Léa pouvait voler le 9 ?", ["play 8 as zone", "thief 9 in left"], "Léa has just used"),
        ("Could Léa draw?", ["draw"], "Léa has just drawn, as the rules allow."),
        ("Léa avait le droit de piocher ?", ["draw"], "Léa has just drawn"),
        ("Léa peut piocher dans la défausse ?", [], "The draw action cannot take a face-up"),
        ("Can Léa draw two cards?", [], "Nobody may draw twice"),
        ("Léa peut poser deux cartes ?", [], "Nobody may lay a card twice"),
        ("Léa peut poser chez Hugo ?", [], "You cannot lay a card from anywhere but"),
        ("Léa peut prendre dans la main de Hugo ?", ["play 8 as zone"], "The Thief effect cannot"),
    ],
)
def test_a_tense_a_count_or_a_place_is_not_passed_over(question, moves, start):
    found = answer(question, *game(THEFT, *(f"Léa: {move}" for move in moves)))
    assert (found.verdict, said(found)[0][: len(start)]) == (None, start)


@pytest.mark.parametrize(
    "question",
    ["Si Hugo pose le 11, je gagne ?", "Si je pose le 15, il gagne ?", "Max pourra piocher ?"],
)
def test_no_verdict_is_about_another_player_or_time(question):
    assert answer(question, *game(THEFT)).verdict is None


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("J'ai un bleu posé, je pose deux bleus, je gagne ?", "Nobody may lay a card twice"),
        ("I had two reds down, Bob stole one, I play a red, do I win?", "have not won yet"),
        ("Can I steal from someone with a full hand?", "You may aim the Thief"),
        ("Ana, Bob, Chloé, Dan in order. Right of Dann is who?", "At a table of 4"),
        (
            "J'ai posé le voleur rouge et le 8 en zone. Je pose le 5 en zone. Ça déclenche ?",
            "depends",
        ),
    ],
)
def test_a_case_holds_what_was_said_of_it(question, words):
    assert words in said(answer(question, Rulebook()))[0]


def test_whoever_wins_after_the_waiting_effects_can_win():
    districts = "{Léa: [13 as zone, 16 as zone], Hugo: [9 as zone]}"
    table = game(districts, "Léa: play 14 as role", rules="{win: after_effects}")
    assert answer("Qui peut gagner ?", *table).facts[0].players == ["Léa"]


def test_names_that_differ_by_an_accent_are_two_players():
    text = "players: [Maïa, Maia, Bob]\nmoves:\n  - Maïa: draw\n"
    moment = replay(parse_record(text)).timeline.now
    questions = (f"{name} peut piocher ?" for name in ("Maïa", "Maia"))
    found = [answer(each, Rulebook(), moment=moment).verdict.fact.yes for each in questions]
    assert found == [False, True]


@pytest.mark.parametrize(
    ("question", "ruling"),
    [
        ("Ma main est pleine, je dois défausser ?", "one-place-full"),
        ("Je peux jeter ma carte piochée ?", "discard-from-hand"),
        ("Je peux refuser de payer le percepteur ?", "defend"),
    ],
)
def test_the_ruling_is_not_its_neighbour_with_the_other_answer(question, ruling):
    found = answer(question, Rulebook(rules=HouseRules(effects="optional")))
    assert (found.rulings[0].id, found.rulings_first) == (ruling, True)


@pytest.mark.parametrize(
    ("question", "start"),
    [
        ("Léa est obligée de défausser ?", "Léa does not have to discard"),
        ("Léa doit défausser avant de pouvoir poser ?", "Léa's district already holds 3"),
        ("Léa peut prendre une carte à Hugo ?", "Léa has no effect to apply right now, and so can"),
        ("Hugo a une carte de trop en main ?", "Hugo holds 2 cards (of 3 at most)"),
    ],
)
def test_a_duty_or_a_count_is_answered_as_it_was_asked(question, start):
    found = answer(question, *game("{Léa: [1 as zone, 5 as zone, 9 as zone]}"))
    assert said(found)[0].replace("’", "'").startswith(start)


def test_a_card_to_destroy_is_not_one_to_lay():
    districts = "{Léa: [13 as zone, 16 as zone], Hugo: [9 as zone]}"
    table = game(districts, "Léa: play 14 as role", rules="{win: after_effects}")
    assert "are still there afterwards" in said(answer("si je détruis le 9 je gagne ?", *table))[0]


def test_a_victim_cannot_skip_an_optional_effect():
    table = game("{Léa: [1 as role]}", "Léa: play 7 as zone", rules="{effects: optional}")
    assert "is reached by" in said(answer("Hugo peut refuser de payer ?", *table))[0]
