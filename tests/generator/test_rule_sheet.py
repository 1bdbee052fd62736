"""The rule sheet and the aids say what the rulebook says."""

import pytest
from pypdf import PdfReader

from cartes18.deck.loading import load_deck
from cartes18.rulebook.book import Rulebook
from cartes18.rules.house import HouseRules, describe_setting
from tests.generator.reading import read, write_deck

OTHER_RULES = {"couples": "crossed", "effects": "optional", "win": "after_effects"}


def squeezed(text):
    return "".join(text.split())


def text_of_pages(first):
    pages = PdfReader("deck.pdf").pages[first:]
    return squeezed("".join(page.extract_text() for page in pages))


@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
@pytest.mark.parametrize("settings", [{}, OTHER_RULES], ids=["default", "house"])
@pytest.mark.parametrize("lang", ["fr", "en"])
def test_the_roles_the_zones_and_twenty_rulings_are_there(cartes18, lang, settings, paper):
    rules = [f"--rule={rule}={setting}" for rule, setting in settings.items()]
    cartes18("print", "--only", 1, "--rule-sheet", "--lang", lang, "--paper", paper, *rules)
    assert paper == "a5" or len(read()) == 3
    sheet = text_of_pages(1)
    book = Rulebook(rules=HouseRules(**settings))
    assert settings or len(book.most_useful) == 20
    for ruling in book.most_useful:
        mark = "" if ruling.is_official else "◆"
        assert squeezed(ruling.question.render(lang) + mark + ruling.answer.render(lang)) in sheet
    for spec in (*book.deck.roles.values(), *book.deck.zones.values()):
        assert squeezed(spec.text.render(lang)) in sheet
    for setting in book.rules.settings.values():
        assert squeezed(describe_setting(setting).render(lang)) in sheet
    ends = {"en": "two ends are our reading", "fr": "deux côtés sont notre lecture"}
    assert (squeezed(ends[lang]) in sheet) == (not settings)


@pytest.mark.parametrize("paper", ["a4", "letter", "a3", "a5", "100x150"])
def test_text_is_readable_and_on_the_page(cartes18, paper):
    cartes18("print", "--only", 1, "--rule-sheet", "--lang", "fr", "--paper", paper)
    for page in read()[1:]:
        for letter in page.letters():
            assert letter.size >= 6.99
            assert page.area.grown(-7.8).holds(letter.area)


def test_the_sheet_follows_the_deck(cartes18):
    extra = """
zones: {left: {name: Port side, seats: {3: [2], 4: [3], 5: [4], 6: [5]}}}
roles: {thief: {text: Pinch a card that lies there.}}"""
    cartes18("print", "--deck", write_deck(12, extra))
    sheet, whole = read()[-1].text, " ".join(page.text for page in read())
    assert "Port side Your right neighbour" in sheet
    assert "Thief. Pinch a card that lies there." in sheet
    standard = load_deck()
    for words in ("Left", standard.zones["left"].text.en, standard.roles["thief"].text.en):
        assert words not in whole
    assert "seats are our ruling" not in sheet
    assert load_deck("my.yaml").code in sheet


@pytest.mark.parametrize(
    ("words", "card_pages", "rules"),
    [
        ((), 2, True),
        (("--no-rule-sheet",), 2, False),
        (("--layout", "duplex"), 4, True),
        (("--layout", "fold"), 5, True),
        (("--only", 3), 1, False),
        (("--layout", "single"), 36, False),
        (("--layout", "single", "--rule-sheet"), 36, True),
    ],
)
def test_when_the_sheet_follows_the_cards(cartes18, words, card_pages, rules):
    cartes18("print", *words)
    pages = read()
    assert len(pages) == card_pages + 2 * rules
    assert ("When in doubt" in pages[-1].text) == rules
    if rules:
        assert "/TrimBox" not in PdfReader("deck.pdf").pages[-1]


@pytest.mark.parametrize(
    ("layout", "turn_page", "roles_page", "cards"),
    [("fronts", 0, 0, 3), ("duplex", 0, 1, 2), ("fold", 0, 0, 2), ("single", 2, 3, 2)],
)
def test_the_aid_has_the_turn_and_the_zones_on_one_face_and_the_roles_on_the_other(
    cartes18, layout, turn_page, roles_page, cards
):
    out = cartes18("print", "--only", 1, "--aids", "--lang", "fr", "--layout", layout).out
    assert f"{cards} cartes" in out
    pages, book = (
        [squeezed(page.extract_text()) for page in PdfReader("deck.pdf").pages],
        Rulebook(),
    )
    turn = ["Piocher, poser, ou défausser", *(zone.name.fr for zone in book.deck.zones.values())]
    assert all(squeezed(text) in pages[turn_page] for text in turn)
    roles = book.deck.roles.values()
    assert all(squeezed(role.text.render("fr")) in pages[roles_page] for role in roles)
