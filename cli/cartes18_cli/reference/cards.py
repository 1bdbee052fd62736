"""`cartes18 cards`: the card list, or a copy of the deck file to edit."""

from collections.abc import Iterable, Iterator

import click

from cartes18.deck.copying import copy_deck
from cartes18.deck.descriptions import CardFinder
from cartes18.deck.loading import load_deck
from cartes18.deck.model import PLAYER_COUNTS, Card, Deck, ZoneSpec
from cartes18.rulebook.book import Rulebook
from cartes18.rules.house import house_rules
from cartes18.text.phrases import Catalogue, Joined, Text
from cartes18_cli.parsing.command import command
from cartes18_cli.parsing.context import Context
from cartes18_cli.parsing.printable_deck import check_printable
from cartes18_cli.reference.articles import format_rulings
from cartes18_cli.terminal import layout, streams

say = Catalogue(__file__, "cards")


@command(say)
@click.argument("words", metavar="CARD", nargs=-1)
@click.option("--copy", metavar="FILE")
def run(context: Context, words: tuple[str, ...], copy: str | None) -> None:
    deck = context.load_deck()
    if copy is not None:
        context.show(Joined(copy_deck(deck, context.deck_file, copy, context.lang)))
        return
    if words:
        _show_some(context, deck, " ".join(words))
        return
    if context.deck_file is not None:
        check_printable(context, deck)
    if deck.code:
        context.show(say("own", count=len(deck.cards), code=deck.code))
    else:
        context.show(say("standard" if deck == load_deck() else "restyled"))
    cards = context.table(_card_rows(deck, deck.cards), "  ")
    seats = context.table(_seat_rows(deck.zones.values()), "  ")
    streams.show(f"\n{cards}\n\n{seats}\n")
    context.show(say("seats-explained"))


def _show_some(context: Context, deck: Deck, description: str) -> None:
    """One card in full, or the list of those that fit."""
    numbers = sorted({each for found in CardFinder(deck).listed(description) for each in found})
    cards = [deck.by_number[number] for number in numbers]
    if len(cards) > 1:
        streams.show(context.table(_card_rows(deck, cards), "  "))
        return
    (card,) = cards
    role, zone = deck.roles[card.role], deck.zones[card.zone]
    title = say("card", number=card.number, colour=_marked_colour(deck, card))
    streams.show(context.words(title) + "\n")
    for kind, spec in (("role", role), ("zone", zone)):
        streams.show(click.style(context.words(say(f"end-{kind}", name=spec.name)), bold=True))
        streams.show(layout.wrap(context.words(spec.text), "  ") + "\n")
    streams.show(context.table(_seat_rows([zone]), "  ") + "\n")
    context.show(say("seats-explained"))
    streams.show("")
    book = Rulebook(deck, house_rules(deck, context.settings))
    rulings = (each for article in book.about_card(card) for each in book.rulings_under(article.id))
    streams.show(click.style(context.words(say("rulings")), bold=True))
    streams.show(format_rulings(context, rulings))


def _marked_colour(deck: Deck, card: Card) -> Text:
    colour = deck.colours[card.colour]
    return Joined([layout.in_ink(colour.glyph, colour), colour.name])


def _card_rows(deck: Deck, cards: Iterable[Card]) -> Iterator[list[Text | str]]:
    yield [say(f"heading-{key}") for key in ("number", "colour", "role", "zone")]
    for card in cards:
        marked = _marked_colour(deck, card)
        yield [f"{card.number:>3}", marked, deck.roles[card.role].name, deck.zones[card.zone].name]


def _seat_rows(zones: Iterable[ZoneSpec]) -> Iterator[list[Text]]:
    yield [say("heading-zone"), *(say("players", count=count) for count in PLAYER_COUNTS)]
    for zone in zones:
        yield [zone.name, *(Joined(zone.seats[n] or [say("nobody")]) for n in PLAYER_COUNTS)]
