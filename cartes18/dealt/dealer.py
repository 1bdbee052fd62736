"""A game whose face-down cards really exist. It says who must decide, and waits for them."""

from collections.abc import Sequence
from copy import copy
from typing import Literal

from cartes18.dealt.chance import Chance
from cartes18.dealt.movements import FACE_UP, Action, Movement, Movements, Observation
from cartes18.rules.events import Events
from cartes18.rules.moves import Effect, Move, cached_move
from cartes18.rules.roles import ROLE_RULES
from cartes18.rules.table import DEALT, PEEK, PILE, Setup, Table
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
        pile = [card.number for card in setup.deck.cards]
        chance.shuffle(pile)
        hands = [[pile.pop() for _ in range(DEALT)] for _ in setup.players]
        return cls(Table.dealt(setup), [*hands, [], pile], chance, remember=remember)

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

    def decide(self, option: Option) -> Move | None:
        """Go on with one of the options. Returns the move, as recorded, once it is complete."""
        table = self.table
        if isinstance(option, Move):
            self.mover, self.move = self.seat, option
            if option.effect:
                if option.verb == "apply" and self._peek(option.effect):
                    return None
            elif self.trail is not None:
                self.trail.append((Action(self.seat, table.districts[self.seat], option), None))
            self.events = apply(table, option, self)
        elif self.peeked:
            assert self.move
            self.peeked, self.move = (), cached_move("apply", option, None, self.move.effect)
            self.events = apply(table, self.move, self)
        else:
            self._resume(option)
        if self._waiting:
            self.seat, destination, _, _ = self._waiting[0]
            self.question = "pay" if destination == PILE else "give"
            return None
        self.seat, self.question = table.turn, "move" if table.winner is None else None
        return self.move

    # The dealer is the table's `FaceDown`. Cards move at once, until someone must choose one:
    # the rest of the move then waits its turn.

    def reveal(self, place: int, card: int) -> None:
        if self._waiting:
            self._waiting.reveal(place, card)
            return
        self.places[place].remove(card)
        if self.trail is not None:
            self.trail.append((Movement(place, FACE_UP, (card,)), None))

    def receive(self, seat: int, card: int) -> None:
        if self._waiting:
            self._waiting.receive(seat, card)
            return
        self.places[seat].append(card)
        if self.trail is not None:
            self.trail.append((Movement(FACE_UP, seat, (card,)), None))

    def reshuffle(self, cards: tuple[int, ...]) -> None:
        if self._waiting:
            self._waiting.reshuffle(cards)
            return
        self.places[PILE], self._next_pile = self._next_pile or self._shuffled(cards), []
        if self.trail is not None:
            self.trail.append((Movement(FACE_UP, PILE, cards), None))

    def transfer(self, source: int, destination: int) -> None:
        if self._waiting or source >= 0:
            self._waiting.transfer(source, destination)
        elif self.trail is None and destination != PILE:  # The commonest case, made quick.
            self.places[destination].append(self.places[source].pop())
        else:
            self._pass_on(source, destination, self.places[source].pop())

    def exchange(self, seat: int, target: int) -> None:
        if self._waiting:
            self._waiting.exchange(seat, target)
            return
        self._take_blind(target, seat)
        self.transfer(seat, target)

    def _resume(self, card: int) -> None:
        """Move the card that was chosen, then those that waited for it."""
        (source, destination, _, _), *rest = self._waiting
        self._waiting.clear()
        self.places[source].remove(card)
        self._pass_on(source, destination, card)
        for movement in rest:
            source, destination, cards, blind = movement
            if self._waiting:
                self._waiting.append(movement)
            elif blind:
                self._take_blind(source, destination)
            elif not cards:
                self.transfer(source, destination)
            elif destination == FACE_UP:
                self.reveal(source, *cards)
            elif destination == PILE:
                self.reshuffle(cards)
            else:
                self.receive(destination, *cards)

    def _peek(self, effect: Effect) -> bool:
        """A move that names one of the cards that it draws needs its player to see them first."""
        count = ROLE_RULES[effect.role].peeks(self.table)
        if self.table.pile < count:
            self._next_pile = self._shuffled(self.table.discard)
        if count:
            self.question = "discard"
            self.peeked = tuple((self._next_pile + self.places[PILE])[-count:])
        return count > 0

    def _take_blind(self, source: int, destination: int) -> None:
        hand = self.places[source]
        self._pass_on(source, destination, hand.pop(self._chance.randrange(len(hand))))

    def _pass_on(self, source: int, destination: int, card: int) -> None:
        """A card arrives face down: only those whose hands it left or enters see which."""
        self.places[destination].append(card)
        if destination == PILE:
            self._chance.shuffle(self.places[PILE])
        if self.trail is not None:
            ends = (self.mover if place == PEEK else place for place in (source, destination))
            self.trail.append((Movement(source, destination, (card,)), tuple(ends)))

    def _shuffled(self, cards: Sequence[int]) -> list[int]:
        shuffled = list(cards)
        self._chance.shuffle(shuffled)
        return shuffled
