"""Which cards fit a description, and what a role does."""

from collections.abc import Sequence

from cartes18.deck.descriptions import Description
from cartes18.deck.model import Deck, Role
from cartes18.referee.fact import Fact
from cartes18.referee.wording import Stated, deed, stated_names, trait_names, whole_name
from cartes18.rules.moves import Laid
from cartes18.text.phrases import Catalogue, Joined, Text

say = Catalogue(__file__, "cards")

_MOST_LISTED = 6


def card_fact(
    deck: Deck, descriptions: list[Description], excluded: Sequence[Description] = ()
) -> Fact:
    """What is printed on each card that fits any of the descriptions."""
    if missing := _missing(deck, descriptions):
        return missing
    cards = sorted({card for each in descriptions for card in each.cards(deck)})
    left = [card for card in cards if not any(card in each.cards(deck) for each in excluded)]
    is_all, cards = left in (cards, []), left or cards
    listed = cards if len(cards) > _MOST_LISTED else [whole_name(deck, c) for c in cards]
    if len(cards) == 1:
        text = _printed(deck, cards[0])
    elif len(descriptions) == 1 and is_all:
        kind = stated_names(deck, [Stated(descriptions[0])] * len(cards))
        text = say("deck-has", kind=kind, cards=listed)
    else:
        text = say("several", cards=listed)
    shown = [Laid(card) for card in cards[:_MOST_LISTED]]
    return Fact(text, ["deck"], cards=cards, shown=shown)


def absent_fact(deck: Deck, descriptions: list[Description]) -> Fact | None:
    """That no card has a number, a role or a zone that is named."""
    singles = [Description().adding(trait) for each in descriptions for trait in each.traits]
    return _missing(deck, list(filter(None, singles)))


def _missing(deck: Deck, descriptions: list[Description]) -> Fact | None:
    for card in descriptions:
        if card.number is not None and card.number not in deck.by_number:
            low, high = min(deck.by_number), max(deck.by_number)
            return Fact(say("no-number", card=card.number, low=low, high=high), ["deck"])
        if not card.cards(deck):
            return Fact(say("none-fits", kind=Joined(trait_names(deck, card))), ["deck"])
    return None


def role_fact(deck: Deck, role: Role) -> Fact:
    key = "role-with-zone" if deck.roles[role].effect.needs_zone else "role-alone"
    return Fact(say(key, role=deck.roles[role].name, deed=deed(deck, role)), [role])


def _printed(deck: Deck, number: int) -> Text:
    card = deck.by_number[number]
    colour, role, zone = deck.colours[card.colour], deck.roles[card.role], deck.zones[card.zone]
    return say("one", card=number, colour=colour.name, role=role.name, zone=zone.name)


def source_fact(deck: Deck, role: Role, place: str) -> Fact | None:
    """That a role does not take its card from a place; None if it does."""
    spec = deck.roles[role]
    if spec.effect.take is None or spec.effect.take.removesuffix("s") == place:
        return None
    source, wrong = say(f"from-{spec.effect.take.removesuffix('s')}"), say(f"from-{place}")
    return Fact(say("wrong-source", role=spec.name, source=source, wrong=wrong), [role], False)


def one_card_fact(deck: Deck, role: Role) -> Fact | None:
    """That one effect takes one card; None for a role of which that is not true."""
    spec = deck.roles[role]
    if spec.effect.take in (None, "hands") or spec.effect.then_draw:
        return None
    key = "keeps-one" if spec.effect.among > 1 else "takes-one"
    return Fact(say(key, role=spec.name), [role, "target"], False)
