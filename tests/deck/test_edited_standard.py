"""cards.yaml may be edited in place, and then counts as anyone's own deck file."""

import re
from pathlib import Path

import pytest

from cartes18 import Game, load_deck
from cartes18.dealt.lessons.course import lessons
from cartes18.deck import loading
from cartes18.files.bundled import STANDARD_DECK_FILE

RELEASED = Path(__file__).parents[1] / "released"
TEXT = STANDARD_DECK_FILE.read_text(encoding="utf-8")


@pytest.fixture
def edit(monkeypatch):
    def write(text):
        Path("cards.yaml").write_text(text, encoding="utf-8")
        monkeypatch.setattr(loading, "STANDARD_DECK_FILE", Path("cards.yaml"))
        loading._standard_deck.cache_clear()

    yield write
    loading._standard_deck.cache_clear()


def test_it_is_released_as_the_original():
    assert load_deck() == loading.original_deck(), "make the same change in deck/original.yaml"
    assert not load_deck().notes


def test_everything_follows_an_edit(cartes18, edit):
    before = Game.load(RELEASED / "format-2/save.yaml").state
    text = TEXT.replace("{take: district, to: discard}", "{take: district, to: pile}")
    text = re.sub(r"  thief:\n(    .*\n)+", "  spy: {effect: {take: hand, to: hand}}\n", text)
    edit(text.replace("role: thief", "role: spy") + "rules: {hand: 4, deal: 1}\n")
    _, out, err = cartes18("rules", "renovator")
    assert "Shuffle into the draw pile" in out and "discard" not in out.lower()
    assert "no longer fits" in err
    assert "Spy" in cartes18("rules").out
    assert cartes18("ask", "what does the spy do?").status == 0
    assert cartes18("print", "-o", "deck.pdf").status == 0
    assert load_deck().roles["spy"].name in [lesson.title for lesson in lessons(load_deck())]
    assert Game.load(RELEASED / "format-2/save.yaml").state == before
    game = Game("Ana, Bob, Chloé")
    assert (game.state.pile, game.deck.code is None) == (15, False)
    game.save("game.yaml")
    edit(TEXT)
    assert Game.load("game.yaml").deck == game.deck.as_saved()


def test_a_copy_from_format_1_still_serves(edit):
    edit((RELEASED / "format-1/copied-deck.yaml").read_text(encoding="utf-8"))
    effects = [role.effect for role in load_deck().roles.values()]
    assert effects == [role.effect for role in loading.original_deck().roles.values()]
