"""What one player may know of a game. Bots, the coach and the screens get nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from cartes18.dealt.dealer import Dealer, Option, Question
from cartes18.dealt.movements import Movement, Movements, Observation, TurnTaken
from cartes18.game.moment import Played
from cartes18.game.timeline import Timeline
from cartes18.rules.moves import Move
from cartes18.rules.table import Table
from cartes18.rules.turn import apply, leave, legal_moves


@dataclass(slots=True)
class PlayerView:
    """The public table, one player's cards, and what they must decide now, if anything."""

    seat: int
    table: Table
    hand: tuple[int, ...]  # With the cards just drawn, while one must be discarded.
    question: Question | None = None
    options: Sequence[Option] = ()
    # All that they saw since the cards were dealt, oldest first.
    seen: Sequence[Observation] = ()

    @property
    def moves(self) -> Sequence[Move]:
        """The options, when they are moves."""
        return cast("Sequence[Move]", self.options) if self.question == "move" else ()

    @property
    def cards(self) -> Sequence[int]:
        """The options, when they are cards to part with."""
        return () if self.question == "move" else cast("Sequence[int]", self.options)


def view_of(dealer: Dealer, seat: int) -> PlayerView:
    """The one place where the truth of a dealt game is filtered for a player."""
    hand = tuple(dealer.places[seat])
    seen: Sequence[Observation] = ()
    if dealer.trail:
        seen = [
            each._replace(cards=())
            if isinstance(each, Movement) and witnesses and seat not in witnesses
            else each
            for each, witnesses in dealer.trail
        ]
    if seat != dealer.seat:
        if seat in dealer.payers:  # Nothing that comes first can change this choice.
            return PlayerView(seat, dealer.table, hand, "pay", hand, seen)
        return PlayerView(seat, dealer.table, hand, None, (), seen)
    hand += dealer.peeked
    return PlayerView(seat, dealer.table, hand, dealer.question, dealer.options(), seen)


def view_from_record(timeline: Timeline, hand: Sequence[int]) -> PlayerView:
    """The view of the player to move at a real table, who knows the record and their own hand."""
    seen: list[Observation] = []
    for before, after in zip(timeline.moments, timeline.moments[1:], strict=False):
        if not isinstance(after.entry, Played):
            seen.clear()  # A position forgets all that went before.
            continue
        seat, move, movements = after.entry.seat, after.entry.move, Movements()
        if move.verb in ("draw", "play", "discard"):
            seen.append(TurnTaken(seat, before.table.districts[seat], move))
        if move.verb == "leave":
            leave(before.table.copy(), seat, move.cards, movements)
        else:
            apply(before.table.copy(), move, movements)
        seen += movements
    table = timeline.now.table
    seen += (Movement(table.turn, table.turn, (card,)) for card in hand)
    return PlayerView(table.turn, table, tuple(hand), "move", legal_moves(table, hand), seen)
