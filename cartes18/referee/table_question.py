"""Choosing the facts about a real table that bear on a question's words."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from cartes18.game.moment import Moment, Played
from cartes18.referee.board import Board
from cartes18.referee.cases import cards
from cartes18.referee.cases.allowed import Target
from cartes18.referee.fact import Fact
from cartes18.referee.reading.slots import ME, Deed, Person, Slot, Slots
from cartes18.referee.table import effects, places, turns, wins
from cartes18.referee.table.effects import Scene
from cartes18.referee.trials import refusal, spare_cards
from cartes18.referee.verbs import ACTIONS, roles_meant
from cartes18.rules.moves import SIDES, Effect, Laid, Move, Side
from cartes18.rules.table import Table

_EFFECT_VERBS = ("steal", "take", "destroy", "swap", "tax", "use", "keep", "give")


class TableQuestion:
    """A question's slots, read against a table. "I" am the player to move, unless cards say not."""

    def __init__(self, slots: Slots, moment: Moment) -> None:
        self.slots, self._moment, self._table = slots, moment, moment.table
        self._deck = moment.table.setup.deck
        self.real_players = moment.table.setup.players
        self.board, self.unused = Board.of(moment), ()

    def is_sure_of(self, fact: Fact) -> bool:
        """Whether a fact is of more use than a close ruling."""
        return True

    @property
    def is_about_this_table(self) -> bool:
        """Whether it names a player or a card, or says "I" or "now": else it may be general."""
        slots, count = self.slots, len(self._table.seated)
        names = {person.value for person in slots.people if person.kind == "name"}
        if names & set(self._table.setup.players):
            return True
        if slots.player_count not in (None, count) or slots.order:
            return False
        is_mine = any(each.tag in ("me", "my") and each.value != "anyone" for each in slots.items)
        is_numbered = any(slot.mention.card.number for slot in slots.cards)
        return is_mine or is_numbered or slots.has("just", "he", "why", "where", "who", "what")

    def facts(self) -> Iterator[Fact]:
        """Those that the words ask for, the most useful first."""
        slots = self.slots
        if missing := cards.missing_card(self._deck, [s.mention.card for s in self._numbered]):
            yield missing
            return
        yield from (places.departure_fact(self._table, s) for s in self._named(gone=True))
        if self._table.winner is not None:
            yield wins.winner_fact(self._moment)
        elif slots.has("win"):
            yield from self._wins()
        if self._table.winner is None:
            yield from self._moves()
        yield from self._lookups()

    def background(self) -> Iterator[Fact]:
        """What is going on, whatever was asked."""
        table, scene = self._table, Scene(self._table)
        if table.winner is not None:
            yield wins.winner_fact(self._moment)
            return
        if table.pending[1:]:
            yield effects.order_fact(scene)
        yield from effects.waiting_facts(scene)
        if self._moment.effects("lost") and (last := turns.last_fact(self._moment)):
            yield last
        for slot in self._numbered:
            yield places.where_fact(self._moment, slot.mention.card.cards(self._deck)[0])
        if not table.pending:
            yield turns.options_fact(table)
        yield from (places.player_fact(table, seat) for seat in self._named())

    # Who and what is meant

    @cached_property
    def _speaker(self) -> int:
        """Whoever has the card that I call mine, or have just laid."""
        for slot in self._numbered:
            is_mine = slot.owner == ME and (slot.is_owned or slot.when == "just")
            if is_mine and (owner := self._table.owner(slot.mention.card.number)) is not None:
                return owner
        return self._table.turn

    @cached_property
    def _numbered(self) -> list[Slot]:
        return [slot for slot in self.slots.cards if slot.mention.card.number is not None]

    def _seats(self, person: Person) -> list[int]:
        """Where someone may sit; nowhere for a stranger."""
        table, circle = self._table, self._table.seated
        if person.kind == "seat":
            offsets = Target(person.value, person.steps).seats(len(circle))
            return [circle[(circle.index(self._speaker) + each) % len(circle)] for each in offsets]
        if person.kind == "name":
            return [seat for seat in circle if table.setup.players[seat] == person.value]
        return [self._speaker] if person == ME else []

    def _seat(self, person: Person) -> int:
        seats = self._seats(person)
        return seats[0] if len(seats) == 1 else self._table.turn

    def _named(self, *, gone: bool = False) -> list[int]:
        """The seats of those who are named, or pointed at, in the order of the question."""
        players, people = self._table.setup.players, self.slots.people
        if gone:
            return [seat for seat in self._table.gone if Person("name", players[seat]) in people]
        seats = (seat for person in people if person != ME for seat in self._seats(person))
        return list(dict.fromkeys(seats))

    def _face_up(self, slot: Slot, among: Sequence[int]) -> list[int]:
        """The face-up cards that a mention may be; in its owner's district, if some are."""
        table = self._table
        hidden = spare_cards(table)
        fitting = [card for card in slot.mention.card.cards(self._deck) if card not in hidden]
        for seats in (self._seats(slot.owner) if slot.is_owned else [], among):
            if theirs := [card for card in fitting if table.owner(card) in seats]:
                return theirs
        return fitting

    @cached_property
    def _laying(self) -> Slot | None:
        """The mention of a face-down card that someone would lay."""
        hidden = set(spare_cards(self._table))
        described = [s for s in self.slots.cards if hidden & set(s.mention.card.cards(self._deck))]
        described = [s for s in described if (s.mention.card.traits and s.when != "just") or s.deed]
        deed = self.slots.did("play")
        for slot in described:
            if slot.verb == "play" and slot.mention.card.traits and not self._is_just_laid(slot):
                return slot
        is_implied = (deed and not self.slots.objects(deed)) or self.slots.has("trigger", "win")
        for slot in described if is_implied else ():
            is_one = len(slot.mention.card.cards(self._deck)) == 1
            if is_one and slot.verb not in (*_EFFECT_VERBS, "discard"):
                return slot
        return None

    def _is_just_laid(self, slot: Slot) -> bool:
        entry = self._moment.entry
        is_laid = isinstance(entry, Played) and entry.move.verb == "play"
        card = entry.move.card if isinstance(entry, Played) else None
        return is_laid and slot.when == "just" and card in slot.mention.card.cards(self._deck)

    # The facts, by what is asked

    def _wins(self) -> Iterator[Fact]:
        slots, table = self.slots, self._table
        subject = slots.subject if slots.subject != ME or slots.has("me") else None
        seats = self._seats(subject) if subject else self._named()
        hidden = set(spare_cards(table))
        for slot in slots.cards if seats or not slots.has("who") else ():
            seat = seats[0] if seats else table.turn
            fitting = slot.mention.card.cards(self._deck)
            is_there = slot.verb in ("have", "laid") or slot.mention.count != 1
            if slot.mention.card.traits and not (is_there and slot.place != "hand"):
                others = [card for card in fitting if table.owner(card) != seat]
                if candidates := sorted(hidden.intersection(fitting)) or others:
                    yield wins.card_wins_fact(table, seat, candidates)
        yield from (wins.standing_fact(table, seat) for seat in seats)
        if not seats:
            if table.winning_colour(table.turn):
                yield wins.standing_fact(table, table.turn)
            if not slots.has("can", "next", "reach"):
                yield wins.winner_fact(self._moment)
            yield wins.threats_fact(self._moment)

    def _moves(self) -> Iterator[Fact]:
        slots, table = self.slots, self._table
        if self._laying:
            yield from self._if_laid(self._laying)
            return
        deeds = [deed for deed in slots.deeds if not deed.is_done and not self._is_past(deed)]
        deeds.sort(key=lambda deed: not deed.is_asked)
        is_effect_named = bool(self._roles_named(table.pending)) or slots.has("effect", "trigger")
        for deed in deeds:
            seat = self._seat(deed.subject)
            if deed.verb in ACTIONS and not self._is_an_effect(deed, seat):
                yield from self._action(deed, seat)
            elif deed.verb in (*_EFFECT_VERBS, *ACTIONS, "skip"):
                yield from self._effect(deed, table.turn if deed.verb == "tax" else seat)
        is_about_effects = is_effect_named or slots.has("reach", "why", "must")
        if table.pending and is_about_effects and not self._zones_named:
            yield from self._targets(Scene(table), None)
        is_past = slots.has("just", "earlier", "why", "did") or self._moment.effects("lost")
        if (is_effect_named or (is_past and deeds)) and (last := turns.last_fact(self._moment)):
            yield last

    def _is_past(self, deed: Deed) -> bool:
        return deed.verb == "play" and any(s.when == "just" for s in self.slots.objects(deed))

    def _is_an_effect(self, deed: Deed, seat: int) -> bool:
        """Whether "discard" or "draw" is what a waiting effect does, or only an effect could do."""
        table = self._table
        if deed.verb not in ("discard", "draw") or self.slots.has("plain"):
            return False
        if seat == table.turn and self._effects_meant(table.pending, deed.verb):
            return True
        return bool(self._roles_named(table.pending, any_role=True)) and not self.slots.objects(
            deed
        )

    def _action(self, deed: Deed, seat: int) -> Iterator[Fact]:
        table, moment, objects = self._table, self._moment, self.slots.objects(deed)
        if deed.verb != "discard":
            yield turns.action_fact(moment, seat, Move(ACTIONS[deed.verb]))
            return
        described = [slot for slot in objects if slot.mention.card.traits]
        others = [each for each in self._named() if each != seat]
        found = [card for slot in described for card in self._face_up(slot, others or [seat])]
        found = found or [laid.card for each in others for laid in table.districts[each]][:1]
        if not found and ("hand" in self.slots.places or described):
            yield turns.hand_discard_fact(table, seat)
        if not found and not table.districts[seat]:
            yield turns.nothing_laid_fact(table, seat)
            return
        for move in [Move("discard", card) for card in found[:2]] or [Move("discard")]:
            yield turns.action_fact(moment, seat, move)

    def _effect(self, deed: Deed, seat: int) -> Iterator[Fact]:
        table = self._table
        if table.pending and seat == table.turn:
            yield from self._targets(Scene(table), deed)
            return
        lost = self._moment.effects("lost") and self._moment.last_turn == seat
        if (lost or (deed.subject == ME and self._moment.effects("lost"))) and (
            last := turns.last_fact(self._moment)
        ):
            yield last
        if table.pending and deed.verb in ("use", "keep", "give", "skip"):
            yield from self._targets(Scene(table), deed)  # "Can Bob choose?" is about the victim.
        else:
            yield turns.no_effect_fact(table, seat)

    def _if_laid(self, slot: Slot) -> Iterator[Fact]:
        table, moment, mention = self._table, self._moment, slot.mention
        seat = self._seat(slot.deed.subject if slot.deed else self.slots.subject)
        fitting = [c for c in mention.card.cards(self._deck) if c in spare_cards(table)]
        sides: Sequence[Side | None] = [slot.side] if slot.side else SIDES
        sides = sides if table.setup.rules.cards_have_ends else [None]
        moves = [Move("play", card, side) for card in fitting for side in sides]
        possible = [move for move in moves if not turns.action_refusal(moment, seat, move)]
        is_asked = slot.deed is not None and slot.deed.is_asked
        if not possible or (is_asked and (seat != table.turn or table.pending or not mention.side)):
            yield turns.action_fact(moment, seat, (possible or moves)[0])
        scenes = [Scene.if_laid(table, seat, Laid(m.card or 0, m.side)) for m in possible]
        distinct = {(each.table.pending, each.table.winner): each for each in reversed(scenes)}
        later = [deed for deed in self.slots.deeds if deed.verb != "play" and not deed.is_done]
        for scene in sorted(distinct.values(), key=lambda each: not each.table.pending)[:2]:
            aimed = list(self._targets(scene, later[-1] if later else None, summary=False))
            yield from aimed[:1]
            yield effects.outcome_fact(scene)
            if scene.table.pending[1:]:
                yield from effects.waiting_facts(scene)

    def _targets(self, scene: Scene, deed: Deed | None, *, summary: bool = True) -> Iterator[Fact]:
        """Whether the waiting effects work on the cards and the players named."""
        table, slots = scene.table, self.slots
        if not table.pending:
            return
        named = self._roles_named(table.pending)
        meant = self._effects_meant(table.pending, deed.verb if deed else "use")
        asked = [each for each in meant if each in named] or meant or named
        if not asked:
            yield from [turns.no_effect_fact(table, table.turn)] * summary
        elif (deed and deed.verb in ("skip", "pass")) or (
            slots.has("must") and summary and not deed
        ):
            is_allowed = refusal(table, Move("skip", effect=asked[0])) is None
            yield effects.skip_fact(scene, asked[0], is_allowed)
        else:
            found = list(self._aimed(scene, asked, deed))
            yield from sorted(found, key=lambda fact: fact.yes is not False)[:2]
        if summary:
            yield from [effects.order_fact(scene)] * (len(table.pending) > 1)
            yield from effects.waiting_facts(scene, asked)

    def _aimed(self, scene: Scene, asked: list[Effect], deed: Deed | None) -> Iterator[Fact]:
        table, slots, deck = scene.table, self.slots, self._deck
        seats = [seat for seat in self._named() if seat != table.turn]
        if slots.has("self") or (not seats and deed and deed.verb == "tax"):
            seats.append(table.turn)
        objects = [s for s in slots.cards if s is not self._laying and not self._is_tool(s, table)]
        wanted = [slot for slot in objects if deed and slot.deed is deed]
        sources = {slot.place for slot in wanted if slot.place and slot.verb not in ("discard",)}
        if "hand" in sources and not slots.has("of", "from", "have", "his", "s"):
            sources.remove("hand")  # "Take it in hand".
        for place in sorted(sources):
            wrong = [cards.source_fact(deck, effect.role, place) for effect in asked]
            yield from filter(None, wrong[:1] if all(wrong) else [])
        counts = [slot.mention.count for slot in wanted if not slots.has("or", "instead")]
        if len(asked) == len(table.pending) == 1 and counts not in ([], [1], [0]):
            yield from filter(None, [cards.one_card_fact(deck, asked[0].role)])
        for slot in (each for each in wanted or objects if each.mention.card.traits):
            for card in self._face_up(slot, seats)[:2]:
                place = "discard" if card in table.discard else "district"
                able = [each for each in asked if deck.roles[each.role].effect.take == place]
                if able:
                    yield effects.card_fact(scene, able, card)
                    seats = [seat for seat in seats if seat != table.owner(card)]
                elif slot in wanted:
                    yield from filter(None, [cards.source_fact(deck, asked[0].role, place)])
        if aimed := [effect for effect in asked if effect.zone]:
            yield from (effects.player_fact(scene, aimed, seat) for seat in seats)

    def _is_tool(self, slot: Slot, table: Table) -> bool:
        """Whether a mention names a waiting effect, or its cards, rather than a card to take."""
        card = slot.mention.card
        names_effect = any(
            card.role in (None, effect.role) and card.zone in (None, effect.zone)
            for effect in table.pending
        )
        is_vague = card.number is None and card.colour is None and bool(card.traits)
        is_theirs = slot.is_owned and self._seats(slot.owner) not in ([], [table.turn])
        is_played = slot.verb in ("using", "play", "laid", "instead")
        return is_played or (is_vague and names_effect and not (is_theirs and slot.deed))

    def _roles_named(self, waiting: Sequence[Effect], *, any_role: bool = False) -> list[Effect]:
        roles = [slot.mention.card.role for slot in self.slots.cards if slot.mention.card.role]
        if any_role:
            return [Effect(role) for role in roles]
        return [effect for effect in dict.fromkeys(waiting) if effect.role in roles]

    def _effects_meant(self, waiting: Sequence[Effect], verb: str) -> list[Effect]:
        roles = roles_meant(verb, {e.role: self._deck.roles[e.role].effect for e in waiting})
        return [effect for effect in dict.fromkeys(waiting) if effect.role in roles]

    @cached_property
    def _zones_named(self) -> list[str]:
        """The zones asked about, by name or by a card, other than those of the waiting effects."""
        waiting = {effect.zone for effect in self._table.pending}
        zones = []
        for slot in self.slots.cards:
            fitting = slot.mention.card.cards(self._deck)
            is_for_zone = slot.mention.side == "zone" or self.slots.has("reach")
            if slot.mention.card.zone and not slot.deed:
                zones.append(slot.mention.card.zone)
            elif len(fitting) == 1 and is_for_zone and not slot.deed:
                zones.append(self._deck.by_number[fitting[0]].zone)
        return [zone for zone in zones if zone not in waiting or not self.slots.has("reach")]

    def _lookups(self) -> Iterator[Fact]:
        slots, table = self.slots, self._table
        for zone in self._zones_named[:1]:
            owners = [slot.owner for slot in slots.cards if slot.is_owned]
            seat = self._seat(owners[0]) if owners else table.turn
            asked = [each for each in self._named() if each != seat]
            yield places.reach_fact(table, seat, zone, asked[0] if len(asked) == 1 else None)
        if slots.has("where"):
            for slot in (each for each in slots.cards if each.mention.card.traits):
                fitting = slot.mention.card.cards(self._deck)
                yield from (places.where_fact(self._moment, card) for card in fitting[:3])
        if table.winner is None and slots.has("turn", "next") and not slots.has("win"):
            yield turns.turn_fact(table)
        if slots.has("what") and slots.has("can") and not slots.deeds:
            yield from self.background()
        if {"pile", "discard"} & set(slots.places):
            yield places.piles_fact(table)
        if slots.has("howmany", "what") and {"hand", "district"} & set(slots.places):
            yield from (
                places.player_fact(table, seat) for seat in self._named() or [self._speaker]
            )
