import pytest

from cartes18 import (
    AmbiguousMoveError,
    Effect,
    IllegalMoveError,
    Move,
    UnreadableMoveError,
    load_deck,
)
from cartes18.deck.loading import parse_deck
from cartes18.game.notation import Notation
from cartes18.rules.table import Setup
from tests.tables import game_at, play, write

PLAYERS = ("Chloé", "Marie in Paris", "Marie", "Marie in left", "Left", "Voleur")
notation = Notation(Setup(PLAYERS, load_deck()))


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("  DRAW ", "draw"),
        ("Pioche une carte.", "draw"),
        ("passe", "pass"),
        ("defausse le 07", "discard 7"),
        ("discard 010", "discard 10"),
        ("pose 7 en rôle", "play 7 as role"),
        ("Joue la 7 comme zone", "play 7 as zone"),
        ("plays 7 as a role", "play 7 as role"),
        ("pose 7", "play 7"),
        ("voleur 7", "thief 7"),
        ("RENOVATEUR 7 à gauche", "renovator 7 in left"),
        ("voleur le 7 dans la zone Soi et vis-à-vis", "thief 7 in opposite"),
        ("Tax Collector in Self and opposite", "collector in opposite"),
        ("percepteur tout le monde", "collector in everyone"),
        ("collector in neighbors", "collector in neighbours"),
        ("prestidigitateur chloe en éloignés", "conjurer Chloé in distant"),
        ("conjurer Marie in Paris", "conjurer Marie in Paris"),
        ("conjurer Marie in Paris in left", "conjurer Marie in Paris in left"),
        ("conjurer Left", "conjurer Left"),
        ("conjurer Voleur right", "conjurer Voleur in right"),
        ("fouineur 7", "snoop 7"),
        ("voyant", "seer"),
        ("renonce au voleur en gauche", "skip thief in left"),
        ("skip seer", "skip seer"),
        ("vole 5", "thief 5"),
        ("le voleur vole le 5", "thief 5"),
        ("snoop retrieves the red thief", "snoop 13"),
        ("pose la zone 7", "play 7 as zone"),
        ("play role 7", "play 7 as role"),
        ("pose le 7 en rôle dans mon quartier", "play 7 as role"),
        ("voleur à gauche : 5", "thief 5 in left"),
        ("thief in left takes 5", "thief 5 in left"),
        ("échange une carte avec Chloé", "conjurer Chloé"),
        ("takes a card from the pile", "draw"),
        ("drew a card !", "draw"),
        ("throw 7 away", "discard 7"),
        ("part en montrant 4 et 11", "leave 4 11"),
        ("steal 5", "thief 5"),
        ("jette le 7", "discard 7"),
        ("throws away the seven", "discard 7"),
        ("je pioche", "draw"),
        ("elle a pioché dans la pioche", "draw"),
        ("passe son tour", "pass"),
        ("seer #7", "seer 7"),
        ("discard # 7", "discard 7"),
        ("play #3 as role", "play 3 as role"),
        ("pose le n°3 côté zone", "play 3 as zone"),
        ("pose le voleur rouge en rôle", "play 13 as role"),
        ("pose en zone le presti jaune", "play 2 as zone"),
        ("play the wild collector zone", "play 17 as zone"),
        ("pose la verte zone droite en zone", "play 5 as zone"),
        ("pose le fouineur en face en rôle", "play 15 as role"),
        ("play the red one as thief", "play 13 as role"),
        ("pose le 8 côté gauche", "play 8 as zone"),
        ("voleur le voleur rouge à gauche", "thief 13 in left"),
        ("thief 8 left", "thief 8 in left"),
        ("vole la verte droite", "thief 5"),
        ("vole le 5 à Chloé", "thief 5 Chloé"),
        ("steals the red seer from Marie in right", "thief 16 Marie in right"),
        ("rénove le joker percepteur", "renovator 17"),
        ("récupère la douze dans la défausse", "snoop 12"),
        ("fouineur le voleur gauche", "snoop 3"),
        ("voyant la voyante verte", "seer 8"),
        ("presti Marie", "conjurer Marie"),
        ("échange avec Chloé à gauche", "conjurer Chloé in left"),
        ("prend le 5", "take 5"),
        ("voyant, défausse le 7", "seer 7"),
        ("thief takes Marie's 5", "thief 5 Marie"),
        ("vole à Chloé le 5", "thief 5 Chloé"),
        ("renonce à l’effet voleur", "skip thief"),
        ("joue le voleur rouge (rôle)", "play 13 as role"),
        ("pose le 7 en tant que rôle", "play 7 as role"),
        ("play the red thief", "play 13"),
        ("pose le voleur jaune", "play 3"),
        ("play the green seer one", "play 8"),
        ("forget", "forget"),
        ("j’oublie", "forget"),
        ("a oublié son effet", "forget"),
        ("oublie le voleur", "forget"),
        ("leave", "leave"),
        ("leave 4 11", "leave 4 11"),
        ("quitte la partie avec le 11 et le 4", "leave 11 4"),
        ("s’en va", "leave"),
        ("leaves red thief blue snoop, one", "leave 13 11 1"),
    ],
)
def test_spellings(typed, move):
    assert str(notation.move(typed)) == move


def test_the_records_own_spelling_wins_over_a_name_that_looks_like_it():
    assert notation.move("conjurer Marie in left").target == "Marie"
    assert notation.move("conjurer Marie in left in left").target == "Marie in left"


@pytest.mark.parametrize(
    ("typed", "cure"),
    [
        ("", "write one such as"),
        ("drwa", "did you mean 'draw'"),
        ("voleurr 7", "did you mean 'voleur'"),
        ("draw 2", "'2' is not part"),
        ("play", "number of the card is missing"),
        ("play sevven", "is not a card"),
        ("pose une carte", "number of the card is missing"),
        ("pose le voleeur rouge", "did you mean 'voleur'"),
        ("jette le voleur bleu", "no card of this deck fits"),
        ("discard -3", "is not a card"),
        ("leave 4 dix-neuf", "no card 19"),
        ("forget 7", "'7' is not part"),
        ("play 19 as role", "no card 19"),
        ("play 7 as rol", "did you mean 'r.le'"),
        ("play 7 8", "'8' is not part"),
        ("discard 7 8", "'8' is not part"),
        ("thief in left", "number of the card is missing"),
        ("thief 7 in lefft", "did you mean 'left'"),
        ("collector 7", "'7' is not part"),
        ("snoop 7 in left", "without a zone"),
        ("conjurer Chloee", "did you mean 'Chloé'"),
        ("conjurer Chloé in rihgt", "did you mean 'right'"),
        ("play 7 rol", "did you mean 'r.le'"),
        ("conjurer", "name the player"),
        ("skip", "name the effect"),
    ],
)
def test_unreadable(typed, cure):
    with pytest.raises(UnreadableMoveError, match=cure):
        notation.move(typed)


def test_a_zone_may_be_left_out_when_the_target_tells_it():
    districts = {"Ana": ["8 as zone", "9 as zone"], "Bob": ["1 as role"], "Dan": ["2 as role"]}
    game = play(game_at(districts), "play 3 as role")
    with pytest.raises(AmbiguousMoveError) as raised:
        game.play("thief 1")
    assert raised.value.choices == ("thief 1 in left", "thief 1 in everyone")
    assert "voleur 1 en zone gauche ou voleur 1 en zone tout le monde" in raised.value.message("fr")
    assert str(game.play("thief 2")) == "thief 2 in everyone"


@pytest.mark.parametrize("name", ["- Ana", "in left", "7", "#1", "Bob.", "a  b", "de", "à gauche"])
def test_any_name_is_read_back(name):
    move = Move("apply", effect=Effect("conjurer", "left"), target=name)
    assert Notation(Setup((name, "Ana", "Bob"), load_deck())).move(str(move)) == move


def test_words_that_fit_several_cards_list_the_moves():
    with pytest.raises(AmbiguousMoveError, match=r"3 \(yellow Thief, Left\), 6 .* or 13") as raised:
        notation.move("play the thief as zone")
    assert raised.value.choices == ("play 3 as zone", "play 6 as zone", "play 13 as zone")
    assert isinstance(raised.value, UnreadableMoveError)


@pytest.mark.parametrize(
    ("card", "typed", "meant"),
    [
        (3, "prend le 5", "thief 5 in everyone"),
        (3, "vole le presti vert à Bob", "thief 5 in everyone"),
        (4, "takes 6", "snoop 6"),
    ],
)
def test_the_waiting_effect_completes_a_move(card, typed, meant):
    game = game_at({"Ana": ["9 as zone"], "Bob": ["5 as role"]}, discard=[6])
    assert str(play(game, f"play {card} as role").play(typed)) == meant


@pytest.mark.parametrize(
    ("card", "typed", "rule"),
    [(3, "vole 5 à Dan", "thief"), (7, "prend 5", "couple"), (8, "take 1", "couple")],
)
def test_it_never_makes_another_move_of_it(card, typed, rule):
    game = play(game_at({"Ana": ["9 as zone"], "Bob": ["5 as role"]}), f"play {card} as role")
    with pytest.raises(IllegalMoveError) as raised:
        game.play(typed)
    assert raised.value.rule == rule


def test_two_identical_effects_are_not_ambiguous():
    game = play(game_at({"Ana": ["3 as zone", "8 as zone"]}), "play 9 as role")
    assert str(game.play("collector")) == "collector in left"


def test_the_zone_of_an_effect_tells_no_card_apart():
    with pytest.raises(UnreadableMoveError, match=r"13 .*14 .*15 .*16 "):
        notation.move("vole le rouge à droite")
    assert notation.move("vole le rouge zone droite").card == 16


def test_a_themes_names_are_read_after_an_elided_article_and_offered():
    theme = write("roles: {thief: {name: Espionne}}\nzones: {left: {name: Bâbord}}")
    own = Notation(Setup(PLAYERS, load_deck(theme)))
    moves = ("renonce à l’espionne", "oublie l'espionne", "l'espionne vole le 5")
    assert [str(own.move(typed)) for typed in moves] == ["skip thief", "forget", "thief 5"]
    for typed, names in [("renonce", "Espionne, Rénovateur"), ("vole 5 en x", "Bâbord, Droite")]:
        with pytest.raises(UnreadableMoveError) as raised:
            own.move(typed)
        assert names in raised.value.message("fr")


def test_a_question_mark_is_not_passed_over():
    with pytest.raises(UnreadableMoveError):
        notation.move("seer ?")


def test_a_role_whose_name_looks_like_a_move_does_not_hide_that_move():
    deck = parse_deck("roles: {thief-2: {name: Thief 2, effect: {take: district, to: pile}}}")
    notation = Notation(Setup(("Ana", "Bob", "Chloé"), deck))
    for line in ("thief 2 in left", "thief-2 7 in left"):
        assert str(notation.move(line)) == line
    assert str(notation.move("Thief 2 7 in left")) == "thief-2 7 in left"
