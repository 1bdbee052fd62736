"""A case in the making: the facts of a question, and the people that they are about."""

from cartes18.deck.model import PLAYER_COUNTS, WILD, Deck
from cartes18.referee.case import Case, Description, Heap, Player, Question, Seat, Step
from cartes18.referee.reading.cases.heaps import cards_of, contradiction, heap_of, is_at
from cartes18.referee.reading.cases.repeats import without_repeats
from cartes18.referee.reading.clauses.state import Action, Fact, Statements
from cartes18.referee.reading.cursor import Cursor
from cartes18.referee.reading.mentions import Mention
from cartes18.referee.reading.people import Person
from cartes18.referee.reading.tokens import Token
from cartes18.referee.verdict import UnsureError, left_out
from cartes18.rules.table import DEALT, DISTRICT_LIMIT
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "draft")

_MOST_PLAYERS_DESCRIBED = PLAYER_COUNTS[-1]
_SECOND = 2
_BEFORE_A_CAUSE = ("comma", "stop", "what")


class Draft:
    """`cast` are the people of the case, starting with the one asked about."""

    def __init__(self, statements: Statements, order: list[Token], deck: Deck) -> None:
        self.statements, self.tokens, self.deck = statements, statements.tokens, deck
        self.people, self.actions = statements.people, statements.actions
        self.tags = {token.tag for token in self.tokens}
        self.facts = without_repeats(statements.facts, deck, "colourw" in self.tags)
        self.order = {self.people.find(token): token.value or token.text for token in order}
        self.cast = [self.people.me]

    @property
    def player(self) -> Person:
        return self.cast[0]

    def ask_about(self, person: Person) -> None:
        """Where the speaker is not in the question, cards said to be nobody's are that person's."""
        self.cast = [person]
        is_in_it = self.tags & {"i", "me", "my"} or any(
            "my" in each.mention.tags for each in self.facts
        )
        if not is_in_it and set(self.statements.others) == {person}:
            for fact in self.facts:
                fact.owner = person if fact.owner is self.people.me else fact.owner

    def position(self, person: Person) -> int:
        """Where someone is in the cast, which they join if need be."""
        if person is self.people.both_neighbours:
            person = self.people.find(Token("seat", "neighbour"))
        if person not in self.cast:
            self.cast.append(person)
        if len(self.cast) > _MOST_PLAYERS_DESCRIBED:
            raise UnsureError(say("too-many-players"))
        return self.cast.index(person)

    def own(self, *places: str | None) -> list[Fact]:
        """The facts about the player asked about, in some places."""
        facts = (fact for fact in self.facts if fact.owner is self.player and not fact.is_aside)
        return [fact for fact in facts if fact.place in places]

    def add(self, place: str, card: Description, count: int | None) -> None:
        """A fact that goes without saying, about the player asked about."""
        self.facts.append(Fact(Mention(card, count), self.player, place))

    def newest(self, lays: list[Action]) -> Fact | None:
        """The card that is being laid, among those that are or were."""
        latest = max((each for each in reversed(lays) if each.objects), key=_recency, default=None)
        if latest and _recency(latest):
            # "I laid the 5, then the 12."
            later = [fact for fact in self.facts if fact.at > latest.at and not fact.action]
            next_ones = [fact for fact in later if fact.link == "then" and fact.card.is_named]
            if latest.is_past and "just" not in latest.markers:
                next_ones += [
                    each
                    for each in later
                    if "just" in each.markers and each.card.is_named and not each.is_had
                ]
            return (next_ones or latest.objects)[-1]
        facts = [fact for fact in self.own("district", None) if not fact.mention.amount]
        if fresh := [fact for fact in facts if "just" in fact.markers]:
            return fresh[-1]
        causes = [fact for fact in facts if self._is_a_cause(fact)]
        if len(causes) == 1:
            return causes[0]
        apart = [fact for fact in facts if not fact.is_beside and not fact.action]
        if apart and any(fact.is_beside for fact in facts):
            return apart[-1]
        apart = [fact for fact in apart if not fact.is_located and not fact.is_had]
        apart = [fact for fact in apart if "earlier" not in fact.markers]
        if len(apart) == 1 and any(map(_is_old, facts)):
            return apart[0]
        is_bare = any(fact.mention.amount in ("none", "empty") for fact in self.own("district"))
        return facts[0] if len(facts) == 1 and (facts[0].mention.nth == 1 or is_bare) else None

    def _is_a_cause(self, fact: Fact) -> bool:
        """As in "…, the 14 as a zone sets off what?" and "…with two zones already there"."""
        cursor = Cursor(self.tokens, fact.at)
        following = cursor.after(("laid", "side", "me", "makes")).tag
        if following == "win":  # "Does the 2 win?"
            return (
                fact.link == "stop"
                and not fact.is_located
                and fact.mention.count == 1
                and fact is not self.facts[0]
            )
        if (cursor.tag(-2), cursor.tag(-1)) == ("effect", "of"):
            return True
        is_plain = cursor.after(("side",)).tag == "with" and not self.actions
        is_first = is_plain or (following == "with" and "earlier" in cursor.clause_tags())
        return is_first or (following in ("trigger", "happen") and fact.link in _BEFORE_A_CAUSE)

    def take_out(self, laid: Fact) -> Description:
        """The card of a fact, which stops counting as one of the district or the hand."""
        if (count := len(cards_of(laid, self.deck))) > 1:
            laid.mention.count, laid.place = count - 1, laid.place or "district"
            return laid.card
        self.facts = [fact for fact in self.facts if fact is not laid]
        if laid.place == "hand" and any(fact.card.is_blank for fact in self.own("hand")):
            self.add("hand", Description(), 1)  # "Three cards, among them the Seer."
        nth, colour, district = laid.mention.nth, laid.card.colour, self.own("district")
        is_alike = colour and "nth" in laid.mention.tags and (colour != WILD or nth == _SECOND)
        if nth and not district and nth <= DISTRICT_LIMIT + 1:  # "My third red."
            self.add("district", Description(colour=colour if is_alike else None), nth - 1)
            if is_alike and nth == _SECOND:  # Other colours may lie there too.
                self.add("district", Description(), None)
        for fact in district if laid.action and laid.action.is_past else ():
            if fact.mention.count == DISTRICT_LIMIT and (nth or colour == fact.card.colour):
                fact.mention.count -= 1  # "I have three reds, I just laid the third."
        return laid.card

    def case(self, question: Question, steps: tuple[Step, ...] = ()) -> Case:
        turn = 0
        if question in ("allowed", "win"):
            self._cast_all()
        if question == "allowed" and (self.statements.turn or "offturn" in self.tags):
            turn = self.position(self.statements.turn or Person())
        players = tuple(self._player(person) for person in self.cast)  # It may grow meanwhile.
        counts = self._counts()
        case = Case(
            question,
            players,
            self._player(self.people.rest),
            counts,
            tuple(self.order.values()) if len(self.order) in counts else (),
            turn,
            self._heap("pile"),
            self._heap("discard"),
            steps=steps,
        )
        return _as_dealt(case, self.deck) if "start" in self.tags else case

    def _cast_all(self) -> None:
        for fact in [fact for fact in self.facts if fact.place in ("hand", "district", "own")]:
            if fact.owner is self.people.both_neighbours:
                sides = [self.people.find(Token("seat", side)) for side in ("left", "right")]
                self.facts += [Fact(fact.mention, person, fact.place) for person in sides]
                for person in sides:
                    self.position(person)
            elif fact.owner is not self.people.rest:
                self.position(fact.owner)

    def _player(self, person: Person) -> Player:
        seat = None
        if person.relation:
            usual = self.people.me if person is self.player else self.player
            seat = Seat(person.relation, person.steps, self.position(person.origin or usual))
        hand, district = self._heap("hand", person), self._heap("district", person)
        name = self.order.get(person, person.name)
        return Player(name, person is self.people.me, seat, hand, district)

    def _heap(self, place: str, owner: Person | None = None) -> Heap:
        facts = [fact for fact in self.facts if is_at(fact, place) and not fact.is_aside]
        facts = [fact for fact in facts if owner in (None, fact.owner)]
        if facts and owner is self.people.rest and "nobody" in self.tags:
            return Heap.exactly(())
        if clash := contradiction(facts):
            raise left_out(clash.mention.text)
        return heap_of(facts, place, self.deck)

    def _counts(self) -> tuple[int, ...]:
        counts = {int(token.value) for token in self.tokens if token.tag == "count"}
        counts |= {int(token.value) + 1 for token in self.tokens if token.tag == "countplus"}
        if listed := len(self.order):
            # A speaker who lists the others does not say where they sit themselves.
            counts |= set() if counts == {listed + 1} else {listed}
        if len(counts) > 1 and (listed or "or" not in self.tags):
            raise UnsureError(say("two-counts", counts=sorted(counts)))
        if not counts <= set(PLAYER_COUNTS):
            raise UnsureError(say("bad-count", low=PLAYER_COUNTS[0], high=PLAYER_COUNTS[-1]))
        for token in self.tokens if listed else ():
            if token.tag == "name" and self.people.find(token) not in self.order:
                raise UnsureError(say("not-listed", name=token.text))
        return tuple(sorted(counts or PLAYER_COUNTS))


def _is_old(fact: Fact) -> bool:
    return fact.is_located or "earlier" in fact.markers


def _recency(action: Action) -> int:
    if action.is_past and "earlier turn" in action.markers:
        return 0
    if "just" in action.markers or action.is_asked:
        return 3
    if "earlier" in action.markers and (action.is_past or "earlier already" not in action.markers):
        return 0
    return 1 if action.is_past else 2


def _as_dealt(case: Case, deck: Deck) -> Case:
    """On the first turn, what was not said is as it was dealt."""
    player = case.player
    if len(player.hand.sizes) > 1:
        player = player._replace(hand=player.hand._replace(sizes=range(DEALT, DEALT + 1)))
    if player.district.is_unknown:
        player = player._replace(district=Heap.exactly(()))
    pile = Heap((), range(1, len(deck.cards))) if case.pile.is_unknown else case.pile
    return case.with_player(0, player)._replace(pile=pile)


def imply_ends(facts: list[Fact]) -> None:
    """In "Thief and Left", the second lies as a zone, and so the first as a role."""
    bare = [fact for fact in facts if not fact.card.is_named]
    for fact in bare:
        if fact.card.zone and not fact.card.role and not fact.card.side:
            fact.mention.describe(side="zone")
    if any(fact.card.zone and fact.card.side == "zone" for fact in bare):
        for fact in bare:
            if fact.card.role and not fact.card.zone and not fact.card.side:
                fact.mention.describe(side="role")
