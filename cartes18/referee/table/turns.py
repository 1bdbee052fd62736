"""Whose turn it is, which actions are open, and what has just happened."""

from cartes18.errors import IllegalMoveError
from cartes18.game.location import check_location
from cartes18.game.moment import Moment, Played
from cartes18.referee.cases.laying import why_nothing
from cartes18.referee.fact import Fact
from cartes18.referee.trials import at_turn_of, refusal
from cartes18.referee.wording import card_name, effect_names, effect_rules, laid_name, numbers
from cartes18.rules.moves import Effect, Laid, Move, Verb
from cartes18.rules.refusals import effect_name
from cartes18.rules.table import Table
from cartes18.rules.turn import legal_moves
from cartes18.text.phrases import Catalogue, Joined, Text

say = Catalogue(__file__, "turns")


def turn_fact(table: Table) -> Fact:
    following = table.setup.players[table.next_seat]
    key = "turn-unfinished" if table.pending else "turn"
    return Fact(say(key, name=table.player, next=following), ["turn"], players=[table.player])


def follower_fact(table: Table, seat: int) -> Fact:
    following = table.setup.players[at_turn_of(table, seat).next_seat]
    text = say("follows", name=table.setup.players[seat], next=following)
    return Fact(text, ["turn"], players=[following])


def options_fact(table: Table) -> Fact:
    """For a turn with no effect waiting: what can be done, and why drawing or laying cannot."""
    verbs = [say(f"to-{verb}") for verb in _open_verbs(table)]
    errors = [refusal(table, move) for move in (Move("draw"), _with_any_card(table, "play"))]
    sentences = [say("options", name=table.player, verbs=verbs), *(e.reason for e in errors if e)]
    return Fact(Joined(sentences), ["turn"], players=[table.player])


def duty_fact(table: Table, verb: Verb) -> Fact | None:
    """Whether the player to move has no other action than this one; None if it is not open."""
    open_verbs = _open_verbs(table)
    if verb not in open_verbs:
        return None
    others = [say(f"to-{each}") for each in open_verbs if each != verb]
    key = "need-not" if others else "must"
    text = say(key, name=table.player, deed=say(f"to-{verb}"), others=others)
    return Fact(text, ["turn", "pass"], not others)


def no_effect_fact(table: Table, seat: int, would_take: bool = False) -> Fact:
    """A player has no effect waiting; or none like the one asked about."""
    name = table.setup.players[seat]
    if seat == table.turn and table.pending:
        waiting = effect_names(table.setup.deck, table.pending)
        return Fact(say("other-effect", name=name, effects=waiting), ["couple"], False)
    sentences = [
        say("cannot-take" if would_take else "no-effect", name=name),
        *[say("now", name=table.player)] * (seat != table.turn),
    ]
    return Fact(Joined(sentences), ["couple", "turn"], False)


def action_fact(moment: Moment, seat: int, move: Move) -> Fact:
    """Whether a player may draw, lay, discard or pass: now, and if not, when their turn comes."""
    table, name = moment.table, moment.table.setup.players[seat]
    deed, rules = _deed(table, seat, move), [move.verb, "turn"]
    shown = [] if move.card is None else [Laid(move.card)]
    if seat == table.turn and table.pending:
        waiting = effect_names(table.setup.deck, table.pending)
        text = say("not-again", name=name, deed=say(f"verb-{move.verb}"), effects=waiting)
        return Fact(text, ["turn"], False, shown=shown)
    if move == Move("discard") and not table.districts[seat]:
        return Fact(say("nothing-to-discard", name=name), rules, False)
    if error := action_refusal(moment, seat, move):
        sentences = [say("cannot", name=name, deed=deed)] * (error.rule == "card-location")
        besides = [say("besides", mover=table.player)] * (seat != table.turn)
        return Fact(
            Joined([*sentences, error.reason, *besides]), [error.rule, *rules], False, shown=shown
        )
    if seat != table.turn:
        text = say("not-yet", name=name, deed=deed, mover=table.player)
        return Fact(text, ["turn"], False, shown=shown)
    key = f"may-{move.verb}" if move.verb in ("discard", "pass") else "may"
    return Fact(say(key, name=name, deed=deed), rules, True, shown=shown)


def action_refusal(moment: Moment, seat: int, move: Move) -> IllegalMoveError | None:
    """Why an action would be refused even at the start of that player's turn."""
    table = at_turn_of(moment.table, seat)
    if move.card is None and move.verb in ("play", "discard"):
        return refusal(table, _with_any_card(table, move.verb))
    try:
        check_location(table, moment.knowledge, seat, move)
    except IllegalMoveError as error:
        return refusal(table, move) or error
    return refusal(table, move)


def last_laid(moment: Moment) -> Laid | None:
    """The card that the last move laid, if it laid one."""
    move = moment.entry.move if isinstance(moment.entry, Played) else None
    return Laid(move.card, move.side) if move and move.verb == "play" and move.card else None


def last_effect(moment: Moment) -> Effect | None:
    """The effect that the last move applied or skipped, if it did."""
    return moment.entry.move.effect if isinstance(moment.entry, Played) else None


def lost_facts(moment: Moment) -> list[Fact]:
    """The effects that the last move set off or left, and that could not be applied."""
    deck, name = moment.table.setup.deck, moment.table.setup.players[moment.last_turn]
    return [
        Fact(
            say(
                "lost", name=name, effect=effect_name(deck, effect), reason=moment.why_lost(effect)
            ),
            ["no-target", effect.role],
            False,
            effects=[effect],
        )
        for effect in dict.fromkeys(moment.effects("lost"))
    ]


def last_fact(moment: Moment) -> Fact | None:
    """The last move of a game that goes on, if it was an action or an effect."""
    table, entry = moment.table, moment.entry
    if not isinstance(entry, Played) or entry.move.verb in ("leave", "win", "forget"):
        return None
    deck, move, name = table.setup.deck, entry.move, table.setup.players[entry.seat]
    ending = [] if table.pending else [say("now", name=table.player)]
    if (laid := last_laid(moment)) is None:
        effect = effect_name(deck, move.effect) if move.effect else None
        is_aimed = move.effect and deck.roles[move.effect.role].effect.argument == "card"
        on = card_name(deck, move.card) if is_aimed and move.card else move.target
        key = "did-aim" if on else f"did-{move.verb}"
        sentences = [say(key, name=name, card=move.card, effect=effect, on=on)]
        if move.effect and move.effect.zone:
            reached = table.names(at_turn_of(table, entry.seat).reach(move.effect.zone))
            sentences += [say("it-reached", names=reached)] * bool(reached)
        return Fact(Joined([*sentences, *ending]), ["turn"])
    effects, card = (*table.pending, *moment.effects("lost")), laid_name(deck, laid)
    if effects:
        key = "laid-effects" if table.pending else "laid-lost"
        text = say(key, name=name, card=card, effects=effect_names(deck, effects))
    else:
        reason = why_nothing(at_turn_of(table, entry.seat), laid)
        text = say("laid-nothing", name=name, card=card, reason=reason)
    rules = effect_rules(effects) or ["couple", "sides"]
    return Fact(Joined([text, *ending]), rules, effects=effects, shown=[laid])


def _open_verbs(table: Table) -> list[Verb]:
    moves = legal_moves(table, [table.setup.deck.cards[0].number])
    return list(dict.fromkeys(move.verb for move in moves))


def _with_any_card(table: Table, verb: Verb) -> Move:
    if verb == "discard" and table.districts[table.turn]:
        return Move(verb, table.districts[table.turn][0].card)
    has_side = verb == "play" and table.setup.rules.cards_have_ends
    return Move(verb, table.setup.deck.cards[0].number, "zone" if has_side else None)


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
