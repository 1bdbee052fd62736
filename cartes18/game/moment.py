"""One moment of a game, from which the next follows by a move or a position."""

from dataclasses import dataclass, replace

from cartes18.errors import AmbiguousMoveError, IllegalMoveError
from cartes18.game.knowledge import Knowledge
from cartes18.game.location import check_location, drawable_cards
from cartes18.game.notation import spell
from cartes18.rules import turn
from cartes18.rules.events import Events, Outcome
from cartes18.rules.moves import Effect, Move
from cartes18.rules.position import Position, set_table
from cartes18.rules.refusals import check_move, effect_name, no_couple
from cartes18.rules.roles import ROLE_RULES, ZONELESS_ROLES
from cartes18.rules.table import Setup, Table
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "moment")


@dataclass(frozen=True, slots=True)
class Played:
    """A move, and the seat that makes it."""

    seat: int
    move: Move


Entry = Played | Position


@dataclass(frozen=True, slots=True)
class Moment:
    """The game after `number` entries, of which `entry` caused `events`. It is never changed."""

    table: Table
    knowledge: Knowledge
    number: int = 0
    entry: Entry | None = None
    events: Events = ()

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
            table = set_table(self.table.setup, entry)
            return Moment(table, Knowledge(table), number, entry)
        self._check_late_effect(entry)
        move = self._with_zone(entry.move) if entry.seat == self.table.turn else entry.move
        check_move(self.table, entry.seat, move)
        check_location(self.table, self.knowledge, move)
        table, knowledge = self.table.copy(), self.knowledge.for_move(number)
        events = turn.apply(table, move, knowledge)
        return Moment(table, knowledge, number, Played(entry.seat, move), events)

    def effects(self, outcome: Outcome) -> list[Effect]:
        """The effects that the last move "lost", or "cut-short" by winning."""
        return [event.effect for event in self.events if event.effect and event.kind == outcome]

    def why_lost(self, effect: Effect) -> Text:
        """Why an effect that the last move left waiting or lost cannot be applied."""
        return ROLE_RULES[effect.role].why_blocked(self._movers_table(), effect)

    def _movers_table(self) -> Table:
        """The table as the player who moved last sees it, even if the turn has passed."""
        assert isinstance(self.entry, Played)
        return replace(self.table, turn=self.entry.seat)

    def _check_late_effect(self, entry: Played) -> None:
        """A player who claims an effect as their turn ends disputes the effect, not the turn."""
        effect, last = entry.move.effect, self.entry
        just_ended = isinstance(last, Played) and last.seat == entry.seat != self.table.turn
        if not (effect and just_ended):
            return
        for lost in self.effects("lost"):
            if lost.role == effect.role and effect.zone in (None, lost.zone):
                name = effect_name(self.table.setup.deck, lost)
                reason = say("was-lost", effect=name, reason=self.why_lost(lost))
                raise IllegalMoveError("no-target", reason)
        raise no_couple(self._movers_table(), effect)

    def _with_zone(self, move: Move) -> Move:
        """The move with its effect's zone, where it was left out and the waiting effects tell."""
        effect, table = move.effect, self.table
        if effect is None or effect.zone or effect.role in ZONELESS_ROLES:
            return move
        waiting = [each for each in dict.fromkeys(table.pending) if each.role == effect.role]
        seat = ROLE_RULES[effect.role].target_seat(table, move)
        aimless = move.card is None and move.target is None
        fitting = [each for each in waiting if aimless or seat in table.reach(each.zone)]
        readings = [replace(move, effect=each) for each in fitting or waiting[:1]]
        if len(readings) > 1:
            cause = say("ambiguous", choices=[spell(table.setup, each) for each in readings])
            raise AmbiguousMoveError(cause, tuple(map(str, readings)))
        return readings[0] if readings else move
