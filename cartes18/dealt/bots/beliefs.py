"""Where a player thinks that the hidden cards are, and deals drawn to fit.

What is possible comes from `Knowledge`, told of the player's secrets as well as of the record. What
is likely is a rough probability for each card in each place. It follows cards that were seen, and
supposes that people collect what they lay, and win when they can.
"""

from collections.abc import Iterable
from random import Random

from cartes18.dealt.bots.colours import ANY_COLOUR, Colours
from cartes18.dealt.movements import FACE_UP, Movement, Observation, TurnTaken
from cartes18.dealt.view import PlayerView
from cartes18.game.knowledge import Knowledge
from cartes18.rules.table import PEEK, PILE, Table

# How the odds of holding a card change, when a player...
_DID_NOT_WIN = 0.03  # ...could have won with it, and did not;
_LAID_ITS_COLOUR = 2.0  # ...lays a card that goes with it;
_DREW_INSTEAD = 0.5  # ...draws, though it would go with their district.
_TINY = 1e-6


class Beliefs:
    """Tell it each of `view.seen` in turn with `observe`, then ask it for deals."""

    def __init__(self, view: PlayerView) -> None:
        self._view, self._colours = view, Colours(view.table.setup.deck)
        start, hidden = _first_table(view)
        self._knowledge = Knowledge(start)
        self._sizes = [*start.hands, 0, start.pile]
        self._odds = {card: [size / len(hidden) for size in self._sizes] for card in hidden}
        self._slots: list[tuple[int, dict[int, float]]] | None = None
        self._in_pile: set[int] = set()

    def observe(self, seen: Observation) -> None:
        if isinstance(seen, TurnTaken):
            self._read_into(seen)
        else:
            _tell(self._knowledge, seen)
            self._follow(seen)

    def deal(self, rng: Random) -> list[list[int]]:
        """The cards of each place, as a `Dealer` takes them."""
        slots = self._open_slots()
        holder: dict[int, int] = {}
        for index, (_, weights) in enumerate(slots):
            free = [card for card in weights if card not in holder]
            if free:
                holder[rng.choices(free, [weights[card] for card in free])[0]] = index
            elif not self._free_a_card(index, holder, set()):
                # A record may be accepted although no deal fits it: any card will then do.
                holder[next(card for card in self._odds if self._is_free(card, holder))] = index
        for card in self._odds:
            if card not in self._in_pile and self._is_free(card, holder):
                self._find_a_slot(card, holder, set())
        places: list[list[int]] = [[] for _ in self._sizes]
        for card, index in holder.items():
            places[slots[index][0]].append(card)
        places[PILE] = [card for card in self._odds if self._is_free(card, holder)]
        places[self._view.seat] = list(self._view.hand)
        rng.shuffle(places[PILE])
        return places

    def _is_free(self, card: int, holder: dict[int, int]) -> bool:
        return card not in holder and card not in self._view.hand

    def _open_slots(self) -> list[tuple[int, dict[int, float]]]:
        """Each card of another hand: its seat, and a weight for each card that it could be."""
        if self._slots is None:
            view, odds = self._view, self._odds
            self._in_pile = set(self._knowledge.candidates(PILE))
            self._slots = [
                (seat, {c: _weight(odds[c], seat) for c in cards if c not in view.hand})
                for seat in range(len(view.table.hands))
                if seat != view.seat
                for cards in self._knowledge.slots(seat)
            ]
            self._slots.sort(key=lambda slot: len(slot[1]))
        return self._slots

    def _free_a_card(self, index: int, holder: dict[int, int], tried: set[int]) -> bool:
        """Fill a slot, by handing other cards to the slots that hold its candidates."""
        for card in self._open_slots()[index][1]:
            if card not in tried:
                tried.add(card)
                if card not in holder or self._free_a_card(holder[card], holder, tried):
                    holder[card] = index
                    return True
        return False

    def _find_a_slot(self, card: int, holder: dict[int, int], tried: set[int]) -> bool:
        """Put in a hand a card that cannot be in the pile, in the end in place of one that can."""
        for other, index in list(holder.items()):
            if index not in tried and card in self._open_slots()[index][1]:
                tried.add(index)
                if other in self._in_pile:
                    del holder[other]
                elif not self._find_a_slot(other, holder, tried):
                    continue
                holder[card] = index
                return True
        return False

    def _follow(self, movement: Movement) -> None:
        source, destination, cards, _ = movement
        for card in cards:
            self._odds.pop(card, None)
            if destination != FACE_UP:
                self._odds[card] = [0.0] * len(self._sizes)
                self._odds[card][destination] = 1.0
        if not cards:
            for odds in self._odds.values():
                moved = odds[source] / self._sizes[source]
                odds[source] -= moved
                odds[destination] += moved
        for place, change in ((source, -1), (destination, 1)):
            if place != FACE_UP:
                self._sizes[place] += change * (len(cards) or 1)
        if cards and source != FACE_UP:
            self._balance([source])

    def _read_into(self, turn: TurnTaken) -> None:
        seat, district, move = turn
        if seat == self._view.seat:
            return
        colour_of, shared = self._colours.of, ANY_COLOUR
        for card, _ in district:
            shared &= colour_of[card]
        if winning := self._colours.winning(district):
            self._scale(seat, winning, _DID_NOT_WIN)
        elif move.verb == "draw" and district:
            self._scale(seat, shared, _DREW_INSTEAD)
        elif move.verb == "play" and move.card is not None:
            self._scale(seat, shared & colour_of[move.card], _LAID_ITS_COLOUR)

    def _scale(self, seat: int, colours: int, factor: float) -> None:
        for card, odds in self._odds.items():
            if self._colours.of[card] & colours:
                odds[seat] *= factor
        self._balance([seat])

    def _balance(self, places: Iterable[int]) -> None:
        """Bring the figures back towards sense: a place holds its size, a card is in one place."""
        for place in places:
            total = sum(odds[place] for odds in self._odds.values())
            for odds in self._odds.values():
                odds[place] *= self._sizes[place] / (total or 1)
        for odds in self._odds.values():
            total = sum(odds) or 1
            odds[:] = [share / total for share in odds]


def _weight(odds: list[float], seat: int) -> float:
    return (odds[seat] + _TINY) / (1.02 - odds[seat])


def _first_table(view: PlayerView) -> tuple[Table, list[int]]:
    """A table with the hidden cards and heaps that there were before the first thing seen."""
    table = view.table
    face_up = {*table.discard, *(laid.card for district in table.districts for laid in district)}
    sizes = [*table.hands, 0, table.pile]
    for seen in reversed(view.seen):
        if isinstance(seen, Movement):
            for place, change in ((seen.source, 1), (seen.destination, -1)):
                if place == FACE_UP:
                    face_up ^= set(seen.cards)
                else:
                    sizes[place] += change * (len(seen.cards) or 1)
    hands = sizes[:PEEK]
    start = Table(table.setup, 0, [() for _ in hands], hands, sizes[PILE], tuple(face_up))
    return start, [card for card in table.setup.deck.by_number if card not in face_up]


def _tell(knowledge: Knowledge, movement: Movement) -> None:
    """A card seen in secret counts as shown and picked up again."""
    source, destination, cards, _ = movement
    if not cards:
        knowledge.transfer(source, destination)
        return
    if (source, destination) == (FACE_UP, PILE):
        knowledge.shuffle_in(cards)
        return
    if source == PILE:
        source = PEEK if destination == FACE_UP else destination
        knowledge.transfer(PILE, source)
    if source != FACE_UP:
        knowledge.reveal(source, cards[0])
    if destination == PILE:
        knowledge.receive(PEEK, cards[0])
        knowledge.transfer(PEEK, PILE)
    elif destination != FACE_UP:
        knowledge.receive(destination, cards[0])
