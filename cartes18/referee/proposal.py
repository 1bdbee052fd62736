"""The case that a question's slots propose, where there is no table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from cartes18.deck.descriptions import Description
from cartes18.deck.model import PLAIN_COLOURS, Deck
from cartes18.referee.cases.allowed import Target
from cartes18.referee.cases.case import ANY, SOME, Case, exactly
from cartes18.referee.reading.mentions import Mention
from cartes18.referee.reading.slots import ME, THEY, Deed, Person, Slot, Slots
from cartes18.referee.reading.tokens import UNKNOWN
from cartes18.referee.verbs import EFFECT_VERBS
from cartes18.referee.wording import Stated
from cartes18.rules.house import HouseRules
from cartes18.rules.table import DISTRICT_LIMIT

# Words that may change a case, and that the slot filler passes over.
_UNUSED_TAGS = (UNKNOWN, "not", "instead", "unsure", "twice", "or")
_LOSING = ("steal", "destroy", "discard")
_HAVING = ("have", "laid", "beside", "with")


class Proposal:
    """`players` is their number, or their names in order, if the asker gave them apart."""

    def __init__(
        self, slots: Slots, deck: Deck, rules: HouseRules, players: int | tuple[str, ...] | None
    ) -> None:
        self._slots, self._deck, self._rules, self._players = slots, deck, rules, players

    @cached_property
    def case(self) -> Case:
        hand = [slot for slot in self._mine if slot.place == "hand" and slot is not self.played]
        case = Case(
            self._deck,
            self._rules,
            self._count,
            self._names,
            district=self._district(),
            play=self._stated(self.played)[0] if self.played else None,
            held=tuple(c for slot in hand if slot.is_described for c in self._stated(slot)),
            hand=self._size(hand, self._rules.hand),
            pile=self._size(self._lying_in("pile")),
            discard=self._size(self._lying_in("discard")),
        )
        return self._with_colours(case)

    @property
    def unused(self) -> list[range]:
        """The spans of the words that could matter, and that the case leaves out."""
        heaps = [slot for slot in self._mine if slot.place == "hand" or slot.deed]
        used = [slot.mention for slot in (*self._laid, *heaps, self.played) if slot]
        tokens = []
        for item in self._slots.items:
            if isinstance(item, Mention):
                tokens += [] if item in used or item.has("detailed") else item.tokens
            elif item.tag in _UNUSED_TAGS:
                tokens.append(item)
        return sorted({range(each.start, each.end) for each in tokens}, key=lambda span: span.start)

    # Who

    @cached_property
    def subject(self) -> Person:
        """Who has the effect, or lays a card; else who is asked about; else who has cards."""
        slots, deed = self._slots, self._slots.did("play")
        tools = [
            s.owner
            for s in slots.cards
            if self.is_effect(s) and not s.deed and (s.is_owned or s.verb in ("have", "trigger"))
        ]
        if tools and tools[0].kind == "name":
            return tools[0]
        if deed and not any(each.is_asked for each in slots.deeds) and not slots.has("win"):
            return deed.subject
        owners = [slot.owner for slot in slots.cards if slot.place not in ("pile", "discard")]
        is_unsaid = slots.subject == THEY or (slots.subject not in slots.people and not slots.deeds)
        return owners[-1] if owners and is_unsaid and slots.subject not in owners else slots.subject

    def target(self, deed: Deed | None) -> Target | None:
        """Whom a deed aims at, with what is said of their cards."""
        slots, subject = self._slots, self.subject
        objects = [s for s in slots.objects(deed) if not self.is_effect(s)] if deed else []
        others = [*slots.people, *(slot.owner for slot in objects)]
        others = [each for each in others if each not in (subject, ME, THEY)]
        others = [each for each in others if each.value not in self._names[:1]]
        if slots.has("self") or (not others and any(slot.is_owned for slot in objects)):
            return Target("self")
        if not others:
            return None
        theirs = [s for s in slots.cards if s.owner != subject and not self.is_effect(s)]
        held = [slot for slot in theirs if slot.place == "hand" and not slot.deed]
        laid = [slot for slot in theirs if slot.place == "district" and not slot.deed]
        counted = [slot for slot in theirs if not slot.place and slot.verb == "have"]
        district = self._size(laid or counted)
        if district == ANY and any(slot.is_described for slot in objects):
            district = SOME
        sizes = district, self._size(held or counted, self._rules.hand)
        for person in reversed(others):
            if person.kind == "name" and person.value in self._names:
                return Target("left", self._names.index(person.value), person.value, *sizes)
        seated = [person for person in others if person.kind == "seat"] or [Person("", "someone")]
        return Target(seated[0].value, seated[0].steps, "", *sizes)

    @cached_property
    def _count(self) -> int | None:
        given = self._players
        return self._slots.player_count or (len(given) if isinstance(given, tuple) else given)

    @cached_property
    def _names(self) -> tuple[str, ...]:
        """Round the table from whoever plays; none, unless all of that is known."""
        slots, order = self._slots, [person.value for person in self._slots.order]
        owners = [slot.owner for slot in slots.cards if slot.is_owned and not slot.place]
        people = [
            *owners * (not slots.deeds),
            *filter(None, [slots.mover]),
            self.subject,
            *slots.people,
        ]
        if not order and isinstance(self._players, tuple):
            order = list(self._players)
            people = [Person("name", order[0]) if each == ME else each for each in people]
        starts = [order.index(person.value) for person in people if person.value in order]
        if not starts or "" in order or len(order) != self._count:
            return ()
        return (*order[starts[0] :], *order[: starts[0]])

    # Which cards

    def is_effect(self, slot: Slot) -> bool:
        """Whether "Thief" or "Left" names the effect in question, and not a card of the case."""
        card, slots = slot.mention.card, self._slots
        is_vague = slot.is_described and card.number is None and card.colour is None
        is_played = any(each.verb in ("play", "beside") for each in slots.cards) or slots.has(
            "alone"
        )
        return is_vague and not is_played and slots.did(*EFFECT_VERBS, "discard") is not None

    @cached_property
    def _mine(self) -> list[Slot]:
        return [slot for slot in self._slots.cards if slot.owner == self.subject]

    @cached_property
    def played(self) -> Slot | None:
        """The card that is being laid."""
        slots = self._slots
        cards = [
            s for s in self._mine if s.mention.count == 1 and s.place not in ("discard", "pile")
        ]
        said = [slot for slot in cards if slot.verb == "play" and slot.when != "earlier"]
        described = [slot for slot in cards if slot.is_described]
        deed = slots.did("play")
        if deed and not any(slot.is_described or slot.mention.side for slot in said):
            # "I hold the 9, and lay it".
            said = [
                s for s in described if s.place == "hand" or (s is deed.antecedent and not said)
            ] or said
        down = [slot for slot in cards if slot.place != "hand"]
        said = said or [slot for slot in down if slot.when == "just" or slot.mention.nth == 3]
        # "With 13 and 16 down, does a wild win?"
        loose = [
            s for s in described if not s.is_placed and s.verb not in ("have", "beside", "laid")
        ]
        is_placed = any(s.is_placed or s.verb in ("have", "beside", "with") for s in self._mine)
        loose = [slot for slot in loose if slot.verb != "with"] or loose * any(
            s.is_placed or s.verb == "have" for s in self._mine
        )
        if not said and is_placed and slots.has("win", "trigger", "effect", "what"):
            is_any = slots.has("win") and not slots.has("effect", "need")
            said = [
                s for s in loose if s.laid(self._deck) or (is_any and s.mention.has("a", "one"))
            ]
            said = said[:1] if len(said) == 1 else []
        return next(
            (slot for slot in reversed(said) if slot.is_described), said[0] if said else None
        )

    @cached_property
    def _laid(self) -> list[Slot]:
        """The mentions of the district. Cards that someone just "has" are there, if described."""
        sure: list[Slot] = []
        unsure: list[Slot] = []
        for slot in self._mine:
            if (
                slot is self.played
                or slot.is_excluded
                or slot.verb in EFFECT_VERBS
                or self.is_effect(slot)
            ):
                continue
            is_size = (
                slot.mention.is_blank and slot.mention.count != 0 and not slot.mention.has("other")
            )
            if slot.verb == "play" and not slot.is_described:
                continue
            if slot.place == "district" or (
                not slot.place and slot.verb in ("laid", "beside", "play")
            ):
                sure.append(slot)
            elif not slot.place and not is_size and slot.verb in (*_HAVING, "", "win", "trigger"):
                is_sure = slot.verb == "have" or slot.mention.card.number or slot.mention.side
                (sure if is_sure else unsure).append(slot)
        # A vague card after definite ones repeats them: "…so three reds", "a Thief couple".
        first = self._mine.index(sure[0]) if sure else len(self._mine)
        unsure = [slot for slot in unsure if not (self.played and slot.verb == "trigger")]
        unsure = [slot for slot in unsure if slot.verb == "with" or self._mine.index(slot) < first]
        return [slot for slot in self._mine if slot in sure or slot in unsure]

    def _district(self) -> tuple[Stated, ...] | None:
        played, slots = self.played, self._slots
        seen = [played.laid(self._deck)] if played else []
        cards: list[Stated] = []
        for slot in self._laid:
            laid = slot.laid(self._deck)
            if not (laid and laid.card in [each.card for each in seen if each]):
                cards += self._stated(slot)
                seen.append(laid)
        for slot in self._mine if not cards else ():
            if slot.mention.nth and (slot is played or slot.place == "hand"):  # "My third green".
                return (Stated(Description(colour=slot.mention.card.colour)),) * (
                    slot.mention.nth - 1
                )
        if (
            len(set(cards)) == 1
            and any(map(self._is_one_gone, slots.cards))
            and not slots.has("self")
        ):
            cards.pop()
        room = DISTRICT_LIMIT - bool(played)
        while cards[room:] and self._retells(cards[-1], cards):
            cards.pop()
        if slots.has("unsure") or any(slot.mention.count == "some" for slot in self._laid):
            cards += [Stated()] * (DISTRICT_LIMIT - len(cards) - bool(played)) * slots.has("win")
        return tuple(cards) if self._laid or slots.has("alone") else None

    @staticmethod
    def _is_one_gone(slot: Slot) -> bool:
        """As in "I had two reds, and Bob stole one"."""
        deed, mention = slot.deed, slot.mention
        is_one = mention.is_blank and mention.count == 1 and not mention.has("card")
        return is_one and bool(deed and not deed.is_asked and deed.verb in _LOSING)

    def _retells(self, vague: Stated, cards: list[Stated]) -> bool:
        """Whether a card too many may be another one again: "the 13 and the 14, so two reds"."""
        fitting = set(vague.card.cards(self._deck))
        others = [each for each in cards if each != vague]
        if not others or len(fitting) == 1:
            return False
        others += self._stated(self.played) if self.played else []
        return any(fitting.intersection(each.card.cards(self._deck)) for each in others)

    def _stated(self, slot: Slot) -> list[Stated]:
        count = slot.mention.count
        count = count if isinstance(count, int) else DISTRICT_LIMIT if count == "full" else 1
        side = slot.side if self._rules.cards_have_ends else None
        return [Stated(slot.mention.card, side)] * min(count, DISTRICT_LIMIT + 1)

    def _lying_in(self, place: str) -> list[Slot]:
        return [slot for slot in self._slots.cards if slot.place == place]

    def _size(self, slots: Sequence[Slot], full: int = DISTRICT_LIMIT) -> range:
        """Cards that are named are only some of a heap, unless they are listed or counted."""
        counts = [slot.mention.count for slot in slots if not slot.deed]
        if len(counts) == 1 and slots[0].is_denied:
            bound = full if counts[0] == "full" else counts[0]
            return range(bound) if isinstance(bound, int) and bound else SOME
        if "full" in counts:
            return exactly(full)
        if not slots or self._slots.has("unsure"):
            return ANY
        if "some" in counts or not counts or (len(slots) == 1 and slots[0].laid(self._deck)):
            return SOME
        return exactly(sum(count for count in counts if isinstance(count, int)))

    def _with_colours(self, case: Case) -> Case:
        """Cards "of one colour", or "of different colours", are given some as an example."""
        said = {slot.mention.colours for slot in self._slots.cards} - {""}
        if len(said) != 1 and not (self.played and self.played.mention.nth == 3):
            return case
        known = [colour for each in case.cards for colour in self._colour(each)]
        spare: list[str] = [colour for colour in PLAIN_COLOURS if colour not in known]
        if "different" not in said:
            plain: list[str] = [colour for colour in known if colour in PLAIN_COLOURS]
            spare = (plain or spare * len(said))[:1] * len(case.cards)
        cards = []
        for each in case.cards:
            options = (replace(each.card, colour=colour) for colour in spare)
            card = next((card for card in options if card.cards(self._deck)), None)
            if card and card.colour and not self._colour(each):
                spare.remove(card.colour)
                each = each._replace(card=card)
            cards.append(each)
        play = cards.pop() if case.play else None
        return replace(case, district=None if case.district is None else tuple(cards), play=play)

    def _colour(self, stated: Stated) -> list[str]:
        """The one colour that a card can have, or none."""
        colours = {self._deck.by_number[card].colour for card in stated.card.cards(self._deck)}
        return list(colours) if len(colours) == 1 else []
