"""Adding up what is said of a hand, a district or a pile."""

from cartes18.deck.model import Deck
from cartes18.referee.case import ANY_SIZE, Description, Heap
from cartes18.referee.reading.clauses.state import Fact
from cartes18.rules.table import DISTRICT_LIMIT, HAND_LIMIT

_LIMITS = {"hand": HAND_LIMIT, "district": DISTRICT_LIMIT}
_SEVERAL_PLACES = {"piles": ("pile", "discard"), "own": ("hand", "district")}
_MOST_COPIES = 10
_ELSE = (
    "autre dans",
    "autre en",
    "autre devant",
    "else in",
    "else in front of",
    "card in",
    "cards in",
)


def is_at(fact: Fact, place: str) -> bool:
    return fact.place == place or place in _SEVERAL_PLACES.get(fact.place or "", ())


def cards_of(fact: Fact, deck: Deck) -> list[Description]:
    """One description for each card of a mention."""
    count = fact.mention.count
    if count is None:
        count = len(fact.card.numbers(deck)) if _means_all(fact, deck) else 2
    return [fact.card] * min(count, _MOST_COPIES)


def _means_all(fact: Fact, deck: Deck) -> bool:
    """ "The jokers" are all of them, since the deck has few."""
    return fact.mention.is_definite and len(fact.card.numbers(deck)) <= DISTRICT_LIMIT


def contradiction(facts: list[Fact]) -> Fact | None:
    """A fact that cannot be added to the others: it is said of another time, person or place."""
    cards = [fact for fact in facts if not fact.mention.amount and fact.mention.count != 0]
    for fact in facts if cards else ():
        if fact.mention.amount in ("empty", "none") and not fact.mention.text.endswith(_ELSE):
            return fact
    counts = [fact for fact in cards if fact.card == Description() and fact.at]
    counts = [fact for fact in counts if not (fact.mention.nth or "other" in fact.mention.tags)]
    return counts[-1] if len(counts) > 1 and not counts[-1].action else None


def heap_of(facts: list[Fact], place: str, deck: Deck) -> Heap:
    """The cards named in a district are all of it, unless more are spoken of."""
    cards: list[Description] = []
    counts, amounts = [], set()
    for fact in facts:
        mention = fact.mention
        if mention.amount:
            amounts.add(mention.amount)
        elif mention.count is None and not _means_all(fact, deck):
            amounts.add("some")
            cards += [fact.card] if fact.card != Description() else []
        elif fact.card == Description():
            counts.append(mention.count or 0)
        else:
            cards += cards_of(fact, deck)
        amounts |= {"some"} if "least" in mention.tags else set()
    size = len(cards) + sum(counts) + ("more" in amounts and not counts)
    is_listed = (
        place == "district" or (place == "hand" and facts[0].link in ("is", "colon"))
        if facts
        else False
    )
    is_closed = bool(counts or amounts & {"none", "empty"} or (is_listed and cards))
    return Heap(tuple(cards), _sizes(size, is_closed, amounts, place))


def _sizes(size: int, is_closed: bool, amounts: set[str], place: str) -> range:
    limit = _LIMITS.get(place, ANY_SIZE[-1])
    if "full" in amounts and place in _LIMITS:
        return range(max(size, limit), max(size, limit) + 1)
    if is_closed and not amounts & {"more", "some"}:
        return range(size, size + 1)
    least = max(size, bool(amounts & {"some", "full"}))
    if not least and "room" not in amounts:
        return ANY_SIZE
    return range(least, max(least, limit - ("room" in amounts)) + 1)
