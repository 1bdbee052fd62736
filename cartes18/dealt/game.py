"""A dealt game that people take part in: it checks their decisions, and keeps its record."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from random import Random

from cartes18.dealt.bots.levels import BOTS
from cartes18.dealt.chance import StableChance
from cartes18.dealt.dealer import Dealer, Option, Question
from cartes18.dealt.prepared import PreparedTable
from cartes18.dealt.thinking import Thinking
from cartes18.dealt.view import PlayerView, view_of
from cartes18.errors import IllegalMoveError, InputError
from cartes18.game.moment import Moment, Played
from cartes18.game.timeline import Timeline
from cartes18.record.writing import record_text
from cartes18.rules.moves import Effect, Move
from cartes18.rules.refusals import check_move
from cartes18.rules.table import Setup
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "game")


class DealtGame:
    """All follows from the seed and the decisions. Show a player `timeline` and `view` only.

    game = DealtGame(setup, [None, "medium", "strong"], seed=7)
    while game.question:
        game.decide(game.think().result() if game.bot else ask(game.view(game.seat)))
    """

    def __init__(
        self,
        setup: Setup,
        bots: Sequence[str | None],
        seed: int,
        prepared: PreparedTable | None = None,
    ) -> None:
        """`bots` has a bot's name for each seat, or None for a person."""
        if len(bots) != len(setup.players) or not {*bots} <= {*BOTS, None}:
            raise InputError(say("bad-bots", count=len(setup.players), names=list(BOTS)))
        self.setup, self.bots, self.seed, self.prepared = setup, tuple(bots), seed, prepared
        self.timeline = Timeline(setup)  # The public record.
        self.decisions: list[Option] = []  # With everyone's secret choices.
        # Cards that were chosen before the dealer asked for them, by seat: several pay at once.
        self.chosen_early: dict[int, int] = {}
        chance = StableChance(seed)
        if prepared is None:
            self._dealer = Dealer.deal(setup, chance, remember=True)
        else:
            places = prepared.places(setup, chance)
            table = self.timeline.push(prepared.position(setup)).table
            self._dealer = Dealer(table.copy(), places, chance, remember=True)
        # How many observations there were at each moment of the record.
        self._observed = [len(self._dealer.trail or ())] * len(self.timeline.moments)

    @cached_property
    def setup_text(self) -> str:
        """Its record before any move. The game is stored at each decision, and YAML is slow."""
        return record_text(self.setup, [])

    @property
    def question(self) -> Question | None:
        """What the game is waiting for; None once it is over."""
        return self._dealer.question

    @property
    def seat(self) -> int:
        """Who must decide. To pay a card, it is not always the player whose turn it is."""
        return self._dealer.seat

    @property
    def deciders(self) -> list[int]:
        """All who may decide now: `seat`, and those who have yet to pay after it."""
        seats = self._dealer.payers or ([self.seat] if self.question else [])
        return [seat for seat in seats if seat not in self.chosen_early]

    @property
    def bot(self) -> str | None:
        """The bot that must decide; None if a person must, or the game is over."""
        return self.bots[self.seat] if self.question else None

    @property
    def move_under_way(self) -> Move | None:
        """The effect that waits for a secret choice. It is not in the record yet."""
        return None if self.question in ("move", None) else self._dealer.move

    def view(self, seat: int) -> PlayerView:
        """What a player knows. Its table is the record's: it changes when a move is complete."""
        view = replace(view_of(self._dealer, seat), table=self.timeline.now.table)
        if seat not in self.chosen_early:
            return view
        hand = tuple(card for card in view.hand if card != self.chosen_early[seat])
        return replace(view, hand=hand, question=None, options=())

    def observations_of(self, number: int) -> tuple[int, int | None]:
        """Where an entry starts and ends in a view's `seen`; one past the last is under way."""
        end = self._observed[number] if number < len(self._observed) else None
        return self._observed[number - 1], end

    def decide(self, option: Option, seat: int | None = None) -> Moment | None:
        """Answer for one of the `deciders`, or raise `IllegalMoveError` and change nothing.

        Returns the record's new moment, or None while the move waits for a secret choice.
        """
        seat = self.seat if seat is None else seat
        option = self._accepted(option, seat)
        if seat != self.seat:
            assert isinstance(option, int)
            self.chosen_early[seat] = option
            return None
        self.decisions.append(option)
        if move := self._dealer.decide(option):
            self._observed.append(len(self._dealer.trail or ()))
            return self.timeline.push(Played(self._dealer.mover, move))
        is_chosen = self.seat in self.chosen_early
        return self.decide(self.chosen_early.pop(self.seat)) if is_chosen else None

    def hand_over(self, seat: int, bot: str | None) -> None:
        """From now on a bot plays this seat, or a person does."""
        self.bots = (*self.bots[:seat], bot, *self.bots[seat + 1 :])

    def think(self, seconds: float | None = None) -> Thinking[Option]:
        """Start the waiting bot on its decision. With no time limit, a seed gives one game."""
        assert self.bot, "no bot is to decide"
        bot = BOTS[self.bot](Random(f"{self.seed} {len(self.decisions)}"))
        return Thinking(bot.think(self.view(self.seat), seconds))

    def copy(self) -> "DealtGame":
        twin = copy(self)
        twin._dealer, twin.decisions = self._dealer.copy(), self.decisions.copy()
        twin.chosen_early, twin._observed = self.chosen_early.copy(), self._observed.copy()
        twin.timeline = copy(self.timeline)
        twin.timeline.moments = self.timeline.moments.copy()
        return twin

    def replay(self) -> Iterator[tuple["DealtGame", Option]]:
        """Each decision, with the game just before it: one object, which then moves on."""
        game = self.before(0)
        for option in self.decisions.copy():
            yield game, option
            game.decide(option)

    def before(self, decision: int) -> "DealtGame":
        """A new game that stands just before one of `decisions`, with the same cards to come."""
        game = DealtGame(self.setup, self.bots, self.seed, self.prepared)
        for option in self.decisions[:decision]:
            game.decide(option)
        return game

    def _accepted(self, option: Option, seat: int) -> Option:
        """The option meant. A refusal draws only on what its player can see."""
        view = self.view(seat)
        if option in view.options:
            return option
        name = self.setup.players[seat]
        if self.move_under_way and self.move_under_way.effect:
            reason = say("choose-a-card", name=name, cards=view.options)
            raise IllegalMoveError(self.move_under_way.effect.role, reason)
        if not isinstance(option, Move):
            raise IllegalMoveError("turn", say("no-card-asked"))
        fitting = [move for move in view.moves if _without_zone(move) == option]
        if len(fitting) == 1:
            return fitting[0]
        if option.verb == "play" and view.question and option.card not in view.hand:
            raise IllegalMoveError("play", say("not-held", name=name, card=option.card))
        check_move(view.table, seat, option)
        raise IllegalMoveError("turn", say("not-on-offer", moves=view.moves))


def _without_zone(move: Move) -> Move:
    return replace(move, effect=Effect(move.effect.role)) if move.effect else move
