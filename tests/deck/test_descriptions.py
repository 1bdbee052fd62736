import pytest

from cartes18 import UnreadableMoveError, load_deck
from cartes18.deck.descriptions import CardFinder, describe
from tests.tables import card_lines, write

DECK = load_deck()
finder = CardFinder(DECK)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("le voleur rouge", [13]),
        ("LA VOLEUSE VERTE", [6]),
        ("the wild collector", [17]),
        ("joker renovateur", [18]),
        ("le presti jaune", [2]),
        ("Tax Collector (blue)", [9]),
        ("snoop + self and opposite", [15]),
        ("fouineur soi et vis-à-vis", [15]),
        ("Fouineur et Droite", [11]),
        ("la verte qui a la zone droite", [5]),
        ("un voyant bleu", [12]),
        ("la douze", [12]),
        ("le dix-sept", [17]),
        ("number eighteen", [18]),
        ("la une", [1]),
        ("n°07", [7]),
        ("le 13 rouge", [13]),
        ("les voleurs", [3, 6, 13]),
        ("thieves", [3, 6, 13]),
        ("les bleues", [9, 10, 11, 12]),
        ("the red one", [13, 14, 15, 16]),
        ("tous les rouges", [13, 14, 15, 16]),
        ("all the thieves", [3, 6, 13]),
        ("le voleur zone tous", [13]),
        ("quadri", [17, 18]),
    ],
)
def test_descriptions(text, cards):
    assert finder.matching(text) == cards


@pytest.mark.parametrize("text", ["", "une carte", "le 13 vert", "1.5", "3-7", "pre", "x" * 5000])
def test_what_names_no_card_is_refused(text):
    with pytest.raises(UnreadableMoveError):
        finder.matching(text)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("", []),
        ("4 11", [[4], [11]]),
        ("dix et sept, dix-sept", [[10], [7], [17]]),
        ("un 4", [[1], [4]]),
        ("voleur rouge fouineur bleu 2", [[13], [11], [2]]),
        ("3, les jokers", [[3], [17, 18]]),
    ],
)
def test_lists(text, cards):
    assert finder.listed(text) == cards


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_a_card_is_found_from_its_own_description(lang):
    for number in DECK.by_number:
        assert finder.one(describe(DECK, number).render(lang).partition("(")[2]) == number


def test_a_decks_own_names_work_and_win():
    names = (
        "roles: {thief: {name: Le Pirate}, seer: {name: Magicien}}\ncolours: {red: {name: Noir}}"
    )
    own = CardFinder(load_deck(write(names)))
    texts = ("les pirates noires", "voleur rouge", "magicien vert")
    assert [own.one(text) for text in texts] == [13, 13, 8]


def test_a_big_deck_has_numbers_in_words_and_short_lists():
    big = CardFinder(load_deck(write(card_lines(360))))
    texts = ("soixante et onze", "quatre-vingt-dix-neuf", "deux cents", "three hundred and six")
    assert [big.one(text) for text in texts] == [71, 99, 200, 306]
    with pytest.raises(UnreadableMoveError, match="or 354 others"):
        big.one("thief")


def test_an_unknown_word_is_never_passed_over():
    with pytest.raises(UnreadableMoveError, match="'violet' is not a card"):
        finder.matching("le voleur rouge violet")
