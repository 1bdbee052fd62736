"""`cartes18 cards`: the card list, or a copy of the deck file to edit."""

import os

import click

from cartes18.deck.loading import load_deck
from cartes18.deck.model import PLAYER_COUNTS, Deck
from cartes18.errors import InputError, Problem
from cartes18.files.bundled import STANDARD_DECK_FILE
from cartes18.files.disk import read_text, write_file
from cartes18.text.phrases import Catalogue
from cli.parsing.command import command
from cli.parsing.context import Context
from cli.terminal import layout, streams
from cli.terminal.colours import in_ink

say = Catalogue(__file__, "cards")


@command(say)
@click.option("--copy", metavar="FILE")
def run(context: Context, copy: str | None) -> None:
    deck = context.load_deck()
    if copy is not None:
        _copy(context, copy)
        return
    count = len(deck.cards)
    if deck.code:
        context.show(say("own", count=count, code=deck.code))
    else:
        context.show(say("standard" if deck == load_deck() else "restyled"))
    streams.show(f"\n{_card_table(context, deck)}\n\n{_seat_table(context, deck)}\n")
    context.show(say("seats-explained"))


def _copy(context: Context, target: str) -> None:
    if os.path.isfile(target):  # noqa: PTH113 - Path.is_file raises on a name that is too long.
        raise InputError(Problem(say("exists"), target))
    write_file(target, read_text(context.deck_file or STANDARD_DECK_FILE).encode())
    context.show(say("copied", file=target))


def _card_table(context: Context, deck: Deck) -> str:
    words = context.words
    rows = [[words(say(f"heading-{key}")) for key in ("number", "colour", "role", "zone")]]
    for card in deck.cards:
        colour = deck.colours[card.colour]
        rows.append(
            [
                f"{card.number:>3}",
                f"{in_ink(colour.glyph, colour)} {words(colour.name)}",
                words(deck.roles[card.role].name),
                words(deck.zones[card.zone].name),
            ]
        )
    return layout.columns(rows, "  ")


def _seat_table(context: Context, deck: Deck) -> str:
    words = context.words
    rows = [[words(say("heading-zone")), *(words(say("players", count=n)) for n in PLAYER_COUNTS)]]
    for zone in deck.zones.values():
        seats = (" ".join(map(str, zone.seats[count])) for count in PLAYER_COUNTS)
        rows.append([words(zone.name), *(listed or words(say("nobody")) for listed in seats)])
    return layout.columns(rows, "  ")
