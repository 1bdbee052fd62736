"""Going through the clauses: whose each card is, where it lies, and who does what with it."""

from cartes18.referee.case import Description
from cartes18.referee.reading.mentions import Mention
from cartes18.referee.reading.people import People, Person
from cartes18.referee.reading.tokens import Token

VERBS = ("lay", "laid", "draw", "discard", "remove", "pass", "take", "use", "aim", "skip")
VERBS += ("replace", "invented")  # type: ignore[assignment]
MARKERS = ("just", "earlier", "later", "again", "sameturn", "twice", "plain", "alone", "did")
AIMED = ("take", "use", "aim", "remove", "discard", "invented")

_PREPOSITIONS = ("in", "onto", "of", "from", "to", "a", "at", "for")
_PLACE_WORDS = (
    *_PREPOSITIONS,
    "my",
    "his",
    "the",
    "thes",
    "one",
    "own",
    "s",
    "name",
    "seat",
    "someone",
)
_PEOPLE = ("name", "seat", "someone", "nobody", "others")
_PAST_FORMS = ("drew", "drawn", "took", "taken", "stole", "stolen", "threw", "pris", "repris")


class Action:
    """A verb and what goes with it. `markers` are those of its whole clause."""

    def __init__(self, token: Token, subject: Person, markers: set[str]) -> None:
        self.verb, self.detail, self.text = token.tag, token.value, token.text
        self.subject, self.markers = subject, markers
        self.objects: list[Fact] = []
        self.source: str | None = None
        self.target: Person | None = None
        self.side: Description | None = None
        self.is_asked = self.has_pronoun = False

    @property
    def is_past(self) -> bool:
        word = self.text.lower()
        return self.verb == "laid" or "did" in self.markers or word.endswith(("ed", *_PAST_FORMS))

    @property
    def lays(self) -> bool:
        return self.verb in ("lay", "laid")


class Fact:
    """A mention, with what the sentence round it says. `link` is the tag that came before it."""

    def __init__(self, mention: Mention, owner: Person, link: str, markers: set[str]) -> None:
        self.mention, self.owner, self.link, self.markers = mention, owner, link, markers
        self.place: str | None = None
        self.action: Action | None = None
        self.is_located = self.is_had = self.is_aside = self.is_beside = self.names_an_effect = (
            False
        )
        self.after_word: str | None = None

    @property
    def card(self) -> Description:
        return self.mention.card


class Statements:
    """All that a question states, in order. `subjects` has, for each token, who is spoken of."""

    def __init__(self, tokens: list[Token], people: People) -> None:
        self.tokens, self.people = tokens, people
        self.facts: list[Fact] = []
        self.actions: list[Action] = []
        self.subjects: list[Person] = []
        self.turn: Person | None = None
        self.unread: list[str] = []  # Unknown words in what is asked for.
        self.objects: list[Person] = []  # People who are neither a subject nor a target.
        self._subject = people.me
        self.others: list[Person] = []
        self._markers: set[str] = set()
        self._action: Action | None = None
        self._list: list[Fact] = []
        self._header: tuple[str, Person] | None = None
        self._last_place: tuple[str, Person] | None = None
        self._side: Description | None = None
        self._verb = ""
        self._clitic: Person | None = None
        self._is_asking = self._is_pronoun = False
        for self._at, token in enumerate(tokens):
            self._read(token)
            self.subjects.append(self._subject)

    def _tag(self, ahead: int) -> str:
        return self.tokens[max(0, min(self._at + ahead, len(self.tokens) - 1))].tag

    def _next(self, step: int, skipped: tuple[str, ...] = MARKERS) -> Token:
        at = self._at + step
        while self.tokens[at].tag in skipped:
            at += step
        return self.tokens[at]

    def _read(self, token: Token) -> None:
        if token.tag in VERBS:
            self._on_verb(token)
        elif token.tag in MARKERS:
            self._markers.add(f"{token.tag} {token.value}".strip())
        elif token.tag in _PEOPLE:
            self._on_person(token)
        elif token.tag in ("stop", "if", "though"):
            self._end_clause()
            self._is_asking = False
            self._verb = "though" if token.tag == "though" else ""
        else:
            getattr(self, f"_on_{token.tag}", lambda _: None)(token)

    def _end_clause(self) -> None:
        self._action = self._header = self._side = self._clitic = self._last_place = None
        self._list, self._markers, self._verb = [], set(), ""

    def _on_comma(self, token: Token) -> None:
        is_list = self._tag(1) == "cards" or (self._tag(1), self._tag(2)) == ("and", "cards")
        is_open = self._header and not self._list
        if token.tag == "comma" and self._action and not self._action.is_past and self._list[-1:]:
            is_list = is_list and not self._list[-1].card.side and self._action.lays
        elif token.tag == "comma" and self._action and not self._action.objects:
            is_list = False
        if self._tag(1) == "side" or (self._tag(1), self._tag(2)) in [
            ("both", "side"),
            ("both", "laid"),
        ]:
            return
        if not is_list and not is_open and self._tag(1) not in ("beside", "including"):
            self._end_clause()
            self._is_asking &= token.tag != "comma" or self._tag(1) in (*VERBS, "then", "and")

    _on_and = _on_then = _on_comma

    def _on_can(self, token: Token) -> None:
        self._action, self._list, self._header = None, [], None
        self._is_asking = True

    def _on_have(self, token: Token) -> None:
        before = self._next(-1, (*MARKERS, "who", "comma", "he", "it")).tag
        if before == "place" and self._tag(-1) not in ("he", "comma") and self._last_place:
            self._header = self._last_place
        elif token.tag == "hold":
            self._header = ("hand", self._subject)
        if self._tag(-1) == "who" and self._next(-1, ("who", "comma", "open")).tag in _PEOPLE:
            self._subject = self.others[-1]
        self._action, self._list, self._verb = None, [], "have"
        self._is_asking &= self._tag(-1) in ("can", "i", "he", "to")
        if token.text.lower().endswith(("avais", "avait", "had")):
            self._markers.add("had")

    _on_hold = _on_thereis = _on_have

    def _on_is(self, token: Token) -> None:
        if self._next(-1, (*MARKERS, "who")).tag == "place":
            self._header, self._action, self._list = self._last_place, None, []
        elif self._tag(-1) == "cards" and self._tag(1) == "cards" and not self._header:
            self._verb = "makes"

    def _on_colon(self, token: Token) -> None:
        if self._tag(-1) == "place":
            self._header, self._list = self._last_place, []

    def _on_makes(self, token: Token) -> None:
        self._action, self._list, self._verb = None, [], "makes"

    _on_trigger = _on_makes

    def _on_beside(self, token: Token) -> None:
        if self._next(1, ("the", "of")).tag != "cards":
            return
        after_lay = self._action is not None and self._action.lays and self._action.objects
        if token.tag == "beside" or after_lay:
            owner = self._action.subject if self._action else self._subject
            self._header, self._verb = ("district", owner), "beside"
            self._action, self._list = None, []
        elif token.tag == "with":
            if self._tag(-1) == "place" and self._last_place:
                self._header = self._last_place
            self._action, self._verb = None, "have"
            self._list = self._list if self._tag(-1) in ("cards", "side") else []

    _on_with = _on_onto = _on_to = _on_a = _on_beside

    def _on_as(self, token: Token) -> None:
        """In "as my first card", what follows is no other card."""
        if self._tag(1) == "cards" and self._action and self._action.objects:
            self._action, self._list, self._verb = None, [], "makes"

    def _on_must(self, token: Token) -> None:
        self._markers.add("must")

    def _on_turnof(self, token: Token) -> None:
        self.turn = self.people.find(self.tokens[self._at + 1])

    def _on_alias(self, token: Token) -> None:
        self.people.rename(self.people.me, token.value)

    def _on_i(self, token: Token) -> None:
        self._change_subject(self.people.me)

    def _on_he(self, token: Token) -> None:
        if self._next(1, (*MARKERS, "not")).tag in ("trigger", "reach", "makes", "happen"):
            return
        if self.others:
            self._change_subject(self._third_person())
        elif self._tag(1) == "me" or self._tag(2) == "me" or self._tag(1) == "seat":
            self.others.append(Person())
            self._change_subject(self.others[-1])
        else:
            self._change_subject(self.people.me)
        self._is_pronoun = True

    def _third_person(self) -> Person:
        return self.others[-1] if self._subject is self.people.me else self._subject

    def _change_subject(self, person: Person) -> None:
        """ "In my district I have…" and "can I…" go on with the same clause."""
        if self._action or self._list:
            self._end_clause()
            self._is_asking &= self._tag(-1) == "can"
        if self._header and self._header[1] is not person and self._tag(1) == "have":
            self._header = None
        self._subject, self._is_pronoun = person, False

    def _on_me(self, token: Token) -> None:
        if token.tag == "self" or (token.tag == "se" and self._tag(1) != "discard"):
            person = self._subject
        elif token.tag == "me":
            person = self.people.me
        else:
            person = self._someone_else()
        if self._next(1, ("it", "in", "did", "have")).tag in AIMED:
            self._clitic = None if self._tag(1) == "discard" else person
        elif self._action and self._action.verb in AIMED and self._tag(-1) != "for":
            self._action.target = person
        elif (
            token.tag == "me"
            and self._tag(-1) in ("stop", "comma", "and")
            and self._tag(1) != "makes"
        ):
            self._change_subject(person)
        elif token.tag != "se":
            self.objects.append(person)

    _on_him = _on_self = _on_se = _on_me

    def _someone_else(self) -> Person:
        others = [person for person in self.others if person is not self._subject]
        if not others:
            self.others.append(Person())
        return (others or self.others)[-1]

    def _on_inzone(self, token: Token) -> None:
        if self.others and not self.others[-1].relation:
            self.others[-1].relation = "in-zone"

    def _on_person(self, token: Token) -> None:
        links = ("comma", "open", "is", "who", "colon", "just")
        before = self._next(-1, links)
        is_apposed = token.tag == "seat" and before.tag in ("name", "he", "someone") and self.others
        if is_apposed and not self.others[-1].relation and token.value != "neighbours":
            self.people.find(token, self.others[-1])
            return
        if token.tag == "name" and self._tag(-1) == "seat" and self.others[-1].name is None:
            self.people.rename(self.others[-1], token.value)
            return
        person = self.people.find(token)
        if person is not self.people.me:
            self.others.append(person)
        is_owner = self._tag(1) == "s" or (self._tag(-1), self._tag(-2)) == ("of", "place")
        if is_owner or (self._tag(-1) == "turnof" and self._action):
            return
        after_preposition = self._next(-1, ("the", "one")).tag in _PREPOSITIONS
        is_subject = self._tag(1) in ("have", "hold") and not after_preposition
        if self._action and self._action.verb in AIMED and not is_subject:
            self._action.target = person
        elif after_preposition and self._list and self._tag(-1) in ("of", "at"):
            for fact in self._list:
                fact.owner = person
        elif (after_preposition and self._tag(-1) != "at") or self._tag(-1) == "reach":
            self.objects.append(person)
        else:
            self._change_subject(person)

    def _owner(self, token: Token | None, is_own: bool) -> Person | None:
        if token is None:
            return None
        if token.tag != "his":
            person = self.people.find(token)
            if person is not self.people.me and person not in self.others[-1:]:
                self.others.append(person)
            return person
        action = self._action
        if action and action.verb in AIMED and action.verb != "discard" and not is_own:
            return (
                action.target or self._someone_else()
                if action.subject is self.people.me or action.target
                else action.subject
            )
        if self._subject is self.people.me and self.others and not self._is_pronoun:
            return self.others[-1]
        return self._subject

    def _on_place(self, token: Token) -> None:
        start = self._at
        while self.tokens[start - 1].tag in _PLACE_WORDS and not self._ends_a_phrase(start):
            start -= 1
        words = self.tokens[start : self._at]
        if self._tag(1) == "of" and self._tag(2) in _PEOPLE:
            words = [*words, self.tokens[self._at + 2]]
        tags = [word.tag for word in words]
        owners = [word for word in words if word.tag in ("my", "his", *_PEOPLE)]
        owner = self._owner(owners[-1] if owners else None, "own" in tags)
        has_preposition = bool(tags) and tags[0] in _PREPOSITIONS
        place, action = token.value, self._action
        self._last_place = (place, owner or self._subject)
        if (
            action
            and action.lays
            and action.objects
            and place == "district"
            and self._tag(1) in ("cards", "colon")
        ):
            self._action, self._list, self._header = None, [], (place, owner or action.subject)
        elif action and has_preposition and self._belongs_to(action, place, tags[0]):
            self._aim(action, place, owner, tags[0])
        elif (
            self._list
            and (has_preposition or self._ends_the_list())
            and (has_preposition or self._tag(1) != "colon")
        ):
            self._place_list(place, owner)
        else:
            if owner and not action:
                self._subject = owner
            self._action, self._list, self._header = None, [], self._last_place

    def _ends_a_phrase(self, start: int) -> bool:
        before, token = self.tokens[start - 1], self.tokens[start]
        is_person = before.tag in _PEOPLE and token.tag != "s"
        return is_person or (start < self._at and token.tag in _PREPOSITIONS)

    def _ends_the_list(self) -> bool:
        """As in "3 cartes main", but not in "3 cartes, pioche vide"."""
        return (
            self._tag(-1) == "cards"
            and not self._header
            and self._next(1, ("is", "have")).tag != "cards"
        )

    def _belongs_to(self, action: Action, place: str, preposition: str) -> bool:
        if action.lays:
            return place == "district" or preposition in ("of", "from")
        return action.verb != "pass"

    def _aim(self, action: Action, place: str, owner: Person | None, preposition: str) -> None:
        is_own = owner in (None, action.subject)
        if action.lays:
            action.target = None if is_own else owner
            action.source = place if place in ("discard", "pile") else None
            return
        arrives = preposition in ("in", "to", "a") and is_own
        if arrives and (place, action.verb == "discard") in [("hand", False), ("discard", True)]:
            action.markers.add(f"to {place}")
            return
        action.source = place
        if place in ("hand", "district"):
            action.target = owner or action.target

    def _place_list(self, place: str, owner: Person | None) -> None:
        facts = self._list
        links = [fact.link for fact in facts]
        if self._header or "and" in links[1:-1] or facts[0].action:
            breaks = [at for at, link in enumerate(links) if link == "comma"] or [len(facts) - 1]
            facts = facts[len(facts) - 1 if links[-1] == "and" and self._header else breaks[-1] :]
        effects = [at for at, fact in enumerate(facts[:-1]) if not fact.card.is_blank]
        if facts[-1].card.is_blank and not facts[-1].mention.nth and effects and place == "hand":
            facts = facts[effects[-1] + 1 :]
        for fact in facts:
            fact.place, fact.owner, fact.is_located = place, owner or fact.owner, True
            fact.is_aside &= fact.card != Description()
            if fact.action and fact is not fact.action.objects[0]:
                fact.action.objects.remove(fact)
                fact.action = None
        self._list, self._header = [], None

    def _on_side(self, token: Token) -> None:
        """An end goes to the cards just before it, or else to those that follow."""
        before = self._next(
            -1, (*MARKERS, "laid", "lay", "is", "both", "comma", "who", "i", "he", "open", "colon")
        )
        is_ahead = self._next(1, ("colon", "i", "have", "comma")).tag == "cards"
        if (
            self._action
            and not self._action.objects
            and (is_ahead or not self.facts or self._action.is_asked)
        ):
            self._action.side = token.value
        elif (before.tag not in ("cards", "place", "close") and is_ahead) or (
            self._tag(1) == "colon" and is_ahead and self._tag(-1) != "cards"
        ):
            self._side, self._list = token.value, []
        elif self.facts:
            for fact in self._latest_list():
                _give_side(fact.mention, token.value)

    def _latest_list(self) -> list[Fact]:
        """The last cards named together, back to one that already has its end."""
        facts = [self.facts[-1]]
        for fact in reversed(self.facts[:-1]):
            is_joined = facts[0].link in ("and", "comma", "cards", "colon", "open")
            is_alike = (fact.action, fact.place) == (facts[0].action, facts[0].place)
            if (
                fact.card.side
                or not is_joined
                or not is_alike
                or fact.markers is not facts[0].markers
            ):
                break
            facts.insert(0, fact)
        return facts

    def _on_verb(self, token: Token) -> None:
        has_object = (
            self._next(
                1,
                (*MARKERS, "colon", *_PLACE_WORDS, "place", "side")
                if token.tag != "laid"
                else (*MARKERS, "colon"),
            ).tag
            == "cards"
        )
        before = self._next(
            -1, (*MARKERS, "is", "both", "who", "comma", "open", "side", "close")
        ).tag
        if token.tag == "laid" and self.facts and before in ("cards", "place") and not has_object:
            self._on_participle()
            return
        pronoun = (
            self._list[-1]
            if self._tag(-1) == "cards" and self._list and self._list[-1].mention.tags == ["it"]
            else None
        )
        is_relative = (
            not has_object and self._next(-1, (*MARKERS, "i", "he", "name", "who")).tag == "cards"
        )
        if self._action or self._verb in ("have", "beside"):
            self._markers = {"then"} if self._action else set()
        action = Action(token, self._subject, self._markers)
        action.is_asked, action.has_pronoun = self._is_asking, self._is_pronoun
        action.target, self._clitic = self._clitic, None
        self.actions.append(action)
        self._action, self._list, self._header, self._verb = action, [], None, ""
        if pronoun or (
            is_relative and action.lays and not self._is_asking and self.facts[-1].action is None
        ):
            fact = pronoun or self.facts[-1]
            fact.action, fact.place, fact.is_aside = action, None, False
            action.objects.append(fact)
            self._list = [fact]

    def _on_participle(self) -> None:
        """As in "two reds already laid"."""
        if self._action and self._action.verb in AIMED:
            self._action.source = "district"
            return
        facts = self._list or self.facts[-1:]
        if self._header or (len(facts) > 1 and facts[0].card.side):
            facts = facts[-1:] if self._header else facts
        for fact in facts:
            fact.place = fact.place if fact.place and not self._list else "district"
        self._list = []

    def _on_cards(self, token: Token) -> None:
        mention: Mention = token.value
        link = self._next(-1, (*MARKERS, "of")).tag
        if link == "and" and self._tag(-2) == "comma":
            link = "comma"
        is_subject = self._next(1).tag in ("is", "laid") and link in ("comma", "and")
        if is_subject and self._action and self._action.objects and not self._action.is_past:
            self._end_clause()
        owner = self._owner(mention.owner, "own" in mention.tags)
        action, header = self._action, self._header
        if mention.amount and link in ("place", "is", "both") and self._tag(1) != "in":
            action, header = None, header or self._last_place
        if header and link == "place" and self._tag(1) == "in" and self._list:
            header = None
        fact = Fact(mention, owner or (header[1] if header else self._subject), link, self._markers)
        fact.place = header[0] if header else None
        fact.is_had, fact.is_beside = self._verb == "have", self._verb == "beside"
        fact.names_an_effect = self._tag(1) in ("effect", "couple") or self._tag(-1) in (
            "effect",
            "couple",
        )
        fact.is_located = header is not None
        is_named = mention.card.number is not None or (mention.card.colour and mention.card.role)
        fact.is_aside = self._verb == "makes" and not header and not is_named
        if link in ("word", "unknown"):
            fact.after_word = self._next(-1, (*MARKERS, "of")).text
        self._add(fact, action)

    def _add(self, fact: Fact, action: Action | None) -> None:
        mention = fact.mention
        if self._side:
            _give_side(mention, self._side)
        if action and not mention.amount:
            fact.action = action
            action.objects.append(fact)
            if action.side:
                _give_side(mention, action.side)
        elif action:
            self._action = None
        self.facts.append(fact)
        self._list.append(fact)

    def _on_word(self, token: Token) -> None:
        if self._is_asking and (self._action or self._tag(1) in VERBS):
            self.unread.append(token.text)

    _on_unknown = _on_word


def _give_side(mention: Mention, end: Description) -> None:
    traits = {name: value for name, value in end._asdict().items() if value}
    mention.note(**traits)
