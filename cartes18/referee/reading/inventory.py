"""Adding up what is said of each hand, district and pile, with no card counted twice."""

from cartes18.deck.model import WILD, Deck
from cartes18.referee.case import ANY_SIZE, OTHER, Description, Heap
from cartes18.referee.reading.people import Person
from cartes18.referee.reading.statements import Action, Fact
from cartes18.rules.table import DISTRICT_LIMIT, HAND_LIMIT

_LIMITS = {"hand": HAND_LIMIT, "district": DISTRICT_LIMIT}
_SEVERAL_PLACES = {"piles": ("pile", "discard"), "own": ("hand", "district")}
_MOST_LISTED = 6


def merged(first: Description, second: Description, deck: Deck) -> Description | None:
    """One card that fits both descriptions, if there can be one."""
    pairs = list(zip(first, second, strict=True))
    if any(None not in pair and pair[0] != pair[1] for pair in pairs):
        return None
    card = Description(*(b if a is None else a for a, b in pairs))  # type: ignore[arg-type]
    return card if card.numbers(deck) else None


def resolve(facts: list[Fact], deck: Deck) -> list[Fact]:
    """The facts, without those that only say more about cards already named."""
    kept: list[Fact] = []
    for at, fact in enumerate(facts):
        _inherit_colour(fact, kept)
        if not _is_spelt_out(fact, facts[at + 1 :], deck) and not _is_repeated(fact, kept, deck):
            fact.is_aside |= fact.mention.tags == ["it"] and not (fact.action and fact.action.lays)
            kept.append(fact)
    return kept


def _inherit_colour(fact: Fact, before: list[Fact]) -> None:
    """In "two blues and a third", the third is blue."""
    mention = fact.mention
    is_elliptic = (mention.nth or "other" in mention.tags) and "card" not in mention.tags
    is_elliptic = is_elliptic or (mention.nth and mention.text.lower().endswith(" one"))
    colour = before[-1].card.colour if before else None
    if is_elliptic and fact.card.is_blank and colour not in (WILD, OTHER):
        mention.note(colour=colour)


def _is_spelt_out(group: Fact, after: list[Fact], deck: Deck) -> bool:
    """As "two zones" is by "the 8 and the 14". Those then take its place and its traits."""
    mention, links = group.mention, ("comma", "colon", "open", "including", "cards", "is")
    if mention.amount or not after or after[0].link not in links or group.card.number is not None:
        return False
    members = []
    for fact in after:
        is_elsewhere = fact.place not in (None, group.place or fact.place) or fact.mention.amount
        is_listed = not members or fact.link in ("comma", "and", "cards")
        card = merged(group.card, fact.card, deck)
        says_more = (
            card and not fact.card.is_blank and card._replace(side=group.card.side) != group.card
        )
        if (
            is_elsewhere
            or not is_listed
            or not says_more
            or fact.action not in (None, group.action)
        ):
            break
        members.append((fact, card))
    total = sum(fact.mention.count or 1 for fact, _ in members)
    is_partial = after[0].link == "including" or (
        group.card.is_blank and total < (mention.count or 0) and after[0].link in ("open", "colon")
    )
    if mention.count == 1:
        is_one = after[0].link != "comma" or _is_apposed(group, members)
        members, total = members[:is_one], 1
    if not members or not (is_partial or mention.count in (None, total)):
        return False
    for fact, card in members:
        assert card
        fact.mention.card, fact.owner, fact.is_had = card, group.owner, group.is_had
        fact.place, fact.is_beside, fact.is_aside = (
            fact.place or group.place,
            group.is_beside,
            group.is_aside,
        )
        group.place = group.place or fact.place
        fact.is_located |= group.is_located
        fact.mention.nth = mention.nth
        if group.action and fact.action is None:
            fact.action = group.action
            group.action.objects.append(fact)
    if is_partial and (mention.count or 0) > total:
        mention.count = (mention.count or 0) - total
        return False
    if group.action:
        group.action.objects.remove(group)
    return True


def _is_apposed(fact: Fact, members: list[tuple[Fact, Description | None]]) -> bool:
    """ "A card, the 7" is one card; "a red, the 13" are more likely two."""
    return len(members) == 1 and (fact.card.is_blank or bool(fact.mention.nth))


def _is_repeated(fact: Fact, before: list[Fact], deck: Deck) -> bool:
    """Whether it speaks of a card already named, which then takes over what is said."""
    twin = _antecedent(fact, before, deck)
    if twin is None:
        return False
    earlier, card = twin
    if (earlier.mention.count or 1) > 1 and fact.mention.count == 1:
        earlier.mention.count = (earlier.mention.count or 1) - 1
        fact.mention.card, fact.place = card, earlier.place
        return False
    earlier.mention.card = card
    earlier.place = earlier.place or fact.place
    if fact.action:
        objects = fact.action.objects
        objects[objects.index(fact)] = earlier
        if earlier.action and earlier.action.lays and earlier.action.is_past:
            earlier.place = "district"
        elif earlier.action and earlier.action.verb in ("draw", "take", "use"):
            earlier.place = "hand"
        earlier.action = fact.action
    return True


def _antecedent(fact: Fact, before: list[Fact], deck: Deck) -> tuple[Fact, Description] | None:
    mention = fact.mention
    is_pronoun = mention.tags == ["it"]
    numbers = [] if fact.card.is_blank else fact.card.numbers(deck)
    lays = fact.action is not None and fact.action.lays
    for earlier in reversed(before):
        if earlier.mention.amount or earlier.is_aside:
            continue
        # A card that is laid may be laid with another end than the one by which it was named.
        card = merged(earlier.card, fact.card, deck)
        if card is None:
            continue
        is_same_card = (
            len(numbers) == 1
            and not earlier.card.is_blank
            and earlier.card.numbers(deck) == numbers
        )
        is_single = earlier.mention.count == 1
        is_held = earlier.place == "hand" or (
            earlier.action is not None
            and earlier.action.verb in ("draw", "take", "use")
            and not earlier.action.is_asked
        )
        is_free = fact.place in (None, earlier.place) or lays
        if is_same_card and (is_free or earlier.place is None):
            return earlier, card
        if (
            is_pronoun
            and (is_single or (is_held and lays))
            and fact.action is not None
            and _may_stand_for(fact.action, earlier, is_held)
        ):
            return earlier, card
        if (
            lays
            and is_held
            and not earlier.card.is_blank
            and earlier.owner is fact.owner
            and (mention.is_definite or (fact.card.is_blank and mention.nth))
        ):
            return earlier, card
        is_recalled = (
            mention.is_definite
            and mention.count == 1
            and is_single
            and not lays
            and "other" not in mention.tags
            and not mention.nth
        )
        if (
            is_recalled
            and is_free
            and not fact.card.is_blank
            and not earlier.card.is_blank
            and fact.link not in ("and", "cards")
            and fact.card.number is None
            and card._replace(side=earlier.card.side) == earlier.card
            and not fact.is_beside
        ):
            return earlier, card
    return None


def _may_stand_for(action: Action, earlier: Fact, is_held: bool) -> bool:
    """Whether the "it" of a verb can be that card, and not an effect or a player."""
    if action.lays:
        return (
            is_held
            or earlier.place is None
            or action.is_past
            or (action.is_asked and not earlier.card.is_blank)
        )
    if action.verb == "discard":
        return True
    is_anothers = earlier.owner is not action.subject or earlier.place in ("pile", "discard")
    is_tool = earlier.place is None and earlier.card.number is None and not earlier.card.colour
    return (action.verb in ("take", "draw", "remove") and not is_tool) or (
        is_anothers and earlier.place != "hand" and bool(action.detail)
    )


def cards_of(fact: Fact, deck: Deck) -> list[Description]:
    """One description for each card of a mention."""
    count = fact.mention.count
    if count is None:  # "The jokers" are all of them, where the deck has few.
        fitting = len(fact.card.numbers(deck))
        count = fitting if fitting <= DISTRICT_LIMIT and fact.mention.is_definite else 2
    return [fact.card] * count


def is_at(fact: Fact, place: str, owner: Person | None) -> bool:
    is_there = fact.place == place or place in _SEVERAL_PLACES.get(fact.place or "", ())
    return is_there and owner in (None, fact.owner)


def heap_of(facts: list[Fact], place: str, deck: Deck) -> Heap:
    """What some facts, all about one place, say of it."""
    cards: list[Description] = []
    unnamed, amounts = 0, set()
    for fact in facts:
        mention = fact.mention
        if mention.amount:
            amounts.add(mention.amount)
        elif fact.card == Description() and mention.count is not None:
            unnamed += mention.count
            amounts |= {"counted"} | ({"more"} & {"more" if "least" in mention.tags else ""})
        elif mention.count is None and len(cards_of(fact, deck)) != len(fact.card.numbers(deck)):
            amounts.add("more")
            cards += [fact.card] * (fact.card != Description())
        else:
            cards += cards_of(fact, deck)
    limit = _LIMITS.get(place, ANY_SIZE[-1])
    size = len(cards) + unnamed
    if amounts & {"none", "empty"} and not size:
        return Heap.exactly(())
    if "full" in amounts and place in _LIMITS:
        return Heap(tuple(cards), range(max(size, limit), max(size, limit) + 1))
    if "more" in amounts and cards and not unnamed:
        size += any(fact.mention.amount == "more" for fact in facts)
    is_closed = "counted" in amounts or (place == "district" and bool(cards))
    if is_closed and not amounts & {"more", "some"}:
        return Heap(tuple(cards), range(size, size + 1))
    least = max(size, bool(amounts & {"some", "more", "full"}))
    if not least and "room" not in amounts:
        return Heap()
    return Heap(tuple(cards), range(least, max(least, limit - ("room" in amounts)) + 1))
