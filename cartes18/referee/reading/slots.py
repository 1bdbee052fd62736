"""The slot filler: who has which cards where, and who does what, in one pass over a question.

It guesses, and may guess wrong. What it finds only chooses the facts to show.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from cartes18.deck.model import PLAYER_COUNTS
from cartes18.referee.reading.mentions import Item, Mention
from cartes18.referee.reading.tokens import UNKNOWN, Token
from cartes18.rules.moves import SIDES, Side

_PREPOSITIONS = {"to", "of", "from", "on", "with", "for", "at", "by", "in", "beside"}
_PEOPLE = {"me", "he", "name", "seat", "someone", "others"}
_POSSESSIVES = {"my", "his"}
_VERBS = {"have", "do", "did", "laid", "beside", "with", "instead", "win", "trigger", "reach"}
_SMALL_WORDS = {"the", "a", "one", "self", "player", "end", "aside", "earlier", "both", UNKNOWN}


class Person(NamedTuple):
    """The speaker, a `name`, whoever has a `seat` such as "left", or "someone"."""

    kind: str
    value: str = ""
    steps: int = 1


ME = Person("me")
SOMEONE = Person("someone")


@dataclass(eq=False)
class Deed:
    """A verb of the game, such as "draw" or "steal". A deed that `is_asked` follows "can"."""

    verb: str
    subject: Person
    is_asked: bool = False
    is_done: bool = False


@dataclass(eq=False)
class Slot:
    """A mention of cards, with what the words round it say. `verb` is the one that governs it."""

    mention: Mention
    owner: Person
    verb: str = ""
    deed: Deed | None = None
    place: str = ""
    when: str = ""  # "just" or "earlier".
    is_owned: bool = False  # Its owner was said, as in "Bob's 9".

    @property
    def side(self) -> Side | None:
        """The end that was said; else that which alone names the card, as in "a Thief"."""
        fields = [trait.field for trait in self.mention.card.traits]
        named = [side for side in SIDES if fields == [side]]
        return self.mention.side or next(iter(named), None)


@dataclass
class Slots:
    """All that was found in a question. `subject` is whom it asks about."""

    items: list[Item]
    cards: list[Slot] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)
    people: list[Person] = field(default_factory=list)
    places: list[str] = field(default_factory=list)
    subject: Person = ME
    order: list[Person] = field(default_factory=list)
    player_count: int | None = None

    def has(self, *tags: str) -> bool:
        return any(item.tag in tags for item in self.items)

    def did(self, *verbs: str) -> Deed | None:
        """The last deed with one of these verbs; one that is asked about, if there is one."""
        found = [deed for deed in self.deeds if deed.verb in verbs]
        return max(reversed(found), key=lambda deed: deed.is_asked, default=None)

    def objects(self, deed: Deed) -> list[Slot]:
        return [slot for slot in self.cards if slot.deed is deed]


def fill_slots(items: list[Item]) -> Slots:
    filler = _Filler(items)
    for at, item in enumerate(items):
        filler.read(at, item)
    slots = filler.slots
    slots.cards = [s for s in slots.cards if s.mention.count or not s.mention.has("detailed")]
    counts = [int(item.value) for item in items if item.tag == "players"]
    counts = [count for count in counts if count in PLAYER_COUNTS]
    named = list(dict.fromkeys(p for p in (*slots.order, *slots.people) if p.kind == "name"))
    is_whole = len(named) in counts or (slots.has("order", "then") and len(named) in PLAYER_COUNTS)
    if is_whole and ME not in slots.order:
        slots.order = list(dict.fromkeys(Person("name", i.value) for i in items if i.tag == "name"))
    is_either = len(set(counts)) > 1 and slots.has("or")
    slots.player_count = None if is_either else counts[-1] if counts else len(slots.order) or None
    return slots


class _Filler:
    """The state of the pass: the subject, the verb and the place that are in force."""

    def __init__(self, items: list[Item]) -> None:
        self.slots = Slots(items)
        self._items = items
        self._listed = _longest_list_of_people(items)
        self._subject = ME
        self._third: Person | None = None  # Who "he" and "she" are.
        self._is_asked = False
        self._start_sentence()

    def read(self, at: int, item: Item) -> None:
        if isinstance(item, Mention):
            self._read_cards(at, item)
        elif at in self._listed:
            self.slots.order.append(self._person(at, item))
        elif item.tag in _PEOPLE or (item.tag == "steps" and not self.slots.has("seat")):
            self._read_person(at, item)
        elif item.tag in ("place", "at"):
            self._read_place(at, item)
        elif item.tag in _VERBS:
            self._read_verb(at, item)
        else:
            self._read_link(item)

    def _start_sentence(self) -> None:
        self._start_clause()
        self._headings: list[str] = []
        self._heading_owner: Person | None = None
        self._is_asked = False

    def _start_clause(self) -> None:
        self._verb = self._when = ""
        self._deed: Deed | None = None
        self._open: list[Slot] = []  # The cards since the last verb or place.

    def _read_link(self, token: Token) -> None:
        if token.tag == "period":
            self._start_sentence()
        elif token.tag in ("if", "stop"):
            self._start_clause()
            self._is_asked = False
        elif token.tag in ("can", "must"):
            self._is_asked, self.slots.subject = True, self._subject
        elif token.tag in ("just", "earlier"):
            self._read_time(token)
        elif token.tag in ("on", "to") and self._verb == "play" and self._open:
            self._verb, self._deed = "beside", None
        elif token.tag == "goes" and self._open:
            self._open[-1].when = "just"
        elif token.tag == "correction" and self._open:
            self._open[-1].when = "corrected"

    def _read_time(self, token: Token) -> None:
        before = self._before(self._items.index(token), {"laid", "comma", "is", "me", "he"})
        if isinstance(before, Mention) and self.slots.cards:
            self.slots.cards[-1].when = token.tag
        else:
            self._when = token.tag

    def _read_verb(self, at: int, token: Token) -> None:
        before = self._before(at, {"is", "comma", "earlier", "just", "aside", "both", "me", "he"})
        if token.tag == "laid" and isinstance(before, Mention) and self._open:
            self._place_open("district", None)  # "Two blues laid".
            self.slots.cards[-1].when = self._when or self.slots.cards[-1].when
            return
        if token.tag == "with" and self._deed and self._deed.verb != "play":
            self._verb, self._deed, self._open = "using", None, []
            return
        if token.tag == "reach" and self._is_asked and not self.slots.has("who", "which"):
            token = Token("do", "use")  # "Can I hit Bob?"
        self._verb = "hold" if token.value == "hand" else token.tag
        self._deed, self._open = None, []
        if token.tag in ("do", "did"):
            self._verb, self._headings = token.value, []
            self._deed = Deed(token.value, self._subject, self._is_asked, token.tag == "did")
            self.slots.deeds.append(self._deed)
        if token.tag in ("do", "win", "trigger", "reach") and not self._was_asked_before():
            self.slots.subject = self._subject

    def _was_asked_before(self) -> bool:
        return not self._is_asked and any(deed.is_asked for deed in self.slots.deeds)

    def _read_cards(self, at: int, mention: Mention) -> None:
        owner = self._possessor(at)
        if self._open and self._open[-1].when == "corrected":
            self.slots.cards.remove(self._open.pop())
        for place in self._headings or ["hand" if self._verb == "hold" else ""]:
            person = owner or self._heading_owner or self._subject
            slot = Slot(mention, person, self._verb, self._deed, place, self._when, bool(owner))
            self.slots.cards.append(slot)
            self._open.append(slot)
        is_size = mention.is_blank and not mention.has("detailed")
        if self._headings and (is_size or self._headings[0] in ("pile", "discard")):
            self._headings, self._heading_owner, self._open = [], None, []

    def _read_place(self, at: int, token: Token) -> None:
        place, owner = token.value or "district", self._possessor(at)
        if token.tag == "at":
            owner = self._person_after(at)
        self.slots.places.append(place)
        before = self._before(at, _SMALL_WORDS | _POSSESSIVES | {"name", "s"})
        has_preposition = token.tag == "at" or before.tag in ("in", "from", "to", "of", "on")
        is_after_cards = isinstance(before, Mention) and not (self._open and self._open[-1].place)
        is_heading = self._after(at).tag == "colon" or self._follows_a_comma(at)
        if self._deed and self._deed.verb == "play" and place == "discard" and has_preposition:
            self._deed.verb = self._verb = "discard"  # "Put it on the discard pile".
        elif self._open and (has_preposition or is_after_cards) and not is_heading:
            self._place_open(place, owner)
            if self._verb == "play":
                self._verb, self._deed = "beside", None
        elif before.tag == "and" and self._before(self._items.index(before)).tag == "place":
            self._join_place(place)
        elif not (self._deed and has_preposition):
            self._headings, self._heading_owner = [place], owner
            self._verb, self._deed, self._open = "", None, []

    def _follows_a_comma(self, at: int) -> bool:
        skipped = _SMALL_WORDS | _POSSESSIVES | {"in", "name", "s"}
        return self._before(at, skipped).tag in ("comma", "and") and not self._is_last(at)

    def _is_last(self, at: int) -> bool:
        rest = takewhile(lambda item: item.tag != "period", self._items[at:])
        return not any(isinstance(item, Mention) for item in rest)

    def _join_place(self, place: str) -> None:
        """The second place of "both piles are empty", or of "nothing in hand or district"."""
        if self._headings:
            self._headings.append(place)
        elif self.slots.cards and self.slots.cards[-1].mention.count == 0:
            last = self.slots.cards[-1]
            self.slots.cards.append(Slot(last.mention, last.owner, place=place))
        else:
            self._headings = [place]

    def _place_open(self, place: str, owner: Person | None) -> None:
        """The last cards are there, and so are those listed with them that are of their kind."""
        last = self._open[-1]
        for slot in self._open:
            is_alike = slot.mention.is_blank == last.mention.is_blank and not slot.place
            if slot is last or (is_alike and not last.mention.is_blank):
                if not (slot.verb in ("discard", "draw") and place == "discard" and slot.deed):
                    slot.place = place
                slot.owner, slot.is_owned = owner or slot.owner, slot.is_owned or bool(owner)
        if last.mention.has("detailed"):
            self._headings, self._heading_owner = [place], owner
        self._open = []

    def _read_person(self, at: int, token: Token) -> None:
        person, before = self._person(at, token), self._before(at, _SMALL_WORDS | _POSSESSIVES)
        if token.tag == "seat" and before.tag in ("name", "is", "someone", "steps"):
            before = self._before(self._items.index(before), _SMALL_WORDS | _POSSESSIVES)
        self.slots.people.append(person)
        is_passive = self._after(at, {"can", "aside", "it"}).tag == "passive"
        is_object = before.tag in (*_PREPOSITIONS, "do", "reach") or token.value == "object"
        is_object = is_object and (token.tag != "me" or token.value == "object")
        is_agent = before.tag == "by" or (before.tag == "for" and token.tag == "name")
        if is_agent:
            self.slots.subject = person
            if self._deed:
                self._deed.subject = person
        elif is_passive:
            self._subject = SOMEONE
        elif not is_object and (self._after(at).tag != "s" or not self._deed):
            if person != self._subject:
                self._headings, self._heading_owner = self._headings * (person == ME), None
            if before.tag == "can":
                self.slots.subject = person
            self._subject, self._verb, self._deed = person, "", None
            self._open = self._open if self._after(at).tag == "laid" else []
        elif before.tag in ("to", "from") and self._open and self._deed:
            self._open[-1].owner, self._open[-1].is_owned = person, True
        if person != ME:
            self._third = person

    def _person(self, at: int, token: Token) -> Person:
        if token.tag == "he":
            return self._third or SOMEONE
        if token.tag == "steps":
            return Person("seat", "neighbour", int(token.value))
        if token.tag == "seat":
            steps = [item for item in self._items[max(0, at - 4) : at] if item.tag == "steps"]
            return Person("seat", token.value, int(steps[0].value) if steps else 1)
        return Person(token.tag, token.value if token.tag == "name" else "")

    def _possessor(self, at: int) -> Person | None:
        """Whose cards or place these are, if it is said: "my 9", "Bob's 9", "le 9 de Bob"."""
        before = self._before(at, {"self", UNKNOWN, "earlier"})
        if before.tag == "my":
            return ME
        if before.tag == "his":
            is_object = self._deed and self._deed.verb not in ("play", "discard")
            is_other = is_object or self._subject == ME
            return (self._third or SOMEONE) if is_other else self._subject
        if before.tag == "s" and self.slots.people:
            return self.slots.people[-1]
        return self._person_after(at + 1) if self._after(at, set()).tag == "of" else None

    def _person_after(self, at: int) -> Person | None:
        after = self._after(at, {"the", "my", "his", "player"})
        if isinstance(after, Token) and after.tag in _PEOPLE:
            if after.tag == "he":
                return self._subject if self._subject != ME else self._third or SOMEONE
            return self._person(self._items.index(after), after)
        return None

    def _before(self, at: int, skipped: set[str] = _SMALL_WORDS) -> Item:
        return _first(self._items[:at][::-1], skipped)

    def _after(self, at: int, skipped: set[str] = _SMALL_WORDS) -> Item:
        return _first(self._items[at + 1 :], skipped)


def _first(items: Sequence[Item], skipped: set[str]) -> Item:
    return next((item for item in items if item.tag not in skipped), Token(""))


def _longest_list_of_people(items: list[Item]) -> list[int]:
    """The positions of "Ana, Bob, me and Dan", if enough are listed to be the whole table."""
    lists: list[list[int]] = [[]]
    for at, item in enumerate(items):
        following = items[at + 1].tag if items[at + 1 :] else ""
        is_last = at > 0 and items[at - 1].tag == "and"
        is_subject = following in ("do", "have", "s", "can") and not is_last
        if item.tag in ("name", "me") and not is_subject:
            lists[-1].append(at)
        elif item.tag not in ("comma", "and", "then", "my", "is"):
            lists.append([])
    longest = max(lists, key=len)
    return longest if len(longest) in PLAYER_COUNTS else []
