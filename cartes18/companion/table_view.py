"""From a moment of a game to its view: the board, what can be entered, and the log."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from cartes18.companion.views import (
    BoardView,
    FaceUpCard,
    HistoryView,
    LogEntry,
    Offer,
    Seat,
    TableView,
    Task,
    WaitingEffect,
)
from cartes18.errors import IllegalMoveError
from cartes18.game.commentary import Threat, threats
from cartes18.game.guidance import instruction, question, takeable
from cartes18.game.knowledge import Knowledge
from cartes18.game.memory import hand_facts
from cartes18.game.moment import Moment, Played
from cartes18.game.notation import spell
from cartes18.game.story import tell
from cartes18.game.timeline import Timeline
from cartes18.game.unseen import tell_unseen, until_turn_of
from cartes18.rules.effects import can_apply, targets
from cartes18.rules.moves import FORGET, PASS, Effect, Laid, Move
from cartes18.rules.refusals import effect_name
from cartes18.rules.table import Table
from cartes18.rules.turn import effects_of
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "table")


def table_view(
    moment: Moment,
    lang: Lang,
    memory_aid: bool = False,
    near_wins: bool = False,
    moves: list[Move] | None = None,
) -> TableView:
    """`moves` are the ones to offer, in a game where the player's hand is known."""
    table = moment.table
    if moves is None:
        # Offers ignore what the moves prove of the hands, or they would give it away.
        moves = replace(moment, knowledge=Knowledge(table)).legal_moves()
    effects = sorted(dict.fromkeys(table.pending), key=lambda each: not can_apply(table, each))
    tasks = [_task(moment, effect, moves, lang) for effect in effects]
    tasks = tasks or [_task(moment, None, moves, lang)]
    shown = board(table)
    seats = shown.seats
    if memory_aid:
        seats = [replace(s, facts=rendered(hand_facts(moment, s.index), lang)) for s in seats]
    for threat in threats(table) if near_wins else ():
        seats = [
            _with_threat(table, s, threat, lang) if s.index == threat.seat else s for s in seats
        ]
    has_ends = table.setup.rules.cards_have_ends
    return TableView(moment.number, replace(shown, seats=seats), tasks, has_ends)


def named_table_view(moment: Moment, seat: int, lang: Lang) -> TableView:
    """The table on a player's next turn, if nothing is seen to happen before it."""
    if moment.table.pending and seat != moment.table.turn:  # Their move will ask what became of it.
        moment = moment.after(Played(moment.table.turn, FORGET))
    try:
        moments = until_turn_of(moment, seat)
    except IllegalMoveError as error:
        view = table_view(moment, lang)
        return replace(view, tasks=[Task(error.reason.render(lang), [], None, None)])
    view = table_view(moments[-1], lang)
    if deduced := tell_unseen([each.entry for each in moments[1:]], moment.table.setup):
        prompt = f"{view.tasks[0].prompt} {deduced.render(lang)}"
        return replace(view, tasks=[replace(view.tasks[0], prompt=prompt)])
    return view


def board(table: Table) -> BoardView:
    seats = [
        Seat(seat, table.setup.players[seat], table.hands[seat], _district(table, seat))
        for seat in table.seated
    ]
    return BoardView(seats, table.turn, table.winner, table.pile, list(table.discard))


def history_view(timeline: Timeline, number: int, span: int, lang: Lang) -> HistoryView:
    moments = timeline.moments
    number = max(0, min(number, len(moments) - 1))
    numbers = range(max(0, number - span), min(len(moments), number + span + 1))
    told = log(moments, numbers, lang)
    return HistoryView(number, len(moments) - 1, board(moments[number].table), told)


def log(moments: Sequence[Moment], numbers: Iterable[int], lang: Lang) -> list[LogEntry]:
    return [_log_entry(moments[max(0, number - 1)], moments[number], lang) for number in numbers]


@lru_cache(maxsize=128)  # Each view tells the last moves again.
def _log_entry(before: Moment, after: Moment, lang: Lang) -> LogEntry:
    told = tell(before, after) if after.number else [say("dealt")]
    sentence, *consequences = rendered(told, lang)
    return LogEntry(after.number, sentence, consequences)


def rendered(texts: Iterable[Text], lang: Lang) -> list[str]:
    return [text.render(lang) for text in texts]


def _with_threat(table: Table, seat: Seat, threat: Threat, lang: Lang) -> Seat:
    names = [table.setup.deck.colours[colour].name for colour in threat.colours]
    words = say("near-win", colours=names).render(lang)
    return replace(seat, winning_colours=list(threat.colours), near_win=words)


def _district(table: Table, seat: int) -> list[FaceUpCard]:
    owners_table, cards = table.copy(), table.setup.deck.by_number
    owners_table.turn = seat
    return [
        FaceUpCard(card, side, table.names(owners_table.reach(cards[card].zone)))
        for card, side in table.districts[seat]
    ]


def _task(moment: Moment, effect: Effect | None, moves: list[Move], lang: Lang) -> Task:
    offers = [_offer(moment.table, move, lang) for move in moves if move.effect == effect]
    choices = [offer for offer in offers if offer.verb != "skip"] or offers
    obvious = choices[0] if len(choices) == 1 and (effect or moves == [PASS]) else None
    waiting = _waiting_effect(moment, effect, lang) if effect else None
    return Task(instruction(moment, effect).render(lang), offers, obvious, waiting)


def _offer(table: Table, move: Move, lang: Lang) -> Offer:
    setup, effects = table.setup, tuple[Effect, ...]()
    if move.verb == "play" and move.card is not None:
        effects = effects_of(table, Laid(move.card, move.side))
    return Offer(
        str(move),
        move.target or say(f"offer-{move.side or move.verb}").render(lang),
        move.verb,
        move.card,
        move.side,
        None if move.target is None else setup.players.index(move.target),
        spell(setup, move).render(lang),
        sets_off=rendered((effect_name(setup.deck, effect) for effect in effects), lang),
    )


def _waiting_effect(moment: Moment, effect: Effect, lang: Lang) -> WaitingEffect:
    table, asked = moment.table, question(moment, effect)
    return WaitingEffect(
        name=effect_name(table.setup.deck, effect).render(lang),
        role=table.setup.deck.roles[effect.role].name.render(lang),
        count=table.pending.count(effect),
        takes=table.setup.effect_of(effect.role).argument.removeprefix("drawn "),
        question=asked.render(lang) if asked else "",
        pattern=str(Move("apply", effect=effect, target="{}")),
        skip=str(Move("skip", effect=effect)),
        zone=table.reach(effect.zone),
        targets=targets(table, effect),
        cards=takeable(table, effect),
    )
