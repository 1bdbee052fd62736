"""Which players, cards and effects of a real table a question's words mean."""

from collections.abc import Sequence
from functools import cached_property

from cartes18.referee.cases.allowed import Target
from cartes18.referee.reading.slots import ME, Person, Slot, Slots
from cartes18.referee.trials import spare_cards
from cartes18.referee.verbs import roles_meant
from cartes18.rules.moves import Effect
from cartes18.rules.table import Table


class Referents:
    """The slots of a question, held against a table."""

    def __init__(self, slots: Slots, table: Table) -> None:
        self._slots, self._table, self._deck = slots, table, table.setup.deck
        self._hidden = spare_cards(table)

    @cached_property
    def speaker(self) -> int:
        """The player to move, unless a card that "I" own, or have just laid, is another's."""
        for slot in self._slots.cards:
            is_mine = slot.owner == ME and (
                (slot.is_owned and not slot.place) or slot.when == "just"
            )
            owner = self._table.owner(slot.mention.card.number)
            if is_mine and owner is not None:
                return owner
        return self._table.turn

    @cached_property
    def named(self) -> list[int]:
        """The seats of those who are named or pointed at, in the order of the question."""
        people = [person for person in (*self._slots.order, *self._slots.people) if person != ME]
        is_named = any(person.kind == "name" and self.seats(person) for person in people)
        people = [person for person in people if person.kind == "name" or not is_named]
        return list(dict.fromkeys(seat for person in people for seat in self.seats(person)))

    @property
    def gone(self) -> list[int]:
        players = self._table.setup.players
        return [s for s in self._table.gone if Person("name", players[s]) in self._slots.people]

    def seats(self, person: Person) -> list[int]:
        """Where someone may sit; nowhere for a stranger."""
        circle = self._table.seated
        if person.kind == "seat":
            offsets = Target(person.value, person.steps).seats(len(circle))
            return [circle[(circle.index(self.speaker) + each) % len(circle)] for each in offsets]
        if person.kind == "name":
            return [seat for seat in circle if self._table.setup.players[seat] == person.value]
        return [self.speaker] if person == ME else []

    def seat(self, person: Person) -> int:
        """In doubt, that of the player to move."""
        seats = self.seats(person)
        return seats[0] if len(seats) == 1 else self._table.turn

    def hidden(self, slot: Slot) -> list[int]:
        """The face-down cards that a mention may be."""
        return [card for card in slot.mention.card.cards(self._deck) if card in self._hidden]

    def face_up(self, slot: Slot, among: Sequence[int] = ()) -> list[int]:
        """The face-up cards that it may be: its owner's if some are, else those `among` seats."""
        fitting = [card for card in slot.mention.card.cards(self._deck) if card not in self._hidden]
        if slot.place == "discard" and (found := [c for c in fitting if c in self._table.discard]):
            return found
        for seats in (self.seats(slot.owner) if slot.is_owned else [], among):
            if theirs := [card for card in fitting if self._table.owner(card) in seats]:
                return theirs
        return fitting

    def effects(self, waiting: Sequence[Effect], verb: str) -> list[Effect]:
        """Those of some effects that a verb may mean; of several, those whose role is named."""
        roles = roles_meant(
            verb, {each.role: self._deck.roles[each.role].effect for each in waiting}
        )
        meant = [effect for effect in dict.fromkeys(waiting) if effect.role in roles]
        return [effect for effect in meant if effect.role in self.roles] or meant

    @cached_property
    def roles(self) -> list[str]:
        """Those that are named alone, as an effect is."""
        cards = (slot.mention.card for slot in self._slots.cards)
        return [card.role for card in cards if card.role and not (card.colour or card.number)]

    def is_tool(self, slot: Slot, table: Table) -> bool:
        """Whether a mention names a waiting effect or its couple, and not a card to take."""
        card = slot.mention.card
        names_effect = any(
            card.role in (None, effect.role) and card.zone in (None, effect.zone)
            for effect in table.pending
        )
        is_vague = card.number is None and card.colour is None and bool(card.traits)
        is_theirs = slot.is_owned and self.seats(slot.owner) not in ([], [table.turn])
        is_used = slot.verb in ("using", "play", "instead") or slot.when == "just"
        return is_used or (is_vague and names_effect and not (is_theirs and slot.deed))
