"""Each effect that a deck file can state: what it does, and that it is prompted, read and told."""

from dataclasses import replace
from typing import get_args

import pytest

from cartes18 import Card, Game, HouseRules, IllegalMoveError, InputError, Laid, load_deck
from cartes18.deck.effects import possible_effects
from cartes18.deck.loading import parse_deck
from cartes18.deck.model import RoleSpec
from cartes18.deck.wording import word_effect
from cartes18.game import guidance, story
from cartes18.game.moment import Moment, Played
from cartes18.game.notation import Notation, spell
from cartes18.game.preview import try_entry
from cartes18.rules.events import CardEvent
from cartes18.rules.moves import Move
from cartes18.rules.position import Position
from cartes18.rules.table import Setup
from cartes18.text.language import LANGUAGES
from cartes18.text.phrases import Bilingual
from tests.tables import NAMES

DECK = load_deck()


def with_first_card(deck):
    return replace(deck, cards=(Card(1, "yellow", "spy", "left"), *DECK.cards[1:]))


def before_laying(effect, hands, pile):
    """Ana can lay card 1, with this effect, beside a zone that reaches everyone."""
    spy = RoleSpec(Bilingual("Espion", "Spy"), word_effect(effect), effect)
    deck = with_first_card(replace(DECK, roles={**DECK.roles, "spy": spy}))
    districts = ((Laid(9, "zone"),), (Laid(5, "role"),), ())
    spare = [card for card in range(2, 19) if card not in (5, 9)]
    position = Position(0, districts, hands, tuple(spare[: 16 - sum(hands) - pile]))
    return Moment.start(Setup(NAMES[:3], deck, HouseRules(effects="optional"))).after(position)


@pytest.mark.parametrize("effect", possible_effects(), ids=str)
def test_an_effect_is_prompted_read_and_told_in_both_languages(effect):
    lay, texts, applied = Played(0, Move("play", 1, "role")), [], 0
    for hands in [(1, 0, 0), (1, 1, 3), (3, 2, 0), (3, 3, 3)]:
        for pile in (0, 1, 5, 16 - sum(hands)):
            start = before_laying(effect, hands, pile)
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


@pytest.mark.parametrize("kind", get_args(CardEvent))
def test_a_kind_of_event_has_its_sentences(kind):
    assert f"step-{kind}" in guidance.say, "see cartes18/game/messages/guidance.yaml"
    assert kind in story.TOLD_APART or f"event-{kind}" in story.say, "see story.yaml"


def waiting(effect, hands=(2, 2, 2), discard=(7,), zone="9 as zone"):
    """Ana has laid a Spy, on Everyone unless said, and Bob has the 5 down. `hands` are as now."""
    deck = parse_deck(f"roles:\n  spy:\n    text: Spies.\n    effect: {effect}")
    game = Game(NAMES[:3], deck=with_first_card(deck))
    sizes = dict(zip(game.players, (hands[0] + 1, *hands[1:]), strict=True))
    districts = {"Ana": zone, "Bob": "5 as role"}
    game.set_position(turn="Ana", hands=sizes, districts=districts, discard=discard)
    game.play("play 1 as role")
    return game


@pytest.mark.parametrize(
    ("effect", "move", "hands", "pile", "discard"),
    [
        ("{take: district, to: owner}", "spy 5 in everyone", [2, 3, 2], 8, (7,)),
        ("{take: district, to: owner, then: draw}", "spy 9 in everyone", [3, 2, 2], 8, (7,)),
        ("{take: district, to: pile}", "spy 5", [2, 2, 2], 9, (7,)),
        ("{take: district, to: discard, then: draw}", "spy 5", [3, 2, 2], 7, (7, 5)),
        ("{take: discard, to: pile}", "spy 7", [2, 2, 2], 9, ()),
        ("{take: hand, to: hand}", "spy Bob in everyone", [3, 1, 2], 8, (7,)),
        ("{take: hand, to: pile, then: draw}", "spy Chloé", [3, 2, 1], 8, (7,)),
        ("{take: hands, to: pile}", "spy in everyone", [1, 1, 1], 11, (7,)),
        ("{take: pile, to: hand, then: draw}", "spy", [3, 2, 2], 7, (7,)),
        ("manual", "spy in everyone", [2, 2, 2], 8, (7,)),
    ],
)
def test_where_the_cards_go(effect, move, hands, pile, discard):
    game = waiting(effect)
    game.play(move)
    state = game.state
    assert (list(state.hands.values()), state.pile, state.discard) == (hands, pile, discard)
    assert state.turn == "Bob"


@pytest.mark.parametrize(
    ("effect", "hands", "move", "rule", "reason"),
    [
        ("{take: district, to: owner}", (2, 3, 2), "spy 5", "spy", "Bob already holds 3"),
        ("{take: district, to: pile}", (2, 2, 2), "spy 7", "spy", "in nobody's district"),
        ("{take: discard, to: pile}", (2, 2, 2), "spy 5", "spy", "not in the discard pile"),
        ("{take: hand, to: pile}", (2, 0, 2), "spy Bob", "spy", "no card in hand"),
        ("{take: hand, to: hand}", (2, 2, 2), "spy Ana", "spy", "another player's hand"),
        ("{take: hands, to: pile}", (0, 0, 0), "spy", "no-target", "has a card to pay"),
        ("manual", (2, 2, 2), "skip spy", "effects-mandatory", "must"),
    ],
)
def test_refusals(effect, hands, move, rule, reason):
    with pytest.raises(IllegalMoveError, match=reason) as caught:
        waiting(effect, hands).play(move, player="Ana")
    assert caught.value.rule == rule


def test_an_effect_that_names_a_card_needs_it_even_if_a_draw_follows():
    assert waiting("{take: discard, to: pile, then: draw}", discard=()).state.turn == "Bob"
    assert waiting("{take: hands, to: pile, then: draw}", (0, 0, 0)).state.turn == "Ana"


def test_a_card_seen_going_into_the_pile_or_a_hand_is_nowhere_else():
    game = waiting("{take: district, to: pile}")
    game.play("spy 5")
    with pytest.raises(IllegalMoveError, match="shuffled into the draw pile at move 3"):
        game.play("play 5 as zone")
    game = waiting("{take: district, to: owner}")
    game.play("spy 9")
    with pytest.raises(IllegalMoveError, match="it went into Ana's hand"):
        game.play("play 9 as zone")


def test_the_size_of_a_hand_and_of_the_deal():
    game = Game(NAMES[:3], rules="hand=4,deal=3")
    assert (game.state.pile, game.rules) == (9, HouseRules(hand=4, deal=3))
    for _ in range(3):
        game.play("draw")
    with pytest.raises(IllegalMoveError, match="Ana already holds 4 cards"):
        game.play("draw")
    with pytest.raises(InputError, match="12 cards are too few to deal 3 each to 5 players"):
        Game(NAMES[:5], rules={"deal": 3}, deck=replace(DECK, cards=DECK.cards[:12]))
