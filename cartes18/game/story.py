"""Telling in words what a move did."""

from cartes18.deck.model import Card, Deck
from cartes18.game.moment import Moment, Played
from cartes18.rules.moves import PASS, Laid, Move
from cartes18.rules.refusals import effect_name
from cartes18.rules.roles import ROLE_RULES, Collector
from cartes18.rules.table import Table
from cartes18.rules.turn import effects_of
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "story")


def tell(before: Moment, after: Moment) -> list[Text]:
    """One sentence for the entry that led to a moment, then one for each consequence."""
    if isinstance(after.entry, Played):
        sentences = [_move(before.table, after.table, after.entry.move)]
    else:
        sentences = [say("position")]
    if after.table.reshuffled:
        sentences.append(say("reshuffled"))
    for effect in after.table.lost:
        name = effect_name(after.table.setup.deck, effect)
        sentences.append(say("lost", effect=name, reason=after.why_lost(effect)))
    if after.table.winner is not None:
        sentences.append(say("wins", name=after.table.player))
        move = after.entry.move if isinstance(after.entry, Played) else PASS
        if move.verb == "play" and move.card is not None and not after.table.lost:
            effects = effects_of(before.table, Laid(move.card, move.side))
            if names := [effect_name(after.table.setup.deck, effect) for effect in effects]:
                sentences.append(say("cut-short", effects=names))
    return sentences


def _move(before: Table, after: Table, move: Move) -> Text:
    deck, name = before.setup.deck, before.player
    if move.verb == "play" and move.card is not None:
        return _play(deck, deck.by_number[move.card], move, name)
    if move.effect is None:
        return say(f"action-{move.verb}", name=name, card=move.card)
    effect = effect_name(deck, move.effect)
    if move.verb == "skip":
        return say("skips", name=name, effect=effect)
    return say("effect", effect=effect, deed=_deed(before, after, move))


def _play(deck: Deck, card: Card, move: Move, name: str) -> Text:
    role, zone = deck.roles[card.role].name, deck.zones[card.zone].name
    if move.side is None:
        return say("plays", name=name, card=card.number, role=role, zone=zone)
    end = role if move.side == "role" else zone
    return say(f"plays-as-{move.side}", name=name, card=card.number, end=end)


def _deed(before: Table, after: Table, move: Move) -> Text:
    assert move.effect
    name, power = before.player, ROLE_RULES[move.effect.role]
    if isinstance(power, Collector):
        payers = power.payers(before, move.effect)
        paid = say("pay", names=before.names(payers)) if payers else say("nobody-pays")
        drew = power.drew(before, after, payers)
        return say("then-draws" if drew else "cannot-draw", paid=paid, name=name)
    seat = power.target_seat(before, move)
    if seat is None and move.card is None:
        return say("last-card", name=name)
    key = f"own-{move.effect.role}" if seat == before.turn else f"deed-{move.effect.role}"
    target = None if seat is None else before.setup.players[seat]
    return say(key, name=name, card=move.card, target=target)
