"""Putting the statements of a question together as a case."""

from cartes18.deck.model import PLAYER_COUNTS, Deck
from cartes18.referee.case import Case, Description, Heap, Player, Question, Seat, Step
from cartes18.referee.reading.inventory import cards_of, heap_of, is_at, resolve
from cartes18.referee.reading.mentions import Mention
from cartes18.referee.reading.people import Person
from cartes18.referee.reading.statements import Action, Fact, Statements
from cartes18.referee.reading.tokens import Token
from cartes18.referee.verdict import UnsureError
from cartes18.rules.table import DEALT, DISTRICT_LIMIT
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "reading")

_MOST_PLAYERS_DESCRIBED = 4


def left_out(words: str) -> UnsureError:
    return UnsureError(say("left-out", words=words))


class Draft:
    """A case in the making: the facts of a question, and the people that they are about."""

    def __init__(self, statements: Statements, order: list[Token], deck: Deck) -> None:
        self.statements, self.deck = statements, deck
        self.people = statements.people
        self.actions = statements.actions
        self.facts = resolve(statements.facts, deck)
        self.tags = {token.tag for token in statements.tokens}
        self.order = [self.people.find(token) for token in order]
        self._order_names = tuple(token.value or token.text for token in order)
        self.cast = [self.people.me]
        for token in statements.tokens:
            if order and token.tag == "name" and self.people.find(token) not in self.order:
                raise UnsureError(say("not-listed", name=token.text))

    @property
    def player(self) -> Person:
        return self.cast[0]

    def position(self, person: Person) -> int:
        if person is self.people.both_neighbours:
            person = self._neighbour("neighbour")
        if person not in self.cast:
            self.cast.append(person)
        if len(self.cast) > _MOST_PLAYERS_DESCRIBED:
            raise UnsureError(say("too-many-players"))
        return self.cast.index(person)

    def _neighbour(self, relation: str) -> Person:
        return self.people.find(Token("seat", relation))

    def own(self, *places: str | None) -> list[Fact]:
        """The facts about the player asked about, in some places."""
        return [
            fact
            for fact in self.facts
            if fact.owner is self.player and fact.place in places and not fact.is_aside
        ]

    def case(
        self, question: Question, steps: tuple[Step, ...] = (), with_others: bool = False
    ) -> Case:
        if with_others:
            self._cast_all()
        turn = self.statements.turn
        seat = self.position(turn) if turn and question == "allowed" else 0
        if "offturn" in self.tags:
            seat = self.position(Person())
        players = [self._player(person) for person in self.cast]  # It may grow meanwhile.
        counts = self._counts()
        order = self._order_names if len(self.order) in counts else ()
        case = Case(
            question,
            tuple(players),
            self._player(self.people.rest),
            counts,
            order,
            seat,
            self._heap("pile", None),
            self._heap("discard", None),
            steps=steps,
        )
        return self._at_the_start(case) if "start" in self.tags else case

    def _cast_all(self) -> None:
        for fact in list(self.facts):
            if fact.place not in ("hand", "district", "own") or fact.owner is self.people.rest:
                continue
            if fact.owner is self.people.both_neighbours:
                for relation in ("left", "right"):
                    twin = Fact(fact.mention, self._neighbour(relation), fact.link, fact.markers)
                    twin.place = fact.place
                    self.facts.append(twin)
                    self.position(twin.owner)
            else:
                self.position(fact.owner)

    def _player(self, person: Person) -> Player:
        seat = None
        if person.relation:
            origin = self.position(
                person.origin or (self.people.me if person is self.player else self.player)
            )
            seat = Seat(person.relation, person.steps, origin)  # type: ignore[arg-type]
        name = person.name
        if person in self.order:
            name = self._order_names[self.order.index(person)]
        hand, district = self._heap("hand", person), self._heap("district", person)
        return Player(name, person is self.people.me, seat, hand, district)

    def _heap(self, place: str, owner: Person | None) -> Heap:
        facts = [fact for fact in self.facts if is_at(fact, place, owner) and not fact.is_aside]
        if owner is self.people.rest and "nobody" in self.tags and facts:
            return Heap.exactly(())
        return heap_of(facts, place, self.deck)

    def _counts(self) -> tuple[int, ...]:
        tokens = self.statements.tokens
        counts = {
            int(token.value) + (token.tag == "countplus")
            for token in tokens
            if token.tag in ("count", "countplus")
        }
        if len(counts) > 1 and "or" not in self.tags:
            raise UnsureError(say("two-counts", counts=sorted(counts)))
        if self.order and counts - {len(self.order)} and counts != {len(self.order) + 1}:
            raise UnsureError(say("two-counts", counts=sorted({*counts, len(self.order)})))
        counts = counts or ({len(self.order)} if self.order else set(PLAYER_COUNTS))
        if not counts <= set(PLAYER_COUNTS):
            raise UnsureError(say("bad-count", low=PLAYER_COUNTS[0], high=PLAYER_COUNTS[-1]))
        return tuple(sorted(counts))

    def _at_the_start(self, case: Case) -> Case:
        """On the first turn, what was not said is as it was dealt."""
        player = case.player
        if player.hand.sizes[0] != player.hand.sizes[-1]:
            player = player._replace(hand=player.hand._replace(sizes=range(DEALT, DEALT + 1)))
        if player.district.is_unknown:
            player = player._replace(district=Heap.exactly(()))
        pile = Heap((), range(1, len(self.deck.cards))) if case.pile.is_unknown else case.pile
        return case.with_player(0, player)._replace(pile=pile)

    def newest(self, lays: list[Action]) -> Fact | None:
        """The card that is being laid, among those that are or were."""

        def recency(action: Action) -> int:
            if "just" in action.markers or action.is_asked:
                return 3
            is_earlier = any(marker.startswith("earlier") for marker in action.markers)
            return 0 if is_earlier else 1 if action.is_past else 2

        lays = [action for action in lays if action.objects]
        latest = max(reversed(lays), key=recency, default=None)
        if latest and recency(latest):
            return latest.objects[-1]
        facts = [fact for fact in self.own("district", None) if not fact.mention.amount]
        fresh = [fact for fact in facts if "just" in fact.markers]
        if not fresh and any(fact.is_beside for fact in facts):
            fresh = [fact for fact in facts if not fact.is_beside and fact.action is None]
        if not fresh and any(fact.is_located for fact in facts):
            fresh = [
                fact
                for fact in facts
                if not fact.is_located and not fact.is_had and not fact.action
            ]
            fresh = fresh if len(fresh) == 1 else []
        if not fresh and len(facts) == 1 and facts[0].mention.nth == 1:
            fresh = facts
        return fresh[-1] if fresh else None

    def take_out(self, laid: Fact) -> Description:
        """The card of a fact, which stops counting as one of the district or the hand."""
        if (count := len(cards_of(laid, self.deck))) > 1:
            laid.mention.count, laid.place = count - 1, "district"
            return laid.card
        self.facts = [fact for fact in self.facts if fact is not laid]
        self._count_on(laid)
        return laid.card

    def _count_on(self, laid: Fact) -> None:
        """ "My third red" tells of two others, and "3 cards, one of them the Seer" of a hand."""
        if laid.place == "hand" and any(fact.card.is_blank for fact in self.own("hand")):
            self.add(laid.owner, "hand", Description(), 1)
        nth, district = laid.mention.nth, self.own("district")
        if nth and not district and nth <= DISTRICT_LIMIT + 1:
            like = Description(colour=laid.card.colour if laid.card.colour != "wild" else None)
            self.add(laid.owner, "district", like, nth - 1)
        is_done = laid.action is not None and laid.action.is_past
        full = [fact for fact in district if fact.mention.count == DISTRICT_LIMIT]
        if is_done and full and (nth or laid.card.colour == full[0].card.colour):
            full[0].mention.count = DISTRICT_LIMIT - 1

    def add(self, owner: Person, place: str, card: Description, count: int | None) -> None:
        fact = Fact(Mention(), owner, "", set())
        fact.place, fact.mention.card, fact.mention.count = place, card, count
        self.facts.append(fact)


def imply_ends(facts: list[Fact]) -> None:
    """In "Thief and Left", the second lies as a zone, and so the first as a role."""
    unnumbered = [fact for fact in facts if fact.card.number is None and not fact.card.side]
    for fact in unnumbered:
        if fact.card.zone and not fact.card.role and not fact.card.colour:
            fact.mention.note(side="zone")
    if any(
        fact.card == Description(zone=fact.card.zone, side="zone") and fact.card.zone
        for fact in facts
    ):
        for fact in unnumbered:
            if fact.card.role and not fact.card.zone and not fact.card.colour:
                fact.mention.note(side="role")


def laying_case(draft: Draft, question: Question) -> Case | None:
    """Does this district win, or what does this card set off?"""
    lays = [action for action in draft.actions if action.lays]
    draft.cast = [_who_lays(draft, lays, question)]
    _settle_other_actions(draft, question)
    lays = [action for action in lays if action.subject is draft.player]
    _place_loose_cards(draft, question)
    imply_ends(draft.own("district", "hand"))
    newest = draft.newest(lays)
    pending = [action for action in lays if not action.objects and not action.is_past]
    held = [fact for fact in draft.own("hand") if not fact.card.is_blank]
    if newest is None and pending and len(held) == 1:
        newest = held[0]
        newest.mention.note(side=pending[0].side.side if pending[0].side else None)
    steps: tuple[Step, ...] = ()
    if newest:
        is_done = newest.action is not None and newest.action.is_past
        steps = (Step("play", draft.take_out(newest), is_done=is_done),)
    elif pending:
        steps = (Step("play", pending[0].side or Description()),)
    elif question == "win" and held and not draft.own("district"):
        draft.add(draft.player, "district", Description(), 0)
    return draft.case(question, steps, with_others=question == "win")


def _who_lays(draft: Draft, lays: list[Action], question: Question) -> Person:
    tokens, subjects = draft.statements.tokens, draft.statements.subjects
    if question == "win":
        at = max(at for at, token in enumerate(tokens) if token.tag == "win")
        near = [
            token
            for token in tokens[max(0, at - 3) : at + 4]
            if token.tag in ("i", "me", "he", "name", "seat")
        ]
        before = [token for token in tokens[max(0, at - 3) : at] if token in near]
        if before and before[-1].tag == "me":
            return draft.people.me
        if before and before[-1].tag in ("i", "name"):
            return draft.people.find(before[-1])
        if before:
            return subjects[at]
    current = [action for action in lays if not action.is_past or "just" in action.markers]
    if lays:
        return (current or lays)[-1].subject
    owners = [fact.owner for fact in draft.facts if not fact.is_aside]
    if len(set(owners)) == 1 and owners[0] is draft.people.me and draft.statements.objects:
        for fact in draft.facts:
            fact.owner = fact.owner if fact.mention.owner else draft.statements.objects[-1]
        return draft.facts[0].owner
    return owners[0] if owners else subjects[-1]


def _settle_other_actions(draft: Draft, question: Question) -> None:
    """A card drawn or taken is in a hand, and one discarded is gone. The rest is not followed."""
    for action in draft.actions:
        named = [fact for fact in action.objects if not fact.card.is_blank]
        if action.lays:
            if action.target:
                raise left_out(action.text)
            continue
        if (
            action.verb in ("draw", "take", "use")
            and named
            and action.subject is draft.player
            and (action.verb != "use" or "/" in action.detail or not action.detail)
        ):
            for fact in named:
                if fact.action is action:
                    fact.place, fact.owner, fact.action = "hand", draft.player, None
                    fact.is_aside = action.verb == "use" and not action.detail
        elif (
            question == "win"
            or (named and action.verb != "use")
            or action.verb in ("discard", "replace", "invented")
        ):
            raise left_out(action.text)
        else:
            for fact in action.objects:
                fact.is_aside = True


def _place_loose_cards(draft: Draft, question: Question) -> None:
    """Cards that are just listed, or that someone "has", are in the district."""
    placed = sum(len(cards_of(fact, draft.deck)) for fact in draft.own("district"))
    for fact in draft.facts:
        if fact.action and fact.action.lays and fact.place != "hand":
            fact.place, fact.owner = "district", fact.action.subject
        elif fact.action and fact.action.lays and fact.action.is_past:
            fact.place = "district"
    for fact in draft.facts:
        if fact.place or fact.is_aside:
            continue
        is_remark = not fact.is_had and (placed >= DISTRICT_LIMIT or fact.card == Description())
        is_remark &= fact.card.number is None
        if (
            fact.names_an_effect
            or (fact.mention.amount in ("none", "some") and not fact.is_had)
            or is_remark
        ):
            fact.is_aside = True
        elif fact.after_word:
            raise left_out(fact.after_word)
        elif (
            fact.card == Description()
            and not fact.mention.amount
            and not fact.mention.nth
            and fact.mention.count != 1
        ):
            fact.place = "hand" if draft.own("district") else "district"
        else:
            fact.place = "district"
        if (
            question == "effects"
            and fact.card.role
            and fact.card.zone
            and fact.card.number is None
            and not fact.card.colour
            and not fact.card.side
        ):
            draft.add(fact.owner, "district", Description(zone=fact.card.zone, side="zone"), 1)
            fact.mention.card = Description(role=fact.card.role, side="role")


def reach_case(draft: Draft) -> Case | None:
    """Whom does this zone, or this card's, reach?"""
    facts = [fact for fact in draft.facts if not fact.card.is_blank]
    zones = {fact.card.zone for fact in facts if fact.card.zone}
    named = [
        fact.card._replace(side=None)
        for fact in facts
        if fact.card.number is not None or fact.card.colour
    ]
    if len(zones) > 1 or (not zones and len(named) > 1):
        raise UnsureError(say("several-zones"))
    if not zones and not named:
        return None
    if not zones and any(fact.card.side == "role" for fact in facts):
        return laying_case(draft, "effects")
    if not zones and len(facts) > 1:
        raise left_out(facts[-1].mention.text)
    card = Description(zone=zones.pop()) if zones else named[0]
    draft.cast = [_who_plays(draft, facts)]
    targets = [action.target for action in draft.actions if action.target]
    people = [*targets, *draft.statements.objects]
    is_about_one = not draft.tags & {"who", "which"} and "reach" in draft.tags
    others = [person for person in people if person is not draft.player] if is_about_one else []
    steps = tuple(Step("use", target=draft.position(person)) for person in others[-1:])
    unknown = tuple(each for each in named if not each.numbers(draft.deck))
    return draft.case("reach", steps)._replace(cards=unknown or (card,))


def _who_plays(draft: Draft, facts: list[Fact]) -> Person:
    statements, me = draft.statements, draft.people.me
    tokens = statements.tokens
    if statements.turn:
        return statements.turn
    if draft.actions:
        return draft.actions[0].subject
    for at, token in enumerate(tokens):
        if token.tag == "name" and (
            tokens[at - 1].tag in ("for", "of", "from") or tokens[at + 1].tag == "s"
        ):
            return draft.people.find(token)
    owners = [fact.owner for fact in facts if fact.owner is not me or fact.mention.owner]
    if owners:
        return owners[0]
    names = [
        token
        for at, token in enumerate(tokens)
        if token.tag == "name"
        and tokens[at - 1].tag != "reach"
        and tokens[at + 1].tag not in ("says", "is", "inzone", "reach")
    ]
    if len({token.value for token in names}) == 1 and me not in draft.order and draft.order:
        return draft.people.find(names[0])
    return me
