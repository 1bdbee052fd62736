"""A game's table, laid out for a terminal."""

from cartes18.deck.model import Deck
from cartes18.rules.moves import Laid
from cartes18.rules.refusals import effect_name
from cartes18.rules.table import Table
from cartes18.text.phrases import Catalogue, Text
from cartes18_cli.parsing.context import Context
from cartes18_cli.terminal import layout

say = Catalogue(__file__, "table")

_INDENT = "  "


def format_table(context: Context, table: Table) -> str:
    """A row for each card of each district, then the piles and whose turn it is."""
    deck, words = table.setup.deck, context.words
    rows = []
    for seat, name in zip(table.seated, table.names(table.seated), strict=True):
        player = ["▶" * (seat == table.turn), name, words(say("hand", count=table.hands[seat]))]
        cards = [_laid(context, deck, laid) for laid in table.districts[seat]] or [""]
        rows += [[*(["", "", ""] if row else player), card] for row, card in enumerate(cards)]
    discard = [_card(deck, card) for card in table.discard] or say("empty")
    piles = words(say("piles", count=table.pile, discard=discard))
    status = layout.wrap(words(_status(table)), _INDENT)
    return f"{layout.columns(rows, _INDENT)}\n\n{_INDENT}{piles}\n{status}"


def _card(deck: Deck, number: int) -> str:
    colour = deck.colours[deck.by_number[number].colour]
    return f"{number} {layout.in_ink(colour.glyph, colour)}"


def _laid(context: Context, deck: Deck, laid: Laid) -> str:
    card = deck.by_number[laid.card]
    role, zone = deck.roles[card.role].name, deck.zones[card.zone].name
    ends = context.words(say(f"ends-{laid.side or 'both'}", role=role, zone=zone))
    return f"{' ' * (laid.card < 10)}{_card(deck, laid.card)} {ends}"


def _status(table: Table) -> Text:
    if table.winner is not None:
        return say("won", name=table.player)
    if table.pending:
        effects = [effect_name(table.setup.deck, effect) for effect in table.pending]
        return say("waiting", name=table.player, effects=effects)
    return say("turn", name=table.player)
