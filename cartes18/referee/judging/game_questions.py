"""The questions that only a game in progress can answer, such as "who can win next turn?"."""

from collections.abc import Sequence

from cartes18.game.moment import Moment, Played
from cartes18.referee.case import Case, Description, Heap, Player
from cartes18.referee.judging.laying import can_win, rules_of, why_no_effect
from cartes18.referee.judging.real_table import seats_of, with_table
from cartes18.referee.judging.unknowns import Outcome
from cartes18.referee.judging.wording import name_cards, understood
from cartes18.referee.verdict import UnsureError
from cartes18.rules import turn
from cartes18.rules.moves import Effect, Laid, Move
from cartes18.rules.refusals import effect_name
from cartes18.rules.table import PILE, Table
from cartes18.text.phrases import Catalogue, Joined, Text

say = Catalogue(__file__, "game_questions")

_MOST_CARDS = 6


def judge_game(case: Case, moment: Moment) -> Outcome:
    answers = {
        "last": _last_move,
        "threats": _threats,
        "needs": _needs,
        "winner": _winner,
        "contents": _contents,
        "turn": _turn,
        "options": _options,
        "where": _where,
    }
    return answers[case.question](case, moment)


def _last_move(case: Case, moment: Moment) -> Outcome:
    table, entry, deck = moment.table, moment.entry, moment.table.setup.deck
    if lost := moment.effects("lost"):
        sentences = [
            say("was-lost", effect=effect_name(deck, each), reason=moment.why_lost(each))
            for each in dict.fromkeys(lost)
        ]
        return Outcome(Joined(sentences), rules=["no-target", lost[0].role])
    if moment.effects("cut-short"):
        return Outcome(say("cut-short", name=table.player), rules=["win-timing"])
    if table.pending:
        names = [effect_name(deck, effect) for effect in table.pending]
        return Outcome(
            say("still-waiting", name=table.player, effects=names), rules=rules_of(table.pending)
        )
    if not isinstance(entry, Played):
        return Outcome(say("no-move-yet"), rules=["couple"])
    name, move = table.setup.players[entry.seat], entry.move
    if move.verb == "play" and move.card is not None:
        before = table.copy()
        before.turn = entry.seat
        before.remove_laid(move.card)
        reason = why_no_effect(before, Laid(move.card, move.side))
        card = name_cards(Description(move.card, side=move.side), deck)
        return Outcome(
            say("set-off-nothing", name=name, card=card, reason=reason),
            rules=["couple", "sides"],
            effects=(),
        )
    if move.effect:
        return Outcome(
            say(f"last-{move.verb}", name=name, effect=effect_name(deck, move.effect)),
            rules=[move.effect.role],
        )
    return Outcome(say("no-card-laid", name=name), rules=["couple"])


def _threats(case: Case, moment: Moment) -> Outcome:
    table = moment.table
    if table.winner is not None:
        return _winner(case, moment)
    threats = {seat: cards for seat in _round(table) if (cards := _winning_cards(moment, seat))}
    if not threats:
        return Outcome(say("no-threat"), rules=["win"], players=())
    names = table.names(threats)
    details = [
        say("threat", name=name, cards=cards)
        for name, cards in zip(names, threats.values(), strict=True)
    ]
    return Outcome(
        say("threats", names=names, details=Joined(details)),
        rules=["win", "wild"],
        players=tuple(names),
    )


def _round(table: Table) -> list[int]:
    """The seats in order of play, from the one to move."""
    start = table.seated.index(table.turn)
    return table.seated[start:] + table.seated[:start]


def _winner(case: Case, moment: Moment) -> Outcome:
    table = moment.table
    if table.winner is None:
        return Outcome(say("no-winner"), rules=["win"], players=())
    return Outcome(say("has-won", name=table.player), rules=["win"], players=(table.player,))


def _needs(case: Case, moment: Moment) -> Outcome:
    table = moment.table
    if table.winner is not None:
        return _winner(case, moment)
    seat = seats_of(case, table)[0]
    name, cards = table.setup.players[seat], _winning_cards(moment, seat)
    if not cards:
        return Outcome(say("cannot-win", name=name), rules=["win"], yes=False, cards=())
    return Outcome(say("needs", name=name, cards=cards), rules=["win", "wild"], cards=tuple(cards))


def _contents(case: Case, moment: Moment) -> Outcome:
    whole, deck = with_table(case, moment), moment.table.setup.deck
    shown = Case("contents", (Player(whole.player.name),))
    if case.place in ("pile", "discard"):
        heap = getattr(whole, case.place)
        shown = shown._replace(pile=heap) if case.place == "pile" else shown._replace(discard=heap)
    else:
        hand = Heap() if case.place == "district" else whole.player.hand
        district = Heap() if case.place == "hand" else whole.player.district
        shown = shown.with_player(0, shown.player._replace(hand=hand, district=district))
    return Outcome(understood(shown, deck), rules=["visibility"])


def _winning_cards(moment: Moment, seat: int) -> list[int]:
    table = moment.table.copy()
    table.turn, table.pending = seat, ()
    plays = [
        move
        for move in turn.legal_moves(table, moment.knowledge.candidates(seat))
        if move.verb == "play"
    ]
    drawn = moment.knowledge.candidates(PILE)[:1] or [*table.discard[:1]]
    return sorted(
        {move.card for move in plays if move.card is not None and can_win(table, move, drawn)}
    )


def _turn(case: Case, moment: Moment) -> Outcome:
    table = moment.table
    if table.winner is not None:
        return _winner(case, moment)
    text = say("to-play", name=table.player, others=table.names(_round(table)[1:]))
    return Outcome(text, rules=["turn"], players=(table.player,))


def _options(case: Case, moment: Moment) -> Outcome:
    table = moment.table
    if table.winner is not None or seats_of(case, table)[0] != table.turn:
        return _turn(case, moment)
    moves = moment.legal_moves()
    if table.pending:
        ways = [_ways(table, effect, moves) for effect in dict.fromkeys(table.pending)]
        return Outcome(Joined(ways), rules=["target", *rules_of(table.pending)])
    verbs = list(dict.fromkeys(move.verb for move in moves))
    return Outcome(
        say("options", name=table.player, verbs=[say(f"verb-{verb}") for verb in verbs]),
        rules=["turn", *verbs],
    )


def _ways(table: Table, effect: Effect, moves: Sequence[Move]) -> Text:
    """On what a waiting effect can be applied, and whether it must be."""
    ways = [move for move in moves if move.effect == effect and move.verb == "apply"]
    name = effect_name(table.setup.deck, effect)
    if not ways:
        return say("no-way", effect=name)
    may_skip = any(move.effect == effect and move.verb == "skip" for move in moves)
    targets: list[object] = [move.target for move in ways if move.target]
    for card in (move.card for move in ways if move.card is not None):
        if (owner := table.owner(card)) is not None:
            targets.append(say("card-of", card=card, name=table.setup.players[owner]))
        elif card in table.discard:
            targets.append(say("discarded", card=card))
    parts = [say("may-apply" if may_skip else "must-apply", name=table.player, effect=name)]
    return Joined(parts + [say("targets", targets=targets)] * bool(targets))


def _where(case: Case, moment: Moment) -> Outcome:
    table = moment.table
    numbers = [number for card in case.cards for number in card.numbers(table.setup.deck)]
    if not 0 < len(numbers) <= _MOST_CARDS:
        raise UnsureError(say("which-card"))
    return Outcome(
        Joined([_place(moment, card) for card in numbers]),
        rules=["visibility", "card-location"],
        cards=tuple(sorted(numbers)),
    )


def _place(moment: Moment, card: int) -> Text:
    table = moment.table
    if (owner := table.owner(card)) is not None:
        return say("in-district", card=card, name=table.setup.players[owner])
    if card in table.discard:
        return say("in-discard", card=card)
    names = table.names(seat for seat in table.seated if moment.knowledge.could_hold(seat, card))
    places = [say("in-hands", names=names)] if names else []
    places += [say("in-pile")] if moment.knowledge.could_hold(PILE, card) else []
    return say("face-down", card=card, places=places)
