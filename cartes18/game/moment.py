"""One moment of a game, from which the next follows by a move or a position."""

from dataclasses import dataclass, field, replace

from cartes18.errors import IllegalMoveError
from cartes18.game.knowledge import Knowledge
from cartes18.game.location import check_location, drawable_cards
from cartes18.game.shorthand import complete
from cartes18.rules import turn
from cartes18.rules.blocked import why_blocked
from cartes18.rules.events import Events, TurnEvent
from cartes18.rules.moves import Effect, Move
from cartes18.rules.position import Position, set_table
from cartes18.rules.refusals import check_move, effect_name, no_couple
from cartes18.rules.table import Setup, Table
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "moment")


@dataclass(frozen=True, slots=True)
class Played:
    """A move, and the seat that makes it. One that `is_deduced` was never entered by anyone."""

    seat: int
    move: Move
    is_deduced: bool = field(default=False, compare=False)


Entry = Played | Position


@dataclass(frozen=True, slots=True, eq=False)
class Moment:
    """The game after `number` entries, of which `entry` caused `events`. It is never changed."""

    table: Table
    knowledge: Knowledge
    number: int = 0
    entry: Entry | None = None
    events: Events = ()
    # Whose turn it was before the entry.
    last_turn: int = 0

    @classmethod
    def start(cls, setup: Setup) -> "Moment":
        table = Table.dealt(setup)
        return cls(table, Knowledge(table))

    def legal_moves(self) -> list[Move]:
        table, knowledge = self.table, self.knowledge
        drawn = drawable_cards(table, knowledge) if table.pending else ()
        return turn.legal_moves(table, knowledge.candidates(table.turn), drawn)

    def after(self, entry: Entry) -> "Moment":
        """The next moment, or `IllegalMoveError`, or `AmbiguousMoveError` for want of a zone."""
        number = self.number + 1
        if isinstance(entry, Position):
            entry = replace(entry, gone=self.table.gone)
            table = set_table(self.table.setup, entry)
            return Moment(table, Knowledge(table), number, entry)
        self._check_late_effect(entry)
        seat, is_in_turn = entry.seat, entry.seat == self.table.turn and self.table.winner is None
        move = complete(self.table, entry.move) if is_in_turn else entry.move
        check_move(self.table, seat, move)
        check_location(self.table, self.knowledge, seat, move)
        table, knowledge = self.table.copy(), self.knowledge.for_move(number)
        if move.verb == "leave":
            events = turn.leave(table, seat, move.cards, knowledge)
        elif move.verb == "win":
            events = turn.declare_win(table, seat)
        else:
            events = turn.apply(table, move, knowledge)
        return Moment(table, knowledge, number, replace(entry, move=move), events, self.table.turn)

    def effects(self, kind: TurnEvent) -> list[Effect]:
        """The effects that the last move ended in one way, such as "lost"."""
        return [event.effect for event in self.events if event.effect and event.kind == kind]

    def why_lost(self, effect: Effect) -> Text:
        """Why an effect that the last move left waiting or lost cannot be applied."""
        return why_blocked(self._movers_table(), effect)

    def _movers_table(self) -> Table:
        """The table as the player whose turn it was sees it, even if the turn has passed."""
        return replace(self.table, turn=self.last_turn)

    def _check_late_effect(self, entry: Played) -> None:
        """A player who claims an effect as their turn ends disputes the effect, not the turn."""
        effect, table = entry.move.effect, self.table
        just_ended = isinstance(self.entry, Played) and self.last_turn == entry.seat != table.turn
        if not (effect and just_ended) or entry.seat in table.gone or self.effects("forgotten"):
            return
        for lost in self.effects("lost"):
            if lost.role == effect.role and effect.zone in (None, lost.zone):
                name = effect_name(self.table.setup.deck, lost)
                reason = say("was-lost", effect=name, reason=self.why_lost(lost))
                raise IllegalMoveError("no-target", reason)
        raise no_couple(self._movers_table(), effect)
