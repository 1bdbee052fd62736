"""`cartes18 zone`: who is in a zone, by name and drawn as a table."""

from collections.abc import Sequence

import click

from cartes18.deck.descriptions import CardFinder, describe, split_words
from cartes18.deck.loading import deck_words
from cartes18.deck.model import PLAYER_COUNTS, Deck, Zone, ZoneSpec
from cartes18.deck.words import ZONE_KIND
from cartes18.errors import InputError
from cartes18.files.reader import unknown_word
from cartes18.rulebook.conditions import is_standard_zone
from cartes18.rulebook.seats import seat_words
from cartes18.rules.players import seat_of
from cartes18.text.phrases import Catalogue, Text
from cartes18.text.spelling import fold_keyword
from cartes18_cli.parsing.command import command, json_option
from cartes18_cli.parsing.context import Context
from cartes18_cli.parsing.values import blaming
from cartes18_cli.reference.players import CountOrNames
from cartes18_cli.reference.seating import REACHED, SPARED, draw_table
from cartes18_cli.terminal import streams

say = Catalogue(__file__, "zone")


@command(say)
@click.argument("words", metavar="ZONE", nargs=-1, required=True)
@click.option("--players", type=CountOrNames())
@click.option("--seat", metavar="Ana")
@json_option
def run(
    context: Context,
    words: tuple[str, ...],
    players: int | tuple[str, ...] | None,
    seat: str | None,
    as_json: bool,
) -> None:
    deck = context.load_deck()
    zone, card = _find_zone(deck, " ".join(words))
    if players is None and (card is None or as_json or seat is not None):
        raise InputError(say("missing-players"))
    if card is not None and not as_json:
        context.show(say("of-card", card=describe(deck, card), zone=deck.zones[zone].name))
    if players is None:
        for count in PLAYER_COUNTS:
            context.show(_verdict(deck.zones[zone], count, ()))
        _say_whose(context, deck, zone)
        return
    names = _names_from(seat, players)
    count = players if isinstance(players, int) else len(players)
    seats = deck.seats(zone, count)
    if as_json:
        reached = [names[each] for each in seats] if names else None
        streams.show_json({"zone": zone, "seats": seats, "players": reached})
        return
    context.show(_verdict(deck.zones[zone], count, names))
    labels = names or [context.words(say("you")), *[""] * (count - 1)]
    streams.show(f"\n{draw_table(labels, seats)}\n")
    context.show(say("legend", reached=REACHED, spared=SPARED))
    _say_whose(context, deck, zone)


def _say_whose(context: Context, deck: Deck, zone: Zone) -> None:
    if is_standard_zone(deck, zone):
        context.show(say("ours"))


def _find_zone(deck: Deck, word: str) -> tuple[Zone, int | None]:
    """A zone by its name, or else that of a card, with the card."""
    zones = deck_words(deck).zones
    # The rulebook calls it `zone-left`, so people type that too.
    zone = zones.find(word) or zones.find(fold_keyword(word).removeprefix("zone "))
    if zone:
        return zone, None
    finder = CardFinder(deck)
    if not any(each.isdigit() or finder.trait(each) for each in split_words(word)):
        try:
            finder.matching(word)
        except InputError:
            raise InputError(unknown_word(ZONE_KIND, word, zones)) from None
    card = finder.one(word)
    return deck.by_number[card].zone, card


def _names_from(seat: str | None, players: int | tuple[str, ...]) -> Sequence[str]:
    """The names in order of play, starting from that seat; none when only a count was given."""
    if isinstance(players, int):
        if seat is not None:
            raise InputError(say("seat-needs-names"))
        return ()
    with blaming("--seat"):
        first = 0 if seat is None else seat_of(seat, players)
    return players[first:] + players[:first]


def _verdict(zone: ZoneSpec, count: int, names: Sequence[str]) -> Text:
    seats = zone.seats[count]
    if not seats:
        return say("nobody", zone=zone.name, count=count)
    if names:
        return say("names", zone=zone.name, you=names[0], names=[names[seat] for seat in seats])
    return say("seats", zone=zone.name, count=count, who=seat_words(seats, count))
