"""Why a move is good, in the game's words, told from the events that it would bring about."""

from cartes18.dealt.bots.colours import Colours
from cartes18.dealt.dealer import Option
from cartes18.dealt.movements import Movements
from cartes18.dealt.view import PlayerView
from cartes18.deck.model import PLAIN_COLOURS, WILD, Colour, Deck
from cartes18.rules.events import Event
from cartes18.rules.moves import Move
from cartes18.rules.refusals import effect_name
from cartes18.rules.table import CARDS_TO_WIN, Table
from cartes18.rules.turn import apply
from cartes18.text.phrases import Bilingual, Catalogue, Text

say = Catalogue(__file__, "reasons")

_DRAWING = ("drew", "drew-two", "drew-second", "drew-last", "swapped")


def explain_plan(view: PlayerView, move: Move, then: Move | None = None) -> Text:
    """Such as "Bob has two reds: take their 13". `then` settles an effect that `move` sets off."""
    table, reasons = view.table.copy(), _Reasons(view)
    order, events = _step(table, move)
    if then:
        second, more = _step(table, then)
        order, events = say("then", first=order, second=second), (*events, *more)
    found = (find(event) for find in (reasons.threat, reasons.gain) for event in events)
    reason = say("wins") if table.winner == view.seat else next(filter(None, found), None)
    return say("because", reason=reason or reasons.plain(move, table), order=order)


def explain_card(view: PlayerView, card: int) -> Text:
    if len(view.options) == 1:
        reason = say("no-choice")
    else:
        others = (each for each in _Reasons(view).sets if not each.suits(card))
        reason = next((say("useless", **each.words) for each in others), say("least-loss"))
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
    argument = table.setup.effect_of(move.effect.role).argument
    usual = f"use-on-{argument}" if argument in ("card", "player") else "use"
    key, names = key if key in say else usual, table.names(seats)
    return say(f"to-{key}" if infinitive else key, effect=effect, card=card, names=names), events


class _Set:
    """A player's cards, laid or in hand, that count for one colour."""

    def __init__(self, view: PlayerView, colour: Colour) -> None:
        self._deck, self._colours = view.table.setup.deck, (colour, WILD)
        self.laid = [card for card, _ in view.table.districts[view.seat] if self.suits(card)]
        self.cards = sorted([*self.laid, *filter(self.suits, view.hand)])
        self.missing = max(0, CARDS_TO_WIN - len(self.cards))
        self.words = {"colours": _plural(self._deck, colour), "cards": self.cards}

    def suits(self, card: int) -> bool:
        return self._deck.by_number[card].colour in self._colours


class _Reasons:
    """Sentences that are true of one view. One about a colour names the cards that bear it out."""

    def __init__(self, view: PlayerView) -> None:
        self._view, self._table, self._deck = view, view.table, view.table.setup.deck
        own = (*(card for card, _ in view.table.districts[view.seat]), *view.hand)
        held = {self._deck.by_number[card].colour for card in own}
        sets = [_Set(view, colour) for colour in PLAIN_COLOURS if colour in held]
        most = max((len(each.cards) for each in sets), default=0)
        # The colours of which the player has the most cards; first, the one most laid.
        self.sets = sorted(
            (each for each in sets if len(each.cards) == most), key=lambda each: -len(each.laid)
        )

    def threat(self, event: Event) -> Text | None:
        """The event hits a rival who is one card from winning."""
        for seat in event.seats:
            district, name = self._table.districts[seat], self._table.setup.players[seat]
            if seat != self._view.seat and Colours(self._deck).winning(district):
                colour, *others = {self._deck.by_number[card].colour for card, _ in district}
                if others or colour == WILD:
                    return say("near-win", name=name)
                return say("has-two", name=name, colours=_plural(self._deck, colour))
        return None

    def gain(self, event: Event) -> Text | None:
        """The event brings a card that the player needs, or rids them of one in the way."""
        kind, card, seats, _ = event
        if not self.sets:
            return None
        if seats == (self._view.seat,) and card is not None:
            is_spare = not any(each.suits(card) for each in self.sets)
            return say("in-the-way", card=card, **self.sets[0].words) if is_spare else None
        for each in self.sets if self.sets[0].missing else ():
            if kind in ("took", "retrieved") and card is not None and each.suits(card):
                return say("goes-with", card=card, **each.words)
            if kind in _DRAWING:
                return say("missing", count=each.missing, **each.words)
        return None

    def plain(self, move: Move, after: Table) -> Text:
        if len(self._view.options) == 1:
            return say("no-choice")
        if move.verb == "play":
            for each in self.sets:
                if move.card in each.cards:
                    return say("collect" if each.missing else "ready", **each.words)
            seat = self._view.seat
            if not self._table.has_room and after.hands[seat] < self._table.hands[seat]:
                return say("full-hand")
        return say("wins-most")


def _plural(deck: Deck, colour: Colour) -> Text:
    name = deck.colours[colour].name
    forms = [word.lower() for word in (name.fr, name.en)]
    return Bilingual(*(word if word.endswith(("s", "x", "z")) else f"{word}s" for word in forms))
