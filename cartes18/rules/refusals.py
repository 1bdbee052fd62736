"""Why the table, as everyone sees it, forbids a move, and which rule decides."""

from cartes18.deck.model import PLAYER_COUNTS, Deck
from cartes18.errors import IllegalMoveError
from cartes18.rules.blocked import effect_refusal, full_hand
from cartes18.rules.moves import Effect, Laid, Move
from cartes18.rules.table import DISTRICT_LIMIT, Table
from cartes18.rules.turn import legal_moves
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "refusals")


def check_move(table: Table, seat: int, move: Move) -> None:
    """Raise `IllegalMoveError` unless a move is legal, supposing that its card is where it says."""
    if table.winner is not None:
        raise IllegalMoveError("win", say("game-over", name=table.player))
    if seat in table.gone:
        raise IllegalMoveError("leaving", has_left(table.setup.players[seat]))
    if move.verb == "win":
        return
    if move.verb == "leave":
        _check_leaving(table, seat, len(move.cards))
    elif move.verb == "forget" and not table.pending:
        raise IllegalMoveError("mistakes", say("nothing-forgotten", name=table.setup.players[seat]))
    elif seat != table.turn:
        raise IllegalMoveError("turn", _out_of_turn(table, seat))
    elif move.verb != "forget":
        _check_listed(table, move)


def has_left(name: str) -> Text:
    return say("has-left", name=name)


def _check_leaving(table: Table, seat: int, shown: int) -> None:
    name, held = table.setup.players[seat], table.hands[seat]
    if not table.can_spare_a_player:
        raise IllegalMoveError("leaving", say("too-few", name=name, fewest=PLAYER_COUNTS[0]))
    if shown != held:
        key = "show-hand" if held else "nothing-to-show"
        raise IllegalMoveError("leaving", say(key, name=name, held=held, shown=shown))


def _check_listed(table: Table, move: Move) -> None:
    named = [] if move.card is None else [move.card]
    hand = named if move.verb == "play" else [table.setup.deck.cards[0].number]
    if move not in legal_moves(table, hand, named):
        raise _settling_refusal(table, move) if move.effect else _action_refusal(table, move)


def effect_name(deck: Deck, effect: Effect) -> Text:
    """Such as "Thief (Left)"."""
    role = deck.roles[effect.role].name
    return say("effect", role=role, zone=deck.zones[effect.zone].name) if effect.zone else role


def no_couple(table: Table, effect: Effect) -> IllegalMoveError:
    """The refusal of an effect that the player has not set off."""
    deck, name = table.setup.deck, table.player
    values = {"name": name, "effect": effect_name(deck, effect)}
    if table.pending:
        return IllegalMoveError("couple", say("other-effect", waiting=_waiting(table), **values))
    key = "no-couple" if table.setup.effect_of(effect.role).needs_zone else "not-just-laid"
    return IllegalMoveError("couple", say(key, **values))


def _waiting(table: Table) -> list[Text]:
    return [effect_name(table.setup.deck, effect) for effect in table.pending]


def _out_of_turn(table: Table, seat: int) -> Text:
    other = table.setup.players[seat]
    if table.pending:
        return say("turn-unfinished", name=table.player, other=other, waiting=_waiting(table))
    return say("out-of-turn", name=table.player, other=other)


def _settling_refusal(table: Table, move: Move) -> IllegalMoveError:
    assert move.effect
    if move.effect not in table.pending:
        return no_couple(table, move.effect)
    if move.verb == "skip":
        name = effect_name(table.setup.deck, move.effect)
        return IllegalMoveError(
            "effects-mandatory", say("must-apply", name=table.player, effect=name)
        )
    return effect_refusal(table, move.effect, move)


def _action_refusal(table: Table, move: Move) -> IllegalMoveError:
    name = table.player
    if table.pending and table.setup.rules.effects == "mandatory":
        reason = say("apply-first", name=name, waiting=_waiting(table))
        return IllegalMoveError("effects-mandatory", reason)
    if table.pending:
        return IllegalMoveError("turn", say("settle-first", name=name, waiting=_waiting(table)))
    if move.verb == "draw" and table.has_room:
        return IllegalMoveError("empty-piles", say("nothing-to-draw", name=name))
    if move.verb == "draw":
        return IllegalMoveError(
            "hand-limit", say("cannot-draw", reason=full_hand(table, table.turn))
        )
    if move.card is None:
        possible = legal_moves(table, [table.setup.deck.cards[0].number])
        verbs = [say(f"verb-{verb}") for verb in dict.fromkeys(each.verb for each in possible)]
        return IllegalMoveError("pass", say("needless-pass", name=name, verbs=verbs))
    if move.verb == "play":
        return _play_refusal(table, Laid(move.card, move.side))
    owner = table.owner(move.card)
    if owner is None:
        return IllegalMoveError("discard", say("not-in-district", name=name, card=move.card))
    reason = say("anothers-card", name=name, card=move.card, owner=table.setup.players[owner])
    return IllegalMoveError("discard", reason)


def _play_refusal(table: Table, laid: Laid) -> IllegalMoveError:
    if len(table.districts[table.turn]) >= DISTRICT_LIMIT:
        reason = say("full-district", name=table.player, count=DISTRICT_LIMIT)
        return IllegalMoveError("district-limit", reason)
    if not table.hands[table.turn]:
        return IllegalMoveError("play", say("nothing-to-play", name=table.player))
    return wrong_side(laid)


def wrong_side(laid: Laid) -> IllegalMoveError:
    return IllegalMoveError("sides", say("no-ends" if laid.side else "which-end", card=laid.card))
