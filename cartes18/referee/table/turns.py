"""Whose turn it is, which actions are open, and what has just happened."""

from dataclasses import replace

from cartes18.errors import IllegalMoveError
from cartes18.game.location import check_location
from cartes18.game.moment import Moment, Played
from cartes18.referee.cases.laying import why_nothing
from cartes18.referee.fact import Fact
from cartes18.referee.trials import at_turn_of, refusal, spare_cards
from cartes18.referee.wording import card_name, effect_names, effect_rules, laid_name, numbers
from cartes18.rules.moves import Laid, Move
from cartes18.rules.refusals import effect_name
from cartes18.rules.table import Table
from cartes18.rules.turn import legal_moves
from cartes18.text.phrases import Catalogue, Joined, Text

say = Catalogue(__file__, "turns")


def turn_fact(table: Table) -> Fact:
    following = table.setup.players[table.next_seat]
    key = "turn-unfinished" if table.pending else "turn"
    return Fact(say(key, name=table.player, next=following), ["turn"], players=[table.player])


def options_fact(table: Table) -> Fact:
    """For a turn with no effect waiting."""
    moves = legal_moves(table, spare_cards(table)[:1])
    verbs = [say(f"to-{verb}") for verb in dict.fromkeys(move.verb for move in moves)]
    return Fact(say("options", name=table.player, verbs=verbs), ["turn"], players=[table.player])


def no_effect_fact(table: Table, seat: int, role: Text | None = None) -> Fact:
    """A player has no effect waiting; or none like the one asked about."""
    name = table.setup.players[seat]
    if seat != table.turn:
        text = say("no-effect-later", name=name, mover=table.player)
    elif table.pending:
        waiting = effect_names(table.setup.deck, table.pending)
        text = say("other-effect", name=name, effects=waiting)
    else:
        text = say("no-effect", name=name)
    return Fact(text, ["couple", "turn"], False)


def action_fact(moment: Moment, seat: int, move: Move) -> Fact:
    """Whether a player may draw, lay, discard or pass: now, and if not, when their turn comes."""
    table, name = moment.table, moment.table.setup.players[seat]
    deed, rules = _deed(table, seat, move), [move.verb, "turn"]
    shown = [] if move.card is None else [Laid(move.card, move.side)]
    if error := action_refusal(moment, seat, move):
        is_late = seat != table.turn
        text = say("not-even-later", reason=error.reason, mover=table.player)
        return Fact(text if is_late else error.reason, [error.rule, *rules], False, shown=shown)
    if seat != table.turn:
        text = say("not-yet", name=name, deed=deed, mover=table.player)
    elif table.pending:
        waiting = effect_names(table.setup.deck, table.pending)
        text = say("not-again", name=name, deed=deed, effects=waiting)
    else:
        return Fact(say("may", name=name, deed=deed), rules, True, shown=shown)
    return Fact(text, ["turn"], False, shown=shown)


def action_refusal(moment: Moment, seat: int, move: Move) -> IllegalMoveError | None:
    """Why an action would be refused even at the start of that player's turn."""
    table = at_turn_of(moment.table, seat)
    if move.card is None and move.verb in ("play", "discard"):
        return refusal(table, _with_any_card(table, move))
    try:
        check_location(table, moment.knowledge, seat, move)
    except IllegalMoveError as error:
        return refusal(table, move) or error
    return refusal(table, move)


def hand_discard_fact(table: Table, seat: int) -> Fact:
    return Fact(say("not-from-hand", name=table.setup.players[seat]), ["discard"], False)


def nothing_laid_fact(table: Table, seat: int) -> Fact:
    return Fact(say("nothing-to-discard", name=table.setup.players[seat]), ["discard"], False)


def last_fact(moment: Moment) -> Fact | None:
    """The last move, if it was an action or ended a turn, and what it set off."""
    table, entry = moment.table, moment.entry
    if not isinstance(entry, Played) or entry.move.verb in ("leave", "win", "forget"):
        return None
    deck, move, name = table.setup.deck, entry.move, table.setup.players[entry.seat]
    lost = moment.effects("lost")
    endings: list[Text] = [
        say("lost", effect=effect_name(deck, effect), reason=moment.why_lost(effect))
        for effect in dict.fromkeys(lost)
    ]
    if move.effect:
        text = say(f"did-{move.verb}", name=name, effect=effect_name(deck, move.effect))
    elif move.verb != "play" or move.card is None:
        text = say(f"did-{move.verb}", name=name, card=move.card)
    else:
        return _last_card(moment, Laid(move.card, move.side), endings)
    rules = ["no-target"] * bool(lost) + ["turn"]
    return Fact(Joined([text, *endings, *_who_is_next(moment)]), rules)


def _last_card(moment: Moment, laid: Laid, endings: list[Text]) -> Fact:
    table = replace(moment.table, turn=moment.last_turn)
    deck, effects = table.setup.deck, (*table.pending, *moment.effects("lost"))
    values = {"name": table.player, "card": laid_name(deck, laid)}
    if table.winner is not None:
        text = say("laid-won", **values)
    elif effects:
        text = say("laid-effects", effects=effect_names(deck, effects), **values)
    else:
        text = say("laid-nothing", reason=why_nothing(table, laid), **values)
    rules = ["no-target"] * bool(endings) + (effect_rules(effects) or ["couple", "sides"])
    sentences = Joined([text, *endings, *_who_is_next(moment)])
    return Fact(sentences, rules, effects=effects, shown=[laid])


def _who_is_next(moment: Moment) -> list[Text]:
    table = moment.table
    return [] if table.pending or table.winner is not None else [say("now", name=table.player)]


def _with_any_card(table: Table, move: Move) -> Move:
    if move.verb == "discard" and table.districts[table.turn]:
        return Move("discard", table.districts[table.turn][0].card)
    side = "zone" if move.verb == "play" and table.setup.rules.cards_have_ends else None
    return Move(move.verb, table.setup.deck.cards[0].number, "zone" if side else None)


def _deed(table: Table, seat: int, move: Move) -> Text:
    deck = table.setup.deck
    if move.verb == "draw" and not table.pile:
        return say("to-reshuffle")
    if move.verb == "discard":
        cards = numbers(laid.card for laid in table.districts[seat])
        return say("to-discard-card", cards=[card_name(deck, move.card)] if move.card else cards)
    if move.card is not None:
        return say("to-play-card", card=card_name(deck, move.card))
    return say(f"to-{move.verb}")
