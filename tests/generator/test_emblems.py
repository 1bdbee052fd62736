"""Each role has an emblem of its own, and unused roles are shown nowhere."""

from itertools import combinations

import pytest

from cartes18.deck.loading import load_deck
from tests.generator.reading import Area, difference, read, write_deck

EMBLEM = Area(23.5, 6.3, 39.5, 22.3)


def test_cards_of_one_role_bear_one_character_in_grey_too(cartes18):
    cartes18("print", "--layout", "single", "--bleed", 0, "--low-ink")
    seen = [page.image(3, EMBLEM).convert("L") for page in read()[::2]]
    for (card, image), (other, other_image) in combinations(
        zip(load_deck().cards, seen, strict=True), 2
    ):
        assert (difference(image, other_image) < 12) == (card.role == other.role)


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize("role", ["thief", "collector", "seer"])
def test_sheets_aids_and_leaflet_name_only_the_roles_of_the_deck(cartes18, lang, role):
    words = ("--deck", write_deck(12, role=role), "--lang", lang)
    cartes18("print", "--aids", *words)
    cartes18("leaflet", *words)
    text = " ".join(page.text for page in read() + read("leaflet.pdf"))
    roles = load_deck().roles
    assert [id_ for id_ in roles if roles[id_].name.render(lang) in text] == [role]
