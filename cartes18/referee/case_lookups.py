"""Choosing the facts that only read the deck: which cards fit, and what their role does."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from cartes18.deck.descriptions import Description
from cartes18.deck.model import WILD, Deck
from cartes18.referee.cases import cards
from cartes18.referee.fact import Fact
from cartes18.referee.reading.slots import Slot, Slots
from cartes18.referee.reading.tokens import UNKNOWN
from cartes18.rules.moves import SIDES


class CardLookups:
    """What a question asks about the cards. One that `is_on_a_deed` asks what is allowed."""

    def __init__(self, slots: Slots, deck: Deck, is_on_a_deed: bool) -> None:
        self._slots, self._deck, self._is_on_a_deed = slots, deck, is_on_a_deed

    @cached_property
    def asks_for_a_card(self) -> bool:
        """As "which card", "what number" and "which is it?" do; "which effect" does not."""
        slots = self._slots
        is_which = bool(self._after_which - {"effect", "seats", "player", "do"})
        is_other = (
            slots.has("win", "must", "players", "seats", "effect", "trigger") or self._is_on_a_deed
        )
        is_bare = not (slots.deeds or slots.places or any(s.mention.side for s in slots.cards))
        is_what = slots.has("what", "show", "or") and is_bare and not slots.has("who")
        case_cards = [slot for slot in slots.cards if slot.laid(self._deck)]
        is_card = (
            is_which or is_what or slots.has("number") or (slots.has("trait") and bool(case_cards))
        )
        return is_card and not (is_other or slots.order)

    @cached_property
    def _after_which(self) -> set[str]:
        """The tags that follow "which"; the first of all, if it ends the question."""
        items = self._slots.items
        return {after.tag for item, after in pairwise([*items, *items[:1]]) if item.tag == "which"}

    def facts(self) -> Iterator[Fact]:
        """What is said of one card is joined; what follows "not" is left out."""
        slots = self._slots
        described = [slot for slot in slots.cards if slot.is_described]
        excluded = [slot.mention.card for slot in described if slot.is_excluded]
        wanted = [slot for slot in described if not slot.is_excluded]
        wanted = [slot for slot in wanted if not slot.is_alternative] or wanted
        numbered = [slot.mention.card for slot in wanted if slot.mention.card.number is not None]
        vague = [slot.mention.card for slot in wanted if slot.mention.card.number is None]
        joined = Description().adding(*(trait for card in vague for trait in card.traits))
        is_asked = slots.has("which", "what", "number", "show", "howmany") or self.asks_for_a_card
        is_asked = is_asked or (slots.has("who") and slots.has("is"))
        is_plain = not slots.has(UNKNOWN, "place", "trigger", "reach", "effect", "can")
        is_plain &= not (slots.deeds or slots.has("me", "he"))
        is_plural = any(slot.mention.count == "some" for slot in wanted)
        if self._names_rules(wanted, joined):
            # For one role, its article says more.
            roles = dict.fromkeys(card.role for card in vague if card.role)
            yield from (cards.role_fact(self._deck, role) for role in roles if len(roles) > 1)
        elif numbered and not is_plural and (is_asked or is_plain or self._is_one_card(wanted)):
            yield from self._printed(numbered)
        elif vague and (
            is_asked or is_plain or (joined and joined.colour and len(joined.traits) > 1)
        ):
            yield from self._printed([joined] if joined else vague, excluded)

    def _names_rules(self, wanted: list[Slot], joined: Description | None) -> bool:
        """Whether "the Thief", "Left" or "a wild" stands for its rule, and not for its cards."""
        slots, traits = self._slots, [t for slot in wanted for t in slot.mention.card.traits]
        are_sides = all(trait.field in SIDES for trait in traits)
        are_names = all(trait.field in SIDES or trait.value == WILD for trait in traits)
        are_names &= len(traits) == len(wanted) and all(s.mention.count == 1 for s in wanted)
        is_one_card = joined and len(joined.traits) > 1 and not slots.has("or")
        has_cards = any(s.mention.is_blank and s.mention.count == "some" for s in slots.cards)
        is_list = (
            slots.has("number", "show")
            or (slots.has("what") and has_cards)
            or (slots.has("trait") and are_sides)
            or (self._after_which - {UNKNOWN, "trait"} and not slots.has("effect"))
            or any(slot.is_excluded and slot.is_described for slot in slots.cards)
        )
        return are_names and not (is_one_card or is_list)

    def _is_one_card(self, wanted: list[Slot]) -> bool:
        """Whether one number is surely a card's, as in "the 6" and not in "is six too many?"."""
        numbered = [slot.mention for slot in wanted if slot.mention.card.number is not None]
        return len(numbered) == 1 and len(numbered[0].tokens) > 1 and not self._slots.deeds

    def _printed(
        self, wanted: list[Description], excluded: Sequence[Description] = ()
    ) -> Iterator[Fact]:
        """The cards that fit; if they share a role, what it does too."""
        fact = cards.card_fact(self._deck, wanted, excluded)
        yield fact
        roles = {self._deck.by_number[card].role for card in fact.cards or ()}
        if len(roles) == 1:
            yield cards.role_fact(self._deck, roles.pop())
