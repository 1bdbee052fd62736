"""What to tell a player who holds real secrets: their question, their cards, a move's outcome."""

from cartes18.dealt.movements import FACE_UP, Movement, Movements, TurnTaken
from cartes18.dealt.view import PlayerView
from cartes18.deck.model import Deck
from cartes18.rules.effects import effect_moves, peeks, targets
from cartes18.rules.moves import Effect, Move
from cartes18.rules.refusals import effect_name
from cartes18.rules.table import PEEK, PILE
from cartes18.rules.turn import apply
from cartes18.text.phrases import Catalogue, Joined, Text

say = Catalogue(__file__, "wording")


def bot_name(bot: str) -> Text:
    return say(f"bot-{bot}")


def manual_notes(deck: Deck) -> list[Text]:
    """What to tell the players at the deal, if some roles cannot work without real cards."""
    roles = [deck.roles[role] for role in deck.used_roles]
    names = [role.name for role in roles if role.effect.is_manual]
    return [say("manual-roles", names=names)] if names else []


def secret_prompt(view: PlayerView) -> Text | None:
    """What to ask a player who must part with a card; None if they need not."""
    return say(f"choose-{view.question}", cards=view.cards) if view.cards else None


def effect_prompt(view: PlayerView, effect: Effect) -> Text:
    """What an effect that can be applied will do. Here the dealer handles the cards."""
    table = view.table
    players = table.setup.players
    aimed = [say("you") if at == view.seat else players[at] for at in targets(table, effect)]
    told: list[Text] = [say("effect", effect=effect_name(table.setup.deck, effect))]
    if peeks(table, effect):
        return Joined([*told, say("will-peek")])
    for kind, _, seats, _ in apply(table.copy(), effect_moves(table, effect)[0], Movements()):
        if kind == "paid":
            if others := table.names(seat for seat in seats if seat != view.seat):
                told.append(say("will-be-paid", names=others))
            if view.seat in seats:
                told.append(say("will-pay"))
        elif kind == "drew" and len(told) == 1:
            told.append(say("will-draw"))
        elif f"step-{kind}" in say:
            told.append(say(f"step-{kind}", names=aimed))
    return Joined(told)


def outcome(view: PlayerView, move: Move) -> Text:
    """What laying a card would set off, to be shown on that end of it beforehand."""
    table = view.table.copy()
    events, deck = apply(table, move, Movements()), table.setup.deck
    if table.winner == view.seat:
        return say("would-win")
    lost = [effect_name(deck, event.effect) for event in events if event.effect]
    if lost:
        return say("would-be-lost", effects=lost)
    parts: list[Text] = []
    for zone in dict.fromkeys(effect.zone for effect in table.pending):
        *first, last = (effect for effect in table.pending if effect.zone == zone)
        parts += (deck.roles[effect.role].name for effect in first)  # The zone is named once.
        name, names = effect_name(deck, last), table.names(table.reach(zone))
        parts.append(say("reaching", effect=name, names=names) if names else name)
    return say("would-set-off", effects=Joined(parts, " + ")) if parts else say("would-do-nothing")


def secrets(view: PlayerView, since: int) -> list[Text]:
    """What only this player saw, from the time when `view.seen` had `since` items."""
    told: list[Text] = []
    seat, names = view.seat, view.table.setup.players
    for seen in view.seen[since:]:
        if isinstance(seen, TurnTaken) or not _is_secret(seen):
            continue
        card, source, destination = seen.cards[0], seen.source, seen.destination
        if destination == PILE:
            told.append(say("you-lose-to-pile" if seen.blind else "you-pay", card=card))
        elif source < 0:
            told.append(say("you-draw" if source == PILE else "you-keep", card=card))
        elif destination == seat:
            told.append(say("you-get", card=card, name=names[source]))
        else:
            told.append(say("you-lose", card=card, name=names[destination]))
    return told


def _is_secret(movement: Movement) -> bool:
    source, destination, cards, _ = movement
    return bool(cards) and source != FACE_UP and destination not in (FACE_UP, PEEK, source)
