"""Telling in words what a move did, from its events."""

from cartes18.game.moment import Moment, Played
from cartes18.rules.events import RESHUFFLED, Event
from cartes18.rules.moves import WIN
from cartes18.rules.refusals import effect_name
from cartes18.rules.table import Table
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "story")

# Events that are no clause of an effect's sentence: they get their own, or go without saying.
TOLD_APART = ("reshuffled", "peeked", "lost", "won")


def tell(before: Moment, after: Moment) -> list[Text]:
    """One sentence for the entry that led to a moment, then one for each consequence."""
    if isinstance(after.entry, Played) and after.entry.move == WIN:
        return [say("declared-win", name=after.table.player)]
    deck, sentences = after.table.setup.deck, [_entry(before.table, after)]
    if RESHUFFLED in after.events:
        sentences.append(say("reshuffled"))
    for effect in after.effects("lost"):
        name = effect_name(deck, effect)
        sentences.append(say("lost", effect=name, reason=after.why_lost(effect)))
    if forgotten := after.effects("forgotten"):
        sentences.append(say("forgotten", effects=[effect_name(deck, each) for each in forgotten]))
    if after.table.winner is not None:
        sentences.append(say("wins", name=after.table.player))
    if cut_short := after.effects("cut-short"):
        sentences.append(say("cut-short", effects=[effect_name(deck, each) for each in cut_short]))
    return sentences


def _entry(table: Table, after: Moment) -> Text:
    if not isinstance(after.entry, Played):
        return say("position")
    deck, name, move = table.setup.deck, table.player, after.entry.move
    if move.verb == "play" and move.card is not None:
        card = deck.by_number[move.card]
        role, zone = deck.roles[card.role].name, deck.zones[card.zone].name
        return say(f"plays-{move.side or 'whole'}", name=name, card=move.card, role=role, zone=zone)
    if move.verb == "leave":
        cards = after.table.discard[len(table.discard) :]
        name = table.setup.players[after.entry.seat]
        return say("leaves" if cards else "leaves-empty-handed", name=name, cards=cards)
    if move.effect is None:
        if after.entry.is_deduced:
            return say(f"deduced-{move.verb}", name=name)
        return say(f"action-{move.verb}", name=name, card=move.card)
    effect = effect_name(deck, move.effect)
    if move.verb == "skip":
        return say("skips", name=name, effect=effect)
    first, *others = (event for event in after.events if event.kind not in TOLD_APART)
    clauses = _clause(table, first)
    for event in others:
        link = "but" if event.kind == "no-room" else "then"
        clauses = say(link, first=clauses, second=_clause(table, event))
    return say("effect", effect=effect, clauses=clauses)


def _clause(table: Table, event: Event) -> Text:
    is_own = event.seats == (table.turn,) and f"own-{event.kind}" in say
    key = f"own-{event.kind}" if is_own else f"event-{event.kind}"
    return say(key, name=table.player, card=event.card, names=table.names(event.seats))
