"""What programs may rely on in the API's values: defaults, text, equality, copies and errors."""

import copy
import dataclasses
import inspect
import pickle
from operator import attrgetter
from pathlib import Path

import pytest

import cartes18
from cartes18 import (
    AmbiguousMoveError,
    Card,
    Cartes18Error,
    Effect,
    Game,
    HouseRules,
    IllegalMoveError,
    InputError,
    Laid,
    Move,
    State,
    UnreadableMoveError,
    load_deck,
)
from tests.tables import NAMES, game_at, play

THIEF = Effect("thief", "left")
OPENING = ("play 3 as role", "play 9 as role", "draw", "play 8 as zone")
# For each call: its arguments that can only be given by name, then the defaults.
SIGNATURES = {
    "Effect": ("", {"zone": None}),
    "Game": ("first rules deck", {"first": None, "rules": None, "deck": None}),
    "Game.load": ("rules deck", {"rules": None, "deck": None}),
    "Game.play": ("player", {"player": None}),
    "Game.set_position": ("turn hands districts discard", {"districts": None, "discard": ()}),
    "HouseRules": ("", {"couples": "sides", "effects": "mandatory", "win": "at_once"}),
    "Laid": ("", {"side": None}),
    "Move": ("", {"card": None, "side": None, "effect": None, "target": None}),
    "load_deck": ("", {"path": None}),
}
HASHABLE = [
    Card(1, "yellow", "collector", "neighbours"),
    HouseRules(win="after_effects"),
    Laid(7, "role"),
    Move("apply", 9, effect=THIEF),
    THIEF,
]


def opened():
    return play(Game(NAMES[:3]), *OPENING)


def error_of(call):
    with pytest.raises(Cartes18Error) as caught:
        call()
    return caught.value


def two_thieves():
    game = game_at({"Ana": ["8 as zone", "9 as zone"], "Bob": ["1 as role"]})
    return play(game, "play 3 as role")


@pytest.mark.parametrize("name", SIGNATURES)
def test_named_arguments_and_defaults(name):
    named, defaults = SIGNATURES[name]
    parameters = inspect.signature(attrgetter(name)(cartes18)).parameters
    assert [key for key, p in parameters.items() if p.kind == p.KEYWORD_ONLY] == named.split()
    assert {key: parameters[key].default for key in defaults} == defaults


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (Move("draw"), "draw"),
        (Move("pass"), "pass"),
        (Move("discard", 7), "discard 7"),
        (Move("play", 7), "play 7"),
        (Move("play", 7, "zone"), "play 7 as zone"),
        (Move("apply", 7, None, THIEF), "thief 7 in left"),
        (Move("apply", None, None, Effect("conjurer", "left"), "Bob"), "conjurer Bob in left"),
        (Move("apply", effect=Effect("seer")), "seer"),
        (Move("skip", effect=THIEF), "skip thief in left"),
    ],
)
def test_a_move_as_text(value, text):
    assert (str(value), repr(value)) == (text, f"<Move {text}>")


def test_the_other_values_as_text():
    assert [str(Laid(7, "role")), str(Laid(7)), str(THIEF), str(Effect("seer"))] == [
        "7 as role",
        "7",
        "thief in left",
        "seer",
    ]
    assert repr(Laid(7)) == "Laid(card=7, side=None)"
    assert repr(THIEF) == "Effect(role='thief', zone='left')"
    assert (Laid(7, "role"), THIEF) == ((7, "role"), ("thief", "left"))


@pytest.mark.parametrize("value", HASHABLE, ids=repr)
def test_values_are_frozen_hashable_and_survive_pickling(value):
    assert {value, pickle.loads(pickle.dumps(value)), copy.deepcopy(value)} == {value}
    with pytest.raises(AttributeError):
        setattr(value, next(iter(inspect.signature(type(value)).parameters)), None)


def test_the_state_is_plain_data_that_does_not_follow_the_game():
    game = opened()
    state = game.state
    districts = {"Ana": ((3, "role"), (8, "zone")), "Bob": ((9, "role"),), "Chloé": ()}
    hands = {"Ana": 0, "Bob": 1, "Chloé": 3}
    game.play("thief 9")
    assert state == State("Ana", None, districts, hands, 11, (), (THIEF,))
    assert dataclasses.asdict(state)["hands"] == hands
    assert pickle.loads(pickle.dumps(state)) == state


def test_the_history_holds_moves_and_states():
    game = opened()
    game.set_position(turn="Bob", hands=dict.fromkeys(game.players, 1), discard=[5])
    assert game.history[0] == ("Ana", Move("play", 3, "role"))
    assert game.history[len(OPENING) :] == [game.state]
    assert (game.players, game.rules, game.deck) == (NAMES[:3], HouseRules(), load_deck())


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_a_game_and_a_deck_can_be_duplicated(duplicate):
    game = opened()
    twin = play(duplicate(game), "thief 9")
    assert (game.state.turn, twin.state.turn) == ("Ana", "Bob")
    assert duplicate(load_deck()) == load_deck()


def test_a_deck():
    deck = load_deck()
    assert (len(deck.cards), deck.code, deck.seats("opposite", 5)) == (18, None, (0, 2, 3))
    assert deck.zones["left"].seats == {3: (1,), 4: (1,), 5: (1, 2), 6: (1, 2)}
    assert deck.by_number[13] == Card(13, "red", "thief", "everyone")
    smaller = dataclasses.replace(deck, cards=deck.cards[:12])
    assert Game(NAMES[:3], deck=smaller).state.pile == 6


def test_the_family_of_errors():
    assert issubclass(UnreadableMoveError, InputError)
    assert issubclass(AmbiguousMoveError, InputError)
    assert issubclass(InputError, Cartes18Error)
    assert not issubclass(IllegalMoveError, InputError)


@pytest.mark.parametrize(
    ("call", "kind", "attributes"),
    [
        (lambda: opened().play("draw"), IllegalMoveError, {"rule": "effects-mandatory"}),
        (lambda: opened().play("draw", player="Bob"), IllegalMoveError, {"rule": "turn"}),
        (lambda: opened().play("dance"), UnreadableMoveError, {}),
        (lambda: opened().play("discard 19"), UnreadableMoveError, {}),
        (lambda: Game.load("missing.yaml"), InputError, {}),
        (lambda: load_deck(Path("missing.yaml")), InputError, {}),
        (
            lambda: two_thieves().play("thief 1"),
            AmbiguousMoveError,
            {"choices": ("thief 1 in left", "thief 1 in everyone")},
        ),
    ],
)
def test_errors_speak_both_languages_and_survive_pickling(call, kind, attributes):
    error = error_of(call)
    twin = pickle.loads(pickle.dumps(error))
    assert type(error) is type(twin) is kind
    assert str(error) == error.message() == twin.message("en") != error.message("fr")
    assert {name: getattr(twin, name) for name in attributes} == attributes


def test_loading_an_illegal_record_names_its_rule_and_line():
    Path("game.yaml").write_text("players: [A, B, C]\nmoves:\n  - B: draw\n")
    error = error_of(lambda: Game.load("game.yaml"))
    assert error.rule == "turn"
    assert str(error).startswith("game.yaml, line 3: ")


def test_a_deep_copy_of_the_deck_may_be_changed():
    deck = copy.deepcopy(load_deck())
    deck.zones["left"].seats[3] = (2,)
    assert (deck.seats("left", 3), load_deck().seats("left", 3)) == ((2,), (1,))
