"""Choosing the facts that only read a real table: where, how many, who sits where."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from cartes18.game.moment import Moment
from cartes18.referee.cases import cards
from cartes18.referee.fact import Fact
from cartes18.referee.reading.slots import Person, Slot, Slots
from cartes18.referee.reading.tokens import UNKNOWN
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

    @property
    def asks_where(self) -> bool:
        """As "who has the 9?" and "who took it?" do too."""
        slots = self._slots
        is_held = slots.has("have") or (slots.did("steal", "take") and not self._table.pending)
        is_other = slots.has("can", "win", "if") or self._meant.named
        return slots.has("where") or bool(slots.has("who") and is_held and not is_other)

    def facts(self) -> Iterator[Fact]:
        slots, table, meant = self._slots, self._table, self._meant
        for slot in slots.cards:
            is_placed = slot.place and slot.laid(self._deck) and not slots.deeds
            if slot.is_described and (self.asks_where or is_placed):
                fitting = slot.mention.card.cards(self._deck)
                fitting.sort(key=lambda card: table.owner(card) is None)
                yield from (places.where_fact(self._moment, card) for card in fitting[:3])
        for slot in self.zones[:1]:
            owners = [table.owner(card) for card in meant.face_up(slot) if slot.laid(self._deck)]
            seat = meant.seat(slot.owner) if slot.is_owned else next(iter(owners), None)
            seat = table.turn if seat is None else seat
            asked = [each for each in meant.named if each != seat]
            zone = slot.zone(self._deck) or ""
            yield places.reach_fact(table, seat, zone, asked[0] if len(asked) == 1 else None)
        if slots.has("seat") and not (slots.deeds or slots.has("can")):
            # "Is Bob on my left?", "Who is on my left?"
            is_from_me = (len(meant.named) == 1 and not slots.has("who")) or not slots.has("name")
            yield from (places.seat_fact(table, s) for s in meant.named[-1:] if not is_from_me)
            yield places.seat_fact(table, meant.speaker)
        is_order = slots.has("turn", "next") or (slots.has("then") and not slots.deeds)
        if table.winner is None and is_order and not meant.roles:
            after = (b for a, b in pairwise(slots.items) if (a.tag, b.tag) == ("then", "name"))
            seats = [seat for name in after for seat in meant.seats(Person("name", name.value))]
            yield from (turns.follower_fact(table, seat) for seat in seats if seat != table.turn)
            yield turns.turn_fact(table)
        is_rest = slots.has("howmany") and slots.has("have") and not slots.has("me", "name", "in")
        if {"pile", "discard"} & set(slots.places) or (is_rest and self._is_about_any_card):
            yield places.piles_fact(table)
        is_counted = slots.has("howmany") and slots.has("have", "to") and bool(slots.people)
        if is_counted or (slots.has("howmany", "what") and {"hand", "district"} & {*slots.places}):
            yield from (places.player_fact(table, seat) for seat in meant.named or [meant.speaker])
        elif slots.has("have") and not (slots.deeds or slots.has("can", "must", "win", "effect")):
            yield from self._holdings()
        if slots.has("which", "what", "trait") and not (
            slots.deeds or slots.has("trigger", "effect")
        ):
            named = [s.mention.card for s in slots.cards if s.laid(self._deck)]
            yield from [cards.card_fact(self._deck, named)] if named else []

    @property
    def _is_about_any_card(self) -> bool:
        return bool(self._slots.cards) and not any(s.is_described for s in self._slots.cards)

    def _holdings(self) -> Iterator[Fact]:
        """For "has Emma two reds?" and "has Dora a card too many?"."""
        had = [slot for slot in self._slots.cards if slot.verb in ("have", "hold")]
        if any((a.tag, b.tag) == ("have", UNKNOWN) for a, b in pairwise(self._slots.items)):
            return  # "Papa a vu mes cartes."
        for seat in self._meant.named[:1] if had and self._table.winner is None else ():
            if had[0].mention.card.colour and had[0].place != "hand":
                yield wins.standing_fact(self._table, seat)
            elif not had[0].is_described:
                yield places.player_fact(self._table, seat)
