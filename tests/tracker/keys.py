"""The keys that a player would press for a move."""

from cartes18.companion.lines import DISCARD_LETTER
from cartes18.companion.table_view import table_view
from tests.companion.games import moves_of

LETTERS = {"role": "r", "zone": "z", None: "p"}


def keys_for(moment, move):
    """The fewest that enter it."""
    tabs, task, offer = next(
        (tabs, task, offer)
        for tabs, task in enumerate(table_view(moment, "en").tasks)
        for offer in task.offers
        if offer.line == str(move)
    )
    number = str(offer.card or "") if offer.seat is None else str(offer.seat + 1)
    last = {"draw": " ", "skip": "s", "discard": DISCARD_LETTER, "play": LETTERS[offer.side]}
    is_obvious = offer is task.obvious
    return [*["tab"] * tabs, *("" if is_obvious else number), last.get(offer.verb, "enter")]


def keys_of(game):
    return [keys_for(moment, played.move) for moment, played in moves_of(game)]
