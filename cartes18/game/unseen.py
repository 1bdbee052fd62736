"""The moves that nobody entered: a player who has acted shows that those before have had a turn.

Laying and discarding leave a trace on the table, so a turn that left none was a draw or a pass.
"""

from collections.abc import Sequence

from cartes18.errors import IllegalMoveError
from cartes18.game.moment import Entry, Moment, Played
from cartes18.rules.moves import DRAW, PASS
from cartes18.rules.table import Setup
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "unseen")


def is_action(entry: Entry) -> bool:
    """Whether an entry begins a turn, unlike an effect, a departure or a position."""
    return isinstance(entry, Played) and entry.move.verb in ("draw", "pass", "play", "discard")


def is_deduced(entry: object) -> bool:
    return isinstance(entry, Played) and entry.is_deduced


def until_turn_of(moment: Moment, seat: int) -> list[Moment]:
    """This moment, then one for each unseen move up to a seat's turn; or `IllegalMoveError`.

    None follows while an effect waits, or if that turn can never come.
    """
    moments, table = [moment], moment.table
    if table.pending or table.winner is not None or seat not in table.seated:
        return moments
    while (table := moments[-1].table).turn != seat:
        possible = moments[-1].legal_moves()
        if not (unseen := [move for move in (DRAW, PASS) if move in possible]):
            why = say("no-cards" if table.has_room else "full-hand")
            reason = say("missed", name=table.player, other=table.setup.players[seat], why=why)
            raise IllegalMoveError("turn", reason)
        moments.append(moments[-1].after(Played(table.turn, unseen[0], is_deduced=True)))
    return moments


def with_unseen(moment: Moment, entry: Entry) -> list[Entry]:
    """An entry, after the draws and passes that it implies."""
    if not (isinstance(entry, Played) and is_action(entry)):
        return [entry]
    return [*(each.entry for each in until_turn_of(moment, entry.seat)[1:] if each.entry), entry]


def tell_unseen(entries: Sequence[Entry | None], setup: Setup) -> Text | None:
    """Some deduced moves, in one sentence."""
    clauses = []
    for move in (DRAW, PASS):
        seats = [each.seat for each in entries if isinstance(each, Played) and each.move == move]
        names = [setup.players[seat] for seat in seats]
        clauses += [say("drew" if move == DRAW else "passed", names=names)] if names else []
    return say("deduced", clauses=clauses) if clauses else None
