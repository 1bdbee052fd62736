"""What a good scorekeeper says: who is about to win, and how the game was won."""

from itertools import pairwise
from typing import NamedTuple

from cartes18.deck.descriptions import describe
from cartes18.deck.model import COLOURS, PLAIN_COLOURS, Colour
from cartes18.game.moment import Moment, Played
from cartes18.game.story import tell
from cartes18.game.timeline import Timeline
from cartes18.rules.moves import Laid
from cartes18.rules.table import CARDS_TO_WIN, Table
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "commentary")

_MOST_EFFECTS = 3


class Threat(NamedTuple):
    """A player who wins by laying one more card, of any of these colours."""

    seat: int
    colours: tuple[Colour, ...]


def threats(table: Table) -> list[Threat]:
    """From the face-up cards alone. A colour counts while one of its cards is in no district."""
    if table.winner is not None:
        return []
    laid = {laid.card for district in table.districts for laid in district}
    spare = {card.colour: card.number for card in table.setup.deck.cards if card.number not in laid}
    found = []
    for seat in table.seated:
        if len(table.districts[seat]) == CARDS_TO_WIN - 1:
            colours = [
                each for each in COLOURS if each in spare and _wins(table, seat, spare[each])
            ]
            found += [Threat(seat, tuple(colours))] if colours else []
    return found


def warnings(table: Table) -> list[Text]:
    """One sentence for each of the `threats`."""
    deck, sentences = table.setup.deck, list[Text]()
    for seat, colours in threats(table):
        names = [say("colour", name=deck.colours[colour].name) for colour in colours]
        key = "any-card" if set(colours) >= set(PLAIN_COLOURS) else "threat"
        sentences.append(say(key, name=table.setup.players[seat], colours=names))
    return sentences


def turns(timeline: Timeline) -> int:
    """How many turns were played: each has one action."""
    moves = (entry.move for entry in timeline.entries if isinstance(entry, Played))
    return sum(move.verb in ("draw", "pass", "play", "discard") for move in moves)


def recap(timeline: Timeline) -> list[Text]:
    """The winning cards, the number of turns and the last effects that mattered, once won."""
    table = timeline.now.table
    if table.winner is None or not table.winning_colour(table.winner):
        return []
    # A position stands for turns that nobody counted.
    is_counted = all(isinstance(entry, Played) for entry in timeline.entries)
    cards = [laid.card for laid in table.districts[table.winner]]
    described = [describe(table.setup.deck, card) for card in cards]
    key = "won-in" if is_counted else "won"
    opening = say(key, name=table.player, turns=turns(timeline), cards=described)
    mattered: list[Text] = []
    for before, after in reversed(list(pairwise(timeline.moments))):
        if len(mattered) == _MOST_EFFECTS:
            break
        if reason := _why_it_mattered(before, after, table.winner, cards):
            mattered.append(
                say("at-move", move=after.number, told=tell(before, after)[0], why=reason)
            )
    return [opening, *reversed(mattered)]


def _wins(table: Table, seat: int, card: int) -> bool:
    table = table.copy()
    table.districts[seat] += (Laid(card),)
    return table.winning_colour(seat) is not None


def _why_it_mattered(before: Moment, after: Moment, winner: int, cards: list[int]) -> Text | None:
    """An effect matters if it brought the winner one of their cards, or stopped a rival."""
    if not (isinstance(after.entry, Played) and after.entry.move.verb == "apply"):
        return None
    player = after.entry.seat
    for kind, card, seats, _ in after.events:
        if card is None or seats == (player,):
            continue
        if kind in ("took", "retrieved") and player == winner and card in cards:
            return say("winning-card")
        if any(threat.seat in seats for threat in threats(before.table)):
            return say("stopped", name=before.table.names(seats))
    return None
