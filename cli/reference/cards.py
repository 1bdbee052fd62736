"""`cartes18 cards`: the card list, or a copy of the deck file to edit."""

from collections.abc import Iterator

import click

from cartes18.deck.loading import load_deck
from cartes18.deck.model import PLAYER_COUNTS, Deck
from cartes18.text.phrases import Catalogue, Joined, Text
from cli.parsing.command import command
from cli.parsing.context import Context
from cli.terminal import layout, streams

say = Catalogue(__file__, "cards")


@command(say)
@click.option("--copy", metavar="FILE")
def run(context: Context, copy: str | None) -> None:
    deck = context.load_deck()
    if copy is not None:
        from cartes18.deck.copying import copy_deck

        context.show(Joined(copy_deck(deck, context.deck_file, copy, context.lang)))
        return
    if deck.code:
        context.show(say("own", count=len(deck.cards), code=deck.code))
    else:
        context.show(say("standard" if deck == load_deck() else "restyled"))
    cards, seats = context.table(_card_rows(deck), "  "), context.table(_seat_rows(deck), "  ")
    streams.show(f"\n{cards}\n\n{seats}\n")
    context.show(say("seats-explained"))


def _card_rows(deck: Deck) -> Iterator[list[Text | str]]:
    yield [say(f"heading-{key}") for key in ("number", "colour", "role", "zone")]
    for card in deck.cards:
        colour = deck.colours[card.colour]
        marked = Joined([layout.in_ink(colour.glyph, colour), colour.name])
        yield [f"{card.number:>3}", marked, deck.roles[card.role].name, deck.zones[card.zone].name]


def _seat_rows(deck: Deck) -> Iterator[list[Text]]:
    yield [say("heading-zone"), *(say("players", count=count) for count in PLAYER_COUNTS)]
    for zone in deck.zones.values():
        yield [zone.name, *(Joined(zone.seats[n] or [say("nobody")]) for n in PLAYER_COUNTS)]
