"""Choosing the facts that only read a real table: where, how many, who sits where."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from cartes18.game.moment import Moment
from cartes18.referee.cases import cards
from cartes18.referee.fact import Fact
from cartes18.referee.reading.slots import Person, Slot, Slots
from cartes18.referee.referents import Referents
from cartes18.referee.table import places, turns, wins


class Lookups:
    """What a question asks to be told, apart from any move."""

    def __init__(self, slots: Slots, meant: Referents, moment: Moment) -> None:
        self._slots, self._meant, self._moment = slots, meant, moment
        self._table, self._deck = moment.table, moment.table.setup.deck

    @cached_property
    def zones(self) -> list[Slot]:
        """The mentions of zones that are asked about, other than those of the waiting effects."""
        waiting = [effect.zone for effect in self._table.pending]
        is_asked = self._slots.has("reach", "who", "in", "is")
        is_asked &= all(
            deed.verb == "use" and not waiting for deed in self._slots.deeds if not deed.is_done
        )
        return [
            slot
            for slot in self._slots.cards
            if is_asked and slot.verb != "have" and slot.zone(self._deck) not in (None, *waiting)
            if slot.side == "zone" or self._slots.has("reach")
        ]

    def facts(self) -> Iterator[Fact]:
        slots, table, meant = self._slots, self._table, self._meant
        for slot in slots.cards:
            is_placed = slot.place and slot.laid(self._deck) and not slots.deeds
            if slot.is_described and (slots.has("where") or is_placed):
                fitting = slot.mention.card.cards(self._deck)
                yield from (places.where_fact(self._moment, card) for card in fitting[:3])
        for slot in self.zones[:1]:
            owners = [table.owner(card) for card in meant.face_up(slot) if slot.laid(self._deck)]
            seat = meant.seat(slot.owner) if slot.is_owned else next(iter(owners), None)
            seat = table.turn if seat is None else seat
            asked = [each for each in meant.named if each != seat]
            zone = slot.zone(self._deck) or ""
            yield places.reach_fact(table, seat, zone, asked[0] if len(asked) == 1 else None)
        if slots.has("seat") and not (slots.deeds or slots.has("can")):
            is_from_me = len(meant.named) == 1 and not slots.has("who")  # "Is Bob on my left?"
            yield from (places.seat_fact(table, s) for s in meant.named[-1:] if not is_from_me)
            yield places.seat_fact(table, meant.speaker)
        is_order = slots.has("turn", "next") or (slots.has("then") and not slots.deeds)
        if table.winner is None and is_order and not meant.roles:
            after = (b for a, b in pairwise(slots.items) if (a.tag, b.tag) == ("then", "name"))
            seats = [seat for name in after for seat in meant.seats(Person("name", name.value))]
            yield from (turns.follower_fact(table, seat) for seat in seats if seat != table.turn)
            yield turns.turn_fact(table)
        if {"pile", "discard"} & set(slots.places):
            yield places.piles_fact(table)
        if slots.has("howmany", "what") and {"hand", "district"} & set(slots.places):
            yield from (places.player_fact(table, seat) for seat in meant.named or [meant.speaker])
        elif slots.has("have") and not (slots.deeds or slots.has("can", "must", "win", "effect")):
            yield from self._holdings()
        if slots.has("which", "what", "trait") and not (
            slots.deeds or slots.has("trigger", "effect")
        ):
            named = [s.mention.card for s in slots.cards if s.laid(self._deck)]
            yield from [cards.card_fact(self._deck, named)] if named else []

    def _holdings(self) -> Iterator[Fact]:
        """ "Has Emma two reds?", "Has Dora a card too many?"."""
        had = [slot for slot in self._slots.cards if slot.verb in ("have", "hold")]
        for seat in self._meant.named[:1] if had and self._table.winner is None else ():
            if had[0].mention.card.colour and had[0].place != "hand":
                yield wins.standing_fact(self._table, seat)
            elif not had[0].is_described:
                yield places.player_fact(self._table, seat)
