"""What is said of a deck that leaves part of the game out."""

from cartes18.deck.loading import load_deck, parse_deck
from cartes18.rulebook.book import Rulebook
from cartes18.rules.house import house_rules
from cartes18_generator.cards.style import Style
from cartes18_generator.teaching.credits import facts

SMALL = parse_deck("""
règles: {main de départ: 3 cartes, victoire: après les effets}
cartes:
  - {couleur: rouge, rôle: voleur, zone: gauche, nombre: 6}
  - {couleur: bleu, rôle: voyant, zone: droite, nombre: 6}
""")


def test_house_rules_are_read_as_the_rule_page_prints_them():
    assert SMALL.rules == {"deal": "3", "win": "after_effects"}


def test_it_is_for_as_many_players_as_it_can_be_dealt_to():
    style = Style(SMALL, rules=house_rules(SMALL))
    assert facts(style).render("en").startswith("3 to 4 players")
    assert style.book["players"].rule.render("fr") == "Le jeu se joue de 3 à 4 joueurs."
    assert style.book.rulings["player-count"].text.render("en") == "The game is for 3 to 4 players."


def test_its_rulebook_lists_and_quotes_only_what_is_on_its_cards():
    book = Rulebook(SMALL)
    listed = {topic.id: [each.id for each in topic.articles] for topic in book.topics}
    assert (listed["roles"], listed["zones"]) == (["thief", "seer"], ["zone-left", "zone-right"])
    assert "Conjurer" not in book["hand-limit"].ruling.render("en")
    assert "Conjurer" in Rulebook()["hand-limit"].ruling.render("en")


def test_a_new_role_on_no_card_gets_a_note():
    [note] = parse_deck("rôles: {huissier: {effet: {prend: quartier, vers: pioche}}}").notes
    assert "Huissier is on no card yet" in note.render("en")


def test_what_is_on_no_card_gives_the_standard_cards_no_code():
    text = """
roles: {bailiff: {effect: {take: district, to: pile}}}
zones: {own: {seats: {3: [0], 4: [0], 5: [0], 6: [0]}}}
"""
    assert parse_deck(text).code is None


def test_a_copy_of_the_earlier_standard_file_is_the_standard_deck():
    deck = parse_deck("zones: {opposite: {text: {fr: Vous et qui vous fait face}}}")
    assert (deck, deck.notes) == (load_deck(), ())
