"""What the rule `mistakes` prescribes when a refused move was really made: no rewinding."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from cartes18.errors import Cartes18Error
from cartes18.game.knowledge import Knowledge
from cartes18.game.moment import Moment, Played
from cartes18.rules.position import Position
from cartes18.rules.table import DISTRICT_LIMIT, Setup
from cartes18.text.phrases import Catalogue, Joined, Text

say = Catalogue(__file__, "mistakes")


class Prescription(NamedTuple):
    """The table once a mistake is put right, and what the players must do to get there."""

    position: Position
    label: Text
    explanation: Text


def done_anyway(moment: Moment, entry: Played, rule: str) -> Prescription | None:
    """The mend for a move that a rule refuses, and that has used up its turn all the same."""
    table, move = moment.table.copy(), entry.move
    if rule == "district-limit":
        explanation = say("back-to-hand", name=table.player, cards=[move.card])
        position = replace(Position.of(table), turn=table.next_seat)
        return Prescription(position, say("card-too-many"), explanation)
    just_played = isinstance(moment.entry, Played) and moment.entry.seat == entry.seat
    if move.effect and just_played and table.winner is None:  # It was lost, or never set off.
        lost = [effect for effect in moment.effects("lost") if effect.role == move.effect.role]
        table.turn, table.pending = entry.seat, tuple(lost or [move.effect])
    elif rule != "hand-limit":
        return None
    label, explanation = say("effect-applied"), say("table-as-it-is")
    for _ in range(1 if table.has_room else 2):
        with suppress(Cartes18Error):
            after = Moment(table, Knowledge(table)).after(entry).table
            position = replace(Position.of(after), turn=table.next_seat)
            return Prescription(position, label, explanation)
        # Making room for a card comes to the same as giving one up afterwards.
        table.hands[entry.seat] -= 1
        label, explanation = say("card-too-many"), say("to-the-pile", name=table.player, count=1)
    return None


def within_limits(setup: Setup, position: Position) -> Prescription | None:
    """The mend for a position with too many cards in a district or a hand."""
    hands, steps, limit = list(position.hands), [], setup.rules.hand
    for seat, name in enumerate(setup.players):
        if extra := position.districts[seat][DISTRICT_LIMIT:]:
            hands[seat] += len(extra)
            steps.append(say("back-to-hand", name=name, cards=[laid.card for laid in extra]))
        if hands[seat] > limit:
            steps.append(say("to-the-pile", name=name, count=hands[seat] - limit))
            hands[seat] = limit
    districts = tuple(district[:DISTRICT_LIMIT] for district in position.districts)
    mended = replace(position, districts=districts, hands=tuple(hands))
    return Prescription(mended, say("card-too-many"), Joined(steps)) if steps else None
