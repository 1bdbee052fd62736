"""Choosing the facts that bear on a question's words, where there is no table."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from cartes18.referee.case_lookups import CardLookups
from cartes18.referee.cases import allowed, cards, laying, reach
from cartes18.referee.cases.case import ANY, SOME, Case, exactly
from cartes18.referee.fact import Fact
from cartes18.referee.proposal import Proposal
from cartes18.referee.reading.slots import Deed, Slot, Slots
from cartes18.referee.reading.tokens import UNKNOWN
from cartes18.referee.verbs import ACTIONS, EFFECT_VERBS, roles_meant
from cartes18.referee.wording import Stated
from cartes18.rules.moves import Effect
from cartes18.rules.table import CARDS_TO_WIN


class CaseQuestion:
    """A question about the case that its own words propose."""

    def __init__(self, slots: Slots, proposal: Proposal) -> None:
        self._slots, self._proposal = slots, proposal
        self.case, self._deck = proposal.case, proposal.case.deck
        self.lookups = CardLookups(slots, self._deck, bool(self._asked))

    def facts(self) -> Iterator[Fact]:
        """The most useful first."""
        slots, case = self._slots, self.case
        is_own_swap = (
            slots.did("swap")
            and not self._proposal.target(None)
            and not any(each.role for each in slots.descriptions)
        )
        if (slots.did("replace") or is_own_swap) and slots.has("can") and case.district:
            yield allowed.second_action_fact("discard", "play")
            return
        has_kind = any(slot.is_described and slot.mention.count == "some" for slot in slots.cards)
        asks_how_many = slots.has("howmany") and has_kind and not self.is_stated
        if asks_how_many and slots.has("win", "can", "must", "need"):
            return  # "How many reds to win?" names no card.
        if missing := cards.absent_fact(self._deck, slots.descriptions):
            yield missing
            return
        is_effects = slots.has("trigger", "effect") or (slots.has("what") and bool(case.play))
        yield from self._main_facts()
        if self._asks_for_seats and not (is_effects and case.cards[1:]):
            yield from self.reach_facts()
        is_couple = {each.side for each in case.cards if each.laid(self._deck)} >= {"role", "zone"}
        if is_effects or is_couple or (case.play and case.district):
            yield from self._effect_facts()
        if not (slots.has("win", "must", "players") or self._asked or case.play):
            yield from self.lookups.facts()
        if slots.has("reach", "who", "players") and not (self._asked or slots.has("win")):
            yield from self.reach_facts()

    def _main_facts(self) -> Iterator[Fact]:
        slots = self._slots
        singles = [slot.mention.card for slot in slots.cards if slot.mention.count == 1]
        roles = [card.role for card in singles if card.role]
        if roles and slots.has("howmany") and (slots.deeds or slots.places):
            yield cards.role_fact(self._deck, roles[0])  # Not how many of them the deck has.
        elif (deed := slots.did("play")) and slots.is_on_several(deed) and self._has_others(deed):
            yield allowed.second_action_fact("play", "play")
        elif self.lookups.asks_for_a_card:
            yield from self.lookups.facts()
        elif self._asks_for_a_win:
            yield from self._win_facts()
        elif self._asked and not self._asks_for_seats:
            yield from self._allowed(self._asked[-1])

    def _has_others(self, deed: Deed) -> bool:
        """Whether a card is down already, and the deed is the next move."""
        laid = [slot for slot in self._slots.cards if slot.place == "district" and not slot.deed]
        return bool(laid) and not deed.is_done

    def is_settled_by(self, fact: Fact) -> bool:
        """Whether a fact is of more use than a close ruling: it settles a case that was stated."""
        slots = self._slots
        if fact.cards:
            settles = self.lookups.asks_for_a_card or slots.has("howmany") or not slots.has(UNKNOWN)
        else:
            settles = self.is_stated and (fact.is_settled or self._is_counted)
        # That an action is allowed does not say whether it is forced.
        is_duty = slots.has("must") and not slots.has("can", "win") and slots.did("draw", "discard")
        return settles and not (slots.has_unread_verb or is_duty)

    @cached_property
    def is_stated(self) -> bool:
        case = self.case
        return bool(case.shown or case.cards[1:] or case.held or case.players or self._is_counted)

    @property
    def _is_counted(self) -> bool:
        sizes = self.case.hand, self.case.pile, self.case.discard
        return any(len(size) == 1 for size in sizes) or any(s.is_denied for s in self._slots.cards)

    # What is asked

    @cached_property
    def _asked(self) -> list[Deed]:
        """The deeds that follow "can"; else all of them, if "is that allowed?" comes after."""
        slots = self._slots
        deeds = [deed for deed in slots.deeds if deed.verb in (*ACTIONS, *EFFECT_VERBS)]
        if slots.has("what", "which") and slots.has("trigger", "effect", "must", "reach"):
            return []
        return [deed for deed in deeds if deed.is_asked and not deed.is_done] or deeds * slots.has(
            "can"
        )

    @property
    def _asks_for_a_win(self) -> bool:
        """A full district of which nothing else is asked, as in "two greens and a wild?", does."""
        slots = self._slots
        if slots.has("win"):
            return not (self._asked and self._asked[-1].verb != "play")
        is_bare = not (slots.deeds or slots.has("trigger", "effect", "reach", "who", "which"))
        colours = [each.card.colour for each in self.case.cards]
        return is_bare and len(colours) == CARDS_TO_WIN and all(colours)

    @cached_property
    def _asks_for_seats(self) -> bool:
        slots = self._slots
        if slots.has("seats", "player") and slots.has("which", "what", "howmany"):
            return True
        if self.case.players:
            return (slots.has("who") and not slots.has("win")) or not (
                self._asked or slots.has("win", "trigger", "effect")
            )
        is_zone = all(slot.side == "zone" for slot in slots.cards)
        is_who = slots.has("who") and not slots.has("which", "what", "show", "or")
        return is_who and not self._asked and (slots.has("reach", "do") or is_zone)

    # Wins, effects and reach

    def _win_facts(self) -> Iterator[Fact]:
        case = self.case
        if case.district is None and not case.play:
            case = replace(case, district=())
        if self.is_stated or any(each.card.traits for each in case.cards):
            yield from filter(None, [laying.win_fact(case)] if case.cards or case.held else [])

    def _effect_facts(self) -> Iterator[Fact]:
        case = self._with_a_play()
        if not case.play or (case.district is None and not (case.shown and case.play.side)):
            is_open = case.shown and (self._slots.did("play") or self._slots.has("effect"))
            if not is_open:
                return  # "What does a Thief do?" is no case.
        if fact := laying.effects_fact(case):
            yield fact
            roles = dict.fromkeys(effect.role for effect in fact.effects or ())
            yield from (cards.role_fact(self._deck, role) for role in roles)

    def _with_a_play(self) -> Case:
        """Where no card is said to be laid, it is the one least said to be there already."""
        case = self.case
        if case.play or not case.district:
            return case

        def age(at: int) -> tuple[int, int]:
            slots = [s for s in self._slots.cards if s.mention.card == case.cards[at].card]
            is_old = any(s.verb in ("beside", "have") or s.when == "earlier" for s in slots)
            return is_old + any(slot.is_placed for slot in slots), -at

        at = min(range(len(case.district)), key=age)
        others = case.district[:at] + case.district[at + 1 :]
        is_alone = self._slots.has("alone") or any(s.mention.count == 0 for s in self._slots.cards)
        return replace(case, district=others or (() if is_alone else None), play=case.district[at])

    def reach_facts(self) -> Iterator[Fact]:
        case, slots = self.case, self._slots
        named = [slot.mention.card.zone for slot in slots.cards]
        borne = [s.zone(self._deck) for s in sorted(slots.cards, key=lambda s: s.side != "zone")]
        for zone in list(dict.fromkeys(filter(None, named)))[:2] or list(filter(None, borne))[:1]:
            target = self._proposal.target(None)
            seats = target.seats(case.players) if target and case.players else []
            is_asked = len(seats) == 1 and not slots.has("who", "which")
            yield reach.reach_fact(case, zone, seats[0] if is_asked else None)

    # What is allowed

    def aim_fact(self) -> Fact | None:
        """For a question with one deed: whether its effect takes a laid card from its target."""
        deed = self._slots.deeds[0]
        effect = self._effect(deed)
        does = self._deck.roles[effect.role].effect if effect else None
        if not (effect and does and (does.take, does.to) == ("district", "hand")):
            return None
        return allowed.effect_fact(self.case, *effect, self._proposal.target(deed))

    def _allowed(self, deed: Deed) -> Iterator[Fact]:
        if not deed.is_asked:
            deed = self._slots.did(*EFFECT_VERBS) or deed
        deed = self._slots.did("skip") or deed
        if deed.verb == "skip" and self._slots.did("pay") and self.case.rules.effects == "optional":
            return  # Whoever would not pay has no effect to skip.
        if self._slots.mover not in (None, deed.subject) and deed.verb in ACTIONS:
            yield allowed.out_of_turn_fact()
            return
        if effect := self._effect(deed):
            facts = self._allowed_effect(deed, effect)
        elif deed.verb in ACTIONS or (deed.verb == "take" and self._slots.places):
            facts = self._allowed_action(deed)
        else:
            return
        yield next(facts)  # After a refusal, a "you may" about a simpler case would only confuse.

    def _allowed_action(self, deed: Deed) -> Iterator[Fact]:
        case, action = self.case, ACTIONS.get(deed.verb, "draw")
        objects = self._slots.objects(deed) if action == "draw" else self._objects(deed)
        if earlier := self._earlier_action(deed):
            yield allowed.second_action_fact(ACTIONS.get(earlier.verb, "draw"), action)
        source = {"draw": "pile", "play": "hand", "discard": "district"}.get(action)
        target = self._proposal.target(deed)
        is_theirs = action != "draw" and target is not None and target.where != "self"
        is_theirs = is_theirs and any(s.owner != self._proposal.subject for s in objects)
        places = [slot.place for slot in objects if slot.is_taken_from or slot.deed is not deed]
        held = [
            "hand" for slot in objects if slot.mention.card in [each.card for each in case.held]
        ]
        places += ["discard"] * (deed.verb == "take" and any(s.place == "discard" for s in objects))
        if source and (is_theirs or set(places + held) - {source, ""}):
            yield allowed.wrong_place_fact(action)
        if action == "discard" and any(slot.is_described or slot.is_owned for slot in objects):
            case = replace(case, district=case.district or (Stated(),))
        if action == "play" and case.play and case.play.card.traits and case.hand == ANY:
            case = replace(case, hand=SOME)
        yield allowed.action_fact(case, action)

    def _earlier_action(self, deed: Deed) -> Deed | None:
        """One that would be in the same turn; the deed itself, if it is on several cards."""
        slots = self._slots
        if slots.has("next", "or", "instead"):
            return None
        counted = [
            s.mention for s in slots.objects(deed) if s.is_described or s.mention.has("quantity")
        ]
        if sum(each.count if isinstance(each.count, int) else 1 for each in counted) > 1:
            return deed
        for other in slots.deeds:
            is_chained = slots.has("then", "twice") or (
                other.is_asked and other.sentence == deed.sentence
            )
            is_other = other is not deed and other.verb in ACTIONS and other.subject == deed.subject
            if is_other and (other.is_done or is_chained):
                return other
        is_laid = slots.has("laid")
        return Deed("play", deed.subject) if is_laid and slots.has("twice") else None

    def _objects(self, deed: Deed) -> list[Slot]:
        """The cards that a deed names; else those that its "it" may stand for."""
        objects = self._slots.objects(deed) or filter(None, [deed.antecedent])
        return [slot for slot in objects if not self._proposal.is_effect(slot)]

    def _effect(self, deed: Deed) -> Effect | None:
        """The effect that a deed uses: one that the case sets off, or that the words name."""
        slots, roles = self._slots, self._deck.roles
        if deed.verb in ("play", "pass") or slots.has("plain"):
            return None
        case = self._with_a_play()
        results = laying.effects(case) if case.play else set()
        set_off = {effect.role: effect for effect in results.pop()} if len(results) == 1 else {}
        tools = [s for s in slots.cards if s.deed is not deed or deed.verb in ("use", "skip")]
        tools = [s for s in tools if s.owner == self._proposal.subject or not s.place]
        named = [
            *set_off,
            *(s.role(self._deck) for s in tools if s.side == "role" or s.mention.card.role),
        ]
        effects = {role: roles[role].effect for role in named if role}
        if not effects and deed.verb in ("steal", "destroy", "swap", "tax", "pay"):
            effects = {role: roles[role].effect for role in self._deck.used_roles}
        meant = roles_meant(deed.verb, effects) or list(effects) * (deed.verb not in ACTIONS)
        zones = [
            slot.zone(self._deck) for slot in tools if slot.side == "zone" or slot.mention.card.zone
        ]
        if not meant:
            return None
        return set_off.get(meant[0]) or Effect(meant[0], next(filter(None, zones), None))

    def _allowed_effect(self, deed: Deed, effect: Effect) -> Iterator[Fact]:
        case, deck, played = self.case, self._deck, self._proposal.played
        objects = [slot for slot in self._objects(deed) if slot is not played]
        objects = [
            slot for slot in objects if slot.deed is deed or slot.owner != self._proposal.subject
        ]
        for slot in objects if deed.verb not in ("keep", "skip", "use") else ():
            if slot.place and (slot.is_taken_from or slot.is_described):
                yield from filter(None, [cards.source_fact(deck, effect.role, slot.place)])
        counts = [slot.mention.count for slot in objects if slot.deed is deed]
        is_both = self._slots.has("both") and deed.verb == "keep"
        if (is_both or counts not in ([], [1], [0])) and deed.verb not in ("draw", "skip"):
            yield from filter(
                None, [] if self._slots.has("or") else [cards.one_card_fact(deck, effect.role)]
            )
        if (laid := self._with_a_play()).play and laying.effects(laid) == {()}:
            yield from (replace(fact, yes=False) for fact in self._effect_facts())
        is_just_laid = played or any(
            slot.verb == "laid" or slot.mention.side for slot in self._slots.cards
        )
        if is_just_laid and case.hand in (ANY, SOME):
            case = replace(case, hand=range(case.rules.hand))  # A card has just left it.
        elif played and played.deed and not played.deed.is_done and played.when != "just":
            case = replace(case, hand=exactly(max(0, case.hand[0] - 1)))
        target = self._proposal.target(deed)
        yield allowed.effect_fact(case, *effect, target, is_skipped=deed.verb == "skip")
