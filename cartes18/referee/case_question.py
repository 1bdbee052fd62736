"""Proposing a case from a question's slots, and choosing the facts about it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from cartes18.deck.descriptions import Description
from cartes18.deck.model import PLAIN_COLOURS, Deck
from cartes18.referee.board import Board
from cartes18.referee.board_facts import board_of
from cartes18.referee.cases import allowed, cards, laying, reach
from cartes18.referee.cases.allowed import Target
from cartes18.referee.cases.case import ANY, SOME, Case, exactly
from cartes18.referee.fact import Fact
from cartes18.referee.reading.mentions import Mention
from cartes18.referee.reading.slots import ME, Deed, Person, Slot, Slots
from cartes18.referee.reading.tokens import UNKNOWN
from cartes18.referee.verbs import ACTIONS, roles_meant
from cartes18.referee.wording import Stated
from cartes18.rules.house import HouseRules
from cartes18.rules.moves import Effect
from cartes18.rules.table import DISTRICT_LIMIT

_EFFECT_VERBS = ("steal", "take", "destroy", "swap", "tax", "use", "skip", "keep")
_UNUSED_TAGS = (UNKNOWN, "not", "instead", "unsure", "twice", "or")
_HAVING = ("", "have", "laid", "beside", "with", "win", "trigger", "reach")


class CaseQuestion:
    """A question with no table. `names` are the players in order, if the asker gave them."""

    real_players = None

    def __init__(
        self, slots: Slots, deck: Deck, rules: HouseRules, players: int | tuple[str, ...] | None
    ) -> None:
        self.slots, self._deck, self._rules = slots, deck, rules
        self._given = players

    def facts(self) -> Iterator[Fact]:
        """The most useful first."""
        slots = self.slots
        numbered = [s.mention.card for s in slots.cards if s.mention.card.number is not None]
        if missing := cards.missing_card(self._deck, numbered):
            yield missing
            return
        has_cards = bool(self.case.cards or self.case.held)
        if slots.has("win") and has_cards and self._last_ask == "win":
            yield from filter(None, [laying.win_fact(self._for_win)])
        elif self._asked and not self._is_reach:
            yield from self._allowed(self._asked)
        is_effects = slots.has("trigger", "effect") or (slots.has("what") and slots.did("play"))
        if self._is_reach and not is_effects:
            yield from self._reach()
        if (is_effects and (self._played or self.case.district)) or (
            self.case.cards[1:] and self._played
        ):
            yield from self._effects()
        if self._is_reach:
            yield from self._reach()
        if not slots.has("win", "must") and not self._asked:
            yield from self._cards()
        if slots.has("reach", "who", "players"):
            yield from self._reach()

    @cached_property
    def _asked(self) -> list[Deed]:
        """The deeds that follow "can"; else all of them, if "is that allowed?" comes after."""
        slots = self.slots
        deeds = [deed for deed in slots.deeds if deed.verb in (*ACTIONS, *_EFFECT_VERBS)]
        if slots.has("what", "which") and slots.has("trigger", "effect", "must"):
            return []
        return [deed for deed in deeds if deed.is_asked] or deeds * slots.has("can")

    @cached_property
    def _is_reach(self) -> bool:
        """Whether it asks who is in a zone, and not "which card has that zone?"."""
        slots = self.slots
        if slots.has("seats") and slots.has("which", "what", "howmany"):
            return True
        is_for_cards = slots.has("which", "what", "number", "colourword", "show", "or")
        if slots.player_count:
            return slots.has("who") or not (self._asked or slots.has("win"))
        is_zone = all(slot.side == "zone" for slot in slots.cards)
        return not is_for_cards and slots.has("who") and (slots.has("reach", "do") or is_zone)

    def background(self) -> Iterator[Fact]:
        """With no table, nothing is going on."""
        return iter(())

    def is_sure_of(self, fact: Fact) -> bool:
        """Whether a fact is of more use than a close ruling: it settles a case that was stated."""
        case = self.case
        sizes = (case.hand, case.pile, case.discard)
        is_stated = case.cards or case.players or any(len(size) == 1 for size in sizes)
        return fact.is_settled and bool(is_stated or fact.cards)

    @property
    def board(self) -> Board | None:
        return board_of(self.case)

    @property
    def unused(self) -> list[range]:
        """The spans of the words that could matter, and that the case leaves out."""
        used = [s.mention for s in self.slots.cards if s.owner == self._subject or s.deed]
        tokens = []
        for item in self.slots.items:
            if isinstance(item, Mention):
                tokens += [] if item in used or item.has("detailed") else item.tokens
            elif item.tag in _UNUSED_TAGS:
                tokens.append(item)
        return sorted({range(each.start, each.end) for each in tokens}, key=lambda span: span.start)

    # The case

    @cached_property
    def case(self) -> Case:
        mine = [slot for slot in self.slots.cards if slot.owner == self._subject]
        played = self._played
        district = [s for s in mine if s is not played and self._place(s) == "district"]
        hand = [slot for slot in mine if slot.place == "hand" and slot is not played]
        count, names = self._seating
        case = Case(
            self._deck,
            self._rules,
            count,
            names,
            district=self._district(district),
            play=self._stated(played)[0] if played else None,
            held=tuple(c for s in hand if s.mention.card.traits for c in self._stated(s)),
            hand=self._size(hand, self._rules.hand),
            pile=self._size([slot for slot in self.slots.cards if self._is_in(slot, "pile")]),
            discard=self._size([slot for slot in self.slots.cards if self._is_in(slot, "discard")]),
        )
        return self._with_colours(case)

    @cached_property
    def _subject(self) -> Person:
        """Who lays a card; else who is asked about; else who has some."""
        slots = self.slots
        subject, deed = slots.subject, slots.did("play")
        if deed and not any(each.is_asked for each in slots.deeds):
            return deed.subject
        owners = [slot.owner for slot in slots.cards if slot.place not in ("pile", "discard")]
        is_unsaid = subject not in slots.people and not slots.deeds
        if owners and subject not in owners and (is_unsaid or subject.kind == "someone"):
            return owners[-1]
        return subject

    @cached_property
    def _played(self) -> Slot | None:
        mine = [s for s in self.slots.cards if s.owner == self._subject and s.mention.count != 0]
        played = [s for s in mine if s.verb == "play" and s.when != "earlier"]
        played = [s for s in played if s.mention.card.traits] or played
        played = played or [s for s in mine if s.when == "just" and s.place != "hand"]
        played = played or [s for s in mine if s.mention.nth == 3 and s.place != "hand"]
        described = [slot for slot in mine if slot.mention.card.traits]
        held = [slot for slot in described if slot.place == "hand"]
        if (deed := self.slots.did("play")) and held and all(s.mention.is_blank for s in played):
            return held[-1] if not deed.is_done else None  # "I hold the 9, and lay it".
        if deed and not played:
            return next((slot for slot in reversed(described) if not slot.place), None)
        loose = [s for s in described if not s.place and s.verb in ("", "win", "with", "trigger")]
        is_placed = any(s.place == "district" or s.verb in ("have", "beside") for s in mine)
        if not played and is_placed and len(loose) == 1 and self.slots.has("win", "trigger"):
            played = loose  # "With 13 and 16 down, does a wild win?"
        single = [slot for slot in played if slot.mention.count == 1]
        return single[-1] if single else None

    def _place(self, slot: Slot) -> str:
        """Cards that someone just "has" are in their district, unless they are only counted."""
        is_had = slot.verb in (*_HAVING, "play")
        if slot.place:
            return slot.place if is_had or slot.place != "district" or slot.verb == "hold" else ""
        if slot.mention.is_blank and slot.verb in ("", "have") and slot.mention.count != 0:
            return ""
        return "district" if is_had and not self._is_effect(slot) else ""

    def _is_effect(self, slot: Slot) -> bool:
        """Whether "Thief" or "Left" names the effect in question, and not a card of the case."""
        card, deed = slot.mention.card, self.slots.did(*_EFFECT_VERBS, "discard")
        is_vague = card.number is None and card.colour is None and bool(card.traits)
        return is_vague and deed is not None and self._played is None

    def _is_in(self, slot: Slot, place: str) -> bool:
        return slot.place == place and (slot.deed is None or slot.mention.count != 1)

    def _district(self, slots: list[Slot]) -> tuple[Stated, ...] | None:
        stated = [card for slot in slots for card in self._stated(slot)]
        unique = [c for at, c in enumerate(stated) if not (c.card.number and c in stated[:at])]
        played = self._played
        if played and played.mention.card.number:
            unique = [each for each in unique if each.card != played.mention.card]
        if played and played.mention.nth > 1 and not unique:  # "My third green".
            return (Stated(Description(colour=played.mention.card.colour)),) * (
                played.mention.nth - 1
            )
        is_open = self.slots.has("unsure") or any(s.mention.count == "some" for s in slots)
        if is_open and self.slots.has("win"):
            unique += [Stated()] * (DISTRICT_LIMIT - len(unique) - bool(played))
        return tuple(unique) if slots else None

    def _stated(self, slot: Slot) -> list[Stated]:
        mention = slot.mention
        count = {"some": 1, "full": DISTRICT_LIMIT}.get(str(mention.count)) or int(mention.count)
        side = slot.side if self._rules.cards_have_ends else None
        return [Stated(mention.card, side)] * min(count, DISTRICT_LIMIT + 1)

    def _size(self, slots: list[Slot], full: int = DISTRICT_LIMIT) -> range:
        counts = [slot.mention.count for slot in slots]
        sizes = [s.mention.count for s in slots if s.mention.is_blank and s.mention.count != "some"]
        if "full" in counts:
            return exactly(full)
        if not counts or self.slots.has("unsure"):
            return ANY
        if "some" in counts or (not sizes and len(slots) == 1 and slots[0].mention.is_definite):
            return SOME
        return exactly(sum(count for count in counts if isinstance(count, int)))

    def _with_colours(self, case: Case) -> Case:
        """Cards "of one colour", or "of different colours", are given some as an example."""
        rules = {slot.mention.colours for slot in self.slots.cards} - {""}
        is_third = self._played is not None and self._played.mention.nth == 3
        if len(rules) != 1 and not is_third:
            return case
        known = [c for each in case.cards if (c := self._colour(each)) in PLAIN_COLOURS]
        spare = [colour for colour in PLAIN_COLOURS if colour not in known]
        if "different" not in rules:
            spare = (known or spare * bool(rules))[:1] * len(case.cards)
        stated = []
        for each in case.cards:
            options = [replace(each.card, colour=colour) for colour in spare]
            options = [card for card in options if card.cards(self._deck)]
            if self._colour(each) is None and options:
                spare.remove(options[0].colour)  # type: ignore[arg-type]
                each = each._replace(card=options[0])
            stated.append(each)
        if case.play:
            district = None if case.district is None else tuple(stated[:-1])
            return replace(case, district=district, play=stated[-1])
        return replace(case, district=tuple(stated))

    def _colour(self, stated: Stated) -> str | None:
        colours = {self._deck.by_number[card].colour for card in stated.card.cards(self._deck)}
        return colours.pop() if len(colours) == 1 else None

    @cached_property
    def _seating(self) -> tuple[int | None, tuple[str, ...]]:
        """The number of players, and their names from whoever plays."""
        slots, given = self.slots, self._given
        order = [person.value if person != ME else "" for person in slots.order]
        count = slots.player_count or (len(given) if isinstance(given, tuple) else given)
        if not order and isinstance(given, tuple) and len(given) == count:
            order = list(given)
        names = [p.value for p in (self._subject, *slots.people) if p.kind == "name"]
        is_me = self._subject == ME and (ME in slots.people or slots.has("my") or not names)
        start = "" if is_me and "" in order else next((n for n in names if n in order), None)
        if is_me and not slots.order:
            start = order[0] if order else None
        if start is None or "" in order or len(order) != count:
            return count, ()
        first = order.index(start)
        return count, (*order[first:], *order[:first])

    # What is asked

    @cached_property
    def _last_ask(self) -> str:
        return [item.tag for item in self.slots.items if item.tag in ("win", "trigger")][-1]

    @property
    def _for_win(self) -> Case:
        case = self.case
        return case if case.district is not None or case.play else replace(case, district=())

    def _effects(self) -> Iterator[Fact]:
        case = self._with_a_play
        is_general = case.district is None and not case.shown  # "What does a Thief do?"
        if case.play and not is_general and (fact := laying.effects_fact(case)):
            yield fact
            roles = dict.fromkeys(effect.role for effect in fact.effects or ())
            yield from (cards.role_fact(self._deck, role) for role in roles)

    @cached_property
    def _with_a_play(self) -> Case:
        """Where no card is said to be laid, it is the one that is not said to be there already."""
        case = self.case
        if case.play or not case.district:
            return case
        old = [s for s in self.slots.cards if s.verb == "beside" or s.when == "earlier"]
        is_old = [any(s.mention.card == each.card for s in old) for each in case.district]
        at = max(range(len(is_old)), key=lambda at: (not is_old[at], at))
        district = case.district[:at] + case.district[at + 1 :]
        return replace(case, district=district or None, play=case.district[at])

    def _reach(self) -> Iterator[Fact]:
        case = self.case
        for zone in self._zones[:1]:
            target = self._target(None)
            seats = target.seats(case.players) if target and case.players else []
            is_asked = len(seats) == 1 and not self.slots.has("who", "which")
            yield reach.reach_fact(case, zone, seats[0] if is_asked else None)

    @cached_property
    def _zones(self) -> list[str]:
        """Those named; else those of the cards named, a card laid as a zone first."""
        slots = sorted(self.slots.cards, key=lambda slot: slot.side != "zone")
        named = [slot.mention.card.zone for slot in slots if slot.mention.card.zone]
        fitting = [slot.mention.card.cards(self._deck) for slot in slots if slot.side != "role"]
        return named or [self._deck.by_number[each[0]].zone for each in fitting if len(each) == 1]

    def _cards(self) -> Iterator[Fact]:
        slots = self.slots
        found = [
            s.mention.card for s in slots.cards if s.mention.card.traits and s.verb != "instead"
        ]
        is_asked = slots.has("which", "what", "number", "show", "colourword", "howmany", "who")
        is_bare = not slots.deeds and all(s.verb in ("", "have", "with") for s in slots.cards)
        is_one_name = len(found) == 1 and [t.field for t in found[0].traits] in (["role"], ["zone"])
        is_bare = is_bare and not (is_one_name and slots.cards[0].mention.count == 1)
        if not found or not (is_asked or is_bare):
            return
        numbered = [card for card in found if card.number is not None]
        vague = [card for card in found if card.number is None]
        merged = Description().adding(*(trait for card in vague for trait in card.traits))
        if len(numbered) == 1 or not vague:
            yield cards.card_fact(self._deck, numbered)
        else:
            yield cards.card_fact(self._deck, [merged] if merged else vague)

    def _allowed(self, asked: list[Deed]) -> Iterator[Fact]:
        slots, deed = self.slots, asked[-1]
        if deed.verb == "play" and not deed.is_asked:
            deed = slots.did(*_EFFECT_VERBS) or deed
        effect = self._effect(deed)
        if effect:
            yield from self._allowed_effect(deed, effect)
        elif deed.verb in ("skip", "use", "keep", "steal", "swap", "tax", "destroy") or (
            deed.verb == "take" and not ({"pile"} & set(slots.places))
        ):
            return
        else:
            yield from self._allowed_action(deed)

    def _allowed_action(self, deed: Deed) -> Iterator[Fact]:
        slots, case = self.slots, self.case
        action = ACTIONS.get(deed.verb, "draw")
        objects = slots.objects(deed)
        done = [d for d in slots.deeds if d is not deed and d.verb in ACTIONS]
        is_after = slots.has("then", "twice") or sum(d.is_asked for d in slots.deeds) > 1
        done = [d for d in done if d.subject == deed.subject and (d.is_done or is_after)]
        counted = [s.mention for s in objects if s.mention.card.traits or s.mention.has("quantity")]
        is_many = sum(each.count if isinstance(each.count, int) else 1 for each in counted) > 1
        if (done or (is_many and not slots.has("or"))) and not slots.has("next", "or", "instead"):
            first = ACTIONS[done[0].verb] if done else action
            yield allowed.second_action_fact(case, first, action)
        if action == "discard":
            held = [each.card for each in case.held]
            is_held = any(s.place == "hand" or s.mention.card in held for s in objects)
            is_theirs = any(s.owner != self._subject for s in objects) or self._target(deed)
            if is_held or is_theirs:
                yield allowed.own_district_fact()
            if any(slot.mention.card.traits or slot.is_owned for slot in objects):
                case = replace(case, district=case.district or (Stated(),))
        if action == "play" and case.play and case.play.card.traits and case.hand == ANY:
            case = replace(case, hand=SOME)
        yield allowed.action_fact(case, action)

    def _effect(self, deed: Deed) -> Effect | None:
        """The effect that a deed uses: one that the case sets off, or that the words name."""
        slots, roles = self.slots, self._deck.roles
        if deed.verb in ("play", "pass") or slots.has("plain"):
            return None
        case = self.case
        results = laying.effects(case) if case.play else set()
        set_off = {e.role: e for e in results.pop()} if len(results) == 1 else {}
        tools = [s for s in slots.cards if s.deed is not deed or deed.verb in ("use", "skip")]
        tools = [s for s in tools if (s.owner == self._subject and s.side != "zone") or not s.place]
        named = [*set_off, *(role for slot in tools if (role := self._role(slot)))]
        meant = roles_meant(deed.verb, {role: roles[role].effect for role in named})
        if not named and deed.verb in ("steal", "destroy", "swap", "tax"):
            meant = roles_meant(deed.verb, {r: roles[r].effect for r in self._deck.used_roles})
        role = next(iter(meant or named * (deed.verb not in ACTIONS)), None)
        if role is None:
            return None
        zones = [s.mention.card.zone for s in tools if s.mention.card.zone] or self._zones_laid
        return set_off.get(role) or Effect(role, zones[0] if zones else None)

    @property
    def _zones_laid(self) -> list[str]:
        laid = [each for each in self.case.shown if each.side == "zone"]
        return [self._deck.by_number[each.card].zone for each in laid]

    def _role(self, slot: Slot) -> str | None:
        fitting = slot.mention.card.cards(self._deck)
        if slot.side == "role" and len(fitting) == 1:
            return self._deck.by_number[fitting[0]].role
        return slot.mention.card.role

    def _allowed_effect(self, deed: Deed, effect: Effect) -> Iterator[Fact]:
        slots, case, deck = self.slots, self.case, self._deck
        objects = [slot for slot in slots.objects(deed) if self._role(slot) != effect.role]
        for slot in objects:
            is_source = slot.place != "hand" or slot.owner != self._subject
            if slot.place and is_source and deed.verb not in ("keep", "skip"):
                yield from filter(None, [cards.source_fact(deck, effect.role, slot.place)])
        counts = [slot.mention.count for slot in objects]
        if (
            counts not in ([], [1], [0])
            and deed.verb not in ("draw", "skip")
            and not slots.has("or")
        ):
            yield from filter(None, [cards.one_card_fact(deck, effect.role)])
        if case.play and laying.effects(case) == {()}:
            yield from (replace(fact, yes=False) for fact in self._effects())
        if (
            case.play
            and case.hand not in (ANY, SOME)
            and self._played
            and self._played.when != "just"
        ):
            case = replace(case, hand=exactly(max(0, case.hand[0] - 1)))
        elif case.play and case.hand in (ANY, SOME):
            case = replace(case, hand=range(self._rules.hand))  # A card has just left it.
        if case.play:
            case = replace(case, district=case.cards)
        is_skipped = deed.verb == "skip"
        yield allowed.effect_fact(case, *effect, self._target(deed), is_skipped=is_skipped)
        yield cards.role_fact(deck, effect.role)

    def _target(self, deed: Deed | None) -> Target | None:
        slots, subject = self.slots, self._subject
        objects = slots.objects(deed) if deed else []
        others = [person for person in slots.people if person not in (subject, ME)]
        others += [s.owner for s in objects if s.owner != subject]
        is_own = any(s.is_owned and s.owner == subject and not self._is_effect(s) for s in objects)
        if slots.has("self") or (is_own and not others):
            return Target("self")
        if not others:
            return None
        theirs = [
            slot for slot in slots.cards if slot.owner != subject and not self._is_effect(slot)
        ]
        laid = [
            s for s in theirs if s.place == "district" or (not s.place and s.mention.card.traits)
        ]
        laid += [s for s in objects if s.mention.card.traits and not self._is_effect(s)]
        district = self._size([s for s in laid if not s.deed]) if laid else ANY
        district = SOME if district == ANY and laid else district
        hand = self._size([s for s in theirs if s.place == "hand" and not s.deed], self._rules.hand)
        seated = [person for person in others if person.kind == "seat"]
        named = [person.value for person in others if person.kind == "name"]
        if named and named[-1] in self.case.names:
            return Target("left", self.case.names.index(named[-1]), named[-1], district, hand)
        if seated:
            return Target(seated[-1].value, seated[-1].steps, "", district, hand)
        return Target(district=district, hand=hand)
