"""Seeing that two mentions are of the same card, so that none is counted twice."""

from typing import Any

from cartes18.deck.model import WILD, Deck
from cartes18.referee.case import OTHER, Description
from cartes18.referee.reading.clauses.state import Action, Fact
from cartes18.referee.reading.tokens import tags

_OPENS_A_LIST = tags("comma colon open including cards is")
_GAINING = tags("draw take use")


def without_repeats(facts: list[Fact], deck: Deck, speaks_of_colour: bool) -> list[Fact]:
    """The facts, less those that only say more about cards already named."""
    kept: list[Fact] = []
    for at, fact in enumerate(facts):
        if not speaks_of_colour:
            _inherit_colour(fact, kept)
        if _colours_the_list(fact, kept):
            continue
        if not _is_spelt_out(fact, facts[at + 1 :], deck) and not _is_repeated(fact, kept, deck):
            fact.is_aside |= fact.mention.is_pronoun and not (fact.action and fact.action.lays)
            kept.append(fact)
    return kept


def merged(first: Description, second: Description, deck: Deck) -> Description | None:
    """One card that fits both descriptions, if there can be one."""
    pairs: list[tuple[Any, Any]] = list(zip(first, second, strict=True))
    if any(None not in pair and pair[0] != pair[1] for pair in pairs):
        return None
    card = Description(*(b if a is None else a for a, b in pairs))
    return card if card.numbers(deck) else None


def _inherit_colour(fact: Fact, before: list[Fact]) -> None:
    """In "two blues and a third", the third is blue."""
    mention = fact.mention
    is_next = mention.nth is not None or "other" in mention.tags
    has_noun = "card" in mention.tags and not mention.text.lower().endswith(" one")
    colour = before[-1].card.colour if before else None
    if is_next and not has_noun and fact.card.is_blank and colour not in (WILD, OTHER):
        mention.describe(colour=colour)


def _colours_the_list(fact: Fact, before: list[Fact]) -> bool:
    """As ", both red" does. The cards listed before it take that colour."""
    card, mention = fact.card, fact.mention
    is_a_colour = (
        card.colour and card == Description(colour=card.colour) and "n" not in mention.tags
    )
    if not (is_a_colour and "both" in mention.tags and fact.link in ("comma", "is") and before):
        return False
    listed = before[-1:]
    for earlier in reversed(before[:-1]):
        if listed[0].link not in ("and", "comma", "cards") or earlier.place != listed[0].place:
            break
        listed.insert(0, earlier)
    is_plural = len(listed) > 1 or listed[0].mention.count != 1
    if not is_plural or fact.place or any(each.card.colour for each in listed):
        return False
    for each in listed:
        each.mention.describe(colour=card.colour)
    return True


def _is_spelt_out(group: Fact, after: list[Fact], deck: Deck) -> bool:
    """As "two zones" is by "the 8 and the 14". Those then take its place and its traits."""
    mention = group.mention
    if (
        mention.amount
        or mention.is_pronoun
        or not after
        or group.card.number is not None
        or group.link == "not"
    ):
        return False
    members, link = _members(group, after, deck), after[0].link
    if group.place == "hand" and link == "comma" and any(_is_in_play(card) for _, card in members):
        return False  # "Two cards in hand, Thief + Left."
    if mention.count == 1:
        # "A card, the 7" is one card; "a red, the 13" are more likely two.
        is_vague = group.card.is_blank or mention.nth or "last" in mention.tags
        members = members[:1] if link != "comma" or (is_vague and len(members) == 1) else []
    left = (mention.count or 0) - sum(fact.mention.count or 1 for fact, _ in members)
    is_partial = link == "including" or (group.card.is_blank and link in ("open", "colon"))
    if not members or link not in _OPENS_A_LIST or (mention.count and left and not is_partial):
        return False
    group.is_absorbed = link == "comma" and (mention.count != 1 or "other" in mention.tags)
    for fact, card in members:
        _take_over(fact, card, group)
    if left > 0:
        mention.count = left
    elif group.action:
        group.action.objects.remove(group)
    return left <= 0


def _is_in_play(card: Description) -> bool:
    return bool(card.side or (card.zone and not card.is_named))


def _members(group: Fact, after: list[Fact], deck: Deck) -> list[tuple[Fact, Description]]:
    members: list[tuple[Fact, Description]] = []
    for fact in after:
        is_there = not group.place or fact.place in (None, group.place)
        is_there &= not (fact.is_located or fact.mention.owner) or fact.owner is group.owner
        is_listed = not members or fact.link in ("comma", "and", "cards")
        card = merged(group.card, fact.card, deck)
        if not (card and is_there and is_listed and fact.action in (None, group.action)):
            break
        if card._replace(side=group.card.side) == group.card:  # It says nothing more.
            break
        members.append((fact, card))
    return members


def _take_over(fact: Fact, card: Description, group: Fact) -> None:
    fact.mention.card, fact.mention.nth, fact.owner = card, group.mention.nth, group.owner
    fact.is_had, fact.is_beside, fact.is_aside = group.is_had, group.is_beside, group.is_aside
    fact.place = group.place = fact.place or group.place
    fact.is_located |= group.is_located
    if group.action and fact.action is None:
        fact.action = group.action
        group.action.objects.append(fact)


def _is_repeated(fact: Fact, before: list[Fact], deck: Deck) -> bool:
    """Whether it speaks of a card already named, which then takes over what is said."""
    for earlier in reversed(before):
        card = None if earlier.mention.amount else merged(earlier.card, fact.card, deck)
        if card and not earlier.is_aside and _refers_to(fact, earlier, deck):
            break
    else:
        return False
    if (earlier.mention.count or 1) > 1 and fact.mention.count == 1:  # One of those.
        earlier.mention.count = (earlier.mention.count or 1) - 1
        fact.mention.card, fact.place = card, earlier.place
        return False
    earlier.mention.card = card
    fact.is_absorbed = not (fact.action or fact.mention.is_pronoun or fact.card.is_identified)
    verbs = [each.action.verb if each.action else None for each in (fact, earlier)]
    earlier.is_had |= set(verbs) == {"discard", None}  # It is also listed among the player's cards.
    if fact.place and not earlier.place and not earlier.mention.owner:
        earlier.owner, earlier.is_located = fact.owner, fact.is_located
    earlier.place = earlier.place or fact.place
    if fact.action:
        objects = fact.action.objects
        objects[objects.index(fact)] = earlier
        if earlier.action and earlier.action.verb in _GAINING:
            earlier.place = "hand"
        elif earlier.action and earlier.action.lays and earlier.action.is_past:
            earlier.place = "district"
        earlier.action = fact.action
    return True


def _refers_to(fact: Fact, earlier: Fact, deck: Deck) -> bool:
    mention, action = fact.mention, fact.action
    lays = action is not None and action.lays
    is_single = earlier.mention.count == 1
    if mention.is_pronoun:
        if action is None:  # "Can I discard the 7? It is in my hand."
            is_free = earlier.place in (None, fact.place) and not earlier.card.is_blank
            return fact.is_located and is_single and is_free
        is_countable = is_single or (lays and _is_held(earlier))
        return is_countable and _may_stand_for(action, earlier)
    if earlier.card.is_blank:
        return False
    is_free = lays or None in (fact.place, earlier.place) or fact.place == earlier.place
    numbers = fact.card.numbers(deck)
    if len(numbers) == 1 and earlier.card.numbers(deck) == numbers:
        is_anothers = fact.owner is not earlier.owner and not (fact.is_owner_vague or action)
        return is_free and not (is_anothers and earlier.place and fact.link != "says")
    if lays:  # "I hold a joker: if I lay the joker…"
        is_known = mention.is_definite or (fact.card.is_blank and mention.nth is not None)
        return is_known and _is_held(earlier) and earlier.owner is fact.owner
    is_another = "other" in mention.tags or mention.nth or fact.link in ("and", "cards")
    is_recalled = mention.is_definite and mention.count == 1 and not is_another
    says_less = all(a in (None, b) for a, b in zip(fact.card[:-1], earlier.card, strict=False))
    return (
        is_recalled
        and says_less
        and is_single
        and is_free
        and not (fact.card.is_blank or fact.is_beside)
    )


def _is_held(fact: Fact) -> bool:
    action = fact.action
    return fact.place == "hand" or bool(action and action.verb in _GAINING and not action.is_asked)


def _may_stand_for(action: Action, earlier: Fact) -> bool:
    """Whether the "it" of a verb can be that card, and not an effect or a player."""
    if (
        earlier.link == "with"
        and earlier.card.role
        and not (earlier.card.is_named or earlier.place)
    ):
        return False  # "I took the 15 with the Snoop, and lay it."
    if action.lays:
        is_any_card = action.is_past or (action.is_asked and not earlier.card.is_blank)
        return _is_held(earlier) or earlier.place is None or is_any_card
    if action.verb in ("take", "draw", "remove"):
        is_held = earlier.place == "hand" and earlier.owner is action.subject
        return not is_held and (earlier.place is not None or earlier.card.is_named)
    if earlier.card.role and not (earlier.card.is_named or earlier.place):
        return action.verb == "discard" or action.is_past  # It is the effect.
    is_anothers = earlier.owner is not action.subject or earlier.place in ("pile", "discard")
    return (
        action.verb == "discard"
        or action.is_past
        or (is_anothers and earlier.place != "hand" and bool(action.detail))
    )
