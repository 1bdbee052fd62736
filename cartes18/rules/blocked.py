"""Why a waiting effect cannot be applied, or not in the way that a move says."""

from cartes18.errors import IllegalMoveError
from cartes18.rules.effects import can_apply, target_seat
from cartes18.rules.moves import Effect, Move
from cartes18.rules.table import Table
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "blocked")


def full_hand(table: Table, seat: int) -> Text:
    return say("full-hand", name=table.setup.players[seat], count=table.hands[seat])


def why_blocked(table: Table, effect: Effect) -> Text:
    """Why an effect has no move, as the end of a sentence."""
    role, seats = table.setup.effect_of(effect.role), table.reach(effect.zone)
    if role.needs_room and not table.has_room:
        return full_hand(table, table.turn)
    if effect.zone and not seats:
        return say("empty-zone", players=len(table.seated))
    if role.take == "hands" and role.then_draw:
        reason = say("nothing-in-pile") if table.has_room else full_hand(table, table.turn)
        return say("no-tax", reason=reason)
    if role.to == "owner" and (owners := [seat for seat in seats if table.districts[seat]]):
        return say("owners-full", names=table.names(owners))
    return say(f"nothing-in-{role.take}", names=table.names(seats))


def effect_refusal(table: Table, effect: Effect, move: Move) -> IllegalMoveError:
    """Why a move is not among those of a waiting effect."""
    role, seat = table.setup.effect_of(effect.role), target_seat(table, move)
    if role.needs_room and not table.has_room:
        return IllegalMoveError("hand-limit", say("no-room", reason=full_hand(table, table.turn)))
    if effect.zone and seat is not None and seat not in table.reach(effect.zone):
        return IllegalMoveError("target", _outside_zone(table, effect, seat))
    if role.to == "owner" and seat is not None:
        return IllegalMoveError(effect.role, say("no-room", reason=full_hand(table, seat)))
    if role.take in ("district", "hand") or can_apply(table, effect):
        return IllegalMoveError(effect.role, _wrong_choice(table, effect, move))
    return IllegalMoveError(effect.role, say("cannot-apply", reason=why_blocked(table, effect)))


def _wrong_choice(table: Table, effect: Effect, move: Move) -> Text:
    role = table.setup.effect_of(effect.role)
    if role.argument == "player":
        return say("own-hand" if move.target == table.player else "empty-hand", name=move.target)
    if role.argument == "drawn card":
        return say("which-discard" if move.card is None else "one-card-left", name=table.player)
    if role.argument == "card":
        return say(f"not-in-{role.take}", card=move.card, cards=table.discard)
    return say("wrong-choice")


def _outside_zone(table: Table, effect: Effect, seat: int) -> Text:
    assert effect.zone
    return say(
        "outside-own-zone" if seat == table.turn else "outside-zone",
        target=table.setup.players[seat],
        name=table.player,
        zone=table.setup.deck.zones[effect.zone].name,
        players=len(table.seated),
        names=table.names(table.reach(effect.zone)) or say("nobody"),
    )
