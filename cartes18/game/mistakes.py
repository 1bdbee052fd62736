"""What the rule `mistakes` prescribes when a refused move was really made."""

from dataclasses import replace
from typing import NamedTuple

from cartes18.errors import Cartes18Error, IllegalMoveError
from cartes18.game.knowledge import Knowledge
from cartes18.game.moment import Entry, Moment, Played
from cartes18.rules.moves import FORGET, Laid
from cartes18.rules.position import Position
from cartes18.rules.table import DISTRICT_LIMIT, Setup
from cartes18.text.phrases import Catalogue, Joined, Text

say = Catalogue(__file__, "mistakes")


class Prescription(NamedTuple):
    """The table once a mistake is put right, and what the players must do to get there."""

    position: Position
    explanation: Text


def after_forgetting(moment: Moment, entry: Entry) -> bool:
    """Whether an entry is the next player's, who did not wait for this player's effects."""
    table = moment.table
    if not (table.pending and isinstance(entry, Played) and entry.seat == table.next_seat):
        return False
    try:
        moment.after(Played(table.turn, FORGET)).after(entry)
    except Cartes18Error:
        return False
    return entry.move.verb != "leave"


def card_too_many(moment: Moment, entry: Entry) -> Prescription | None:
    """The mend for an entry that overfills a hand or a district; None for any other.

    The game is not rewound, so the move has used up its turn.
    """
    players = moment.table.setup.players
    if isinstance(entry, Position):
        return _within_limits(moment.table.setup, replace(entry, gone=moment.table.gone))
    try:
        moment.after(entry)
    except IllegalMoveError as error:
        if error.rule == "district-limit":
            position = replace(Position.of(moment.table), turn=moment.table.next_seat)
            assert entry.move.card is not None
            return Prescription(
                position, _back_to_hand(players[entry.seat], [Laid(entry.move.card)])
            )
        if error.rule in ("hand-limit", "no-target"):
            return _with_room(moment, entry)
    except Cartes18Error:
        pass
    return None


def _with_room(moment: Moment, entry: Played) -> Prescription | None:
    """The move as it goes with room for its card, which comes to the same as giving one up."""
    table, seat = moment.table.copy(), entry.seat
    if table.room(seat) or table.winner is not None:
        return None
    if seat != table.turn:  # The effect was lost for want of room, and applied all the same.
        table.turn, table.pending = seat, tuple(moment.effects("lost"))
    table.hands[seat] -= 1
    try:
        after = Moment(table, Knowledge(table)).after(entry).table
    except Cartes18Error:
        return None
    position = replace(Position.of(after), turn=table.next_seat)
    return Prescription(position, say("to-the-pile", name=table.player, count=1))


def _within_limits(setup: Setup, position: Position) -> Prescription | None:
    players, limit = setup.players, setup.rules.hand
    hands, steps = list(position.hands), []
    for seat, district in enumerate(position.districts):
        if extra := district[DISTRICT_LIMIT:]:
            hands[seat] += len(extra)
            steps.append(_back_to_hand(players[seat], list(extra)))
        if hands[seat] > limit:
            steps.append(say("to-the-pile", name=players[seat], count=hands[seat] - limit))
            hands[seat] = limit
    districts = tuple(district[:DISTRICT_LIMIT] for district in position.districts)
    mended = replace(position, districts=districts, hands=tuple(hands))
    return Prescription(mended, Joined(steps)) if steps else None


def _back_to_hand(name: str, cards: list[Laid]) -> Text:
    return say("back-to-hand", name=name, cards=[laid.card for laid in cards])
