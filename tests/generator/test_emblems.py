"""Each role keeps the emblem that players know it by, and unused roles are shown nowhere."""

from pathlib import Path

import pytest
from PIL import Image

from cartes18.deck.loading import load_deck
from tests.generator.reading import Area, difference, read, write_deck

EMBLEM = Area(23.5, 6.3, 39.5, 22.3)
KNOWN = Path(__file__).with_name("emblems")  # Cut from cards of the first release.


def test_each_card_bears_the_emblem_of_its_role(cartes18):
    known = {file.stem: Image.open(file) for file in KNOWN.glob("*.png")}
    cartes18("print", "--layout", "single", "--bleed", 0)
    seen = [page.image(3, EMBLEM).convert("L") for page in read()[::2]]
    likest = [min(known, key=lambda role: difference(known[role], image)) for image in seen]
    assert likest == [card.role for card in load_deck().cards]


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize("role", ["thief", "collector", "seer"])
def test_sheets_aids_and_leaflet_name_only_the_roles_of_the_deck(cartes18, lang, role):
    words = ("--deck", write_deck(12, role=role), "--lang", lang)
    cartes18("print", "--aids", *words)
    cartes18("leaflet", *words)
    text = " ".join(page.text for page in read() + read("leaflet.pdf"))
    roles = load_deck().roles
    assert [id_ for id_ in roles if roles[id_].name.render(lang) in text] == [role]
