"""What to do now, with the keys and with the real cards."""

from cartes18.game.moment import Moment, Played
from cartes18.rules.moves import DRAW, PASS, Effect, Move
from cartes18.rules.refusals import effect_name
from cartes18.rules.roles import ROLE_RULES, Collector
from cartes18.rules.table import DEALT, Table
from cartes18.rules.turn import can_apply
from cartes18.text.phrases import Catalogue, Joined, Text

say = Catalogue(__file__, "guidance")


def how_to_deal(table: Table) -> Text:
    return say("deal", cards=len(table.setup.deck.cards), dealt=DEALT)


def instruction(moment: Moment, effect: Effect | None) -> Text:
    """The one line that says what happens next; `effect` is the waiting one being settled."""
    table = moment.table
    if table.winner is not None:
        colour = table.setup.deck.colours[table.winning_colour(table.winner) or "wild"]
        return say("won", name=table.player, colour=colour.name)
    if effect is None:
        return _action(moment)
    name = effect_name(table.setup.deck, effect)
    if not can_apply(table, effect):
        return say("blocked", effect=name, reason=moment.why_lost(effect))
    return say("effect", effect=name, steps=_steps(moment, effect))


def targets(table: Table, effect: Effect) -> list[int]:
    """The seats on which an effect can work."""
    power = ROLE_RULES[effect.role]
    if isinstance(power, Collector):
        return power.payers(table, effect)
    seats = (power.target_seat(table, move) for move in power.moves(table, effect))
    return [seat for seat in dict.fromkeys(seats) if seat is not None]


def _action(moment: Moment) -> Text:
    table, moves = moment.table, moment.legal_moves()
    if moves == [PASS]:
        return say("must-pass", name=table.player)
    verbs = [say(f"verb-{verb}") for verb in dict.fromkeys(move.verb for move in moves)]
    line = say("your-turn", name=table.player, verbs=verbs)
    return Joined((line, say("shuffle-to-draw"))) if DRAW in moves and not table.pile else line


def _steps(moment: Moment, effect: Effect) -> Text:
    """What the players do for an effect. One way to apply it shows whether it takes a reshuffle."""
    table = moment.table
    move = next(m for m in moment.legal_moves() if m.effect == effect and m.verb == "apply")
    after = moment.after(Played(table.turn, move)).table
    if effect.role == "collector":
        return _tax(table, after, targets(table, effect))
    if effect.role == "seer":
        return _foresight(table, after, move)
    names = table.names(targets(table, effect))
    return say(f"steps-{effect.role}", name=table.player, names=names)


def _tax(table: Table, after: Table, payers: list[int]) -> Text:
    name = table.player
    paying = say("pay", names=table.names(payers)) if payers else say("nobody-pays")
    if not Collector.drew(table, after, payers):
        return Joined((paying, say("no-room-to-draw", name=name)))
    shuffling = (say("shuffle"),) if after.reshuffled else ()
    return Joined((paying, *shuffling, say("then-draw", name=name)))


def _foresight(table: Table, after: Table, move: Move) -> Text:
    name = table.player
    if move.card is None:
        return say("shuffle-last-card" if after.reshuffled else "last-card", name=name)
    if not after.reshuffled:
        return say("draw-two", name=name)
    return say("shuffle-between" if table.pile else "shuffle-then-two", name=name)
