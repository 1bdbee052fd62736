"""Why a move is good, in the game's words, told from the events that it would bring about."""

from cartes18.dealt.bots.colours import ANY_COLOUR
from cartes18.dealt.bots.rules_of_thumb import RulesOfThumb
from cartes18.dealt.dealer import Option
from cartes18.dealt.movements import Movements
from cartes18.dealt.view import PlayerView
from cartes18.deck.model import Colour
from cartes18.rules.events import Event
from cartes18.rules.moves import Move
from cartes18.rules.refusals import effect_name
from cartes18.rules.table import HAND_LIMIT, Table
from cartes18.rules.turn import apply, legal_moves
from cartes18.text.phrases import Bilingual, Catalogue, Text

say = Catalogue(__file__, "reasons")

_DRAWING = ("drew", "drew-two", "drew-second", "drew-last", "swapped")


def explain_move(view: PlayerView, move: Move) -> Text:
    """Such as "Bob has two reds: take their 13"."""
    table, hand = view.table.copy(), [card for card in view.hand if card != move.card]
    steps = [_step(table, move)]
    while table.pending:  # The effects that follow, as rules of thumb would take them.
        moves = legal_moves(table, hand)
        steps.append(_step(table, RulesOfThumb.at(table).best(table, hand, moves)))
    reasons = _Reasons(view)
    if table.winner == view.seat:
        return say("because", reason=say("wins"), order=steps[0][0])
    for find in (reasons.threat, reasons.gain):
        for index, (order, events) in enumerate(steps):
            if reason := next(filter(None, map(find, events)), None):
                orders = say("then", first=steps[0][0], second=order) if index else order
                return say("because", reason=reason, order=orders)
    return say("because", reason=reasons.plain(move), order=steps[0][0])


def explain_card(view: PlayerView, card: int) -> Text:
    reasons = _Reasons(view)
    if len(view.options) == 1:
        reason = say("no-choice")
    else:
        reason = say("least-loss") if reasons.suits(card) else say("useless", **reasons.colour)
    return say("because", reason=reason, order=order_for(view, card))


def order_for(view: PlayerView, option: Option) -> Text:
    """A decision as something to do, such as "posez le 8 en zone"."""
    if isinstance(option, Move):
        return _step(view.table.copy(), option)[0]
    return say(f"part-{view.question}", card=option)


def name_of(view: PlayerView, move: Move) -> Text:
    """A move as something to speak of, such as "poser le 8 en zone"."""
    return _step(view.table.copy(), move, infinitive=True)[0]


def _step(table: Table, move: Move, infinitive: bool = False) -> tuple[Text, tuple[Event, ...]]:
    """Make a move on the table, and word it as an order, or in the infinitive."""
    seat, events = table.turn, apply(table, move, Movements())
    if move.effect is None:
        key = f"do-{move.side or move.verb}"
        return say(f"to-{key}" if infinitive else key, card=move.card), events
    effect = effect_name(table.setup.deck, move.effect)
    kind, card, seats, _ = events[0]
    key = f"own-{kind}" if seats == (seat,) else f"use-{kind}"
    key, names = key if key in say else "use", table.names(seats)
    return say(f"to-{key}" if infinitive else key, effect=effect, card=card, names=names), events


class _Reasons:
    def __init__(self, view: PlayerView) -> None:
        self._view, self._table = view, view.table
        self._colours = RulesOfThumb.at(view.table).colours
        self._goal = self._colours.goal(view.table, view.seat, view.hand)
        self.colour = self._words_for(self._colours.name(self._goal.colour))

    def suits(self, card: int | None) -> bool:
        return card is not None and bool(self._colours.of[card] & self._goal.colour)

    def threat(self, event: Event) -> Text | None:
        """The event hits a rival who is one card from winning."""
        for seat in event.seats:
            district, name = self._table.districts[seat], self._table.setup.players[seat]
            if seat != self._view.seat and (colour := self._colours.winning(district)):
                if any(self._colours.of[card] == ANY_COLOUR for card, _ in district):
                    return say("near-win", name=name)
                return say("has-two", name=name, **self._words_for(self._colours.name(colour)))
        return None

    def gain(self, event: Event) -> Text | None:
        """The event brings a card that the player needs, or rids them of one in the way."""
        kind, card, seats, _ = event
        if seats == (self._view.seat,) and card is not None:
            return None if self.suits(card) else say("in-the-way", card=card, **self.colour)
        if not self._goal.missing:
            return None
        if kind in ("took", "retrieved") and self.suits(card):
            return say("goes-with", card=card, **self.colour)
        if kind in _DRAWING:
            return say("missing", count=self._goal.missing, **self.colour)
        return None

    def plain(self, move: Move) -> Text:
        if len(self._view.options) == 1:
            return say("no-choice")
        if move.verb == "play" and self.suits(move.card):
            return say("collect" if self._goal.missing else "ready", **self.colour)
        if move.verb == "discard" and move.card is not None:
            table = self._table.copy()
            table.lift(move.card)
            goal = self._colours.goal(table, self._view.seat, self._view.hand)
            if not (goal.missing or self._colours.of[move.card] & goal.colour):
                colour = self._words_for(self._colours.name(goal.colour))
                return say("in-the-way", card=move.card, **colour)
        if move.verb == "play" and len(self._view.hand) == HAND_LIMIT:
            return say("full-hand")
        return say("wins-most")

    def _words_for(self, colour: Colour) -> dict[str, Text]:
        name = self._table.setup.deck.colours[colour].name
        forms = [word.lower() for word in (name.fr, name.en)]
        plural = [word if word.endswith(("s", "x", "z")) else f"{word}s" for word in forms]
        return {"colours": Bilingual(*plural)}
