"""What a question says of the game: who has which cards where, and who does what."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cartes18.deck.descriptions import Description
from cartes18.deck.model import Deck, Role, Zone
from cartes18.referee.reading.mentions import Item, Mention
from cartes18.referee.reading.tokens import UNKNOWN, Token
from cartes18.rules.moves import SIDES, Laid, Side

PEOPLE = {"me", "he", "name", "seat", "someone", "others"}  # The tags that point at someone.
_BEFORE_A_VERB = PEOPLE | {"aside", "not", "it", "the", "in", "to", "of", "twice", "just", "is"}


class Person(NamedTuple):
    """The speaker, a `name`, whoever has a `seat` such as "left", or "someone"."""

    kind: str
    value: str = ""
    steps: int = 1


ME = Person("me")
THEY = Person("he")  # A pronoun that stands for nobody named.


@dataclass(eq=False)
class Deed:
    """A verb of the game, such as "draw" or "steal". A deed that `is_asked` follows "can"."""

    verb: str
    subject: Person
    is_asked: bool = False
    is_done: bool = False
    sentence: int = 0
    antecedent: "Slot | None" = None  # The last card described before it: its "it", if it has one.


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
    is_taken_from: bool = False  # Its place is where it comes from, and not where it goes.
    is_placed: bool = False  # Its place was named, and not only implied by "laid".
    is_excluded: bool = False  # "Not the yellow one".
    is_alternative: bool = False  # "Red or green".

    @property
    def is_described(self) -> bool:
        return bool(self.mention.card.traits)

    @property
    def is_denied(self) -> bool:
        """As a size is in "not full", "not empty" and "fewer than three"."""
        mention = self.mention
        is_size = mention.is_blank and mention.has("quantity", "amount")
        return self.is_excluded and is_size and mention.count != "some"

    def laid(self, deck: Deck) -> Laid | None:
        """The card, if only one fits."""
        cards = self.mention.card.cards(deck) if self.is_described else []
        return Laid(cards[0], self.side) if len(cards) == 1 else None

    def zone(self, deck: Deck) -> Zone | None:
        laid = self.laid(deck)
        return deck.by_number[laid.card].zone if laid else self.mention.card.zone

    def role(self, deck: Deck) -> Role | None:
        laid = self.laid(deck)
        return deck.by_number[laid.card].role if laid else self.mention.card.role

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

    def has_value(self, tag: str, value: str) -> bool:
        return any((item.tag, item.value) == (tag, value) for item in self.items)

    @property
    def is_past(self) -> bool:
        """Whether it asks what could be done, or was allowed."""
        return self.has("can") and any(item.value == "past" for item in self.items)

    @property
    def is_open(self) -> bool:
        """Whether it asks for more than a yes or a no."""
        asking = ("what", "who", "howmany", "how", "why", "when", "where")
        return self.has(*asking) or self.has_value("trigger", "what")

    @property
    def stated_count(self) -> int:
        """How many cards are described and counted: three in "two reds and a wild"."""
        counts = (slot.mention.count for slot in self.cards if slot.is_described)
        return sum(count for count in counts if isinstance(count, int))

    @property
    def descriptions(self) -> list[Description]:
        return [slot.mention.card for slot in self.cards]

    @property
    def has_unread_verb(self) -> bool:
        """Whether what "can" asks about is nothing that a fact could answer."""
        if self.has("face-down") and self.did("play"):
            return True
        for at, item in enumerate(self.items):
            rest = [each for each in self.items[at + 1 :] if each.tag not in _BEFORE_A_VERB]
            verb, following = [*rest, Token("period"), Token("period")][:2]
            if item.tag in ("can", "must") and verb.tag not in ("period", "comma"):
                is_unknown = verb.tag == UNKNOWN and following.tag != "do"
                return is_unknown or verb.value in ("flip", "give")
        return False

    def is_about_the_game(self, players: Sequence[str]) -> bool:
        """Whether it names a player, or names a card and is mostly read."""
        unknown = sum(item.tag == UNKNOWN for item in self.items)
        names_a_card = any(slot.mention.card.traits for slot in self.cards)
        names_a_player = any(self.has_value("name", name) for name in players)
        return names_a_player or (names_a_card and 3 * unknown <= len(self.items))

    @property
    def mover(self) -> Person | None:
        """Whose turn it is said to be."""
        for first, second, third in zip(self.items, self.items[1:], self.items[2:], strict=False):
            if first.tag == "name" and [second.tag, third.tag] == ["s", "turn"]:
                return Person("name", first.value)
            if [first.tag, second.tag, third.tag] == ["to", "name", "turn"]:
                return Person("name", second.value)
        return None

    def did(self, *verbs: str) -> Deed | None:
        """The last deed with one of these verbs; one that is asked about, if there is one."""
        found = [deed for deed in self.deeds if deed.verb in verbs]
        return max(reversed(found), key=lambda deed: deed.is_asked, default=None)

    def comes_from(self, place: str) -> bool:
        """Whether a verb of taking is followed by a place: "draw from the discard pile"."""
        words = [it for it in self.items if it.tag not in ("the", "cards", "name", "s", "his")]
        return any(
            verb.tag == "do" and link.tag in ("in", "from", "of") and where.value == place
            for verb, link, where in zip(words, words[1:], words[2:], strict=False)
        )

    def is_on_several(self, deed: Deed) -> bool:
        """As "draw two cards" and "discard both" are."""
        mentions = [slot.mention for slot in self.objects(deed)]
        return any(it.count in (2, 3) or (it.has("both") and it.count == "some") for it in mentions)

    def objects(self, deed: Deed) -> list[Slot]:
        return [slot for slot in self.cards if slot.deed is deed]
