"""Each role has its class, its words and its emblem. A failure names what is missing."""

from dataclasses import replace
from typing import get_args

import pytest

from cartes18 import Card, HouseRules, Laid, load_deck
from cartes18.game import guidance, story
from cartes18.game.moment import Moment, Played
from cartes18.game.notation import Notation, spell
from cartes18.game.preview import try_entry
from cartes18.rulebook.book import Rulebook
from cartes18.rules.events import Step
from cartes18.rules.moves import Move
from cartes18.rules.position import Position
from cartes18.rules.roles import ROLE_RULES
from cartes18.rules.table import Setup
from cartes18.text.language import LANGUAGES
from cartes18_generator.art.emblems import EMBLEMS
from tests.tables import NAMES

DECK = load_deck()
PARTS = {
    "a class in ROLE_RULES (cartes18/rules/roles.py)": ROLE_RULES,
    "a name and a text under `roles` (cards.yaml)": DECK.roles,
    "an article (cartes18/rulebook/rulebook.yaml)": [
        a.id for a in Rulebook() if a.topic == "roles"
    ],
    "an emblem in EMBLEMS (generator/art/emblems.py)": EMBLEMS,
}
each_role = pytest.mark.parametrize("role", sorted({r for ids in PARTS.values() for r in ids}))


def missing_parts(role):
    return [part for part, roles in PARTS.items() if role not in roles]


def before_laying(role, hands, pile):
    """Ana can lay card 1, of this role, beside a zone that reaches everyone."""
    deck = replace(DECK, cards=(Card(1, "yellow", role, "left"), *DECK.cards[1:]))
    districts = ((Laid(9, "zone"),), (Laid(5, "role"),), ())
    spare = [card for card in range(2, 19) if card not in (5, 9)]
    position = Position(0, districts, hands, tuple(spare[: 16 - sum(hands) - pile]))
    return Moment.start(Setup(NAMES[:3], deck, HouseRules(effects="optional"))).after(position)


@each_role
def test_a_role_has_all_its_parts(role):
    assert not missing_parts(role), f"{role} needs {'; '.join(missing_parts(role))}"


@each_role
def test_a_role_is_prompted_read_and_told_in_both_languages(role):
    if missing_parts(role):
        pytest.skip("a part is missing")
    lay, texts, applied = Played(0, Move("play", 1, "role")), [], 0
    for hands in [(1, 0, 0), (1, 1, 3), (3, 2, 0)]:
        for pile in (0, 1, 5, 16 - sum(hands)):
            start = before_laying(role, hands, pile)
            moment = start.after(lay)
            texts += try_entry(start, lay).sentences
            for move in moment.legal_moves() if moment.table.pending else []:
                after = moment.after(Played(0, move))
                applied += move.verb == "apply"
                texts += [guidance.instruction(moment, move.effect), *story.tell(moment, after)]
                assert Notation(start.table.setup).move(str(move)) == move
                spelt = spell(start.table.setup, move).render("fr")
                assert Notation(start.table.setup).move(spelt) == move
    assert applied
    for text in texts:
        assert len({text.render(lang) for lang in LANGUAGES}) == len(LANGUAGES)


@pytest.mark.parametrize("kind", get_args(Step))
def test_a_kind_of_event_has_its_sentences(kind):
    assert f"step-{kind}" in guidance.say, "see cartes18/game/messages/guidance.yaml"
    assert kind in story.TOLD_APART or f"event-{kind}" in story.say, "see story.yaml"
