"""Every public call takes the obvious form of an argument, or raises `InputError` at once."""

from dataclasses import replace
from pathlib import Path

import pytest

from cartes18 import Card, Cartes18Error, Game, HouseRules, InputError, Laid, Move, load_deck
from tests.tables import NAMES, card_lines, write

PLAYERS = NAMES[:3]
HANDS = dict.fromkeys(PLAYERS, 1)
DECK = load_deck()
ODD_VALUES = [
    *(None, True, -1, 7, 1.5, 10**30, "", "7", "\0", "x" * 300, b"\x01", object(), len),
    *([], [None], [[]], [True], [1, 2, 3], (1, "left"), {}, {"Ana"}, {1: 2}, {"Ana": None}),
    *(DECK, HouseRules(), Laid(7), Move("dance"), Move(None)),
]


def position(**changes):
    game = Game(PLAYERS)
    game.set_position(**{"turn": "Ana", "hands": HANDS} | changes)
    return game


def won():
    return position(districts={"Ana": ["1 as zone", "2 as zone", "3 as zone"]})


def played(move, **keywords):
    game = Game(NAMES[:4])
    game.play(move, **keywords)
    return game


def saved(path):
    Game(PLAYERS).save(path)
    return Game.load(path)


def loaded(**keywords):
    return Game.load(write("players: [A, B, C]"), **keywords)


CALLS = {
    "players": Game,
    "a name": lambda value: Game(["Ana", "Bob", value]),
    "first": lambda value: Game(PLAYERS, first=value),
    "rules": lambda value: Game(PLAYERS, rules=value),
    "a setting": lambda value: Game(PLAYERS, rules={"win": value}),
    "HouseRules": lambda value: Game(PLAYERS, rules=HouseRules(value)),
    "deck": lambda value: Game(PLAYERS, deck=value),
    "a deck's cards": lambda value: Game(PLAYERS, deck=replace(DECK, cards=value)),
    "load_deck": lambda value: Game(PLAYERS, deck=load_deck(value)),
    "load": Game.load,
    "load rules": lambda value: loaded(rules=value),
    "load deck": lambda value: loaded(deck=value),
    "save": saved,
    "move": played,
    "a move's card": lambda value: played(Move("play", value, "role")),
    "a move's cards": lambda value: played(Move("leave", cards=value)),
    "player": lambda value: played("draw", player=value),
    "a hand to advise": lambda value: won().advise(value) or Game(PLAYERS),
    "seed": lambda value: won().advise([], seed=value) or Game(PLAYERS),
    "turn": lambda value: position(turn=value),
    "hands": lambda value: position(hands=value),
    "a hand": lambda value: position(hands=HANDS | {"Ana": value}),
    "districts": lambda value: position(districts=value),
    "a district": lambda value: position(districts={"Ana": value}),
    "discard": lambda value: position(discard=value),
    "a discard": lambda value: position(discard=[value]),
}


@pytest.mark.parametrize("argument", CALLS)
def test_any_value_is_refused_at_once_or_gives_a_game_that_works(argument):
    for value in ODD_VALUES:
        try:
            game = CALLS[argument](value)
        except Cartes18Error as error:
            messages = error.message("fr"), error.message("en")
        else:
            messages = None
            game.play(game.legal_moves()[0])
            game.save("check.yaml")
            assert Game.load("check.yaml").history == game.history
        assert messages is None or len(set(messages)) == 2


@pytest.mark.parametrize(
    ("discard", "cards"),
    [
        ("12", (12,)),
        (12, (12,)),
        ("1, 2", (1, 2)),
        (["le voleur rouge", DECK.cards[0]], (13, 1)),
        (iter([4, 5]), (4, 5)),
    ],
)
def test_forms_of_a_discard_pile(discard, cards):
    assert position(discard=discard).state.discard == cards


@pytest.mark.parametrize(
    "district", ["13 as role", Laid(13, "role"), [(13, "role")], ["the red thief as role"]]
)
def test_forms_of_a_district(district):
    assert position(districts={"Bob": district}).state.districts["Bob"] == (Laid(13, "role"),)


@pytest.mark.parametrize("rules", [{"couples": "forward"}, "couples=forward", {"Couples": "avant"}])
def test_forms_of_house_rules(rules):
    assert Game(PLAYERS, rules=rules).rules == loaded(rules=rules).rules == HouseRules("forward")


@pytest.mark.parametrize("form", [str, Path])
def test_a_deck_by_its_path(form):
    path = form(write(card_lines(12), "my.yaml"))
    assert Game(PLAYERS, deck=path).deck == loaded(deck=path).deck == load_deck(path) != DECK


def test_names_on_one_line_and_a_move_with_its_player():
    game = Game("Ana, Bob, Chloé, Dan")
    game.play("Bob: leave 1 2")
    assert list(game.state.hands) == ["Ana", "Chloé", "Dan"]


@pytest.mark.parametrize(
    "misuse",
    [
        lambda: position(hands=HANDS | {"Ana": True}),
        lambda: position(hands=HANDS | {"ana": 2}),
        lambda: position(discard=b"\x01\x02"),
        lambda: played(Move("leave", cards="12")),
        lambda: played(Move("apply", 7, effect="thief")),
        lambda: Game(PLAYERS, rules={"couple": "forward"}),
        lambda: Game(NAMES, deck=replace(DECK, cards=DECK.cards[:11])),
        lambda: Game(PLAYERS, deck=replace(DECK, cards=DECK.cards * 2)),
        lambda: Game(
            PLAYERS, deck=replace(DECK, cards=(*DECK.cards, Card(19, "pink", "seer", "left")))
        ),
        lambda: Game(PLAYERS, deck=replace(DECK, cards=iter(DECK.cards))),
        lambda: Game(PLAYERS, deck=replace(DECK, roles={**DECK.roles, "thief": None})),
        lambda: InputError().message("de"),
        lambda: InputError().message(None),
    ],
)
def test_what_would_go_wrong_later_is_refused(misuse):
    with pytest.raises(InputError):
        misuse()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"cards": DECK.cards[:8]}, "8 cards"),
        ({"cards": (*DECK.cards, Card(10_000, "red", "seer", "left"))}, "10000"),
        ({"zones": {**DECK.zones, "left": replace(DECK.zones["left"], seats={3: (7,)})}}, "seat 7"),
    ],
)
def test_a_save_that_could_not_be_loaded_is_not_written(changes, cause):
    game = Game(PLAYERS, deck=replace(DECK, **changes))
    with pytest.raises(InputError, match=f"(?s)not saved.*{cause}"):
        game.save("game.yaml")
    assert not Path("game.yaml").exists()


@pytest.mark.parametrize("tag", ["FR", "fr-CA", "fr_FR.UTF-8"])
def test_a_language_tag(tag):
    with pytest.raises(InputError) as raised:
        Game(PLAYERS).undo()
    assert raised.value.message(tag) == raised.value.message("fr") != str(raised.value)


def test_players_in_one_text_are_read_as_on_the_command_line():
    assert Game("Ana, Bob, Chloé et Dan").players == ("Ana", "Bob", "Chloé", "Dan")
