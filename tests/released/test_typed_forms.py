"""The typed forms that the released manual shows, in records and in deck files."""

import json
from pathlib import Path

import pytest

from cartes18 import Game, InputError, load_deck

HEAD = "players: [Ana, Bob, Chloé]\nmoves:\n"
MOVES = ["Ana: play 3 as role", "Bob: pose 9 en rôle", "Chloé: draw"]
CLEAN = HEAD + "".join(f"  - {move}\n" for move in MOVES)
POSITION = """\
  - position:
      turn: Bob
      hands: {Ana: 1, Bob: 1, Chloé: 3}          # every player's
      districts: {Ana: [3 as role, 8 as zone]}   # optional; oldest first
      discard: [5]                               # optional
  - Bob: draw
"""
HURRIED = """\
Partie du jeudi
Joueurs : Ana, Bob, Chloé et Dan
Coups :
1. Ana : pose le 8 en rôle
2. Ana : voyant #7
[21:03] Bob : pioche
• Chloé : pioche
"""


def saved(text, encoding="utf-8"):
    Path("file.yaml").write_bytes(text.encode(encoding))
    return "file.yaml"


def game(text):
    return Game.load(saved(text))


def moves(text):
    return [f"{player}: {move}" for player, move in game(text).history]


def test_the_hurried_record(cartes18):
    assert moves(HURRIED) == ["Ana: play 8 as role", "Ana: seer 7", "Bob: draw", "Chloé: draw"]
    assert "line 1: 'Partie du jeudi'" in cartes18("check", "file.yaml").err


@pytest.mark.parametrize("key", ["moves:\n", ""])
@pytest.mark.parametrize("colon", [": ", " : ", "\xa0:\xa0", ":", " ", ":\t"])
@pytest.mark.parametrize("mark", ["", "\t- ", "1. ", "Tour 3 ", "• ", "[24/12/2026 21:03] "])
def test_a_move_after_a_mark(key, colon, mark):
    lines = (mark + move.replace(": ", colon) for move in MOVES)
    assert moves(f"players: [Ana, Bob, Chloé]\n{key}" + "\n".join(lines)) == moves(CLEAN)


@pytest.mark.parametrize(
    "text",
    [
        "Un\nDeux mots\nTrois mots ici\nQuatre\nCinq\n" + CLEAN,
        f"```yaml\n{CLEAN}```\n",
        "".join(f"> {line}\n" for line in CLEAN.splitlines()),
        CLEAN.replace("  - Bob", "Tour 2\n-----\n  - Bob") + "Fin\n",
        HEAD + "Ana, [21:03]\nplay 3 as role\nBob — 21:04\npose 9 en rôle\nChloé 21:05\ndraw",
        CLEAN.replace("draw", "draw #2"),
        CLEAN.replace("\n", "\r"),
        json.dumps(
            {"players": ["Ana", "Bob", "Chloé"], "moves": [dict([m.split(": ")]) for m in MOVES]}
        ),
    ],
)
def test_what_stands_round_the_moves(text):
    assert moves(text) == moves(CLEAN)


def test_headings_are_not_counted_as_entries(cartes18):
    checked = cartes18("check", "--json", saved(HEAD + "Tour 1\nAna: draw\nTour 2\nAna: draw"))
    assert json.loads(checked.out)["error"]["move"] == 2
    assert "line 6" in cartes18("check", "file.yaml").out


@pytest.mark.parametrize(
    "players",
    [
        *(f"Ana, Bob, Chloé{link} Dan" for link in (" et", " and", " &", " puis", ";")),
        "[- Ana, - Bob, - Chloé, - Dan]",
        "[“Ana”, «\xa0Bob\xa0», ‘Chloé’, “Dan”]",
        "\n1. Ana\n2. Bob\n3. Chloé\n4. Dan",
        "Ana, Bob, Chloé et Dan.",
        "Ana, Bob, Chloé, Dan.\nfirst: Dan",
    ],
)
def test_four_players(players):
    assert game(f"players: {players}").players == ("Ana", "Bob", "Chloé", "Dan")


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("players: Ana, Bob, Prof.", "Prof."),
        ("players: [No, 007, 010]", "010"),
        ("players: [Ana, Bob, 'Papi et Mamie']", "Papi et Mamie"),
        ("players: [Ana, Bob, '- Ana']", "- Ana"),
        ("players: [Ana, Bob, Papi et Mamie]\nfirst: Papi et Mamie", "Papi et Mamie"),
        ("format: 1\nplayers: [Ana, Bob, Papi et Mamie]\nfirst: Ana\ndeck: {}", "Papi et Mamie"),
        ("players:\n  - Ana\n  - Bob\n  - Papi et Mamie", "Papi et Mamie"),
        ("players: A, B, C, D, E, Papi et Mamie", "Papi et Mamie"),
    ],
)
def test_a_name_stays_as_typed(text, last):
    assert game(text).players[-1] == last


@pytest.mark.parametrize(
    ("old", "new"), [("[5]", "#5"), ("{Ana: 1, Bob: 1,", "{Ana:1, Bob:1,"), ("      ", "\t\t\t")]
)
def test_a_typed_position(old, new):
    assert game(HEAD + POSITION.replace(old, new)).state == game(HEAD + POSITION).state


def test_a_hash_and_a_space_start_a_comment():
    full = "{A: 2, B: 3, C: 3, D: 3, E: 3, F: 3}"
    start = f"players: [A, B, C, D, E, F]\nmoves:\n- position: {{turn: A, hands: {full}}}\n"
    assert str(game(start + "- A: play 8 as role\n- A: seer # 7").history[-1][1]) == "seer"


@pytest.mark.parametrize(
    ("text", "line"),
    [("first Bob\n" + CLEAN, 1), (HEAD + "- Ana: play 8 as role\n- Ana: seer #7 dommage", 4)],
)
def test_what_could_mean_two_things_is_refused(text, line):
    with pytest.raises(InputError, match=f"line {line}: "):
        game(text)


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        *((text, text) for text in ("Prenez une carte : elle va en main", '"Hop !" dit-il')),
        *((text, text) for text in ("- Volez", "Take card #1")),
        ("Take # one", "Take"),
        ("“Burglar”", "Burglar"),
        ("'“Burglar”'", "“Burglar”"),
        ("|\n      Board.\n      Take one.", "Board.\nTake one."),
    ],
)
def test_a_text_without_quotes(typed, text):
    assert load_deck(saved(f"roles:\n  thief:\n    text: {typed}")).roles["thief"].text.fr == text


@pytest.mark.parametrize(
    "text",
    [
        "roles:\n  thief: {name:Pirate}\ncolours:\n  red:\n    ink: « #AA2200 »",
        "Mon jeu\nversion du jeudi\nrôles\xa0:\n\tvoleur :\n\t\tnom :\xa0Pirate\n"
        "couleurs: {rouge: {encre: '#AA2200'}}",
    ],
)
def test_a_hurried_deck(text):
    deck = load_deck(saved(text))
    assert (deck.roles["thief"].name.en, deck.colours["red"].ink) == ("Pirate", "#AA2200")
    assert deck.title is None


@pytest.mark.parametrize("mark", ["- ", "• ", "1. "])
def test_cards_after_a_mark_and_with_a_base(mark):
    base = "&base {colour: red, role: thief, zone: left, count: 6}"
    deck = load_deck(saved(f"cards:\n{mark}{base}\n{mark}{{<<: *base, colour: blue}}"))
    assert [card.colour for card in deck.cards] == ["red"] * 6 + ["blue"] * 6


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "mac_roman"])
def test_encodings(encoding):
    text = "Prenez une carte déjà posée."
    deck = load_deck(saved(f"roles:\n  thief:\n    text: {text}", encoding))
    assert deck.roles["thief"].text.fr == text
    assert Game.load(saved(HURRIED, encoding)).players[2] == "Chloé"
