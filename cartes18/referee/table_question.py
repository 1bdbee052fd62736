"""Choosing the facts about a real table that bear on a question's words."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from cartes18.game.moment import Moment, Played
from cartes18.referee.cases import allowed, cards
from cartes18.referee.fact import Fact
from cartes18.referee.reading.slots import ME, Deed, Slot, Slots
from cartes18.referee.referents import Referents
from cartes18.referee.table import effects, places, turns, wins
from cartes18.referee.table.effects import Situation
from cartes18.referee.table_lookups import Lookups
from cartes18.referee.table_scope import Scope
from cartes18.referee.table_targets import Targets
from cartes18.referee.verbs import ACTIONS, EFFECT_VERBS
from cartes18.rules.moves import SIDES, Laid, Move, Side


class TableQuestion:
    """A question during a game."""

    def __init__(self, slots: Slots, moment: Moment) -> None:
        self._slots, self._moment, self._table = slots, moment, moment.table
        self._deck = moment.table.setup.deck
        self._meant = Referents(slots, moment.table)
        self._lookups = Lookups(slots, self._meant, moment)
        self._targets = Targets(slots, self._meant, self._deck, self._laying)

    @property
    def is_about_this_table(self) -> bool:
        return Scope(self._slots, self._meant, self._moment, bool(self._laying)).is_this_table

    @property
    def is_about_the_end(self) -> bool:
        """Whether the game is over, for all or for a player who is named."""
        return self._table.winner is not None or bool(self._meant.gone)

    def facts(self) -> Iterator[Fact]:
        """Those that the words ask for, the most useful first."""
        slots, table = self._slots, self._table
        yield from filter(None, [cards.absent_fact(self._deck, slots.descriptions)])
        yield from (places.departure_fact(table, seat) for seat in self._meant.gone)
        is_about_wins = slots.has("win") or (
            slots.has("need") and slots.is_open and not slots.deeds
        )
        yield from self._last_move() if slots.has("recap") and table.winner is None else ()
        if table.winner is not None:
            yield wins.winner_fact(self._moment)
        elif is_about_wins and not any(d.is_asked and d.verb != "play" for d in slots.deeds):
            yield from self._wins()
        elif (
            self._lookups.asks_where
            or self._lookups.zones
            or (not slots.deeds and slots.has("turn", "howmany", "then", "seat"))
        ):
            yield from self._lookups.facts()
        if table.winner is None and self._is_about_last_move and slots.is_past:
            yield from self._last_move()
        elif table.winner is None:
            yield from self._last_move() if self._is_about_last_move else ()
            yield from self._if_laid(self._laying) if self._laying else self._moves()
            yield from self._wins() if slots.has("win") else ()
        yield from self._lookups.facts()

    def background(self) -> Iterator[Fact]:
        """What is going on, whatever was asked."""
        table, situation = self._table, Situation(self._table)
        if table.winner is not None:
            yield wins.winner_fact(self._moment)
            return
        yield from effects.waiting_facts(situation)
        yield from turns.lost_facts(self._moment)
        if turns.last_effect(self._moment) and self._meant.named:
            yield from self._last_move()
        for slot in self._slots.cards:
            is_one = slot.laid(self._deck) is not None
            yield from (
                places.where_fact(self._moment, c) for c in self._meant.face_up(slot) if is_one
            )
        others = [seat for seat in self._meant.named if seat != table.turn]
        yield from (places.player_fact(table, seat) for seat in others)
        if not table.pending:
            yield turns.options_fact(table)

    def manual_fact(self) -> Fact | None:
        """The text of a laid role that the engine does not apply; first one that is named."""
        facts = places.manual_facts(self._table) if self._table.winner is None else []
        return max(facts, key=self.points_at, default=None)

    def points_at(self, fact: Fact) -> bool:
        """Whether the question names a fact's card, its role, or its owner as a target."""
        targets = self._table.names([s for s in self._meant.named if s != self._table.turn])
        named = [self._meant.face_up(s) for s in self._slots.cards if s.is_described]
        is_target = any(name in targets for name in fact.players or ())
        return is_target or any(card in cards for cards in named for card in fact.cards or ())

    def _wins(self) -> Iterator[Fact]:
        slots, table, meant = self._slots, self._table, self._meant
        is_said = slots.subject != ME or ME in slots.people
        seats = (meant.seats(slots.subject) if is_said else []) or meant.named
        seat = seats[0] if seats else table.turn
        if slots.did("steal", "take", "draw", "keep") and not slots.did("play"):
            victims = [each for each in meant.named if each != seat]
            yield from (wins.standing_fact(table, each) for each in victims)
            yield wins.gained_card_fact(table, seat)
        for slot in slots.cards if seats or not slots.has("who") else ():
            if slot.verb in ("destroy", "discard"):
                continue
            is_there = any(table.owner(card) == seat for card in meant.face_up(slot))
            is_new = slot.verb == "play" or slot.mention.has("a", "one", "other", "nth")
            if slot.mention.card.traits and slot.mention.count == 1 and (is_new or not is_there):
                others = [card for card in meant.face_up(slot) if table.owner(card) != seat]
                if candidates := meant.hidden(slot) or others:
                    yield wins.card_wins_fact(table, seat, candidates, slot.mention.side)
                if not meant.hidden(slot):
                    yield from (places.where_fact(self._moment, card) for card in others[:1])
        yield from (wins.standing_fact(table, each) for each in seats)
        if not seats:
            if table.winning_colour(table.turn):
                yield wins.standing_fact(table, table.turn)
            if not slots.has("can", "next", "reach"):
                yield wins.winner_fact(self._moment)
            yield wins.threats_fact(self._moment)

    # Moves

    @cached_property
    def _deeds(self) -> list[Deed]:
        """Those that are still to do."""
        return [deed for deed in self._slots.deeds if not deed.is_done]

    @property
    def _is_about_last_move(self) -> bool:
        """Whether it names the last action or effect, and no one as acting but its player."""
        moment, entry, slots = self._moment, self._moment.entry, self._slots
        if not isinstance(entry, Played) or self._table.pending:
            return False
        cards = [self._meant.face_up(slot) for slot in slots.cards if slot.is_described]
        is_named = any(entry.move.card in each for each in cards)
        if not entry.move.effect:
            is_named = (
                slots.is_past and bool(slots.did(entry.move.verb)) and (is_named or not cards)
            )
        actors = (self._meant.seats(d.subject) for d in slots.deeds if d.subject != ME)
        return is_named and all(seats in ([], [moment.last_turn]) for seats in actors)

    def _last_move(self) -> Iterator[Fact]:
        yield from filter(None, [turns.last_fact(self._moment)])

    def _moves(self) -> Iterator[Fact]:
        slots, table, meant = self._slots, self._table, self._meant
        yield from self._idle_role()
        yield from self._duty() if self._is_duty else self._second_action()
        for deed in [deed for deed in self._deeds if deed.is_asked] or self._deeds:
            seat = table.turn if deed.verb in ("tax", "pay") else meant.seat(deed.subject)
            if deed.verb in ACTIONS and not self._is_an_effect(deed, seat):
                yield from self._action(deed, seat)
            elif table.pending and (seat == table.turn or deed.verb in ("use", "give", "skip")):
                yield from self._targets.facts(Situation(table), deed)
            elif deed.verb in (*ACTIONS, *EFFECT_VERBS):
                would_take = deed.is_asked and deed.verb in ("steal", "take", "destroy")
                yield from self._no_effect(seat if deed.subject != ME else None, would_take)
        is_about_effects = bool(meant.roles) or slots.has("effect", "trigger")
        if table.pending:
            if not self._deeds and not self._lookups.zones and not slots.has("turn"):
                yield from self._targets.facts(Situation(table), None)
            if is_about_effects or self._deeds or slots.has("must", "reach", "can"):
                verb = self._deeds[0].verb if self._deeds else "use"
                yield from effects.waiting_facts(
                    Situation(table), meant.effects(table.pending, verb)
                )
        elif is_about_effects and not self._deeds and not slots.has("reach", "which", "what"):
            yield from self._no_effect(meant.named[0] if meant.named else None)
        if is_about_effects or slots.has("just", "why"):
            yield from self._last_move()

    @property
    def _is_duty(self) -> bool:
        slots = self._slots
        return slots.has("must") and not (self._table.pending or slots.has("effect", "win"))

    def _duty(self) -> Iterator[Fact]:
        """For "must Tom discard?". With "…before he can lay?", the last action is asked about."""
        deeds = [deed for deed in self._deeds if deed.verb in ACTIONS]
        if deeds and self._meant.seat(deeds[-1].subject) == self._table.turn:
            if deeds[1:]:
                yield from self._action(deeds[-1], self._table.turn)
            elif not self._slots.objects(deeds[0]) or deeds[0].verb != "play":
                yield from filter(None, [turns.duty_fact(self._table, ACTIONS[deeds[0].verb])])

    def _idle_role(self) -> Iterator[Fact]:
        """A role is named that does not act, because the card just laid bears it as a zone."""
        laid, waiting = turns.last_laid(self._moment), [e.role for e in self._table.pending]
        role = self._deck.by_number[laid.card].role if laid else None
        if laid and laid.side == "zone" and role in self._meant.roles and role not in waiting:
            yield places.where_fact(self._moment, laid.card)

    def _second_action(self) -> Iterator[Fact]:
        deeds = [deed for deed in self._slots.deeds if deed.verb in ACTIONS and not deed.is_done]
        if self._slots.did("replace") and not self._table.pending:
            yield allowed.second_action_fact("discard", "play")
        is_apart = self._slots.has("or", "instead", "next", "if") or self._table.pending
        if len(deeds) == 2 and deeds[0].subject == deeds[1].subject and not is_apart:
            first, second = (ACTIONS[deed.verb] for deed in deeds)
            if all(deed.is_asked for deed in deeds) or self._slots.has("then", "twice"):
                yield allowed.second_action_fact(first, second)

    def _no_effect(self, seat: int | None, would_take: bool = False) -> Iterator[Fact]:
        """For a player who has none waiting; None is "I", who may have just moved."""
        moment, table = self._moment, self._table
        if seat in (None, moment.last_turn):
            yield from turns.lost_facts(moment)
            has_acted = turns.last_laid(moment) or turns.last_effect(moment)
            if has_acted and (seat is not None or self._slots.has("just", "why")):
                yield from self._last_move()
        yield turns.no_effect_fact(table, self._meant.speaker if seat is None else seat, would_take)

    def _is_an_effect(self, deed: Deed, seat: int) -> bool:
        """Whether "discard" or "draw" is what a waiting effect does, or a role is to do it."""
        if deed.verb not in ("discard", "draw") or self._slots.has("plain"):
            return False
        is_waiting = seat == self._table.turn and self._meant.effects(
            self._table.pending, deed.verb
        )
        is_by_role = any(s.verb == "using" and s.mention.card.role for s in self._slots.cards)
        return bool(is_waiting) or is_by_role

    def _overstepping(self, deed: Deed, seat: int) -> Iterator[Fact]:
        """An action on several cards, or a card that is laid at another's."""
        slots, verb = self._slots, ACTIONS[deed.verb]
        if deed.is_asked and slots.is_on_several(deed) and not self._table.pending:
            yield allowed.second_action_fact(verb, verb)
        hosts = (
            each for at, each in pairwise(slots.items) if at.tag == "at" and each.tag == "name"
        )
        if verb == "play" and any(each.value != self._table.setup.players[seat] for each in hosts):
            yield allowed.wrong_place_fact("play")

    def _action(self, deed: Deed, seat: int) -> Iterator[Fact]:
        table, moment, meant = self._table, self._moment, self._meant
        described = [slot for slot in self._slots.objects(deed) if slot.mention.card.traits]
        others = [each for each in meant.named if each != seat]
        found = [card for slot in described for card in meant.face_up(slot, others or [seat])]
        yield from self._overstepping(deed, seat)
        if deed.verb == "play" and found:
            if deed.is_asked:
                yield turns.action_fact(moment, seat, Move("play", found[0], self._sides(None)[0]))
        elif deed.verb != "discard":
            if deed.verb == "draw" and (found or self._slots.comes_from("discard")):
                yield allowed.wrong_place_fact("draw")
            yield turns.action_fact(moment, seat, Move(ACTIONS[deed.verb]))
        else:
            found = found or [laid.card for each in others for laid in table.districts[each]][:1]
            is_held = "hand" in self._slots.places or self._slots.has_value("have", "hand")
            if not found and (described or (is_held and "district" not in self._slots.places)):
                yield allowed.wrong_place_fact("discard")
            yield turns.action_fact(moment, seat, Move("discard", found[0] if found else None))

    # A card that someone would lay

    @cached_property
    def _laying(self) -> Slot | None:
        """The mention of a face-down card that someone would lay."""
        slots, meant = self._slots, self._meant
        described = [s for s in slots.cards if s.mention.card.traits and meant.hidden(s)]
        described = [s for s in described if not (s.deed and s.deed.is_done) and s.verb != "laid"]
        deed = next((deed for deed in self._deeds if deed.verb == "play"), None)
        if played := [slot for slot in described if slot.verb == "play"]:
            return played[0]
        if deed and not any(slot.mention.card.traits for slot in slots.objects(deed)):
            held = [
                slot
                for slot in described
                if slot.verb in ("have", "hold") and slot.place != "district"
            ]
            described = held or described  # "I have the 3: if I lay it…"
        else:
            described = [slot for slot in described if slot.laid(self._deck) and slot.mention.side]
        return next(
            (slot for slot in described if slot.verb not in (*EFFECT_VERBS, "discard")), None
        )

    def _sides(self, slot: Slot | None) -> Sequence[Side | None]:
        if not self._table.setup.rules.cards_have_ends:
            return [None]
        return [slot.side] if slot and slot.side else SIDES

    def _if_laid(self, slot: Slot) -> Iterator[Fact]:
        table, moment, slots = self._table, self._moment, self._slots
        deed = slot.deed or slots.did("play")
        seat = self._meant.seat(deed.subject if deed else slots.subject)
        moves = [
            Move("play", c, side) for c in self._meant.hidden(slot) for side in self._sides(slot)
        ]
        possible = [move for move in moves if not turns.action_refusal(moment, seat, move)]
        situations = [Situation.if_laid(table, seat, Laid(m.card or 0, m.side)) for m in possible]
        distinct = {(each.table.pending, each.table.winner): each for each in reversed(situations)}
        later = [each for each in self._deeds if each.verb != "play"]
        if not any(
            self._meant.effects(each.table.pending, d.verb) for each in situations for d in later
        ):
            yield from self._second_action()
        is_only_asked = deed and deed.is_asked and not (later or slots.has("trigger", "effect"))
        if not possible or is_only_asked:
            yield turns.action_fact(moment, seat, (possible or moves)[0])
        for situation in sorted(distinct.values(), key=lambda each: not each.table.pending)[:2]:
            if situation.table.pending and (later or slots.has("reach") or self._meant.named):
                yield from list(self._targets.facts(situation, later[0] if later else None))[:1]
            yield effects.outcome_fact(situation)
            if situation.table.pending[1:]:
                yield from effects.waiting_facts(situation)[1:]
