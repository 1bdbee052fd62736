"""Choosing the facts on whether waiting effects work on what a question names."""

from collections.abc import Iterator

from cartes18.deck.model import Deck
from cartes18.referee.cases import cards
from cartes18.referee.fact import Fact
from cartes18.referee.reading.slots import Deed, Slot, Slots
from cartes18.referee.referents import Referents
from cartes18.referee.table import effects, places, turns
from cartes18.referee.table.effects import Situation
from cartes18.rules.moves import Effect


class Targets:
    """The cards and players that a question aims at. `laying` is the card that would be laid."""

    def __init__(self, slots: Slots, meant: Referents, deck: Deck, laying: Slot | None) -> None:
        self._slots, self._meant, self._deck, self._laying = slots, meant, deck, laying

    def facts(self, situation: Situation, deed: Deed | None) -> Iterator[Fact]:
        """Whether the waiting effects work on what is named. What cannot be done comes first."""
        table, slots = situation.table, self._slots
        asked = self._meant.effects(table.pending, deed.verb if deed else "use")
        may_skip = effects.skip_fact(situation, (asked or table.pending)[0])
        subjects = self._meant.seats(deed.subject) if deed else []
        is_victim = bool(subjects) and table.turn not in subjects
        if not asked:
            yield from () if situation.laid else [turns.no_effect_fact(table, table.turn)]
        elif not is_victim and (
            (deed and deed.verb == "skip") or (slots.has("must") and may_skip.yes)
        ):
            yield may_skip
        else:
            found = [
                *self._sources(situation, asked, deed),
                *self._aims(situation, asked, deed),
                *self._counts(situation, asked, deed),
            ]
            refused = [fact for fact in found if not fact.yes]
            is_forced = slots.has("must") and not (deed and deed.verb == "pay")
            yield from refused[:1] or found[: 0 if is_forced else 2]

    def _wanted(self, situation: Situation, deed: Deed | None) -> list[Slot]:
        objects = self._slots.objects(deed) if deed else []
        return [slot for slot in objects if not self._meant.is_tool(slot, situation.table)]

    def _sources(
        self, situation: Situation, asked: list[Effect], deed: Deed | None
    ) -> Iterator[Fact]:
        """A card is wanted from the wrong place."""
        slots, wanted = self._slots, self._wanted(situation, deed)
        places = [slot.place for slot in wanted if slot.place and slot.is_taken_from]
        is_held = slots.has_value("have", "hand") and slots.has("instead")
        is_held = (is_held and bool(wanted)) or (not wanted and slots.comes_from("hand"))
        for place in places + ["hand"] * is_held:
            wrong = [cards.source_fact(self._deck, effect.role, place) for effect in asked]
            yield from filter(None, wrong[:1] if all(wrong) else [])

    def _counts(
        self, situation: Situation, asked: list[Effect], deed: Deed | None
    ) -> Iterator[Fact]:
        """Several cards are wanted from one effect."""
        counts = [slot.mention.count for slot in self._wanted(situation, deed)]
        is_one_effect = sum(effect in asked for effect in situation.table.pending) == 1
        is_many = counts not in ([], [1], [0]) and not self._slots.has("or", "instead")
        if is_one_effect and is_many and deed and deed.verb != "draw":
            yield from filter(None, [cards.one_card_fact(self._deck, asked[0].role)])

    def _aims(self, situation: Situation, asked: list[Effect], deed: Deed | None) -> Iterator[Fact]:
        table, slots, meant = situation.table, self._slots, self._meant
        seats = [seat for seat in meant.named if seat != table.turn]
        if slots.has("self") or (
            not seats and deed and deed.verb == "pay" and meant.seats(deed.subject) == [table.turn]
        ):
            seats.append(table.turn)
        named = [s for s in slots.cards if s.mention.card.traits and s is not self._laying]
        named = [slot for slot in named if not meant.is_tool(slot, table)]
        wanted = [slot for slot in named if deed and slot.deed is deed]
        owners: list[int | None] = []
        for slot in wanted or named:
            found = meant.face_up(slot, seats)
            said = meant.seats(slot.owner) if slot.is_owned and not slot.laid(self._deck) else []
            if wanted and len(said) == 1 and said[0] not in (table.turn, *map(table.owner, found)):
                yield places.player_fact(table, said[0])  # They have no such card.
                continue
            found = [card for card in found if wanted or table.owner(card) != table.turn]
            facts = [effects.card_fact(situation, asked, card) for card in found]
            if wanted and not found and (laid := slot.laid(self._deck)):
                facts = [effects.card_fact(situation, asked, laid.card)]
            # Of the cards that "a blue" may be, one that can be taken settles it.
            best = max(filter(None, facts), key=lambda fact: bool(fact.yes), default=None)
            if best and (wanted or best.effects):
                yield best
                owners += map(table.owner, found)
        aimed = [effect for effect in asked if effect.zone]
        for seat in seats if aimed and not (wanted and owners) else ():
            if seat not in owners:
                yield effects.player_fact(situation, aimed, seat)
