"""The questions that only a game in progress can answer, such as "who can win next turn?"."""

from cartes18.game.moment import Moment, Played
from cartes18.referee.case import Case, Description
from cartes18.referee.judging.laying import can_win, rules_of, why_no_effect
from cartes18.referee.judging.unknowns import Outcome
from cartes18.referee.judging.wording import name_cards
from cartes18.referee.verdict import UnsureError
from cartes18.rules import turn
from cartes18.rules.moves import Laid
from cartes18.rules.refusals import effect_name
from cartes18.rules.table import PILE
from cartes18.text.phrases import Catalogue, Joined, Text

say = Catalogue(__file__, "game_questions")

_MOST_CARDS = 6


def judge_game(case: Case, moment: Moment) -> Outcome:
    answers = {
        "last": _last_move,
        "threats": _threats,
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
        before.lift(move.card)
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
        return Outcome(say("has-won", name=table.player), rules=["win"], players=(table.player,))
    circle = table.seated
    start = circle.index(table.turn)
    threats = {
        seat: cards
        for seat in circle[start:] + circle[:start]
        if (cards := _winning_cards(moment, seat))
    }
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
    key = "to-play" if table.winner is None else "has-won"
    return Outcome(say(key, name=table.player), rules=["turn"], players=(table.player,))


def _options(case: Case, moment: Moment) -> Outcome:
    table = moment.table
    if table.winner is not None or table.pending:
        return _turn(case, moment) if table.winner is not None else _last_move(case, moment)
    verbs = list(dict.fromkeys(move.verb for move in moment.legal_moves()))
    return Outcome(
        say("options", name=table.player, verbs=[say(f"verb-{verb}") for verb in verbs]),
        rules=["turn", *verbs],
    )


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
