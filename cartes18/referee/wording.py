"""Cards, seats and effects as people say them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, cast

from cartes18.deck.descriptions import Description
from cartes18.deck.loading import original_deck
from cartes18.deck.model import Colour, Deck, Role
from cartes18.rules.moves import Effect, Laid, Side
from cartes18.rules.refusals import effect_name
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue, Joined, Text

say = Catalogue(__file__, "wording")


class Stated(NamedTuple):
    """A card as far as it was stated, and the end with which it lies, if that was."""

    card: Description = Description()
    side: Side | None = None

    @classmethod
    def of(cls, laid: Laid) -> "Stated":
        return cls(Description(laid.card), laid.side)

    def laid(self, deck: Deck) -> Laid | None:
        """The card, if only one fits."""
        cards = self.card.cards(deck)
        return Laid(cards[0], self.side) if len(cards) == 1 else None


@dataclass(frozen=True)
class Sentence(Text):
    """Words that begin with a capital."""

    words: Text

    def render(self, lang: Lang) -> str:
        text = self.words.render(lang)
        return text[:1].upper() + text[1:]


def numbers(cards: Iterable[int]) -> list[Text]:
    """Such as "le 9", for a list."""
    return [say("number", card=card) for card in cards]


def card_name(deck: Deck, number: int) -> Text:
    """Such as "9 (blue Tax Collector)"."""
    card = deck.by_number[number]
    colour, role = deck.colours[card.colour].name, deck.roles[card.role].name
    return say("card", card=number, colour=colour, role=role)


def whole_name(deck: Deck, number: int) -> Text:
    """Such as "the 9 (blue Tax Collector, Everyone)"."""
    card = deck.by_number[number]
    colour, role, zone = deck.colours[card.colour], deck.roles[card.role], deck.zones[card.zone]
    return say("whole", card=number, colour=colour.name, role=role.name, zone=zone.name)


def laid_name(deck: Deck, laid: Laid) -> Text:
    """With the end in play, such as "16 as a zone (Right)"."""
    card = deck.by_number[laid.card]
    role, zone = deck.roles[card.role].name, deck.zones[card.zone].name
    return say(f"laid-{laid.side or 'whole'}", card=laid.card, role=role, zone=zone)


def coloured(deck: Deck, number: int) -> Text:
    """Such as "16 (red)"."""
    return say("coloured", card=number, colour=deck.colours[deck.by_number[number].colour].name)


def stated_names(deck: Deck, cards: Sequence[Stated], *, by_colour: bool = False) -> list[Text]:
    """Cards that were stated alike are counted: "two blue cards"."""
    names = []
    for stated, count in Counter(cards).items():
        if laid := stated.laid(deck):
            names.append(coloured(deck, laid.card) if by_colour else laid_name(deck, laid))
        else:
            side = None if by_colour else stated.side
            names.append(_described(deck, Stated(stated.card, side), count))
    return names


def colour_word(deck: Deck, colour: str, count: int = 1) -> Text:
    """As it follows "carte" in French. A theme's name cannot be made to agree."""
    id_ = cast("Colour", colour)
    name = deck.colours[id_].name
    is_standard = name == original_deck().colours[id_].name
    return say(f"colour-{colour}", count=count) if is_standard else name


def trait_names(deck: Deck, card: Description, count: int = 1) -> list[Text]:
    """Its colour, role and zone, as far as they are stated."""
    traits: list[Text] = [colour_word(deck, card.colour, count)] if card.colour else []
    traits += [deck.roles[card.role].name] if card.role else []
    return traits + ([deck.zones[card.zone].name] if card.zone else [])


def _described(deck: Deck, stated: Stated, count: int) -> Text:
    traits = trait_names(deck, stated.card, count)
    amount = say(f"count-{count}") if count <= 3 else count
    if traits:
        words = say("described", amount=amount, count=count, traits=Joined(traits))
    else:
        words = say("some-cards", amount=amount, count=count)
    return say(f"as-{stated.side}", cards=words, count=count) if stated.side else words


def effect_names(deck: Deck, effects: Sequence[Effect]) -> list[Text]:
    """Identical effects are counted: "Thief (Left) twice"."""
    return [
        effect_name(deck, effect)
        if count == 1
        else say("twice" if count == 2 else "times", effect=effect_name(deck, effect), count=count)
        for effect, count in Counter(effects).items()
    ]


def deed(deck: Deck, role: Role, among: object = None, *, draws: bool = True) -> Text:
    """What a role does, in the infinitive. `among` are the cards or the players to choose from."""
    does = deck.roles[role].effect
    if does.is_manual:
        return say("deed-manual", text=deck.roles[role].text)
    variant = "-back" if does.give_back else "-two" if does.among > 1 else ""
    choice = say("among", among=among) if among else ""
    words = say(f"deed-{does.take}-{does.to}{variant}", among=choice)
    return say("then-draw", deed=words) if does.then_draw and draws else words


def effect_rules(effects: Sequence[Effect]) -> list[str]:
    """The ids of the articles that bear on some effects."""
    rules = [effect.role for effect in effects] + ["two-effects"] * (len(effects) > 1)
    return list(dict.fromkeys(rules + ["couple" if each.zone else "zoneless" for each in effects]))


def seat_label(seat: int, players: int) -> Text:
    """A heading for a seat, such as "Second on your left"."""
    if seat == 0:
        return say("label-you")
    if 2 * seat == players:
        return say("label-opposite")
    return say(f"label-left-{seat}" if 2 * seat < players else f"label-right-{players - seat}")
