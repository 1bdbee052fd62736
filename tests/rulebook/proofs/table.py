"""A small game to play. `3r` is the 3 laid as a role, and `8z` the 8 as a zone."""

import re
from dataclasses import replace

from cartes18 import Game
from cartes18.errors import IllegalMoveError
from tests.tables import NAMES

_END = re.compile(r"\b(\d+)([rz])\b")


class Table:
    """Ana's turn. Hands hold one card unless given; `pile` shrinks the draw pile by discarding."""

    def __init__(self, deck, rules, players=4, hands=None, discard=(), pile=None, **districts):
        rules = replace(rules, couples=districts.pop("couples", rules.couples))
        self.game = Game(NAMES[:players], deck=deck, rules=rules)
        position = {
            "turn": "Ana",
            "hands": dict.fromkeys(self.game.players, 1) | (hands or {}),
            "districts": {
                name: [self._spelt(card) for card in cards.split()]
                for name, cards in districts.items()
            },
        }
        self.game.set_position(**position, discard=discard)
        if pile is not None:
            laid = {card for name in districts for card in self.district(name)}
            spare = [card for card in range(18, 0, -1) if card not in {*laid, *discard}]
            discard = [*discard, *spare[: self.state.pile - pile]]
            self.game.set_position(**position, discard=discard)

    @property
    def state(self):
        return self.game.state

    @property
    def effects(self):
        return [str(effect) for effect in self.state.pending]

    @property
    def choices(self):
        """The moves that apply a waiting effect."""
        return [move for move in self.game.legal_moves() if move.verb == "apply"]

    def district(self, name="Ana"):
        return [laid.card for laid in self.state.districts[name]]

    def play(self, *moves):
        for move in moves:
            self.game.play(self._spelt(move, "play ") if isinstance(move, str) else move)
        return self

    def allows(self, *moves):
        """Whether the last move is legal after the others."""
        self.play(*moves[:-1])
        try:
            self.play(moves[-1])
        except IllegalMoveError:
            return False
        return True

    def wins(self, card):
        return self.play(card).state.winner == "Ana"

    def _spelt(self, text, verb=""):
        ends = {"r": " as role", "z": " as zone"} if self.game.rules.cards_have_ends else {}
        return _END.sub(lambda card: f"{verb}{card[1]}{ends.get(card[2], '')}", text)


def no_piles(at, **more):
    """Six players, whose hands leave two cards for the districts or the draw pile."""
    return at(players=6, hands=dict.fromkeys(NAMES, 3) | {"Ana": 2, "Bob": 2}, **more)
