"""A game whose face-down cards really exist."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from cartes18.dealt.bots.base import Bot
from cartes18.rules.events import Events
from cartes18.rules.moves import Move
from cartes18.rules.roles import ROLE_RULES
from cartes18.rules.table import DEALT, PEEK, PILE, Setup, Table
from cartes18.rules.turn import apply, legal_moves


class Dealer:
    """Holds the hidden cards as the table's `FaceDown`, and shows each bot only its own."""

    def __init__(self, setup: Setup, bots: Sequence[Bot], rng: Random) -> None:
        self.table = Table.dealt(setup)
        self._bots, self._rng = bots, rng
        pile = self._shuffled([card.number for card in setup.deck.cards])
        hands = [[pile.pop() for _ in range(DEALT)] for _ in setup.players]
        self.places: list[list[int]] = [*hands, [], pile]
        self._next_pile: list[int] = []
        self.events: Events = ()  # Those of the last move.

    def step(self) -> Move:
        """Let the player whose turn it is make one move."""
        table = self.table
        hand = self.places[table.turn]
        move = self._bots[table.turn].choose(table, hand, legal_moves(table, hand))
        if move.effect and move.verb == "apply":
            move = self._with_discard(move)
        self.events = apply(table, move, self)
        return move

    def reveal(self, place: int, card: int) -> None:
        self.places[place].remove(card)

    def receive(self, seat: int, card: int) -> None:
        self.places[seat].append(card)

    def transfer(self, source: int, destination: int) -> None:
        if source in (PILE, PEEK):
            self.places[destination].append(self.places[source].pop())
            return
        self._give(source, destination)
        if destination == PILE:
            self._rng.shuffle(self.places[PILE])

    def exchange(self, seat: int, target: int) -> None:
        victims = self.places[target]
        self.places[seat].append(victims.pop(self._rng.randrange(len(victims))))
        self._give(seat, target)

    def reshuffle(self, cards: tuple[int, ...]) -> None:
        self.places[PILE], self._next_pile = self._next_pile or self._shuffled(cards), []

    def _give(self, seat: int, destination: int) -> None:
        hand = self.places[seat]
        card = self._bots[seat].give_up(self.table, seat, hand, hand)
        hand.remove(card)
        self.places[destination].append(card)

    def _with_discard(self, move: Move) -> Move:
        """The Seer's move names its discard, so the bot is shown the two cards beforehand."""
        table, seat = self.table, self.table.turn
        assert move.effect
        if not (peeks := ROLE_RULES[move.effect.role].peeks(table)):
            return move
        if table.pile < peeks:
            self._next_pile = self._shuffled(table.discard)
        drawn = (self._next_pile + self.places[PILE])[-peeks:]
        card = self._bots[seat].give_up(table, seat, self.places[seat] + drawn, drawn)
        return replace(move, card=card)

    def _shuffled(self, cards: Sequence[int]) -> list[int]:
        shuffled = list(cards)
        self._rng.shuffle(shuffled)
        return shuffled
