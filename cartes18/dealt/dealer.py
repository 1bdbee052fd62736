"""A game whose face-down cards really exist. It says who must decide, and waits for them."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from typing import Literal

from cartes18.dealt.chance import Chance
from cartes18.dealt.movements import FACE_UP, Movement, Movements, Observation, TurnTaken
from cartes18.rules.effects import peeks
from cartes18.rules.events import Events
from cartes18.rules.moves import Effect, Move
from cartes18.rules.table import PEEK, PILE, Setup, Table
from cartes18.rules.turn import apply, legal_moves

# What is to be decided: a move, or in secret which card to pay into the pile, to give to another
# player, or to discard out of those just drawn.
Question = Literal["move", "pay", "give", "discard"]
Option = Move | int
# Each observation, with the seats that saw its cards; None if everyone did.
Trail = list[tuple[Observation, tuple[int, ...] | None]]


class Dealer:
    """The whole truth of a game. Show players only a `PlayerView` of it.

        while dealer.question:
            dealer.decide(pick_one(dealer.seat, dealer.options()))

    While a card is being paid or given, `table` already shows how the move ends.
    """

    def __init__(
        self, table: Table, places: list[list[int]], chance: Chance, *, remember: bool = False
    ) -> None:
        """`places` holds each hand, an empty peek, then the pile with its top card last."""
        self.table, self.places, self._chance = table, places, chance
        self.question: Question | None = "move" if table.winner is None else None
        self.seat = self.mover = table.turn
        # The move under way or just made, and what it brought about.
        self.move: Move | None = None
        self.events: Events = ()
        self.peeked: tuple[int, ...] = ()
        self.trail: Trail | None = None
        self._waiting = Movements()
        self._next_pile: list[int] = []
        if remember:
            hands = enumerate(places[:PEEK])
            self.trail = [(Movement(n, n, (card,)), (n,)) for n, hand in hands for card in hand]

    @classmethod
    def deal(cls, setup: Setup, chance: Chance, *, remember: bool = False) -> "Dealer":
        """A new game. `remember` keeps the trail that players need to count cards."""
        table, pile = Table.dealt(setup), [card.number for card in setup.deck.cards]
        chance.shuffle(pile)
        hands = [[pile.pop() for _ in range(size)] for size in table.hands]
        return cls(table, [*hands, [], pile], chance, remember=remember)

    def copy(self) -> "Dealer":
        """A game that goes on by itself, with the same luck to come."""
        twin = copy(self)
        twin.table, twin.places = self.table.copy(), [place.copy() for place in self.places]
        twin._chance, twin.trail = copy(self._chance), copy(self.trail)
        twin._waiting, twin._next_pile = Movements(self._waiting), self._next_pile.copy()
        return twin

    def options(self) -> Sequence[Option]:
        """What `seat` may answer to `question`: moves, or card numbers."""
        if self.question == "move":
            return legal_moves(self.table, self.places[self.seat])
        return self.peeked or (tuple(self.places[self.seat]) if self.question else ())

    @property
    def payers(self) -> list[int]:
        """The seats that have yet to choose a card for the pile, in the order they are asked."""
        paying = (each for each in self._waiting if each.needs_choice and each.destination == PILE)
        return [movement.source for movement in paying]

    def decide(self, option: Option) -> Move | None:
        """Go on with one of the options. Returns the move, as recorded, once it is complete."""
        table = self.table
        if isinstance(option, Move):
            self.mover, self.move = self.seat, option
            if option.verb == "apply" and option.effect and self._peek(option.effect):
                return None
            if self.trail is not None and not option.effect:
                self.trail.append((TurnTaken(self.seat, table.districts[self.seat], option), None))
            self.events = apply(table, option, self._waiting)
        elif self.peeked:
            assert self.move
            self.peeked, self.move = (), replace(self.move, card=option)
            self.events = apply(table, self.move, self._waiting)
        else:
            self._move_unseen(self._waiting.pop(0), option)
        # The rules have written down the movements. They happen in turn, up to a secret choice.
        while self._waiting:
            if (movement := self._waiting[0]).needs_choice:
                self.seat = movement.source
                self.question = "pay" if movement.destination == PILE else "give"
                return None
            self._carry_out(self._waiting.pop(0))
        self.seat, self.question = table.turn, "move" if table.winner is None else None
        return self.move

    def _peek(self, effect: Effect) -> bool:
        """A move that names one of the cards that it draws needs its player to see them first."""
        count = peeks(self.table, effect)
        if self.table.pile < count:
            self._next_pile = self._shuffled(self.table.discard)
        if count:
            self.question = "discard"
            self.peeked = tuple((self._next_pile + self.places[PILE])[-count:])
        return count > 0

    def _carry_out(self, movement: Movement) -> None:
        source, destination, cards, blind = movement
        if not cards:
            heap = self.places[source]
            self._move_unseen(movement, heap[self._chance.randrange(len(heap)) if blind else -1])
            return
        if destination == FACE_UP:
            self.places[source].remove(*cards)
        elif destination == PILE:
            self.places[PILE] = self._next_pile or self._shuffled([*self.places[PILE], *cards])
            self._next_pile = []
        else:
            self.places[destination] += cards
        if self.trail is not None:
            self.trail.append((movement, None))

    def _move_unseen(self, movement: Movement, card: int) -> None:
        """Only those whose hands the card leaves or enters see which it is."""
        source, destination, _, _ = movement
        self.places[source].remove(card)
        self.places[destination].append(card)
        if destination == PILE:
            self._chance.shuffle(self.places[PILE])
        if self.trail is not None:
            ends = (self.mover if place == PEEK else place for place in (source, destination))
            self.trail.append((movement._replace(cards=(card,)), tuple(ends)))

    def _shuffled(self, cards: Sequence[int]) -> list[int]:
        shuffled = list(cards)
        self._chance.shuffle(shuffled)
        return shuffled
