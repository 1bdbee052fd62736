"""What the players must do now with the real cards, and what a screen must ask them."""

from typing import get_args

from cartes18.game.moment import Moment, Played
from cartes18.rules.effects import can_apply, effect_moves, peeks, target_seat, targets
from cartes18.rules.events import CardEvent
from cartes18.rules.moves import DRAW, PASS, Effect
from cartes18.rules.refusals import effect_name
from cartes18.rules.table import Table
from cartes18.text.phrases import Catalogue, Joined, Text

say = Catalogue(__file__, "guidance")


def how_to_deal(table: Table) -> Text:
    return say("deal", cards=len(table.setup.deck.cards), dealt=table.setup.rules.deal)


def instruction(moment: Moment, effect: Effect | None) -> Text:
    """The one line that says what happens next; `effect` is the waiting one being settled."""
    table = moment.table
    if table.winner is not None:
        if colour := table.winning_colour(table.winner):
            return say("won", name=table.player, colour=table.setup.deck.colours[colour].name)
        return say("declared-winner", name=table.player)
    if effect is None:
        return _action(moment)
    name = effect_name(table.setup.deck, effect)
    if not can_apply(table, effect):
        return say("blocked", effect=name, reason=moment.why_lost(effect))
    return say("effect", effect=name, steps=_steps(moment, effect))


def takeable(table: Table, effect: Effect) -> list[int]:
    """The face-up cards among which an effect chooses."""
    moves = effect_moves(table, effect)
    return [move.card for move in moves if move.card is not None]


def question(moment: Moment, effect: Effect) -> Text | None:
    """What to ask the table in order to enter an effect; None if its move names nothing."""
    role = moment.table.setup.effect_of(effect.role)
    if role.argument == "drawn card":
        return say("which-discarded") if peeks(moment.table, effect) else None
    if role.argument == "card" and role.then_draw:  # "Which one?" would seem to ask about the draw.
        return say("which-chosen")
    return None if role.argument == "nothing" else say(f"ask-{role.argument}")


def _action(moment: Moment) -> Text:
    table, moves = moment.table, moment.legal_moves()
    if moves == [PASS]:
        return say("must-pass", name=table.player)
    verbs = [say(f"verb-{verb}") for verb in dict.fromkeys(move.verb for move in moves)]
    line = say("your-turn", name=table.player, verbs=verbs)
    return Joined((line, say("shuffle-to-draw"))) if DRAW in moves and not table.pile else line


def _steps(moment: Moment, effect: Effect) -> Text:
    """What the players do for an effect, from the events of one way to apply it."""
    table = moment.table
    move = next(m for m in moment.legal_moves() if m.effect == effect and m.verb == "apply")
    aimed = say("any-of", names=table.names(targets(table, effect)))
    is_aimed = target_seat(table, move) is not None
    text = table.setup.deck.roles[effect.role].text
    steps: list[Text] = []
    for kind, _, seats, _ in moment.after(Played(table.turn, move)).events:
        if kind in get_args(CardEvent):
            key = f"first-{kind}" if not steps and f"first-{kind}" in say else f"step-{kind}"
            names = aimed if is_aimed else table.names(seats)
            steps.append(say(key, name=table.player, names=names, count=len(seats), text=text))
    return Joined(steps)
