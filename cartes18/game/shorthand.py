"""Filling in what a move leaves unsaid, from the effects that wait: `thief 7`, `take 7`."""

from dataclasses import replace

from cartes18.errors import AmbiguousMoveError, IllegalMoveError
from cartes18.game.notation import spell
from cartes18.rules.effects import target_seat
from cartes18.rules.moves import Effect, Move
from cartes18.rules.table import Table
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "shorthand")


def complete(table: Table, move: Move) -> Move:
    """The move of the player whose turn it is, as a record spells it. It may still be illegal."""
    if move.verb not in ("apply", "skip"):
        return move
    bare = move if move.card is None else replace(move, target=None)
    waiting = [
        effect for effect in dict.fromkeys(table.pending) if _could_mean(table, move, effect)
    ]
    fitting = [effect for effect in waiting if _reaches(table, effect, bare)]
    readings = [replace(bare, effect=effect) for effect in fitting or waiting[:1]]
    if len(readings) > 1:
        cause = say("ambiguous", choices=[spell(table.setup, each) for each in readings])
        raise AmbiguousMoveError(cause, tuple(map(str, readings)))
    meant = readings[0] if readings else bare
    if meant.effect is None:
        raise IllegalMoveError("couple", say("nothing-takes", name=table.player))
    owner = table.owner(move.card)
    if readings and move != bare and (owner is None or table.setup.players[owner] != move.target):
        raise IllegalMoveError(
            meant.effect.role, say("not-theirs", card=move.card, name=move.target)
        )
    return meant


def _could_mean(table: Table, move: Move, effect: Effect) -> bool:
    if move.effect is None:
        return table.setup.effect_of(effect.role).takes_card
    return move.effect.role == effect.role and move.effect.zone in (None, effect.zone)


def _reaches(table: Table, effect: Effect, move: Move) -> bool:
    if move.card is None and move.target is None:
        return True
    seat = target_seat(table, move)
    return seat in table.reach(effect.zone) if effect.zone else seat is None
