import re

import pytest

from cartes18 import Card, InputError, load_deck
from tests.tables import ROOT, card_lines, write

STANDARD = (ROOT / "cards.yaml").read_text(encoding="utf-8")


def mistakes(text, lang="en"):
    with pytest.raises(InputError) as raised:
        load_deck(write(text))
    return raised.value.message(lang).replace("file.yaml, ", "").splitlines()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_as_notepad_saves_it(encoding, line_end):
    assert load_deck(write(STANDARD.replace("\n", line_end), encoding=encoding)) == load_deck()


@pytest.mark.parametrize("case", [str, str.upper, str.lower])
@pytest.mark.parametrize(
    ("lang", "keys"), [("fr", "cartes numéro couleur rôle"), ("en", "cards number color role")]
)
def test_names_in_either_language_and_any_case(lang, keys, case):
    deck = load_deck()
    cards, number, colour, role = keys.split()
    lines = [f"{cards}:"]
    for card in deck.cards:
        looks = deck.colours[card.colour], deck.roles[card.role], deck.zones[card.zone]
        names = [look.name.render(lang) for look in looks]
        lines += [f"- {number}: {card.number:03}", f"  {colour}: {names[0]}"]
        lines += [f"  {role}: {names[1]}", f"  zone: {names[2]}"]
    assert load_deck(write(case("\n".join(lines)))) == deck


def test_a_file_overrides_key_by_key():
    text = "zones: {gauche: {seats: {5: [3, 1]}}}\nroles: {thief: {name: {fr: Brigand}}}"
    deck = load_deck(write(text))
    assert [deck.seats("left", count) for count in (4, 5, 6)] == [(1,), (1, 3), (1, 2)]
    thief = deck.roles["thief"]
    assert (thief.name.fr, thief.name.en) == ("Brigand", "Thief")
    assert (thief.text, deck.cards) == (load_deck().roles["thief"].text, load_deck().cards)


def test_cards_without_numbers_count_from_one_and_may_use_new_names():
    cards = "- {colour: joker, role: brigand, zone: vis-a-vis}\n" * 12
    deck = load_deck(write(f"cards:\n{cards}roles: {{thief: {{name: Brigand}}}}"))
    assert deck.cards == tuple(Card(n, "wild", "thief", "opposite") for n in range(1, 13))


def test_a_combining_accent_is_composed():
    deck = load_deck(write("roles: {thief: {text: Vole\u0301}}"))
    assert deck.roles["thief"].text.fr == "Volé"


def test_all_mistakes_come_at_once_with_the_nearest_word():
    text = card_lines(12).replace("3, colour: red, role: thief", "3, colour: red, role: voleurr")
    text = text.replace("5, colour", "5, colur").replace("number: 7", "number: 06")
    assert mistakes(text) == [
        "line 4: no role 'voleurr'; did you mean 'voleur'?",
        "line 6: unknown key 'colur'; did you mean 'colour'?",
        "line 8: number 6 is already on line 7. Give each card its own.",
    ]
    french = "ligne 4 : pas de rôle « voleurr » ; vouliez-vous dire « voleur » ?"
    assert mistakes(text, "fr")[0] == french


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("- a\n- b", "keys and values"),
        ("format: 3\nshiny: yes", "Upgrade cartes18"),
        ("format: one", "not a format number"),
        ("card: []", "did you mean 'cards'"),
        ("zones: {}\nZones: {}", "line 2: the key 'Zones' is already on line 1"),
        ("zones: {left: {}, gauche: {}}", "'gauche' is already"),
        ("zones: {left: {seats: {4: [1], 04: [2]}}}", "'04' is already"),
        ("zones: {left: {seats: {7: [1]}}}", "from 3 to 6"),
        ("zones: {left: {seats: {4: [4]}}}", "no seat 4 with 4 players"),
        ("zones: {left: {seats: {4: [-1]}}}", "not a whole number"),
        ("zones: {left: {seats: {4: [1, 1]}}}", "listed twice"),
        ("colours: {purple: {}}", "unknown key 'purple'"),
        ("colours:\n  red:\n    ink: #C0392B", "line 3: .*in quotes"),
        ("colours: {red: {ink: crimson}}", "not an ink"),
        ("colours: {red: {symbol: star}}", "share the symbol"),
        ("roles: {thief: {text: {fr: Volez, en Steal}}}", "whole text in straight quotes"),
        ('roles: {thief: {text: "a\\e[2J"}}', "cannot be shown"),
        (f"roles: {{thief: {{name: {'x' * 41}}}}}", "limit of 40"),
        ("roles: {seer: {name: {fr: voleur}}}", "'voleur' is taken by 'thief'"),
        ("zones:\n  left: {name: Ici}\n  right: {name: ICI}", "line 3: .*taken by 'left'"),
        (card_lines(11), "11 cards, and the limit is 12 to 360"),
        (card_lines(361), "361 cards"),
        (card_lines(12).replace("number: 4, ", ""), "line 5: .*all the cards, or none"),
        (card_lines(12).replace(", zone: left", "", 1), "line 2: add the missing key zone"),
        (card_lines(12).replace("number: 4", "number: four"), "line 5: .*whole number"),
    ],
)
def test_mistake(text, message):
    (only,) = mistakes(text)
    assert re.search(message, only)


@pytest.mark.parametrize("count", [12, 360])
def test_smallest_and_largest_decks(count):
    assert len(load_deck(write(card_lines(count))).cards) == count


def test_the_code_follows_cards_and_seats_but_not_words_or_order():
    def code(text):
        return load_deck(write(text)).code

    lines = STANDARD.splitlines()
    backwards = ["cards:", *reversed([line for line in lines if line.startswith("  - ")])]
    assert code("\n".join(backwards)) is None
    assert code("roles: {thief: {name: Brigand}}") is None
    others = [card_lines(18), card_lines(18, first=2), "zones: {left: {seats: {3: []}}}"]
    assert len({None, *map(code, others)}) == 4
