"""The slot filler: who has which cards where, and who does what, in one pass over a question.

It guesses, and may guess wrong. What it finds only chooses the facts to show.
"""

from collections.abc import Sequence
from itertools import takewhile

from cartes18.deck.model import PLAYER_COUNTS
from cartes18.referee.reading.mentions import Item, Mention
from cartes18.referee.reading.slots import ME, PEOPLE, THEY, Deed, Person, Slot, Slots
from cartes18.referee.reading.tokens import UNKNOWN, Token

_PREPOSITIONS = {"to", "of", "from", "on", "with", "for", "at", "by", "in", "beside"}
_POSSESSIVES = {"my", "his"}
_VERBS = {"have", "do", "did", "laid", "beside", "with", "instead", "win", "trigger", "reach"}
_SMALL_WORDS = {
    "the",
    "a",
    "one",
    "self",
    "player",
    "end",
    "aside",
    "earlier",
    "both",
    "twice",
    UNKNOWN,
}


def fill_slots(items: list[Item]) -> Slots:
    filler = _Filler(items)
    for at, item in enumerate(items):
        filler.read(at, item)
    slots = filler.slots
    slots.cards = [s for s in slots.cards if s.mention.count or not s.mention.has("detailed")]
    counts = [int(item.value) for item in items if item.tag == "players"]
    counts = [count for count in counts if count in PLAYER_COUNTS]
    named = list(dict.fromkeys(p for p in (*slots.order, *slots.people) if p.kind == "name"))
    # A list may leave out whoever was said to start. A name that comes only after it has no seat.
    before = {item.value for item in items[: max(filler.listed, default=len(items)) + 1]}
    is_told = slots.has("order", "then") and len(named) in PLAYER_COUNTS
    is_told = is_told and all(person.value in before for person in named)
    is_whole = len(named) in counts or is_told
    if is_whole and ME not in slots.order and len(slots.order) < len(named):
        slots.order = list(dict.fromkeys(Person("name", i.value) for i in items if i.tag == "name"))
    is_either = len(set(counts)) > 1 and slots.has("or")
    slots.player_count = None if is_either else counts[-1] if counts else len(slots.order) or None
    return slots


class _Filler:
    """The state of the pass: the subject, the verb and the place that are in force."""

    def __init__(self, items: list[Item]) -> None:
        self.slots = Slots(items)
        self._items = items
        self.listed = _longest_list_of_people(items)
        self._subject = ME
        names = (
            each.value
            for at, each in enumerate(items)
            if each.tag == "name" and at not in self.listed
        )
        self._third = next(
            (Person("name", name) for name in names), THEY
        )  # Who "he" and "she" are.
        self._sentence = 0
        self._is_asked = False
        self._start_sentence(-1)

    def read(self, at: int, item: Item) -> None:
        if isinstance(item, Mention):
            self._read_cards(at, item)
        elif at in self.listed:
            self.slots.order.append(self._person(at, item))
        elif item.tag in PEOPLE or (item.tag == "steps" and not self.slots.has("seat")):
            self._read_person(at, item)
        elif item.tag in ("place", "at"):
            self._read_place(at, item)
        elif item.tag in _VERBS or (item.tag == "by" and self._after(at).tag == "cards"):
            self._read_verb(at, item)
        else:
            self._read_link(at, item)

    def _start_sentence(self, at: int) -> None:
        """Words before its subject are about it too: "With a Thief, can Bob…?"."""
        self._start_clause()
        self._sentence += 1
        self._headings: list[str] = []
        self._heading_owner: Person | None = None
        self._is_asked = False
        sentence = list(takewhile(lambda each: each.tag != "period", self._items[at + 1 :]))
        for position, item in enumerate(sentence, at + 1):
            if item.tag in PEOPLE and position not in self.listed and self._is_subject(position):
                is_aside = self._before(position).tag in ("comma", "and") and self._after(
                    position
                ).tag in ("have", "seat")
                if not is_aside:
                    self._subject = self._person(position, item)
                    return
        if any(item.tag == "can" for item in sentence) and ME in self.slots.people:
            self._subject = ME

    def _start_clause(self) -> None:
        self._verb = self._when = ""
        self._deed: Deed | None = None
        self._open: list[Slot] = []  # The cards since the last verb or place.

    def _read_link(self, at: int, token: Token) -> None:
        if token.tag == "period":
            self._start_sentence(at)
        elif token.tag in ("if", "stop") or (token.tag == "it" and self._before(at).tag == "comma"):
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
        is_told_of = self._verb not in ("laid", "play") or self._before(at).tag == "cards"
        if token.tag == "laid" and isinstance(before, Mention) and self._open and is_told_of:
            laid = list(self._open)
            self._place_open("district", None)  # "Two blues laid".
            for slot in laid:
                slot.is_placed = False
            self.slots.cards[-1].when = self._when or self.slots.cards[-1].when
            return
        if token.tag == "with" and self._describes_target(at):
            self._subject, self._deed = self.slots.people[-1], None
        if token.tag in ("with", "by") and self._deed and self._deed.verb != "play":
            self._verb, self._deed, self._open = "using", None, []
            return
        if token.tag == "reach" and self._is_asked and not self.slots.has("who", "which"):
            token = Token("do", "use")  # "Can I hit Bob?"
        if token.tag == "have" and self._open and self._after(at).tag in ("in", "at"):
            return
        self._verb = "hold" if token.value == "hand" else token.tag
        self._deed, self._open = None, []
        if token.tag in ("do", "did"):
            deeds = self.slots.deeds  # "Can I do the same?"
            self._verb = deeds[-1].verb if token.value == "same" and deeds else token.value
            is_done = token.tag == "did" or self._is_just_done(at)
            known = next((slot for slot in reversed(self.slots.cards) if slot.is_described), None)
            self._deed = Deed(
                self._verb, self._subject, self._is_asked, is_done, self._sentence, known
            )
            self._headings = []
            self.slots.deeds.append(self._deed)
        if token.tag in ("do", "win", "trigger", "reach") and not self._was_asked_before():
            self.slots.subject = self._subject

    def _describes_target(self, at: int) -> bool:
        """As "with" does in "steal from someone with a full hand"."""
        after = self._after(at)
        is_size = isinstance(after, Mention) and after.is_blank and after.has("amount", "quantity")
        return is_size and self._before(at, set()).tag == "someone"

    def _is_just_done(self, at: int) -> bool:
        before = self._before(at, {"the", "it"})
        is_perfect = before.tag == "just" and self._before(at, {"just"}).tag in ("have", "s")
        return before.value == "done" or is_perfect

    def _was_asked_before(self) -> bool:
        return not self._is_asked and any(deed.is_asked for deed in self.slots.deeds)

    def _read_cards(self, at: int, mention: Mention) -> None:
        owner, before = self._possessor(at), self._before(at, _SMALL_WORDS | {"of", "number"})
        is_subject = self._after(at, {"aside", "me", "he", "earlier", "passive"}).tag in (
            "trigger",
            "win",
            "is",
        )
        if is_subject and before.tag in ("comma", "and") and self._verb in ("play", "with"):
            self._start_clause()
        if self._open and self._open[-1].when == "corrected":
            self.slots.cards.remove(self._open.pop())
        has_place = [each.tag for each in self._items[at + 1 : at + 3]] == ["in", "place"]
        headings = [] if has_place and mention.is_blank else self._headings
        last = self.slots.cards[-1] if self.slots.cards else None
        is_won = self._verb in ("steal", "take") and self.slots.has("win") and not self._is_asked
        is_held = (
            is_won
            or self._verb == "hold"
            or (self._verb == "draw" and mention.card.traits and not self._is_asked)
        )
        for place in headings or ["hand" if is_held else ""]:
            person = owner or self._heading_owner or self._subject
            slot = Slot(mention, person, self._verb, self._deed, place, self._when, bool(owner))
            slot.is_placed = bool(place)
            slot.is_alternative = "or" in (before.tag, self._after(at).tag)
            is_also = last is not None and last.is_excluded and before.tag in ("and", "or")
            slot.is_excluded = before.tag in ("not", "instead") or is_also
            self.slots.cards.append(slot)
            self._open.append(slot)
        is_size = mention.is_blank and not mention.has("detailed")
        if self._headings and (is_size or self._headings[0] in ("pile", "discard")):
            self._headings, self._heading_owner = [], None
            self._open = self._open[-1:] if not headings else []

    def _read_place(self, at: int, token: Token) -> None:
        place = token.value or "district"
        owner = self._person_after(at) if token.tag == "at" else self._possessor(at)
        self.slots.places.append(place)
        before = self._before(at, _SMALL_WORDS | _POSSESSIVES | {"name", "seat", "s"})
        has_preposition = token.tag == "at" or before.tag in ("in", "from", "to", "of", "on")
        is_after_cards = isinstance(before, Mention) and not (self._open and self._open[-1].place)
        is_heading = self._follows_a_comma(at) or (
            self._after(at).tag == "colon" and not has_preposition
        )
        if (
            self._deed
            and self._deed.verb == "play"
            and place == "discard"
            and before.tag in ("to", "on", "in")
        ):
            self._deed.verb = self._verb = "discard"  # "Put it on the discard pile".
        elif self._is_joined(at):
            self._join_place(place)
        elif self._open and (has_preposition or is_after_cards) and not is_heading:
            last = self._open[-1]
            is_theirs = owner not in (None, self._subject) and token.tag == "place"
            is_mine = owner == self._subject or place == "hand" or self._verb in ("play", "discard")
            last.is_taken_from = (
                before.tag in ("from", "of") or is_theirs or not (is_mine or before.tag == "to")
            )
            last.is_taken_from |= self._verb == "discard" and place == "hand"
            self._place_open(place, owner)
            if self._verb == "play":
                self._verb, self._deed = "beside", None
        elif not (self._deed and has_preposition):
            self._headings, self._heading_owner = [place], owner
            self._verb, self._deed, self._open = "", None, []

    def _is_joined(self, at: int) -> bool:
        """Whether a place shares what is said of the one before it, having no cards of its own."""
        skipped = _SMALL_WORDS | _POSSESSIVES | {"in", "of"}
        link = self._before(at, skipped)
        if link.tag not in ("and", "or"):
            return False
        before = self._before(self._items.index(link), {"comma"})
        rest = takewhile(
            lambda each: each.tag not in ("period", "comma", "colon"), self._items[at:]
        )
        has_cards = any(isinstance(each, Mention) for each in rest)
        return (before.tag == "place" and bool(self._headings)) or (
            before.tag in ("place", "cards") and not has_cards
        )

    def _follows_a_comma(self, at: int) -> bool:
        skipped = _SMALL_WORDS | _POSSESSIVES | {"in", "name", "s"}
        return self._before(at, skipped).tag in ("comma", "and") and not self._is_last(at)

    def _is_last(self, at: int) -> bool:
        rest = takewhile(lambda item: item.tag != "period", self._items[at:])
        return not any(isinstance(item, Mention) for item in rest)

    def _join_place(self, place: str) -> None:
        """The second place of "both piles are empty", or of "nothing in hand or district"."""
        last = self.slots.cards[-1] if self.slots.cards else None
        if self._headings:
            self._headings.append(place)
        elif last and last.mention.count in (0, "full"):
            self.slots.cards.append(Slot(last.mention, last.owner, place=place, is_placed=True))

    def _place_open(self, place: str, owner: Person | None) -> None:
        """The last cards are there, and so are those listed with them that are of their kind."""
        last = self._open[-1]
        for slot in self._open:
            is_alike = slot.mention.is_blank == last.mention.is_blank and not slot.place
            if slot is last or (is_alike and not last.mention.is_blank):
                if not (slot.verb in ("discard", "draw") and place == "discard" and slot.deed):
                    slot.place, slot.is_placed = place, True
                slot.owner, slot.is_owned = owner or slot.owner, slot.is_owned or bool(owner)
        if last.mention.has("detailed"):
            self._headings, self._heading_owner = [place], owner
        self._open = []

    def _read_person(self, at: int, token: Token) -> None:
        person, before = self._person(at, token), self._before_person(at)
        self.slots.people.append(person)
        if before.tag == "by" or (before.tag == "for" and token.tag == "name"):
            self.slots.subject = person
            if self._deed:
                self._deed.subject = person
        elif self._after(at, {"can", "aside", "it"}).tag == "passive":
            self._subject = THEY
        elif self._is_subject(at) and (self._after(at).tag != "s" or not self._deed):
            self._take_subject(at, person)
        elif before.tag in ("to", "from") and self._open and self._deed:
            self._open[-1].owner, self._open[-1].is_owned = person, True
        if person != ME:
            self._third = person

    def _take_subject(self, at: int, person: Person) -> None:
        if person != self._subject:
            self._headings, self._heading_owner = self._headings * (person == ME), None
        if self._before_person(at).tag == "can":
            self.slots.subject = person
        self._subject = person
        # "The 6 that she has in hand" goes on with the same card.
        if not (self._after(at).tag in ("laid", "have") and self._before(at).tag == "cards"):
            self._start_clause()

    def _is_subject(self, at: int) -> bool:
        token = self._items[at]
        is_governed = self._before_person(at).tag in (*_PREPOSITIONS, "do", "reach")
        if token.value == "object":  # "Bob a le 9, moi le 5".
            return token.tag == "me" and self._before(at).tag in ("comma", "and", "period")
        return token.tag == "me" or not is_governed

    def _before_person(self, at: int) -> Item:
        """The word before all those that point at someone: "from | the player two seats left"."""
        seat = {"name", "is", "someone", "steps"} if self._items[at].tag == "seat" else set()
        return self._before(at, _SMALL_WORDS | _POSSESSIVES | seat)

    def _person(self, at: int, token: Item) -> Person:
        if token.tag == "he":
            return self._third
        if token.tag == "steps":
            return Person("seat", "neighbour", int(token.value))
        if token.tag == "seat":
            steps = [
                item for item in self._items[max(0, at - 4) : at] if item.tag in ("steps", "nth")
            ]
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
            return self._third if is_other else self._subject
        if before.tag == "s" and self.slots.people:
            return self.slots.people[-1]
        return self._person_after(at + 1) if self._after(at, set()).tag == "of" else None

    def _person_after(self, at: int) -> Person | None:
        after = self._after(at, {"the", "my", "his", "player"})
        if isinstance(after, Token) and after.tag in PEOPLE:
            if after.tag == "he":
                return self._subject if self._subject != ME else self._third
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
        listed = (items[each] for each in lists[-1])
        is_again = any(each.value == item.value or each.tag == item.tag == "me" for each in listed)
        is_subject = is_again or following in ("have", "s", "can")
        if item.tag in ("name", "me") and not is_subject:
            lists[-1].append(at)
        elif item.tag not in ("comma", "and", "then", "my", "is"):
            lists.append([])
    longest = max(lists, key=len)
    return longest if len(longest) in PLAYER_COUNTS else []
