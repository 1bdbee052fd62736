"""Reading a deck's list of cards."""

from collections import Counter
from collections.abc import Iterable

from cartes18 import limits
from cartes18.deck.model import COLOURS, Card, Deck
from cartes18.deck.words import COLOUR_KIND, ROLE_KIND, ZONE_KIND, DeckWords
from cartes18.errors import Problem
from cartes18.files.reader import Reader
from cartes18.files.tree import MapNode, Node, is_blank
from cartes18.text.phrases import Catalogue, Joined, Text
from cartes18.text.vocabulary import Vocabulary

say = Catalogue(__file__, "deck")

CARD_KEYS = Vocabulary(
    {
        "number": ["numéro", "num", "no", "no.", "n°", "#", "card number", "numéro de carte"],
        "colour": ["color", "couleur"],
        "role": [],
        "zone": [],
        "count": ["copies", "quantity", "qty", "nombre", "nb", "exemplaires", "quantité", "qté"],
    }
)
REQUIRED_KEYS = ("colour", "role", "zone")
CARD_EXAMPLE = say("card-example")

_Listed = tuple[Node, dict[str, Node]]  # One item of the list, and its values by key.


def read_cards(
    reader: Reader, node: Node, words: DeckWords, required: Iterable[str] = REQUIRED_KEYS
) -> tuple[Card, ...]:
    """The cards in the order listed, each repeated as often as its `count` says."""
    items = reader.items(node, Joined(["-", CARD_EXAMPLE]))
    listed = [(item, reader.fields(item, CARD_KEYS, CARD_EXAMPLE)) for item in items]
    sizes, counts = limits.DECK_SIZES, range(limits.DECK_SIZES.stop)
    copies = [reader.number(card["count"], counts) if "count" in card else 1 for _, card in listed]
    total = sum(count or 0 for count in copies)
    if total > sizes[-1] or (total < sizes[0] and None not in copies):
        reader.report(node, say("size", count=total, low=sizes[0], high=sizes[-1]))
        copies = [1] * len(copies)
    cards: list[Card] = []
    for (item, fields), numbers in zip(listed, _numbers(reader, listed, copies), strict=True):
        # A misspelt key has been reported already, and is not missing as well.
        if is_blank(item) or (isinstance(item, MapNode) and len(item.pairs) == len(fields)):
            reader.require(item, fields, required)
        colour = "colour" in fields and reader.word(fields["colour"], words.colours, COLOUR_KIND)
        role = "role" in fields and reader.word(fields["role"], words.roles, ROLE_KIND)
        zone = "zone" in fields and reader.word(fields["zone"], words.zones, ZONE_KIND)
        if colour and role and zone:
            cards += (Card(number, colour, role, zone) for number in numbers)
    return tuple(cards)


def colour_notes(deck: Deck, file: str | None) -> list[Text]:
    """A note if the colours are not in their usual numbers, which may be a slip."""
    if deck.has_usual_colours:
        return []
    counts = Counter(card.colour for card in deck.cards)
    found = "+".join(str(counts[colour]) for colour in COLOURS)
    names = [deck.colours[colour].name for colour in COLOURS]
    return [Problem(say("unusual-colours", found=found, names=names), file)]


def _numbers(reader: Reader, listed: list[_Listed], copies: list[int | None]) -> list[range]:
    """The numbers of each item's copies; none for an item whose number is at fault."""
    is_numbered = any("number" in fields for _, fields in listed)
    found: list[range] = []
    lines: dict[int, int] = {}
    for (item, fields), count in zip(listed, copies, strict=True):
        if count == 0:  # The card is left out, and its number is free.
            found.append(range(0))
            continue
        first = None if is_numbered else len(lines) + 1
        if "number" in fields:
            allowed = limits.CARD_NUMBERS
            first = reader.number(fields["number"], allowed[: len(allowed) + 1 - (count or 1)])
        elif fields and is_numbered:
            reader.report(item, say("unnumbered"))
        numbers = range(0) if first is None else range(first, first + (count or 1))
        if taken := [number for number in numbers if number in lines]:
            reader.report(item, say("repeated-number", number=taken[0], line=lines[taken[0]]))
        lines |= {number: item.line for number in numbers if number not in lines}
        found.append(numbers)
    return found
