from pathlib import Path

import pytest
import yaml

from cartes18 import (
    AmbiguousMoveError,
    Game,
    IllegalMoveError,
    InputError,
    UnreadableMoveError,
    load_deck,
)
from tests.tables import card_lines, play, write

HEAD = "players: [Ana, Bob, Chloé]\nmoves:\n"
HANDS = "hands: {Ana: 1, Bob: 1, Chloé: 1}"
CLEAN = HEAD + "  - Ana: play 3 as role\n  - Bob: draw\n  - Chloé: play 8 as zone\n"


@pytest.mark.parametrize(
    "text",
    [
        "Joueurs : Ana, Bob, Chloé\nCoups :\n- ana : Pose 3 en role\n- BOB : pioche\n"
        "- chloe : pose le 8 en zone",
        CLEAN.replace("  - ", "\t- ").replace("\n", " \r\n"),
        CLEAN.replace("  - Bob", "\t- Bob"),
        CLEAN.replace("Bob: draw", "Bob:draw"),
        CLEAN.replace("Bob: draw", "\u200eBob\u200b: draw\u200e"),
        f"```yaml\n{CLEAN}```\n",
        CLEAN.replace("Bob: draw", "Bob\xa0: draw  # at last"),
        CLEAN.replace("Chloé: ", "Chloe\u0301: "),
        "format: 01\nfirst:\nrules:\ndeck:\n" + CLEAN,
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_hurried_record_reads_like_a_clean_one(text, encoding):
    hurried = Game.load(write(text, encoding=encoding))
    assert hurried.history == Game.load(write(CLEAN)).history


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "missing key players"),
        ("format: 4\nplayers: 7\nrobots: []", "^[^\n]*Upgrade cartes18 to open it.$"),
        ("players: [Ana, Bob]", "line 1: the game takes 3 to 6 players, not 2"),
        ("players: [a, b, c, d, e, f, g]", "not 7"),
        ("players: [Zoé, Bob, ZOÉ]", "the same name"),
        ("players: [Hùng, Hưng, Bob]\nfirst: Hung", "line 2: 'Hung' may be Hùng or Hưng"),
        (f"players: [Ana, Bob, {'x' * 41}]", "limit of 40 characters"),
        ('players: [Ana, Bob, "\\e[2J"]', "cannot be shown"),
        ("first: Dan\n" + HEAD, "line 1: no player 'Dan'"),
        ("rules: {couples: foward}\n" + HEAD, "did you mean 'forward'"),
        ("rules: {jokers: none}\n" + HEAD, "unknown key 'jokers'"),
        (HEAD + "moves: []", "line 3: the key 'moves' is already on line 2"),
        (HEAD + "  - draw", "line 3: an entry is a name, a colon and a move"),
        (HEAD + "  - Ana: draw\n  -\n", "line 4: an entry is"),
        (HEAD + "  - {Ana: draw, Bob: draw}", "line 3: .*with a dash"),
        (HEAD + "  - Ana:", "line 3: the value is missing"),
        (HEAD + "  - Ana: [draw, pass]", "line 3: a single value"),
        (HEAD + "  - Anna: draw\n  - Bob: drw", "line 3: .*'Ana'.*\n.*line 4: .*'draw'"),
        (HEAD + "  - postion: {turn: Ana}", "only 'position'"),
        (HEAD + "  - position: {turn: Ana}", "missing key hands"),
        (HEAD + "  - position: {turn: Ana, hands: {Ana: 1}}", "Add Bob and Chloé"),
        (HEAD + f"  - position: {{turn: Ana, {HANDS}, discard: [40]}}", "no card 40"),
        (HEAD + f"  - position: {{turn: Ana, {HANDS[:-1]}, ana: 2}}}}", "'ana' is already"),
    ],
)
def test_an_unusable_record_gets_its_line_and_a_cure(text, message):
    with pytest.raises(InputError, match=message):
        Game.load(write(text))


def test_unreadable_ambiguous_and_illegal_are_three_errors():
    position = f"  - position: {{turn: Ana, {HANDS}, districts: {{Ana: [3 as zone, 5 as zone]}}}}\n"
    start = HEAD + position + "  - Ana: play 9 as role\n"
    for move, error in [
        ("dance", UnreadableMoveError),
        ("collector", AmbiguousMoveError),
        ("draw", IllegalMoveError),
    ]:
        with pytest.raises(error, match=r"file\.yaml, line 5: "):
            Game.load(write(f"{start}  - Ana: {move}"))


def test_moves_limit():
    lap = ["play 1 as zone", "play 2 as zone", "play 3 as zone"]
    entries = [f"{name}: {move}" for name, move in zip(("Ana", "Bob", "Chloé"), lap, strict=True)]
    lines = "".join(f"- {entry}\n" for entry in (*entries, f"position: {{turn: Ana, {HANDS}}}"))
    game = Game.load(write(HEAD + lines * 5000))
    assert len(game.history) == 20_000
    with pytest.raises(InputError, match="limit of 20,000 moves"):
        game.play("draw")
    with pytest.raises(InputError, match=r"line 20003: .*limit of 20,000 moves"):
        Game.load(write(HEAD + lines * 5000 + "- Ana: draw"))


def test_names_stay_text_for_any_yaml_reader():
    names = ["No", "007", "position", "Voleur", "Marie in Paris", "x" * 40]
    game = play(Game(names), *["draw"] * 3)
    game.save("game.yaml")
    assert Game.load("game.yaml").history == game.history
    saved = yaml.safe_load(Path("game.yaml").read_bytes())
    assert (saved["players"], saved["moves"]) == (names, [{name: "draw"} for name in names[:3]])


def test_a_save_outlives_its_deck_file():
    text = card_lines(13) + "zones: {left: {seats: {3: []}}}\nroles: {thief: {name: 'No: [/'}}"
    deck = load_deck(write(text, "deck.yaml"))
    Game(["Ana", "Bob", "Chloé"], deck=deck).save("game.yaml")
    assert Game.load("game.yaml", deck=load_deck()).deck == deck


@pytest.mark.parametrize("edit", ["", "zones: {left: {seats: {3: []}}}"])
def test_a_save_holds_every_card_and_seat_even_the_standard_ones(edit):
    """The standard deck file can be edited too, so a save must not lean on it."""
    deck = load_deck(write(f"format: 1\n{edit}"))
    Game(["Ana", "Bob", "Chloé"], deck=deck).save("game.yaml")
    saved = yaml.safe_load(Path("game.yaml").read_bytes())["deck"]
    assert saved["cards"] == [vars(card) for card in deck.cards]
    assert {zone: keys["seats"] for zone, keys in saved["zones"].items()} == {
        zone: {count: list(deck.seats(zone, count)) for count in range(3, 7)} for zone in deck.zones
    }


@pytest.mark.parametrize(
    ("text", "cure"),
    [
        (HEAD + "- Ana: play 8 as zone, thief 9", "'thief 9' is not part of this move"),
        ("{\\rtf1\\ansi " + CLEAN + "}", "Save it as plain text"),
    ],
)
def test_a_hurried_record_gets_the_cure_that_fits(cartes18, text, cure):
    assert cure in cartes18("check", write(text)).err


def test_aiming_at_oneself_outside_the_zone(cartes18):
    districts = "districts: {Ana: [3 as role], Bob: [5 as role]}"
    moves = f"- position: {{turn: Ana, {HANDS}, {districts}}}\n- Ana: play 8 as zone\n"
    record = write(f"{HEAD}{moves}- Ana: thief 3")
    assert "Ana is not in their own Left zone" in cartes18("check", record).out


def test_a_save_is_in_the_newest_format_and_keeps_its_start():
    Game.load(write("format: 1\nDébut : 2026-12-30 21:03\n" + CLEAN)).save("game.yaml")
    assert Path("game.yaml").read_bytes().startswith(b"format: 3\nstarted: 2026-12-30T21:03:00\n")
    with pytest.raises(InputError, match=r"line 1: 'jeudi' is not a date"):
        Game.load(write("started: jeudi\n" + CLEAN))


def test_a_name_is_found_without_the_stroke_of_its_letter():
    game = Game.load(write("players: [Søren, Łukasz, Ana]\nmoves: [Soren: draw, Lukasz: draw]"))
    assert [player for player, _ in game.history] == ["Søren", "Łukasz"]


@pytest.mark.parametrize("twins", [("カイ", "ガイ"), ("Hùng", "Hưng"), ("Zoé", "Zoe")])
def test_names_that_differ_by_more_than_case_are_two_players(twins):
    moves = "".join(f"{name}: draw\n" for name in (twins[0].upper(), twins[1], "chloe"))
    game = Game.load(write(f"players: {', '.join(twins)}, Chloé\nmoves:\n{moves}"))
    assert [player for player, _ in game.history] == [*twins, "Chloé"]


def test_a_refused_file_still_gets_its_notes(cartes18):
    mistake, note = cartes18("check", write(f"Jeudi\n{HEAD}- Ana: drw")).err.splitlines()
    assert mistake.startswith("file.yaml, line 4: ")
    assert note.startswith("Note: file.yaml, line 1: 'Jeudi' was taken for a title")
